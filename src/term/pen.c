#include "term/pen.h"

#include <stdlib.h>
#include <string.h>

enum { BOLD = 1, UNDERLINE = 4, REVERSE = 7, LAST_EFFECT = 9, EFFECT_OFF = 20, BOLD_OFF = 22 };
enum { FG_FIRST = 30, FG_EXTENDED = 38, FG_OWN = 39, BG_FIRST = 40, BG_EXTENDED = 48, BG_OWN = 49 };
enum { FG_BRIGHT = 90, BG_BRIGHT = 100 };

/* The length of one code in a list: a number, or all of "38;5;N" or "38;2;R;G;B". */
static size_t code_length(const char *code, long number)
{
    size_t length = strcspn(code, ";m");
    if ((number == FG_EXTENDED || number == BG_EXTENDED) && code[2] == ';')
        for (int32_t more = code[3] == '5' ? 2 : 4; more > 0 && code[length] == ';'; more--)
            length += 1 + strcspn(code + length + 1, ";m");
    return length;
}

static void set_color(char *color, size_t size, const char *code, size_t length)
{
    length = length < size ? length : 0;
    memcpy(color, code, length);
    color[length] = '\0';
}

static void apply_code(Rendition *rendition, const char *code, long number, size_t length)
{
    if (number <= 0)
        *rendition = (Rendition){0};
    else if (number <= LAST_EFFECT)
        rendition->effects |= 1U << number;
    else if (number >= BOLD_OFF && number < FG_FIRST)
        rendition->effects &= ~(1U << (number == BOLD_OFF ? BOLD : number - EFFECT_OFF));
    else if (number / 10 == FG_FIRST / 10 || number / 10 == FG_BRIGHT / 10)
        set_color(rendition->fg, sizeof rendition->fg, code, number == FG_OWN ? 0 : length);
    else if (number / 10 == BG_FIRST / 10 || number / 10 == BG_BRIGHT / 10)
        set_color(rendition->bg, sizeof rendition->bg, code, number == BG_OWN ? 0 : length);
}

static void apply_codes(Rendition *rendition, const char *codes)
{
    do {
        long number = strtol(codes, NULL, 10);
        size_t length = code_length(codes, number);
        apply_code(rendition, codes, number, length);
        codes += length;
    } while (*codes++ == ';');
}

static char *add_code(char *end, const char *code)
{
    return stpcpy(stpcpy(end, code), ";");
}

static char *add_effects(char *end, uint32_t effects, bool on)
{
    for (int32_t effect = BOLD; effects >> effect; effect++) {
        char digit = (char)('0' + (effect == BOLD && !on ? BOLD_OFF - EFFECT_OFF : effect));
        if (effects >> effect & 1)
            end = add_code(on ? end : stpcpy(end, "2"), (char[]){digit, '\0'});
    }
    return end;
}

/* Only terminals with more than sixteen colours are sure to have codes that turn one effect off. */
static bool needs_reset(const Pen *pen, const Rendition *rendition)
{
    const Rendition *sent = &pen->sent;
    return !pen->sent_is_known || (sent->fg[0] && !rendition->fg[0]) ||
           (sent->bg[0] && !rendition->bg[0]) ||
           (sent->effects & ~rendition->effects && strlen(rendition->bg) <= strlen("107"));
}

static void send_rendition(Pen *pen, const Rendition *rendition, Text *out)
{
    char codes[128], *start = stpcpy(codes, "\033["), *end = start;
    if (needs_reset(pen, rendition)) {
        end = add_code(end, "0");
        pen->sent = (Rendition){0};
    }
    end = add_effects(end, pen->sent.effects & ~rendition->effects, false);
    end = add_effects(end, rendition->effects & ~pen->sent.effects, true);
    if (strcmp(rendition->fg, pen->sent.fg) != 0)
        end = add_code(end, rendition->fg);
    if (strcmp(rendition->bg, pen->sent.bg) != 0)
        end = add_code(end, rendition->bg);
    if (end == start)
        return;
    end[-1] = 'm';
    text_add(out, codes);
    pen->sent = *rendition;
    pen->sent_is_known = true;
}

/* A blank shows neither weight nor foreground, unless it is underlined or reversed. */
static void send_for_blank(Pen *pen, Text *out)
{
    Rendition rendition = pen->wanted;
    if (pen->sent_is_known && !(rendition.effects & ~(1U << BOLD))) {
        rendition.effects = pen->sent.effects & 1U << BOLD;
        memcpy(rendition.fg, pen->sent.fg, sizeof rendition.fg);
    }
    send_rendition(pen, &rendition, out);
}

static void write_glyphs(Pen *pen, char glyph, size_t count, Text *out)
{
    if (glyph == ' ')
        send_for_blank(pen, out);
    else
        send_rendition(pen, &pen->wanted, out);
    memset(text_extend(out, count), glyph, count);
    pen->last_glyph = glyph;
}

static void write_control(Pen *pen, const char *bytes, size_t length, Text *out)
{
    char final = bytes[length - 1];
    bool is_csi = length > 2 && bytes[1] == '[';
    bool resets_charset = final == '\017' || strncmp(bytes, "\033(B", 3) == 0;
    if (is_csi && final == 'm') {
        apply_codes(&pen->wanted, bytes + 2);
    } else if (is_csi && final == 'b') { /* "repeat", which mosh garbles */
        write_glyphs(pen, pen->last_glyph, strtoul(bytes + 2, NULL, 10), out);
    } else if (!resets_charset || !pen->sent_is_known) {
        /* Erasing and scrolling fill with the background, so only a move can go without it. */
        bool moves = strchr(is_csi ? "ABCDGHd" : "\b\r", final);
        if (!resets_charset && !(moves && pen->sent_is_known))
            send_for_blank(pen, out);
        memcpy(text_extend(out, length), bytes, length);
    }
}

static size_t control_length(const char *bytes)
{
    if (bytes[0] != '\033')
        return 1;
    bool is_csi = bytes[1] == '[';
    size_t length = is_csi ? 2 : 1;
    while (bytes[length] >= ' ' && bytes[length] < (is_csi ? '@' : '0'))
        length++;
    return length + (bytes[length] != '\0');
}

void pen_write(Pen *pen, const char *bytes, Text *out)
{
    for (size_t length; *bytes; bytes += length) {
        length = control_length(bytes);
        if ((uint8_t)*bytes >= ' ')
            write_glyphs(pen, *bytes, 1, out);
        else
            write_control(pen, bytes, length, out);
    }
}
