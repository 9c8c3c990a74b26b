#include "term/keymap.h"

#include <string.h>

static void add_binding(Keymap *keymap, Binding binding)
{
    keymap->labels[keymap->count] = key_label(binding.key);
    keymap->bindings[keymap->count++] = binding;
}

Keymap keymap_default(const KeyTable *table)
{
    Keymap keymap = {.table = table};
    for (int32_t i = 0; i < table->default_count; i++)
        add_binding(&keymap, table->defaults[i]);
    return keymap;
}

static int32_t bound_action(const Keymap *keymap, KeyCode key)
{
    for (int32_t i = 0; i < keymap->count; i++)
        if (keymap->bindings[i].key == key)
            return keymap->bindings[i].action;
    return 0;
}

int32_t keymap_action(const Keymap *keymap, KeyCode key)
{
    int32_t action = bound_action(keymap, key);
    return action ? action : bound_action(keymap, key_in_us_layout(key));
}

KeyCode keymap_key(const Keymap *keymap, int32_t action, int32_t index)
{
    for (int32_t i = 0; i < keymap->count; i++)
        if (keymap->bindings[i].action == action && index-- == 0)
            return keymap->bindings[i].key;
    return PRESS_NONE;
}

const char *keymap_hint(const Keymap *keymap, int32_t action)
{
    for (int32_t i = 0; i < keymap->count; i++)
        if (keymap->bindings[i].action == action)
            return keymap->labels[i].text;
    return "";
}

static int32_t action_named(const KeyTable *table, const char *name)
{
    for (int32_t action = 1; action < table->action_count; action++)
        if (strcmp(table->actions[action].name, name) == 0)
            return action;
    return 0;
}

/* These are what is left of an arrow key when a slow link cuts its Esc off. */
static bool is_part_of_arrow_key(KeyCode key)
{
    return key == '[' || key == 'O' || (key >= 'A' && key <= 'D');
}

static bool add_configured(Keymap *keymap, const ConfigBinding *wanted, Error *error)
{
    const ActionInfo *actions = keymap->table->actions;
    int32_t action = action_named(keymap->table, wanted->action);
    if (!action)
        return FAIL(error, "no action is called \"%s\" (man 5 skerry lists them)", wanted->action);
    if (!wanted->key[0])
        return true;
    KeyCode key = key_named(wanted->key);
    if (!key)
        return FAIL(error, "%s: no key is called \"%s\" (man 5 skerry lists them)", wanted->action,
                    wanted->key);
    if (actions[action].risky && is_part_of_arrow_key(key))
        return FAIL(error, "%s: on a slow link an arrow key can arrive as \"%s\"; choose another",
                    wanted->action, wanted->key);
    int32_t holder = bound_action(keymap, key);
    if (holder && holder != action)
        return FAIL(error, "\"%s\" is given to both %s and %s", wanted->key, actions[holder].name,
                    wanted->action);
    if (!holder)
        add_binding(keymap, (Binding){key, action});
    return true;
}

static bool is_configured(const ConfigKeys *keys, const char *action)
{
    for (int32_t i = 0; i < keys->count; i++)
        if (strcmp(keys->items[i].action, action) == 0)
            return true;
    return false;
}

static KeyCode spare_key(const KeyTable *table, int32_t action)
{
    for (int32_t i = 0; i < table->spare_count; i++)
        if (table->spares[i].action == action)
            return table->spares[i].key;
    return PRESS_NONE;
}

/* Small letters are tried first, as they are the easiest to type. */
static void give_free_key(Keymap *keymap, Binding spare)
{
    enum { PRINTABLE = '~' - '!' + 1 };
    for (int32_t i = 0; i <= PRINTABLE; i++) {
        if (!bound_action(keymap, spare.key) && !is_part_of_arrow_key(spare.key)) {
            add_binding(keymap, spare);
            return;
        }
        spare.key = (KeyCode)('!' + ('a' - '!' + i) % PRINTABLE);
    }
}

/* Carries over those of an action's old keys that are still free. */
static bool keep_keys(Keymap *keymap, const Keymap *old, int32_t action, Error *error)
{
    KeyCode key, first = keymap_key(old, action, 0);
    for (int32_t i = 0; (key = keymap_key(old, action, i)); i++)
        if (!bound_action(keymap, key))
            add_binding(keymap, (Binding){key, action});
    if (!first || keymap_key(keymap, action, 0) || spare_key(keymap->table, action))
        return true;
    const ActionInfo *actions = keymap->table->actions;
    return FAIL(error, "%s takes \"%s\" from %s, which then has no key; give it another, or []",
                actions[bound_action(keymap, first)].name, key_label(first).text,
                actions[action].name);
}

bool keymap_configure(Keymap *keymap, const ConfigKeys *keys, const char *path, Error *error)
{
    const KeyTable *table = keymap->table;
    Keymap changed = {.table = table};
    Error cause;
    for (int32_t i = 0; i < keys->count; i++)
        if (!add_configured(&changed, &keys->items[i], &cause))
            return FAIL(error, "%s: %s", path, cause.text);
    for (int32_t action = 1; action < table->action_count; action++)
        if (!is_configured(keys, table->actions[action].name) &&
            !keep_keys(&changed, keymap, action, &cause))
            return FAIL(error, "%s: %s", path, cause.text);
    for (int32_t i = 0; i < table->spare_count; i++)
        if (!is_configured(keys, table->actions[table->spares[i].action].name) &&
            !keymap_key(&changed, table->spares[i].action, 0))
            give_free_key(&changed, table->spares[i]);
    *keymap = changed;
    return true;
}
