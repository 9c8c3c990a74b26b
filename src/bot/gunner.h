/* Aims powder orders. bot/volley.h finds out by trials which are worth giving, and when. */
#ifndef SKERRY_BOT_GUNNER_H
#define SKERRY_BOT_GUNNER_H

#include "battle/order.h"

/* What an order is aimed at. */
typedef enum {
    CUE_CROWD,
    CUE_THIEVES,
    CUE_ESCAPE, /* thieves who are nearly home */
    CUE_BOSS,
    CUE_COUNT,
} Cue;

/* It is aimed only when it is fired, so it stays good if an earlier one changes the wave. */
typedef struct {
    int32_t turn; /* of the wave; if it has no target then, it waits for one */
    int32_t kind; /* a PowderKind */
    Cue cue;
    uint32_t quarry; /* a bit for each PirateKind that counts for more */
} Shot;

/* Makes the order, and returns how good a target it has now: 0 if it has none. */
int64_t gunner_aim(const Battle *battle, const Shot *shot, Order *order);

#endif
