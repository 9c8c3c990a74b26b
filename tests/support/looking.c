#include "support/looking.h"

#include "support/run.h"
#include "support/test.h"

Viewer *looking_open(void)
{
    return viewer_new(&(ViewerSettings){.keys = keymap_default(&game_keys)});
}

Viewer *looking_at(const Game *game)
{
    Game copy = {0};
    game_copy(&copy, game);
    Match match;
    match_start_unkept(&match, &copy);
    Viewer *viewer = looking_open();
    viewer_show(viewer, &match);
    return viewer;
}

void looking_wait(Viewer *viewer)
{
    static int64_t now;
    for (int32_t second = 0; second < 2; second++) {
        now += 1000;
        while (viewer_app(viewer).advance(viewer, now).wake_at <= now)
            continue;
    }
}

void looking_type(Viewer *viewer, const char *keys)
{
    for (; *keys; keys++) {
        viewer_app(viewer).press(viewer, (Key){.code = (KeyCode)*keys});
        looking_wait(viewer);
    }
}

static Canvas drawn(Viewer *viewer, Point size)
{
    Canvas canvas = canvas_new(size.x, size.y, COLORS_NONE);
    viewer_app(viewer).draw(viewer, &canvas);
    return canvas;
}

void looking_click(Viewer *viewer, const char *words)
{
    Canvas canvas = drawn(viewer, (Point){80, 24});
    Text screen = {0};
    for (int32_t i = 0; i < canvas.width * canvas.height; i++)
        text_add_bytes(&screen, &canvas.cells[i].glyph, 1);
    const char *glyphs = text_string(&screen);
    assert_contains(glyphs, words);
    int32_t cell = (int32_t)(strstr(glyphs, words) - glyphs);
    viewer_app(viewer).press(viewer,
                             (Key){PRESS_CLICK, {cell % canvas.width, cell / canvas.width}});
    looking_wait(viewer);
    text_free(&screen);
    canvas_free(&canvas);
}

const char *looking_read(Viewer *viewer, Point size, int32_t left, int32_t right)
{
    static Text words;
    Canvas canvas = drawn(viewer, size);
    text_truncate(&words, 0);
    text_add(&words, " ");
    Rect columns = {left, 0, right - left + 1, size.y};
    FOR_EACH_POINT(at, columns) {
        char glyph = at.x < right ? canvas_cell(&canvas, at)->glyph : ' ';
        glyph = strchr("|#", glyph) ? ' ' : glyph;
        if (glyph != ' ' || words.bytes[words.length - 1] != ' ')
            text_add_bytes(&words, &glyph, 1);
    }
    canvas_free(&canvas);
    return words.bytes;
}
