/*
 * Numbers pairs of colours, since curses draws only in numbered pairs. Its own alloc_pair would
 * not do: once the numbers run out, it reuses those of cells that are still on the screen.
 */
#ifndef SKERRY_TERM_PAIRS_H
#define SKERRY_TERM_PAIRS_H

#include "view/color.h"

enum { PAIRS_FULL = -1 };

typedef struct {
    int32_t count;
    bool direct;         /* the terminal takes a colour's RGB as its number... */
    int32_t indexed_end; /* ...but for the numbers below this, which are still in its palette */
} Pairs;

/* For the terminal that is open. */
Pairs pairs_new(void);

/* Gives the pair a number if it has none, and returns that, or PAIRS_FULL if none is left. */
int32_t pairs_number(Pairs *pairs, Color fg, Color bg);

/* Frees every number, and so has curses send every cell again with the next refresh. */
void pairs_reset(Pairs *pairs);

#endif
