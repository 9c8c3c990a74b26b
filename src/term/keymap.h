/* Which key does what. The game and the editor each have a table, which config.json can change. */
#ifndef SKERRY_TERM_KEYMAP_H
#define SKERRY_TERM_KEYMAP_H

#include "format/config.h"
#include "term/key.h"

/* Every table leaves action 0 empty, for a key that is not bound. */
typedef struct {
    const char *name; /* permanent: config.json uses it */
    const char *help;
    bool risky; /* spends or destroys something, so a broken arrow key must not trigger it */
} ActionInfo;

typedef struct {
    KeyCode key;
    int32_t action;
} Binding;

typedef struct {
    const ActionInfo *actions;
    int32_t action_count;
    const Binding *defaults; /* an action's first key is the one that hints show */
    int32_t default_count;
    const Binding
        *spares; /* an action here that loses its keys takes this one, or any that is free */
    int32_t spare_count;
} KeyTable;

enum { KEYMAP_DEFAULTS_MAX = 64, KEYMAP_MAX = KEYMAP_DEFAULTS_MAX + CONFIG_MAX_BINDINGS };

typedef struct {
    const KeyTable *table;
    int32_t count;
    Binding bindings[KEYMAP_MAX]; /* each key at most once */
    KeyLabel labels[KEYMAP_MAX];
} Keymap;

Keymap keymap_default(const KeyTable *table);

/*
 * Gives each action in `keys` just the keys listed for it, taking them from other actions. Fails,
 * naming `path`, on an unknown name, a key given twice, or an action with no spare left without a
 * key.
 */
bool keymap_configure(Keymap *keymap, const ConfigKeys *keys, const char *path, Error *error);

/* A key that is not bound acts as it would on a US layout. 0 if that is not bound either. */
int32_t keymap_action(const Keymap *keymap, KeyCode key);

/* An action's keys in order, from 0, and PRESS_NONE after the last. */
KeyCode keymap_key(const Keymap *keymap, int32_t action, int32_t index);

/* The name of the action's first key, or "" if it has none. It lasts as long as the keymap. */
const char *keymap_hint(const Keymap *keymap, int32_t action);

#endif
