/* Who stands where at the start of a turn: the pirates, sorted by counting into their tiles. */
#ifndef SKERRY_BATTLE_CROWD_H
#define SKERRY_BATTLE_CROWD_H

#include "battle/battle.h"

/* No one effect touches more than this many, which keeps a pile-up linear. */
enum { VICTIMS_MAX = 32 };

typedef struct {
    int32_t pirate;
    Point fine;
} Member;

/* Those on one tile. */
typedef struct {
    Point at;
    int32_t first, count; /* among the crowd's members */
    Point offsets;        /* the sum of their places within the tile */
    Point velocities;     /* the sum of theirs */
} Huddle;

typedef struct {
    int32_t width, height;
    uint16_t *huddle_at; /* for each tile, its huddle's index plus one, or 0 */
    LIST_OF(Huddle) huddles;
    LIST_OF(Member) members;
    LIST_OF(int32_t) places; /* each pirate's index among the members */
    LIST_OF(int32_t) found;  /* the huddles that crowd_search found */
    LIST_OF(int32_t) fallen; /* pirates killed this turn, whose deaths are yet to be settled */
} Crowd;

typedef struct {
    Pirate *items[VICTIMS_MAX];
    int32_t count;
} Victims;

Crowd crowd_new(const Map *map);
void crowd_free(Crowd *crowd);
void crowd_sort(Crowd *crowd, const Battle *battle);

/* Fills `found` with the huddles within a range of a tile. */
void crowd_search(Crowd *crowd, Point centre, int32_t range);

/* Adds the living of a huddle, which may be NULL, while there is room. */
void victims_add(Victims *victims, const Battle *battle, const Huddle *huddle);
/* Sets `victims` to the living within a range of a tile. */
void victims_near(Victims *victims, const Battle *battle, Point centre, int32_t range);

/* NULL for an empty tile. It must be on the map. */
static inline const Huddle *crowd_huddle(const Crowd *crowd, Point at)
{
    int32_t huddle = crowd->huddle_at[at.y * crowd->width + at.x];
    return huddle ? &crowd->huddles.items[huddle - 1] : NULL;
}

#endif
