#include "screens/text_page.h"

void text_page_draw(TextPage *page, const Viewer *viewer, Canvas *canvas)
{
    Look look = viewer_look(viewer, canvas);
    int32_t top = page->subheading.length > 0 ? 2 : 1;
    Rect body = {1, top, canvas->width - 2, canvas->height - 1 - top};
    int32_t hidden = page_height(text_string(&page->body), body.width) - body.height;
    page->scroll = int_clamp(page->scroll, 0, hidden);
    Text more = {0};
    if (hidden > 0)
        viewer_hint_pair(viewer, ACTION_UP, ACTION_DOWN, page->scroll < hidden ? "more" : "the end",
                         &more);
    canvas_fill(canvas, canvas_rect(canvas), ' ', look_ink(look, INK_TEXT));
    page_draw_bar(canvas, look, (Rect){0, 0, canvas->width, 1}, text_string(&page->heading), "");
    page_draw_bar(canvas, look, (Rect){0, 1, canvas->width, 1}, text_string(&page->subheading), "");
    page_draw(canvas, look, body, text_string(&page->body), page->scroll);
    page_draw_bar(canvas, look, (Rect){0, canvas->height - 1, canvas->width, 1},
                  text_string(&page->keys), text_string(&more));
    text_free(&more);
}

/* No page has more lines than bytes. The next drawing finds where it really ends. */
bool text_page_scroll(TextPage *page, const Viewer *viewer, Action action)
{
    int32_t rows = viewer->area.height - (page->subheading.length > 0 ? 4 : 3);
    const int32_t lines[ACTION_COUNT] = {
        [ACTION_UP] = -1,         [ACTION_DOWN] = 1,        [ACTION_FAR_UP] = -rows,
        [ACTION_FAR_DOWN] = rows, [ACTION_PAGE_UP] = -rows, [ACTION_PAGE_DOWN] = rows,
        [ACTION_PAUSE] = rows,
    };
    page->scroll = int_clamp(page->scroll + lines[action], 0, (int32_t)page->body.length);
    return lines[action] != 0;
}

void text_page_store(const void *state, Notes *notes)
{
    const TextPage *page = state;
    notes_set(notes, "scroll", page->scroll);
}

bool text_page_load(void *state, Viewer *viewer, const Notes *notes)
{
    (void)viewer;
    TextPage *page = state;
    page->scroll = notes_get(notes, "scroll", 0, INT16_MAX, 0);
    return true;
}

void text_page_free(void *state)
{
    TextPage *page = state;
    text_free(&page->heading);
    text_free(&page->subheading);
    text_free(&page->keys);
    text_free(&page->body);
    *page = (TextPage){0};
}

static bool is_alone(const Viewer *viewer)
{
    return viewer->screens.count == 1 && !viewer->match;
}

static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    text_page_draw(state, viewer, canvas);
}

static bool press(void *state, Viewer *viewer, Press press)
{
    if (press.action != ACTION_BACK && press.action != ACTION_CONFIRM)
        return text_page_scroll(state, viewer, press.action);
    if (is_alone(viewer))
        viewer->quit = true;
    else
        viewer_pop(viewer);
    return true;
}

const ScreenType text_page_screen = {
    .size = sizeof(TextPage),
    .close = text_page_free,
    .draw = draw,
    .press = press,
};

void text_page_open(Viewer *viewer, const char *title, Text *page)
{
    TextPage *opened = viewer_push(viewer, &text_page_screen);
    text_addf(&opened->heading, AS_CHOSEN " %s ", title);
    if (is_alone(viewer))
        viewer_hint(viewer, ACTION_QUIT, "quit", &opened->keys);
    else
        viewer_hint(viewer, ACTION_BACK, "back", &opened->keys);
    opened->body = *page;
    *page = (Text){0};
}
