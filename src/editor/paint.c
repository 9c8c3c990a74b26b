#include "editor/paint.h"

#include "base/mem.h"
#include "map/bfs.h"
#include "map/heights.h"

/* A tile that is already of this kind keeps its scenery. */
static void paint_tile(Map *map, Tile tile, Point at)
{
    Tile old = map_tile(map, at);
    bool spared = tile == TILE_LANE && (old == TILE_DOCK || old == TILE_HOARD);
    if (map_contains(map, at) && old != tile && !spared)
        map_set_tile(map, at, tile);
}

static void paint_rect(Map *map, Tile tile, Rect rect)
{
    FOR_EACH_POINT(at, rect)
        paint_tile(map, tile, at);
}

Rect brush_rect(Brush brush, Point at)
{
    int32_t before = (brush.size - 1) / 2;
    return (Rect){at.x - before, at.y - before, brush.size, brush.size};
}

void paint_line(Map *map, Brush brush, Point from, Point to)
{
    Point last = from;
    for (int32_t step = 0; step <= point_chebyshev(from, to); step++) {
        Point at = line_point(from, to, step);
        if (at.x != last.x && at.y != last.y)
            paint_rect(map, brush.tile, brush_rect(brush, (Point){at.x, last.y}));
        paint_rect(map, brush.tile, brush_rect(brush, at));
        last = at;
    }
}

void paint_box(Map *map, Tile tile, Point corner, Point opposite)
{
    Point span = point_sub(opposite, corner);
    paint_rect(map, tile,
               (Rect){int_min(corner.x, opposite.x), int_min(corner.y, opposite.y),
                      int_abs(span.x) + 1, int_abs(span.y) + 1});
}

static void cover_patch(Map *map, Tile tile, Point at, int32_t directions)
{
    Bfs patch = bfs_new(map);
    bfs_start(&patch, at);
    bfs_run(&patch, TILE_BIT(map_tile(map, at)), directions, BFS_UNLIMITED);
    for (int32_t i = 0; i < patch.count; i++)
        map_set_tile(map, bfs_point(&patch, i), tile);
    bfs_free(&patch);
}

void paint_fill(Map *map, Tile tile, Point at)
{
    if (map_tile(map, at) != tile)
        cover_patch(map, tile, at, DIRECTIONS_STRAIGHT);
}

void paint_dock_away(Map *map, Point dock)
{
    cover_patch(map, TILE_LANE, dock, DIRECTIONS);
}

void paint_lanes_away(Map *map)
{
    uint8_t *heights = heights_derive(map);
    for (int32_t i = 0; i < (int32_t)map_area(map); i++) {
        Tile tile = (Tile)map->tiles[i];
        Tile ground = tile == TILE_DOCK ? TILE_BEACH : tile_of_height(heights[i] + 1);
        if (tile_is_lane(tile))
            map_set_tile(map, map_point(map, i), tile == TILE_FORD ? TILE_SHALLOWS : ground);
    }
    free(heights);
}
