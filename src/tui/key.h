/* A key press or a click, as the screens see it. */
#ifndef SKERRY_TUI_KEY_H
#define SKERRY_TUI_KEY_H

#include "base/grid.h"

/* Printable ASCII stands for itself. The names keep clear of curses' KEY_ macros. */
typedef enum {
    PRESS_NONE = 0,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_BACKTAB,
    PRESS_CLICK,
    PRESS_COUNT,
} KeyCode;

typedef struct {
    KeyCode code;
    Point at; /* the cell of a click */
} Key;

/* "x", "Space", "Enter", "PgUp" and so on, or "" for what cannot be bound. It is permanent. */
const char *key_label(KeyCode key);

/* The reverse, or PRESS_NONE. A longer name may be in any case, or spelled out as "PageUp". */
KeyCode key_named(const char *name);

#endif
