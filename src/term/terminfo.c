#include "term/terminfo.h"

#include <curses.h>
#include <string.h>
#include <term.h>

#include "base/mem.h"

/* Terminfo has no standard names for these modes. ANSI terminals that lack them ignore them. */
static const char paste_on[] = "\033[?2004h", paste_off[] = "\033[?2004l";
static const char mouse_on[] = "\033[?1000h\033[?1006h", mouse_off[] = "\033[?1000l\033[?1006l";
static const char scroll_whole_screen[] = "\033[r";

const char *terminfo_string(const char *name)
{
    const char *value = tigetstr(name);
    return (intptr_t)value == -1 ? NULL : value;
}

static ColorTier tier_of(int colors)
{
    if (colors >= 1 << 24)
        return COLORS_24_BIT;
    return colors >= XTERM_COLORS ? COLORS_256 : colors >= 8 ? COLORS_8 : COLORS_NONE;
}

/* Servers often lack the entries of newer terminals, all of which can act as xterm. */
TerminfoEntry terminfo_find(void)
{
    const char *names[] = {getenv("TERM"), "xterm-256color"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        int found = 0;
        TerminfoEntry entry = {0};
        if (!names[i] || !names[i][0])
            continue;
        if (setupterm(names[i], -1, &found) == OK) {
            entry.name = terminfo_string("cup") ? names[i] : NULL;
            entry.tier = tier_of(tigetnum("colors"));
        }
        del_curterm(cur_term);
        if (found == 1)
            return entry;
    }
    return (TerminfoEntry){0};
}

bool terminfo_is_ansi(void)
{
    const char *move_cursor = terminfo_string("cup");
    return move_cursor && strncmp(move_cursor, "\033[", 2) == 0;
}

bool terminfo_wrap_is_in_doubt(void)
{
    return terminfo_is_ansi() && tigetflag("am") > 0 && tigetflag("xenl") <= 0;
}

bool terminfo_needs_flow_control(void)
{
    return tigetflag("xon") > 0 || !terminfo_is_ansi();
}

/* Leaves out the "$<50>" that asks for a delay. */
static void write_capability(const char *name, Text *out)
{
    const char *value = terminfo_string(name);
    if (value)
        text_add_bytes(out, value, strcspn(value, "$"));
}

void terminfo_write_enter_codes(bool mouse, Text *out)
{
    write_capability("smcup", out);
    write_capability("civis", out);
    if (terminfo_is_ansi())
        text_addf(out, "%s%s", paste_on, mouse ? mouse_on : "");
    else /* an older terminal may not send its arrow keys until it is told to */
        write_capability("smkx", out);
}

void terminfo_write_leave_codes(bool mouse, Text *out)
{
    if (terminfo_is_ansi())
        text_addf(out, "%s%s%s", paste_off, mouse ? mouse_off : "", scroll_whole_screen);
    else
        write_capability("rmkx", out);
    write_capability("sgr0", out);
    write_capability("clear", out); /* for terminals that have no second screen to leave */
    write_capability("cnorm", out);
    write_capability("rmcup", out);
}
