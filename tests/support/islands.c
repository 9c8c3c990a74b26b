/* Generates islands in bulk, checks them and measures them. */
#include "support/islands.h"

#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "format/map_text.h"
#include "gen/attempts.h"
#include "map/faults.h"
#include "map/figures.h"

enum { WIDTH = ISLAND_WIDTH_DEFAULT, HEIGHT = ISLAND_HEIGHT_DEFAULT, SHIFT_MAX = 3 };

IslandOptions islands_seeded(int32_t seed)
{
    IslandOptions options = island_options_default();
    snprintf(options.seed.text, sizeof options.seed.text, "%d", seed);
    return options;
}

static int32_t maybe(Rng *rng, int32_t odds, int32_t least, int32_t most)
{
    return rng_percent(rng, odds) ? rng_between(rng, least, most) : NOT_GIVEN;
}

IslandOptions islands_random_options(Rng *rng)
{
    IslandOptions options = islands_seeded(rng_below(rng, INT32_MAX));
    if (rng_percent(rng, 60)) {
        options.width = rng_between(rng, ISLAND_WIDTH_MIN, 120);
        options.height = rng_between(rng, ISLAND_HEIGHT_MIN, 70);
    }
    options.biome = maybe(rng, 50, 0, BIOME_COUNT - 1);
    options.lanes = maybe(rng, 80, 0, LANES_COUNT - 1);
    options.length = maybe(rng, 30, 1, 3 * (options.width + options.height));
    options.hoard = maybe(rng, 50, HOARD_CENTRE, HOARD_AT);
    options.hoard_at = rng_point(rng, (Rect){0, 0, options.width + 1, options.height + 1});
    options.docks = maybe(rng, 30, 1, ISLAND_DOCKS_MAX);
    options.branches = maybe(rng, 30, BRANCH_NONE, BRANCH_BOTH);
    options.chunk = maybe(rng, 15, 2, 12);
    options.lane_width = maybe(rng, 25, 1, rng_percent(rng, 75) ? 3 : LANE_WIDTH_MAX);
    options.terrain.scale = maybe(rng, 20, 2, 100);
    options.terrain.octaves = maybe(rng, 20, 1, 12);
    options.terrain.persistence = maybe(rng, 20, 0, 100);
    options.terrain.lacunarity = maybe(rng, 20, 100, 400);
    options.terrain.relief = maybe(rng, 20, 0, 400);
    options.terrain.sea_level = maybe(rng, 20, 0, 90);
    options.terrain.smooth = maybe(rng, 20, 0, 20);
    options.ground_cost = maybe(rng, 20, 1, 40);
    options.scatter = maybe(rng, 20, 0, 100);
    options.reroll = maybe(rng, 10, 0, 9);
    return options;
}

/* Each doubling is as likely as the next, and the two ends are likelier than other sides. */
static int32_t draw_side(Rng *rng, int32_t least)
{
    int32_t side = 8 << rng_below(rng, 10);
    return int_clamp(side + rng_below(rng, side), least, MAP_SIDE_MAX);
}

IslandOptions islands_random_size(Rng *rng, int32_t area_max)
{
    IslandOptions options = islands_seeded(rng_below(rng, INT32_MAX));
    do {
        options.width = draw_side(rng, ISLAND_WIDTH_MIN);
        options.height = draw_side(rng, ISLAND_HEIGHT_MIN);
    } while (options.width * options.height > area_max);
    options.biome = maybe(rng, 50, 0, BIOME_COUNT - 1);
    options.lanes = maybe(rng, 50, 0, LANES_COUNT - 1);
    return options;
}

IslandOptions islands_random_wide(Rng *rng, int32_t nth)
{
    IslandOptions options = islands_seeded(rng_below(rng, INT32_MAX));
    options.lanes = nth % LANES_COUNT;
    options.lane_width = 2 + nth / LANES_COUNT % (LANE_WIDTH_MAX - 1);
    options.width = rng_between(rng, 70, 130);
    options.height = rng_between(rng, 40, 70);
    options.length = maybe(rng, 50, 60, 110);
    return options;
}

Error islands_flags(const IslandOptions *options)
{
    Error flags = {""};
    char value[SEED_MAX + 1];
    for (int32_t i = 0; island_option_name(i); i++)
        if (island_option_get(options, island_option_name(i), value, sizeof value))
            error_set(&flags, "%s --%s %s", flags.text, island_option_name(i), value);
    return flags;
}

static const char *route_fault(const Map *map, const Reading *reading)
{
    Routes routes = routes_find(map);
    bool split = false, ford = false, strays = false;
    for (const Route *route = routes.routes; route < routes.routes + routes.route_count; route++) {
        split |= route->branch > 0 && !route->fords;
        ford |= route->fords;
        for (int32_t i = 0; i < route->length; i++)
            strays |= !tile_is_lane(map_tile(map, route->tiles[i]));
    }
    bool agrees = split == reading->split && ford == reading->ford &&
                  routes.dock_count == reading->docks &&
                  figures_length(map, &routes) == reading->length;
    Faults faults = faults_find(map, &routes);
    routes_free(&routes);
    for (int32_t i = 0; i < faults.count; i++)
        if (faults.list[i].kind != FAULT_TOO_LARGE)
            return fault_info[faults.list[i].kind].key;
    return strays ? "a crew leaves the lane" : agrees ? NULL : "the game finds other routes";
}

Reading islands_check(const Map *map)
{
    Text text = {0};
    map_text_write(map, &text);
    Reading reading = guarantees_read(text_string(&text));
    text_free(&text);
    if (!reading.fault)
        reading.fault = route_fault(map, &reading);
    return reading;
}

/* An error states a rule, or gives advice: "...; --name value --name value would fit". */
static const char *advice_fault(IslandOptions options, const Error *error)
{
    if (!strstr(error->text, " would fit"))
        return strstr(error->text, " must be ") ? NULL : "the error does not say what would fit";
    const char *flags = strstr(error->text, "; --");
    if (!flags)
        return "the advice cannot be tried";
    char name[32], value[32];
    int used = 0;
    for (flags++; sscanf(flags, " --%31s %31s%n", name, value, &used) == 2; flags += used)
        if (!island_option_set(&options, name, value, NULL))
            return "the advice does not parse";
    Map map;
    if (!island_generate(&options, &map, NULL))
        return "the advice does not fit";
    const char *fault = islands_check(&map).fault;
    map_free(&map);
    return fault;
}

Reading islands_try(const IslandOptions *options, bool *refused)
{
    Map map;
    Error error;
    *refused = !island_generate(options, &map, &error);
    if (*refused)
        return (Reading){.fault = advice_fault(*options, &error)};
    Reading reading = islands_check(&map);
    map_free(&map);
    return reading;
}

/* A bit for each lane tile, with room to shift either way. */
typedef struct {
    uint64_t rows[HEIGHT];
} Lanes;

static Lanes lanes_of(const Map *map, bool mirror_x, bool mirror_y)
{
    Lanes lanes = {{0}};
    FOR_EACH_POINT(at, ((Rect){0, 0, WIDTH, HEIGHT}))
        if (tile_is_lane(map_tile(map, at)))
            lanes.rows[mirror_y ? HEIGHT - 1 - at.y : at.y] |=
                UINT64_C(1) << (SHIFT_MAX + (mirror_x ? WIDTH - 1 - at.x : at.x));
    return lanes;
}

static int32_t shared_tiles(const Lanes *a, const Lanes *b, Point shift)
{
    int32_t count = 0;
    for (int32_t y = int_max(0, -shift.y); y < HEIGHT - int_max(0, shift.y); y++)
        count += __builtin_popcountll(a->rows[y] << SHIFT_MAX & b->rows[y + shift.y]
                                                                    << (SHIFT_MAX + shift.x));
    return count;
}

static double best_overlap(const Lanes *lanes, const Map *other)
{
    int32_t best = 0, total = 0;
    for (int32_t mirror = 0; mirror < 4; mirror++) {
        Lanes turned = lanes_of(other, mirror & 1, mirror & 2);
        total = shared_tiles(lanes, lanes, (Point){0, 0}) +
                shared_tiles(&turned, &turned, (Point){0, 0});
        FOR_EACH_POINT(shift, rect_around((Point){0, 0}, SHIFT_MAX))
            best = int_max(best, shared_tiles(lanes, &turned, shift));
    }
    return (double)best / (total - best);
}

static int compare_lanes(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Lanes));
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A hoard that the seed put in the centre is where asking for the centre would put it. */
static bool has_centre_hoard(IslandOptions options, const Reading *reading)
{
    options = island_resolve(&options);
    options.hoard = HOARD_CENTRE;
    Land land = land_generate(&options);
    Point centre = spec_choose(&options, &land).hoard_at;
    land_free(&land);
    return point_equal(centre, (Point){reading->hoard_x, reading->hoard_y});
}

static void tally(Variety *variety, const IslandOptions *options, const Map *map)
{
    Reading reading = islands_check(map);
    if (reading.fault)
        printf("%s:%s\n", reading.fault, islands_flags(options).text);
    variety->faults += reading.fault != NULL;
    variety->fallbacks += reading.fallback;
    variety->branching += reading.split || reading.ford || reading.docks > 1;
    variety->splits += reading.split;
    variety->fords += reading.ford;
    variety->many_docks += reading.docks > 1;
    variety->caches_none += reading.caches == 0;
    variety->centre_hoards += has_centre_hoard(*options, &reading);
    variety->biomes[biome_of(map)]++;
}

/* Each island is compared with the one before it. */
Variety islands_variety(int32_t count)
{
    Variety variety = {.distinct = 1};
    Lanes *lanes = mem_zeroed((size_t)count, sizeof *lanes);
    double *overlaps = mem_zeroed((size_t)count, sizeof *overlaps);
    for (int32_t i = 0; i < count; i++) {
        IslandOptions options = islands_seeded(i + 1);
        Map map;
        if (!island_generate(&options, &map, NULL)) {
            variety.faults++;
            continue;
        }
        tally(&variety, &options, &map);
        lanes[i] = lanes_of(&map, false, false);
        overlaps[i] = i ? best_overlap(&lanes[i - 1], &map) : 1;
        map_free(&map);
    }
    qsort(lanes, (size_t)count, sizeof *lanes, compare_lanes);
    for (int32_t i = 1; i < count; i++)
        variety.distinct += compare_lanes(&lanes[i - 1], &lanes[i]) != 0;
    qsort(overlaps, (size_t)count, sizeof *overlaps, compare_doubles);
    variety.overlap = overlaps[count / 2];
    free(lanes);
    free(overlaps);
    return variety;
}

static int32_t height_at(const Layout *layout, int32_t node)
{
    return int_max(
        land_level(layout->land, layout->nodes[node].at) / LEVELS_PER_TILE - TILE_BEACH + 1, 1);
}

Going islands_going(int32_t count, bool weighted)
{
    int64_t heights = 0, climbs = 0, steps = 0;
    for (int32_t seed = 1; seed <= count; seed++) {
        IslandOptions options = islands_seeded(seed);
        options = island_resolve(&options);
        Land land = land_generate(&options);
        LaneSpec spec = spec_choose(&options, &land);
        Layout layout = layout_new(&spec, &land);
        FOR_EACH_POINT(at, layout.bounds)
            if (!weighted && !layout_is_water(&layout, at))
                layout.costs[layout_index(&layout, at)] = 2 * COST_EASY;
        Attempts attempts = attempts_begin(&layout, lane_styles[LANES_SPELUNKY], 100);
        for (int32_t i = 1, end = attempts_next(&attempts) ? layout_lane_end(&layout, 0) : 0;
             i < end; i++, steps++) {
            heights += height_at(&layout, i);
            climbs += int_abs(height_at(&layout, i) - height_at(&layout, i - 1));
        }
        layout_free(&layout);
        land_free(&land);
    }
    return (Going){(double)heights / (double)steps, (double)climbs / (double)steps};
}
