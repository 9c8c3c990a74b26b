/* A key press or a click, as the screens see it. */
#ifndef SKERRY_TERM_KEY_H
#define SKERRY_TERM_KEY_H

#include "base/grid.h"
#include "base/utf8.h"

/* A printable character stands for itself. The names keep clear of curses' KEY_ macros. */
typedef enum {
    PRESS_NONE = 0,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UNKNOWN = 0xfffd, /* a character that did not come as UTF-8 */
    PRESS_UP = UTF8_LAST + 1,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_BACKTAB,
    PRESS_CLICK,
} KeyCode;

typedef struct {
    KeyCode code;
    Point at; /* the cell of a click */
} Key;

typedef struct {
    char text[12];
} KeyLabel;

bool key_is_character(KeyCode key);

/* "x", "Space", "Enter", "PgUp" and so on, or "" for what cannot be bound. */
KeyLabel key_label(KeyCode key);

/* The reverse, or PRESS_NONE. A longer name may be in any case, or spelled out as "PageUp". */
KeyCode key_named(const char *name);

/* What a key of a Cyrillic layout or the French top row types on a US one; else the key itself. */
KeyCode key_in_us_layout(KeyCode key);

#endif
