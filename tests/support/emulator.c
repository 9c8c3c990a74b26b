#include "support/emulator.h"

#include <string.h>
#include <vterm.h>

#include "base/utf8.h"

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    Emulator *emulator = context;
    if (property == VTERM_PROP_ALTSCREEN)
        emulator->on_second_screen = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        emulator->cursor_hidden = !value->boolean;
    if (property == VTERM_PROP_MOUSE)
        emulator->reports_mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

/* libvterm's own colour cube and greys are not xterm's. */
int32_t emulator_color(const Emulator *emulator, Color color)
{
    int32_t number = (int32_t)(color & 0xffffff);
    if (color_is_rgb(color))
        return number;
    if (number >= 232)
        return (8 + 10 * (number - 232)) * 0x010101;
    if (number < 16) {
        VTermColor own;
        vterm_state_get_palette_color(vterm_obtain_state(emulator->vterm), number, &own);
        return own.rgb.red << 16 | own.rgb.green << 8 | own.rgb.blue;
    }
    int32_t rgb = 0;
    for (int32_t place = 36; place > 0; place /= 6) {
        int32_t level = (number - 16) / place % 6;
        rgb = rgb << 8 | (level ? 55 + 40 * level : 0);
    }
    return rgb;
}

void emulator_open(Emulator *emulator, Point size)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    *emulator = (Emulator){.vterm = vterm_new(size.y, size.x), .size = size};
    vterm_set_utf8(emulator->vterm, true);
    VTermScreen *screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(screen, &callbacks, emulator);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);
}

void emulator_close(Emulator *emulator)
{
    vterm_free(emulator->vterm);
    text_free(&emulator->text);
}

void emulator_resize(Emulator *emulator, Point size)
{
    emulator->size = size;
    vterm_set_size(emulator->vterm, size.y, size.x);
}

void emulator_write(Emulator *emulator, const char *bytes, size_t count, Text *replies)
{
    /* libvterm does not expect the empty colour space in "38:2::R:G:B", so it is cut out. */
    size_t start = 0;
    for (size_t i = 2; i < count; i++) {
        if (bytes[i] == ':' && bytes[i - 1] == ':' && bytes[i - 2] == '2') {
            vterm_input_write(emulator->vterm, bytes + start, i - start);
            start = i + 1;
        }
    }
    vterm_input_write(emulator->vterm, bytes + start, count - start);
    char reply[256];
    size_t length = vterm_output_read(emulator->vterm, reply, sizeof reply);
    if (replies)
        memcpy(text_extend(replies, length), reply, length);
}

static int32_t rgb_of(const Emulator *emulator, VTermColor color)
{
    if (color.type & VTERM_COLOR_DEFAULT_MASK)
        return OWN_COLOR;
    if (VTERM_COLOR_IS_INDEXED(&color))
        return emulator_color(emulator, color.indexed.idx);
    return color.rgb.red << 16 | color.rgb.green << 8 | color.rgb.blue;
}

Point emulator_cursor(const Emulator *emulator)
{
    VTermPos at;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->vterm), &at);
    return (Point){at.col, at.row};
}

ShownCell emulator_cell(const Emulator *emulator, Point at)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(emulator->vterm), (VTermPos){at.y, at.x}, &cell);
    return (ShownCell){
        .glyph = cell.chars[0] ? (int32_t)cell.chars[0] : ' ',
        .fg = rgb_of(emulator, cell.fg),
        .bg = rgb_of(emulator, cell.bg),
        .flags = (uint8_t)((cell.attrs.bold ? STYLE_BOLD : 0) |
                           (cell.attrs.underline ? STYLE_UNDERLINE : 0) |
                           (cell.attrs.reverse ? STYLE_REVERSE : 0)),
    };
}

/* Returns the columns that it takes. */
static int32_t add_character(Emulator *emulator, Point at)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(emulator->vterm), (VTermPos){at.y, at.x}, &cell);
    if (!cell.chars[0])
        text_add(&emulator->text, " ");
    for (int32_t i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i]; i++)
        text_add(&emulator->text, utf8_encode((int32_t)cell.chars[i]).text);
    return cell.width;
}

const char *emulator_text(Emulator *emulator)
{
    text_truncate(&emulator->text, 0);
    for (int32_t y = 0; y < emulator->size.y; y++) {
        for (int32_t x = 0; x < emulator->size.x;)
            x += add_character(emulator, (Point){x, y});
        text_add(&emulator->text, "\n");
    }
    return emulator->text.bytes;
}
