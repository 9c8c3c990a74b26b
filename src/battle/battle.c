#include "battle/battle.h"

#include "battle/derive.h"
#include "battle/records.h"
#include "map/faults.h"
#include "rules/attack.h"
#include "rules/death.h"
#include "rules/ground.h"
#include "rules/habits.h"
#include "rules/landing.h"
#include "rules/manifest.h"
#include "rules/tuning.h"
#include "rules/walk.h"
#include "rules/wave.h"

Setup setup_default(void)
{
    return (Setup){.kit = {TOWER_MUSKET, TOWER_CANNON, TOWER_BOMBARD, TOWER_TAR},
                   .kit_count = 4,
                   .chests = CHESTS_MAX,
                   .level = LEVEL_NORMAL,
                   .captain = NONE,
                   .scale = 100};
}

bool battle_start_with(Battle *battle, const Map *map, const Setup *setup, const Relics *relics,
                       Error *error)
{
    *battle = (Battle){0};
    if (!setup_check(setup, error) || !map_playable(map, error))
        return false;
    *battle = (Battle){.setup = *setup,
                       .gold = GOLD_START,
                       .chests = setup->chests,
                       .hoard = setup->chests,
                       .culprit = NONE,
                       .relics = relics_clone(relics)};
    battle_enter(battle, arena_new(map, routes_find(map)));
    battle_derive(battle);
    manifest_draw(battle);
    battle_derive_if_stale(battle);
    return true;
}

void battle_free(Battle *battle)
{
    battle_leave(battle);
    records_free(battle);
    free(battle->hooks.hooked.items);
    *battle = (Battle){0};
}

void battle_copy(Battle *to, const Battle *from)
{
    if (to == from)
        return;
    if (to->arena != from->arena)
        battle_enter(to, from->arena);
    size_t area = map_area(&from->map);
    if (to->land_key != from->land_key) {
        memcpy(to->map.tiles, from->map.tiles, area);
        memcpy(to->map.marks, from->map.marks, area);
    }
    memcpy(to->spots, from->spots, area * sizeof *to->spots);
    Battle copy = *from;
    copy.map = to->map;
    copy.spots = to->spots;
    records_copy(&copy, to);
    copy.hooks.hooked = to->hooks.hooked;
    hook_table_copy(&copy.hooks, &from->hooks);
    *to = copy;
}

void battle_grant(Battle *battle, int32_t relic)
{
    relics_add(&battle->relics, (Held){relic, .copies = 1});
    battle_derive(battle);
}

uint64_t battle_hash(const Battle *battle)
{
    return records_hash(battle->arena->hash, battle);
}

/* The crowd is sorted once, so from then until the deaths are settled nobody may join or leave. */
void battle_step(Battle *battle, Events *events)
{
    if (battle->phase != PHASE_WAVE)
        return;
    crews_land(battle, events);
    crowd_sort(&battle->arena->crowd, battle->pirates.items, battle->pirates.count);
    towers_act(battle, events);
    shells_fall(battle, events);
    ground_act(battle, events);
    habits_act(battle, events);
    pirates_walk(battle, events);
    deaths_settle(battle, events);
    pirates_remove_gone(battle);
    tally_add(&battle->turn, 1);
    tally_add(&battle_wave(battle)->turns, 1);
    wave_judge(battle, events);
    battle_derive_if_stale(battle);
}
