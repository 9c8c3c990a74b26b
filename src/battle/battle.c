/* A battle's life: its start, its copies, its hash and the order of a turn. */
#include "battle/battle.h"

#include "battle/records.h"
#include "battle/rules.h"

Setup setup_default(void)
{
    return (Setup){.kit = {TOWER_MUSKET, TOWER_CANNON, TOWER_BOMBARD, TOWER_TAR},
                   .kit_count = 4,
                   .chests = CHESTS_MAX,
                   .level = LEVEL_NORMAL,
                   .captain = NONE,
                   .scale = 100};
}

bool setup_carries(const Setup *setup, int32_t kind)
{
    for (int32_t i = 0; i < setup->kit_count; i++)
        if (setup->kit[i] == kind)
            return true;
    return false;
}

bool battle_start(Battle *battle, const Map *map, const Setup *setup, Error *error)
{
    *battle = (Battle){0};
    Arena *arena = setup_check(setup, error) ? arena_new(map, error) : NULL;
    if (!arena)
        return false;
    *battle = (Battle){.setup = *setup,
                       .gold = GOLD_START,
                       .chests = setup->chests,
                       .hoard = setup->chests,
                       .culprit = NONE};
    arena_enter(battle, arena);
    land_derive(battle);
    muster_waves(battle);
    return true;
}

void battle_free(Battle *battle)
{
    arena_leave(battle);
    records_free(battle);
    *battle = (Battle){0};
}

void battle_copy(Battle *to, const Battle *from)
{
    if (to == from)
        return;
    if (to->arena != from->arena)
        arena_enter(to, from->arena);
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
    *to = copy;
}

uint64_t battle_hash(const Battle *battle)
{
    uint64_t hash = fields_hash(battle->arena->tiles_hash, &setup_fields, &battle->setup);
    hash = fields_hash(hash, &battle_fields, battle);
    for (const RecordList *list = battle_lists; list < battle_lists + BATTLE_LISTS; list++) {
        int32_t count = records_count(battle, list);
        hash = hash_int(hash, count);
        for (int32_t i = 0; i < count; i++)
            hash = fields_hash(hash, &list->fields, records_at(battle, list, i));
    }
    return hash;
}

const Map *battle_first_map(const Battle *battle)
{
    return &battle->arena->map;
}

static void pirates_remove_gone(Battle *battle)
{
    Pirate *pirates = battle->pirates.items;
    int32_t kept = 0;
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        if (pirates[i].health == 0)
            continue;
        if (kept != i)
            pirates[kept] = pirates[i];
        kept++;
    }
    battle->pirates.count = kept;
}

/* Between the sort and the deaths the list of pirates keeps its length, so the crowd stays true. */
void battle_step(Battle *battle, Events *events)
{
    if (battle->phase != PHASE_WAVE)
        return;
    wave_land_crews(battle, events);
    crowd_sort(&battle->arena->crowd, battle);
    towers_act(battle, events);
    shells_fall(battle, events);
    patches_act(battle, events);
    habits_act(battle, events);
    pirates_walk(battle, events);
    deaths_settle(battle, events);
    pirates_remove_gone(battle);
    tally_add(&battle->turn, 1);
    tally_add(&battle_wave(battle)->turns, 1);
    wave_judge(battle, events);
}
