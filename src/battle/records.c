/* The tables of stored facts. */
#include "battle/records.h"

#include "battle/field_rows.h"
#include "battle/order.h"
#include "battle/rules.h"

const char *tower_id(int32_t value)
{
    return value == NONE ? "none" : tower_info[value].id;
}

const char *pirate_id(int32_t value)
{
    return value == NONE ? "none" : pirate_info[value].id;
}

const char *relic_id(int32_t value)
{
    return value == NONE ? "none" : relic_info[value].id;
}

const char *level_id(int32_t value)
{
    return level_info[value].id;
}

const char *aim_id(int32_t value)
{
    return aim_info[value].id;
}

const char *verb_id(int32_t value)
{
    return verb_info[value].id;
}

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
    return value == SCAR_CLEARED ? "cleared" : "scouted";
}

static const char *state_id(int32_t bit)
{
    static const char *const ids[] = {"homeward", "risen", "shredded", "primed", "mate"};
    return ids[bit];
}

enum {
    SIDE = MAP_PLAY_SIDE_MAX,
    AREA = SIDE * SIDE,
    STATE_BITS = 5,
    WAVES_MAX = 100,
    ROUTES_MAX = DOCKS_MAX * BRANCHES_MAX,
};

/* clang-format off */
static const Field setup_table[] = {
    NAMED(Setup, "kit_1", kit[0], NONE, TOWER_BARRICADE, tower_id),
    NAMED(Setup, "kit_2", kit[1], NONE, TOWER_BARRICADE, tower_id),
    NAMED(Setup, "kit_3", kit[2], NONE, TOWER_BARRICADE, tower_id),
    NAMED(Setup, "kit_4", kit[3], NONE, TOWER_BARRICADE, tower_id),
    NAMED(Setup, "kit_5", kit[4], NONE, TOWER_BARRICADE, tower_id),
    NAMED(Setup, "kit_6", kit[5], NONE, TOWER_BARRICADE, tower_id),
    NUMBER(Setup, "kit_count", kit_count, 0, KIT_MAX),
    SET(Setup, "relics", relics, RELIC_COUNT, relic_id),
    NUMBER(Setup, "chests", chests, 0, CHESTS_MAX),
    NAMED(Setup, "level", level, 0, LEVEL_COUNT, level_id),
    NUMBER(Setup, "depth", depth, 0, DEPTH_MAX),
    NAMED(Setup, "captain", captain, NONE, PIRATE_COUNT, pirate_id),
    NUMBER(Setup, "scale", scale, 1, SCALE_MAX),
};

static const Field battle_table[] = {
    NAMED(Battle, "phase", phase, 0, PHASE_COUNT, phase_id),
    NUMBER(Battle, "wave", wave, 0, WAVES_MAX - 1),
    NUMBER(Battle, "turn", turn, 0, TALLY_MAX),
    NUMBER(Battle, "gold", gold, 0, TALLY_MAX),
    NUMBER(Battle, "chests", chests, 0, CHESTS_MAX),
    NAMED(Battle, "culprit", culprit, NONE, PIRATE_COUNT, pirate_id),
};

static const Field wave_table[] = {
    NAMED(Wave, "tide", tide, TIDE_HIGH, TIDE_LOW + 1, tide_id),
    NUMBER(Wave, "strength", strength, 1, STRENGTH_MAX),
    NUMBER(Wave, "turns", turns, 0, TALLY_MAX),
    NUMBER(Wave, "kills", kills, 0, TALLY_MAX),
    NUMBER(Wave, "reached", reached, 0, TALLY_MAX),
    NUMBER(Wave, "reached_health", reached_health, 0, TALLY_MAX),
    NUMBER(Wave, "lost", lost, 0, TALLY_MAX),
    NUMBER(Wave, "gnawed", gnawed, 0, TALLY_MAX),
    NUMBER(Wave, "walked", walked, 0, TALLY_MAX),
};

static const Field crew_table[] = {
    NUMBER(Crew, "wave", wave, 0, WAVES_MAX - 1),
    NAMED(Crew, "kind", kind, 0, PIRATE_COUNT, pirate_id),
    NUMBER(Crew, "count", count, 1, PIRATES_MAX),
    NUMBER(Crew, "route", route, NONE, ROUTES_MAX - 1),
    NUMBER(Crew, "x", from.x, 0, SIDE - 1),
    NUMBER(Crew, "y", from.y, 0, SIDE - 1),
    NUMBER(Crew, "delay", delay, 0, TIMER_MAX),
    NUMBER(Crew, "span", span, 0, TIMER_MAX),
    NUMBER(Crew, "frailty", frailty, 0, 99),
    NUMBER(Crew, "reached", reached, 0, TALLY_MAX),
};

/* An undo starts with a tower, so its table starts with the same rows. */
_Static_assert(offsetof(Undo, tower) == 0, "an undo must start with its tower");
#define TOWER_ROWS                                                      \
    NAMED(Tower, "kind", kind, 0, TOWER_COUNT, tower_id),               \
    NUMBER(Tower, "grade", grade, 0, GRADE_COUNT - 1),                  \
    NAMED(Tower, "aim", aim, 0, AIM_COUNT, aim_id),                     \
    NUMBER(Tower, "x", at.x, 0, SIDE - 1),                              \
    NUMBER(Tower, "y", at.y, 0, SIDE - 1),                              \
    NUMBER(Tower, "paid", paid, 0, TALLY_MAX),                          \
    NUMBER(Tower, "wait", wait, -TIMER_MAX, TIMER_MAX),                 \
    NUMBER(Tower, "stun", stun, 0, TIMER_MAX),                          \
    NUMBER(Tower, "health", health, 0, TIMER_MAX),                      \
    NUMBER(Tower, "damage", damage, 0, TALLY_MAX),                      \
    NUMBER(Tower, "kills", kills, 0, TALLY_MAX)

static const Field tower_table[] = {TOWER_ROWS};

static const Field undo_table[] = {
    TOWER_ROWS,
    NAMED(Undo, "verb", verb, 0, VERB_UNDO, verb_id),
    NUMBER(Undo, "index", index, 0, TOWERS_MAX),
    NUMBER(Undo, "gold", gold, 0, TALLY_MAX),
};

static const Field pirate_table[] = {
    NAMED(Pirate, "kind", kind, 0, PIRATE_COUNT, pirate_id),
    NUMBER(Pirate, "crew", crew, 0, CREWS_MAX - 1),
    NUMBER(Pirate, "fine_x", fine.x, 0, SIDE * FINE - 1),
    NUMBER(Pirate, "fine_y", fine.y, 0, SIDE * FINE - 1),
    NUMBER(Pirate, "velocity_x", velocity.x, -FINE, FINE),
    NUMBER(Pirate, "velocity_y", velocity.y, -FINE, FINE),
    NUMBER(Pirate, "x", anchor.x, 0, SIDE - 1),
    NUMBER(Pirate, "y", anchor.y, 0, SIDE - 1),
    NUMBER(Pirate, "effort", effort, 0, TIMER_MAX),
    NUMBER(Pirate, "health", health, 1, HEALTH_MAX),
    NUMBER(Pirate, "full_health", full_health, 1, HEALTH_MAX),
    NUMBER(Pirate, "chests", chests, 0, CHESTS_MAX),
    SET(Pirate, "state", state, STATE_BITS, state_id),
    NUMBER(Pirate, "stun", stun, 0, TIMER_MAX),
    NUMBER(Pirate, "panic", panic, 0, TIMER_MAX),
    NUMBER(Pirate, "slow", slow, 0, TIMER_MAX),
    NUMBER(Pirate, "haste", haste, 0, TIMER_MAX),
    NUMBER(Pirate, "mark", mark, 0, TIMER_MAX),
    NUMBER(Pirate, "burn", burn, 0, TIMER_MAX),
    NUMBER(Pirate, "spotted", spotted, 0, TIMER_MAX),
    NUMBER(Pirate, "blessed", blessed, 0, TIMER_MAX),
    NUMBER(Pirate, "heat", heat, 0, HEALTH_MAX),
    NUMBER(Pirate, "burner", burner, 0, AREA - 1),
    NUMBER(Pirate, "grit", grit, 0, TIMER_MAX),
    NUMBER(Pirate, "mended", mended, 0, HEALTH_MAX),
};

static const Field shell_table[] = {
    NUMBER(Shell, "from_x", from.x, 0, SIDE - 1),
    NUMBER(Shell, "from_y", from.y, 0, SIDE - 1),
    NUMBER(Shell, "x", to.x, 0, SIDE - 1),
    NUMBER(Shell, "y", to.y, 0, SIDE - 1),
    NUMBER(Shell, "flight", flight, 1, TIMER_MAX),
    NUMBER(Shell, "left", left, 1, TIMER_MAX),
    NUMBER(Shell, "damage", damage, 0, HEALTH_MAX),
};

static const Field patch_table[] = {
    NAMED(Patch, "kind", kind, 0, PATCH_COUNT, patch_id),
    NUMBER(Patch, "x", at.x, 0, SIDE - 1),
    NUMBER(Patch, "y", at.y, 0, SIDE - 1),
    NUMBER(Patch, "left", left, 0, TIMER_MAX),
    NUMBER(Patch, "heat", heat, 0, HEALTH_MAX),
    NUMBER(Patch, "owner", owner, 0, AREA - 1),
};

static const Field point_table[] = {
    NUMBER(Point, "x", x, 0, SIDE - 1),
    NUMBER(Point, "y", y, 0, SIDE - 1),
};

static const Field scar_table[] = {
    NAMED(Scar, "kind", kind, 0, SCAR_COUNT, scar_id),
    NUMBER(Scar, "x", at.x, 0, SIDE - 1),
    NUMBER(Scar, "y", at.y, 0, SIDE - 1),
    NUMBER(Scar, "range", range, 0, RANGE_MAX),
};

const Fields setup_fields = FIELDS(setup_table);
const Fields battle_fields = FIELDS(battle_table);

const RecordList battle_lists[BATTLE_LISTS] = {
    {"waves",   offsetof(Battle, waves),   sizeof(Wave),   WAVES_MAX,   FIELDS(wave_table)},
    {"crews",   offsetof(Battle, crews),   sizeof(Crew),   CREWS_MAX,   FIELDS(crew_table)},
    {"towers",  offsetof(Battle, towers),  sizeof(Tower),  TOWERS_MAX,  FIELDS(tower_table)},
    {"pirates", offsetof(Battle, pirates), sizeof(Pirate), PIRATES_MAX, FIELDS(pirate_table)},
    {"shells",  offsetof(Battle, shells),  sizeof(Shell),  SHELLS_MAX,  FIELDS(shell_table)},
    {"patches", offsetof(Battle, patches), sizeof(Patch),  AREA,        FIELDS(patch_table)},
    {"dropped", offsetof(Battle, dropped), sizeof(Point),  CHESTS_MAX,  FIELDS(point_table)},
    {"scars",   offsetof(Battle, scars),   sizeof(Scar),   2 * AREA,    FIELDS(scar_table)},
    {"undos",   offsetof(Battle, undos),   sizeof(Undo),   UNDOS_MAX,   FIELDS(undo_table)},
};
/* clang-format on */
