#include "rules/figures.h"

#include "rules/hooks.h"
#include "rules/land.h"
#include "rules/tuning.h"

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
        loan.range = int_max(loan.range, lender->power);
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
        if (apart > 0 && apart <= tiles && other->kind != TOWER_BARRICADE)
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

TowerFigures battle_figures(const Battle *battle, int32_t kind, int32_t grade, Point at)
{
    TowerFigures figures = tower_info[kind].grades[grade].figures;
    const Subject site = {.battle = battle, .kind = kind, .at = at};
    if (has_health(kind, &figures))
        figures.power = int_clamp(hooks_run_modifiers(STAT_STURDINESS, &site, figures.power), 1,
                                  TOWER_HEALTH_MAX / figures.count);
    if (figures.attack == ATTACK_NONE)
        return figures;
    Loan loan = loan_at(battle, at);
    if (figures.attack != ATTACK_MARINES)
        figures.range += loan.range + hooks_run_modifiers(STAT_HEIGHT_RANGE, &site,
                                                          range_from_height(battle, at));
    figures.range = int_min(figures.range, RANGE_MAX);
    int32_t reload = hooks_run_modifiers(STAT_RELOAD, &site, loan.reload);
    figures.reload = int_max((figures.reload * reload + 50) / 100, 1);
    figures.boost = hooks_run_modifiers(STAT_MIGHT, &site, 100) - 100;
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
