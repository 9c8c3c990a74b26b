/* The result of a game that has been won or lost. */
#ifndef SKERRY_SCREENS_ENDING_H
#define SKERRY_SCREENS_ENDING_H

#include "screens/viewer.h"

extern const ScreenType ending_screen;

#endif
