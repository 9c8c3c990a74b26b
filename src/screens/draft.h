/* The draft after an island: one of three towers and relics. */
#ifndef SKERRY_SCREENS_DRAFT_H
#define SKERRY_SCREENS_DRAFT_H

#include "screens/viewer.h"

extern const ScreenType draft_screen;

#endif
