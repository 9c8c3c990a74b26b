/* Help and hints made from a keymap, so that they show the keys as they are bound. */
#ifndef SKERRY_TERM_KEY_HELP_H
#define SKERRY_TERM_KEY_HELP_H

#include "term/keymap.h"

/* Actions that read better as one line, such as the four moves. */
typedef struct {
    int32_t first, last;
    const char *help;
} KeyRun;

/* Appends a line for each action or run. The runs are in the order of their actions. */
void key_help_write(const Keymap *keymap, const KeyRun *runs, int32_t run_count, Text *out);

/* Appends a part for page_draw_bar: an action's key and a label, or nothing if it has no key. */
void key_help_hint(const Keymap *keymap, int32_t action, const char *label, Text *out);

/* Appends a line that says that a key does nothing `where`, and names the key of action `help`. */
void key_help_unbound(const Keymap *keymap, KeyCode key, const char *where, int32_t help,
                      Text *out);

#endif
