/* The testbed's ratings of the towers in a kit, each measured once and then kept. */
#ifndef SKERRY_BOT_RATINGS_H
#define SKERRY_BOT_RATINGS_H

#include "bot/testbed.h"

typedef struct {
    Rating against[PIRATE_COUNT];
    TowerFigures figures; /* those that it had on the testbed */
    int32_t income;       /* gold at each launch */
} GradeRatings;

/* Start from {0}. What has not been measured is rated 0. */
typedef struct {
    GradeRatings grades[TOWER_COUNT][GRADE_COUNT];
    bool measured[TOWER_COUNT][PIRATE_COUNT];
    uint64_t keys[TOWER_COUNT]; /* of the effects that they hold for */
    Testbed testbed;
} Ratings;

/* Forgets those that were measured under other effects than the battle's. */
void ratings_renew(Ratings *ratings, const Battle *battle);

/* Rates every grade of a kind against a kind of pirate. False if that was done already. */
bool ratings_measure(Ratings *ratings, int32_t kind, int32_t pirate);

void ratings_free(Ratings *ratings);

#endif
