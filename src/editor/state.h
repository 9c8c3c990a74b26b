/* The editor's state, which is private to this folder. */
#ifndef SKERRY_EDITOR_STATE_H
#define SKERRY_EDITOR_STATE_H

#include "editor/edited_file.h"
#include "editor/history.h"
#include "editor/keys.h"
#include "editor/paint.h"
#include "gen/options.h"
#include "map/faults.h"
#include "map/figures.h"
#include "screens/app.h"
#include "view/menu.h"

typedef enum {
    MODE_PAINT,
    MODE_SETTINGS,
    MODE_NAME,
    MODE_CLEAR,
    MODE_QUIT,
    MODE_REPORT,
    MODE_HELP,
} Mode;

/* What moving the cursor draws. Until a stroke ends, it is on the map but not in the history. */
typedef enum { STROKE_NONE, STROKE_PEN, STROKE_LINE, STROKE_BOX } Stroke;

typedef enum { SHOW_ROUTES, SHOW_FLOW, SHOW_NEITHER, SHOW_COUNT } EditorOverlay;

/* What is derived from the map. */
typedef struct {
    uint8_t *heights; /* NULL while it is all out of date */
    Flow *flow;
    Routes routes;
    Faults faults;
    Figures figures;
} Analysis;

enum { NAME_LENGTH_MAX = 40 };

typedef struct Editor {
    Map map;
    History history;
    EditedFile file;
    Analysis analysis;

    Keymap keys;
    ViewerSettings settings;
    Viewer *playtest; /* the test game, which has the screen while it lasts */

    Mode mode;
    Point cursor, anchor;
    Brush brush;
    Stroke stroke;
    EditorOverlay overlay;
    bool isometric;
    int32_t fault;         /* the next to jump to */
    int32_t choice;        /* in the open menu */
    int32_t scroll;        /* of the open page */
    IslandOptions options; /* those shown in MODE_SETTINGS, even if they could not be met */
    int32_t setting;
    char name[NAME_LENGTH_MAX * UTF8_BYTES_MAX + 1]; /* as it is being typed */
    Text message; /* a line of markup that stands until the next key */

    Point camera;
    Canvas screen; /* as last drawn, for clicks, and without its cells */

    bool changed;      /* since the last call to advance */
    int64_t draft_due; /* or LOOP_NEVER */
    bool quit, discard;
    Error draft_error; /* empty unless the work could not be kept on leaving */
} Editor;

/* Call after any change to the map. */
void editor_map_changed(Editor *editor);
/* Replaces the map, and takes ownership of the new one. */
void editor_replace_map(Editor *editor, Map map);
/* Records the map as one step of the history. */
void editor_commit(Editor *editor);
/* Puts the map back as it was at the last such step. */
void editor_revert(Editor *editor);
/* Undoes a step for -1, or redoes one for 1. */
void editor_move_in_history(Editor *editor, int32_t by);

/* Derived only when asked for, so that a burst of keys pays for it once. */
const Analysis *editor_analysis(Editor *editor);
void analysis_free(Analysis *analysis);

/* Replaces the message, and returns it to be filled in. */
Text *editor_message(Editor *editor);
void editor_refuse(Editor *editor, const char *reason);

/* Saves, and says where or why not. */
bool editor_save(Editor *editor);

static inline const char *editor_key(const Editor *editor, int32_t action)
{
    return keymap_hint(&editor->keys, action);
}

static inline Look editor_look(const Editor *editor, const Canvas *canvas)
{
    return (Look){editor->settings.theme, canvas->tier};
}

#endif
