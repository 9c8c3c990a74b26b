#include "term/key.h"

#include <stdio.h>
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

bool key_is_character(KeyCode key)
{
    return key != PRESS_UNKNOWN && utf8_is_printable((int32_t)key);
}

KeyLabel key_label(KeyCode key)
{
    KeyLabel label = {""};
    if (key_is_character(key))
        snprintf(label.text, sizeof label.text, "%s", utf8_encode((int32_t)key).text);
    for (int32_t i = COUNT_OF(names) - 1; i >= 0; i--)
        if (names[i].key == key)
            snprintf(label.text, sizeof label.text, "%s", names[i].name);
    return label;
}

KeyCode key_named(const char *name)
{
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        if (strcasecmp(names[i].name, name) == 0)
            return names[i].key;
    if (utf8_count(name) != 1)
        return PRESS_NONE;
    KeyCode key = (KeyCode)utf8_next(&name);
    return key_is_character(key) ? key : PRESS_NONE;
}

KeyCode key_in_us_layout(KeyCode key)
{
    static const char *const rows[][2] = {
        {"йцукенгшщзфывапролдячсмитьбюіў", "qwertyuiopasdfghjklzxcvbnm,.so"},
        {"ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБЮІЎ", "QWERTYUIOPASDFGHJKLZXCVBNM<>SO"},
        {"&é\"'(-è_çà", "1234567890"},
    };
    for (int32_t row = 0; row < COUNT_OF(rows); row++)
        for (const char *typed = rows[row][0], *us = rows[row][1]; *typed; us++)
            if (utf8_next(&typed) == (int32_t)key)
                return (KeyCode)*us;
    return key;
}
