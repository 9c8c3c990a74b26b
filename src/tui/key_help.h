/* A page of help made from a keymap, so that it shows the keys as they are bound. */
#ifndef SKERRY_TUI_KEY_HELP_H
#define SKERRY_TUI_KEY_HELP_H

#include "tui/keymap.h"

/* Actions that read better as one line, such as the four moves. */
typedef struct {
    int32_t first, last;
    const char *help;
} KeyRun;

/* Appends a line for each action or run. The runs are in the order of their actions. */
void key_help_write(const Keymap *keymap, const KeyRun *runs, int32_t run_count, Text *out);

#endif
