#include "view/page.h"

#include <string.h>

#include "base/utf8.h"
#include "format/display.h"

enum { FIRST_CODE = 020, FIRST_FAMILY_CODE = 001, BAR_ROOMY = 60 };

_Static_assert(FIRST_FAMILY_CODE + FAMILY_INKS <= '\t', "the codes stop short of the tab");

const char *page_family_ink(int32_t family)
{
    static const char codes[FAMILY_INKS][2] = {{1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}};
    return codes[family];
}

static bool is_code(char byte)
{
    return (byte >= FIRST_CODE && byte <= FIRST_CODE + INK_CHOSEN) ||
           (byte >= FIRST_FAMILY_CODE && byte < FIRST_FAMILY_CODE + FAMILY_INKS);
}

Ink page_ink(const char *code)
{
    return (Ink)(*code < FIRST_CODE ? INK_FAMILY + *code - FIRST_FAMILY_CODE : *code - FIRST_CODE);
}

static bool is_visible(char byte)
{
    return !is_code(byte) && byte != '\t';
}

/* Steps over a character, and returns the columns that it takes. */
static int32_t step_over(const char **text)
{
    bool visible = is_visible(**text);
    int32_t code = utf8_next(text);
    return visible ? display_width(code) : 0;
}

static int32_t span_width(const char *start, const char *end)
{
    int32_t width = 0;
    while (start < end)
        width += step_over(&start);
    return width;
}

static const char *line_end(const char *line)
{
    return line + strcspn(line, "\n");
}

static const char *next_line(const char *line)
{
    const char *end = line_end(line);
    return *end ? end + 1 : end;
}

/* The place and ink that text is being written at. With no canvas, it only measures. */
typedef struct {
    Canvas *canvas;
    Look look;
    Rect frame;
    Point at;
    Ink ink;
    int32_t indent, gap;
} Writer;

static Writer writer_in(Canvas *canvas, Look look, Rect frame)
{
    return (Writer){.canvas = canvas, .look = look, .frame = frame, .at = {frame.x, frame.y}};
}

static void write_character(Writer *writer, int32_t code)
{
    int32_t width = display_width(code);
    Point last = {writer->at.x + width - 1, writer->at.y};
    if (writer->canvas && rect_contains(writer->frame, last))
        canvas_put_character(writer->canvas, writer->at, code, look_ink(writer->look, writer->ink));
    writer->at.x += width;
}

static void write_span(Writer *writer, const char *start, const char *end)
{
    while (start < end) {
        char byte = *start;
        int32_t code = utf8_next(&start);
        if (is_code(byte))
            writer->ink = page_ink(&byte);
        else if (byte == *BAR_GAP)
            writer->at.x += writer->gap;
        else if (byte == '\t')
            writer->indent = int_min(writer->at.x - writer->frame.x, writer->frame.width / 2);
        else
            write_character(writer, code);
    }
}

/* Each step writes a run of spaces and the word after it, or moves the word to a new row. */
static void write_wrapped(Writer *writer, const char *line, const char *end)
{
    while (line < end) {
        const char *word = line + strspn(line, " ");
        const char *word_end = word + strcspn(word, " \n");
        int32_t column = writer->at.x - writer->frame.x;
        if (word < word_end && column > writer->indent &&
            column + span_width(line, word_end) > writer->frame.width) {
            writer->at = (Point){writer->frame.x + writer->indent, writer->at.y + 1};
            line = word;
        }
        write_span(writer, line, word_end);
        line = word_end;
    }
}

static void write_page(Writer *writer, const char *page)
{
    for (; *page; page = next_line(page), writer->at.y++) {
        writer->at.x = writer->frame.x;
        writer->ink = INK_TEXT;
        writer->indent = 0;
        write_wrapped(writer, page, line_end(page));
    }
}

void page_draw(Canvas *canvas, Look look, Rect frame, const char *page, int32_t skipped)
{
    canvas_fill(canvas, frame, ' ', look_ink(look, INK_TEXT));
    Writer writer = writer_in(canvas, look, frame);
    writer.at.y -= skipped;
    write_page(&writer, page);
}

int32_t page_height(const char *page, int32_t width)
{
    Writer writer = {.frame.width = width};
    write_page(&writer, page);
    return writer.at.y;
}

int32_t page_width(const char *page)
{
    int32_t width = 0;
    for (; *page; page = next_line(page))
        width = int_max(width, span_width(page, line_end(page)));
    return width;
}

void page_draw_line(Canvas *canvas, Look look, Point at, const char *line)
{
    Writer writer = writer_in(canvas, look, canvas_rect(canvas));
    writer.at = at;
    write_span(&writer, line, line_end(line));
}

static int32_t gap_for(int32_t width)
{
    return width < BAR_ROOMY ? 1 : 2;
}

static int32_t part_width(const char *part, int32_t gap)
{
    int32_t width = 0;
    while (*part && *part != '\n') {
        bool is_gap = *part == *BAR_GAP;
        int32_t columns = step_over(&part);
        width += is_gap ? gap : columns;
    }
    return width;
}

int32_t page_bar_width(const char *parts, int32_t width)
{
    int32_t gap = gap_for(width), total = 0;
    for (; *parts; parts = next_line(parts))
        total += part_width(parts, gap) + gap;
    return int_max(total - gap, 0);
}

/* The first part is written even if it has to be cut. */
static void write_parts(Writer *writer, const char *parts, int32_t limit)
{
    for (const char *part = parts; *part; part = next_line(part), writer->at.x += writer->gap) {
        if (part != parts && writer->at.x + part_width(part, writer->gap) > limit)
            return;
        writer->ink = INK_TEXT;
        write_span(writer, part, line_end(part));
    }
}

void page_draw_bar(Canvas *canvas, Look look, Rect row, const char *left, const char *right)
{
    canvas_fill(canvas, row, ' ', look_ink(look, INK_TEXT));
    /* The last column stays empty: writing the screen's last cell scrolls some terminals. */
    Writer writer = writer_in(canvas, look, (Rect){row.x, row.y, row.width - 1, 1});
    writer.gap = gap_for(row.width);
    int32_t spare = writer.frame.width - part_width(left, writer.gap) - writer.gap;
    while (*right && page_bar_width(right, row.width) > spare)
        right = next_line(right);
    int32_t right_x = row.x + writer.frame.width - page_bar_width(right, row.width);
    write_parts(&writer, left, *right ? right_x - writer.gap : right_x);
    writer.at.x = right_x;
    write_parts(&writer, right, INT32_MAX);
}

void page_draw_row(Canvas *canvas, Look look, int32_t y, Text *left, Text *right)
{
    page_draw_bar(canvas, look, (Rect){0, y, canvas->width, 1}, text_string(left),
                  text_string(right));
    text_free(left);
    text_free(right);
}

Rect page_draw_card(Canvas *canvas, Look look, Rect frame, const char *title, Ink ink, bool marked)
{
    Style border = look_ink(look, ink);
    canvas_fill(canvas, frame, marked ? '#' : '+', border);
    canvas_fill(canvas, (Rect){frame.x, frame.y + 1, frame.width, frame.height - 2},
                marked ? '#' : '|', border);
    canvas_fill(canvas, (Rect){frame.x + 1, frame.y, frame.width - 2, frame.height},
                marked ? '=' : '-', border);
    canvas_fill(canvas, (Rect){frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2}, ' ',
                look_ink(look, INK_TEXT));
    if (*title) {
        Text spaced = {0};
        text_addf(&spaced, AS_TITLE " %s ", title);
        Writer writer = writer_in(canvas, look, (Rect){frame.x + 2, frame.y, frame.width - 4, 1});
        write_span(&writer, spaced.bytes, spaced.bytes + spaced.length);
        text_free(&spaced);
    }
    return page_box_inside(frame);
}

Rect page_draw_box(Canvas *canvas, Look look, Rect frame, const char *title)
{
    return page_draw_card(canvas, look, frame, title, INK_DIM, false);
}

void page_strip(const char *page, Text *out)
{
    for (; *page; page++)
        if (is_visible(*page))
            *text_extend(out, 1) = *page;
}
