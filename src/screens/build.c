#include "screens/build.h"

#include "screens/text_page.h"
#include "view/words_build.h"

static void open_build(void *state, Viewer *viewer)
{
    TextPage *page = state;
    text_add(&page->heading, AS_CHOSEN " Aboard \n");
    words_stores(viewer_game(viewer), MEDIUM_SCREEN, &page->heading);
    viewer_hint(viewer, ACTION_BACK, "back", &page->keys);
    words_build(viewer_game(viewer), &page->body);
}

static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    text_page_draw(state, viewer, canvas);
}

static bool press(void *state, Viewer *viewer, Press press)
{
    Action action = press.action;
    if (action != ACTION_BACK && action != ACTION_CONFIRM && action != ACTION_MANIFEST)
        return text_page_scroll(state, viewer, action);
    viewer_pop(viewer);
    return true;
}

const ScreenType build_screen = {
    .size = sizeof(TextPage),
    .note = "build",
    .open = open_build,
    .close = text_page_free,
    .draw = draw,
    .press = press,
    .store = text_page_store,
    .load = text_page_load,
};

/* The help can open it and be opened from it, so one that is just beneath is gone back to. */
bool build_press(Viewer *viewer, Press press)
{
    if (press.action != ACTION_MANIFEST || !viewer->match)
        return false;
    if (viewer->screens.count > 1 && viewer_top(viewer)[-1].type == &build_screen)
        viewer_pop(viewer);
    else
        viewer_push(viewer, &build_screen);
    return true;
}

void build_hint(const Viewer *viewer, Text *out)
{
    viewer_hint(viewer, ACTION_MANIFEST, "aboard", out);
}
