#include "term/key_help.h"

#include "format/display.h"
#include "view/page.h"

enum { KEYS_COLUMNS = 15 };

/* Appends each action's first key, or second, and so on by `rank`. False if none has one. */
static bool write_rank(const Keymap *keymap, KeyRun run, int32_t rank, Text *keys)
{
    /* A run of four is the moves, which are listed in vi's order: left, down, up and right. */
    static const Direction moves[] = {WEST, SOUTH, NORTH, EAST};
    int32_t count = run.last - run.first + 1, arrows = 0;
    size_t start = keys->length;
    for (int32_t i = 0; i < count; i++) {
        int32_t action = run.first + (count == DIRECTIONS_STRAIGHT ? (int32_t)moves[i] : i);
        KeyCode key = keymap_key(keymap, action, rank);
        arrows += key >= PRESS_UP && key <= PRESS_RIGHT;
        if (key != PRESS_NONE)
            text_addf(keys, "%s ", key_label(key).text);
    }
    if (arrows == DIRECTIONS_STRAIGHT) {
        text_truncate(keys, start);
        text_add(keys, "arrows ");
    }
    return keys->length > start;
}

static void write_line(const Keymap *keymap, KeyRun run, Text *out)
{
    Text keys = {0};
    for (int32_t rank = 0; write_rank(keymap, run, rank, &keys); rank++)
        continue;
    int32_t room = int_max(KEYS_COLUMNS - display_columns(text_string(&keys)), 0);
    text_addf(out, AS_KEY "%s%*s" AS_TEXT "\t%s\n", text_string(&keys), room, "", run.help);
    text_free(&keys);
}

void key_help_write(const Keymap *keymap, const KeyRun *runs, int32_t run_count, Text *out)
{
    for (int32_t action = 1, next = 0; action < keymap->table->action_count; action++) {
        KeyRun run = {action, action, keymap->table->actions[action].help};
        if (next < run_count && runs[next].first == action)
            run = runs[next++];
        write_line(keymap, run, out);
        action = run.last;
    }
}

void key_help_hint(const Keymap *keymap, int32_t action, const char *label, Text *out)
{
    const char *key = keymap_hint(keymap, action);
    if (*key)
        text_addf(out, AS_KEY "%s " AS_TEXT "%s\n", key, label);
}

void key_help_unbound(const Keymap *keymap, KeyCode key, const char *where, int32_t help, Text *out)
{
    KeyLabel label = key_label(key);
    bool named = *label.text && (!key_is_character(key) || display_can_show((int32_t)key));
    text_addf(out, AS_DIM "%s does nothing %s. " AS_KEY "%s" AS_DIM " lists the keys.",
              named ? label.text : "That key", where, keymap_hint(keymap, help));
}
