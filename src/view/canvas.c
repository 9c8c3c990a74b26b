#include "view/canvas.h"

#include <string.h>

#include "base/mem.h"
#include "format/display.h"

Canvas canvas_new(int32_t width, int32_t height, ColorTier tier)
{
    Canvas canvas = {.width = width, .height = height, .tier = tier};
    canvas.cells = mem_resize(NULL, (size_t)width * (size_t)height, sizeof(Cell));
    canvas_fill(&canvas, canvas_rect(&canvas), ' ', (Style){0});
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    free(canvas->letters);
    *canvas = (Canvas){0};
}

static Cell safe_cell(char glyph, Style style)
{
    return (Cell){glyph >= ' ' && glyph <= '~' ? glyph : '?', style};
}

void canvas_put(Canvas *canvas, Point at, char glyph, Style style)
{
    Cell *cell = canvas_cell(canvas, at);
    if (cell)
        *cell = safe_cell(glyph, style);
}

void canvas_fill(Canvas *canvas, Rect rect, char glyph, Style style)
{
    Cell cell = safe_cell(glyph, style);
    int32_t right = int_min(rect.x + rect.width, canvas->width);
    int32_t bottom = int_min(rect.y + rect.height, canvas->height);
    for (int32_t y = int_max(rect.y, 0); y < bottom; y++)
        for (int32_t x = int_max(rect.x, 0); x < right; x++)
            canvas->cells[y * canvas->width + x] = cell;
}

/* Turns a cell into one that holds a letter, and returns that. */
static Letter *letter_in(Canvas *canvas, Cell *cell)
{
    if (!canvas->letters)
        canvas->letters =
            mem_zeroed((size_t)canvas->width * (size_t)canvas->height, sizeof(Letter));
    Letter *letter = &canvas->letters[cell - canvas->cells];
    if (cell->glyph != GLYPH_LETTER)
        *letter = (Letter){{cell->glyph}};
    cell->glyph = GLYPH_LETTER;
    return letter;
}

static void add_accent(Canvas *canvas, Point after, int32_t code)
{
    Cell *cell = canvas_cell(canvas, point_step(after, WEST));
    if (cell && cell->glyph == GLYPH_COVERED)
        cell = after.x > 1 ? cell - 1 : NULL;
    if (!cell || cell->glyph == GLYPH_COVERED)
        return;
    int32_t *codes = letter_in(canvas, cell)->codes, free_at = 1;
    while (free_at <= LETTER_ACCENTS_MAX && codes[free_at])
        free_at++;
    if (free_at <= LETTER_ACCENTS_MAX)
        codes[free_at] = code;
}

void canvas_put_character(Canvas *canvas, Point at, int32_t code, Style style)
{
    int32_t width = display_width(code);
    if (width == 0) {
        add_accent(canvas, at, code);
        return;
    }
    canvas_put(canvas, at, code <= '~' ? (char)code : '?', style);
    Cell *cell = canvas_cell(canvas, at), *next = canvas_cell(canvas, point_step(at, EAST));
    if (cell && code > '~' && display_can_show(code))
        letter_in(canvas, cell)->codes[0] = code;
    if (next && width > 1)
        *next = (Cell){GLYPH_COVERED, style};
}

static bool is_wide(const Canvas *canvas, Point at)
{
    const Cell *cell = canvas_cell(canvas, at);
    return cell && cell->glyph == GLYPH_LETTER &&
           display_width(canvas->letters[cell - canvas->cells].codes[0]) > 1;
}

Letter canvas_letter(const Canvas *canvas, Point at)
{
    const Cell *cell = canvas_cell(canvas, at);
    if (cell->glyph == GLYPH_COVERED)
        return (Letter){{is_wide(canvas, point_step(at, WEST)) ? 0 : ' '}};
    if (cell->glyph != GLYPH_LETTER)
        return (Letter){{cell->glyph}};
    const Cell *next = canvas_cell(canvas, point_step(at, EAST));
    bool halved = is_wide(canvas, at) && (!next || next->glyph != GLYPH_COVERED);
    return halved ? (Letter){{' '}} : canvas->letters[cell - canvas->cells];
}

static void print_glyphs(const Cell *cells, int32_t count, Text *out)
{
    char *glyphs = text_extend(out, (size_t)count);
    for (int32_t i = 0; i < count; i++)
        glyphs[i] = cells[i].glyph;
}

static void print_bare_row(const Cell *row, int32_t width, Text *out)
{
    while (width > 0 && row[width - 1].glyph == ' ')
        width--;
    print_glyphs(row, width, out);
    text_add(out, "\n");
}

/* By hand, since a large coloured dump has millions of these and printf would dominate it. */
static char *put_number(char *code, uint8_t number)
{
    if (number >= 100)
        *code++ = (char)('0' + number / 100);
    if (number >= 10)
        *code++ = (char)('0' + number / 10 % 10);
    *code++ = (char)('0' + number % 10);
    *code++ = ';';
    return code;
}

/* `layer` is '3' for the foreground and '4' for the background. */
static char *put_color(char *code, char layer, Color color, ColorTier tier)
{
    Color shown = color_nearest(color, tier);
    *code++ = layer;
    if (tier == COLORS_8)
        return put_number(code, (uint8_t)shown);
    if (!color_is_rgb(shown))
        return put_number(stpcpy(code, "8;5;"), (uint8_t)shown);
    Rgb rgb = color_to_rgb(shown);
    code = put_number(stpcpy(code, "8;2;"), rgb.red);
    return put_number(put_number(code, rgb.green), rgb.blue);
}

/* `from` is NULL at the start of a line. */
static void print_style(const Style *from, Style to, ColorTier tier, Text *out)
{
    char codes[sizeof "\033[0;1;4;7;38;2;255;255;255;48;2;255;255;255m"] = "\033[";
    char *end = codes + 2;
    bool reset = !from || from->flags != to.flags;
    if (reset) {
        end = stpcpy(end, to.flags & STYLE_BOLD ? "0;1;" : "0;");
        end = stpcpy(end, to.flags & STYLE_UNDERLINE ? "4;" : "");
        end = stpcpy(end, to.flags & STYLE_REVERSE ? "7;" : "");
    }
    if (reset || from->fg != to.fg)
        end = put_color(end, '3', to.fg, tier);
    if (reset || from->bg != to.bg)
        end = put_color(end, '4', to.bg, tier);
    end[-1] = 'm';
    text_add(out, codes);
}

static void print_colored_row(const Cell *row, int32_t width, ColorTier tier, Text *out)
{
    for (int32_t x = 0, end = 0; x < width; x = end) {
        while (end < width && style_equal(row[end].style, row[x].style))
            end++;
        print_style(x > 0 ? &row[x - 1].style : NULL, row[x].style, tier, out);
        print_glyphs(row + x, end - x, out);
    }
    text_add(out, "\033[0m\n");
}

void canvas_print(const Canvas *canvas, Text *out)
{
    for (int32_t y = 0; y < canvas->height; y++) {
        const Cell *row = &canvas->cells[y * canvas->width];
        if (canvas->tier == COLORS_NONE)
            print_bare_row(row, canvas->width, out);
        else
            print_colored_row(row, canvas->width, canvas->tier, out);
    }
}
