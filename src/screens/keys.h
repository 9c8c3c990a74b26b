/* The game's actions. Screens are modal and share them: digits also choose cards, for one. */
#ifndef SKERRY_SCREENS_KEYS_H
#define SKERRY_SCREENS_KEYS_H

#include "term/keymap.h"

/* In the order that help lists them. Moves are in the order of Direction. */
typedef enum {
    ACTION_NONE,
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_FAR_UP,
    ACTION_FAR_RIGHT,
    ACTION_FAR_DOWN,
    ACTION_FAR_LEFT,
    ACTION_CHOOSE_1,
    ACTION_CHOOSE_2,
    ACTION_CHOOSE_3,
    ACTION_CHOOSE_4,
    ACTION_CHOOSE_5,
    ACTION_CHOOSE_6,
    ACTION_BARRICADE,
    ACTION_UPGRADE,
    ACTION_SPADE,
    ACTION_POWDER,
    ACTION_DARE,
    ACTION_NEXT_SITE,
    ACTION_PREVIOUS_SITE,
    ACTION_CONFIRM,
    ACTION_NEXT_TOWER,
    ACTION_UNDO,
    ACTION_LAUNCH,
    ACTION_OFFER,
    ACTION_PASS,
    ACTION_REDRAW,
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_OVERLAY,
    ACTION_ISOMETRIC,
    ACTION_MANIFEST,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_HELP,
    ACTION_BACK,
    ACTION_QUIT,
    ACTION_COUNT,
} Action;

extern const KeyTable game_keys;

#endif
