#include "rules/state.h"

void battle_enter(Battle *battle, Arena *arena)
{
    arena->users++;
    battle_leave(battle);
    battle->arena = arena;
    battle->map = map_clone(&arena->map);
    battle->heights = mem_clone(arena->heights, map_area(&arena->map), 1);
    battle->routes = &arena->routes;
    battle->spots = mem_zeroed(map_area(&arena->map), sizeof *battle->spots);
    battle->land_key = battle->lane_key = battle->tower_key = battle->barrier_key = 0;
}

void battle_leave(Battle *battle)
{
    if (!battle->arena)
        return;
    arena_release(battle->arena);
    battle->arena = NULL;
    map_free(&battle->map);
    free(battle->heights);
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

void battle_add_crew(Battle *battle, Crew crew)
{
    int32_t place = battle->crews.count;
    while (place > 0 && battle->crews.items[place - 1].wave > crew.wave)
        place--;
    LIST_INSERT(battle->crews, place, crew);
}
