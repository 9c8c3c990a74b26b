#include "view/sparks.h"

#include "battle/query.h"

void sparks_age(Sparks *sparks)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < sparks->count; i++)
        if (--sparks->items[i].frames > 0)
            sparks->items[kept++] = sparks->items[i];
    sparks->count = kept;
}

static void add(Sparks *sparks, SparkKind kind, Point at, char glyph, int32_t frames)
{
    if (sparks->count < SPARKS_MAX)
        sparks->items[sparks->count++] = (Spark){kind, at, glyph, frames};
}

static char slant_of(Point span)
{
    if (int_abs(span.x) > 2 * int_abs(span.y))
        return '-';
    if (int_abs(span.y) > 2 * int_abs(span.x))
        return '|';
    return (span.x > 0) == (span.y > 0) ? '\\' : '/';
}

static void add_trace(Sparks *sparks, Point from, Point to, char glyph)
{
    for (int32_t step = 1; step <= point_chebyshev(from, to); step++)
        add(sparks, SPARK_TRACE, line_point(from, to, step), glyph, 1);
}

/* An area is marked only on the lane, where the pirates are, so that the screen flickers less. */
static void add_area(Sparks *sparks, const Battle *battle, const Event *event, SparkKind kind,
                     char glyph)
{
    Point centre = event->kind == EVENT_CONE ? event->from : event->at;
    Rect square = rect_around(centre, event->amount / RANGE_UNIT);
    FOR_EACH_POINT(at, square) {
        bool shown = tile_is_lane(map_tile(&battle->map, at)) || point_equal(at, event->at);
        if (shown && in_range(centre, at, event->amount) &&
            in_cone(point_sub(event->at, centre), point_sub(at, centre)))
            add(sparks, kind, at, glyph, 2);
    }
}

/* These two are rare and must be seen, so they take the place of all other marks. */
static void add_powder(Sparks *sparks, const Battle *battle, const Event *event)
{
    static const char glyphs[POWDER_COUNT] = {[POWDER_BROADSIDE] = '=',
                                              [POWDER_GRAPPLE] = '?',
                                              [POWDER_RALLY] = '!',
                                              [POWDER_FLARE] = '+'};
    Rect bounds = charge_bounds(battle, event->amount, event->at);
    sparks->count = 0;
    FOR_EACH_POINT(at, bounds)
        if (charge_covers(battle, event->amount, event->at, at))
            add(sparks, SPARK_BLAST, at,
                (char)(glyphs[event->amount] ? glyphs[event->amount] : '*'), 4);
}

static void add_ploy(Sparks *sparks, const Battle *battle, const Event *event)
{
    Rect bounds = rect_around(event->from, ploy_info[event->amount].tiles);
    sparks->count = 0;
    add_trace(sparks, event->from, event->at, '*');
    FOR_EACH_POINT(at, bounds)
        if ((at.x + at.y) % 2 == 0 && map_contains(&battle->map, at) &&
            ploy_covers((Ploy)event->amount, event->from, at))
            add(sparks, SPARK_BLAST, at, '!', 4);
}

/* The events that are one mark on one tile. */
static const struct {
    SparkKind kind;
    char glyph;
    int32_t frames;
} marks[EVENT_DEFEAT + 1] = {
    [EVENT_DEATH] = {SPARK_TRACE, '%', 4},  [EVENT_RISE] = {SPARK_BLAST, '^', 3},
    [EVENT_HEAL] = {SPARK_TRACE, '+', 3},   [EVENT_BREACH] = {SPARK_BLAST, '%', 5},
    [EVENT_PANIC] = {SPARK_BLAST, '!', 5},  [EVENT_LOSS] = {SPARK_BLAST, '$', 8},
    [EVENT_PRIZE] = {SPARK_BLAST, '+', 10},
};

void sparks_add(Sparks *sparks, const Battle *battle, const Event *event)
{
    switch (event->kind) {
    case EVENT_SHOT:
        add(sparks, SPARK_FLASH, event->from, 0, 2);
        add_trace(sparks, event->from, event->at, slant_of(point_sub(event->at, event->from)));
        break;
    case EVENT_CONE:
        add(sparks, SPARK_FLASH, event->from, 0, 2);
        add_area(sparks, battle, event, SPARK_TRACE, ':');
        break;
    case EVENT_SPLASH:
        if (event->tower != TOWER_TAR)
            add_area(sparks, battle, event, SPARK_BLAST, '*');
        break;
    case EVENT_RING:
        add(sparks, SPARK_FLASH, event->at, 0, 3);
        add_area(sparks, battle, event, SPARK_TRACE, ')');
        break;
    case EVENT_DRAG:
    case EVENT_GRENADE:
        add_trace(sparks, event->from, event->at, event->kind == EVENT_DRAG ? '=' : '*');
        break;
    case EVENT_POWDER:
        add_powder(sparks, battle, event);
        break;
    case EVENT_PLOY:
        add_ploy(sparks, battle, event);
        break;
    default:
        if (marks[event->kind].frames > 0)
            add(sparks, marks[event->kind].kind, event->at, marks[event->kind].glyph,
                marks[event->kind].frames);
    }
}

void sparks_draw(const Sparks *sparks, const Board *board)
{
    for (int32_t i = 0; i < sparks->count; i++) {
        const Spark *spark = &sparks->items[i];
        if (spark->kind == SPARK_BLAST)
            board_put(board, spark->at, (char[]){spark->glyph, spark->glyph},
                      look_ink(board->look, INK_BLAST));
        else if (spark->kind == SPARK_TRACE)
            board_write_cell(board, board_middle(spark->at), spark->glyph);
    }
}

bool sparks_flash_at(const Sparks *sparks, Point tile)
{
    for (int32_t i = 0; i < sparks->count; i++)
        if (sparks->items[i].kind == SPARK_FLASH && point_equal(sparks->items[i].at, tile))
            return true;
    return false;
}
