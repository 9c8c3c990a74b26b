#include "screens/sheet.h"

#include "screens/build.h"
#include "view/words_build.h"

enum { ROOMY_WIDTH = 79, ROOMY_HEIGHT = 24, WIDTH_MOST = 100, HEIGHT_MOST = 26 };
enum { TABLE_WIDTH_LEAST = 40 };

bool sheet_is_roomy(const Viewer *viewer)
{
    return viewer->area.width >= ROOMY_WIDTH && viewer->area.height >= ROOMY_HEIGHT;
}

Rect sheet_clear(const Viewer *viewer, Canvas *canvas)
{
    canvas_fill(canvas, canvas_rect(canvas), ' ', look_ink(viewer_look(viewer, canvas), INK_TEXT));
    int32_t width = int_min(canvas->width, WIDTH_MOST);
    int32_t height = int_min(canvas->height - 1, HEIGHT_MOST);
    return (Rect){(canvas->width - width) / 2, (canvas->height - 1 - height) / 2, width, height};
}

Rect sheet_begin(const Viewer *viewer, Canvas *canvas, const char *title)
{
    Rect body = sheet_clear(viewer, canvas);
    sheet_draw_heading(viewer, canvas, sheet_cut_top(&body, 1), title);
    return body;
}

void sheet_draw_heading(const Viewer *viewer, Canvas *canvas, Rect row, const char *title)
{
    const Game *game = viewer_game(viewer);
    Text heading = {0}, stores = {0};
    text_addf(&heading, AS_TITLE " %s", title);
    text_addf(&stores, "Chests %d\n", game_chests(game));
    words_stores(game, MEDIUM_SCREEN, &stores);
    bool roomy = row.width >= ROOMY_WIDTH;
    page_draw_bar(canvas, viewer_look(viewer, canvas), row, roomy ? heading.bytes : stores.bytes,
                  roomy ? stores.bytes : "");
    text_free(&heading);
    text_free(&stores);
}

static void draw_spectators_keys(const Viewer *viewer, Canvas *canvas)
{
    Text left = {0}, right = {0};
    if (viewer_is_paused(viewer) && !game_is_over(viewer_game(viewer)))
        text_add(&left, AS_CHOSEN "Paused\n");
    if (viewer->message.length > 0)
        text_addf(&left, "%s\n", viewer->message.bytes);
    build_hint(viewer, &left);
    if (viewer->is_inner)
        viewer_hint(viewer, ACTION_BACK, "back", &left);
    if (!game_is_over(viewer_game(viewer)))
        viewer_hint(viewer, ACTION_PAUSE, viewer_is_paused(viewer) ? "go on" : "pause", &left);
    viewer_hint(viewer, ACTION_QUIT, "quit", &right);
    viewer_hint(viewer, ACTION_HELP, "help", &right);
    page_draw_row(canvas, viewer_look(viewer, canvas), canvas->height - 1, &left, &right);
}

void sheet_draw_keys(const Viewer *viewer, Canvas *canvas, const char *confirm_label, Text *hints)
{
    if (viewer_is_spectator(viewer))
        draw_spectators_keys(viewer, canvas);
    else
        dialog_draw_hints(viewer, canvas, confirm_label, hints, true);
    text_free(hints);
}

void sheet_draw_page(const Viewer *viewer, Canvas *canvas, Rect frame, const char *page,
                     Action more)
{
    Look look = viewer_look(viewer, canvas);
    if (frame.height > 0 && page_height(page, frame.width) > frame.height) {
        Text cue = {0};
        text_add(&cue, AS_DIM "... ");
        if (!viewer_is_spectator(viewer) || more == ACTION_MANIFEST)
            viewer_hint(viewer, more, "shows the rest", &cue);
        page_draw(canvas, look, sheet_cut_bottom(&frame, 1), cue.bytes, 0);
        text_free(&cue);
    }
    page_draw(canvas, look, frame, page, 0);
}

void sheet_draw_build(const Viewer *viewer, Canvas *canvas, Rect frame)
{
    Text page = {0};
    words_build_names(viewer_game(viewer), &page);
    if (frame.width < TABLE_WIDTH_LEAST || page_height(page.bytes, frame.width) > frame.height) {
        text_truncate(&page, 0);
        words_build_packed(viewer_game(viewer), frame.width, &page);
    }
    sheet_draw_page(viewer, canvas, frame, page.bytes, ACTION_MANIFEST);
    text_free(&page);
}

int32_t sheet_build_height(const Viewer *viewer, int32_t width)
{
    Rect inside = page_box_inside((Rect){.width = width});
    Text page = {0};
    words_build_packed(viewer_game(viewer), inside.width, &page);
    inside.height = page_height(page.bytes, inside.width);
    text_free(&page);
    return page_box_around(inside).height;
}

Rect sheet_cut_top(Rect *frame, int32_t rows)
{
    frame->y += rows;
    frame->height -= rows;
    return (Rect){frame->x, frame->y - rows, frame->width, rows};
}

Rect sheet_cut_bottom(Rect *frame, int32_t rows)
{
    frame->height -= rows;
    return (Rect){frame->x, frame->y + frame->height, frame->width, rows};
}

Rect sheet_cut_right(Rect *frame, int32_t columns)
{
    frame->width -= columns;
    return (Rect){frame->x + frame->width, frame->y, columns, frame->height};
}
