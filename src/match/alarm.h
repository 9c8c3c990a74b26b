/* The moments at which a wave pauses itself, so that nobody has to step through it to catch them.
 */
#ifndef SKERRY_MATCH_ALARM_H
#define SKERRY_MATCH_ALARM_H

#include "match/forecaster.h"

/* Start from {0}. */
typedef struct {
    bool wanted;
    bool theft_raised; /* in this wave */
    bool is_new;       /* no viewer has taken it yet */
    Event cause;
} Alarm;

/*
 * True if an event of the last turn raises it. A boss who winds up always does. A theft does once
 * in a wave, if the thief would get away and the player has powder or gold to stop him with.
 */
bool alarm_check(Alarm *alarm, const Game *game, Forecaster *forecaster, const Events *events);

#endif
