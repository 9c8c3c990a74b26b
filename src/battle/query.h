/* What the screen and the bots ask of a battle. Points may be off the map unless it says not. */
#ifndef SKERRY_BATTLE_QUERY_H
#define SKERRY_BATTLE_QUERY_H

#include "battle/battle.h"

/* Of the next copy of a kind. An upgrade too costs more for each that has gone as far. */
int32_t battle_price(const Battle *battle, int32_t kind);
int32_t battle_upgrade_price(const Battle *battle, const Tower *tower, int32_t grade);
int32_t battle_sale_value(const Battle *battle, const Tower *tower);

/* What a tower's figures would be on a tile of the map, with height, relics and neighbours. */
TowerFigures battle_figures(const Battle *battle, int32_t kind, int32_t grade, Point at);
/* Whether a tower with these figures could hit a pirate on `to`: range and line of sight. */
bool battle_reaches(const Battle *battle, const TowerFigures *figures, Point from, Point to);
/* How many stand at the tower's post. */
int32_t tower_marines(const Tower *tower);

/* Whether the tile has any of these SpotFlags. */
static inline bool battle_spot_has(const Battle *battle, Point at, uint32_t flags)
{
    return map_contains(&battle->map, at) &&
           (battle->spots[map_index(&battle->map, at)].flags & flags);
}

/* NULL if there is none. It is good until the next order or turn. */
static inline Tower *battle_tower_at(const Battle *battle, Point at)
{
    int32_t tower =
        map_contains(&battle->map, at) ? battle->spots[map_index(&battle->map, at)].tower : 0;
    return tower ? &battle->towers.items[tower - 1] : NULL;
}

/* A lurker whom nobody has spotted: towers cannot aim at him. */
bool pirate_is_hidden(const Battle *battle, const Pirate *pirate);
/* Whether he would get up again if he fell now. */
bool pirate_rises(const Battle *battle, const Pirate *pirate);

typedef struct {
    int32_t gold;
    int32_t chests;   /* the richest give back one that was lost */
    int32_t guardian; /* a PirateKind */
    bool digging;     /* ordered, and to be dug at the launch */
} Cache;

/* False if there is no cache on the tile. It answers for one in the fog too. */
bool battle_cache(const Battle *battle, Point at, Cache *cache);

/* The manifest of a wave, from 0. Its tide and its tally are in `battle->waves`. */
const Crew *battle_crews(const Battle *battle, int32_t wave, int32_t *count);
/* The health that each of a crew lands with. */
int32_t crew_health(const Battle *battle, const Crew *crew);

/*
 * The step that one of this crew takes from a tile, with the towers and barricades as they stand
 * and at the tide of his wave; NOWHERE at the end of the way, and off it. Following it from the
 * crew's `from` gives the way that it will really take.
 */
Direction crew_direction(const Battle *battle, const Crew *crew, bool homeward, Point at);

#endif
