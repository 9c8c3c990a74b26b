#include "editor/tools.h"

#include "editor/generator.h"
#include "editor/pages.h"
#include "map/hoard.h"
#include "view/board.h"

static bool is_shaping(const Editor *editor)
{
    return editor->stroke == STROKE_LINE || editor->stroke == STROKE_BOX;
}

/* A line or a box is drawn afresh at each move, so its routes and faults show before it ends. */
static void draw_stroke(Editor *editor)
{
    if (editor->stroke == STROKE_NONE)
        return;
    if (is_shaping(editor))
        editor_revert(editor);
    if (editor->stroke == STROKE_BOX)
        paint_box(&editor->map, editor->brush.tile, editor->anchor, editor->cursor);
    else
        paint_line(&editor->map, editor->brush, editor->anchor, editor->cursor);
    if (editor->stroke == STROKE_PEN)
        editor->anchor = editor->cursor;
    editor_map_changed(editor);
}

static void end_stroke(Editor *editor)
{
    editor_commit(editor);
    editor->stroke = STROKE_NONE;
}

static void begin_stroke(Editor *editor, Stroke stroke)
{
    end_stroke(editor);
    editor->stroke = stroke;
    editor->anchor = editor->cursor;
    draw_stroke(editor);
}

static void toggle_stroke(Editor *editor, Stroke stroke)
{
    begin_stroke(editor, editor->stroke == stroke ? STROKE_NONE : stroke);
}

void tools_move(Editor *editor, Point to)
{
    editor->cursor = to;
    draw_stroke(editor);
}

/* The pen takes a new tile from its next move on, and a line or a box at once. */
static void set_brush(Editor *editor, Brush brush)
{
    editor->brush = brush;
    if (is_shaping(editor))
        draw_stroke(editor);
}

static void pick_tile(Editor *editor)
{
    Tile tile = map_tile(history_present(&editor->history), editor->cursor);
    set_brush(editor, (Brush){tile == TILE_HOARD ? TILE_LANE : tile, editor->brush.size});
}

static void next_brush_size(Editor *editor)
{
    static const int32_t next[] = {[1] = 2, [2] = 3, [3] = 5, [5] = 9, [9] = 1};
    set_brush(editor, (Brush){editor->brush.tile, next[editor->brush.size]});
}

/* A line goes on from where it ends, since a lane is a chain of them. */
static void confirm(Editor *editor)
{
    if (editor->stroke == STROKE_NONE)
        begin_stroke(editor, STROKE_PEN);
    bool goes_on = editor->stroke == STROKE_LINE && !point_equal(editor->anchor, editor->cursor);
    begin_stroke(editor, goes_on ? STROKE_LINE : STROKE_NONE);
}

static void back(Editor *editor)
{
    if (is_shaping(editor))
        editor_revert(editor);
    end_stroke(editor);
}

static void toggle_isometric(Editor *editor)
{
    editor->isometric = !editor->isometric;
    editor->camera = BOARD_RECENTRE;
}

static void fill(Editor *editor)
{
    paint_fill(&editor->map, editor->brush.tile, editor->cursor);
    editor_map_changed(editor);
}

static void move_hoard(Editor *editor)
{
    hoard_move(&editor->map, editor->cursor, NULL);
    editor_map_changed(editor);
}

static void add_dock(Editor *editor)
{
    map_set_tile(&editor->map, editor->cursor, TILE_DOCK);
    editor_map_changed(editor);
}

static void move_dock(Editor *editor)
{
    const Routes *routes = &editor_analysis(editor)->routes;
    int32_t nearest = 0;
    for (int32_t i = 1; i < routes->dock_count; i++)
        if (point_distance_squared(routes->docks[i], editor->cursor) <
            point_distance_squared(routes->docks[nearest], editor->cursor))
            nearest = i;
    if (routes->dock_count > 0)
        paint_dock_away(&editor->map, routes->docks[nearest]);
    add_dock(editor);
}

static void undo(Editor *editor)
{
    editor_move_in_history(editor, -1);
}

static void redo(Editor *editor)
{
    editor_move_in_history(editor, 1);
}

static void next_fault(Editor *editor)
{
    const Faults *faults = &editor_analysis(editor)->faults;
    if (faults->count == 0) {
        text_add(editor_message(editor), AS_GOOD "The map has no faults.");
        return;
    }
    int32_t nth = editor->fault % faults->count;
    Fault fault = faults->list[nth];
    editor->fault = nth + 1;
    if (fault_info[fault.kind].placed)
        tools_move(editor, fault.at);
    text_addf(editor_message(editor), "%d of %d: ", nth + 1, faults->count);
    pages_write_fault(fault, &editor->message);
}

static void play(Editor *editor)
{
    Game game;
    Error error;
    if (!map_playable(&editor->map, &error) ||
        !game_start_skirmish(&game, &editor->map, LEVEL_NORMAL, NONE, &error)) {
        text_addf(editor_message(editor), AS_BAD "Cannot play: %s", error.text);
        return;
    }
    Match match;
    match_start_unkept(&match, &game);
    editor->playtest = viewer_new(&editor->settings);
    viewer_show(editor->playtest, &match);
}

static void save(Editor *editor)
{
    editor_save(editor);
}

static void open_mode(Editor *editor, Mode mode)
{
    editor->mode = mode;
    editor->choice = editor->scroll = 0;
    editor->options = generator_options(&editor->map);
    editor->name[0] = '\0';
    editor->quit = mode == MODE_QUIT && edited_file_is_saved(&editor->file, &editor->map);
}

/* Returns false for an action that cannot be part of a stroke. */
static bool act_in_stroke(Editor *editor, EditAction action)
{
    if (action >= EDIT_UP && action <= EDIT_FAR_LEFT)
        tools_move(editor,
                   board_move_cursor(&editor->map, editor->cursor, (int32_t)(action - EDIT_UP)));
    else if (action >= EDIT_TILE && action < EDIT_TILE + PALETTE_SIZE)
        set_brush(editor, (Brush){editor_palette[action - EDIT_TILE], editor->brush.size});
    else if (action == EDIT_PICK)
        pick_tile(editor);
    else if (action == EDIT_BRUSH)
        next_brush_size(editor);
    else if (action == EDIT_CONFIRM)
        confirm(editor);
    else if (action >= EDIT_PEN && action <= EDIT_BOX)
        toggle_stroke(editor, (Stroke)(STROKE_PEN + (int)(action - EDIT_PEN)));
    else if (action == EDIT_BACK)
        back(editor);
    else if (action == EDIT_OVERLAY)
        editor->overlay = (editor->overlay + 1) % SHOW_COUNT;
    else if (action == EDIT_ISOMETRIC)
        toggle_isometric(editor);
    else
        return action == EDIT_NONE;
    return true;
}

void tools_act(Editor *editor, EditAction action)
{
    static void (*const commands[EDIT_COUNT])(Editor *) = {
        [EDIT_FILL] = fill,
        [EDIT_HOARD] = move_hoard,
        [EDIT_ADD_DOCK] = add_dock,
        [EDIT_MOVE_DOCK] = move_dock,
        [EDIT_UNDO] = undo,
        [EDIT_REDO] = redo,
        [EDIT_NEW_ISLAND] = generator_new_island,
        [EDIT_NEW_LANES] = generator_new_lanes,
        [EDIT_NEXT_FAULT] = next_fault,
        [EDIT_PLAY] = play,
        [EDIT_SAVE] = save,
    };
    static const Mode modes[EDIT_COUNT] = {
        [EDIT_CLEAR] = MODE_CLEAR,   [EDIT_SETTINGS] = MODE_SETTINGS, [EDIT_NAME] = MODE_NAME,
        [EDIT_REPORT] = MODE_REPORT, [EDIT_HELP] = MODE_HELP,         [EDIT_QUIT] = MODE_QUIT,
    };
    if (act_in_stroke(editor, action))
        return;
    end_stroke(editor);
    if (commands[action])
        commands[action](editor);
    else
        open_mode(editor, modes[action]);
    editor_commit(editor);
}
