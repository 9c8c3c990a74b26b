#include "screens/chart.h"

#include "format/display.h"
#include "screens/build.h"
#include "screens/sheet.h"
#include "screens/text_page.h"
#include "view/sea_chart.h"
#include "view/words.h"

enum {
    LIST_WIDTH = 41,
    NAME_COLUMNS = 17,
    FACTS_WIDTH = 80,
    MAP_WIDTH = 40,   /* at one column a tile */
    TALL_HEIGHT = 33, /* has room for a whole map over the facts */
    TOP_ROWS_LEAST = CHART_BREADTH + SEA_CHART_HEIGHT + 1, /* the courses, the graph, a divider */
    TOP_ROWS_MOST = TOP_ROWS_LEAST + CHART_BREADTH + 1,
};

typedef struct {
    Dialog dialog;
    bool only_looking; /* it lies over another screen, and sets no course */
    bool map_alone;    /* the chosen island fills the terminal */
} ChartScreen;

/* The value of each choice is its island. The screen draws their labels itself. */
static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    const ChartScreen *screen = state;
    const Game *game = viewer_game(viewer);
    int32_t courses[CHART_BREADTH];
    int32_t count = chart_courses(&game->chart, game_position(game), courses);
    choices->needs_enter = true;
    for (int32_t i = 0; i < count; i++) {
        const Island *island = &game->chart.islands[courses[i]];
        Choice sail = {screen->only_looking ? choice_close : choice_order,
                       {.verb = GAME_SAIL, .choice = i},
                       courses[i]};
        Text *label = choices_add(choices, sail);
        text_add(label, AS_TITLE);
        display_pad(label, map_name(&island->map), NAME_COLUMNS);
        text_addf(label, AS_TEXT " %d waves " AS_GOLD "%c %s\n" AS_DIM "%s%s%s",
                  island->waves ? island->waves : WAVE_COUNT, sea_chart_mark(island->prize),
                  sea_chart_word(island->prize),
                  island->fleet == NONE ? "" : fleet_info[island->fleet].name,
                  island->law == NONE ? "" : ", ",
                  island->law == NONE ? "" : law_info[island->law].rule.name);
    }
}

/* Each has its second line only if the frame has room for all of those. */
static void draw_courses(Dialog *dialog, const Menu *menu, Canvas *canvas, Look look, Rect frame)
{
    int32_t rows = frame.height / CHART_BREADTH;
    for (int32_t i = 0; i < menu->count; i++) {
        Rect place = dialog->places[i] = sheet_cut_top(&frame, rows);
        menu_draw_item(menu, i, canvas, look, place);
    }
}

/* The same for every course, so that nothing moves as the player looks from one to the next. */
static int32_t facts_height(const Game *game, const Choices *choices, int32_t width)
{
    int32_t height = 0;
    for (int32_t i = 0; i < choices->menu.count; i++) {
        Text page = {0};
        words_island_ahead(game, choices->items[i].value, MEDIUM_SCREEN, &page);
        height = int_max(height, page_height(page.bytes, width));
        text_free(&page);
    }
    return height;
}

static void draw_facts(const Viewer *viewer, Canvas *canvas, Rect frame, int32_t island)
{
    Text page = {0};
    words_island_ahead(viewer_game(viewer), island, MEDIUM_SCREEN, &page);
    sheet_draw_page(viewer, canvas, frame, page.bytes, ACTION_PAGE_DOWN);
    text_free(&page);
}

/* A line under the graph that names the last island's boss. */
static void draw_divider(const Viewer *viewer, Canvas *canvas, Rect row)
{
    Look look = viewer_look(viewer, canvas);
    Text end = {0};
    text_add(&end, " ");
    canvas_fill(canvas, row, '-', look_ink(look, INK_DIM));
    if (words_voyage_end(viewer_game(viewer), &end)) {
        text_add(&end, " ");
        page_draw_line(canvas, look, (Point){row.x + MENU_NUMBER_WIDTH - 1, row.y}, end.bytes);
    }
    text_free(&end);
}

/*
 * The courses and the graph, with the facts under them. The map has a side of a wide terminal, and
 * on any other what the facts leave of the top right.
 */
static void draw_roomy(Dialog *dialog, const Viewer *viewer, Canvas *canvas, Rect body,
                       const Choices *choices)
{
    const Game *game = viewer_game(viewer);
    Look look = viewer_look(viewer, canvas);
    int32_t island = choices->items[choices->menu.chosen].value;
    int32_t side = body.height < TALL_HEIGHT ? MAP_WIDTH : 2 * MAP_WIDTH;
    bool wide = body.width >= FACTS_WIDTH + side;
    Rect map = sheet_cut_right(&body, wide ? body.width - FACTS_WIDTH : 0);
    int32_t needed = facts_height(game, choices, body.width - 1);
    const Map *land = &game->chart.islands[island].map;
    bool whole = !wide && body.height - needed > int_max(land->height, TOP_ROWS_MOST);
    int32_t rows = whole ? land->height + 1 : TOP_ROWS_MOST;
    Rect top = sheet_cut_top(&body, int_clamp(body.height - needed, TOP_ROWS_LEAST, rows));
    draw_divider(viewer, canvas, sheet_cut_bottom(&top, 1));
    if (!wide)
        map = sheet_cut_right(&top, top.width - LIST_WIDTH);
    sea_chart_draw_miniature(canvas, look, map, land);
    top.height = int_min(top.height, TOP_ROWS_MOST - 1);
    Rect graph = sheet_cut_bottom(&top, SEA_CHART_HEIGHT);
    sea_chart_draw(canvas, look, sheet_cut_right(&graph, graph.width - MENU_NUMBER_WIDTH), game,
                   island);
    top.height = int_min(top.height, 2 * CHART_BREADTH);
    draw_courses(dialog, &choices->menu, canvas, look, top);
    draw_facts(viewer, canvas, sheet_cut_right(&body, body.width - 1), island);
}

static void draw_keys(const ChartScreen *screen, const Viewer *viewer, Canvas *canvas)
{
    Text hints = {0};
    viewer_hint_pair(viewer, ACTION_UP, ACTION_DOWN, "islands", &hints);
    viewer_hint(viewer, ACTION_OVERLAY, screen->map_alone ? "chart" : "whole map", &hints);
    build_hint(viewer, &hints);
    sheet_draw_keys(viewer, canvas, screen->only_looking ? "back" : "sail", &hints);
}

static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    ChartScreen *screen = state;
    const Game *game = viewer_game(viewer);
    Look look = viewer_look(viewer, canvas);
    Choices choices = dialog_list(state, viewer);
    int32_t island = choices.items[choices.menu.chosen].value;
    const Map *map = &game->chart.islands[island].map;
    Rect body = {0, 0, canvas->width, canvas->height - 1};
    Text title = {0};
    if (screen->map_alone)
        display_cut(&title, map_name(map), NAME_COLUMNS);
    else
        text_addf(&title, "Sea chart: island %d of %d", game->visit_count + 1,
                  chart_length(&game->chart));
    sheet_clear(viewer, canvas);
    sheet_draw_heading(viewer, canvas, sheet_cut_top(&body, 1), title.bytes);
    if (screen->map_alone) {
        sea_chart_draw_miniature(canvas, look, body, map);
    } else if (sheet_is_roomy(viewer)) {
        draw_roomy(state, viewer, canvas, body, &choices);
    } else {
        draw_courses(state, &choices.menu, canvas, look, sheet_cut_top(&body, CHART_BREADTH));
        draw_facts(viewer, canvas, body, island);
    }
    draw_keys(screen, viewer, canvas);
    text_free(&title);
    menu_free(&choices.menu);
}

static void show_facts(const Dialog *dialog, Viewer *viewer)
{
    const Game *game = viewer_game(viewer);
    int32_t island = dialog_chosen(dialog, viewer).value;
    Text page = {0};
    words_island_ahead(game, island, MEDIUM_SCREEN, &page);
    words_voyage_end(game, &page);
    text_page_open(viewer, map_name(&game->chart.islands[island].map), &page);
}

static bool press(void *state, Viewer *viewer, Press press)
{
    ChartScreen *screen = state;
    bool leaves_map = press.action == ACTION_BACK || press.key.code == PRESS_CLICK;
    if (press.action == ACTION_OVERLAY || (screen->map_alone && leaves_map))
        screen->map_alone = !screen->map_alone;
    else if (press.action == ACTION_PAGE_DOWN)
        show_facts(state, viewer);
    else if (press.action == ACTION_BACK && screen->only_looking)
        viewer_pop(viewer);
    else if (!build_press(viewer, press) && !dialog_answer(state, viewer, press))
        return false;
    return true;
}

static void open_chart(void *state, Viewer *viewer)
{
    *(ChartScreen *)state =
        (ChartScreen){.dialog.list = list, .only_looking = viewer->screens.count > 1};
}

static bool lies_ahead(const Game *game)
{
    return game_is_at_sea(game) && game->stage != STAGE_CHART;
}

/* The screen beneath has the usual note for its choice, so this has one of its own. */
static void store_ahead(const void *state, Notes *notes)
{
    const Dialog *dialog = state;
    notes_set(notes, "course", dialog->chosen);
}

static bool load_ahead(void *state, Viewer *viewer, const Notes *notes)
{
    Dialog *dialog = state;
    dialog->chosen = notes_get(notes, "course", 0, CHART_BREADTH - 1, 0);
    return lies_ahead(viewer_game(viewer));
}

const ScreenType chart_screen = {
    .size = sizeof(ChartScreen),
    .open = open_chart,
    .draw = draw,
    .press = press,
    .store = dialog_store,
    .load = dialog_load,
};

const ScreenType chart_ahead_screen = {
    .size = sizeof(ChartScreen),
    .note = "chart",
    .open = open_chart,
    .draw = draw,
    .press = press,
    .store = store_ahead,
    .load = load_ahead,
};

bool chart_ahead_press(void *state, Viewer *viewer, Press press)
{
    if (press.action != ACTION_OVERLAY || !lies_ahead(viewer_game(viewer)))
        return build_press(viewer, press) || dialog_answer(state, viewer, press);
    viewer_push(viewer, &chart_ahead_screen);
    return true;
}

void chart_ahead_hints(const Viewer *viewer, Text *out)
{
    if (lies_ahead(viewer_game(viewer)))
        viewer_hint(viewer, ACTION_OVERLAY, "chart ahead", out);
    build_hint(viewer, out);
}
