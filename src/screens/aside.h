/* The list of games that were set aside, to bring one back. */
#ifndef SKERRY_SCREENS_ASIDE_H
#define SKERRY_SCREENS_ASIDE_H

#include "screens/viewer.h"

extern const ScreenType aside_screen;

#endif
