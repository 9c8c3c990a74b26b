#include "editor/state.h"

#include <string.h>

#include "base/mem.h"
#include "map/heights.h"

void analysis_free(Analysis *analysis)
{
    free(analysis->heights);
    flow_free(analysis->flow);
    routes_free(&analysis->routes);
    analysis->heights = NULL;
    analysis->flow = NULL;
}

const Analysis *editor_analysis(Editor *editor)
{
    Analysis *analysis = &editor->analysis;
    const Map *map = &editor->map;
    if (!analysis->heights) {
        analysis->heights = heights_derive(map);
        analysis->flow = flow_to_hoard(map, TIDE_HIGH);
        analysis->routes = routes_find(map);
        analysis->faults = faults_find(map, &analysis->routes);
        analysis->figures = figures_measure(map, &analysis->routes);
    }
    return analysis;
}

void editor_map_changed(Editor *editor)
{
    analysis_free(&editor->analysis);
    editor->changed = true;
}

void editor_replace_map(Editor *editor, Map map)
{
    map_free(&editor->map);
    editor->map = map;
    editor->cursor.x = int_min(editor->cursor.x, map.width - 1);
    editor->cursor.y = int_min(editor->cursor.y, map.height - 1);
    editor_map_changed(editor);
}

void editor_commit(Editor *editor)
{
    if (editor->map.field_count > MAP_FIELDS_MAX) {
        editor_revert(editor);
        text_addf(editor_message(editor), AS_BAD "A header has at most %d lines.", MAP_FIELDS_MAX);
    }
    history_record(&editor->history, &editor->map);
}

void editor_revert(Editor *editor)
{
    editor_replace_map(editor, map_clone(history_present(&editor->history)));
}

void editor_move_in_history(Editor *editor, int32_t by)
{
    if (history_move(&editor->history, by))
        editor_revert(editor);
    else
        editor_refuse(editor, by < 0 ? "There is nothing to undo." : "There is nothing to redo.");
}

Text *editor_message(Editor *editor)
{
    text_truncate(&editor->message, 0);
    return &editor->message;
}

void editor_refuse(Editor *editor, const char *reason)
{
    text_addf(editor_message(editor), AS_BAD "%s", reason);
}

bool editor_save(Editor *editor)
{
    Path old = editor->file.path;
    Error words;
    if (!edited_file_save(&editor->file, &editor->map, &words)) {
        text_addf(editor_message(editor), AS_BAD "Not saved: %s", words.text);
        return false;
    }
    const char *path = editor->file.path.text;
    if (strcmp(path, old.text) == 0)
        error_set(&words, "Saved %s", path);
    else
        error_set(&words, "Saved as %s, to leave %s as it is", path, file_label(old.text));
    text_addf(editor_message(editor), AS_GOOD "%s", words.text);
    return true;
}
