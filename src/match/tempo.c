#include "match/tempo.h"

#include "battle/query.h"

enum {
    HOARD_TILES = 3,
    ESCAPE_TILES = 5,   /* from his boat */
    ANXIOUS_TILES = 10, /* the same */
    LONG_WAVE_TURNS = 100,
};

/* These go by his tile, since a recording does not keep his anchor. */
static bool is_escaping(const Battle *battle, const Pirate *pirate, int32_t tiles)
{
    Point at = pirate_tile(pirate);
    if (pirate->chests == 0 || pirate_is(pirate, STATUS_PANIC) || !map_contains(&battle->map, at))
        return false;
    WayTile here = way_of_pirate(battle, pirate, false)[map_index(&battle->map, at)];
    return way_distance(here) <= tiles * STRIDE_STRAIGHT;
}

static bool is_near_a_tower(const Battle *battle, const Pirate *pirate)
{
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        if (in_range(tower->at, pirate_tile(pirate), tower->figures.range))
            return true;
    }
    return false;
}

static Tempo pirate_tempo(const Battle *battle, const Pirate *pirate)
{
    if (is_escaping(battle, pirate, ANXIOUS_TILES))
        return is_escaping(battle, pirate, ESCAPE_TILES) ? TEMPO_SLOW : TEMPO_USUAL;
    bool at_hoard = point_chebyshev(pirate_tile(pirate), battle->routes->hoard) <= HOARD_TILES;
    if (pirate_is(pirate, STATUS_WINDUP) || (at_hoard && !(pirate->state & STATE_HOMEWARD)))
        return TEMPO_USUAL;
    if (!at_hoard && !is_near_a_tower(battle, pirate))
        return TEMPO_HURRIED;
    bool drags = battle_wave(battle)->turns > LONG_WAVE_TURNS && !pirate_kind_is_boss(pirate->kind);
    return drags ? TEMPO_BRISK : TEMPO_USUAL;
}

Tempo battle_tempo(const Battle *battle)
{
    Tempo slowest = TEMPO_HURRIED;
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        Tempo tempo = pirate_tempo(battle, &battle->pirates.items[i]);
        slowest = tempo < slowest ? tempo : slowest;
    }
    return slowest;
}

int32_t tempo_milliseconds(Tempo tempo)
{
    static const int32_t lengths[] = {
        [TEMPO_SLOW] = 200, [TEMPO_USUAL] = 100, [TEMPO_BRISK] = 50, [TEMPO_HURRIED] = 25};
    return lengths[tempo];
}
