/*
 * A drill ground, for showing one rule at a time. The lane runs east along row UPPER from the dock
 * at x = 1 to x = 26, and back west along row LOWER to the hoard at x = 4. Nobody comes but those
 * whom the test lands. There is one drill at a time, and each begins by ending the last.
 */
#ifndef SKERRY_SUPPORT_DRILL_H
#define SKERRY_SUPPORT_DRILL_H

#include "battle/order_text.h"
#include "battle/query.h"
#include "rules/defence.h"
#include "rules/ground.h"
#include "rules/hit.h"
#include "rules/tuning.h"

enum { UPPER = 4, LOWER = 10, DUMMY_HEALTH = 100000, DRILL_GOLD = 5000 };

/* The same map has these. */
#define DRILL_PEAK ((Point){12, 6})
#define DRILL_ROCK ((Point){8, 5})
#define DRILL_JUNGLE ((Point){20, 3}) /* the near end of three in a column */
#define DRILL_SHALLOWS ((Point){15, 1})
#define DRILL_NEAR_CACHE ((Point){18, 7})
#define DRILL_FAR_CACHE ((Point){18, 18})

extern Battle drill;
extern Events drill_events;

/* Each starts in the build phase, with DRILL_GOLD and the default kit. */
void drill_begin(void);
/* The relic, which may be NULL, and the level are given by id. */
void drill_begin_with(const char *relic, const char *level);
void drill_begin_as(const Setup *setup, const Relics *relics);
/* On another map, and with the island's own waves. It frees the map. */
void drill_begin_on(Map map, const Setup *setup);
/* Takes those waves away again. */
void drill_empty_boats(void);

/* Free, and wherever it is asked for. */
Tower *drill_tower(int32_t kind, int32_t grade, int32_t x, int32_t y);

/* These launch the wave if need be. The result is good until someone landed earlier is gone. */
Pirate *drill_pirate(int32_t kind, int32_t x, int32_t y);
/* With DUMMY_HEALTH. */
Pirate *drill_walker(int32_t kind, int32_t x, int32_t y);
/* With DUMMY_HEALTH, and rooted to the spot. */
Pirate *drill_dummy(int32_t kind, int32_t x, int32_t y);
/* Gives him a chest from the hoard, and turns him for home. */
Pirate *drill_thief(Pirate *pirate);

void drill_run(int32_t turns);
/* Until nobody is left ashore. Returns the turns that it took. */
int32_t drill_run_out(void);
void drill_end_wave(void);
/* Kills him with a hit from no tower. */
void drill_kill(Pirate *pirate);

/* Whether an order in its text form was carried out. */
bool drill_order(const char *text);
/* Fails unless it is refused, with these words among the reason, and changes nothing. */
void drill_refuses(const char *text, const char *reason);
/* These two give an order that must be carried out, and lend whatever it needs. */
void drill_dig(Verb verb, Point at);
void drill_fire(int32_t kind, Point at);

int32_t drill_count(EventKind kind);

static inline int32_t wounds(const Pirate *pirate)
{
    return pirate->full_health - pirate->health;
}

#endif
