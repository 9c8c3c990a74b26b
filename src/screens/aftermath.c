#include "screens/aftermath.h"

#include "screens/controls.h"
#include "screens/scene.h"

static bool press(void *state, Viewer *viewer, Press press)
{
    (void)state;
    Action action = controls_click(viewer, press);
    if (action != ACTION_CONFIRM && action != ACTION_BACK)
        return controls_view(viewer, action);
    viewer_pop(viewer);
    return true;
}

const ScreenType aftermath_screen = {.draw = scene_draw, .press = press};
