/* The help: a tab for the keys, and one for each chapter of the almanac. */
#ifndef SKERRY_SCREENS_HELP_H
#define SKERRY_SCREENS_HELP_H

#include "screens/viewer.h"

extern const ScreenType help_screen;

#endif
