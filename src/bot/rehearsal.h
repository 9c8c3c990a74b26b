/* A trial in which the bot acts as it would in the wave itself, and which measures who gets away.
 */
#ifndef SKERRY_BOT_REHEARSAL_H
#define SKERRY_BOT_REHEARSAL_H

#include "bot/buyer.h"
#include "bot/gunner.h"

/* What a bot does during a wave. {0} is nothing. */
typedef struct {
    Shot shots[POWDER_MAX]; /* in order of turn */
    int32_t shot_count;
    bool reinforces; /* spends its bounties as they come */
} Tactics;

/* There must be room for it. */
void tactics_add(Tactics *tactics, Shot shot);

/* The order that is due before the wave's next turn, if there is one. */
bool tactics_order(const Tactics *tactics, Buyer *buyer, const Battle *battle, Order *order);

enum { ALL_STOPPED = 1000 };

typedef struct {
    int32_t lost, gnawed; /* chests and gold */
    bool fatal;
    uint32_t culprits; /* a bit for each PirateKind that got away */

    /*
     * How much of the pirates' health never left the island, up to ALL_STOPPED. It is a harmonic
     * mean over the crews, so one that walks through counts for more than its share.
     */
    int32_t stopped;
    int32_t crowd_stopped, boss_stopped; /* the same apart, and the first by a plain mean */
} Showing;

/* Lower is better. Chests come first, and how near the rest were to being stopped breaks ties. */
int32_t showing_cost(const Showing *showing);

typedef struct {
    int32_t load;    /* pirates' health in percent */
    int32_t allowed; /* it is cut short once more chests than this are lost */
    bool lossless; /* thieves leave their chests on the dock, so that any load can be played out */
    bool tame;     /* a boss plays no ploys, whose timing would swamp a small difference */
    Tactics tactics;
} Terms;

/* Start from {0}. */
typedef struct {
    Battle battle;
    Terms terms;
    int32_t wave;
    bool running;
    LIST_OF(int64_t) escaped; /* health, for each of the battle's crews */
    Showing showing;          /* once it is no longer running */
} Rehearsal;

/* Launches the awaited wave on a copy. The battle may be the rehearsal's own. */
void rehearsal_start(Rehearsal *rehearsal, const Battle *battle, Terms terms);

/* Plays a turn, and returns its effort. It must be running. */
int32_t rehearsal_step(Rehearsal *rehearsal, Buyer *buyer);

/* Plays a slice, if it is running. True once it is not. Only one that reinforces needs a buyer. */
bool rehearsal_work(Rehearsal *rehearsal, Buyer *buyer);

void rehearsal_free(Rehearsal *rehearsal);

#endif
