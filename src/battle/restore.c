#include "battle/restore.h"

#include "battle/derive.h"
#include "battle/records.h"
#include "battle/verbs.h"
#include "effects/relics.h"
#include "rules/tuning.h"

/* Each record's tile is its fields `x` and `y`. */
static bool record_is_on_map(const Fields *fields, const void *record, const Map *map)
{
    Point at = {0, 0};
    for (const Field *field = fields->items; field < fields->items + fields->count; field++) {
        if (strcmp(field->name, "x") == 0)
            at.x = field_get(field, record);
        if (strcmp(field->name, "y") == 0)
            at.y = field_get(field, record);
    }
    return map_contains(map, at);
}

static bool ranges_check(const Battle *battle, const Map *map, Error *error)
{
    if (!setup_check(&battle->setup, error) ||
        !fields_check(&battle_fields, battle, "battle", error))
        return false;
    for (const RecordList *list = battle_lists; list < battle_lists + BATTLE_LISTS; list++)
        for (int32_t i = 0; i < records_count(battle, list); i++) {
            const void *record = records_at(battle, list, i);
            if (!fields_check(&list->fields, record, list->name, error))
                return false;
            if (!record_is_on_map(&list->fields, record, map))
                return FAIL(error, "%s: number %d is off the map", list->name, i + 1);
        }
    return true;
}

static bool waves_check(const Battle *battle, Error *error)
{
    if (battle->wave >= battle->waves.count || battle->crews.count == 0)
        return FAIL(error, "waves: there is no wave %d", battle->wave + 1);
    for (int32_t i = 0; i < battle->crews.count; i++) {
        const Crew *crew = &battle->crews.items[i];
        if (crew->wave >= battle->waves.count || (i > 0 && crew->wave < crew[-1].wave))
            return FAIL(error, "crews: number %d is out of the order of the waves", i + 1);
        if (crew->route >= battle->routes->route_count)
            return FAIL(error, "crews: number %d takes a route that is not listed", i + 1);
    }
    if (battle->phase == PHASE_BUILD && battle->pirates.count > 0)
        return FAIL(error, "pirates: there are some ashore between waves");
    return true;
}

static bool towers_check(const Battle *battle, Error *error)
{
    for (int32_t i = 0; i < battle->undos.count; i++)
        if (!verb_has((Verb)battle->undos.items[i].verb, VERB_UNDOABLE))
            return FAIL(error, "undos: number %d is of an order that cannot be undone", i + 1);
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        if (battle_tower_at(battle, tower->at) != tower)
            return FAIL(error, "towers: two stand at %d,%d", tower->at.x, tower->at.y);
    }
    return true;
}

static bool pirates_restore(Battle *battle, Error *error)
{
    battle->hoard = battle->chests - battle->dropped.count;
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        Pirate *pirate = &battle->pirates.items[i];
        Point at = pirate_tile(pirate);
        if (!map_contains(&battle->map, at) || point_chebyshev(at, pirate->anchor) > 1)
            return FAIL(error, "pirates: number %d is not where his way has led him", i + 1);
        if (pirate->crew >= battle->crews.count)
            return FAIL(error, "pirates: number %d has no crew", i + 1);
        pirate->grit = int_min(pirate->grit, GRIT_MAX);
        battle->hoard -= pirate->chests;
    }
    if (battle->hoard < 0)
        return FAIL(error, "chests: more are carried or dropped than are left");
    for (int32_t i = 0; i < battle->dropped.count; i++)
        battle_spot(battle, battle->dropped.items[i])->flags |= SPOT_CHEST;
    return true;
}

static bool patches_restore(Battle *battle, Error *error)
{
    for (int32_t i = 0; i < battle->patches.count; i++) {
        const Patch *patch = &battle->patches.items[i];
        if (battle_spot_has(battle, patch->at, SPOT_TAR | SPOT_FIRE))
            return FAIL(error, "patches: two lie at %d,%d", patch->at.x, patch->at.y);
        battle_spot(battle, patch->at)->flags |= patch->kind == PATCH_TAR ? SPOT_TAR : SPOT_FIRE;
    }
    for (int32_t i = 0; i < battle->shells.count; i++) {
        const Shell *shell = &battle->shells.items[i];
        if (!battle_tower_at(battle, shell->from) || shell->left > shell->flight)
            return FAIL(error, "shells: no tower could have fired number %d", i + 1);
    }
    return true;
}

/* Sorts the relics, since the table's order may have changed since they were stored. */
static void relics_restore(Battle *battle)
{
    Relics stored = battle->relics;
    battle->relics = relics_clone(&stored);
    free(stored.items);
}

static bool restore_in(Battle *battle, Arena *arena, Error *error)
{
    const Map *map = &arena->map;
    battle_enter(battle, arena);
    if (battle->routes->route_count == 0)
        return FAIL(error, "routes: there are none");
    if (!ranges_check(battle, map, error))
        return false;
    relics_restore(battle);
    if (!waves_check(battle, error))
        return false;
    battle_derive(battle);
    return towers_check(battle, error) && pirates_restore(battle, error) &&
           patches_restore(battle, error);
}

bool battle_restore(Battle *battle, const Map *map, Routes routes, Error *error)
{
    return restore_in(battle, arena_new(map, routes), error);
}

bool battle_restore_again(Battle *battle, Error *error)
{
    return restore_in(battle, battle->arena, error);
}
