#include "battle/records.h"

#include "base/hash.h"
#include "battle/verbs.h"
#include "content/fleets.h"
#include "effects/laws.h"
#include "effects/levels.h"
#include "effects/ships.h"

static const char *phase_id(int32_t value)
{
    static const char *const ids[PHASE_COUNT] = {"build", "wave", "won", "lost"};
    return ids[value];
}

static const char *tide_id(int32_t value)
{
    return value == TIDE_LOW ? "low" : "high";
}

static const char *patch_id(int32_t value)
{
    return value == PATCH_TAR ? "tar" : "fire";
}

static const char *scar_id(int32_t value)
{
    static const char *const ids[SCAR_COUNT] = {"cleared", "scouted", "grown", "sunk",
                                                "bent",    "mounded", "felled"};
    return ids[value];
}

static const char *side_id(int32_t value)
{
    static const char *const ids[DIRECTIONS_STRAIGHT] = {"north", "east", "south", "west"};
    return ids[value];
}

static const char *state_id(int32_t bit)
{
    static const char *const ids[] = {"homeward", "risen", "shredded", "primed", "mate", "bled"};
    return ids[bit];
}

static int32_t grade_get(const void *record)
{
    const Tower *tower = record;
    return grade_code(tower->kind, tower->grade);
}

/* The kind's row comes before the grade's, so the kind has been set. */
static void grade_set(void *record, int32_t code)
{
    Tower *tower = record;
    tower->grade = grade_of_code(tower->kind, code);
}

enum {
    SIDE = MAP_PLAY_SIDE_MAX,
    AREA = SIDE * SIDE,
    STATE_BITS = 6,
    STORES_MAX = 99, /* more than a ship can hold today, so that a lower limit refuses no save */
};

/* clang-format off */
static const Field setup_table[] = {
    FIELD_ID(Setup, "kit_1", kit[0], NONE, TOWER_BARRICADE, tower_id),
    FIELD_ID(Setup, "kit_2", kit[1], NONE, TOWER_BARRICADE, tower_id),
    FIELD_ID(Setup, "kit_3", kit[2], NONE, TOWER_BARRICADE, tower_id),
    FIELD_ID(Setup, "kit_4", kit[3], NONE, TOWER_BARRICADE, tower_id),
    FIELD_ID(Setup, "kit_5", kit[4], NONE, TOWER_BARRICADE, tower_id),
    FIELD_ID(Setup, "kit_6", kit[5], NONE, TOWER_BARRICADE, tower_id),
    FIELD_NUMBER(Setup, "kit_count", kit_count, 0, KIT_MAX),
    FIELD_NUMBER(Setup, "chests", chests, 0, CHESTS_MAX),
    FIELD_ID(Setup, "level", level, 0, OPEN_END, level_id),
    FIELD_NUMBER(Setup, "depth", depth, 0, DEPTH_MAX),
    FIELD_ID(Setup, "captain", captain, NONE, PIRATE_COUNT, pirate_id),
    FIELD_NUMBER(Setup, "scale", scale, 1, SCALE_MAX),
    FIELD_ID(Setup, "ship", ship, 0, OPEN_END, ship_id),
    FIELD_SET(Setup, "orders", orders, POWDER_COUNT, powder_id),
    FIELD_ID(Setup, "fleet", fleet, NONE, OPEN_END, fleet_id),
    FIELD_ID(Setup, "law", law, NONE, OPEN_END, law_id),
    FIELD_NUMBER(Setup, "waves", waves, 0, WAVE_COUNT),
};

static const Field battle_table[] = {
    FIELD_ID(Battle, "phase", phase, 0, PHASE_COUNT, phase_id),
    FIELD_NUMBER(Battle, "wave", wave, 0, WAVES_MAX - 1),
    FIELD_NUMBER(Battle, "turn", turn, 0, TALLY_MAX),
    FIELD_NUMBER(Battle, "gold", gold, 0, TALLY_MAX),
    FIELD_NUMBER(Battle, "chests", chests, 0, CHESTS_MAX),
    FIELD_ID(Battle, "culprit", culprit, NONE, PIRATE_COUNT, pirate_id),
    FIELD_NUMBER(Battle, "coppers", coppers, 0, 99),
    FIELD_NUMBER(Battle, "spent", spent, 0, TALLY_MAX),
    FIELD_NUMBER(Battle, "doubloons", stores.doubloons, 0, DOUBLOONS_MAX),
    FIELD_NUMBER(Battle, "powder", stores.powder, 0, STORES_MAX),
    FIELD_NUMBER(Battle, "spades", stores.spades, 0, STORES_MAX),
};

static const Field relic_table[] = {
    FIELD_ID(Held, "id", relic, 0, OPEN_END, relic_id),
    FIELD_NUMBER(Held, "copies", copies, 1, COPIES_MAX),
    FIELD_NUMBER(Held, "counter", counter, 0, TALLY_MAX),
};

static const Field wave_table[] = {
    FIELD_ID(Wave, "tide", tide, TIDE_HIGH, TIDE_LOW + 1, tide_id),
    FIELD_NUMBER(Wave, "strength", strength, 1, STRENGTH_MAX),
    FIELD_NUMBER(Wave, "turns", turns, 0, TALLY_MAX),
    FIELD_NUMBER(Wave, "kills", kills, 0, TALLY_MAX),
    FIELD_NUMBER(Wave, "reached", reached, 0, TALLY_MAX),
    FIELD_NUMBER(Wave, "reached_health", reached_health, 0, TALLY_MAX),
    FIELD_NUMBER(Wave, "lost", lost, 0, TALLY_MAX),
    FIELD_NUMBER(Wave, "gnawed", gnawed, 0, TALLY_MAX),
    FIELD_NUMBER(Wave, "walked", walked, 0, TALLY_MAX),
    FIELD_NUMBER(Wave, "damage", damage, 0, TALLY_MAX),
    FIELD_NUMBER(Wave, "fired", fired, 0, TALLY_MAX),
};

static const Field crew_table[] = {
    FIELD_NUMBER(Crew, "wave", wave, 0, WAVES_MAX - 1),
    FIELD_ID(Crew, "kind", kind, 0, PIRATE_COUNT, pirate_id),
    FIELD_NUMBER(Crew, "count", count, 1, PIRATES_MAX),
    FIELD_NUMBER(Crew, "route", route, NONE, ROUTES_MAX - 1),
    FIELD_NUMBER(Crew, "x", from.x, 0, SIDE - 1),
    FIELD_NUMBER(Crew, "y", from.y, 0, SIDE - 1),
    FIELD_NUMBER(Crew, "delay", delay, 0, TIMER_MAX),
    FIELD_NUMBER(Crew, "span", span, 0, TIMER_MAX),
    FIELD_NUMBER(Crew, "frailty", frailty, FRAILTY_LEAST, 99),
    FIELD_NUMBER(Crew, "reached", reached, 0, TALLY_MAX),
    FIELD_ID(Crew, "elite", elite, 0, ELITE_COUNT, elite_id),
    FIELD_NUMBER(Crew, "poverty", poverty, 0, 100),
    FIELD_NUMBER(Crew, "dare", dare, 0, CREWS_MAX),
};

/* An undo starts with a tower, so its table starts with the same rows. */
_Static_assert(offsetof(Undo, tower) == 0, "an undo must start with its tower");
#define TOWER_ROWS \
    FIELD_ID(Tower, "kind", kind, 0, TOWER_COUNT, tower_id), \
    {"grade", .most = GRADE_CODES - 1, .id_of = grade_code_id, .get = grade_get, .set = grade_set}, \
    FIELD_ID(Tower, "aim", aim, 0, AIM_COUNT, aim_id), \
    FIELD_NUMBER(Tower, "x", at.x, 0, SIDE - 1), \
    FIELD_NUMBER(Tower, "y", at.y, 0, SIDE - 1), \
    FIELD_NUMBER(Tower, "paid", paid, 0, TALLY_MAX), \
    FIELD_NUMBER(Tower, "wait", wait, -TIMER_MAX, TIMER_MAX), \
    FIELD_NUMBER(Tower, "stun", stun, 0, TIMER_MAX), \
    FIELD_NUMBER(Tower, "health", health, 0, TOWER_HEALTH_MAX), \
    FIELD_NUMBER(Tower, "damage", damage, 0, TALLY_MAX), \
    FIELD_NUMBER(Tower, "kills", kills, 0, TALLY_MAX), \
    FIELD_NUMBER(Tower, "damage_before", damage_before, 0, TALLY_MAX), \
    FIELD_NUMBER(Tower, "kills_before", kills_before, 0, TALLY_MAX), \
    FIELD_NUMBER(Tower, "rallied", rallied, 0, 1), \
    FIELD_NUMBER(Tower, "drilling", drilling, 0, 1), \
    FIELD_ID(Tower, "former_aim", former_aim, 0, AIM_COUNT, aim_id)

static const Field tower_table[] = {TOWER_ROWS};

static const Field undo_table[] = {
    TOWER_ROWS,
    FIELD_ID(Undo, "verb", verb, 0, VERB_COUNT, verb_id),
    FIELD_NUMBER(Undo, "index", index, 0, TOWERS_MAX),
    FIELD_NUMBER(Undo, "gold", gold, 0, TALLY_MAX),
    FIELD_NUMBER(Undo, "doubloons", doubloons, 0, DOUBLOONS_MAX),
};

_Static_assert(STATUS_COUNT == 11, "each status needs a row in this table");
static const Field pirate_table[] = {
    FIELD_ID(Pirate, "kind", kind, 0, PIRATE_COUNT, pirate_id),
    FIELD_NUMBER(Pirate, "crew", crew, 0, CREWS_MAX - 1),
    FIELD_NUMBER(Pirate, "fine_x", fine.x, 0, SIDE * FINE - 1),
    FIELD_NUMBER(Pirate, "fine_y", fine.y, 0, SIDE * FINE - 1),
    FIELD_NUMBER(Pirate, "velocity_x", velocity.x, -FINE, FINE),
    FIELD_NUMBER(Pirate, "velocity_y", velocity.y, -FINE, FINE),
    FIELD_NUMBER(Pirate, "x", anchor.x, 0, SIDE - 1),
    FIELD_NUMBER(Pirate, "y", anchor.y, 0, SIDE - 1),
    FIELD_NUMBER(Pirate, "effort", effort, 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "health", health, 1, HEALTH_MAX),
    FIELD_NUMBER(Pirate, "full_health", full_health, 1, HEALTH_MAX),
    FIELD_NUMBER(Pirate, "scratch", scratch, 0, 99),
    FIELD_NUMBER(Pirate, "chests", chests, 0, CHESTS_MAX),
    FIELD_SET(Pirate, "state", state, STATE_BITS, state_id),
    FIELD_NUMBER(Pirate, "stun", statuses[STATUS_STUN], 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "panic", statuses[STATUS_PANIC], 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "slow", statuses[STATUS_SLOW], 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "haste", statuses[STATUS_HASTE], 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "mark", statuses[STATUS_MARK], 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "burn", statuses[STATUS_BURN], 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "spotted", statuses[STATUS_SPOTTED], 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "blessed", statuses[STATUS_BLESSED], 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "windup", statuses[STATUS_WINDUP], 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "ward", statuses[STATUS_WARD], 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "veil", statuses[STATUS_VEIL], 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "heat", heat, 0, HEALTH_MAX),
    FIELD_NUMBER(Pirate, "burner", burner, 0, AREA - 1),
    FIELD_NUMBER(Pirate, "grit", grit, 0, TIMER_MAX),
    FIELD_NUMBER(Pirate, "mended", mended, 0, HEALTH_MAX),
    FIELD_ID(Pirate, "elite", elite, 0, ELITE_COUNT, elite_id),
    FIELD_SET(Pirate, "harried", harried, TOWER_COUNT, tower_id),
    FIELD_NUMBER(Pirate, "phase", phase, 0, PLOYS_MAX),
};

static const Field charge_table[] = {
    FIELD_ID(Charge, "kind", kind, 0, POWDER_COUNT, powder_id),
    FIELD_NUMBER(Charge, "x", at.x, 0, SIDE - 1),
    FIELD_NUMBER(Charge, "y", at.y, 0, SIDE - 1),
    FIELD_NUMBER(Charge, "fuse", fuse, 0, TIMER_MAX),
};

static const Field shell_table[] = {
    FIELD_NUMBER(Shell, "from_x", from.x, 0, SIDE - 1),
    FIELD_NUMBER(Shell, "from_y", from.y, 0, SIDE - 1),
    FIELD_NUMBER(Shell, "x", to.x, 0, SIDE - 1),
    FIELD_NUMBER(Shell, "y", to.y, 0, SIDE - 1),
    FIELD_NUMBER(Shell, "flight", flight, 1, TIMER_MAX),
    FIELD_NUMBER(Shell, "left", left, 1, TIMER_MAX),
    FIELD_NUMBER(Shell, "damage", damage, 0, HEALTH_MAX),
    FIELD_NUMBER(Shell, "boost", boost, -100, TALLY_MAX),
};

static const Field patch_table[] = {
    FIELD_ID(Patch, "kind", kind, 0, PATCH_COUNT, patch_id),
    FIELD_NUMBER(Patch, "x", at.x, 0, SIDE - 1),
    FIELD_NUMBER(Patch, "y", at.y, 0, SIDE - 1),
    FIELD_NUMBER(Patch, "left", left, 0, TIMER_MAX),
    FIELD_NUMBER(Patch, "heat", heat, 0, HEALTH_MAX),
    FIELD_NUMBER(Patch, "owner", owner, 0, AREA - 1),
};

static const Field point_table[] = {
    FIELD_NUMBER(Point, "x", x, 0, SIDE - 1),
    FIELD_NUMBER(Point, "y", y, 0, SIDE - 1),
};

static const Field scar_table[] = {
    FIELD_ID(Scar, "kind", kind, 0, SCAR_COUNT, scar_id),
    FIELD_NUMBER(Scar, "x", at.x, 0, SIDE - 1),
    FIELD_NUMBER(Scar, "y", at.y, 0, SIDE - 1),
    FIELD_NUMBER(Scar, "range", range, 0, RANGE_MAX),
    FIELD_ID(Scar, "side", side, 0, DIRECTIONS_STRAIGHT, side_id),
};

const Fields setup_fields = FIELDS(setup_table);
const Fields battle_fields = FIELDS(battle_table);

const RecordList battle_lists[BATTLE_LISTS] = {
    {"relics",  offsetof(Battle, relics),  sizeof(Held),   INT16_MAX,   FIELDS(relic_table)},
    {"waves",   offsetof(Battle, waves),   sizeof(Wave),   WAVES_MAX,   FIELDS(wave_table)},
    {"crews",   offsetof(Battle, crews),   sizeof(Crew),   CREWS_MAX,   FIELDS(crew_table)},
    {"towers",  offsetof(Battle, towers),  sizeof(Tower),  TOWERS_MAX,  FIELDS(tower_table)},
    {"breached", offsetof(Battle, breached), sizeof(Tower), TOWERS_MAX, FIELDS(tower_table)},
    {"charges", offsetof(Battle, charges), sizeof(Charge), CHARGES_MAX, FIELDS(charge_table)},
    {"pirates", offsetof(Battle, pirates), sizeof(Pirate), PIRATES_MAX, FIELDS(pirate_table)},
    {"shells",  offsetof(Battle, shells),  sizeof(Shell),  SHELLS_MAX,  FIELDS(shell_table)},
    {"patches", offsetof(Battle, patches), sizeof(Patch),  AREA,        FIELDS(patch_table)},
    {"dropped", offsetof(Battle, dropped), sizeof(Point),  CHESTS_MAX,  FIELDS(point_table)},
    {"scars",   offsetof(Battle, scars),   sizeof(Scar),   2 * AREA,    FIELDS(scar_table)},
    {"undos",   offsetof(Battle, undos),   sizeof(Undo),   UNDOS_MAX,   FIELDS(undo_table)},
};
/* clang-format on */

bool setup_check(const Setup *setup, Error *error)
{
    return fields_check(&setup_fields, setup, "setup", error) &&
           (!setup_carries(setup, NONE) || FAIL(error, "setup: the kit has a gap"));
}

/* Every list has this layout, whatever it holds. It is moved by memcpy, which may alias. */
typedef LIST_OF(char) AnyList;

static AnyList list_get(const Battle *battle, const RecordList *list)
{
    AnyList any;
    memcpy(&any, (const char *)battle + list->offset, sizeof any);
    return any;
}

/* Makes a battle's list `count` records long, in the memory of `any`, and returns them. */
static char *list_put(Battle *battle, const RecordList *list, AnyList any, int32_t count)
{
    any.items = mem_reserve(any.items, &any.capacity, count, list->record_size);
    any.count = count;
    memcpy((char *)battle + list->offset, &any, sizeof any);
    return any.items;
}

int32_t records_count(const Battle *battle, const RecordList *list)
{
    return list_get(battle, list).count;
}

void *records_at(const Battle *battle, const RecordList *list, int32_t index)
{
    return list_get(battle, list).items + (size_t)index * list->record_size;
}

void records_reset(Battle *battle, const RecordList *list, int32_t count)
{
    char *items = list_put(battle, list, list_get(battle, list), count);
    memset(items, 0, (size_t)count * list->record_size);
}

void records_copy(Battle *copy, const Battle *donor)
{
    for (const RecordList *list = battle_lists; list < battle_lists + BATTLE_LISTS; list++) {
        AnyList source = list_get(copy, list);
        char *items = list_put(copy, list, list_get(donor, list), source.count);
        if (source.count > 0)
            memcpy(items, source.items, (size_t)source.count * list->record_size);
    }
}

void records_free(Battle *battle)
{
    for (int32_t i = 0; i < BATTLE_LISTS; i++)
        free(list_get(battle, &battle_lists[i]).items);
}

uint64_t records_hash(uint64_t hash, const Battle *battle)
{
    hash = fields_hash(hash, &setup_fields, &battle->setup);
    hash = fields_hash(hash, &battle_fields, battle);
    for (const RecordList *list = battle_lists; list < battle_lists + BATTLE_LISTS; list++) {
        int32_t count = records_count(battle, list);
        hash = hash_int(hash, count);
        for (int32_t i = 0; i < count; i++)
            hash = fields_hash(hash, &list->fields, records_at(battle, list, i));
    }
    return hash;
}
