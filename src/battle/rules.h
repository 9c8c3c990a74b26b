/* What the files of the rules call in each other. Nothing outside the battle includes this. */
#ifndef SKERRY_BATTLE_RULES_H
#define SKERRY_BATTLE_RULES_H

#include "battle/arena.h"
#include "battle/query.h"
#include "rules/tuning.h"

enum {
    TALLY_MAX = 1000000000,
    HEALTH_MAX = 100000000,
    TIMER_MAX = 10000,
    CREWS_MAX = 1000,
    UNDOS_MAX = 2000, /* each is saved, and is hashed after every order */
    SHELLS_MAX = 20000,
};

/* Gold and counts stop at TALLY_MAX, so that nothing in play can overflow or outgrow a save. */
static inline void tally_add(int32_t *tally, int32_t amount)
{
    *tally = int_min(*tally + amount, TALLY_MAX);
}

static inline int32_t percent_of(int32_t value, int32_t percent)
{
    return int_scale(value, percent, 100);
}

/* The tile must be on the map. */
static inline Spot *battle_spot(const Battle *battle, Point at)
{
    return &battle->spots[map_index(&battle->map, at)];
}

static inline int32_t battle_height(const Battle *battle, Point at)
{
    return battle->heights[map_index(&battle->map, at)];
}

static inline bool battle_on_beat(const Battle *battle)
{
    return battle_wave(battle)->turns % BEAT == 0;
}

static inline bool pirate_has(const Pirate *pirate, uint32_t habits)
{
    return pirate_info[pirate->kind].habits & habits;
}

static inline bool pirate_flies(const Pirate *pirate)
{
    return pirate_info[pirate->kind].gait == GAIT_FLY;
}

static inline Point tile_centre(Point at)
{
    return (Point){at.x * FINE + FINE / 2, at.y * FINE + FINE / 2};
}

static inline Event pirate_event(EventKind kind, const Pirate *pirate, int32_t amount)
{
    Point at = pirate_tile(pirate);
    return (Event){kind, at, at, NONE, pirate->kind, .amount = amount};
}

static inline Event tower_event(EventKind kind, const Tower *tower, Point at, int32_t amount)
{
    return (Event){kind, at, tower->at, tower->kind, NONE, .amount = amount};
}

static inline Event place_event(EventKind kind, Point at, int32_t amount)
{
    return (Event){kind, at, at, NONE, NONE, .amount = amount};
}

/* land.c: fog, clearings and caches. */
void land_derive(Battle *battle);
void land_clear(Battle *battle, Point at);
void land_scout(Battle *battle, const Tower *tower);
/* Whether it is a lane tile with something else beside it. */
bool land_is_verge(const Map *map, Point at);
/* Within `tiles` of `at`, fords and docks aside. False if there is none. */
bool land_nearest_lane(const Battle *battle, Point at, int32_t tiles, Point *lane);
/* The index of the crew that digging this cache will wake, or NONE. */
int32_t land_digger(const Battle *battle, Point at);

/* defence.c: the list of towers, and what is derived from it. */
void defence_derive(Battle *battle);
void defence_insert(Battle *battle, int32_t index, Tower tower);
void defence_remove(Battle *battle, const Tower *tower);
/* Derives the figures of the tower on a tile, and of those that it could affect. */
void defence_refresh(Battle *battle, Point around);
int32_t tower_full_health(const Tower *tower);

/* muster.c: who comes. */
void muster_waves(Battle *battle);

/* wave.c: a wave's beginning and end. */
void wave_launch(Battle *battle, Events *events);
void wave_land_crews(Battle *battle, Events *events);
void wave_judge(Battle *battle, Events *events);
/* Adds one of a kind to a crew, on a tile. NULL if the island can hold no more. */
Pirate *pirate_land(Battle *battle, int32_t kind, int32_t crew, Point at);

/* attack.c: the towers' part of a turn. */
void towers_act(Battle *battle, Events *events);
void shells_fall(Battle *battle, Events *events);

/* aim.c: whom a tower picks. Both want the crowd's `found` to be the huddles that it reaches. */
Pirate *aim_pick(const Battle *battle, const Tower *tower, const Victims *taken);
/* Where he will be after some turns and some tiles more, as far as the tower can follow him. */
Point aim_lead(const Battle *battle, const Tower *tower, const Pirate *pirate, int32_t turns,
               int32_t tiles);

/* harm.c: wounds and hindrances. `tower` may be NULL where it only takes the credit. */
bool tower_can_hit(const Tower *tower, const Pirate *pirate);
void pirate_strike(Battle *battle, Pirate *pirate, Tower *tower, int32_t damage, Events *events);
void pirate_wound(Battle *battle, Pirate *pirate, Tower *tower, int32_t damage, Events *events);
/* How many of these turns he yields for. Each time it is fewer. */
int32_t pirate_yield(const Battle *battle, Pirate *pirate, int32_t turns);
void pirate_scare(const Battle *battle, Pirate *pirate, int32_t turns);
void deaths_settle(Battle *battle, Events *events);

/* fire.c: tar and fire. */
typedef struct {
    int32_t turns, heat;
    int32_t owner; /* the tile index of the tower to credit */
} Flame;
Flame tower_flame(const Battle *battle, const Tower *tower);
void pirate_ignite(Pirate *pirate, Flame flame);
void ground_tar(Battle *battle, Point at, int32_t turns);
/* Lights tar or jungle, and with `bare` any lane too. */
void ground_ignite(Battle *battle, Point at, Flame flame, bool bare, Events *events);
void patches_act(Battle *battle, Events *events);
void patches_clear(Battle *battle);
/* Once a beat. */
void pirate_burn(Battle *battle, Pirate *pirate, Events *events);

/* habits.c: what pirates do besides walking, and what spreads among them. */
void habits_act(Battle *battle, Events *events);
int32_t pirate_hack_damage(const Pirate *pirate);

/* walk.c: flocking along the ways. */
void pirates_walk(Battle *battle, Events *events);
int32_t pirate_speed(const Battle *battle, const Pirate *pirate);
void pirate_drag(const Battle *battle, Pirate *pirate, int32_t tiles);

/* theft.c: chests. */
void pirate_arrive(Battle *battle, Pirate *pirate, Events *events);
void pirate_snatch(Battle *battle, Pirate *pirate, Events *events);
void pirate_drop_chests(Battle *battle, Pirate *pirate, Events *events);
void chests_return(Battle *battle);

#endif
