/*
 * Scenes on the drill ground. Each plays out one rule and returns a figure, which a test holds
 * against what a description or a table promises, by arithmetic of its own.
 */
#ifndef SKERRY_SUPPORT_SCENES_H
#define SKERRY_SUPPORT_SCENES_H

#include "support/drill.h"

void figure_check(const char *scene, const char *condition, int32_t found, int32_t expected);

/* Plays a scene on a fresh drill. */
#define FIGURE(scene, expected) (drill_begin(), figure_check(#scene, "", scene, expected))

/* The nth whole number, from 0, that is written in a text; or NONE. */
int32_t numeral(const char *text, int32_t nth);

/* These three round down. */
int32_t share(int32_t value, int32_t percent);
int32_t more(int32_t value, int32_t percent);
int32_t less(int32_t value, int32_t percent);
/* A reload is rounded to the nearest turn. It is longer if `percent` is below zero. */
int32_t sooner(int32_t reload, int32_t percent);

/* As the table has them. */
const TowerFigures *listed(int32_t kind, int32_t grade);
int32_t cost_of(int32_t kind, int32_t grade);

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

/* Large enough to show every percent of a bonus. */
enum { HEAVY = 10000 };

/* What he loses to a HEAVY hit: from a musket on the SITE, from any tower, and from fire. */
int32_t hurt(Pirate *pirate);
int32_t hurt_by(Tower *tower, Pirate *pirate);
int32_t scorched(Pirate *pirate);
/* What a HEAVY hit from it does to a deckhand on the MARK. */
int32_t might(Tower *tower);
/* The turns of a status that a HEAVY hit from it leaves him with. */
int32_t inflicted(StatusKind status, Tower *tower, Pirate *pirate);
/* The heat of the fire that such a hit starts. */
int32_t kindled(Tower *tower);
/* These two return what they are given, once they have dug under it or tarred his tile. */
Point mounded(Point at);
Pirate *in_tar(Pirate *pirate);

/* What a new tower on the SITE does to him in its first turn. */
int32_t shot(int32_t kind, const Pirate *pirate);
int32_t wounds_after(int32_t turns, const Pirate *pirate);
int32_t speed(const Pirate *pirate);

/* What his death does to a deckhand beside him: the turns of panic, and the damage. */
int32_t panic_at_the_death_of(Pirate *pirate);
int32_t blast_at_the_death_of(Pirate *pirate);
int32_t bounty_on(Pirate *pirate);
/* The same, in hundredths of a piece. */
int32_t coppers_on(Pirate *pirate);
/* How many are ashore a turn after he has fallen. */
int32_t left_after_killing(Pirate *pirate);

/* The turns for which he gives in to the nth fright of 20 turns. */
int32_t fright(int32_t nth);
int32_t grit_from_a_fright(void);
int32_t price_of_cannon(int32_t nth);
int32_t cannon_upgrade(void);
/* Of a new musket. */
int32_t sale(void);
int32_t gain_at_the_launch(int32_t unspent);
/* By the time that he has left the island or died. */
int32_t gain_from(const Pirate *pirate);
/* For a cache so many tiles from the lane. */
Cache cache_at(int32_t tiles);
/* What a battle with the drill's setup and relics starts with. */
int32_t gold_on_arrival(void);
Stores stores_on_arrival(void);
int32_t chests_taken_by(int32_t kind);
/* The nth, from 1, of a crew of deckhands who land together by the manifest. */
Pirate *of_a_crew(int32_t nth, int32_t count);
/* Of a tower that is built on `from`. */
int32_t reaches(int32_t kind, Point from, Point to);
int32_t turns_until_hurt(const Pirate *pirate);
/* How many tiles can be seen south of the lower lane. */
int32_t sight_from_the_lane(void);

#endif
