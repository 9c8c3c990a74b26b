#include "screens/ending.h"

#include "screens/results.h"
#include "screens/sheet.h"
#include "screens/ships.h"
#include "screens/text_page.h"
#include "view/drawings.h"
#include "view/sea_chart.h"
#include "view/words.h"
#include "voyage/game_records.h"

enum { MENU_WIDTH = 42, TOWERS_SHOWN = 3 };

static void watch_replay(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state, (void)choice;
    Playback playback;
    Error error;
    if (!playback_open(&playback, viewer->match->ending.replay.text, &error)) {
        viewer_refuse(viewer, error.text);
        return;
    }
    Match match;
    match_start_playback(&match, &playback);
    results_watch(viewer, &match);
    Text *review = &viewer->inner->match->playback.review;
    if (review->length > 0)
        text_page_open(viewer->inner, "Review", review);
}

/* Both ways on save first, since the score may not be on disk yet. */
static void go_to_title(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state, (void)choice;
    match_save(viewer->match, NULL);
    viewer_reset(viewer);
}

static void play_again(void *state, Viewer *viewer, const Choice *choice)
{
    match_save(viewer->match, NULL);
    viewer->level = viewer_game(viewer)->setup.level;
    viewer->newcomer = false;
    choice_new_game(state, viewer, choice);
}

static void add_ways_on(const Viewer *viewer, Choices *choices)
{
    int32_t kind = viewer_game(viewer)->kind;
    if (game_can_sail_on(viewer_game(viewer)))
        text_add(choices_add(choices, (Choice){.run = choice_order, .order.verb = GAME_ONWARD}),
                 AS_GOLD "Sail on" AS_DIM ": the victory stands");
    if (viewer->match->kept) {
        text_add(choices_add(choices, (Choice){.run = go_to_title}), AS_TITLE "Title screen");
        text_addf(choices_add(choices, (Choice){.run = play_again, .value = kind}),
                  AS_TITLE "New %s", game_kind_id(kind));
    } else {
        text_add(choices_add(choices, (Choice){.run = choice_quit}), AS_TITLE "Back to the editor");
    }
    results_add_par(viewer, choices);
    if (viewer->match->ending.recorded)
        text_add(choices_add(choices, (Choice){.run = watch_replay}), AS_TITLE "Watch your game");
}

static const char *verdict_of(const Game *game)
{
    return game_is_won(game) ? AS_GOOD "Victory" : AS_BAD "Defeat";
}

static void write_result(const Viewer *viewer, Text *out)
{
    const Game *game = viewer_game(viewer);
    words_sinking(game, MEDIUM_SCREEN, out);
    game_describe(game, out);
    text_add(out, "\n");
    words_best_tower(game, out);
    words_ending(game, &viewer->match->ending, MEDIUM_SCREEN, out);
}

static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    (void)state;
    choices->menu.width = MENU_WIDTH;
    choices->needs_enter = true;
    if (!sheet_is_roomy(viewer)) {
        text_add(&choices->menu.title, verdict_of(viewer_game(viewer)));
        write_result(viewer, &choices->menu.intro);
    }
    if (!viewer_is_spectator(viewer))
        add_ways_on(viewer, choices);
}

static void show_record(Viewer *viewer)
{
    const Game *game = viewer_game(viewer);
    Text page = {0};
    write_result(viewer, &page);
    text_add(&page, "\n");
    words_visits(game, &page);
    text_add(&page, "\n");
    words_build(game, &page);
    text_page_open(viewer, "The whole record", &page);
}

/* The ship, or what is left of her, beside how it ended. */
static void draw_banner(const Viewer *viewer, Canvas *canvas, Rect frame)
{
    const Game *game = viewer_game(viewer);
    Look look = viewer_look(viewer, canvas);
    Rect words = sheet_cut_right(&frame, frame.width - SCENE_WIDTH - 1);
    if (game->stage == STAGE_WON)
        drawing_of_ship(canvas, look, (Point){frame.x, frame.y}, game->setup.ship);
    else
        drawing_of_wreck(canvas, look, (Point){frame.x, frame.y});
    Text page = {0};
    write_result(viewer, &page);
    sheet_draw_page(
        viewer, canvas,
        page_draw_card(canvas, look, words, verdict_of(game), page_ink(verdict_of(game)), false),
        page.bytes, ACTION_PAGE_DOWN);
    text_free(&page);
}

/* A skirmish has few relics, and so has room for its towers. A large build needs the border's room.
 */
static void draw_middle(const Viewer *viewer, Canvas *canvas, Rect frame)
{
    const Game *game = viewer_game(viewer);
    Look look = viewer_look(viewer, canvas);
    if (game->kind == GAME_SKIRMISH) {
        Text page = {0};
        words_best_towers(&game->battle, TOWERS_SHOWN, &page);
        Rect rows = sheet_cut_bottom(&frame, TOWERS_SHOWN);
        page_draw(canvas, look, sheet_cut_right(&rows, rows.width - 2), text_string(&page), 0);
        text_free(&page);
    }
    bool boxed = sheet_build_height(viewer, frame.width) <= frame.height;
    sheet_draw_build(viewer, canvas,
                     boxed ? page_draw_box(canvas, look, frame, "Aboard")
                           : sheet_cut_right(&frame, frame.width - 1));
}

static void draw_course(const Viewer *viewer, Canvas *canvas, Rect frame)
{
    const Game *game = viewer_game(viewer);
    Look look = viewer_look(viewer, canvas);
    if (game->kind == GAME_VOYAGE) {
        sea_chart_draw(canvas, look, page_draw_box(canvas, look, frame, "Course"), game, NONE);
        return;
    }
    const Visit *visit = &game->visits[0];
    Text page = {0};
    text_addf(&page, "Waves held   %d of %d\nKills        %d\nChests lost  %d, and %d by par\n",
              visit->waves, game->battle.waves.count, visit->kills, visit->lost, visit->par);
    page_draw(canvas, look, page_draw_box(canvas, look, frame, map_name(&game->battle.map)),
              page.bytes, 0);
    text_free(&page);
}

static void draw_roomy(Dialog *dialog, const Viewer *viewer, Canvas *canvas, Rect body)
{
    Rect bottom = sheet_cut_bottom(&body, SEA_CHART_HEIGHT + 2);
    draw_banner(viewer, canvas, sheet_cut_top(&body, SCENE_HEIGHT + 1));
    draw_middle(viewer, canvas, body);
    Choices choices = dialog_list(dialog, viewer);
    if (choices.menu.count > 0)
        dialog_draw_menu(dialog, &choices.menu, canvas, viewer_look(viewer, canvas),
                         sheet_cut_right(&bottom, MENU_WIDTH));
    menu_free(&choices.menu);
    draw_course(viewer, canvas, bottom);
}

static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    Rect body = sheet_clear(viewer, canvas);
    if (sheet_is_roomy(viewer))
        draw_roomy(state, viewer, canvas, body);
    else
        dialog_draw(state, viewer, canvas, body);
    Text hints = {0};
    viewer_hint(viewer, ACTION_PAGE_DOWN, "whole record", &hints);
    viewer_hint(viewer, ACTION_BACK, "see the map", &hints);
    sheet_draw_keys(viewer, canvas, "choose", &hints);
}

static bool press(void *state, Viewer *viewer, Press press)
{
    if (press.action != ACTION_PAGE_DOWN)
        return results_press(state, viewer, press);
    show_record(viewer);
    return true;
}

static void open_ending(void *state, Viewer *viewer)
{
    (void)viewer;
    *(Dialog *)state = (Dialog){.list = list};
}

const ScreenType ending_screen = {
    .size = sizeof(Dialog),
    .open = open_ending,
    .draw = draw,
    .press = press,
    .store = dialog_store,
    .load = dialog_load,
};
