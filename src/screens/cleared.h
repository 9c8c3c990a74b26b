/* The result of an island that has been held, in a voyage that goes on. */
#ifndef SKERRY_SCREENS_CLEARED_H
#define SKERRY_SCREENS_CLEARED_H

#include "screens/viewer.h"

extern const ScreenType cleared_screen;

#endif
