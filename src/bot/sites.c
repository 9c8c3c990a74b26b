/*
 * Ranks sites by cover. Sight lines are traced only from those whose bare range could place them.
 */
#include "bot/sites.h"

#include "base/mem.h"
#include "battle/order.h"
#include "battle/query.h"

/* What a tile counts for as lane, as the way of this whole wave, and as that of all the rest. */
enum { LANE_WEIGHT = 5, WAVE_WEIGHT = 150, LATER_WEIGHT = 100 };

/* In percent. No site counts for more than this, which lets most be ruled out unseen. */
enum { STRENGTH_MOST = 400 };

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

int32_t sites_rank(Site *sites, int32_t count, int32_t most, Site site)
{
    if (count == most && site.cover <= sites[most - 1].cover)
        return count;
    int32_t place = int_min(count, most - 1);
    for (; place > 0 && sites[place - 1].cover < site.cover; place--)
        sites[place] = sites[place - 1];
    sites[place] = site;
    return int_min(count + 1, most);
}

/* How hard and how often a tower would hit, in percent of what its kind does on plain ground. */
static int32_t site_strength(int32_t kind, const TowerFigures *figures)
{
    int32_t reload = int_max(tower_info[kind].grades[GRADE_FIRST].figures.reload, 1);
    return int_scale(100 + figures->boost, reload, int_max(figures->reload, 1));
}

typedef struct {
    int32_t kind;
    const uint8_t *weights;
    Rect area;
    int32_t usual; /* the site_strength that counts as 100%, or 0 if only cover counts */
} Search;

static int32_t sites_search(const Battle *battle, Search search, Site *sites, int32_t most)
{
    const int32_t furthest = RANGE_MAX / RANGE_UNIT, strongest = search.usual ? STRENGTH_MOST : 100;
    Rect whole = {0, 0, battle->map.width, battle->map.height};
    Sums sums = sums_new(&battle->map, search.weights, whole);
    int32_t count = 0;
    FOR_EACH_POINT(at, search.area) {
        int32_t to_beat = count == most ? sites[most - 1].cover : 0;
        if (percent_of(sums_around(&sums, at, furthest, furthest), strongest) <= to_beat ||
            !site_check(battle, search.kind, at, NULL))
            continue;
        TowerFigures figures = battle_figures(battle, search.kind, GRADE_FIRST, at);
        int32_t strength =
            search.usual ? int_scale(site_strength(search.kind, &figures), 100, search.usual) : 100;
        strength = int_clamp(strength, 1, strongest);
        if (percent_of(sums_in_range(&sums, at, figures.range), strength) <= to_beat)
            continue;
        Site site = {at,
                     percent_of(weight_reached(battle, &figures, at, search.weights), strength)};
        if (site.cover > to_beat)
            count = sites_rank(sites, count, most, site);
    }
    free(sums.sums);
    return count;
}

int32_t sites_weighed(const Battle *battle, int32_t kind, const uint8_t *weights, Rect area,
                      Site *sites, int32_t most)
{
    return sites_search(battle, (Search){kind, weights, area, .usual = 0}, sites, most);
}

/* Refits strengthen a kind everywhere, so each site is measured against the hoard's own tile. */
int32_t sites_on_traffic(const Battle *battle, int32_t kind, const uint8_t *traffic, Site *sites,
                         int32_t most)
{
    TowerFigures usual = battle_figures(battle, kind, GRADE_FIRST, battle->routes->hoard);
    Rect whole = {0, 0, battle->map.width, battle->map.height};
    Search search = {kind, traffic, whole, int_max(site_strength(kind, &usual), 1)};
    return sites_search(battle, search, sites, most);
}

int32_t site_guns(const Battle *battle, Point at)
{
    int32_t gold = 0;
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        if (battle_reaches(battle, &tower->figures, tower->at, at))
            tally_add(&gold, int_max(tower->paid, 1));
    }
    return gold;
}

/* A barricade does best in a crowd's way and under guns, and a still where a gun is missed least.
 */
static int32_t sites_without_reach(const Battle *battle, int32_t kind, const uint8_t *traffic,
                                   Site *sites, int32_t most)
{
    int32_t count = 0;
    for (int32_t i = 0; i < (int32_t)map_area(&battle->map); i++) {
        Site site = {.at = map_point(&battle->map, i)};
        if (!site_check(battle, kind, site.at, NULL))
            continue;
        site.cover = tower_info[kind].footing == FOOTING_LANE
                         ? percent_of(100 + site_guns(battle, site.at), traffic[i])
                         : -site_cover(battle, battle->setup.kit[0], GRADE_FIRST, site.at);
        count = sites_rank(sites, count, most, site);
    }
    return count;
}

/* The lane beside a way counts as part of it: a crowd fills the corners that one walker cuts. */
void traffic_add_crew(const Battle *battle, const Crew *crew, uint8_t share, uint8_t *weights)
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

bool crews_share_way(const Battle *battle, const Crew *a, const Crew *b)
{
    return pirate_info[a->kind].gait == pirate_info[b->kind].gait && a->route == b->route &&
           point_equal(a->from, b->from) &&
           battle->waves.items[a->wave].tide == battle->waves.items[b->wave].tide;
}

bool crew_concerns(const Crew *crew, int32_t kind)
{
    return tower_can_hit(&(Tower){.figures = tower_info[kind].grades[GRADE_FIRST].figures},
                         &(Pirate){.kind = crew->kind, .health = 1});
}

/* Those who leave the lane are frail, so what a wave pays for them says more than their health. */
static int64_t crew_menace(const Crew *crew)
{
    enum { HEALTH_PER_COST = 3 };
    const PirateInfo *info = &pirate_info[crew->kind];
    int32_t each = int_max(info->spawn.cost, info->health / HEALTH_PER_COST);
    return (int64_t)crew->count * each * 100 / elite_info[crew->elite].count;
}

/* Shares a weight among some crews by their menace. Each way is followed only once. */
static void traffic_share(const Battle *battle, int32_t kind, const Crew *crews, int32_t count,
                          int32_t weight, uint8_t *traffic)
{
    int64_t total = 1;
    for (int32_t i = 0; i < count; i++)
        total += crew_menace(&crews[i]);
    for (int32_t i = 0; i < count; i++) {
        int64_t menace = 0;
        bool first = crew_concerns(&crews[i], kind);
        for (int32_t other = 0; first && other < count; other++) {
            if (crews_share_way(battle, &crews[i], &crews[other])) {
                first = other >= i;
                menace += crew_menace(&crews[other]);
            }
        }
        if (first)
            traffic_add_crew(battle, &crews[i], (uint8_t)(weight * menace / total), traffic);
    }
}

uint8_t *traffic_new(const Battle *battle, int32_t kind)
{
    uint8_t *traffic = mem_resize(NULL, map_area(&battle->map), 1);
    for (size_t i = 0; i < map_area(&battle->map); i++)
        traffic[i] = is_route(battle, i) ? LANE_WEIGHT : 0;
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    int32_t later = battle->crews.count - (int32_t)(crews + count - battle->crews.items);
    traffic_share(battle, kind, crews + count, later, LATER_WEIGHT, traffic);
    traffic_share(battle, kind, crews, count, WAVE_WEIGHT, traffic);
    return traffic;
}

int32_t sites_best(const Battle *battle, int32_t kind, Site *sites, int32_t most)
{
    uint8_t *traffic = traffic_new(battle, kind);
    int32_t count = tower_info[kind].grades[GRADE_FIRST].figures.range == 0
                        ? sites_without_reach(battle, kind, traffic, sites, most)
                        : sites_on_traffic(battle, kind, traffic, sites, most);
    for (int32_t i = 0; i < count; i++)
        sites[i].cover = site_cover(battle, kind, GRADE_FIRST, sites[i].at);
    free(traffic);
    return count;
}
