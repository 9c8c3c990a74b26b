/* A picture is a grid of first characters, with a border of sea so that no step needs a check. */
#include "support/guarantees.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BORDER = 9, STRAIGHT = 70, DIAGONAL = 99 };

static const char dry_lane[] = "#=$", any_lane[] = "#=$+", sites[] = ".,;^/", water[] = " ~";

typedef struct {
    const char *text;
    int32_t width, height, stride, size, lane_width;
    int32_t ways[8]; /* the four straight steps, then the diagonal that follows each */
    char *tiles;
    char *middle;   /* the same, with only the middle lines of the lanes */
    int32_t *steps; /* along the middle lines to the hoard, both ends included; 0 if cut off */
    int32_t middle_length; /* the most steps of any dock */
    int32_t hoard;
    Reading reading;
} Picture;

#define EACH_PLACE(at, picture)                                                                    \
    for (int32_t at = BORDER * (picture)->stride;                                                  \
         (at) < (picture)->size - BORDER * (picture)->stride; (at)++)

static bool is(char tile, const char *kinds)
{
    while (*kinds && *kinds != tile)
        kinds++;
    return *kinds;
}

static void promise(Picture *picture, bool kept, const char *fault)
{
    if (!kept && !picture->reading.fault)
        picture->reading.fault = fault;
}

/* The header's value for a key, which runs to the end of its line, or "". */
static const char *field(const Picture *picture, const char *key)
{
    char start[40];
    snprintf(start, sizeof start, "\n%s: ", key);
    const char *line = strstr(picture->text, start);
    return line ? line + strlen(start) : "";
}

static bool field_is(const Picture *picture, const char *key, const char *value)
{
    return strncmp(field(picture, key), value, strlen(value)) == 0;
}

static int32_t number(const Picture *picture, const char *key, int32_t otherwise)
{
    return *field(picture, key) ? (int32_t)strtol(field(picture, key), NULL, 10) : otherwise;
}

static int32_t place(const Picture *picture, int32_t x, int32_t y)
{
    return (y + BORDER) * picture->stride + x + BORDER;
}

static void *zeroed(const Picture *picture, size_t size)
{
    void *block = calloc((size_t)picture->size, size);
    if (!block)
        abort();
    return block;
}

static void read_tiles(Picture *picture)
{
    char *rest;
    picture->width = (int32_t)strtol(field(picture, "size"), &rest, 10);
    picture->height = (int32_t)strtol(rest + 1, NULL, 10);
    picture->lane_width = number(picture, "lane-width", 1);
    int32_t row = picture->stride = picture->width + 2 * BORDER;
    picture->size = row * (picture->height + 2 * BORDER);
    memcpy(picture->ways, (int32_t[]){-row, 1, row, -1, 1 - row, row + 1, row - 1, -1 - row},
           sizeof picture->ways);
    picture->tiles = memset(zeroed(picture, 1), ' ', (size_t)picture->size);
    const char *line = picture->text;
    while (*line >= 'a' && *line <= 'z')
        line += strcspn(line, "\n") + 1;
    for (int32_t y = 0; y < picture->height; y++) {
        size_t length = strcspn(line, "\n");
        for (size_t x = 0; x < length; x += 2)
            picture->tiles[place(picture, (int32_t)x / 2, y)] = line[x];
        line += length + 1;
    }
}

/* A tile is on a middle line if a square of the lane's width fits round it. */
static char middle_at(const Picture *picture, int32_t at)
{
    char kind = picture->tiles[at] == '$' ? '$' : '#';
    int32_t width = picture->lane_width, corner = at - (width - 1) / 2 * (picture->stride + 1);
    for (int32_t i = 0; i < width * width; i++) {
        char tile = picture->tiles[corner + i / width * picture->stride + i % width];
        if (!is(tile, any_lane))
            return ' ';
        if (is(tile, "+="))
            kind = tile;
    }
    return kind;
}

static int32_t neighbours(const Picture *picture, const char *grid, int32_t at, const char *kinds)
{
    int32_t count = 0;
    for (int32_t way = 0; way < 4; way++)
        count += is(grid[at + picture->ways[way]], kinds);
    return count;
}

/* By dry lane in straight steps, both ends included; 0 where it is cut off. */
static int32_t *steps_to_hoard(const Picture *picture, const char *grid)
{
    int32_t *steps = zeroed(picture, sizeof *steps);
    int32_t *queue = zeroed(picture, sizeof *queue), count = 0;
    if (picture->hoard)
        steps[queue[count++] = picture->hoard] = 1;
    for (int32_t done = 0; done < count; done++) {
        for (int32_t way = 0; way < 4; way++) {
            int32_t next = queue[done] + picture->ways[way];
            if (is(grid[next], dry_lane) && !steps[next])
                steps[queue[count++] = next] = steps[queue[done]] + 1;
        }
    }
    free(queue);
    return steps;
}

static void walk_lanes(Picture *picture)
{
    int32_t hoards = 0;
    picture->middle = zeroed(picture, 1);
    EACH_PLACE(at, picture)
    {
        if (is(picture->tiles[at], any_lane))
            picture->middle[at] = middle_at(picture, at);
        if (picture->tiles[at] == '$') {
            picture->hoard = at;
            hoards++;
        }
    }
    promise(picture, hoards == 1, "there is not one hoard");
    picture->steps = steps_to_hoard(picture, picture->middle);
}

/* The dock tile in line with the end of a middle line, which stops short of it on a wide lane. */
static int32_t dock_tile(const Picture *picture, int32_t end)
{
    int32_t at = end;
    for (int32_t way = 0; way < 4; way++)
        while (picture->middle[end - picture->ways[way]] == '#' && picture->tiles[at] == '#')
            at += picture->ways[way];
    return at;
}

/* Guarantees 1 and 3. */
static void check_docks(Picture *picture)
{
    Reading *reading = &picture->reading;
    int32_t *shortest = steps_to_hoard(picture, picture->tiles);
    EACH_PLACE(at, picture)
    {
        if (picture->middle[at] != '=')
            continue;
        reading->docks++;
        promise(picture, picture->steps[at], "a dock is cut off at high tide");
        if (picture->steps[at] > picture->middle_length)
            picture->middle_length = picture->steps[at];
        if (shortest[dock_tile(picture, at)] > reading->length)
            reading->length = shortest[dock_tile(picture, at)];
    }
    free(shortest);
    int32_t target = number(picture, "target-length", 0);
    promise(picture, reading->docks > 0, "there is no dock");
    promise(picture, 10 * abs(reading->length - target) <= target, "the length misses its target");
}

/* Guarantee 2. The counts of tiles and joins give the number of loops, and each must be meant. */
static void check_junctions(Picture *picture)
{
    int32_t dry_loops = 2, loops = 2; /* doubled, since each join is seen from both ends */
    EACH_PLACE(at, picture)
    {
        char kind = picture->middle[at];
        for (int32_t way = 0; way < 4 && is(picture->tiles[at], any_lane); way++)
            promise(picture,
                    !is(picture->tiles[at + picture->ways[way + 4]], any_lane) ||
                        is(picture->tiles[at + picture->ways[way]], any_lane) ||
                        is(picture->tiles[at + picture->ways[(way + 1) % 4]], any_lane),
                    "lanes touch at a corner");
        if (!is(kind, any_lane))
            continue;
        int32_t all = neighbours(picture, picture->middle, at, any_lane);
        int32_t dry = neighbours(picture, picture->middle, at, dry_lane);
        promise(picture, kind == '+' || picture->steps[at], "there is stray lane");
        promise(picture, is(kind, "=$") ? all == 1 : (kind == '+' ? all : dry) >= 2,
                "there is a dead end");
        picture->reading.ford |= kind == '+';
        loops += all - 2;
        dry_loops += kind == '+' ? 0 : dry - 2;
    }
    picture->reading.split = dry_loops > 0;
    promise(picture, dry_loops <= 2 && loops - dry_loops == 2 * picture->reading.ford,
            "lanes meet away from a junction");
}

static bool is_about(const Picture *picture, int32_t steps, int32_t fifths)
{
    int32_t length = picture->middle_length;
    return abs(10 * (length - steps) - 2 * fifths * length) <= length;
}

static void check_ford(Picture *picture)
{
    int32_t leaves = 0, rejoins = INT32_MAX, length = 1;
    EACH_PLACE(at, picture)
    {
        length += picture->middle[at] == '+';
        if (!picture->steps[at] || !neighbours(picture, picture->middle, at, "+"))
            continue;
        leaves = picture->steps[at] > leaves ? picture->steps[at] : leaves;
        rejoins = picture->steps[at] < rejoins ? picture->steps[at] : rejoins;
    }
    promise(picture, is_about(picture, leaves, 2) && is_about(picture, rejoins, 4),
            "the ford is in the wrong place");
    promise(picture, length < leaves - rejoins, "the ford is no shortcut");
}

/* Erasing the lanes from their ends inward leaves the loop. */
static void check_split(Picture *picture)
{
    char *loop = memcpy(zeroed(picture, 1), picture->middle, (size_t)picture->size);
    EACH_PLACE(start, picture)
    {
        for (int32_t at = start;
             is(loop[at], dry_lane) && neighbours(picture, loop, at, dry_lane) == 1;) {
            loop[at] = ' ';
            int32_t way = 0;
            while (!is(loop[at + picture->ways[way]], dry_lane))
                way++;
            at += picture->ways[way];
        }
    }
    int32_t leaves = 0, rejoins = INT32_MAX;
    EACH_PLACE(at, picture)
    {
        if (loop[at] != '#' || neighbours(picture, picture->middle, at, dry_lane) < 3)
            continue;
        leaves = picture->steps[at] > leaves ? picture->steps[at] : leaves;
        rejoins = picture->steps[at] < rejoins ? picture->steps[at] : rejoins;
    }
    promise(picture, is_about(picture, leaves, 1) && is_about(picture, rejoins, 4),
            "the split is in the wrong place");
    free(loop);
}

/* A circular queue of the tiles whose cost has fallen since their neighbours were last tried. */
typedef struct {
    int64_t *costs; /* one more than the cost to the hoard; 0 if unreached */
    int32_t *ring;
    bool *waiting;
    int32_t first, count;
} Flood;

static void offer(const Picture *picture, Flood *flood, int32_t at, int64_t cost, int64_t limit)
{
    if (cost > limit || (flood->costs[at] && flood->costs[at] <= cost))
        return;
    flood->costs[at] = cost;
    if (!flood->waiting[at])
        flood->ring[(flood->first + flood->count++) % picture->size] = at;
    flood->waiting[at] = true;
}

/* Bellman and Ford's method. With a `ground_cost` of 0, ground can be stepped past but not on. */
static int64_t *flood_costs(const Picture *picture, const char *lane, int32_t ground_cost)
{
    Flood flood = {zeroed(picture, sizeof(int64_t)), zeroed(picture, sizeof(int32_t)),
                   zeroed(picture, sizeof(bool)), 0, 0};
    int64_t limit = (int64_t)picture->middle_length * STRAIGHT + 1;
    char open[16];
    snprintf(open, sizeof open, "%s%s>", lane, sites);
    offer(picture, &flood, picture->hoard, 1, limit);
    while (flood.count > 0) {
        int32_t at = flood.ring[flood.first];
        flood.first = (flood.first + 1) % picture->size;
        flood.count--;
        flood.waiting[at] = false;
        int64_t weight = is(picture->tiles[at], lane) ? 1 : ground_cost;
        for (int32_t way = 0; way < 4 && weight > 0; way++) {
            if (!is(picture->tiles[at + picture->ways[way]], open))
                continue;
            offer(picture, &flood, at + picture->ways[way], flood.costs[at] + weight * STRAIGHT,
                  limit);
            if (is(picture->tiles[at + picture->ways[(way + 1) % 4]], open) &&
                is(picture->tiles[at + picture->ways[way + 4]], open))
                offer(picture, &flood, at + picture->ways[way + 4],
                      flood.costs[at] + weight * DIAGONAL, limit);
        }
    }
    free(flood.ring);
    free(flood.waiting);
    return flood.costs;
}

/* Guarantee 4. */
static void check_shortcuts(Picture *picture, const char *lane)
{
    int64_t *by_lane = flood_costs(picture, lane, 0);
    int64_t *anyhow = flood_costs(picture, lane, number(picture, "ground-cost", 64));
    EACH_PLACE(at, picture)
    if (picture->middle[at] == '=')
        promise(picture, by_lane[at] && anyhow[at] == by_lane[at],
                "a route cuts across the ground");
    free(by_lane);
    free(anyhow);
}

static bool within_two(const Picture *picture, int32_t at, const char *kinds)
{
    for (int32_t i = 0; i < 25; i++)
        if (is(picture->tiles[at + (i / 5 - 2) * picture->stride + i % 5 - 2], kinds))
            return true;
    return false;
}

static bool has_cliff(const Picture *picture, int32_t at)
{
    uint32_t heights = 0;
    for (int32_t way = 0; way < 8; way++)
        if (is(picture->tiles[at + picture->ways[way]], sites))
            heights |= 1U << (strchr(sites, picture->tiles[at + picture->ways[way]]) - sites);
    return heights > 3 * (heights & -heights);
}

/* Guarantee 5, the grading, and the caches. */
static void check_ground(Picture *picture)
{
    int32_t edges = 0, served = 0;
    EACH_PLACE(at, picture)
    {
        if (picture->tiles[at] == '>') {
            picture->reading.caches++;
            promise(picture, !within_two(picture, at, any_lane), "a cache is beside a lane");
        }
        if (!is(picture->tiles[at], any_lane) ||
            neighbours(picture, picture->tiles, at, any_lane) == 4)
            continue;
        edges++;
        served += within_two(picture, at, sites);
        promise(picture, !has_cliff(picture, at), "there is a cliff beside the lane");
    }
    promise(picture, 5 * served >= 4 * edges, "too little of the lane can be defended");
}

static bool on_map(const Picture *picture, int32_t at)
{
    int32_t x = at % picture->stride - BORDER, y = at / picture->stride - BORDER;
    return x >= 0 && x < picture->width && y >= 0 && y < picture->height;
}

static void check_harbours(Picture *picture)
{
    EACH_PLACE(at, picture)
    {
        for (int32_t way = 0; way < 4 && picture->middle[at] == '='; way++) {
            int32_t out = -picture->ways[way], berth = 0;
            if (picture->middle[at - out] != '#')
                continue;
            int32_t sea = at;
            while (is(picture->tiles[sea], dry_lane))
                sea += out;
            for (; on_map(picture, sea) && is(picture->tiles[sea], water); sea += out)
                berth++;
            promise(picture, berth > 0 && !on_map(picture, sea), "a dock does not face open sea");
        }
    }
}

static void check_sea_surrounds(Picture *picture)
{
    bool wet = true;
    for (int32_t x = 0; x < picture->width; x++)
        wet &= is(picture->tiles[place(picture, x, 0)], water) &&
               is(picture->tiles[place(picture, x, picture->height - 1)], water);
    for (int32_t y = 0; y < picture->height; y++)
        wet &= is(picture->tiles[place(picture, 0, y)], water) &&
               is(picture->tiles[place(picture, picture->width - 1, y)], water);
    promise(picture, wet, "land meets the edge of an island's map");
}

/* Guarantee 6. */
static void check_options(Picture *picture)
{
    Reading *reading = &picture->reading;
    static const char *const branches[] = {"none", "split", "ford", "both"};
    reading->hoard_x = picture->hoard % picture->stride - BORDER;
    reading->hoard_y = picture->hoard / picture->stride - BORDER;
    reading->fallback = field_is(picture, "fallback", "yes");
    promise(picture, number(picture, "docks", reading->docks) == reading->docks,
            "the docks are not as asked");
    promise(picture,
            !*field(picture, "branches") ||
                field_is(picture, "branches", branches[reading->split + 2 * reading->ford]),
            "the branches are not as asked");
    int32_t target = number(picture, "target-length", 0);
    promise(picture, number(picture, "length", target) == target, "the length is not as asked");
    char hoard[32];
    snprintf(hoard, sizeof hoard, "%d,%d\n", reading->hoard_x, reading->hoard_y);
    if (is(*field(picture, "hoard"), "0123456789"))
        promise(picture, field_is(picture, "hoard", hoard), "the hoard is not as asked");
    else if (!field_is(picture, "biome", "mainland"))
        check_sea_surrounds(picture);
}

Reading guarantees_read(const char *text)
{
    Picture picture = {.text = text};
    read_tiles(&picture);
    walk_lanes(&picture);
    check_docks(&picture);
    check_junctions(&picture);
    if (!picture.reading.fault) {
        if (picture.reading.split)
            check_split(&picture);
        if (picture.reading.ford) {
            check_ford(&picture);
            check_shortcuts(&picture, any_lane);
        }
        check_shortcuts(&picture, dry_lane);
    }
    check_ground(&picture);
    check_harbours(&picture);
    check_options(&picture);
    free(picture.tiles);
    free(picture.middle);
    free(picture.steps);
    return picture.reading;
}
