#include "screens/chart.h"

#include "screens/dialog.h"
#include "view/sea_chart.h"
#include "view/words.h"

enum { CHART_WIDTH = 40, MAP_WIDTH_LEAST = 30, HEIGHT_FOR_GRAPH = 22 };

/* The value of each choice is its island. */
static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    (void)state;
    const Game *game = viewer_game(viewer);
    int32_t courses[CHART_BREADTH];
    int32_t count = chart_courses(&game->chart, game_position(game), courses);
    choices->menu.width = CHART_WIDTH;
    choices->needs_enter = true;
    text_addf(&choices->menu.title, "Sea chart: island %d of %d", game->visit_count + 1,
              chart_length(&game->chart));
    for (int32_t i = 0; i < count; i++) {
        Choice sail = {choice_order, {.verb = GAME_SAIL, .choice = i}, courses[i]};
        words_course(game, courses[i], MEDIUM_SCREEN, choices_add(choices, sail));
    }
}

static void open_chart(void *state, Viewer *viewer)
{
    (void)viewer;
    *(Dialog *)state = (Dialog){.list = list};
}

static void draw_facts(const Viewer *viewer, Canvas *canvas, Rect frame, int32_t island)
{
    Text page = {0};
    words_island_ahead(viewer_game(viewer), island, MEDIUM_SCREEN, &page);
    bool roomy = page_height(page.bytes, frame.width) < frame.height;
    page_draw(canvas, viewer_look(viewer, canvas), frame, page.bytes, roomy ? -1 : 0);
    text_free(&page);
}

/* A column of the courses, the graph and the chosen island's facts, with its map alongside. */
static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    const Game *game = viewer_game(viewer);
    Look look = viewer_look(viewer, canvas);
    int32_t island = dialog_chosen(state, viewer).value;
    int32_t width = canvas->width < CHART_WIDTH + MAP_WIDTH_LEAST ? canvas->width : CHART_WIDTH;
    int32_t y = CHART_BREADTH + 2, bottom = canvas->height - 1;
    canvas_fill(canvas, canvas_rect(canvas), ' ', look_ink(look, INK_TEXT));
    dialog_draw(state, viewer, canvas, (Rect){0, 0, width, y});
    if (canvas->height >= HEIGHT_FOR_GRAPH) {
        sea_chart_draw(canvas, look, (Rect){2, y, width - 2, SEA_CHART_HEIGHT}, game, island);
        y += SEA_CHART_HEIGHT;
    }
    draw_facts(viewer, canvas, (Rect){1, y, width - 2, bottom - y}, island);
    if (width < canvas->width)
        sea_chart_draw_map(canvas, look, (Rect){width, 0, canvas->width - width, bottom},
                           &game->chart.islands[island].map);
    dialog_draw_keys(viewer, canvas, NULL, true);
}

const ScreenType chart_screen = {
    .size = sizeof(Dialog),
    .open = open_chart,
    .draw = draw,
    .press = dialog_answer,
    .store = dialog_store,
    .load = dialog_load,
};
