#include "screens/reader.h"

void reader_draw(Play *play, Canvas *canvas, const char *heading, const char *page, Text *keys)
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
    page_draw_row(canvas, play_look(play, canvas), canvas->height - 1, keys, &more);
}

bool reader_scroll(Play *play, Action action)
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
