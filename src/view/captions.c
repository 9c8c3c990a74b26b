#include "view/captions.h"

enum { COST_WATER, COST_LAND, COST_KEPT };

/* A row is about twice as high as a column is wide. */
enum { COST_PER_COLUMN = 2, COST_PER_ROW = 5 };

static uint8_t *cost_at(const Captions *captions, Point cell)
{
    Rect frame = captions->board->frame;
    return &captions->costs[(cell.y - frame.y) * frame.width + cell.x - frame.x];
}

static void raise_cost(Captions *captions, Rect cells, uint8_t cost)
{
    Rect shown = rect_overlap(cells, captions->board->frame);
    FOR_EACH_POINT(cell, shown)
        if (*cost_at(captions, cell) < cost)
            *cost_at(captions, cell) = cost;
}

void captions_keep(Captions *captions, Point tile)
{
    raise_cost(captions, board_column(captions->board, tile), COST_KEPT);
}

bool captions_is_kept(const Captions *captions, Point cell)
{
    return !rect_contains(captions->board->frame, cell) || *cost_at(captions, cell) == COST_KEPT;
}

Captions captions_new(const Board *board, const Battle *battle)
{
    Captions captions = {board,
                         mem_zeroed((size_t)board->frame.width, (size_t)board->frame.height)};
    Rect tiles = board_visible(board);
    FOR_EACH_POINT(at, tiles) {
        Tile tile = map_tile(&battle->map, at);
        if (tile >= TILE_LANE || battle_tower_at(battle, at))
            captions_keep(&captions, at);
        else if (!tile_is_water(tile))
            raise_cost(&captions, board_column(board, at), COST_LAND);
    }
    for (int32_t i = 0; i < battle->pirates.count; i++)
        captions_keep(&captions, pirate_tile(&battle->pirates.items[i]));
    return captions;
}

void captions_free(Captions *captions)
{
    free(captions->costs);
}

/* INT32_MAX if it would hide what is kept, or lie in the first or last row, which banners have. */
static int32_t cost_of(const Captions *captions, Rect span, Rect tile)
{
    int32_t off_centre = int_abs(2 * span.x + span.width - 2 * tile.x - tile.width) / 2;
    int32_t cost = COST_PER_COLUMN * int_max(off_centre - span.width / 2, 0) + off_centre / 2 +
                   COST_PER_ROW * int_abs(span.y - tile.y);
    Rect frame = captions->board->frame;
    if (span.y <= frame.y || span.y >= frame.y + frame.height - 1)
        return INT32_MAX;
    FOR_EACH_POINT(cell, span) {
        if (captions_is_kept(captions, cell))
            return INT32_MAX;
        cost += *cost_at(captions, cell);
    }
    return cost;
}

bool captions_put(Captions *captions, Point tile, int32_t slack, const char *words, Ink ink)
{
    const Board *board = captions->board;
    Rect face = board_column(board, tile), best = {0};
    int32_t width = (int32_t)strlen(words), least = INT32_MAX;
    Rect starts = {face.x - width - slack + 1, face.y - slack, width + face.width + 2 * slack - 1,
                   face.height + 2 * slack};
    FOR_EACH_POINT(start, starts) {
        Rect span = {start.x, start.y, width, 1};
        int32_t cost = cost_of(captions, span, face);
        if (cost < least) {
            least = cost;
            best = span;
        }
    }
    FOR_EACH_POINT(cell, best)
        canvas_put(board->canvas, cell, words[cell.x - best.x], look_ink(board->look, ink));
    raise_cost(captions, best, COST_KEPT);
    return least < INT32_MAX;
}
