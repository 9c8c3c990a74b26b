/* Turns a bot's play into keys, so that tests on a pty do not depend on the game's balance. */
#ifndef SKERRY_SUPPORT_TYPIST_H
#define SKERRY_SUPPORT_TYPIST_H

#include "support/pty.h"
#include "voyage/game.h"

/* A whole game of `skerry --skirmish --seed SEED`. */
typedef struct {
    int32_t seed;
    int32_t wave_count;
    struct {
        Text keys;       /* what to build, and last the launch */
        char ending[32]; /* what the screen shows once it is over */
        int32_t gold;
        bool earns_offer; /* which the script leaves waiting */
    } waves[WAVE_COUNT];
} Script;

/* The first seed from `seed` on that a bot wins by building between waves only. */
Script typist_winning_script(int32_t seed);
void typist_free(Script *script);

/* Closes an offer that has just opened by itself, once it takes keys. */
void typist_leave_offer(Pty *pty);

#endif
