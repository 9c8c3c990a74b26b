#include "screens/watch.h"

#include "screens/controls.h"

static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    (void)state;
    const Screen *below = viewer_top(viewer) - 1;
    below->type->draw(below->state, viewer, canvas);
}

static bool press(void *state, Viewer *viewer, Press press)
{
    (void)state;
    Action action = press.action;
    bool seeks = action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN || action == ACTION_LAUNCH;
    if (seeks && viewer->match->driver == DRIVER_RECORDING)
        match_seek(viewer->match, action != ACTION_PAGE_UP);
    else if (viewer->is_inner && (action == ACTION_BACK || action == ACTION_CONFIRM))
        viewer->going_back = true;
    else
        return controls_clock(viewer, action) || controls_view(viewer, action);
    return true;
}

const ScreenType watch_screen = {.clock_runs = true, .draw = draw, .press = press};
