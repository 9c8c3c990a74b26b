/* The map of a battle that has ended, with its result put away. */
#ifndef SKERRY_SCREENS_AFTERMATH_H
#define SKERRY_SCREENS_AFTERMATH_H

#include "screens/viewer.h"

extern const ScreenType aftermath_screen;

#endif
