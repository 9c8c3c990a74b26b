/*
 * Rates a tower by running the real rules: a crew walks down a short, straight lane past it, under
 * the same level and relics as a given battle. So the bots need no description of any effect.
 */
#ifndef SKERRY_BOT_TESTBED_H
#define SKERRY_BOT_TESTBED_H

#include "battle/battle.h"

typedef struct {
    int32_t kind, grade;
} TowerGrade;

/* What one grade of tower does to one kind of pirate, on each tile that it reaches. */
typedef struct {
    int32_t fire; /* its own damage while a crew walks a tile, in hundredths of a point */
    int32_t aid;  /* the percent that it adds to other towers' damage there */
} Rating;

/* Start from {0}. */
typedef struct {
    Battle empty; /* the lane, with nothing built and nobody coming */
    Battle run;
    int64_t unaided[PIRATE_COUNT]; /* what the reference gun does alone, or 0 until it is known */
} Testbed;

/* Takes on the battle's kit and the effects in force in it. */
void testbed_start(Testbed *testbed, const Battle *battle);
void testbed_free(Testbed *testbed);

Rating testbed_rate(Testbed *testbed, TowerGrade rated, int32_t pirate);

/* The figures with which a tower is rated. On a real site they may be better. */
TowerFigures testbed_figures(const Testbed *testbed, TowerGrade rated);

/* The gold that a tower adds to a launch. */
int32_t testbed_income(Testbed *testbed, TowerGrade rated);

/* A tower's fire with these figures, in percent of its fire with the usual reload and boost. */
int32_t figures_strength(const TowerFigures *figures, const TowerFigures *usual);

#endif
