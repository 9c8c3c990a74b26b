#include "term/key_strings.h"

#include <curses.h>
#include <string.h>
#include <term.h>

#include "base/mem.h"
#include "term/terminfo.h"

enum { SHIFTED_FUNCTION_KEYS = 16 };

/* Where two send the same bytes, as Left and Backspace do on a Wyse, the earlier row wins. */
static const struct {
    const char *capability;
    KeyCode key;
} used[] = {
    {"kcuu1", PRESS_UP},      {"kcud1", PRESS_DOWN},   {"kcub1", PRESS_LEFT},
    {"kcuf1", PRESS_RIGHT},   {"kUP", PRESS_UP},       {"kDN", PRESS_DOWN},
    {"kri", PRESS_UP},        {"kind", PRESS_DOWN},    {"kLFT", PRESS_LEFT},
    {"kRIT", PRESS_RIGHT},    {"khome", PRESS_HOME},   {"kend", PRESS_END},
    {"kfnd", PRESS_HOME},     {"kslt", PRESS_END},     {"kpp", PRESS_PAGE_UP},
    {"knp", PRESS_PAGE_DOWN}, {"kPRV", PRESS_PAGE_UP}, {"kNXT", PRESS_PAGE_DOWN},
    {"kcbt", PRESS_BACKTAB},  {"kent", PRESS_ENTER},   {"kbs", PRESS_BACKSPACE},
};

/* Typing, Enter, Tab, Ctrl-C and a lone Esc mean the same on every terminal. */
static bool can_be_a_key(const char *bytes)
{
    if (!bytes || strlen(bytes) > KEY_STRING_MAX)
        return false;
    return !strchr("\r\t\003", *bytes) && (*bytes < ' ' || *bytes > '~') &&
           strcmp(bytes, "\033") != 0;
}

/* An unused key of one byte is harmless, and libtermkey makes digits of the keypad's ESC O x. */
static bool needs_dropping(const char *bytes)
{
    return bytes[1] && !(strncmp(bytes, "\033O", 2) == 0 && strlen(bytes) == 3);
}

static void add(KeyStrings *strings, const char *capability, KeyCode key)
{
    const char *bytes = terminfo_string(capability);
    if (strings->count == KEY_STRINGS_MAX || !can_be_a_key(bytes) ||
        (key == PRESS_NONE && !needs_dropping(bytes)))
        return;
    KeyString *string = &strings->items[strings->count++];
    snprintf(string->bytes, sizeof string->bytes, "%s", bytes);
    string->key = key;
}

/* Unused keys are listed too, to be dropped whole: some end in the byte that Enter sends. */
void key_strings_read(KeyStrings *strings)
{
    strings->count = 0;
    for (int32_t i = 0; i < COUNT_OF(used); i++)
        add(strings, used[i].capability, used[i].key);
    for (int32_t i = 0; strnames[i]; i++)
        if (strnames[i][0] == 'k' && strcmp(strnames[i], "kmous") != 0)
            add(strings, strnames[i], PRESS_NONE);
    for (int32_t number = 1; number <= SHIFTED_FUNCTION_KEYS; number++) {
        char name[16];
        snprintf(name, sizeof name, "kF%d", number);
        add(strings, name, PRESS_NONE);
    }
}

const KeyString *key_strings_find(const KeyStrings *strings, const char *bytes)
{
    const KeyString *longer = NULL;
    size_t length = strlen(bytes);
    for (const KeyString *each = strings->items; each < strings->items + strings->count; each++) {
        if (strncmp(each->bytes, bytes, length) != 0)
            continue;
        if (!each->bytes[length])
            return each;
        longer = each;
    }
    return longer;
}
