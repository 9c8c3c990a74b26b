/* What terminal_draw sends, judged by what libvterm then shows. */
#include "support/test.h"

#include <locale.h>
#include <string.h>

#include "base/mem.h"
#include "base/rng.h"
#include "support/emulator.h"
#include "support/gradient.h"
#include "term/terminal.h"
#include "term/terminfo.h"

typedef struct {
    Terminal *terminal;
    Canvas canvas;
    Emulator emulator;
    Text sent; /* the last frame */
} Rig;

static void rig_open(Rig *rig, const char *type, TerminalOptions options, Point size)
{
    assert_int_equal(type ? setenv("TERM", type, true) : unsetenv("TERM"), 0);
    *rig = (Rig){.terminal = terminal_open(&options, NULL)};
    assert_non_null(rig->terminal);
    rig->canvas = canvas_new(size.x, size.y, terminal_tier(rig->terminal));
    emulator_open(&rig->emulator, size);
}

static void rig_close(Rig *rig)
{
    terminal_close(rig->terminal);
    canvas_free(&rig->canvas);
    emulator_close(&rig->emulator);
    text_free(&rig->sent);
}

static const char *rig_draw(Rig *rig)
{
    text_truncate(&rig->sent, 0);
    terminal_draw(rig->terminal, &rig->canvas, &rig->sent);
    emulator_write(&rig->emulator, text_string(&rig->sent), rig->sent.length, NULL);
    return text_string(&rig->sent);
}

static Style random_style(Rng *rng, ColorTier tier)
{
    Style style = {.flags = (uint8_t)(rng_percent(rng, 30) ? rng_below(rng, 8) : 0)};
    int32_t least = tier >= COLORS_256 ? 17 : 0, most = tier >= COLORS_256 ? 255 : 7;
    if (tier != COLORS_NONE) {
        style.fg = (uint8_t)rng_between(rng, least, most);
        style.bg = (uint8_t)rng_between(rng, least, most);
    }
    return style;
}

static void scribble(Canvas *canvas, Rng *rng, Rect rect)
{
    Style style = random_style(rng, canvas->tier);
    canvas_fill(canvas, rect, "  ~#a"[rng_below(rng, 5)], style);
}

/* On a direct-colour entry the lowest numbers are the palette's, so those gain the least green. */
static void assert_color_shown(const Emulator *emulator, Color wanted, int32_t shown)
{
    int32_t rgb = emulator_color(emulator, wanted);
    assert_int_equal(shown, rgb <= 0xff && shown != rgb ? rgb + 0x100 : rgb);
}

static void assert_colors_shown(const Emulator *emulator, Style wanted, ShownCell shown)
{
    if ((wanted.flags ^ shown.flags) & STYLE_REVERSE) /* for putty, curses swaps them itself */
        wanted = (Style){wanted.bg, wanted.fg, 0};
    if (shown.glyph != ' ' && wanted.fg == wanted.bg)
        assert_int_not_equal(shown.fg, shown.bg);
    if (wanted.fg == wanted.bg)
        return;
    assert_color_shown(emulator, wanted.bg, shown.bg);
    if (shown.glyph != ' ' || shown.flags & ~STYLE_BOLD)
        assert_color_shown(emulator, wanted.fg, shown.fg);
}

static void assert_cell_shown(const Rig *rig, Point at)
{
    Cell wanted = *canvas_cell(&rig->canvas, at);
    ShownCell shown = emulator_cell(&rig->emulator, at);
    assert_int_equal(shown.glyph, wanted.glyph);
    if (rig->canvas.tier == COLORS_NONE)
        assert_true(shown.fg == OWN_COLOR && shown.bg == OWN_COLOR);
    else
        assert_colors_shown(&rig->emulator, wanted.style, shown);
    int32_t unseen = wanted.glyph == ' ' ? STYLE_BOLD : 0;
    if (rig->canvas.tier != COLORS_8) /* some of those cannot underline a colour */
        assert_int_equal(shown.flags | unseen, wanted.style.flags | unseen);
}

static void assert_canvas_shown(const Rig *rig)
{
    int32_t width = rig->canvas.width, last = width * rig->canvas.height - 1;
    for (int32_t i = 0; i < last; i++)
        assert_cell_shown(rig, (Point){i % width, i / width});
    assert_int_equal(emulator_cell(&rig->emulator, (Point){width - 1, last / width}).glyph, ' ');
}

/* Now and then the picture moves up a row, so that curses scrolls it. */
static void assert_random_frames_shown(Rig *rig, Rng *rng)
{
    Canvas *canvas = &rig->canvas;
    scribble(canvas, rng, canvas_rect(canvas));
    for (int32_t frame = 0; frame < 30; frame++) {
        for (int32_t i = rng_below(rng, 20); i > 0; i--) {
            Rect rect = {.x = rng_below(rng, canvas->width)};
            rect.y = rng_below(rng, canvas->height);
            rect.width = rng_between(rng, 1, 30);
            rect.height = rng_between(rng, 1, 3);
            scribble(canvas, rng, rect);
        }
        if (frame % 5 == 4)
            memmove(canvas->cells, canvas->cells + canvas->width,
                    sizeof(Cell) * (size_t)(canvas->width * (canvas->height - 3)));
        if (frame % 13 == 12)
            terminal_forget(rig->terminal);
        canvas->cursor.x = rng_below(rng, canvas->width);
        canvas->cursor.y = rng_below(rng, canvas->height - 1);
        rig_draw(rig);
        assert_canvas_shown(rig);
        assert_true(point_equal(emulator_cursor(&rig->emulator), canvas->cursor));
    }
}

static void every_terminal_shows_exactly_the_canvas(void **state)
{
    (void)state;
    const struct {
        const char *type;
        ColorTier tier;
    } terminals[] = {
        {"vt100", COLORS_NONE},
        {"vt220", COLORS_NONE},
        {"ansi", COLORS_8},
        {"linux", COLORS_8},
        {"xterm", COLORS_8},
        {"screen", COLORS_8},
        {"putty", COLORS_8},
        {"rxvt", COLORS_8},
        {"xterm-direct", COLORS_24_BIT},
        {"tmux-direct", COLORS_24_BIT},
        {"xterm-direct256", COLORS_24_BIT},
        {"xterm-256color", COLORS_256},
        {"tmux-256color", COLORS_256},
        {"no-such-terminal", COLORS_256},
        {"", COLORS_256},
        {NULL, COLORS_256},
    };
    Rng rng = {11};
    for (int32_t i = 0; i < COUNT_OF(terminals); i++) {
        Rig rig;
        rig_open(&rig, terminals[i].type, (TerminalOptions){0}, (Point){60 + i, 20 + i});
        print_message("TERM=%s\n", terminals[i].type ? terminals[i].type : "(unset)");
        assert_int_equal(rig.canvas.tier, terminals[i].tier);
        assert_random_frames_shown(&rig, &rng);
        rig_close(&rig);
    }
}

/* This needs every pair of the one, and for the other more bytes than a pipe holds. */
static void a_different_style_in_every_cell_is_shown(void **state)
{
    (void)state;
    const char *const types[] = {"xterm", "xterm-direct"};
    Rng rng = {3};
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        Rig rig;
        rig_open(&rig, types[i], (TerminalOptions){0}, (Point){150, 50});
        Rect whole = canvas_rect(&rig.canvas);
        FOR_EACH_POINT(at, whole)
            scribble(&rig.canvas, &rng, (Rect){at.x, at.y, 1, 1});
        rig_draw(&rig);
        assert_canvas_shown(&rig);
        rig_close(&rig);
    }
}

static void assert_gradient_shown(const Emulator *emulator, const Canvas *canvas, ColorTier tier)
{
    for (int32_t i = 0; i + 1 < canvas->width * canvas->height; i++) {
        Cell wanted = canvas->cells[i];
        ShownCell shown = emulator_cell(emulator, (Point){i % canvas->width, i / canvas->width});
        Color fg = color_nearest(wanted.style.fg, tier), bg = color_nearest(wanted.style.bg, tier);
        assert_int_equal(shown.glyph, wanted.glyph);
        assert_int_equal(shown.bg, emulator_color(emulator, bg));
        if (tier != COLORS_8 || fg != bg)
            assert_int_equal(shown.fg, emulator_color(emulator, fg));
    }
}

/* The lower half changes in every frame, and uses up curses' 65,536 pairs more than twice over. */
static void a_gradient_is_exact_on_a_direct_color_terminal(void **state)
{
    (void)state;
    const char *const types[] = {"xterm-direct", "tmux-direct"};
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        Rig rig;
        rig_open(&rig, types[i], (TerminalOptions){0}, (Point){240, 67});
        gradient_paint(&rig.canvas, canvas_rect(&rig.canvas), 0);
        rig_draw(&rig);
        size_t whole = rig.sent.length;
        int32_t resent = 0;
        for (int32_t frame = 1; frame <= 16; frame++) {
            gradient_paint(&rig.canvas, (Rect){0, 33, 240, 34}, frame);
            assert_null(strchr(rig_draw(&rig), 'J')); /* clearing the screen would flicker */
            assert_gradient_shown(&rig.emulator, &rig.canvas, COLORS_24_BIT);
            resent += rig.sent.length > whole * 3 / 4;
        }
        assert_int_equal(resent, 2);
        assert_string_equal(rig_draw(&rig), "");
        rig_close(&rig);
    }
}

static void a_gradient_is_the_nearest_colors_elsewhere(void **state)
{
    (void)state;
    const char *const types[] = {"xterm-256color", "xterm"};
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        Rig rig;
        rig_open(&rig, types[i], (TerminalOptions){0}, (Point){240, 67});
        gradient_paint(&rig.canvas, canvas_rect(&rig.canvas), 0);
        rig_draw(&rig);
        assert_gradient_shown(&rig.emulator, &rig.canvas, rig.canvas.tier);
        rig_close(&rig);
    }
}

static void faint_shading_is_not_made_to_stand_out(void **state)
{
    (void)state;
    Rig rig;
    rig_open(&rig, "xterm-256color", (TerminalOptions){0}, (Point){40, 12});
    Style faint = {color_from_rgb((Rgb){2, 3, 99}), color_from_rgb((Rgb){0, 0, 93}), 0};
    canvas_put(&rig.canvas, (Point){0, 0}, ';', faint);
    rig_draw(&rig);
    ShownCell shown = emulator_cell(&rig.emulator, (Point){0, 0});
    assert_int_equal(shown.fg, 0x00005f);
    assert_int_equal(shown.bg, 0x00005f);
    rig_close(&rig);
}

static void a_frame_with_more_pairs_than_the_terminal_has_drops_a_tier(void **state)
{
    (void)state;
    Rig rig;
    rig_open(&rig, "xterm-direct", (TerminalOptions){0}, (Point){400, 200});
    Rng rng = {5};
    for (int32_t i = 0; i < 400 * 200; i++) {
        Rgb fg = {255, (uint8_t)(i >> 8), (uint8_t)i}, bg = {100, 0, (uint8_t)rng_below(&rng, 256)};
        rig.canvas.cells[i] = (Cell){'#', {color_from_rgb(fg), color_from_rgb(bg), 0}};
    }
    rig_draw(&rig);
    assert_gradient_shown(&rig.emulator, &rig.canvas, COLORS_256);
    gradient_paint(&rig.canvas, canvas_rect(&rig.canvas), 0);
    canvas_fill(&rig.canvas, (Rect){0, 10, 400, 190}, '#', (Style){231, 17, 0});
    terminal_forget(rig.terminal);
    rig_draw(&rig);
    assert_gradient_shown(&rig.emulator, &rig.canvas, COLORS_24_BIT);
    rig_close(&rig);
}

static void a_dump_shows_the_colors_that_the_screen_does(void **state)
{
    (void)state;
    for (ColorTier tier = COLORS_8; tier <= COLORS_24_BIT; tier++) {
        Canvas canvas = canvas_new(240, 67, tier);
        gradient_paint(&canvas, canvas_rect(&canvas), 0);
        canvas_put(&canvas, (Point){9, 9}, '@', (Style){196, 17, STYLE_BOLD});
        Text dump = {0};
        text_add(&dump, "\033[20h"); /* a line feed also returns, as the tty would make it */
        canvas_print(&canvas, &dump);
        Emulator emulator;
        emulator_open(&emulator, (Point){240, 68});
        emulator_write(&emulator, dump.bytes, dump.length, NULL);
        assert_gradient_shown(&emulator, &canvas, tier);
        emulator_close(&emulator);
        text_free(&dump);
        canvas_free(&canvas);
    }
}

static void assert_random_letters_shown(Rig *rig, Rng *rng)
{
    static const int32_t letters[] = {' ', 'a', 0xe9, 0x416, 0x5b9d, 0x5cf6};
    Rect rows = {0, 0, rig->canvas.width, 3};
    for (int32_t i = 0; i < 10; i++) {
        Point at = rng_point(rng, rows);
        Style style = {231, (Color)rng_between(rng, 17, 19), 0};
        canvas_put_character(&rig->canvas, at, letters[rng_below(rng, COUNT_OF(letters))], style);
    }
    if (rng_percent(rng, 20))
        scribble(&rig->canvas, rng, (Rect){rng_below(rng, rows.width), 1, 20, 2});
    rig_draw(rig);
    FOR_EACH_POINT(at, rows) {
        int32_t code = canvas_letter(&rig->canvas, at).codes[0];
        if (code)
            assert_int_equal(emulator_cell(&rig->emulator, at).glyph, code);
    }
}

/* Letters of one and two columns are drawn over each other's halves. */
static void letters_of_any_width_are_shown_in_their_cells(void **state)
{
    (void)state;
    const char *const types[] = {"xterm-256color", "tmux-direct", "linux", "vt100"};
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    Rng rng = {7};
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        Rig rig;
        print_message("TERM=%s\n", types[i]);
        rig_open(&rig, types[i], (TerminalOptions){0}, (Point){40, 12});
        for (int32_t frame = 0; frame < 1000; frame++)
            assert_random_letters_shown(&rig, &rng);
        rig_close(&rig);
    }
    setlocale(LC_CTYPE, "C");
}

static ColorTier tier_with(TerminalOptions options)
{
    Rig rig;
    rig_open(&rig, "xterm-256color", options, (Point){40, 12});
    ColorTier tier = rig.canvas.tier;
    rig_close(&rig);
    return tier;
}

static void color_obeys_the_options_and_no_color(void **state)
{
    (void)state;
    assert_int_equal(tier_with((TerminalOptions){.color = COLOR_NEVER}), COLORS_NONE);
    assert_int_equal(tier_with((TerminalOptions){.low_bandwidth = true}), COLORS_8);
    setenv("NO_COLOR", "1", true);
    assert_int_equal(tier_with((TerminalOptions){0}), COLORS_NONE);
    assert_int_equal(tier_with((TerminalOptions){.color = COLOR_ALWAYS}), COLORS_256);
    setenv("NO_COLOR", "", true);
    assert_int_equal(tier_with((TerminalOptions){0}), COLORS_256);
}

static void only_what_changes_is_sent(void **state)
{
    (void)state;
    Rig rig;
    rig_open(&rig, "xterm-256color", (TerminalOptions){0}, (Point){80, 24});
    canvas_fill(&rig.canvas, canvas_rect(&rig.canvas), '~', (Style){33, 17, 0});
    assert_null(strchr(rig_draw(&rig), 'b')); /* "repeat", which mosh garbles */
    assert_string_equal(rig_draw(&rig), "");
    canvas_put(&rig.canvas, (Point){9, 4}, 'd', (Style){196, 17, 0});
    assert_string_equal(rig_draw(&rig),
                        "\033[5;10H\033[38;5;196m\033[48;5;17md\033[H\033[39;49m\033(B\033[m");
    rig_close(&rig);
}

static void a_terminal_that_cannot_move_its_cursor_has_no_screen(void **state)
{
    (void)state;
    setenv("TERM", "dumb", true);
    assert_null(terminfo_find().name);
    assert_null(terminal_open(&(TerminalOptions){0}, NULL));
}

int main(void)
{
    unsetenv("NO_COLOR");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_terminal_shows_exactly_the_canvas),
        cmocka_unit_test(a_different_style_in_every_cell_is_shown),
        cmocka_unit_test(a_gradient_is_exact_on_a_direct_color_terminal),
        cmocka_unit_test(a_gradient_is_the_nearest_colors_elsewhere),
        cmocka_unit_test(faint_shading_is_not_made_to_stand_out),
        cmocka_unit_test(a_frame_with_more_pairs_than_the_terminal_has_drops_a_tier),
        cmocka_unit_test(a_dump_shows_the_colors_that_the_screen_does),
        cmocka_unit_test(letters_of_any_width_are_shown_in_their_cells),
        cmocka_unit_test(color_obeys_the_options_and_no_color),
        cmocka_unit_test(only_what_changes_is_sent),
        cmocka_unit_test(a_terminal_that_cannot_move_its_cursor_has_no_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
