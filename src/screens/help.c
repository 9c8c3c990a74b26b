/* The help screen: the keys, and the chapters of the almanac. */
#include "base/mem.h"
#include "screens/reader.h"
#include "screens/screen.h"
#include "term/key_help.h"
#include "view/almanac.h"

static const KeyRun runs[] = {
    {ACTION_UP, ACTION_LEFT, "move the cursor"},
    {ACTION_FAR_UP, ACTION_FAR_LEFT, "move five tiles"},
    {ACTION_CHOOSE_1, ACTION_CHOOSE_6, "choose a tower, or a line of a menu"},
    {ACTION_PAGE_UP, ACTION_PAGE_DOWN, "turn the page; in a replay, skip a wave"},
};

/* The first tab is the keys, and the almanac's chapters follow. */
static void write_tabs(int32_t shown, int32_t first, Text *out)
{
    for (int32_t tab = first; tab <= CHAPTER_COUNT; tab++)
        text_addf(out, "%s %s \n", tab == shown ? AS_CHOSEN : AS_DIM,
                  tab == 0 ? "Keys" : chapter_names[tab - 1]);
}

static void draw(Play *play, Canvas *canvas)
{
    enum { ALL_TABS_WIDTH = 70 };
    int32_t tab = play->stance.chapter;
    Text tabs = {0}, page = {0}, keys = {0};
    write_tabs(tab, canvas->width < ALL_TABS_WIDTH ? int_max(tab - 1, 0) : 0, &tabs);
    if (tab == 0)
        key_help_write(&play->settings.keys, runs, COUNT_OF(runs), &page);
    else
        almanac_chapter((Chapter)(tab - 1), &page);
    play_hint(play, ACTION_BACK, "back", &keys);
    text_addf(&keys, AS_KEY "%s %s " AS_TEXT "almanac\n", play_key(play, ACTION_LEFT),
              play_key(play, ACTION_RIGHT));
    reader_draw(play, canvas, tabs.bytes, page.bytes, &keys);
    text_free(&tabs);
    text_free(&page);
}

static bool act(Play *play, Action action)
{
    enum { TABS = CHAPTER_COUNT + 1 };
    Stance *stance = &play->stance;
    if (action == ACTION_BACK || action == ACTION_CONFIRM)
        stance->help = false;
    else if (action == ACTION_RIGHT || action == ACTION_NEXT_SITE)
        stance->chapter = (stance->chapter + 1) % TABS;
    else if (action == ACTION_LEFT || action == ACTION_PREVIOUS_SITE)
        stance->chapter = (stance->chapter + TABS - 1) % TABS;
    else
        return reader_scroll(play, action);
    stance->scroll = 0;
    return true;
}

const Screen help_screen = {draw, NULL, act};
