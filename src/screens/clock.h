/* What happens between keys: turns at the chosen speed, saves, and work done in slices. */
#ifndef SKERRY_SCREENS_CLOCK_H
#define SKERRY_SCREENS_CLOCK_H

#include "screens/state.h"

AppWish clock_advance(Play *play, int64_t now);

/* ">" for normal speed, and so on. */
const char *clock_speed_mark(Speed speed);

/* Pause, step and speed. False for any other action. */
bool clock_act(Play *play, Action action);

#endif
