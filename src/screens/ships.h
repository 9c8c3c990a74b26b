/* Choosing the ship for a new game. */
#ifndef SKERRY_SCREENS_SHIPS_H
#define SKERRY_SCREENS_SHIPS_H

#include "screens/dialog.h"

extern const ScreenType ships_screen;

/* Asks which ship, for a game whose GameKind is the choice's value. */
ChoiceRun choice_ship;
/* The same, but that a newcomer is not asked, and sails the sloop. */
ChoiceRun choice_new_game;

#endif
