#include "format/display.h"

#include <langinfo.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "base/utf8.h"

enum { ASCII_END = 0x80 };

static bool locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* In other locales, only some C libraries number their wide characters as Unicode does. */
static bool locale_has(int32_t code)
{
#ifdef __STDC_ISO_10646__
    return wcwidth((wchar_t)code) >= 0;
#else
    return locale_is_utf8() && wcwidth((wchar_t)code) >= 0;
#endif
}

bool display_can_show(int32_t code)
{
    return utf8_is_printable(code) && (code < ASCII_END || locale_has(code));
}

int32_t display_width(int32_t code)
{
    return code >= ASCII_END && display_can_show(code) ? wcwidth((wchar_t)code) : 1;
}

int32_t display_columns(const char *text)
{
    int32_t columns = 0;
    while (*text)
        columns += display_width(utf8_next(&text));
    return columns;
}

/* Returns the columns that are left. */
static int32_t add_within(Text *out, const char *text, int32_t columns)
{
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        int32_t width = display_width(utf8_next(&next));
        if (width > columns)
            break;
        columns -= width;
    }
    text_add_bytes(out, text, (size_t)(end - text));
    return columns;
}

void display_cut(Text *out, const char *text, int32_t columns)
{
    add_within(out, text, columns);
}

void display_pad(Text *out, const char *text, int32_t columns)
{
    text_addf(out, "%*s", add_within(out, text, columns), "");
}

static bool is_bare(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || strchr("_-+./,:", byte);
}

static void add_in_quotes(Text *out, const char *word)
{
    text_add(out, "'");
    for (; *word; word++)
        *word == '\'' ? text_add(out, "'\\''") : text_add_bytes(out, word, 1);
    text_add(out, "'");
}

static void add_by_printf(Text *out, const char *word)
{
    text_add(out, "\"$(printf '");
    for (; *word; word++)
        is_bare(*word) ? text_add_bytes(out, word, 1) : text_addf(out, "\\%03o", (uint8_t)*word);
    text_add(out, "')\"");
}

void display_shell_word(Text *out, const char *path)
{
    bool bare = true, shown = true;
    for (const char *at = path; *at;) {
        bare &= is_bare(*at);
        shown &= display_can_show(utf8_next(&at));
    }
    if (path[0] == '-' && path[1])
        text_add(out, "./");
    if (bare)
        text_add(out, path);
    else if (shown)
        add_in_quotes(out, path);
    else
        add_by_printf(out, path);
}

static void add_in_locale(Text *out, int32_t code)
{
    char bytes[MB_LEN_MAX];
    int length = code < ASCII_END || locale_has(code) ? wctomb(bytes, (wchar_t)code) : -1;
    length > 0 ? text_add_bytes(out, bytes, (size_t)length) : text_add(out, "?");
}

static bool is_ascii(const char *text, size_t length)
{
    uint8_t bits = 0;
    for (size_t i = 0; i < length; i++)
        bits |= (uint8_t)text[i];
    return bits < ASCII_END;
}

bool display_write(FILE *file, const char *text, size_t length)
{
    if (locale_is_utf8() || is_ascii(text, length) || !isatty(fileno(file)))
        return fwrite(text, 1, length, file) == length;
    Text shown = {0};
    for (const char *at = text; at < text + length;)
        add_in_locale(&shown, utf8_next(&at));
    bool written = fwrite(text_string(&shown), 1, shown.length, file) == shown.length;
    text_free(&shown);
    return written;
}
