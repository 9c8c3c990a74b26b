#include "screens/results.h"

#include "screens/aftermath.h"
#include "screens/scene.h"
#include "view/words.h"

bool results_have_room(const Viewer *viewer)
{
    enum { HEIGHT_LEAST = 18 };
    return page_box_inside(viewer->area).width >= RESULTS_WIDTH &&
           viewer->area.height >= HEIGHT_LEAST;
}

void results_write_visits(const Viewer *viewer, Text *out)
{
    if (!results_have_room(viewer))
        return;
    words_visits(viewer_game(viewer), out);
    text_add(out, "\n");
}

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
                 AS_TITLE "Watch par" AS_DIM ": a plain bot's game here");
}

void results_draw(void *state, Viewer *viewer, Canvas *canvas)
{
    dialog_draw(state, viewer, canvas, scene_draw_behind(viewer, canvas, NULL));
    if (!viewer_is_spectator(viewer))
        dialog_draw_keys(viewer, canvas, "see the map", false);
}

bool results_press(void *state, Viewer *viewer, Press press)
{
    if (press.action != ACTION_BACK)
        return dialog_answer(state, viewer, press);
    viewer_push(viewer, &aftermath_screen);
    return true;
}
