/* A ruined fort: the spelunky route through four rooms by four, each stamped from a template. */
#include <string.h>

#include "gen/lanes/spelunky.h"
#include "gen/lanes/style.h"

enum { ROOMS_ACROSS = 4, TEMPLATE_WIDTH = 9, TEMPLATE_HEIGHT = 5, TEMPLATES_EACH = 3 };

typedef enum { ROOM_FILLER, ROOM_HALLWAY, ROOM_DROP, ROOM_LANDING, ROOM_KINDS } Room;

/*
 * `#` is wall, `?` is wall by chance, and `&` is jungle by chance. Neighbouring rooms share walls,
 * and lanes cut through them.
 */
static const char templates[ROOM_KINDS][TEMPLATES_EACH][TEMPLATE_HEIGHT][TEMPLATE_WIDTH + 1] = {
    [ROOM_FILLER] = {{"#########", "#&......#", "........?", "#......&#", "#####?###"},
                     {"####.####", "#&&.....#", "#&......#", "#.......#", "#########"},
                     {"##?..####", "#.......#", "?........", "#.....&&#", "#########"}},
    [ROOM_HALLWAY] = {{"#########", "#.......#", ".........", "#.......#", "###...###"},
                      {"####?####", "#.......#", ".........", "#.......#", "####?####"},
                      {"######?.#", "#.......#", ".........", "#.......#", "#.?######"}},
    [ROOM_DROP] = {{"#########", "#.......#", ".........", "#.......#", "###...###"},
                   {"#####.?##", "#&......#", ".........", "#.......#", "###?.?###"},
                   {"###...###", "#.......#", ".........", "#.......#", "####.####"}},
    [ROOM_LANDING] = {{"###...###", "#.......#", ".........", "#.......#", "#########"},
                      {"##?..?###", "#.......#", ".........", "#......&#", "####?####"},
                      {"####.####", "#.......#", ".........", "?.......?", "#########"}},
};

/* The first room's middle on one axis, for the best centred fort that holds the hoard. */
static int32_t first_room(int32_t hoard, int32_t chunk_size, int32_t extent)
{
    int32_t ideal = (extent - (ROOMS_ACROSS - 1) * chunk_size) / 2;
    return hoard - chunk_size * int_clamp((hoard - ideal + chunk_size / 2) / chunk_size, 0,
                                          ROOMS_ACROSS - 1);
}

/* From the middle of the first room to the middle of the last. */
static Rect fort_of(const Layout *layout)
{
    return (Rect){first_room(layout->hoard.x, layout->chunk_size.x, layout->width),
                  first_room(layout->hoard.y, layout->chunk_size.y, layout->height),
                  (ROOMS_ACROSS - 1) * layout->chunk_size.x + 1,
                  (ROOMS_ACROSS - 1) * layout->chunk_size.y + 1};
}

static bool draw(Layout *layout)
{
    Rect fort = fort_of(layout);
    while (!rect_contains(fort, layout_head(layout)))
        if (!layout_step(layout, layout_heading(layout)))
            return false;
    return spelunky_route(layout, fort);
}

/* The route leaves a drop for the next row, and enters a landing from the row before. */
static Room room_kind(const Layout *layout, Point middle)
{
    Direction onward = direction_turn(layout->seaward, 2);
    for (int32_t i = 0; i < layout->count; i++) {
        if (!point_equal(layout->nodes[i].at, middle))
            continue;
        if (i + 1 < layout->count && layout->nodes[i + 1].heading == onward)
            return ROOM_DROP;
        return layout->nodes[i].heading == onward ? ROOM_LANDING : ROOM_HALLWAY;
    }
    return ROOM_FILLER;
}

static Cover cover_of(char cell, bool chosen)
{
    if (cell == '#' || (cell == '?' && chosen))
        return COVER_ROCK;
    return cell == '&' && chosen ? COVER_JUNGLE : COVER_BARE;
}

/* Which of a template's `cells` covers a node of a room whose walls are `chunk_size` apart. */
static int32_t cell_at(int32_t node, int32_t chunk_size, int32_t cells, bool mirrored)
{
    int32_t wall = int_max(chunk_size / 16, 1), cell = cells - 1;
    if (node <= chunk_size - wall)
        cell = node < wall
                   ? 0
                   : 1 + (2 * (node - wall) + 1) * (cells - 2) / (2 * (chunk_size - 2 * wall + 1));
    return mirrored ? cells - 1 - cell : cell;
}

static void stamp(Layout *layout, Point middle, Room kind)
{
    int32_t which = rng_below(&layout->rng, TEMPLATES_EACH);
    uint64_t bits = rng_next(&layout->rng); /* a bit for each cell, and two for the mirrors */
    bool upright = layout->chunk_size.y > layout->chunk_size.x;
    Point chunk_size =
        upright ? (Point){layout->chunk_size.y, layout->chunk_size.x} : layout->chunk_size;
    Point corner = {middle.x - layout->chunk_size.x / 2, middle.y - layout->chunk_size.y / 2};
    for (int32_t y = 0; y <= chunk_size.y; y++) {
        int32_t row = cell_at(y, chunk_size.y, TEMPLATE_HEIGHT, bits >> 62 & 1);
        for (int32_t x = 0; x <= chunk_size.x; x++) {
            int32_t column = cell_at(x, chunk_size.x, TEMPLATE_WIDTH, bits >> 63);
            Point at = point_add(corner, upright ? (Point){y, x} : (Point){x, y});
            if (!layout_contains(layout, at) ||
                layout->cover[layout_index(layout, at)] == COVER_ROCK)
                continue;
            layout->cover[layout_index(layout, at)] = (uint8_t)cover_of(
                templates[kind][which][row][column], bits >> (row * TEMPLATE_WIDTH + column) & 1);
        }
    }
}

static void decorate(Layout *layout)
{
    Rect fort = fort_of(layout);
    memset(layout_cover(layout), COVER_NATURAL, (size_t)layout->width * (size_t)layout->height);
    layout->cache_site_count = 0;
    for (int32_t room = 0; room < ROOMS_ACROSS * ROOMS_ACROSS; room++) {
        Point middle = {fort.x + room % ROOMS_ACROSS * layout->chunk_size.x,
                        fort.y + room / ROOMS_ACROSS * layout->chunk_size.y};
        Room kind = room_kind(layout, middle);
        stamp(layout, middle, kind);
        if (kind == ROOM_FILLER)
            layout->cache_sites[layout->cache_site_count++] = middle;
    }
}

const LaneStyleInfo rooms_style = {
    .along = {.least = 200, .most = 270, .steps_max = 12},
    .across = {.least = 134, .most = 140},
    .turn_cost = 40,
    .draw = draw,
    .decorate = decorate,
};
