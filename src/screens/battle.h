/* The battle screen, where the player builds on the map and launches the waves. */
#ifndef SKERRY_SCREENS_BATTLE_H
#define SKERRY_SCREENS_BATTLE_H

#include "screens/viewer.h"

extern const ScreenType battle_screen;

#endif
