/* An event at sea: its story, and what each answer gives and costs. */
#ifndef SKERRY_SCREENS_EVENT_H
#define SKERRY_SCREENS_EVENT_H

#include "screens/viewer.h"

extern const ScreenType event_screen;

#endif
