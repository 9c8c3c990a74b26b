#include "screens/event.h"

#include "screens/chart.h"
#include "screens/sheet.h"
#include "screens/text_page.h"
#include "view/drawings.h"
#include "view/words_offer.h"

static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    (void)state;
    const Game *game = viewer_game(viewer);
    choices->needs_enter = true;
    for (int32_t i = 0; i < game->offer_count; i++) {
        GameOrder pick = {.verb = GAME_PICK, .choice = i};
        words_event_choice(game, i,
                           choices_add(choices, (Choice){.run = choice_order, .order = pick}));
    }
}

static void write_story(const Game *game, Text *out)
{
    text_addf(out, AS_GOLD "%s\n" AS_TEXT "%s\n", event_title(game), event_story(game));
}

/* The story goes beside the ship if the answers leave room for her, and otherwise across the top.
 */
static void draw_story(const Viewer *viewer, Canvas *canvas, Rect *body, int32_t answers)
{
    const Game *game = viewer_game(viewer);
    Look look = viewer_look(viewer, canvas);
    Text story = {0};
    write_story(game, &story);
    Rect words;
    if (sheet_is_roomy(viewer) && body->height - answers >= SCENE_HEIGHT) {
        Rect top = sheet_cut_top(body, SCENE_HEIGHT + (body->height - answers > SCENE_HEIGHT));
        drawing_of_ship(canvas, look, (Point){top.x + 1, top.y}, game->setup.ship);
        words = sheet_cut_right(&top, top.width - SCENE_WIDTH - 3);
        if (page_height(story.bytes, words.width - 1) < SCENE_HEIGHT)
            sheet_cut_top(&words, 1);
    } else {
        int32_t rows = page_height(story.bytes, body->width - 2);
        Rect top = sheet_cut_top(body, int_min(rows, int_max(body->height - answers, 3)));
        words = sheet_cut_right(&top, top.width - 1);
    }
    words.width--;
    sheet_draw_page(viewer, canvas, words, story.bytes, ACTION_PAGE_DOWN);
    text_free(&story);
}

static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    Rect body = sheet_begin(viewer, canvas, "At sea");
    Choices choices = dialog_list(state, viewer);
    Menu *menu = &choices.menu;
    int32_t width = page_box_inside(body).width;
    draw_story(viewer, canvas, &body, menu_height(menu, width) + 2);
    bool spaced = menu_height(menu, width) + 2 + menu->count - 1 <= body.height;
    for (int32_t i = 0; spaced && i + 1 < menu->count; i++)
        text_add(&menu->items[i], "\n ");
    body.height = int_min(body.height, menu_height(menu, width) + 2);
    dialog_draw_menu(state, menu, canvas, viewer_look(viewer, canvas), body);
    menu_free(menu);
    Text hints = {0};
    chart_ahead_hints(viewer, &hints);
    sheet_draw_keys(viewer, canvas, "choose", &hints);
}

static void show_whole(Viewer *viewer)
{
    const Game *game = viewer_game(viewer);
    Text page = {0};
    text_addf(&page, "%s\n", event_story(game));
    for (int32_t i = 0; i < game->offer_count; i++) {
        text_addf(&page, "\n" AS_KEY "%d ", i + 1);
        words_event_choice(game, i, &page);
        text_add(&page, "\n");
    }
    text_page_open(viewer, event_title(game), &page);
}

static bool press(void *state, Viewer *viewer, Press press)
{
    if (press.action != ACTION_PAGE_DOWN)
        return chart_ahead_press(state, viewer, press);
    show_whole(viewer);
    return true;
}

static void open_event(void *state, Viewer *viewer)
{
    (void)viewer;
    *(Dialog *)state = (Dialog){.list = list};
}

const ScreenType event_screen = {
    .size = sizeof(Dialog),
    .open = open_event,
    .draw = draw,
    .press = press,
    .store = dialog_store,
    .load = dialog_load,
};
