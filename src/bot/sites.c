/*
 * Ranks sites by cover. Sight lines are traced only from those whose bare range could place them.
 */
#include "bot/sites.h"

#include "base/mem.h"
#include "battle/order.h"
#include "battle/query.h"

/* What a tile counts for as lane that later waves may take, and as the way of this whole wave. */
enum { LANE_WEIGHT = 10, WAVE_WEIGHT = 120 };

/* A summed-area table of the weights, which gives the weight of any rectangle at once. */
typedef struct {
    Rect area;
    int32_t *sums; /* of all above and to the left, with a row and a column of zeros first */
} Sums;

static Sums sums_new(const Map *map, const uint8_t *weights, Rect area)
{
    int32_t stride = area.width + 1;
    Sums sums = {area, mem_zeroed((size_t)stride * (size_t)(area.height + 1), sizeof(int32_t))};
    for (int32_t y = 0; y < area.height; y++) {
        const uint8_t *row = &weights[map_index(map, (Point){area.x, area.y + y})];
        int32_t *above = &sums.sums[y * stride + 1];
        for (int32_t x = 0, run = 0; x < area.width; x++) {
            run += row[x];
            above[stride + x] = above[x] + run;
        }
    }
    return sums;
}

static int32_t sums_around(const Sums *sums, Point at, int32_t half_width, int32_t half_height)
{
    const Rect *area = &sums->area;
    int32_t left = int_clamp(at.x - area->x - half_width, 0, area->width);
    int32_t right = int_clamp(at.x - area->x + half_width + 1, 0, area->width);
    int32_t top = int_clamp(at.y - area->y - half_height, 0, area->height) * (area->width + 1);
    int32_t bottom =
        int_clamp(at.y - area->y + half_height + 1, 0, area->height) * (area->width + 1);
    return sums->sums[bottom + right] - sums->sums[bottom + left] - sums->sums[top + right] +
           sums->sums[top + left];
}

/* The weight in range, as if nothing stood in the way. */
static int32_t sums_in_range(const Sums *sums, Point at, int32_t range)
{
    int32_t total = 0, across = range / RANGE_UNIT;
    for (int32_t down = 0; down <= range / RANGE_UNIT; down++) {
        while ((across * across + down * down) * RANGE_UNIT * RANGE_UNIT > range * range)
            across--;
        total += sums_around(sums, (Point){at.x, at.y + down}, across, 0);
        if (down)
            total += sums_around(sums, (Point){at.x, at.y - down}, across, 0);
    }
    return total;
}

static bool is_route(const Battle *battle, size_t index)
{
    return battle->spots[index].flags & SPOT_ROUTE;
}

/* With no weights, each tile of a route weighs one. */
static int32_t weight_reached(const Battle *battle, const TowerFigures *figures, Point at,
                              const uint8_t *weights)
{
    Rect box = range_bounds(at, figures->range, battle->map.width, battle->map.height);
    int32_t total = 0;
    for (Point to = {0, box.y}; to.y < box.y + box.height; to.y++)
        for (to.x = box.x; to.x < box.x + box.width; to.x++) {
            int32_t index = map_index(&battle->map, to);
            int32_t weight = weights ? weights[index] : is_route(battle, (size_t)index);
            if (weight && battle_reaches(battle, figures, at, to))
                total += weight;
        }
    return total;
}

int32_t lane_total(const Battle *battle)
{
    int32_t total = 0;
    for (size_t i = 0; i < map_area(&battle->map); i++)
        total += is_route(battle, i);
    return total;
}

int32_t site_cover(const Battle *battle, int32_t kind, int32_t grade, Point at)
{
    TowerFigures figures = battle_figures(battle, kind, grade, at);
    return weight_reached(battle, &figures, at, NULL);
}

/* Puts a site in its place in a ranking, where it may push the last one out. Returns the count. */
static int32_t rank(Site *sites, int32_t count, int32_t most, Site site)
{
    int32_t place = int_min(count, most - 1);
    for (; place > 0 && sites[place - 1].cover < site.cover; place--)
        sites[place] = sites[place - 1];
    sites[place] = site;
    return int_min(count + 1, most);
}

int32_t sites_weighed(const Battle *battle, int32_t kind, const uint8_t *weights, Rect area,
                      Site *sites, int32_t most)
{
    const int32_t furthest = RANGE_MAX / RANGE_UNIT;
    Sums sums =
        sums_new(&battle->map, weights, (Rect){0, 0, battle->map.width, battle->map.height});
    int32_t count = 0;
    for (Point at = {0, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            int32_t to_beat = count == most ? sites[most - 1].cover : 0;
            if (sums_around(&sums, at, furthest, furthest) <= to_beat ||
                !site_check(battle, kind, at, NULL))
                continue;
            TowerFigures figures = battle_figures(battle, kind, GRADE_FIRST, at);
            if (sums_in_range(&sums, at, figures.range) <= to_beat)
                continue;
            Site site = {at, weight_reached(battle, &figures, at, weights)};
            if (site.cover > to_beat)
                count = rank(sites, count, most, site);
        }
    free(sums.sums);
    return count;
}

/* What stands on the lane does best under the most guns. */
static int32_t guns_bearing(const Battle *battle, Point at)
{
    int32_t guns = 0;
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        guns += battle_reaches(battle, &tower->figures, tower->at, at);
    }
    return guns;
}

/* Any other tower with no reach does best on a site that the kit's first tower would miss least. */
static int32_t sites_without_reach(const Battle *battle, int32_t kind, Site *sites, int32_t most)
{
    int32_t count = 0;
    for (int32_t i = 0; i < (int32_t)map_area(&battle->map); i++) {
        Site site = {.at = map_point(&battle->map, i)};
        if (!site_check(battle, kind, site.at, NULL))
            continue;
        site.cover = tower_info[kind].footing == FOOTING_LANE
                         ? guns_bearing(battle, site.at)
                         : -site_cover(battle, battle->setup.kit[0], GRADE_FIRST, site.at);
        if (count < most || site.cover > sites[most - 1].cover)
            count = rank(sites, count, most, site);
    }
    for (int32_t i = 0; i < count; i++)
        sites[i].cover = 0;
    return count;
}

/* The lane beside a way counts as part of it: a crowd fills the corners that one walker cuts. */
static void weigh_way(const Battle *battle, const Crew *crew, uint8_t share, uint8_t *weights)
{
    const Map *map = &battle->map;
    bool *weighed = mem_zeroed(map_area(map), sizeof *weighed);
    Point at = crew->from;
    for (Direction step = NORTH; step != NOWHERE; at = point_step(at, step)) {
        Rect near = rect_around(at, 1);
        FOR_EACH_POINT(tile, near) {
            bool counts = point_equal(tile, at) || battle_spot_has(battle, tile, SPOT_ROUTE);
            if (counts && !weighed[map_index(map, tile)]) {
                weighed[map_index(map, tile)] = true;
                weights[map_index(map, tile)] += share;
            }
        }
        step = crew_direction(battle, crew, false, at);
    }
    free(weighed);
}

/* Shares WAVE_WEIGHT among the crews by their strength, but for those that a tower cannot hit. */
static void weigh_wave(const Battle *battle, const TowerFigures *figures, uint8_t *weights)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    int64_t total = 1;
    for (int32_t i = 0; i < count; i++)
        total += (int64_t)crews[i].count * crew_health(battle, &crews[i]);
    for (const Crew *crew = crews; crew < crews + count; crew++) {
        int64_t share = (int64_t)WAVE_WEIGHT * crew->count * crew_health(battle, crew) / total;
        if (tower_can_hit(&(Tower){.figures = *figures},
                          &(Pirate){.kind = crew->kind, .health = 1}))
            weigh_way(battle, crew, (uint8_t)share, weights);
    }
}

int32_t sites_best(const Battle *battle, int32_t kind, Site *sites, int32_t most)
{
    const TowerFigures *figures = &tower_info[kind].grades[GRADE_FIRST].figures;
    if (figures->range == 0)
        return sites_without_reach(battle, kind, sites, most);
    const Map *map = &battle->map;
    uint8_t *weights = mem_resize(NULL, map_area(map), 1);
    for (size_t i = 0; i < map_area(map); i++)
        weights[i] = is_route(battle, i) ? LANE_WEIGHT : 0;
    weigh_wave(battle, figures, weights);
    Rect whole = {0, 0, map->width, map->height};
    int32_t count = sites_weighed(battle, kind, weights, whole, sites, most);
    for (int32_t i = 0; i < count; i++)
        sites[i].cover = site_cover(battle, kind, GRADE_FIRST, sites[i].at);
    free(weights);
    return count;
}
