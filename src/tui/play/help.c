/* The screens that are read: help with the almanac, and the scores. */
#include "base/mem.h"
#include "tui/key_help.h"
#include "tui/play/screen.h"
#include "view/almanac.h"

static const KeyRun runs[] = {
    {ACTION_UP, ACTION_LEFT, "move the cursor"},
    {ACTION_FAR_UP, ACTION_FAR_LEFT, "move five tiles"},
    {ACTION_CHOOSE_1, ACTION_CHOOSE_6, "choose a tower, or a line of a menu"},
    {ACTION_PAGE_UP, ACTION_PAGE_DOWN, "turn the page; in a replay, skip a wave"},
};

/* A page between a heading and a row of keys, with how far down it the reader is. */
static void draw_reader(Play *play, Canvas *canvas, const char *heading, const char *page,
                        Text *keys)
{
    Look look = play_look(play, canvas);
    Rect body = {1, 1, canvas->width - 2, canvas->height - 2};
    int32_t hidden = page_height(page, body.width) - body.height;
    play->stance.scroll = int_clamp(play->stance.scroll, 0, hidden);
    canvas_fill(canvas, canvas_rect(canvas), ' ', look_ink(look, INK_TEXT));
    page_draw_bar(canvas, look, (Rect){0, 0, canvas->width, 1}, heading, "");
    page_draw(canvas, look, body, page, play->stance.scroll);
    Text more = {0};
    if (hidden > 0)
        text_addf(&more, AS_KEY "%s %s " AS_TEXT "%s", play_key(play, ACTION_UP),
                  play_key(play, ACTION_DOWN), play->stance.scroll < hidden ? "more" : "the end");
    play_draw_bar(play, canvas, canvas->height - 1, keys, &more);
}

/* The first tab is the keys, and the almanac's chapters follow. */
static void write_tabs(int32_t shown, int32_t first, Text *out)
{
    for (int32_t tab = first; tab <= CHAPTER_COUNT; tab++)
        text_addf(out, "%s %s \n", tab == shown ? AS_CHOSEN : AS_DIM,
                  tab == 0 ? "Keys" : chapter_names[tab - 1]);
}

static void draw_help(Play *play, Canvas *canvas)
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
    draw_reader(play, canvas, tabs.bytes, page.bytes, &keys);
    text_free(&tabs);
    text_free(&page);
}

static bool scroll_reader(Play *play, Action action)
{
    int32_t page = play->screen.height - 3;
    const int32_t lines[ACTION_COUNT] = {
        [ACTION_UP] = -1,         [ACTION_DOWN] = 1,        [ACTION_FAR_UP] = -page,
        [ACTION_FAR_DOWN] = page, [ACTION_PAGE_UP] = -page, [ACTION_PAGE_DOWN] = page,
        [ACTION_PAUSE] = page,
    };
    play->stance.scroll = int_clamp(play->stance.scroll + lines[action], 0, INT16_MAX);
    return lines[action] != 0;
}

static bool act_on_help(Play *play, Action action)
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
        return scroll_reader(play, action);
    stance->scroll = 0;
    return true;
}

static void draw_scores(Play *play, Canvas *canvas)
{
    Text keys = {0};
    play_hint(play, ACTION_BACK, "back", &keys);
    draw_reader(play, canvas, AS_CHOSEN " Scores ", text_string(&play->harbour.scores), &keys);
}

static bool act_on_scores(Play *play, Action action)
{
    if (action != ACTION_BACK && action != ACTION_CONFIRM)
        return scroll_reader(play, action);
    play->lobby = SCREEN_TITLE;
    return true;
}

const Screen help_screen = {draw_help, NULL, act_on_help};
const Screen scores_screen = {draw_scores, NULL, act_on_scores};
