#include "view/sea_chart.h"

#include <string.h>

#include "base/mem.h"
#include "map/heights.h"
#include "view/board.h"

enum { NODE_WIDTH = 3, LINK_WIDE = 3, LINK_NARROW = 1 };

/* Where the rows of a chart go. */
typedef struct {
    Canvas *canvas;
    Look look;
    Point origin;
    int32_t link;        /* the columns between two nodes */
    int32_t first, last; /* the depths that are shown */
} Graph;

static const struct {
    char mark;
    const char *word;
} prizes[PRIZE_COUNT] = {
    [PRIZE_NONE] = {'.', "no prize"},  [PRIZE_CALM] = {'~', "calm"},
    [PRIZE_CHESTS] = {'$', "salvage"}, [PRIZE_RELIC] = {'?', "relic"},
    [PRIZE_GLORY] = {'*', "glory"},
};

char sea_chart_mark(int32_t prize)
{
    return prizes[prize].mark;
}

const char *sea_chart_word(int32_t prize)
{
    return prizes[prize].word;
}

static int32_t rows_fitting(int32_t width, int32_t link)
{
    return int_max((width + link) / (NODE_WIDTH + link), 1);
}

static Graph graph_in(Canvas *canvas, Look look, Rect frame, const Game *game)
{
    int32_t length = chart_length(&game->chart), start = game->chart.islands[0].depth;
    int32_t link = length <= rows_fitting(frame.width, LINK_WIDE) ? LINK_WIDE : LINK_NARROW;
    int32_t shown = int_min(rows_fitting(frame.width, link), length);
    int32_t first = int_clamp(game_island(game)->depth - shown / 2, start, start + length - shown);
    return (Graph){canvas, look, {frame.x, frame.y}, link, first, first + shown - 1};
}

static bool is_shown(const Graph *graph, const Island *island)
{
    return island->depth >= graph->first && island->depth <= graph->last;
}

static Point node_at(const Graph *graph, const Island *island)
{
    return (Point){graph->origin.x + (island->depth - graph->first) * (NODE_WIDTH + graph->link),
                   graph->origin.y + 2 * island->column};
}

static bool was_visited(const Game *game, int32_t island)
{
    for (int32_t i = 0; i < game->visit_count; i++)
        if (game->visits[i].island == island)
            return true;
    return false;
}

static void draw_link(const Graph *graph, const Island *from, const Island *to, Ink ink)
{
    if (!is_shown(graph, from) || !is_shown(graph, to))
        return;
    Point start = node_at(graph, from), end = node_at(graph, to);
    Style style = look_ink(graph->look, ink);
    Cell *cell = canvas_cell(
        graph->canvas, (Point){start.x + NODE_WIDTH + graph->link / 2, (start.y + end.y) / 2});
    char slant = end.y > start.y ? '\\' : '/';
    if (start.y == end.y)
        canvas_fill(graph->canvas, (Rect){start.x + NODE_WIDTH, start.y, graph->link, 1}, '-',
                    style);
    else if (cell)
        *cell = (Cell){cell->glyph == ' ' ? slant : 'X', style};
}

/* Behind the ship only its own track is drawn, and ahead only what it can still reach. */
static void draw_links(const Graph *graph, const Game *game, bool *open)
{
    const Chart *chart = &game->chart;
    for (int32_t from = 0; from < chart->count; from++) {
        int32_t courses[CHART_BREADTH];
        for (int32_t i = 0, count = chart_courses(chart, from, courses); i < count; i++) {
            bool sailed = was_visited(game, from) && was_visited(game, courses[i]);
            open[courses[i]] |= open[from];
            if (sailed || open[from])
                draw_link(graph, &chart->islands[from], &chart->islands[courses[i]],
                          sailed ? INK_GOOD : INK_DIM);
        }
    }
}

static void draw_node(const Graph *graph, const Island *island, const char *ink,
                      const char *brackets, char mark)
{
    if (is_shown(graph, island))
        page_draw_line(graph->canvas, graph->look, node_at(graph, island),
                       (char[]){*ink, brackets[0], mark, brackets[1], 0});
}

void sea_chart_draw(Canvas *canvas, Look look, Rect frame, const Game *game, int32_t chosen)
{
    Graph graph = graph_in(canvas, look, frame, game);
    bool open[CHART_MAX] = {0};
    open[game_position(game)] = !game_is_over(game);
    canvas_fill(canvas, frame, ' ', look_ink(look, INK_TEXT));
    draw_links(&graph, game, open);
    for (int32_t index = 0; index < game->chart.count; index++) {
        const Island *island = &game->chart.islands[index];
        bool boss = island->captain != NONE;
        const char *brackets = boss ? "{}" : "()";
        if (index == game_position(game))
            draw_node(&graph, island, game->stage == STAGE_LOST ? AS_BAD : AS_GOOD, brackets, '@');
        else if (was_visited(game, index))
            draw_node(&graph, island, AS_GOOD, brackets, 'x');
        else if (index == chosen)
            draw_node(&graph, island, AS_CHOSEN, "[]", sea_chart_mark(island->prize));
        else if (open[index])
            draw_node(&graph, island, boss ? AS_BAD : AS_GOLD, brackets,
                      sea_chart_mark(island->prize));
        else
            draw_node(&graph, island, AS_DIM, "  ", '.');
    }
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

/* Half a lane is drawn in the lane's colour, high or low in the cell, on the other half's ground.
 */
static Cell merge_cells(Cell upper, Cell lower, Look look, Biome biome)
{
    const char *kept = "$=";
    bool upper_lane = upper.glyph == '#', lower_lane = lower.glyph == '#';
    if (strchr(kept, upper.glyph) || strchr(kept, lower.glyph))
        return strchr(kept, upper.glyph) ? upper : lower;
    if (upper_lane || lower_lane) {
        Style lane = look_tile(look, biome, TILE_LANE, LIGHT_PLAIN);
        return (Cell){upper_lane == lower_lane ? '#'
                      : upper_lane             ? '"'
                                               : '_',
                      look_over(look, lane)};
    }
    return upper;
}

void sea_chart_draw_miniature(Canvas *canvas, Look look, Rect frame, const Map *map)
{
    enum { SHORE_ROWS = 3 }; /* that can be cut off with little loss */
    if (frame.height + SHORE_ROWS >= map->height) {
        sea_chart_draw_map(canvas, look, frame, map);
        return;
    }
    int32_t width = int_min(frame.width, 2 * map->width - 1);
    Canvas tall = canvas_new(width, 2 * frame.height, look.tier);
    sea_chart_draw_map(&tall, look, canvas_rect(&tall), map);
    FOR_EACH_POINT(at, frame) {
        Point upper = {int_min(at.x - frame.x, width - 1), 2 * (at.y - frame.y)};
        Cell cell = merge_cells(*canvas_cell(&tall, upper),
                                *canvas_cell(&tall, point_step(upper, SOUTH)), look, biome_of(map));
        canvas_put(canvas, at, cell.glyph, cell.style);
    }
    canvas_free(&tall);
}
