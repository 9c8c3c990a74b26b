#include "view/terrain.h"

#include "battle/query.h"

typedef struct {
    const Battle *battle;
    Reach reach;
    int32_t lamplight; /* how far towers see at night, or 0 by day */
    ColorTier tier;
} Drawing;

bool battlefield_is_fogged(const Battle *battle, Point at)
{
    return !tile_is_water(map_tile(&battle->map, at)) && !battle_spot_has(battle, at, SPOT_SEEN);
}

const char *terrain_law_name(const Battle *battle, Point at)
{
    if (battle->setup.law == NONE || !battle_spot_has(battle, at, SPOT_LAW))
        return NULL;
    const LawInfo *law = &law_info[battle->setup.law];
    return law_strikes(battle, battle->wave) ? law->mark : law->omen;
}

/* A law that limits sight is drawn as night. Its first figure is how many tiles towers see. */
static int32_t lamplight(const Battle *battle)
{
    if (!law_strikes(battle, battle->wave))
        return 0;
    const Effect *rule = &law_info[battle->setup.law].rule;
    return rule->modifies[STAT_IN_SIGHT] ? rule->figures[0] * RANGE_UNIT + RANGE_UNIT / 2 : 0;
}

static bool is_by_lamp(const Drawing *drawing, Point at)
{
    const Battle *battle = drawing->battle;
    Rect near = range_bounds(at, drawing->lamplight, battle->map.width, battle->map.height);
    FOR_EACH_POINT(tile, near) {
        const Tower *tower = battle_tower_at(battle, tile);
        if (tower && tower->kind != TOWER_BARRICADE && in_range(tile, at, drawing->lamplight))
            return true;
    }
    return false;
}

static bool is_in_reach(const Drawing *drawing, Point at)
{
    Reach reach = drawing->reach;
    return reach.figures && point_chebyshev(at, reach.from) * RANGE_UNIT <= reach.figures->range &&
           battle_reaches(drawing->battle, reach.figures, reach.from, at);
}

static TileView fog_view(const Battle *battle, Point at)
{
    /* Caches show through, or nobody would know where to scout. */
    if (map_tile(&battle->map, at) == TILE_CACHE)
        return (TileView){TILE_CACHE, {'>', '<'}, LIGHT_FOG};
    if (battle_height(battle, at) >= tile_info[TILE_HILL].height)
        return (TileView){TILE_HILL, {'^', '-'}, LIGHT_FOG};
    return (TileView){TILE_MEADOW, {'-', ' '}, LIGHT_FOG};
}

static void filter_tile(const void *context, Point at, TileView *view)
{
    const Drawing *drawing = context;
    const Battle *battle = drawing->battle;
    if (battlefield_is_fogged(battle, at)) {
        *view = fog_view(battle, at);
        return;
    }
    if (view->tile == TILE_FORD && battle_wave(battle)->tide == TIDE_HIGH)
        *view = (TileView){TILE_SHALLOWS, {'~', '+'}, LIGHT_PLAIN};
    if (is_in_reach(drawing, at))
        view->light = LIGHT_REACH;
    else if (drawing->lamplight && is_by_lamp(drawing, at))
        view->light = LIGHT_LAMP;
    else if (drawing->lamplight && drawing->tier == COLORS_8 && !tile_is_lane(view->tile))
        view->light = LIGHT_FOG; /* eight colours have no night palette */
}

/* A law has no colour of its own, so its glyph stands for one. */
static Ink law_ink(const char *glyph)
{
    switch (glyph[0]) {
    case '%':
        return INK_FIRE;
    case '~':
        return INK_FLOOD;
    case '|':
        return INK_STONE;
    default:
        return INK_MIRE;
    }
}

/* Within a tower's reach a mark keeps the light, so that the reach has no holes. */
static void draw_mark(const Board *board, const Drawing *drawing, Point at, const char *pair,
                      Ink ink)
{
    if (ink != INK_STONE && is_in_reach(drawing, at))
        board_write(board, at, pair);
    else
        board_put(board, at, pair, look_ink(board->look, ink));
}

/* An omen takes only the second half of a tile, so that the land can still be read. */
static void draw_law(const Board *board, const Drawing *drawing, Point at)
{
    const Battle *battle = drawing->battle;
    const LawInfo *law = &law_info[battle->setup.law];
    Ink ink = law_ink(law->glyph);
    if (!law_strikes(battle, battle->wave))
        board_write_cell(board, board_middle(at), law->omen_glyph[1]);
    else if (ink == INK_FLOOD && map_tile(&battle->map, at) == TILE_LANE)
        draw_mark(board, drawing, at, "#~", INK_FLOODED_LANE);
    else
        draw_mark(board, drawing, at, law->glyph, ink);
}

/* A mound shows how many times it has been raised. A bend is told by the heap inside it. */
static void draw_spadework(const Board *board, const Drawing *drawing, Point at)
{
    Tile tile = map_tile(board->map, at);
    int32_t mounds = terrain_mounds(drawing->battle, at);
    if (tile_is_buildable(tile) && mounds > 0)
        draw_mark(board, drawing, at, (char[]){'+', (char)('0' + int_min(mounds, 9))}, INK_EARTH);
    else if (tile_is_buildable(tile))
        draw_mark(board, drawing, at, (char[]){tile_info[tile].glyph[0], '\''}, INK_EARTH);
}

void terrain_draw(const Board *board, const Battle *battle, Reach reach)
{
    Drawing drawing = {battle, reach, lamplight(battle), board->look.tier};
    Board land = *board;
    if (drawing.lamplight)
        land.look.theme = THEME_NIGHT;
    board_draw_terrain(&land, filter_tile, &drawing);
    Rect tiles = board_visible(board);
    FOR_EACH_POINT(at, tiles) {
        Tile tile = map_tile(&battle->map, at);
        if (!battle_spot_has(battle, at, SPOT_LAW | SPOT_DUG) || battlefield_is_fogged(battle, at))
            continue;
        if (terrain_law_name(battle, at) && (tile == TILE_LANE || tile_is_buildable(tile)))
            draw_law(board, &drawing, at);
        else if (battle_spot_has(battle, at, SPOT_DUG))
            draw_spadework(board, &drawing, at);
    }
}
