#include "rules/defence.h"

#include "base/hash.h"
#include "rules/figures.h"
#include "rules/land.h"

static void tower_derive(const Battle *battle, Tower *tower)
{
    tower->figures = battle_figures(battle, tower->kind, tower->grade, tower->at);
    tower->post = tower->at;
    if (tower->figures.attack == ATTACK_MARINES)
        land_nearest_lane(battle, tower->at, tower->figures.range / RANGE_UNIT, &tower->post);
}

void defence_refresh(Battle *battle, Point around)
{
    for (int32_t i = 0; i < battle->towers.count; i++)
        if (point_chebyshev(battle->towers.items[i].at, around) <= INFLUENCE_TILES)
            tower_derive(battle, &battle->towers.items[i]);
}

/* The key is an exclusive or, so the same call adds a tower to it and takes it out again. */
static void key_toggle(Battle *battle, const Tower *tower)
{
    bool barrier = tower->kind == TOWER_BARRICADE;
    *(barrier ? &battle->barrier_key : &battle->tower_key) ^=
        hash_int(HASH_START, map_index(&battle->map, tower->at) * 2 + barrier);
}

static void spots_renumber(Battle *battle, int32_t first)
{
    for (int32_t i = first; i < battle->towers.count; i++)
        battle_spot(battle, battle->towers.items[i].at)->tower = (uint16_t)(i + 1);
}

void defence_derive(Battle *battle)
{
    battle->tower_key = battle->barrier_key = 0;
    spots_renumber(battle, 0);
    for (int32_t i = 0; i < battle->towers.count; i++) {
        key_toggle(battle, &battle->towers.items[i]);
        tower_derive(battle, &battle->towers.items[i]);
    }
}

void defence_insert(Battle *battle, int32_t index, Tower tower)
{
    LIST_INSERT(battle->towers, index, tower);
    key_toggle(battle, &tower);
    spots_renumber(battle, index);
    defence_refresh(battle, tower.at);
}

void defence_remove(Battle *battle, const Tower *tower)
{
    Point at = tower->at;
    int32_t index = (int32_t)(tower - battle->towers.items);
    key_toggle(battle, tower);
    battle_spot(battle, at)->tower = 0;
    LIST_REMOVE(battle->towers, index);
    spots_renumber(battle, index);
    defence_refresh(battle, at);
}
