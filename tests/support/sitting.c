#include "support/sitting.h"

#include "support/test.h"

#include <stdio.h>

#include "screens/new_game.h"
#include "support/matches.h"
#include "support/run.h"

static const Point usual_size = {80, 24};

Viewer *new_viewer(Theme theme)
{
    return viewer_new(&(ViewerSettings){.theme = theme, .keys = keymap_default(&game_keys)});
}

Viewer *new_skirmish(void)
{
    Viewer *viewer = new_viewer(THEME_DAY);
    Game game = sample_game(GAME_SKIRMISH, 1, LEVEL_NORMAL);
    new_game_open(viewer, &game);
    return viewer;
}

AppRequest wait_a_second(Viewer *viewer)
{
    static int64_t now;
    now += 1000;
    AppRequest request;
    do
        request = viewer_app(viewer).advance(viewer, now);
    while (request.wake_at <= now);
    return request;
}

void type(Viewer *viewer, const char *keys)
{
    for (; *keys; keys++) {
        viewer_app(viewer).press(viewer, (Key){.code = (KeyCode)*keys});
        wait_a_second(viewer);
    }
}

const char *screen_at(Viewer *viewer, Point size)
{
    static Text screen;
    Canvas canvas = canvas_new(size.x, size.y, COLORS_NONE);
    text_truncate(&screen, 0);
    viewer_app(viewer).draw(viewer, &canvas);
    canvas_print(&canvas, &screen);
    canvas_free(&canvas);
    return screen.bytes;
}

void assert_shows(Viewer *viewer, const char *format, ...)
{
    char words[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    assert_contains(screen_at(viewer, usual_size), words);
}

void assert_lacks(Viewer *viewer, const char *words)
{
    const char *screen = screen_at(viewer, usual_size);
    if (strstr(screen, words))
        fail_msg("\"%s\" is in:\n%s", words, screen);
}

void leave(Viewer *viewer)
{
    viewer_app(viewer).leave(viewer);
    assert_true(viewer_close(viewer, NULL, NULL));
}
