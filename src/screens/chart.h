/* The sea chart, where the player chooses the next island. */
#ifndef SKERRY_SCREENS_CHART_H
#define SKERRY_SCREENS_CHART_H

#include "screens/viewer.h"

extern const ScreenType chart_screen;

#endif
