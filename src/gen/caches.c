/* Each cache takes the most remote of some random spots, and each has fewer than the last to pick
 * from. */
#include "gen/caches.h"

enum { CLEARANCE = 2, APART = 4, CACHES_MAX = 24, SIDE_PER_CACHE = 24, SPOTS = 8, THROWS = 48 };

typedef struct {
    Point list[CACHES_MAX];
    int32_t count;
} Caches;

/* The steps from a spot to the lane, or 0 if it will not do. */
static int32_t remoteness(const Map *map, const Flow *flow, const Caches *caches, Point at)
{
    if (!tile_is_buildable(map_tile(map, at)) || flow_distance(flow, at) == FLOW_UNREACHED)
        return 0;
    for (int32_t i = 0; i < caches->count; i++)
        if (point_chebyshev(at, caches->list[i]) < APART)
            return 0;
    for (int32_t y = at.y - CLEARANCE; y <= at.y + CLEARANCE; y++)
        for (int32_t x = at.x - CLEARANCE; x <= at.x + CLEARANCE; x++)
            if (tile_is_lane(map_tile(map, (Point){x, y})))
                return 0;
    int32_t steps = 0;
    for (; !tile_is_lane(map_tile(map, at)); steps++)
        at = point_step(at, flow_direction(flow, at));
    return steps;
}

static void bury(Map *map, Caches *caches, Point at)
{
    map->tiles[map_index(map, at)] = TILE_CACHE;
    caches->list[caches->count++] = at;
}

static void bury_at_random(Map *map, const Flow *flow, Caches *caches, Rng *rng)
{
    Point best = {0, 0};
    int32_t most = 0, spots = int_max(SPOTS >> 2 * (caches->count % 3), 1);
    for (int32_t i = 0; i < THROWS && spots > 0; i++) {
        Point at = rng_point(rng, (Rect){1, 1, map->width - 2, map->height - 2});
        int32_t steps = remoteness(map, flow, caches, at);
        spots -= steps > 0;
        if (steps > most)
            most = steps, best = at;
    }
    if (most > 0)
        bury(map, caches, best);
}

void caches_bury(Map *map, const Plan *plan, const Flow *flow)
{
    Rng rng = rng_stream(plan->brief->seed, "caches");
    int32_t wanted = rng_between(&rng, 1, 2) + land_side(map->width, map->height) / SIDE_PER_CACHE;
    wanted = int_min(wanted, CACHES_MAX);
    Caches caches = {.count = 0};
    for (int32_t i = 0; i < plan->hideout_count && caches.count < wanted; i++)
        if (remoteness(map, flow, &caches, plan_tile(plan, plan->hideouts[i])))
            bury(map, &caches, plan_tile(plan, plan->hideouts[i]));
    for (int32_t i = plan->hideout_count && caches.count ? wanted : 0; i < wanted; i++)
        bury_at_random(map, flow, &caches, &rng);
}
