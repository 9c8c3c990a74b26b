/* The bytes that this terminal's own keys send, by its terminfo entry. */
#ifndef SKERRY_TERM_KEY_STRINGS_H
#define SKERRY_TERM_KEY_STRINGS_H

#include "term/key.h"

enum { KEY_STRINGS_MAX = 200, KEY_STRING_MAX = 11 };

typedef struct {
    char bytes[KEY_STRING_MAX + 1];
    KeyCode key; /* PRESS_NONE for a key that the game has no use for */
} KeyString;

typedef struct {
    KeyString items[KEY_STRINGS_MAX];
    int32_t count;
} KeyStrings;

/* Reads those of the terminal that is open. */
void key_strings_read(KeyStrings *strings);

/* The key that sends just these bytes, or else one whose bytes start so, or else NULL. */
const KeyString *key_strings_find(const KeyStrings *strings, const char *bytes);

#endif
