#include "view/field.h"

#include "battle/query.h"
#include "view/field_overlay.h"
#include "view/pieces.h"

typedef struct {
    const Battle *battle;
    const FieldExtras *extras;
} Scene;

bool field_is_fogged(const Battle *battle, Point at)
{
    return !tile_is_water(map_tile(&battle->map, at)) && !battle_spot_has(battle, at, SPOT_SEEN);
}

static bool is_lit(const Scene *scene, Point at)
{
    const FieldExtras *extras = scene->extras;
    return extras->reach &&
           point_chebyshev(at, extras->reach_from) * RANGE_UNIT <= extras->reach->range &&
           battle_reaches(scene->battle, extras->reach, extras->reach_from, at);
}

static void filter_tile(const void *context, Point at, TileView *view)
{
    const Scene *scene = context;
    const Battle *battle = scene->battle;
    if (field_is_fogged(battle, at)) {
        bool high = battle->heights[map_index(&battle->map, at)] >= tile_info[TILE_HILL].height;
        *view = high ? (TileView){TILE_HILL, {'^', '-'}, LIGHT_FOG}
                     : (TileView){TILE_MEADOW, {'-', ' '}, LIGHT_FOG};
        /* Caches show through, or nobody would know where to scout. */
        if (map_tile(&battle->map, at) == TILE_CACHE)
            *view = (TileView){TILE_CACHE, {'>', '<'}, LIGHT_FOG};
        return;
    }
    if (view->tile == TILE_FORD && battle_wave(battle)->tide == TIDE_HIGH)
        *view = (TileView){TILE_SHALLOWS, {'~', '+'}, LIGHT_PLAIN};
    if (is_lit(scene, at))
        view->light = LIGHT_REACH;
}

void field_draw(const Board *board, const Battle *battle, const FieldExtras *extras)
{
    board_draw_terrain(board, filter_tile, &(Scene){battle, extras});
    field_overlay_draw(board, battle, extras->overlay);
    pieces_draw_ground(board, battle);
    if (extras->sparks)
        sparks_draw(extras->sparks, board);
    pieces_draw_standing(board, battle, extras->sparks);
}

void field_print(const Battle *battle, Text *out)
{
    Canvas canvas = canvas_new(2 * battle->map.width, battle->map.height, COLORS_NONE);
    Board board = board_new(&canvas, THEME_DAY, &battle->map, battle->heights);
    field_draw(&board, battle, &(FieldExtras){.overlay = OVERLAY_NONE});
    canvas_print(&canvas, out);
    canvas_free(&canvas);
}
