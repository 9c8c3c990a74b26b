#include "rules/figures.h"

#include "rules/hooks.h"
#include "rules/land.h"
#include "rules/terrain.h"
#include "rules/tuning.h"

enum { SHOTS_MAX = 16, SPLASH_MAX = 50 };

/* What the lookouts round a site lend to it. */
typedef struct {
    int32_t range;
    int32_t reload; /* percent */
} Loan;

static Loan loan_at(const Battle *battle, Point at)
{
    Loan loan = {.reload = 100};
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *other = &battle->towers.items[i];
        const TowerFigures *lender = &tower_info[other->kind].grades[other->grade].figures;
        if (!(lender->traits & TRAIT_LENDS_RANGE) || point_equal(other->at, at) ||
            !in_range(other->at, at, lender->splash))
            continue;
        loan.range =
            int_max(loan.range, MODIFIED(battle, STAT_POWER, lender->power, .kind = other->kind,
                                         .grade = other->grade, .at = other->at));
        if (lender->traits & TRAIT_LENDS_SPEED)
            loan.reload = LENT_RELOAD_PERCENT;
    }
    return loan;
}

uint32_t battle_kinds_near(const Battle *battle, Point at, int32_t tiles)
{
    uint32_t kinds = 0;
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *other = &battle->towers.items[i];
        int32_t apart = point_chebyshev(at, other->at);
        if (apart > 0 && apart <= tiles)
            kinds |= 1U << other->kind;
    }
    return kinds;
}

/* A tower in the jungle stands in the treetops. */
static int32_t range_from_height(const Battle *battle, Point at)
{
    bool canopy = map_tile(&battle->map, at) == TILE_JUNGLE;
    return int_max(battle_height(battle, at) + canopy - 1, 0) * RANGE_PER_HEIGHT;
}

static bool has_health(int32_t kind, const TowerFigures *figures)
{
    return kind == TOWER_BARRICADE || figures->attack == ATTACK_MARINES;
}

/* Each is kept within what a save can hold, and what an attack can do. */
static void figures_refit(TowerFigures *figures, const Subject *site)
{
    figures->count = int_min(hooks_run_modifiers(STAT_SHOTS, site, figures->count), SHOTS_MAX);
    figures->splash = int_min(hooks_run_modifiers(STAT_SPLASH, site, figures->splash), SPLASH_MAX);
    figures->power = int_min(hooks_run_modifiers(STAT_POWER, site, figures->power), TIMER_MAX);
    figures->duration =
        int_min(hooks_run_modifiers(STAT_DURATION, site, figures->duration), TIMER_MAX);
    if (has_health(site->kind, figures))
        figures->power = int_clamp(hooks_run_modifiers(STAT_STURDINESS, site, figures->power), 1,
                                   TOWER_HEALTH_MAX / figures->count);
}

static int32_t range_on_site(const Subject *site, int32_t range)
{
    range +=
        hooks_run_modifiers(STAT_HEIGHT_RANGE, site, range_from_height(site->battle, site->at));
    return int_clamp(hooks_run_modifiers(STAT_RANGE, site, range), RANGE_CLOSE, RANGE_MAX);
}

TowerFigures battle_figures(const Battle *battle, int32_t kind, int32_t grade, Point at)
{
    TowerFigures figures = tower_info[kind].grades[grade].figures;
    const Subject site = {.battle = battle, .kind = kind, .grade = grade, .at = at};
    figures_refit(&figures, &site);
    if (figures.attack == ATTACK_NONE)
        return figures;
    Loan loan = loan_at(battle, at);
    if (figures.attack != ATTACK_MARINES)
        figures.range = range_on_site(&site, figures.range + loan.range);
    int32_t reload = int_min(hooks_run_modifiers(STAT_RELOAD, &site, loan.reload), TIMER_MAX);
    figures.reload = int_max((figures.reload * reload + 50) / 100, 1);
    int32_t might = 100 + MOUND_PERCENT * terrain_mounds(battle, at);
    figures.boost = int_max(hooks_run_modifiers(STAT_MIGHT, &site, might), 1) - 100;
    figures.traits = (uint32_t)hooks_run_modifiers(STAT_TRAITS, &site, (int32_t)figures.traits);
    return figures;
}

bool battle_reaches(const Battle *battle, const TowerFigures *figures, Point from, Point to)
{
    if (figures->attack == ATTACK_NONE || !map_contains(&battle->map, from) ||
        !map_contains(&battle->map, to) || !in_range(from, to, figures->range))
        return false;
    if ((figures->traits & TRAIT_CLOSE_BLIND) && in_range(from, to, RANGE_CLOSE))
        return false;
    return (figures->traits & TRAIT_LOBS) || land_sees(battle, from, to);
}

int32_t tower_full_health(const Tower *tower)
{
    const TowerFigures *figures = &tower->figures;
    return has_health(tower->kind, figures) ? figures->count * figures->power : 0;
}

int32_t tower_marines(const Tower *tower)
{
    const TowerFigures *figures = &tower->figures;
    if (figures->attack != ATTACK_MARINES || tower->stun > 0 || point_equal(tower->post, tower->at))
        return 0;
    return int_min((tower->health + figures->power - 1) / figures->power, figures->count);
}
