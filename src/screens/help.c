#include "screens/help.h"

#include "screens/build.h"
#include "screens/text_page.h"
#include "term/key_help.h"
#include "view/almanac.h"

enum { TAB_COUNT = 1 + CHAPTER_COUNT, TABS_IN_ROW = 7, ALL_TABS_WIDTH = 70 };

static const KeyRun runs[] = {
    {ACTION_UP, ACTION_LEFT, "move the cursor"},
    {ACTION_FAR_UP, ACTION_FAR_LEFT, "move five tiles"},
    {ACTION_CHOOSE_1, ACTION_CHOOSE_6, "choose a tower, or a line of a menu"},
    {ACTION_PAGE_UP, ACTION_PAGE_DOWN, "turn the page; in a replay, skip a wave"},
};

static void show_tab(TextPage *page, const Viewer *viewer)
{
    int32_t tab = viewer->options.help_tab;
    text_page_free(page);
    if (tab == 0)
        key_help_write(&viewer->settings.keys, runs, COUNT_OF(runs), &page->body);
    else
        almanac_chapter((Chapter)(tab - 1), &page->body);
    viewer_hint(viewer, ACTION_BACK, "back", &page->keys);
    viewer_hint_pair(viewer, ACTION_LEFT, ACTION_RIGHT, "almanac", &page->keys);
    if (viewer->match)
        build_hint(viewer, &page->keys);
}

/* A save has one note for scrolling, which the help takes from the panel. */
static void open_help(void *state, Viewer *viewer)
{
    viewer->options.panel_scroll = 0;
    show_tab(state, viewer);
}

/* On a narrow terminal the row of tabs starts just before the one that is shown. */
static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    TextPage *page = state;
    int32_t shown = viewer->options.help_tab;
    bool narrow = canvas->width < ALL_TABS_WIDTH;
    int32_t first = narrow ? int_max(shown - 1, 0) : 0;
    text_truncate(&page->heading, 0);
    text_truncate(&page->subheading, 0);
    for (int32_t tab = first; tab < TAB_COUNT; tab++)
        text_addf(narrow || tab < TABS_IN_ROW ? &page->heading : &page->subheading, "%s %-7s \n",
                  tab == shown ? AS_CHOSEN : AS_DIM, tab == 0 ? "Keys" : chapter_names[tab - 1]);
    text_page_draw(page, viewer, canvas);
}

static void turn_tab(TextPage *page, Viewer *viewer, int32_t step)
{
    viewer->options.help_tab = (viewer->options.help_tab + step + TAB_COUNT) % TAB_COUNT;
    show_tab(page, viewer);
}

static bool press(void *state, Viewer *viewer, Press press)
{
    Action action = press.action;
    if (action == ACTION_BACK || action == ACTION_CONFIRM || action == ACTION_HELP)
        viewer_pop(viewer);
    else if (action == ACTION_RIGHT || action == ACTION_NEXT_SITE)
        turn_tab(state, viewer, 1);
    else if (action == ACTION_LEFT || action == ACTION_PREVIOUS_SITE)
        turn_tab(state, viewer, -1);
    else
        return build_press(viewer, press) || text_page_scroll(state, viewer, action);
    return true;
}

const ScreenType help_screen = {
    .size = sizeof(TextPage),
    .note = "help",
    .open = open_help,
    .close = text_page_free,
    .draw = draw,
    .press = press,
    .store = text_page_store,
    .load = text_page_load,
};
