/* The towers that stand: their prices, their figures and their reach. */
#include "battle/rules.h"

/* No tower changes the figures of another that is further off than this. */
enum { INFLUENCE_TILES = 4 };

/* The price rises for each of the kind that is at the grade's level already, or above it. */
static int32_t grade_price(const Battle *battle, int32_t kind, int32_t grade)
{
    int32_t rise = PRICE_RISE_PERCENT * (battle_has_rule(battle, LEVEL_SHORTAGE) ? 2 : 1);
    int32_t copies = 0;
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        copies += tower->kind == kind && grade_level(tower->grade) >= grade_level(grade);
    }
    copies -= copies > 0 && battle_has_relic(battle, RELIC_BRASS_MOULD);
    return percent_of(tower_info[kind].grades[grade].cost, 100 + rise * copies);
}

int32_t battle_price(const Battle *battle, int32_t kind)
{
    return grade_price(battle, kind, GRADE_FIRST);
}

int32_t battle_upgrade_price(const Battle *battle, const Tower *tower, int32_t grade)
{
    return grade_price(battle, tower->kind, grade);
}

int32_t battle_sale_value(const Battle *battle, const Tower *tower)
{
    if (battle_has_relic(battle, RELIC_FAIR_SCALES) || battle->setup.level == LEVEL_EASY)
        return tower->paid;
    bool hard = battle_has_rule(battle, LEVEL_HARD_BARGAINS);
    return percent_of(tower->paid, hard ? HARD_SALE_PERCENT : SALE_PERCENT);
}

/* What the towers round a site add up to. */
typedef struct {
    int32_t lent_range;
    bool lent_speed;
    bool company;
    uint32_t touching_kinds;
} Neighbours;

static Neighbours neighbours_of(const Battle *battle, Point at)
{
    Neighbours near = {0};
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *other = &battle->towers.items[i];
        int32_t tiles = point_chebyshev(at, other->at);
        if (tiles == 0 || tiles > INFLUENCE_TILES || other->kind == TOWER_BARRICADE)
            continue;
        const TowerFigures *lender = &tower_info[other->kind].grades[other->grade].figures;
        if ((lender->traits & TRAIT_LENDS_RANGE) && in_range(other->at, at, lender->splash)) {
            near.lent_range = int_max(near.lent_range, lender->power);
            near.lent_speed |= (lender->traits & TRAIT_LENDS_SPEED) != 0;
        }
        near.company |= tiles <= HERMIT_TILES;
        near.touching_kinds |= (uint32_t)(tiles == 1) << other->kind;
    }
    return near;
}

static int32_t range_from_height(const Battle *battle, Point at)
{
    bool canopy = map_tile(&battle->map, at) == TILE_JUNGLE;
    int32_t range = int_max(battle_height(battle, at) + canopy - 1, 0) * RANGE_PER_HEIGHT;
    return battle_has_relic(battle, RELIC_SEXTANT) ? 2 * range : range;
}

static int32_t reload_percent(const Battle *battle, int32_t kind, const Neighbours *near)
{
    int32_t percent = near->lent_speed ? LENT_RELOAD_PERCENT : 100;
    if (!battle_has_relic(battle, RELIC_DRUM))
        return percent;
    int32_t kinds = __builtin_popcount(near->touching_kinds & ~(1U << kind));
    return percent_of(percent, 100 - DRUM_PERCENT * int_min(kinds, DRUM_NEIGHBOURS_MAX));
}

static uint32_t traits_with_relics(const Battle *battle, uint32_t traits)
{
    if (battle_has_relic(battle, RELIC_FOWLING_NET))
        traits |= TRAIT_HITS_FLIERS;
    if (battle_has_relic(battle, RELIC_GLASS_EYE))
        traits |= TRAIT_LOBS;
    if (battle_has_relic(battle, RELIC_SHORT_FUSE))
        traits &= ~(uint32_t)TRAIT_CLOSE_BLIND;
    return traits;
}

static bool is_bulwark(int32_t kind, const TowerFigures *figures)
{
    return kind == TOWER_BARRICADE || figures->attack == ATTACK_MARINES;
}

TowerFigures battle_figures(const Battle *battle, int32_t kind, int32_t grade, Point at)
{
    TowerFigures figures = tower_info[kind].grades[grade].figures;
    if (is_bulwark(kind, &figures) && battle_has_relic(battle, RELIC_SANDBAGS))
        figures.power *= 2;
    if (figures.attack == ATTACK_NONE)
        return figures;
    Neighbours near = neighbours_of(battle, at);
    if (figures.attack != ATTACK_MARINES)
        figures.range += range_from_height(battle, at) + near.lent_range;
    figures.range = int_min(figures.range, RANGE_MAX);
    figures.reload = int_max((figures.reload * reload_percent(battle, kind, &near) + 50) / 100, 1);
    if (!near.company && battle_has_relic(battle, RELIC_HERMITS_LAMP))
        figures.damage = percent_of(figures.damage, HERMIT_PERCENT);
    figures.traits = traits_with_relics(battle, figures.traits);
    return figures;
}

bool battle_reaches(const Battle *battle, const TowerFigures *figures, Point from, Point to)
{
    if (figures->attack == ATTACK_NONE || !map_contains(&battle->map, from) ||
        !map_contains(&battle->map, to) || !in_range(from, to, figures->range))
        return false;
    if ((figures->traits & TRAIT_CLOSE_BLIND) && in_range(from, to, RANGE_CLOSE))
        return false;
    return (figures->traits & TRAIT_LOBS) || arena_sees(battle, from, to);
}

int32_t tower_full_health(const Tower *tower)
{
    const TowerFigures *figures = &tower->figures;
    return is_bulwark(tower->kind, figures) ? figures->count * figures->power : 0;
}

int32_t tower_marines(const Tower *tower)
{
    const TowerFigures *figures = &tower->figures;
    if (figures->attack != ATTACK_MARINES || tower->stun > 0 || point_equal(tower->post, tower->at))
        return 0;
    return int_min((tower->health + figures->power - 1) / figures->power, figures->count);
}

static void tower_derive(const Battle *battle, Tower *tower)
{
    tower->figures = battle_figures(battle, tower->kind, tower->grade, tower->at);
    tower->post = tower->at;
    if (tower->figures.attack == ATTACK_MARINES)
        land_nearest_lane(battle, tower->at, tower->figures.range / RANGE_UNIT, &tower->post);
}

void defence_refresh(Battle *battle, Point around)
{
    for (int32_t i = 0; i < battle->towers.count; i++)
        if (point_chebyshev(battle->towers.items[i].at, around) <= INFLUENCE_TILES)
            tower_derive(battle, &battle->towers.items[i]);
}

/* A tower is in its key an odd number of times exactly while it stands. */
static void key_toggle(Battle *battle, const Tower *tower)
{
    bool barrier = tower->kind == TOWER_BARRICADE;
    *(barrier ? &battle->barrier_key : &battle->tower_key) ^=
        hash_int(HASH_START, map_index(&battle->map, tower->at) * 2 + barrier);
}

static void spots_renumber(Battle *battle, int32_t first)
{
    for (int32_t i = first; i < battle->towers.count; i++)
        battle_spot(battle, battle->towers.items[i].at)->tower = (uint16_t)(i + 1);
}

void defence_derive(Battle *battle)
{
    spots_renumber(battle, 0);
    for (int32_t i = 0; i < battle->towers.count; i++) {
        key_toggle(battle, &battle->towers.items[i]);
        tower_derive(battle, &battle->towers.items[i]);
    }
}

void defence_insert(Battle *battle, int32_t index, Tower tower)
{
    LIST_INSERT(battle->towers, index, tower);
    key_toggle(battle, &tower);
    spots_renumber(battle, index);
    defence_refresh(battle, tower.at);
}

void defence_remove(Battle *battle, const Tower *tower)
{
    Point at = tower->at;
    int32_t index = (int32_t)(tower - battle->towers.items);
    key_toggle(battle, tower);
    battle_spot(battle, at)->tower = 0;
    LIST_REMOVE(battle->towers, index);
    spots_renumber(battle, index);
    defence_refresh(battle, at);
}
