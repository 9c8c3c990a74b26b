/* A spectator's keys. It lies over the game's own screen, which it shows but keeps from acting. */
#ifndef SKERRY_SCREENS_WATCH_H
#define SKERRY_SCREENS_WATCH_H

#include "screens/viewer.h"

extern const ScreenType watch_screen;

#endif
