#include "gen/layout.h"

#include <string.h>

#include "base/mem.h"

/* A node is one tile until the map's side is twice NODES_ACROSS. */
enum { NODES_ACROSS = 128, NODES_IN_SPACING = 8 };

enum { INNER_SEA_PERCENT = 72 };
/* Clearing this many places with memset takes as long as erasing one node's claim. */
enum { NODES_WIPED_FOR_ONE = 64 };

static int32_t node_size_for(const LaneSpec *spec, const Land *land)
{
    int32_t spacing = spec->chunk == NOT_GIVEN ? spec->spacing : spec->chunk;
    int32_t node_size =
        int_min(island_side(land->width, land->height) / NODES_ACROSS, spacing / NODES_IN_SPACING);
    while (node_size > 1 && spec->chunk != NOT_GIVEN && spec->chunk % node_size)
        node_size--;
    return int_max(node_size, 1);
}

/* Outside an ellipse that is INNER_SEA_PERCENT of the map each way. */
static bool in_outer_sea(const Land *land, Point tile)
{
    int64_t x = (2 * tile.x + 1 - land->width) * land->height;
    int64_t y = (2 * tile.y + 1 - land->height) * land->width;
    int64_t radius = (int64_t)land->width * land->height * INNER_SEA_PERCENT / 100;
    return x * x + y * y > radius * radius;
}

/* Low meadow is cheapest. The shore costs more, since it has room for towers on one side only. */
static int32_t cost_of_land(int32_t level, int32_t north, int32_t east, int32_t south, int32_t west)
{
    bool shore = int_min(int_min(east, west), int_min(south, north)) < LEVEL_SHORE;
    int32_t slope = int_abs(east - west) + int_abs(south - north);
    int32_t climb = int_abs(level - LEVEL_SHORE - LEVELS_PER_TILE);
    int32_t cost = COST_EASY / 2 + (2 * climb + slope) / 10 + shore * COST_EASY;
    return level >= TILE_PEAK * LEVELS_PER_TILE ? COST_PEAK : int_min(cost, COST_LAND_MAX);
}

static void cost_row(Layout *layout, int32_t row)
{
    const Land land = *layout->land;
    int32_t span = land.zoom, node_size = layout->node_size, width = layout->width;
    Point tile = layout_tile(layout, (Point){0, row});
    const uint8_t *here = land_row(&land, tile.y);
    const uint8_t *above = land_row(&land, tile.y - span), *below = land_row(&land, tile.y + span);
    uint8_t *costs = &layout->costs[row * width];
    for (int32_t i = 0; i < width; i++, tile.x += node_size) {
        int32_t x = tile.x, water = here[x] < LEVELS_PER_TILE ? COST_SEA : COST_SHALLOWS;
        if (here[x] < LEVEL_SHORE)
            costs[i] = (uint8_t)(in_outer_sea(&land, tile) ? COST_OUTER_SEA : water);
        else
            costs[i] =
                (uint8_t)cost_of_land(here[x], above[x], here[int_min(x + span, land.width - 1)],
                                      below[x], here[int_max(x - span, 0)]);
    }
}

/* The nodes within the spec's bounds, extended to include a hoard that was put outside them. */
static Rect bounds_of(const Layout *layout)
{
    Rect tiles = spec_bounds(layout->spec, layout->land);
    Point first = {tiles.x, tiles.y};
    Point last = {tiles.x + tiles.width - 1, tiles.y + tiles.height - 1};
    if (layout->spec->hoard == HOARD_AT) {
        Point hoard = layout->spec->hoard_at;
        first = (Point){int_min(first.x, hoard.x), int_min(first.y, hoard.y)};
        last = (Point){int_max(last.x, hoard.x), int_max(last.y, hoard.y)};
    }
    int32_t node_size = layout->node_size;
    int32_t x = (first.x - layout->origin.x + node_size - 1) / node_size;
    int32_t y = (first.y - layout->origin.y + node_size - 1) / node_size;
    return (Rect){x, y, (last.x - layout->origin.x) / node_size - x + 1,
                  (last.y - layout->origin.y) / node_size - y + 1};
}

Layout layout_new(const LaneSpec *spec, const Land *land)
{
    int32_t node_size = node_size_for(spec, land);
    Layout layout = {.spec = spec,
                     .land = land,
                     .node_size = node_size,
                     .spacing = spec->spacing / node_size,
                     .rng = rng_stream(spec->seed, "lanes")};
    if (spec->hoard != HOARD_FAR)
        layout.origin = (Point){spec->hoard_at.x % node_size, spec->hoard_at.y % node_size};
    layout.width = (land->width - 1 - layout.origin.x) / node_size + 1;
    layout.height = (land->height - 1 - layout.origin.y) / node_size + 1;
    layout.bounds = bounds_of(&layout);
    size_t area = (size_t)layout.width * (size_t)layout.height;
    layout.claims = mem_zeroed(area, sizeof *layout.claims);
    layout.frontier = frontier_new(area);
    layout.costs = mem_resize(NULL, area, 1);
    for (int32_t row = 0; row < layout.height; row++)
        cost_row(&layout, row);
    return layout;
}

void layout_free(Layout *layout)
{
    free(layout->costs);
    free(layout->claims);
    free(layout->cover);
    free(layout->nodes);
    frontier_free(&layout->frontier);
    *layout = (Layout){0};
}

uint8_t *layout_cover(Layout *layout)
{
    if (!layout->cover)
        layout->cover = mem_zeroed((size_t)layout->width * (size_t)layout->height, 1);
    return layout->cover;
}

static inline void change_line_claims(Layout *layout, Point middle, bool upright, int32_t from,
                                      int32_t to)
{
    if (!layout_contains(layout, middle))
        return;
    int32_t place = upright ? middle.y : middle.x,
            extent = upright ? layout->height : layout->width;
    int32_t last = int_min(layout->clearance, extent - 1 - place),
            stride = upright ? layout->width : 1;
    int32_t *claim = &layout->claims[layout_index(layout, middle)];
    for (int32_t i = -int_min(layout->clearance, place); i <= last; i++)
        claim[i * stride] += (claim[i * stride] == from) * (to - from);
}

/* A step claims only the leading edge of its square, since the node before it claimed the rest. */
static inline void change_claims(Layout *layout, Node node, int32_t from, int32_t to)
{
    Point ahead = direction_offset(node.heading);
    if (node.heading != NOWHERE) {
        change_line_claims(layout, point_add(node.at, point_times(ahead, layout->clearance)),
                           ahead.x, from, to);
        return;
    }
    for (int32_t y = node.at.y - layout->clearance; y <= node.at.y + layout->clearance; y++)
        change_line_claims(layout, (Point){node.at.x, y}, false, from, to);
}

void layout_put(Layout *layout, Point at, Direction heading)
{
    if (layout->count == layout->capacity)
        layout->nodes =
            mem_reserve(layout->nodes, &layout->capacity, layout->count + 256, sizeof(Node));
    int32_t run = layout->count && layout_heading(layout) == heading
                      ? layout->nodes[layout->count - 1].run
                      : 0;
    Node node = layout->nodes[layout->count++] = (Node){at, heading, run + 1};
    change_claims(layout, node, 0, layout->count);
    layout->work += 1 + layout->clearance / 4;
}

void layout_rewind(Layout *layout, int32_t count)
{
    size_t area = (size_t)layout->width * (size_t)layout->height;
    if (count == 0 && area < (size_t)layout->count * NODES_WIPED_FOR_ONE) {
        memset(layout->claims, 0, area * sizeof *layout->claims);
        layout->count = 0;
    }
    for (; layout->count > count; layout->count--)
        change_claims(layout, layout->nodes[layout->count - 1], layout->count, 0);
}

int32_t layout_clearance_min(const Layout *layout)
{
    return int_max(layout->spec->lane_width / layout->node_size, 1);
}

void layout_set_clearance(Layout *layout, int32_t clearance)
{
    int32_t count = layout->count;
    if (clearance == layout->clearance)
        return;
    layout_rewind(layout, 0);
    layout->clearance = clearance;
    for (int32_t i = 0; i < count; i++)
        layout_put(layout, layout->nodes[i].at, layout->nodes[i].heading);
}

void layout_open_lane(Layout *layout, LaneRole role, int32_t leaves)
{
    layout->lanes[layout->lane_count++] =
        (Lane){role, layout->count, leaves, -1, layout->clearance};
}

void layout_keep_lanes(Layout *layout, int32_t count)
{
    if (count < layout->lane_count)
        layout_rewind(layout, layout->lanes[count].first);
    layout->lane_count = count;
}

bool layout_step(Layout *layout, Direction heading)
{
    Point at = point_step(layout_head(layout), heading);
    if (!layout_allows(layout, at))
        return false;
    layout_put(layout, at, heading);
    return true;
}

/* Checks every step before it draws any, since a straight line cannot block itself. */
static bool draw_straight(Layout *layout, Direction heading, int32_t steps)
{
    Point head = layout_head(layout), step = direction_offset(heading);
    for (int32_t i = 1; i <= steps; i++)
        if (!layout_allows(layout, point_add(head, point_times(step, i))))
            return false;
    for (int32_t i = 1; i <= steps; i++)
        layout_put(layout, point_add(head, point_times(step, i)), heading);
    return true;
}

/* If the step nearest the line is blocked, the other axis is tried, which rounds sharp corners. */
bool layout_line(Layout *layout, Point to)
{
    int32_t count = layout->count;
    Point way = point_sub(to, layout_head(layout));
    Direction along_x = way.x > 0 ? EAST : WEST, along_y = way.y > 0 ? SOUTH : NORTH;
    if (way.x == 0 || way.y == 0)
        return draw_straight(layout, way.x ? along_x : along_y, int_abs(way.x + way.y));
    Point whole = {int_abs(way.x), int_abs(way.y)}, done = {0, 0};
    while (!point_equal(done, whole)) {
        bool x_first = (2 * done.x + 1) * whole.y < (2 * done.y + 1) * whole.x;
        if (!(x_first && layout_step(layout, along_x)) &&
            !(done.y < whole.y && layout_step(layout, along_y)) &&
            !(done.x < whole.x && layout_step(layout, along_x))) {
            layout_rewind(layout, count);
            return false;
        }
        done = point_add(done, layout_heading(layout) == along_x ? (Point){1, 0} : (Point){0, 1});
    }
    return true;
}
