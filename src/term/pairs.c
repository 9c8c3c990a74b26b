#include "term/pairs.h"

#include <curses.h>

#include "base/arith.h"

enum { BASIC_COLORS = 8, LEAST_GREEN = 0x000100 };

Pairs pairs_new(void)
{
    return (Pairs){.direct = COLORS >= 1 << 24,
                   .indexed_end = int_max(tigetnum("CO"), BASIC_COLORS)};
}

static int curses_color(const Pairs *pairs, Color color)
{
    if (!pairs->direct || color < BASIC_COLORS)
        return (int)color;
    Rgb rgb = color_to_rgb(color);
    int number = rgb.red << 16 | rgb.green << 8 | rgb.blue;
    /* Black and the darkest blues would be taken for numbers in the palette. */
    return number < pairs->indexed_end ? number + LEAST_GREEN : number;
}

int32_t pairs_number(Pairs *pairs, Color fg, Color bg)
{
    int front = curses_color(pairs, fg), back = curses_color(pairs, bg);
    int known = find_pair(front, back);
    if (known > 0)
        return known;
    if (pairs->count + 1 >= COLOR_PAIRS)
        return PAIRS_FULL;
    init_extended_pair(++pairs->count, front, back);
    return pairs->count;
}

void pairs_reset(Pairs *pairs)
{
    pairs->count = 0;
    reset_color_pairs();
    /* That also asks for the screen to be cleared, which would flicker. */
    clearok(curscr, FALSE);
    redrawwin(stdscr);
}
