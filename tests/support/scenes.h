/*
 * Scenes on the drill ground. Each plays out one rule and returns a figure, which a test holds
 * against a number that it states itself, and never against the constant that the rule reads.
 */
#ifndef SKERRY_SUPPORT_SCENES_H
#define SKERRY_SUPPORT_SCENES_H

#include "support/drill.h"

void figure_check(const char *scene, const char *condition, int32_t found, int32_t expected);

/* Plays a scene on a fresh drill. */
#define FIGURE(scene, expected) (drill_begin(), figure_check(#scene, "", scene, expected))

/* The spot on the upper lane where scenes are played, and the site two tiles north of it. */
#define MARK ((Point){15, UPPER})
#define SITE ((Point){15, UPPER - 2})

/* These four land one with DUMMY_HEALTH on the MARK. Only the first is free to move. */
Pirate *walker(int32_t kind);
Pirate *dummy(int32_t kind);
Pirate *thief(int32_t kind);
/* His fire does no damage. */
Pirate *alight(int32_t kind);

/* These two return the pirate whom they change. */
Pirate *under(StatusKind status, Pirate *pirate);
Pirate *at_health(int32_t health, Pirate *pirate);

/* At its first level. */
Tower *tower_at(int32_t kind, Point at);
Tower *tower_on_site(int32_t kind);

/* What he loses to one hit with no traits. `from` may be NULL. */
int32_t blow_from(Tower *from, Pirate *pirate, int32_t damage);
int32_t blow(Pirate *pirate, int32_t damage);

/* What a new tower on the SITE does to him in its first turn. */
int32_t shot(int32_t kind, const Pirate *pirate);
int32_t wounds_after(int32_t turns, const Pirate *pirate);
int32_t speed(const Pirate *pirate);

/* What his death does to a deckhand beside him: the turns of panic, and the damage. */
int32_t panic_at_the_death_of(Pirate *pirate);
int32_t blast_at_the_death_of(Pirate *pirate);
int32_t bounty_on(Pirate *pirate);
/* How many are ashore a turn after he has fallen. */
int32_t left_after_killing(Pirate *pirate);

/* The turns for which he gives in to the nth fright of 20 turns. */
int32_t fright(int32_t nth);
int32_t price_of_cannon(int32_t nth);
/* Of a musket, which costs 40. */
int32_t sale(void);
int32_t gain_at_the_launch(int32_t unspent);
/* By the time that he has left the island or died. */
int32_t gain_from(const Pirate *pirate);
/* For a cache so many tiles from the lane. */
Cache cache_at(int32_t tiles);
int32_t turns_until_hurt(const Pirate *pirate);
/* How many tiles can be seen south of the lower lane. */
int32_t sight_from_the_lane(void);

#endif
