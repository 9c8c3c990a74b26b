/* The grid that lanes are planned on, and the pen that draws them. */
#include "gen/plan.h"

#include <string.h>

#include "base/mem.h"
#include "gen/search.h"

/* A map is planned tile by tile until its side is twice this. */
enum { NODES_ACROSS = 128, NODES_BETWEEN_PASSES = 8 };

enum { OFFING_PERCENT = 72 };
/* Wiping this many shadows wholesale takes as long as rubbing out one node's. */
enum { NODES_WIPED_FOR_ONE = 64 };

static int32_t zoom_for(const Brief *brief, const Land *land)
{
    int32_t passes = brief->chunk == NOT_GIVEN ? brief->spacing : brief->chunk;
    int32_t zoom =
        int_min(land_side(land->width, land->height) / NODES_ACROSS, passes / NODES_BETWEEN_PASSES);
    while (zoom > 1 && brief->chunk != NOT_GIVEN && brief->chunk % zoom)
        zoom--;
    return int_max(zoom, 1);
}

/* Outside an ellipse that is OFFING_PERCENT of the map each way. */
static bool in_offing(const Land *land, Point tile)
{
    int64_t x = (2 * tile.x + 1 - land->width) * land->height;
    int64_t y = (2 * tile.y + 1 - land->height) * land->width;
    int64_t radius = (int64_t)land->width * land->height * OFFING_PERCENT / 100;
    return x * x + y * y > radius * radius;
}

/* The low meadow is best: a lane along the shore has the sea where its towers would be. */
static int32_t cost_of_land(int32_t level, int32_t north, int32_t east, int32_t south, int32_t west)
{
    bool shore = int_min(int_min(east, west), int_min(south, north)) < LEVEL_SHORE;
    int32_t slope = int_abs(east - west) + int_abs(south - north);
    int32_t climb = int_abs(level - LEVEL_SHORE - LEVELS_PER_TILE);
    int32_t cost = COST_EASY / 2 + (2 * climb + slope) / 10 + shore * COST_EASY;
    return level >= TILE_PEAK * LEVELS_PER_TILE ? COST_PEAK : int_min(cost, COST_LAND_MAX);
}

static void cost_row(Plan *plan, int32_t row)
{
    const Land land = *plan->land;
    int32_t span = land.grain, zoom = plan->zoom, width = plan->width;
    Point tile = plan_tile(plan, (Point){0, row});
    const uint8_t *here = land_row(&land, tile.y);
    const uint8_t *above = land_row(&land, tile.y - span), *below = land_row(&land, tile.y + span);
    uint8_t *costs = &plan->costs[row * width];
    for (int32_t i = 0; i < width; i++, tile.x += zoom) {
        int32_t x = tile.x, water = here[x] < LEVELS_PER_TILE ? COST_SEA : COST_SHALLOWS;
        if (here[x] < LEVEL_SHORE)
            costs[i] = (uint8_t)(in_offing(&land, tile) ? COST_OFFING : water);
        else
            costs[i] =
                (uint8_t)cost_of_land(here[x], above[x], here[int_min(x + span, land.width - 1)],
                                      below[x], here[int_max(x - span, 0)]);
    }
}

/* The nodes within the brief's bounds, which stretch to a hoard that was put outside them. */
static Rect bounds_of(const Plan *plan)
{
    Rect tiles = brief_bounds(plan->brief, plan->land);
    Point first = {tiles.x, tiles.y};
    Point last = {tiles.x + tiles.width - 1, tiles.y + tiles.height - 1};
    if (plan->brief->hoard == HOARD_AT) {
        Point hoard = plan->brief->hoard_at;
        first = (Point){int_min(first.x, hoard.x), int_min(first.y, hoard.y)};
        last = (Point){int_max(last.x, hoard.x), int_max(last.y, hoard.y)};
    }
    int32_t zoom = plan->zoom;
    int32_t x = (first.x - plan->origin.x + zoom - 1) / zoom;
    int32_t y = (first.y - plan->origin.y + zoom - 1) / zoom;
    return (Rect){x, y, (last.x - plan->origin.x) / zoom - x + 1,
                  (last.y - plan->origin.y) / zoom - y + 1};
}

Plan plan_new(const Brief *brief, const Land *land)
{
    int32_t zoom = zoom_for(brief, land);
    Plan plan = {.brief = brief,
                 .land = land,
                 .zoom = zoom,
                 .spacing = brief->spacing / zoom,
                 .rng = rng_stream(brief->seed, "lanes")};
    if (brief->hoard != HOARD_FAR)
        plan.origin = (Point){brief->hoard_at.x % zoom, brief->hoard_at.y % zoom};
    plan.width = (land->width - 1 - plan.origin.x) / zoom + 1;
    plan.height = (land->height - 1 - plan.origin.y) / zoom + 1;
    plan.bounds = bounds_of(&plan);
    size_t area = (size_t)plan.width * (size_t)plan.height;
    plan.shadows = mem_zeroed(area, sizeof *plan.shadows);
    plan.search = search_new(area);
    plan.costs = mem_resize(NULL, area, 1);
    for (int32_t row = 0; row < plan.height; row++)
        cost_row(&plan, row);
    return plan;
}

void plan_free(Plan *plan)
{
    free(plan->costs);
    free(plan->shadows);
    free(plan->cover);
    free(plan->nodes);
    search_free(plan->search);
    *plan = (Plan){0};
}

uint8_t *plan_cover(Plan *plan)
{
    if (!plan->cover)
        plan->cover = mem_zeroed((size_t)plan->width * (size_t)plan->height, 1);
    return plan->cover;
}

static inline void reshade_line(Plan *plan, Point middle, bool upright, int32_t from, int32_t to)
{
    if (!plan_contains(plan, middle))
        return;
    int32_t place = upright ? middle.y : middle.x, extent = upright ? plan->height : plan->width;
    int32_t last = int_min(plan->reach, extent - 1 - place), stride = upright ? plan->width : 1;
    int32_t *shadow = &plan->shadows[plan_index(plan, middle)];
    for (int32_t i = -int_min(plan->reach, place); i <= last; i++)
        shadow[i * stride] += (shadow[i * stride] == from) * (to - from);
}

/* A step shades only the leading edge of its square: the node before it shades the rest. */
static inline void reshade(Plan *plan, Node node, int32_t from, int32_t to)
{
    Point ahead = direction_offset(node.heading);
    if (node.heading != NOWHERE) {
        reshade_line(plan, point_add(node.at, point_times(ahead, plan->reach)), ahead.x, from, to);
        return;
    }
    for (int32_t y = node.at.y - plan->reach; y <= node.at.y + plan->reach; y++)
        reshade_line(plan, (Point){node.at.x, y}, false, from, to);
}

void plan_put(Plan *plan, Point at, Direction heading)
{
    if (plan->count == plan->capacity)
        plan->nodes = mem_reserve(plan->nodes, &plan->capacity, plan->count + 256, sizeof(Node));
    int32_t run =
        plan->count && plan_heading(plan) == heading ? plan->nodes[plan->count - 1].run : 0;
    Node node = plan->nodes[plan->count++] = (Node){at, heading, run + 1};
    reshade(plan, node, 0, plan->count);
    plan->work += 1 + plan->reach / 4;
}

void plan_rewind(Plan *plan, int32_t count)
{
    size_t area = (size_t)plan->width * (size_t)plan->height;
    if (count == 0 && area < (size_t)plan->count * NODES_WIPED_FOR_ONE) {
        memset(plan->shadows, 0, area * sizeof *plan->shadows);
        plan->count = 0;
    }
    for (; plan->count > count; plan->count--)
        reshade(plan, plan->nodes[plan->count - 1], plan->count, 0);
}

int32_t plan_reach_min(const Plan *plan)
{
    return int_max(plan->brief->lane_width / plan->zoom, 1);
}

void plan_set_reach(Plan *plan, int32_t reach)
{
    int32_t count = plan->count;
    if (reach == plan->reach)
        return;
    plan_rewind(plan, 0);
    plan->reach = reach;
    for (int32_t i = 0; i < count; i++)
        plan_put(plan, plan->nodes[i].at, plan->nodes[i].heading);
}

void plan_open_lane(Plan *plan, Role role, int32_t leaves)
{
    plan->lanes[plan->lane_count++] = (Lane){role, plan->count, leaves, -1, plan->reach};
}

void plan_keep_lanes(Plan *plan, int32_t count)
{
    if (count < plan->lane_count)
        plan_rewind(plan, plan->lanes[count].first);
    plan->lane_count = count;
}

bool plan_step(Plan *plan, Direction heading)
{
    Point at = point_step(plan_head(plan), heading);
    if (!plan_allows(plan, at))
        return false;
    plan_put(plan, at, heading);
    return true;
}

/* Looks before it draws, since a straight casts no shadow in its own way. */
static bool draw_straight(Plan *plan, Direction heading, int32_t steps)
{
    Point head = plan_head(plan), step = direction_offset(heading);
    for (int32_t i = 1; i <= steps; i++)
        if (!plan_allows(plan, point_add(head, point_times(step, i))))
            return false;
    for (int32_t i = 1; i <= steps; i++)
        plan_put(plan, point_add(head, point_times(step, i)), heading);
    return true;
}

/* Where the truest step is shut the other is tried, which blunts a corner that is too sharp. */
bool plan_line(Plan *plan, Point to)
{
    int32_t count = plan->count;
    Point way = point_sub(to, plan_head(plan));
    Direction along_x = way.x > 0 ? EAST : WEST, along_y = way.y > 0 ? SOUTH : NORTH;
    if (way.x == 0 || way.y == 0)
        return draw_straight(plan, way.x ? along_x : along_y, int_abs(way.x + way.y));
    Point whole = {int_abs(way.x), int_abs(way.y)}, done = {0, 0};
    while (!point_equal(done, whole)) {
        bool x_first = (2 * done.x + 1) * whole.y < (2 * done.y + 1) * whole.x;
        if (!(x_first && plan_step(plan, along_x)) &&
            !(done.y < whole.y && plan_step(plan, along_y)) &&
            !(done.x < whole.x && plan_step(plan, along_x))) {
            plan_rewind(plan, count);
            return false;
        }
        done = point_add(done, plan_heading(plan) == along_x ? (Point){1, 0} : (Point){0, 1});
    }
    return true;
}
