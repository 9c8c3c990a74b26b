/*
 * Shortens the ANSI codes that curses writes. It sets both colours whenever one changes, and resets
 * all for any change of weight; a pen sends only what the next character needs.
 */
#ifndef SKERRY_TERM_PEN_H
#define SKERRY_TERM_PEN_H

#include "base/text.h"

typedef struct {
    uint32_t effects;    /* bit N for code N: 1 is bold, 4 underline and 7 reverse */
    char fg[24], bg[24]; /* the code that sets each, or empty for the terminal's own colour */
} Rendition;

/* {0} knows nothing of the terminal's state. */
typedef struct {
    Rendition wanted, sent;
    bool sent_is_known;
    char last_glyph;
} Pen;

/* Appends bytes that show the same as `bytes`, which must end with a whole sequence. */
void pen_write(Pen *pen, const char *bytes, Text *out);

#endif
