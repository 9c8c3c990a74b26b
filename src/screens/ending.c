#include "screens/ending.h"

#include "screens/new_game.h"
#include "screens/results.h"
#include "screens/text_page.h"
#include "view/words_game.h"
#include "voyage/game_records.h"

enum { ENDING_WIDTH = 54 };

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

static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    (void)state;
    const Game *game = viewer_game(viewer);
    Text *intro = &choices->menu.intro;
    choices->menu.width = ENDING_WIDTH;
    choices->needs_enter = true;
    text_add(&choices->menu.title, game->stage == STAGE_WON ? AS_GOOD "Victory" : AS_BAD "Defeat");
    game_describe(game, intro);
    text_add(intro, results_have_room(viewer) ? "\n\n" : "\n");
    results_write_visits(viewer, intro);
    words_ending(game, &viewer->match->ending, MEDIUM_SCREEN, intro);
    text_add(intro, "\n");
    if (!viewer_is_spectator(viewer))
        add_ways_on(viewer, choices);
}

static void open_ending(void *state, Viewer *viewer)
{
    (void)viewer;
    *(Dialog *)state = (Dialog){.list = list};
}

const ScreenType ending_screen = {
    .size = sizeof(Dialog),
    .open = open_ending,
    .draw = results_draw,
    .press = results_press,
    .store = dialog_store,
    .load = dialog_load,
};
