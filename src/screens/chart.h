/* The sea chart, where the next island is chosen. */
#ifndef SKERRY_SCREENS_CHART_H
#define SKERRY_SCREENS_CHART_H

#include "screens/viewer.h"

extern const ScreenType chart_screen;
/* The same to look at, over a draft, a port or an event. */
extern const ScreenType chart_ahead_screen;

/* The keys of a dialog at sea, with those that show the chart ahead and the build. */
bool chart_ahead_press(void *state, Viewer *viewer, Press press);
/* Appends those two as parts for a bar. */
void chart_ahead_hints(const Viewer *viewer, Text *out);

#endif
