#include "editor/bars.h"

#include <string.h>

#include "editor/generator.h"
#include "editor/pages.h"
#include "format/display.h"
#include "term/key_help.h"

/* A swatch is its key, its tile, and a space if there is room. */
enum { SWATCH_WIDTH = 4, ROOMY_WIDTH = 60 };
enum { FILE_COLUMNS = 23 };

static void hint(const Editor *editor, EditAction action, const char *label, Text *out)
{
    key_help_hint(&editor->keys, (int32_t)action, label, out);
}

static void hint_pair(const Editor *editor, EditAction one, EditAction other, const char *label,
                      Text *out)
{
    text_addf(out, AS_KEY "%s %s " AS_TEXT "%s\n", editor_key(editor, (int32_t)one),
              editor_key(editor, (int32_t)other), label);
}

static void draw_status(Editor *editor, Canvas *canvas)
{
    const Analysis *analysis = editor_analysis(editor);
    const char *path = editor->file.path.text, *slash = strrchr(path, '/');
    Path name;
    text_escape(name.text, sizeof name.text, slash ? slash + 1 : path);
    Text left = {0}, right = {0};
    text_add(&left, AS_TITLE);
    display_cut(&left, name.text, FILE_COLUMNS);
    text_add(&left, edited_file_is_saved(&editor->file, &editor->map) ? "\n" : "*\n");
    display_cut(&left, map_name(&editor->map), NAME_LENGTH_MAX);
    const int32_t *values = analysis->figures.values;
    text_addf(&right, AS_DIM "Routes " AS_TEXT "%d\n" AS_DIM "Length " AS_TEXT "%d\n",
              values[FIGURE_BRANCHES], values[FIGURE_LENGTH]);
    int32_t faults = analysis->faults.count + analysis->faults.unlisted;
    if (!analysis->faults.playable)
        text_add(&right, AS_BAD "Unplayable");
    else if (faults)
        text_addf(&right, AS_GOLD "%d warning%s", faults, faults == 1 ? "" : "s");
    else
        text_add(&right, AS_GOOD "No faults");
    page_draw_row(canvas, editor_look(editor, canvas), 0, &left, &right);
}

/* The fault under the cursor, or else what the map lacks, or else the tile. */
static void describe_cursor(Editor *editor, Text *out)
{
    const Analysis *analysis = editor_analysis(editor);
    Point at = editor->cursor;
    for (int32_t i = 0; i < analysis->faults.count; i++) {
        Fault fault = analysis->faults.list[i];
        if (fault_info[fault.kind].placed && point_equal(fault.at, at) && !editor->stroke) {
            pages_write_fault(fault, out);
            return;
        }
    }
    text_addf(out, "%d,%d %s\n", at.x, at.y, tile_info[map_tile(&editor->map, at)].name);
    if (!analysis->routes.has_hoard || analysis->routes.dock_count == 0)
        text_addf(out, AS_BAD "no %s\n", analysis->routes.has_hoard ? "dock" : "hoard");
    int64_t distance = flow_distance(analysis->flow, at);
    if (distance != FLOW_UNREACHED && editor->overlay == SHOW_FLOW)
        text_addf(out, AS_DIM "cost %lld\n", (long long)(distance / FLOW_STRAIGHT));
}

static void write_tool_hints(const Editor *editor, Text *out)
{
    static const char *const strokes[] = {
        [STROKE_PEN] = "Pen down", [STROKE_LINE] = "Line", [STROKE_BOX] = "Box"};
    if (editor->stroke == STROKE_NONE) {
        hint(editor, EDIT_NEW_ISLAND, "roll", out);
        hint(editor, EDIT_FILL, "fill", out);
        hint(editor, EDIT_LINE, "line", out);
        hint(editor, EDIT_PEN, "pen", out);
        hint(editor, EDIT_UNDO, "undo", out);
        hint(editor, EDIT_PLAY, "play", out);
        hint(editor, EDIT_SAVE, "save", out);
        if (editor->screen.width < ROOMY_WIDTH)
            hint(editor, EDIT_HELP, "help", out);
        return;
    }
    if (editor->stroke == STROKE_PEN) {
        hint(editor, EDIT_PEN, "lifts it", out);
    } else {
        hint(editor, EDIT_BACK, "stops", out);
        hint(editor, EDIT_CONFIRM, "draws", out);
    }
    text_addf(out, AS_CHOSEN " %s ", strokes[editor->stroke]);
}

static void draw_notice(Editor *editor, Canvas *canvas)
{
    Text left = {0}, right = {0};
    if (editor->mode == MODE_NAME) {
        text_addf(&left, AS_TITLE "Name: " AS_TEXT "%s" AS_CHOSEN " ", editor->name);
        canvas->cursor = (Point){page_width(left.bytes) - 1, canvas->height - 2};
        text_add(&right, AS_KEY "Esc " AS_TEXT "back\n" AS_KEY "Enter " AS_TEXT "done");
    } else if (editor->mode == MODE_SETTINGS) {
        generator_write_help(editor, &left);
        hint_pair(editor, EDIT_LEFT, EDIT_RIGHT, "choose", &right);
        hint_pair(editor, EDIT_UP, EDIT_DOWN, "change", &right);
        hint(editor, EDIT_BACK, "back", &right);
    } else if (editor->mode == MODE_PAINT) {
        describe_cursor(editor, &left);
        write_tool_hints(editor, &right);
    } else {
        hint_pair(editor, EDIT_UP, EDIT_DOWN, "move", &right);
        if (editor->mode == MODE_CLEAR || editor->mode == MODE_QUIT)
            hint(editor, EDIT_CONFIRM, "choose", &right);
        hint(editor, EDIT_BACK, "back", &right);
    }
    page_draw_row(canvas, editor_look(editor, canvas), canvas->height - 2, &left, &right);
}

/* A long message takes rows from the map, so that none of it is cut off. */
static void draw_message(const Editor *editor, Canvas *canvas)
{
    const char *message = editor->message.bytes;
    int32_t rows = int_min(page_height(message, canvas->width), canvas->height - 2);
    page_draw(canvas, editor_look(editor, canvas),
              (Rect){0, canvas->height - 1 - rows, canvas->width, rows}, message, 0);
}

static int32_t swatch_width(const Canvas *canvas)
{
    return SWATCH_WIDTH - (canvas->width < ROOMY_WIDTH);
}

static void draw_palette(const Editor *editor, Canvas *canvas)
{
    Look look = editor_look(editor, canvas);
    int32_t y = canvas->height - 1;
    canvas_fill(canvas, (Rect){0, y, canvas->width, 1}, ' ', look_ink(look, INK_TEXT));
    for (int32_t i = 0; i < PALETTE_SIZE; i++) {
        Tile tile = editor_palette[i];
        int32_t x = i * swatch_width(canvas);
        const char *key = editor_key(editor, EDIT_TILE + i);
        canvas_put_character(canvas, (Point){x, y}, *key ? utf8_next(&key) : ' ',
                             look_ink(look, tile == editor->brush.tile ? INK_CHOSEN : INK_KEY));
        for (int32_t half = 0; half < 2; half++)
            canvas_put(canvas, (Point){x + 1 + half, y}, tile_info[tile].glyph[half],
                       look_tile(look, biome_of(&editor->map), tile, LIGHT_PLAIN));
    }
}

static void draw_brush(const Editor *editor, Canvas *canvas)
{
    Look look = editor_look(editor, canvas);
    int32_t y = canvas->height - 1, end = PALETTE_SIZE * SWATCH_WIDTH;
    Text left = {0}, right = {0};
    text_addf(&left, AS_TITLE "%s", tile_info[editor->brush.tile].name);
    if (editor->brush.size > 1)
        text_addf(&left, " %d", editor->brush.size);
    hint(editor, EDIT_ADD_DOCK, "dock", &right);
    hint(editor, EDIT_HOARD, "hoard", &right);
    hint(editor, EDIT_HELP, "help", &right);
    page_draw_bar(canvas, look, (Rect){end, y, canvas->width - end, 1}, left.bytes, right.bytes);
    text_free(&left);
    text_free(&right);
}

void bars_draw(Editor *editor, Canvas *canvas)
{
    draw_status(editor, canvas);
    if (editor->message.length)
        draw_message(editor, canvas);
    else
        draw_notice(editor, canvas);
    if (editor->mode != MODE_SETTINGS) {
        draw_palette(editor, canvas);
        if (canvas->width >= ROOMY_WIDTH)
            draw_brush(editor, canvas);
        return;
    }
    Text row = {0}, none = {0};
    generator_write_row(editor, canvas->width - 2, &row);
    page_draw_row(canvas, editor_look(editor, canvas), canvas->height - 1, &row, &none);
}

EditAction bars_pick(const Editor *editor, Point cell)
{
    int32_t nth = cell.x / swatch_width(&editor->screen);
    bool on_palette = cell.y == editor->screen.height - 1 && cell.x >= 0 && nth < PALETTE_SIZE;
    return on_palette ? (EditAction)(EDIT_TILE + nth) : EDIT_NONE;
}
