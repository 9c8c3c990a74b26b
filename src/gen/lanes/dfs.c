/* Carves a maze over the chunks, depth first, until it meets the hoard. Its stack is the lane. */
#include "base/mem.h"
#include "gen/chunks.h"
#include "gen/lanes/style.h"
#include "gen/legs.h"

enum { TURN_ODDS = 3 };

static int32_t chunk_index(const Layout *layout, Point at)
{
    return at.y / layout->chunk_size.y * (layout->width / layout->chunk_size.x + 1) +
           at.x / layout->chunk_size.x;
}

static Point chunk_beside(const Layout *layout, Direction heading)
{
    return chunk_middle(layout, point_step(chunk_of(layout, layout_head(layout)), heading));
}

static bool carve_onward(const LegSearch *search, const bool *visited)
{
    Layout *layout = search->layout;
    int32_t odds[DIRECTIONS_STRAIGHT];
    for (Direction heading = NORTH; heading <= WEST; heading++) {
        Point to = chunk_beside(layout, heading);
        int32_t suitability = legs_terrain_score(search, to);
        odds[heading] = suitability && !visited[chunk_index(layout, to)]
                            ? suitability * (10 + legs_distance_score(search, to))
                            : 0;
        odds[heading] *= heading == layout_heading(layout) ? 1 : TURN_ODDS;
    }
    layout->work += DIRECTIONS_STRAIGHT;
    for (int32_t pick; (pick = rng_weighted(&layout->rng, odds, DIRECTIONS_STRAIGHT)) >= 0;) {
        if (layout_line(layout, chunk_beside(layout, (Direction)pick)))
            return true;
        odds[pick] = 0;
    }
    return false;
}

static bool draw(Layout *layout)
{
    LegSearch search = legs_begin(layout, NULL);
    int32_t start = layout->count,
            chunks = chunk_index(layout, (Point){layout->width, layout->height}) + 1;
    bool *visited = mem_zeroed((size_t)chunks, sizeof *visited);
    while (!point_equal(layout_head(layout), layout->hoard)) {
        visited[chunk_index(layout, layout_head(layout))] = true;
        if (carve_onward(&search, visited))
            continue;
        if (layout->count == start)
            break;
        layout_rewind(layout,
                      layout->count - int_abs(point_dot(direction_offset(layout_heading(layout)),
                                                        layout->chunk_size)));
    }
    free(visited);
    return layout_at_goal(layout);
}

const LaneStyleInfo dfs_style = {
    .takes_chunk = true,
    .along = {.least = 100, .most = 100},
    .across = {.least = 100, .most = 100},
    .turn_cost = 25,
    .draw = draw,
};
