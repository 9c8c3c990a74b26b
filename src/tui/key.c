#include "tui/key.h"

#include <strings.h>

#include "base/mem.h"

/* A key's first row is the name that is shown. */
static const struct {
    KeyCode key;
    const char *name;
} names[] = {
    {' ', "Space"},
    {PRESS_TAB, "Tab"},
    {PRESS_BACKTAB, "Shift-Tab"},
    {PRESS_ENTER, "Enter"},
    {PRESS_ENTER, "Return"},
    {PRESS_ESCAPE, "Esc"},
    {PRESS_ESCAPE, "Escape"},
    {PRESS_BACKSPACE, "Backspace"},
    {PRESS_UP, "Up"},
    {PRESS_DOWN, "Down"},
    {PRESS_LEFT, "Left"},
    {PRESS_RIGHT, "Right"},
    {PRESS_HOME, "Home"},
    {PRESS_END, "End"},
    {PRESS_PAGE_UP, "PgUp"},
    {PRESS_PAGE_UP, "PageUp"},
    {PRESS_PAGE_DOWN, "PgDn"},
    {PRESS_PAGE_DOWN, "PageDown"},
};

const char *key_label(KeyCode key)
{
    static char characters[PRESS_BACKSPACE][2];
    if (key > ' ' && key <= '~') {
        characters[key][0] = (char)key;
        return characters[key];
    }
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        if (names[i].key == key)
            return names[i].name;
    return "";
}

KeyCode key_named(const char *name)
{
    if (name[0] >= ' ' && name[0] <= '~' && !name[1])
        return (KeyCode)name[0];
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        if (strcasecmp(names[i].name, name) == 0)
            return names[i].key;
    return PRESS_NONE;
}
