#include "editor/editor.h"

#include "base/mem.h"
#include "editor/bars.h"
#include "editor/draw.h"
#include "editor/generator.h"
#include "editor/pages.h"
#include "editor/questions.h"
#include "editor/tools.h"
#include "format/display.h"
#include "term/key_help.h"

/* Milliseconds from a change to its draft, which is the most work that a power cut can cost. */
enum { DRAFT_DELAY = 2000 };

static void announce_draft(Editor *editor, int32_t others)
{
    Text *message = editor_message(editor);
    text_addf(message, AS_GOLD "Your unsaved draft is back. " AS_KEY "%s" AS_TEXT " undoes it.",
              editor_key(editor, EDIT_UNDO));
    if (edited_file_has_changed(&editor->file))
        text_addf(message,
                  "\nThe file may have changed since, so " AS_KEY "%s" AS_TEXT " saves beside it.",
                  editor_key(editor, EDIT_SAVE));
    if (others > 0)
        text_add(message, "\nAn older draft will open once this one is saved or thrown away.");
}

static void recover_draft(Editor *editor)
{
    EditedFile *file = &editor->file;
    Recovered found;
    Error error;
    if (!draft_recover(&file->draft, file->path.text, &found, &error)) {
        if (error.text[0])
            editor_refuse(editor, error.text);
        return;
    }
    editor_replace_map(editor, found.map);
    editor_commit(editor);
    if (editor->history.count > 1) {
        file->base = found.base;
        announce_draft(editor, found.others);
    }
}

Editor *editor_new(const Map *map, const char *path, Origin origin, const Keymap *keys,
                   const ViewerSettings *play)
{
    Editor *editor = mem_zeroed(1, sizeof *editor);
    editor->map = map_clone(map);
    editor->file = edited_file_open(path, map, origin);
    editor->keys = *keys;
    editor->settings = *play;
    editor->cursor = (Point){map->width / 2, map->height / 2};
    editor->brush = (Brush){TILE_LANE, 1};
    editor->draft_due = LOOP_NEVER;
    editor_commit(editor);
    recover_draft(editor);
    return editor;
}

static void draw(void *state, Canvas *canvas)
{
    Editor *editor = state;
    if (editor->playtest)
        viewer_app(editor->playtest).draw(editor->playtest, canvas);
    else
        draw_editor(editor, canvas);
}

/* A click moves the cursor, and another on the same tile paints. */
static void click(Editor *editor, Point cell)
{
    Point tile;
    if (!draw_pick_tile(editor, cell, &tile))
        tools_act(editor, bars_pick(editor, cell));
    else if (point_equal(tile, editor->cursor))
        tools_act(editor, EDIT_CONFIRM);
    else
        tools_move(editor, tile);
}

/* Returns false for a key that has no use in the present mode. */
static bool press_in_mode(Editor *editor, Key key)
{
    EditAction action = (EditAction)keymap_action(&editor->keys, key.code);
    if (editor->mode == MODE_NAME)
        question_type_name(editor, key.code);
    else if (editor->mode == MODE_CLEAR || editor->mode == MODE_QUIT)
        question_press(editor, key);
    else if (editor->mode == MODE_HELP || editor->mode == MODE_REPORT)
        pages_act(editor, action);
    else if (editor->mode == MODE_SETTINGS && action < EDIT_OVERLAY)
        return key.code == PRESS_CLICK || generator_act(editor, action);
    else if (key.code == PRESS_CLICK)
        click(editor, key.at);
    else if (action != EDIT_NONE)
        tools_act(editor, action);
    else
        return false;
    return true;
}

static void press(void *state, Key key)
{
    Editor *editor = state;
    text_truncate(&editor->message, 0);
    if (editor->playtest)
        viewer_app(editor->playtest).press(editor->playtest, key);
    else if (!press_in_mode(editor, key))
        key_help_unbound(&editor->keys, key.code, "here", EDIT_HELP, editor_message(editor));
}

static void end_playtest(Editor *editor)
{
    viewer_close(editor->playtest, NULL, NULL);
    editor->playtest = NULL;
}

/* Returns whether there is a failure to show. */
static bool keep_draft_when_due(Editor *editor, int64_t now)
{
    if (editor->changed && editor->draft_due == LOOP_NEVER)
        editor->draft_due = now + DRAFT_DELAY;
    editor->changed = false;
    if (now < editor->draft_due)
        return false;
    editor->draft_due = LOOP_NEVER;
    Error error;
    if (edited_file_keep_draft(&editor->file, &editor->map, &error))
        return false;
    text_addf(editor_message(editor), AS_BAD "No draft is kept, so save often: %s", error.text);
    return true;
}

static AppRequest advance(void *state, int64_t now)
{
    Editor *editor = state;
    AppRequest request = {.quit = editor->quit, .wake_at = LOOP_NEVER};
    if (editor->playtest) {
        request = viewer_app(editor->playtest).advance(editor->playtest, now);
        if (request.quit) {
            end_playtest(editor);
            request = (AppRequest){.redraw = true, .wake_at = LOOP_NEVER};
        }
    }
    request.redraw |= keep_draft_when_due(editor, now);
    if (editor->draft_due < request.wake_at)
        request.wake_at = editor->draft_due;
    return request;
}

static void pause_playtest(void *state)
{
    Editor *editor = state;
    if (editor->playtest)
        viewer_app(editor->playtest).pause(editor->playtest);
}

static void leave(void *state)
{
    Editor *editor = state;
    if (editor->discard)
        draft_drop(&editor->file.draft);
    else
        edited_file_keep_draft(&editor->file, &editor->map, &editor->draft_error);
}

App editor_app(Editor *editor)
{
    return (App){editor, draw, press, advance, pause_playtest, leave};
}

static void write_summary(const Editor *editor, Text *out)
{
    const EditedFile *file = &editor->file;
    if (!file->draft.written && !file->saved)
        return;
    text_add(out, file->draft.written ? "Unsaved work is kept; to go on with it: skerry --edit "
                                      : "Saved; to play it: skerry --map ");
    display_shell_word(out, file->path.text);
    text_add(out, "\n");
}

bool editor_close(Editor *editor, Text *summary, Error *error)
{
    bool kept = !editor->draft_error.text[0] ||
                FAIL(error, "unsaved work could not be kept: %s", editor->draft_error.text);
    if (kept)
        write_summary(editor, summary);
    if (editor->playtest)
        end_playtest(editor);
    map_free(&editor->map);
    history_free(&editor->history);
    edited_file_free(&editor->file);
    analysis_free(&editor->analysis);
    text_free(&editor->message);
    free(editor);
    return kept;
}
