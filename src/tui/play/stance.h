/* The screen's own state, in and out of a save. */
#ifndef SKERRY_TUI_PLAY_STANCE_H
#define SKERRY_TUI_PLAY_STANCE_H

#include "tui/play/state.h"

void stance_store(const Stance *stance, Notes *notes);

/* What the notes lack, or have out of range for this battle, stays as it is. */
void stance_load(Stance *stance, const Notes *notes, const Battle *battle);

#endif
