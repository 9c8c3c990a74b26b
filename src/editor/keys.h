/* The editor's actions. */
#ifndef SKERRY_EDITOR_KEYS_H
#define SKERRY_EDITOR_KEYS_H

#include "map/tile.h"
#include "term/keymap.h"

enum { PALETTE_SIZE = 12 };

/* In the order that help lists them. Moves are in the order of Direction. */
typedef enum {
    EDIT_NONE,
    EDIT_UP,
    EDIT_RIGHT,
    EDIT_DOWN,
    EDIT_LEFT,
    EDIT_FAR_UP,
    EDIT_FAR_RIGHT,
    EDIT_FAR_DOWN,
    EDIT_FAR_LEFT,
    EDIT_TILE, /* the first of PALETTE_SIZE */
    EDIT_PICK = EDIT_TILE + PALETTE_SIZE,
    EDIT_BRUSH,
    EDIT_CONFIRM,
    EDIT_PEN,
    EDIT_LINE,
    EDIT_BOX,
    EDIT_FILL,
    EDIT_HOARD,
    EDIT_ADD_DOCK,
    EDIT_MOVE_DOCK,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_CLEAR,
    EDIT_BACK,
    EDIT_NEW_ISLAND,
    EDIT_NEW_LANES,
    EDIT_SETTINGS,
    EDIT_NAME,
    EDIT_OVERLAY, /* this and those below also work in MODE_SETTINGS */
    EDIT_ISOMETRIC,
    EDIT_NEXT_FAULT,
    EDIT_REPORT,
    EDIT_PLAY,
    EDIT_SAVE,
    EDIT_HELP,
    EDIT_QUIT,
    EDIT_COUNT,
} EditAction;

extern const KeyTable editor_keys;

/* The tile that each action from EDIT_TILE on chooses. */
extern const Tile editor_palette[PALETTE_SIZE];

#endif
