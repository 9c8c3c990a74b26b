#include "term/terminal.h"

#include <curses.h>
#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <term.h>
#include <unistd.h>

#include "base/list.h"
#include "term/pen.h"

/* Curses writes into a socket that is emptied after each batch, so a batch must never fill it. */
enum { BATCH_CELLS = 2048, SPOOL_BYTES = BATCH_CELLS * 96 };

/* A byte that makes a cell differ from every real one. */
enum { UNSEEN = 0xff };

/* The pass for rows that are written whole, which comes before all others. */
enum { PASS_WHOLE_ROWS = -1 };

/* Changed cells of one style, side by side. */
typedef struct {
    int32_t pass;
    Point at;
    int32_t length;
} Run;

typedef struct {
    Letter letter;
    Style style;
} Shown;

struct Terminal {
    SCREEN *screen;
    FILE *spool;
    int spool_exit;
    Text spooled, greeting, farewell;
    ColorTier tier;
    bool ansi, direct_color;
    bool wraps_early; /* so TERM=ansi claims, and the emulator behind it seldom does */
    Pen pen;
    LIST_OF(Run) runs;
    Point size;   /* 0x0 when what is on the screen is unknown */
    Shown *shown; /* row by row */
};

/* NULL if the terminal lacks it. */
static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return (intptr_t)value == -1 ? NULL : value;
}

typedef struct {
    const char *name; /* NULL if it cannot move its cursor */
    ColorTier tier;
} Entry;

static ColorTier tier_of(int colors)
{
    return colors < 8 ? COLORS_NONE : colors < 256 ? COLORS_8 : COLORS_256;
}

/* Servers often lack the entries of newer terminals, all of which can act as xterm. */
static Entry find_entry(void)
{
    const char *names[] = {getenv("TERM"), "xterm-256color"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        int found = 0;
        Entry entry = {0};
        if (!names[i] || !names[i][0])
            continue;
        if (setupterm(names[i], -1, &found) == OK)
            entry = (Entry){capability("cup") ? names[i] : NULL, tier_of(tigetnum("colors"))};
        del_curterm(cur_term);
        if (found == 1)
            return entry;
    }
    return (Entry){0};
}

bool terminal_has_screen(void)
{
    return find_entry().name;
}

ColorTier terminal_colors(void)
{
    return find_entry().tier;
}

static bool open_spool(Terminal *terminal)
{
    int ends[2], size = SPOOL_BYTES;
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    setsockopt(ends[0], SOL_SOCKET, SO_SNDBUF, &size, sizeof size);
    terminal->spool = fdopen(ends[0], "r+");
    terminal->spool_exit = ends[1];
    return terminal->spool;
}

/* Moves what curses has written to `out`, or with NULL throws it away. */
static void empty_spool(Terminal *terminal, Text *out)
{
    char bytes[4096];
    ssize_t count;
    text_truncate(&terminal->spooled, 0);
    while ((count = recv(terminal->spool_exit, bytes, sizeof bytes, MSG_DONTWAIT)) > 0)
        memcpy(text_extend(&terminal->spooled, (size_t)count), bytes, (size_t)count);
    if (out && terminal->ansi)
        pen_write(&terminal->pen, text_string(&terminal->spooled), out);
    else if (out)
        text_add(out, text_string(&terminal->spooled));
}

/* Curses itself ignores NO_COLOR. */
static ColorTier choose_tier(const LoopOptions *options)
{
    const char *no_color = getenv("NO_COLOR");
    bool automatic = options->color == COLOR_AUTO;
    if (options->color == COLOR_NEVER || (automatic && no_color && no_color[0]))
        return COLORS_NONE;
    if (!has_colors() || start_color() != OK || COLORS < 8)
        return COLORS_NONE;
    return COLORS < 256 || (automatic && options->low_bandwidth) ? COLORS_8 : COLORS_256;
}

/* Without the "$<50>" that asks for a delay. */
static void add_capability(Text *text, const char *name)
{
    const char *value = capability(name);
    if (value)
        text_addf(text, "%.*s", (int)strcspn(value, "$"), value);
}

static void compose_courtesies(Terminal *terminal, bool mouse)
{
    Text *greeting = &terminal->greeting, *farewell = &terminal->farewell;
    add_capability(greeting, "smcup");
    add_capability(greeting, "civis");
    if (terminal->ansi) { /* bracketed paste, clicks, and the scrolling region */
        text_addf(greeting, "\033[?2004h%s", mouse ? "\033[?1000h\033[?1006h" : "");
        text_addf(farewell, "\033[?2004l%s\033[r", mouse ? "\033[?1000l\033[?1006l" : "");
    } else { /* such a terminal may keep its arrow keys to itself until it is asked */
        add_capability(greeting, "smkx");
        add_capability(farewell, "rmkx");
    }
    add_capability(farewell, "sgr0");
    add_capability(farewell, "clear"); /* for terminals that have no second screen to leave */
    add_capability(farewell, "cnorm");
    add_capability(farewell, "rmcup");
}

static void start_curses(Terminal *terminal, const LoopOptions *options)
{
    terminal->ansi = strncmp(capability("cup"), "\033[", 2) == 0;
    terminal->tier = choose_tier(options);
    terminal->direct_color = tigetflag("RGB") > 0;
    terminal->wraps_early = terminal->ansi && tigetflag("am") > 0 && tigetflag("xenl") <= 0;
    compose_courtesies(terminal, options->mouse);
    use_default_colors(); /* or under tmux and screen, clearing means writing every cell */
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE);
    leaveok(stdscr, !terminal->wraps_early);
    /* Until it has been resumed once, curses makes a write of every cursor move. */
    endwin();
    refresh();
}

Terminal *terminal_open(const LoopOptions *options, Error *error)
{
    Terminal *terminal = mem_zeroed(1, sizeof *terminal);
    use_env(FALSE); /* stale LINES and COLUMNS would override the true size */
    use_tioctl(TRUE);
    const char *type = find_entry().name;
    if (type && open_spool(terminal))
        terminal->screen = newterm(type, terminal->spool, terminal->spool);
    if (!terminal->screen) {
        error_set(error, "cannot draw on this terminal: %s",
                  type ? strerror(errno) : "it cannot move its cursor; try --plain");
        terminal_close(terminal);
        return NULL;
    }
    start_curses(terminal, options);
    return terminal;
}

void terminal_close(Terminal *terminal)
{
    if (terminal->screen) {
        endwin();
        delscreen(terminal->screen);
    }
    if (terminal->spool) {
        fclose(terminal->spool);
        close(terminal->spool_exit);
    }
    text_free(&terminal->spooled);
    text_free(&terminal->greeting);
    text_free(&terminal->farewell);
    free(terminal->shown);
    free(terminal->runs.items);
    free(terminal);
}

ColorTier terminal_tier(const Terminal *terminal)
{
    return terminal->tier;
}

bool terminal_is_ansi(const Terminal *terminal)
{
    return terminal->ansi;
}

bool terminal_needs_flow_control(const Terminal *terminal)
{
    return tigetflag("xon") > 0 || !terminal->ansi;
}

const char *terminal_greeting(const Terminal *terminal)
{
    return text_string(&terminal->greeting);
}

const char *terminal_farewell(const Terminal *terminal)
{
    return text_string(&terminal->farewell);
}

void terminal_forget(Terminal *terminal)
{
    terminal->size = (Point){0, 0};
}

/* On a direct-colour terminal a colour's number is its RGB, but for the first eight. */
static int color_number(const Terminal *terminal, uint8_t color)
{
    enum { CUBE = 16, GREYS = 232, ALMOST_BLACK = 0x010101 };
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (!terminal->direct_color || color < CUBE)
        return color;
    if (color >= GREYS)
        return (8 + 10 * (color - GREYS)) * ALMOST_BLACK;
    int cube = color - CUBE;
    return cube ? levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6]
                : ALMOST_BLACK;
}

/* No colour is ever drawn on itself, which also keeps eight colours within their 63 free pairs. */
static int pair_of(const Terminal *terminal, Style style)
{
    enum { CUBE_BLACK = 16, CUBE_WHITE = 231 };
    if (terminal->tier == COLORS_NONE)
        return 0;
    if (style.fg == style.bg && terminal->tier == COLORS_8)
        style.fg = style.bg == COLOR_WHITE ? COLOR_BLACK : COLOR_WHITE;
    else if (style.fg == style.bg)
        style.fg = style.bg == CUBE_WHITE ? CUBE_BLACK : CUBE_WHITE;
    return alloc_pair(color_number(terminal, style.fg), color_number(terminal, style.bg));
}

static void put_letter(Letter letter)
{
    if (!letter.codes[0])
        return;
    wchar_t characters[COUNT_OF(letter.codes) + 1] = {0};
    for (int32_t i = 0; i < COUNT_OF(letter.codes); i++)
        characters[i] = (wchar_t)letter.codes[i];
    cchar_t whole;
    setcchar(&whole, characters, A_NORMAL, 0, NULL);
    add_wch(&whole);
}

static void put_run(const Terminal *terminal, Run run)
{
    const Shown *cells = &terminal->shown[run.at.y * terminal->size.x + run.at.x];
    Style style = cells->style;
    attr_t attributes = (style.flags & STYLE_BOLD ? A_BOLD : 0) |
                        (style.flags & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
                        (style.flags & STYLE_REVERSE ? A_REVERSE : 0);
    int pair = pair_of(terminal, style);
    attr_set(attributes, 0, &pair); /* COLOR_PAIR() wraps above 255 */
    move(run.at.y, run.at.x);
    if (run.pass == PASS_WHOLE_ROWS && run.at.x == 0)
        clrtoeol();
    for (int32_t i = 0; i < run.length; i++)
        put_letter(cells[i].letter);
}

static void start_afresh(Terminal *terminal, const Canvas *canvas, Text *out)
{
    free(terminal->shown);
    terminal->size = (Point){canvas->width, canvas->height};
    size_t area = (size_t)canvas->width * (size_t)canvas->height;
    terminal->shown = memset(mem_resize(NULL, area, sizeof(Shown)), UNSEEN, area * sizeof(Shown));
    terminal->pen = (Pen){0};
    empty_spool(terminal, NULL);
    resize_term(canvas->height, canvas->width);
    clear();
    refresh();
    empty_spool(terminal, out);
}

/*
 * At 256 colours a change of style takes three times the bytes of a move, so each style is sent in
 * a pass of its own. In fact it has two, which take its runs by turns: curses would bridge a short
 * gap between runs by writing it out again, in its other colours.
 */
static int32_t pass_of(const Terminal *terminal, Style style, int32_t y, uint8_t turns[256])
{
    if (terminal->wraps_early)
        return y;
    if (terminal->tier != COLORS_256)
        return 0;
    int32_t turn = turns[(style.bg * 31 + style.fg) % 256]++ % 2;
    return style.bg << 12 | style.fg << 4 | style.flags << 1 | turn;
}

static bool same_style(const Shown *a, const Shown *b)
{
    return memcmp(&a->style, &b->style, sizeof a->style) == 0;
}

static Shown wanted_at(const Canvas *canvas, Point at)
{
    Cell cell = canvas->cells[at.y * canvas->width + at.x];
    if (at.x == canvas->width - 1 && at.y == canvas->height - 1)
        cell.glyph = ' '; /* a glyph there would scroll some terminals */
    return (Shown){cell.glyph >= ' ' ? (Letter){{cell.glyph}} : canvas_letter(canvas, at),
                   cell.style};
}

static bool is_same(const Shown *a, const Shown *b)
{
    return same_style(a, b) && memcmp(&a->letter, &b->letter, sizeof(Letter)) == 0;
}

/* Curses goes astray when it writes over half of a wide letter, so such a row is cleared first. */
static bool needs_whole_row(const Terminal *terminal, const Canvas *canvas, int32_t y)
{
    bool changed = false, wide = false;
    for (Point at = {0, y}; canvas->letters && at.x < canvas->width; at.x++) {
        const Shown cell = wanted_at(canvas, at),
                    *shown = &terminal->shown[y * canvas->width + at.x];
        changed |= !is_same(&cell, shown);
        wide |= !cell.letter.codes[0] || !shown->letter.codes[0];
    }
    return changed && wide;
}

static void find_runs(Terminal *terminal, const Canvas *canvas, int32_t y)
{
    uint8_t turns[256] = {0};
    bool whole = needs_whole_row(terminal, canvas, y);
    Run *run = NULL;
    for (Point at = {0, y}; at.x < canvas->width; at.x++) {
        Shown cell = wanted_at(canvas, at), *shown = &terminal->shown[y * canvas->width + at.x];
        if (!whole && is_same(&cell, shown)) {
            run = NULL;
            continue;
        }
        *shown = cell;
        if (!run || !same_style(shown - 1, &cell)) {
            Run fresh = {whole ? PASS_WHOLE_ROWS : pass_of(terminal, cell.style, y, turns), at, 0};
            LIST_ADD(terminal->runs, fresh);
            run = &terminal->runs.items[terminal->runs.count - 1];
        }
        run->length++;
    }
}

static int compare_runs(const void *a, const void *b)
{
    const Run *first = a, *second = b;
    if (first->pass != second->pass)
        return first->pass - second->pass;
    return first->at.y != second->at.y ? first->at.y - second->at.y : first->at.x - second->at.x;
}

static void send_batch(Terminal *terminal, int32_t last_row, Text *out)
{
    move(last_row, 0);
    refresh();
    empty_spool(terminal, out);
    if (terminal->wraps_early) /* wherever the cursor really went, it is now where curses thinks */
        text_addf(out, "\033[%d;1H", last_row + 1);
}

/* Screen readers and magnifiers follow the terminal's own cursor, even while it is hidden. */
static void rest_cursor(Terminal *terminal, Point at, Text *out)
{
    leaveok(stdscr, FALSE);
    move(at.y, at.x);
    refresh();
    leaveok(stdscr, !terminal->wraps_early);
    empty_spool(terminal, out);
}

void terminal_draw(Terminal *terminal, const Canvas *canvas, Text *out)
{
    if (!point_equal(terminal->size, (Point){canvas->width, canvas->height}))
        start_afresh(terminal, canvas, out);
    terminal->runs.count = 0;
    for (int32_t y = 0; y < canvas->height; y++)
        find_runs(terminal, canvas, y);
    Run *runs = terminal->runs.items;
    int32_t count = terminal->runs.count;
    if (count > 0)
        qsort(runs, (size_t)count, sizeof *runs, compare_runs);
    for (int32_t i = 0, cells = 0; i < count; i++) {
        put_run(terminal, runs[i]);
        cells += runs[i].length;
        if (i + 1 == count || runs[i + 1].pass != runs[i].pass ||
            cells + runs[i + 1].length > BATCH_CELLS) {
            send_batch(terminal, runs[i].at.y, out);
            cells = 0;
        }
    }
    rest_cursor(terminal, canvas->cursor, out);
}
