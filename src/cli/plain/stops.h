/* The moments of a wave that may call for powder, at which `watch` stops. */
#ifndef SKERRY_CLI_PLAIN_STOPS_H
#define SKERRY_CLI_PLAIN_STOPS_H

#include "battle/battle.h"

typedef struct {
    const char *id, *words;
    bool (*holds)(const Battle *battle);
} Stop;

/* A bit for each stop that holds. */
uint32_t stops_of(const Battle *battle);

/* The most urgent that holds now and did not before, or NULL. */
const Stop *stop_reached(uint32_t before, uint32_t now);

#endif
