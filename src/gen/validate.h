/* The one validator: checks the guarantees in island.h on the picture itself. */
#ifndef SKERRY_GEN_VALIDATE_H
#define SKERRY_GEN_VALIDATE_H

#include "gen/track.h"

typedef enum { VERDICT_SOUND, VERDICT_SHORTCUT, VERDICT_FLAWED } Verdict;

Verdict validate_island(const Map *map, const Track *track, int32_t target_length);

#endif
