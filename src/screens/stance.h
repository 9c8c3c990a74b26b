/* The screen's own state, in and out of a save. */
#ifndef SKERRY_SCREENS_STANCE_H
#define SKERRY_SCREENS_STANCE_H

#include "screens/state.h"

void stance_store(const Stance *stance, Notes *notes);

/* What the notes lack, or have out of range for this battle, stays as it is. */
void stance_load(Stance *stance, const Notes *notes, const Battle *battle);

#endif
