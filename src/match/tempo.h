/* A wave's own pace: it hurries while nothing is near, and slows for a thief's escape. */
#ifndef SKERRY_MATCH_TEMPO_H
#define SKERRY_MATCH_TEMPO_H

#include "battle/battle.h"

typedef enum { TEMPO_SLOW, TEMPO_USUAL, TEMPO_HURRIED } Tempo;

Tempo battle_tempo(const Battle *battle);

/* What a turn takes at normal speed. */
int32_t tempo_milliseconds(Tempo tempo);

#endif
