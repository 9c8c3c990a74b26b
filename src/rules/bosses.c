#include "rules/bosses.h"

#include "rules/landing.h"
#include "rules/sites.h"
#include "rules/status.h"
#include "rules/terrain.h"
#include "rules/tuning.h"
#include "rules/ways.h"

/* One ploy, as it strikes. */
typedef struct {
    Battle *battle;
    Pirate *boss;
    Ploy ploy;
    Point from;
    int32_t figure;
} Strike;

int32_t boss_threshold(const Pirate *boss)
{
    int32_t ploys = pirate_kind_ploys(boss->kind);
    return boss->phase < ploys ? int_scale(boss->full_health, ploys - boss->phase, ploys + 1) : 0;
}

Ploy boss_warning(const Pirate *boss)
{
    if (!pirate_is(boss, STATUS_WINDUP) || boss->phase == 0)
        return PLOY_NONE;
    return pirate_info[boss->kind].ploys[boss->phase - 1];
}

const Pirate *battle_boss(const Battle *battle)
{
    for (int32_t i = 0; i < battle->pirates.count; i++)
        if (pirate_kind_is_boss(battle->pirates.items[i].kind))
            return &battle->pirates.items[i];
    return NULL;
}

static void ward(const Strike *strike)
{
    pirate_afflict(strike->battle, strike->boss, STATUS_WARD, strike->figure);
}

static void salvo(const Strike *strike)
{
    for (int32_t i = 0; i < strike->battle->towers.count; i++) {
        Tower *tower = &strike->battle->towers.items[i];
        if (tower->figures.attack != ATTACK_NONE &&
            ploy_covers(strike->ploy, strike->from, tower->at))
            tower->stun = int_max(tower->stun, strike->figure);
    }
}

static void pilfer(const Strike *strike)
{
    int32_t gold = percent_of(strike->battle->gold, strike->figure);
    strike->battle->gold -= gold;
    tally_add(&battle_wave(strike->battle)->gnawed, gold);
}

static void tend_flock(const Strike *strike)
{
    for (int32_t i = 0; i < strike->battle->pirates.count; i++) {
        Pirate *pirate = &strike->battle->pirates.items[i];
        if (!ploy_covers(strike->ploy, strike->from, pirate_tile(pirate)))
            continue;
        if (strike->ploy == PLOY_MEND) {
            pirate->health += percent_of(pirate->full_health, strike->figure);
            pirate->health = int_min(pirate->health, pirate->full_health);
        } else if (strike->ploy == PLOY_SMOKE) {
            pirate_afflict(strike->battle, pirate, STATUS_VEIL, strike->figure);
            pirate->statuses[STATUS_SPOTTED] = 0;
        } else {
            pirate_afflict(strike->battle, pirate, STATUS_HASTE, strike->figure);
        }
    }
}

static void summon(const Strike *strike)
{
    int32_t depth = int_min(strike->battle->setup.depth, DEPTH_MOST_NUMEROUS);
    pirate_let_out(strike->battle, strike->boss,
                   strike->ploy == PLOY_RAISE ? PIRATE_ZOMBIE : PIRATE_DECKHAND,
                   more_by(strike->figure, BUDGET_PER_DEPTH * depth));
}

static void leap(const Strike *strike)
{
    pirate_place(strike->boss, way_ahead(strike->battle, strike->boss, false, strike->figure));
}

/* Jungle that would cut a dock off or wall a pirate in does not grow, as no tower could stand. */
static void thicket(const Strike *strike)
{
    Battle *battle = strike->battle;
    Rect box = rect_around(strike->from, ploy_info[strike->ploy].tiles);
    FOR_EACH_POINT(at, box)
        if (ploy_covers(strike->ploy, strike->from, at) && site_can_be_blocked(battle, at))
            terrain_scar(battle, (Scar){.kind = SCAR_GROWN, .at = at});
}

static void quake(const Strike *strike)
{
    int32_t range = ploy_info[strike->ploy].tiles * RANGE_UNIT + RANGE_UNIT / 2;
    terrain_scar(strike->battle, (Scar){SCAR_SUNK, strike->from, .range = range});
    salvo(strike);
}

static void (*const ploy_acts[PLOY_COUNT])(const Strike *strike) = {
    [PLOY_WARD] = ward,        [PLOY_SALVO] = salvo,  [PLOY_PILFER] = pilfer,
    [PLOY_DASH] = tend_flock,  [PLOY_RAISE] = summon, [PLOY_BOARDERS] = summon,
    [PLOY_SMOKE] = tend_flock, [PLOY_LEAP] = leap,    [PLOY_THICKET] = thicket,
    [PLOY_MEND] = tend_flock,  [PLOY_QUAKE] = quake,
};

static void boss_strike(Battle *battle, int32_t index, Ploy ploy, Events *events)
{
    Pirate *boss = &battle->pirates.items[index];
    Strike strike = {battle, boss, ploy, pirate_tile(boss), ploy_info[ploy].figures[0]};
    ploy_acts[ploy](&strike);
    Event event = pirate_event(EVENT_PLOY, &battle->pirates.items[index], (int32_t)ploy);
    event.from = strike.from;
    events_add(events, event);
    battle->stale = true;
}

void bosses_act(Battle *battle, Events *events)
{
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        Pirate *boss = &battle->pirates.items[i];
        if (!pirate_kind_is_boss(boss->kind))
            continue;
        if (boss->statuses[STATUS_WINDUP] == 1 && boss_warning(boss) != PLOY_NONE) {
            boss_strike(battle, i, boss_warning(boss), events);
        } else if (!pirate_is(boss, STATUS_WINDUP) && boss->health <= boss_threshold(boss)) {
            boss->phase++;
            boss->statuses[STATUS_WINDUP] = WINDUP_TURNS;
            events_add(events, pirate_event(EVENT_WARNING, boss, (int32_t)boss_warning(boss)));
        }
    }
}
