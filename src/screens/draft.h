/* A draft: three cards, of which one is taken. It is a stage at sea, or lies over a battle. */
#ifndef SKERRY_SCREENS_DRAFT_H
#define SKERRY_SCREENS_DRAFT_H

#include "screens/viewer.h"

extern const ScreenType draft_screen;

/* Does a slice of working out what each card would do to the next wave, if any is left. */
void draft_work(void *state, const Viewer *viewer, int64_t now, AppRequest *request);

#endif
