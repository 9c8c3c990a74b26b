#include "match/tempo.h"

#include "battle/query.h"

enum {
    NEAR_TILES = 1, /* beyond a tower's reach */
    HOARD_TILES = 4,
    ESCAPE_TILES = 5, /* from his boat */
};

/* These go by his tile, since a recording does not keep his anchor. */
static bool is_escaping(const Battle *battle, const Pirate *pirate)
{
    Point at = pirate_tile(pirate);
    if (pirate->chests == 0 || pirate_is(pirate, STATUS_PANIC) || !map_contains(&battle->map, at))
        return false;
    WayTile here = way_of_pirate(battle, pirate, false)[map_index(&battle->map, at)];
    return way_distance(here) <= ESCAPE_TILES * STRIDE_STRAIGHT;
}

static bool is_near_anything(const Battle *battle, const Pirate *pirate)
{
    if (point_chebyshev(pirate_tile(pirate), battle->routes->hoard) <= HOARD_TILES)
        return true;
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        if (in_range(tower->at, pirate_tile(pirate),
                     tower->figures.range + NEAR_TILES * RANGE_UNIT))
            return true;
    }
    return false;
}

Tempo battle_tempo(const Battle *battle)
{
    Tempo tempo = TEMPO_HURRIED;
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        const Pirate *pirate = &battle->pirates.items[i];
        if (is_escaping(battle, pirate))
            return TEMPO_SLOW;
        if (tempo == TEMPO_HURRIED &&
            (pirate_is(pirate, STATUS_WINDUP) || is_near_anything(battle, pirate)))
            tempo = TEMPO_USUAL;
    }
    return tempo;
}

int32_t tempo_milliseconds(Tempo tempo)
{
    return tempo == TEMPO_SLOW ? 200 : tempo == TEMPO_USUAL ? 100 : 25;
}
