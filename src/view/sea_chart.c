#include "view/sea_chart.h"

#include "base/mem.h"
#include "map/heights.h"
#include "view/board.h"

enum { NODE_WIDTH = 3, COLUMN_WIDTH = 6 };

static const char prize_marks[PRIZE_COUNT] = {
    [PRIZE_NONE] = '.',  [PRIZE_CALM] = '~',  [PRIZE_CHESTS] = '$',
    [PRIZE_RELIC] = '?', [PRIZE_GLORY] = '*',
};

static const char legend[] = AS_GOLD "~" AS_DIM " calm  " AS_GOLD "$" AS_DIM " salvage  " AS_GOLD
                                     "?" AS_DIM " relic  " AS_GOLD "*" AS_DIM " glory";

static Point node_at(Rect frame, const Island *island)
{
    return (Point){frame.x + island->depth * COLUMN_WIDTH, frame.y + 2 * island->column};
}

static bool was_visited(const Game *game, int32_t island)
{
    int32_t depth = game->chart.islands[island].depth;
    return depth < game->visit_count && game->visits[depth].island == island;
}

static void draw_link(Canvas *canvas, Style style, Point from, Point to)
{
    Point middle = {from.x + NODE_WIDTH + 1, (from.y + to.y) / 2};
    Cell *cell = canvas_cell(canvas, middle);
    char slant = to.y > from.y ? '\\' : '/';
    if (from.y == to.y)
        canvas_fill(canvas, (Rect){middle.x - 1, middle.y, 3, 1}, '-', style);
    else if (cell)
        *cell = (Cell){cell->glyph == ' ' ? slant : 'X', style};
}

/* Behind the ship only its own track is drawn, and ahead only what it can still reach. */
static void draw_links(Canvas *canvas, Look look, Rect frame, const Game *game, bool *open)
{
    const Chart *chart = &game->chart;
    for (int32_t from = 0; from < chart->count; from++) {
        int32_t courses[CHART_BREADTH];
        for (int32_t i = 0, count = chart_courses(chart, from, courses); i < count; i++) {
            bool sailed = was_visited(game, from) && was_visited(game, courses[i]);
            open[courses[i]] |= open[from];
            if (sailed || open[from])
                draw_link(canvas, look_ink(look, sailed ? INK_GOOD : INK_DIM),
                          node_at(frame, &chart->islands[from]),
                          node_at(frame, &chart->islands[courses[i]]));
        }
    }
}

static void draw_node(Canvas *canvas, Look look, Point at, const char *ink, const char *brackets,
                      char mark)
{
    page_draw_line(canvas, look, at, (char[]){*ink, brackets[0], mark, brackets[1], 0});
}

void sea_chart_draw(Canvas *canvas, Look look, Rect frame, const Game *game, int32_t chosen)
{
    bool open[CHART_MAX] = {0};
    open[game_position(game)] = true;
    canvas_fill(canvas, frame, ' ', look_ink(look, INK_TEXT));
    draw_links(canvas, look, frame, game, open);
    for (int32_t index = 0; index < game->chart.count; index++) {
        const Island *island = &game->chart.islands[index];
        Point at = node_at(frame, island);
        if (was_visited(game, index))
            draw_node(canvas, look, at, AS_GOOD, "()", index == game_position(game) ? '@' : 'x');
        else if (open[index])
            draw_node(canvas, look, at, index == chosen ? AS_CHOSEN : AS_GOLD,
                      index == chosen ? "[]" : "()", prize_marks[island->prize]);
        else
            draw_node(canvas, look, at, AS_DIM, "  ", '.');
    }
    page_draw_line(canvas, look, (Point){frame.x, frame.y + SEA_CHART_HEIGHT - 1}, legend);
}

void sea_chart_draw_map(Canvas *canvas, Look look, Rect frame, const Map *map)
{
    int32_t squeeze = frame.width < 2 * map->width ? 2 : 1;
    Canvas picture = canvas_new(frame.width * squeeze, frame.height, look.tier);
    uint8_t *heights = heights_derive(map);
    Board board = board_new(&picture, look.theme, map, heights);
    board_frame(&board, board.frame, (Point){map->width / 2, map->height / 2}, &(Point){0, 0});
    board_draw_terrain(&board, NULL, NULL);
    FOR_EACH_POINT(at, frame) {
        const Cell *cell =
            canvas_cell(&picture, (Point){(at.x - frame.x) * squeeze, at.y - frame.y});
        canvas_put(canvas, at, cell->glyph, cell->style);
    }
    free(heights);
    canvas_free(&picture);
}
