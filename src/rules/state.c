#include "rules/state.h"

void battle_enter(Battle *battle, Arena *arena)
{
    arena->users++;
    battle_leave(battle);
    battle->arena = arena;
    battle->map = map_clone(&arena->map);
    battle->heights = arena->heights;
    battle->routes = &arena->routes;
    battle->spots = mem_zeroed(map_area(&arena->map), sizeof *battle->spots);
    battle->land_key = battle->tower_key = battle->barrier_key = 0;
}

void battle_leave(Battle *battle)
{
    if (!battle->arena)
        return;
    arena_release(battle->arena);
    battle->arena = NULL;
    map_free(&battle->map);
    free(battle->spots);
}

const Crew *battle_crews(const Battle *battle, int32_t wave, int32_t *count)
{
    const Crew *crews = battle->crews.items;
    int32_t first = 0;
    while (first < battle->crews.count && crews[first].wave < wave)
        first++;
    int32_t end = first;
    while (end < battle->crews.count && crews[end].wave == wave)
        end++;
    *count = end - first;
    return crews + first;
}
