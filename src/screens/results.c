#include "screens/results.h"

#include "screens/aftermath.h"
#include "screens/build.h"

/* The battle is over, so a pause has nothing left to hold. */
void results_watch(Viewer *viewer, Match *recording)
{
    viewer->match->clock.pause = PAUSE_NONE;
    recording->clock.speed = SPEED_DOUBLE;
    viewer_show_inner(viewer, recording);
}

static void watch_par(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state, (void)choice;
    Match par;
    match_open_par(&par, viewer_game(viewer));
    results_watch(viewer, &par);
}

void results_add_par(const Viewer *viewer, Choices *choices)
{
    if (viewer_game(viewer)->par.chests > 0)
        text_add(choices_add(choices, (Choice){.run = watch_par}),
                 AS_TITLE "Watch par" AS_DIM ": a plain bot's game");
}

bool results_press(void *state, Viewer *viewer, Press press)
{
    if (press.action != ACTION_BACK)
        return build_press(viewer, press) || dialog_answer(state, viewer, press);
    viewer_push(viewer, &aftermath_screen);
    return true;
}
