/*
 * How fast a wave runs by itself. It hurries while nothing is near, quickens once a fight has gone
 * on for long with no chest about to be taken or lost, and slows for a thief's last steps.
 */
#ifndef SKERRY_MATCH_TEMPO_H
#define SKERRY_MATCH_TEMPO_H

#include "battle/battle.h"

typedef enum { TEMPO_SLOW, TEMPO_USUAL, TEMPO_BRISK, TEMPO_HURRIED } Tempo;

Tempo battle_tempo(const Battle *battle);

/* What a turn takes at normal speed. */
int32_t tempo_milliseconds(Tempo tempo);

#endif
