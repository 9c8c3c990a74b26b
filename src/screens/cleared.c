#include "screens/cleared.h"

#include "screens/build.h"
#include "screens/draft.h"
#include "screens/results.h"
#include "screens/scene.h"
#include "view/words.h"

enum { CLEARED_WIDTH = 72, HEIGHT_FOR_TABLES = 24, VISITS_SHOWN = 3, TOWERS_SHOWN = 3 };

static void open_offer(void *state, Viewer *viewer, const Choice *choice)
{
    (void)choice;
    Dialog *dialog = state;
    dialog->chosen = 0;
    viewer_push(viewer, &draft_screen);
}

static void write_results(const Viewer *viewer, Text *out)
{
    const Game *game = viewer_game(viewer);
    if (page_box_inside(viewer->area).width >= CLEARED_WIDTH &&
        viewer->area.height >= HEIGHT_FOR_TABLES) {
        words_last_visits(game, VISITS_SHOWN, out);
        text_add(out, "\n");
        words_best_towers(&game->battle, TOWERS_SHOWN, out);
        text_add(out, "\n");
    }
    words_wages(game, out);
    text_add(out, viewer->area.height >= HEIGHT_FOR_TABLES ? "\n" : "");
}

/* An offer that is waiting comes first, so that Enter does not pass it up. */
static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    (void)state;
    const Game *game = viewer_game(viewer);
    choices->menu.width = CLEARED_WIDTH;
    text_addf(&choices->menu.title, AS_GOOD "%s is held", map_name(&game->battle.map));
    write_results(viewer, &choices->menu.intro);
    if (viewer_is_spectator(viewer))
        return;
    int32_t chests = game_chests(game), waiting = game_has_draft(game) + game->drafts_due;
    if (game_has_draft(game))
        text_add(choices_add(choices, (Choice){.run = open_offer}),
                 AS_GOLD "See the offer that is waiting");
    Text *leave = choices_add(choices, (Choice){.run = choice_order, .order.verb = GAME_LEAVE});
    text_addf(leave, AS_TITLE "Sail on " AS_DIM "with %d chest%s", chests, chests == 1 ? "" : "s");
    if (waiting > 0)
        text_addf(leave, AS_BAD ", and pass up %d offer%s" AS_DIM " for %d doubloons", waiting,
                  waiting == 1 ? "" : "s", waiting * PASS_DOUBLOONS);
    results_add_par(viewer, choices);
}

static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    dialog_draw(state, viewer, canvas, scene_draw_behind(viewer, canvas, NULL));
    if (viewer_is_spectator(viewer))
        return;
    Text hints = {0};
    viewer_hint(viewer, ACTION_BACK, "see the map", &hints);
    build_hint(viewer, &hints);
    dialog_draw_hints(viewer, canvas, "choose", &hints, false);
}

static bool press(void *state, Viewer *viewer, Press press)
{
    if (press.action != ACTION_OFFER || !game_has_draft(viewer_game(viewer)))
        return results_press(state, viewer, press);
    open_offer(state, viewer, NULL);
    return true;
}

/* While an offer waits, the note of a choice may be that of the draft over this screen. */
static bool load(void *state, Viewer *viewer, const Notes *notes)
{
    return game_has_draft(viewer_game(viewer)) || dialog_load(state, viewer, notes);
}

static void open_cleared(void *state, Viewer *viewer)
{
    (void)viewer;
    *(Dialog *)state = (Dialog){.list = list};
}

const ScreenType cleared_screen = {
    .size = sizeof(Dialog),
    .open = open_cleared,
    .draw = draw,
    .press = press,
    .store = dialog_store,
    .load = load,
};
