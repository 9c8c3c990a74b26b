/* The grid that lanes are planned on, and the pen that draws them. */
#include "gen/plan.h"

#include "base/mem.h"
#include "gen/search.h"

/* A map is planned tile by tile until its side is twice this. */
enum { NODES_ACROSS = 128, NODES_BETWEEN_PASSES = 8 };

enum { OFFING_PERCENT = 72 };

static int32_t zoom_for(const Brief *brief, const Land *land)
{
    int32_t passes = brief->chunk == NOT_GIVEN ? brief->spacing : brief->chunk;
    int32_t zoom =
        int_min(land_side(land->width, land->height) / NODES_ACROSS, passes / NODES_BETWEEN_PASSES);
    while (zoom > 1 && brief->chunk != NOT_GIVEN && brief->chunk % zoom)
        zoom--;
    return int_max(zoom, 1);
}

static bool in_offing(const Land *land, Point tile)
{
    int32_t x = 100 * (2 * tile.x + 1 - land->width) / land->width;
    int32_t y = 100 * (2 * tile.y + 1 - land->height) / land->height;
    return x * x + y * y > OFFING_PERCENT * OFFING_PERCENT;
}

/* The low meadow is best: a lane along the shore has the sea where its towers would be. */
static uint8_t cost_at(const Land *land, Point tile, int32_t span)
{
    int32_t level = land->levels[tile.y * land->width + tile.x];
    if (level < LEVEL_SHORE && in_offing(land, tile))
        return COST_OFFING;
    if (level < LEVEL_SHORE)
        return level < LEVELS_PER_TILE ? COST_SEA : COST_SHALLOWS;
    if (level >= TILE_PEAK * LEVELS_PER_TILE)
        return COST_PEAK;
    int32_t east = land_level(land, (Point){tile.x + span, tile.y});
    int32_t west = land_level(land, (Point){tile.x - span, tile.y});
    int32_t south = land_level(land, (Point){tile.x, tile.y + span});
    int32_t north = land_level(land, (Point){tile.x, tile.y - span});
    bool shore = int_min(int_min(east, west), int_min(south, north)) < LEVEL_SHORE;
    int32_t slope = int_abs(east - west) + int_abs(south - north);
    int32_t climb = int_abs(level - LEVEL_SHORE - LEVELS_PER_TILE);
    int32_t cost = COST_EASY / 2 + climb / 5 + slope / 10 + (shore ? COST_EASY : 0);
    return (uint8_t)int_min(cost, COST_LAND_MAX);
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
    Plan plan = {
        .brief = brief, .land = land, .zoom = zoom, .rng = rng_stream(brief->seed, "lanes")};
    if (brief->hoard != HOARD_FAR)
        plan.origin = (Point){brief->hoard_at.x % zoom, brief->hoard_at.y % zoom};
    plan.width = (land->width - 1 - plan.origin.x) / zoom + 1;
    plan.height = (land->height - 1 - plan.origin.y) / zoom + 1;
    plan.bounds = bounds_of(&plan);
    size_t area = (size_t)plan.width * (size_t)plan.height;
    plan.shadows = mem_zeroed(area, sizeof *plan.shadows);
    plan.search = search_new(area);
    uint8_t *cost = plan.costs = mem_resize(NULL, area, 1);
    int32_t span = int_max(land_side(land->width, land->height) / LAND_SIDE_DEFAULT, 1);
    for (Point at = {0, 0}; at.y < plan.height; at.y++)
        for (at.x = 0; at.x < plan.width; at.x++)
            *cost++ = cost_at(land, plan_tile(&plan, at), span);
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

/* A step shades only the leading edge of its square: the node before it shades the rest. */
static void reshade(Plan *plan, Node node, int32_t from, int32_t to)
{
    Point ahead = direction_offset(node.heading);
    Point middle = point_add(node.at, point_times(ahead, plan->reach));
    Point half = {ahead.x ? 0 : plan->reach, ahead.y ? 0 : plan->reach};
    int32_t left = int_max(middle.x - half.x, 0), top = int_max(middle.y - half.y, 0);
    int32_t right = int_min(middle.x + half.x, plan->width - 1);
    int32_t bottom = int_min(middle.y + half.y, plan->height - 1);
    int32_t width = plan->width;
    for (int32_t y = top; y <= bottom; y++) {
        int32_t *row = &plan->shadows[y * width];
        for (int32_t x = left; x <= right; x++)
            row[x] = row[x] == from ? to : row[x];
    }
}

void plan_put(Plan *plan, Point at, Direction heading)
{
    if (plan->count == plan->capacity)
        plan->nodes = mem_reserve(plan->nodes, &plan->capacity, plan->count + 256, sizeof(Node));
    Node node = plan->nodes[plan->count++] = (Node){at, heading};
    reshade(plan, node, 0, plan->count);
    plan->work += 1 + plan->reach / 4;
}

void plan_rewind(Plan *plan, int32_t count)
{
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
    plan->lanes[plan->lane_count++] = (Lane){role, plan->count, leaves, -1};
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

/* Where the truest step is shut, the other one is tried, which blunts a corner that is too sharp.
 */
bool plan_line(Plan *plan, Point to)
{
    int32_t count = plan->count;
    Point way = point_sub(to, plan_head(plan));
    Direction along_x = way.x > 0 ? EAST : WEST, along_y = way.y > 0 ? SOUTH : NORTH;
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
