#include "tui/key_help.h"

#include "view/page.h"

/* All their first keys, then all their second ones, and so on. */
static void write_line(const Keymap *keymap, KeyRun run, Text *out)
{
    Text keys = {0};
    for (int32_t rank = 0, found = 1; found > 0; rank++) {
        found = 0;
        for (int32_t action = run.first; action <= run.last; action++) {
            KeyCode key = keymap_key(keymap, action, rank);
            if (key != PRESS_NONE)
                text_addf(&keys, "%s ", key_label(key));
            found += key != PRESS_NONE;
        }
    }
    text_addf(out, AS_KEY "%-15s" AS_TEXT "\t%s\n", text_string(&keys), run.help);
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
