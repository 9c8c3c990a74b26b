#include "battle/battle.h"

#include "battle/derive.h"
#include "battle/records.h"
#include "map/faults.h"
#include "rules/attack.h"
#include "rules/bosses.h"
#include "rules/charges.h"
#include "rules/death.h"
#include "rules/figures.h"
#include "rules/ground.h"
#include "rules/habits.h"
#include "rules/landing.h"
#include "rules/manifest.h"
#include "rules/tuning.h"
#include "rules/walk.h"
#include "rules/wave.h"

Setup setup_default(void)
{
    Setup setup = {
        .level = LEVEL_NORMAL, .captain = NONE, .scale = 100, .fleet = NONE, .law = NONE};
    ship_fit_out(&setup, SHIP_SLOOP);
    return setup;
}

static int32_t gold_at_start(const Setup *setup)
{
    return GOLD_START + GOLD_PER_DEPTH * int_min(setup->depth, DEPTH_MOST_NUMEROUS) +
           GOLD_PER_WAVE_SHORT * (WAVE_COUNT - setup_waves(setup));
}

bool battle_start_with(Battle *battle, const Map *map, const Setup *setup, const Relics *relics,
                       Error *error)
{
    *battle = (Battle){0};
    if (!setup_check(setup, error) || !map_playable(map, error))
        return false;
    *battle = (Battle){.setup = *setup,
                       .gold = gold_at_start(setup),
                       .stores = {.powder = POWDER_PER_ISLAND, .spades = SPADES_PER_ISLAND},
                       .chests = setup->chests,
                       .hoard = setup->chests,
                       .culprit = NONE,
                       .relics = relics_clone(relics)};
    battle_enter(battle, arena_new(map, routes_find(map)));
    battle_derive(battle);
    manifest_draw(battle);
    REACT(battle, ON_ARRIVAL, .events = NULL);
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
        memcpy(to->heights, from->heights, area);
    }
    memcpy(to->spots, from->spots, area * sizeof *to->spots);
    Battle copy = *from;
    copy.map = to->map;
    copy.heights = to->heights;
    copy.spots = to->spots;
    records_copy(&copy, to);
    copy.hooks.hooked = to->hooks.hooked;
    hook_table_copy(&copy.hooks, &from->hooks);
    *to = copy;
}

/* Gold that it brings is added to each undo's too, or undoing an earlier order would take it. */
static void relic_arrive(Battle *battle, const Effect *relic)
{
    int32_t gold = battle->gold;
    relic->reacts[ON_ARRIVAL](&(Self){relic->figures, 0}, &(Incident){.battle = battle});
    for (int32_t i = 0; i < battle->undos.count; i++)
        tally_add(&battle->undos.items[i].gold, battle->gold - gold);
}

void battle_grant(Battle *battle, int32_t relic)
{
    relics_add(&battle->relics, (Held){relic, .copies = 1});
    if (!battle_is_over(battle) && relic_at(relic)->reacts[ON_ARRIVAL])
        relic_arrive(battle, relic_at(relic));
    battle_derive(battle);
    for (int32_t i = 0; i < battle->towers.count && battle->phase == PHASE_BUILD; i++)
        battle->towers.items[i].health = tower_full_health(&battle->towers.items[i]);
}

void battle_revoke(Battle *battle, int32_t relic)
{
    relics_remove(&battle->relics, relic);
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
    charges_burn(battle, events);
    towers_act(battle, events);
    shells_fall(battle, events);
    ground_act(battle, events);
    habits_act(battle, events);
    pirates_walk(battle, events);
    deaths_settle(battle, events);
    pirates_remove_gone(battle);
    bosses_act(battle, events);
    tally_add(&battle->turn, 1);
    tally_add(&battle_wave(battle)->turns, 1);
    wave_judge(battle, events);
    battle_derive_if_stale(battle);
}
