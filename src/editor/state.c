#include "editor/state.h"

#include <string.h>

#include "base/mem.h"
#include "map/heights.h"

void survey_free(Survey *survey)
{
    free(survey->heights);
    flow_free(survey->flow);
    routes_free(&survey->routes);
    survey->heights = NULL;
    survey->flow = NULL;
}

const Survey *editor_survey(Editor *editor)
{
    Survey *survey = &editor->survey;
    const Map *map = &editor->map;
    if (!survey->heights) {
        survey->heights = heights_derive(map);
        survey->flow = flow_to_hoard(map, TIDE_HIGH);
        survey->routes = routes_find(map);
        survey->faults = faults_find(map, &survey->routes);
        survey->figures = figures_measure(map, &survey->routes);
    }
    return survey;
}

void editor_touch(Editor *editor)
{
    survey_free(&editor->survey);
    editor->touched = true;
}

void editor_take(Editor *editor, Map map)
{
    map_free(&editor->map);
    editor->map = map;
    editor->cursor.x = int_min(editor->cursor.x, map.width - 1);
    editor->cursor.y = int_min(editor->cursor.y, map.height - 1);
    editor_touch(editor);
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
    editor_take(editor, map_clone(history_present(&editor->history)));
}

void editor_travel(Editor *editor, int32_t by)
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
    Path old = editor->sheet.path;
    Error words;
    if (!sheet_save(&editor->sheet, &editor->map, &words)) {
        text_addf(editor_message(editor), AS_BAD "Not saved: %s", words.text);
        return false;
    }
    const char *path = editor->sheet.path.text;
    if (strcmp(path, old.text) == 0)
        error_set(&words, "Saved %s", path);
    else
        error_set(&words, "Saved as %s, to leave %s as it is", path, file_label(old.text));
    text_addf(editor_message(editor), AS_GOOD "%s", words.text);
    return true;
}
