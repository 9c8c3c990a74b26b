#include "term/terminal.h"

#include <curses.h>
#include <errno.h>
#include <locale.h>
#include <string.h>

#include "base/mem.h"
#include "term/pairs.h"
#include "term/spool.h"
#include "term/terminfo.h"

struct Terminal {
    Spool *spool;
    SCREEN *screen;
    Pairs pairs;
    bool wrap_in_doubt;
    ColorTier tier;
    ColorTier drawn_tier; /* lower, if one frame has needed more pairs than the terminal has */
    Point size;           /* 0x0 when what is on the screen is unknown */
    cchar_t *row;         /* scratch space for put_row */
};

/* Curses itself ignores NO_COLOR. */
static ColorTier start_colors(ColorTier most, const TerminalOptions *options)
{
    const char *no_color = getenv("NO_COLOR");
    bool automatic = options->color == COLOR_AUTO;
    if (options->color == COLOR_NEVER || (automatic && no_color && no_color[0]))
        return COLORS_NONE;
    if (most == COLORS_NONE || !has_colors() || start_color() != OK)
        return COLORS_NONE;
    use_default_colors(); /* or under tmux and screen, clearing means writing every cell */
    return automatic && options->low_bandwidth ? COLORS_8 : most;
}

/*
 * Many terminals that claim to be an xterm garble its code to repeat a character. Curses leaves
 * that code out if the locale is UTF-8 as it starts, and still writes in the user's own afterwards.
 */
static SCREEN *new_screen(const char *name, FILE *file)
{
    Text own = {0};
    text_add(&own, setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, "C.UTF-8");
    SCREEN *screen = newterm(name, file, file);
    setlocale(LC_CTYPE, text_string(&own));
    text_free(&own);
    return screen;
}

static void set_up_curses(Terminal *terminal, ColorTier most, const TerminalOptions *options)
{
    terminal->wrap_in_doubt = terminfo_wrap_is_in_doubt();
    terminal->tier = start_colors(most, options);
    terminal->pairs = pairs_new();
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE);
    /* Until it has been resumed once, curses makes a system call for every move of the cursor. */
    endwin();
    refresh();
}

Terminal *terminal_open(const TerminalOptions *options, Error *error)
{
    use_env(FALSE); /* stale LINES and COLUMNS would override the true size */
    use_tioctl(TRUE);
    TerminfoEntry entry = terminfo_find();
    Terminal *terminal = mem_zeroed(1, sizeof *terminal);
    terminal->spool = entry.name ? spool_open() : NULL;
    if (terminal->spool)
        terminal->screen = new_screen(entry.name, spool_file(terminal->spool));
    if (!terminal->screen) {
        error_set(error, "cannot draw on this terminal: %s",
                  entry.name ? strerror(errno) : "it cannot move its cursor; try --plain");
        terminal_close(terminal);
        return NULL;
    }
    set_up_curses(terminal, entry.tier, options);
    return terminal;
}

void terminal_close(Terminal *terminal)
{
    if (terminal->screen) {
        endwin();
        delscreen(terminal->screen);
    }
    if (terminal->spool)
        spool_close(terminal->spool);
    free(terminal->row);
    free(terminal);
}

ColorTier terminal_tier(const Terminal *terminal)
{
    return terminal->tier;
}

void terminal_forget(Terminal *terminal)
{
    terminal->size = (Point){0, 0};
}

/*
 * A glyph in the colour of its background is made visible, which also keeps eight colours within
 * their 63 pairs. With more colours a 24-bit glyph is left alone, since it is likely faint shading.
 */
static int32_t pair_of(Terminal *terminal, Style style)
{
    enum { CUBE_BLACK = XTERM_CUBE, CUBE_WHITE = XTERM_GREYS - 1 };
    ColorTier tier = terminal->drawn_tier;
    if (tier == COLORS_NONE)
        return 0;
    Color fg = color_nearest(style.fg, tier), bg = color_nearest(style.bg, tier);
    if (fg == bg && tier == COLORS_8)
        fg = bg == COLOR_WHITE ? COLOR_BLACK : COLOR_WHITE;
    else if (fg == bg && !color_is_rgb(style.fg))
        fg = bg == CUBE_WHITE ? CUBE_BLACK : CUBE_WHITE;
    return pairs_number(&terminal->pairs, fg, bg);
}

static cchar_t curses_cell(Letter letter, uint8_t flags, int pair)
{
    wchar_t characters[COUNT_OF(letter.codes) + 1] = {0};
    for (int32_t i = 0; i < COUNT_OF(letter.codes); i++)
        characters[i] = (wchar_t)letter.codes[i];
    attr_t attributes = (flags & STYLE_BOLD ? A_BOLD : 0) |
                        (flags & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
                        (flags & STYLE_REVERSE ? A_REVERSE : 0);
    cchar_t cell;
    setcchar(&cell, characters, attributes, 0, &pair); /* the other argument is only a short */
    return cell;
}

/* A plain blank shows only its background, so it can save a change of style. */
static bool looks_same_in(Cell cell, Style style)
{
    bool plain_blank = cell.glyph == ' ' && !((cell.style.flags | style.flags) & ~STYLE_BOLD);
    return plain_blank ? cell.style.bg == style.bg : style_equal(cell.style, style);
}

/* False if the pairs ran out. */
static bool put_row(Terminal *terminal, const Canvas *canvas, int32_t y)
{
    const Point corner = {canvas->width - 1, canvas->height - 1};
    const Cell *cells = &canvas->cells[y * canvas->width];
    int32_t count = 0, pair = 0;
    Style style = {0};
    for (Point at = {0, y}; at.x < canvas->width; at.x++) {
        if (at.x == 0 || !looks_same_in(cells[at.x], style)) {
            style = cells[at.x].style;
            pair = pair_of(terminal, style);
        }
        if (pair == PAIRS_FULL)
            return false;
        Letter letter = canvas_letter(canvas, at);
        if (letter.codes[0] && point_equal(at, corner)) /* a glyph would scroll some terminals */
            letter = (Letter){{' '}};
        if (letter.codes[0])
            terminal->row[count++] = curses_cell(letter, style.flags, pair);
    }
    mvadd_wchnstr(y, 0, terminal->row, count);
    return true;
}

static bool put_canvas(Terminal *terminal, const Canvas *canvas)
{
    for (int32_t y = 0; y < canvas->height; y++)
        if (!put_row(terminal, canvas, y))
            return false;
    return true;
}

static void clear_to_size(Terminal *terminal, Point size, Text *out)
{
    terminal->size = size;
    terminal->drawn_tier = terminal->tier;
    terminal->row = mem_resize(terminal->row, (size_t)size.x, sizeof *terminal->row);
    spool_take(terminal->spool, NULL); /* curses' own enter codes: the tty sends ours */
    resize_term(size.y, size.x);
    clear();
    refresh();
    spool_take(terminal->spool, out);
}

/* Curses may be wrong about the cursor after a row, so then it is sent home by its address. */
static void refresh_row_by_row(Terminal *terminal, Text *out)
{
    untouchwin(stdscr);
    move(0, 0);
    for (int32_t y = 0; y < terminal->size.y; y++) {
        size_t before = out->length;
        touchline(stdscr, y, 1);
        refresh();
        spool_take(terminal->spool, out);
        if (out->length > before)
            text_add(out, "\033[H");
    }
}

void terminal_draw(Terminal *terminal, const Canvas *canvas, Text *out)
{
    Point size = {canvas->width, canvas->height};
    if (!point_equal(terminal->size, size))
        clear_to_size(terminal, size, out);
    /* Pairs run out when earlier frames have used them up, or else when this one has too many. */
    for (int32_t tries = 0; !put_canvas(terminal, canvas); tries++) {
        pairs_reset(&terminal->pairs);
        if (tries > 0)
            terminal->drawn_tier--;
    }
    if (terminal->wrap_in_doubt)
        refresh_row_by_row(terminal, out);
    /* Screen readers and magnifiers follow the terminal's own cursor, even while it is hidden. */
    move(canvas->cursor.y, canvas->cursor.x);
    refresh();
    spool_take(terminal->spool, out);
}
