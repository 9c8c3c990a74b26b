#include "support/monkey.h"

#include <stdlib.h>
#include <string.h>

#include "support/test.h"

int32_t monkey_quota(int32_t usual)
{
    const char *asked = getenv("MONKEY_KEYS");
    assert_true(!asked || text_to_int(asked, 1, INT32_MAX, &usual));
    return usual;
}

static Key random_key(const KeyTable *keys, Rng *rng)
{
    if (rng_percent(rng, 5)) {
        int32_t x = rng_below(rng, 100);
        return (Key){PRESS_CLICK, {x, rng_below(rng, 30)}};
    }
    if (rng_percent(rng, 10))
        return (Key){.code = (KeyCode)rng_between(rng, ' ', PRESS_BACKSPACE)};
    if (rng_percent(rng, 3))
        return (Key){.code = (KeyCode)rng_between(rng, PRESS_UP, PRESS_BACKTAB)};
    if (rng_percent(rng, 3))
        return (Key){.code = (KeyCode)rng_between(rng, 0xa0, 0x4ff)};
    if (rng_percent(rng, 10))
        return (Key){.code = PRESS_ENTER};
    return (Key){.code = keys->defaults[rng_below(rng, keys->default_count)].key};
}

static void draw_at_any_size(const App *app, Rng *rng)
{
    bool huge = rng_percent(rng, 2);
    int32_t width = rng_between(rng, SCREEN_MIN_WIDTH, huge ? 300 : 120);
    int32_t height = rng_between(rng, SCREEN_MIN_HEIGHT, huge ? 100 : 30);
    Canvas canvas = canvas_new(width, height, (ColorTier)rng_below(rng, COLORS_256 + 1));
    memset(canvas.cells, 0, (size_t)width * (size_t)height * sizeof(Cell));
    app->draw(app->state, &canvas);
    for (int32_t i = 0; i < width * height; i++) {
        Cell cell = canvas.cells[i];
        bool invisible = canvas.tier != COLORS_NONE && cell.style.fg == cell.style.bg;
        if (cell.glyph < ' ' || cell.glyph > '~' || (cell.glyph != ' ' && invisible))
            fail_msg("unreadable cell at %d,%d of %dx%d", i % width, i / width, width, height);
    }
    canvas_free(&canvas);
}

bool monkey_act(const App *app, const KeyTable *keys, Rng *rng, int64_t *now)
{
    if (rng_below(rng, 1000) == 0)
        app->pause(app->state);
    app->press(app->state, random_key(keys, rng));
    *now += rng_below(rng, 150);
    bool quit = app->advance(app->state, *now).quit;
    if (!quit && rng_percent(rng, 30))
        draw_at_any_size(app, rng);
    return !quit;
}
