/* Relics of high ground and long shots. */
#include "effects/relics/table.h"
#include "rules/figures.h"
#include "rules/status.h"

static int32_t plumb_line(const Self *self, const Subject *of, int32_t bonus)
{
    if (!of->tower)
        return bonus;
    int32_t fall =
        battle_height(of->battle, of->tower->at) - battle_height(of->battle, of->pirate->anchor);
    return bonus + self->figures[0] * int_max(fall, 0);
}

static int32_t hermits_lamp(const Self *self, const Subject *of, int32_t might)
{
    uint32_t near = battle_kinds_near(of->battle, of->at, self->figures[0]);
    return more_if(!(near & ~(1U << TOWER_BARRICADE)), might, self->figures[1]);
}

static bool is_in_treetops(const Subject *site)
{
    return map_tile(&site->battle->map, site->at) == TILE_JUNGLE;
}

static int32_t machete_clears(const Self *self, const Subject *of, int32_t can_stand)
{
    return can_stand || (is_in_treetops(of) && tower_info[of->kind].footing == FOOTING_GROUND);
}

static int32_t machete_sharpens(const Self *self, const Subject *of, int32_t might)
{
    return more_if(is_in_treetops(of), might, self->figures[0]);
}

static int32_t spyglass(const Self *self, const Subject *of, int32_t bonus)
{
    if (!of->tower || of->hit->kind != HIT_DIRECT)
        return bonus;
    return bonus + self->figures[0] * point_chebyshev(of->tower->at, of->pirate->anchor);
}

static int32_t crows_nest(const Self *self, const Subject *of, int32_t reload)
{
    return more_by(reload, -self->figures[0] * int_max(battle_height(of->battle, of->at) - 1, 0));
}

static int32_t fowling_net_reaches(const Self *self, const Subject *of, int32_t traits)
{
    return traits | TRAIT_HITS_FLIERS;
}

static void fowling_net_slows(Self *self, const Incident *on)
{
    const Pirate *pirate = on->pirate;
    if (hit_is_attack(on->hit) && (pirate_flies(pirate) || pirate->health == pirate->full_health))
        pirate_afflict(on->battle, on->pirate, STATUS_SLOW, self->figures[0]);
}

static int32_t glass_eye_sees(const Self *self, const Subject *of, int32_t traits)
{
    return traits | TRAIT_LOBS;
}

static int32_t eagles_egg(const Self *self, const Subject *of, int32_t traits)
{
    return of->kind == TOWER_GUARDHOUSE ? traits : traits | TRAIT_CLOSE_BLIND;
}

/* clang-format off */
static const Effect rows[] = {
    {"sextant", "Sextant",
     SAYS1("Height adds ", 100, "% more reach."),
     .modifies[STAT_HEIGHT_RANGE] = percent_more},
    {"plumb-line", "Plumb line",
     SAYS1("Hits do ", 8, "% more for each height that they fall."),
     .modifies[STAT_BONUS] = plumb_line},
    {"hermits-lamp", "Hermit's lamp",
     SAYS2("A tower with no other within ", 2, " tiles does ", 40, "% more."),
     .modifies[STAT_MIGHT] = hermits_lamp},
    {"machete", "Machete",
     SAYS1("Towers can stand in the treetops, where they do ", 45, "% more."),
     .modifies = {[STAT_FOOTING] = machete_clears, [STAT_MIGHT] = machete_sharpens}},
    {"spyglass", "Spyglass",
     SAYS1("Shots do ", 7, "% more for each tile that they fly."),
     .modifies[STAT_BONUS] = spyglass},
    {"fowling-net", "Fowling net",
     SAYS1("All guns hit fliers. A flier, or anyone unhurt, is slowed ", 30, " turns."),
     .modifies[STAT_TRAITS] = fowling_net_reaches, .reacts[ON_HIT] = fowling_net_slows},
    {"crows-nest", "Crow's nest", .sort = SORT_RARE,
     SAYS1("Towers reload ", 6, "% sooner for each height above the beach."),
     .modifies[STAT_RELOAD] = crows_nest},
    {"glass-eye", "Glass eye", .sort = SORT_RARE,
     SAYS1("Towers reach ", 10, "% further, and see past jungle, ridge and disguise."),
     .modifies = {[STAT_HIDDEN] = switch_off, [STAT_TRAITS] = glass_eye_sees,
                  [STAT_RANGE] = percent_more}},
    {"eagles-egg", "Eagle's egg", .sort = SORT_CURSED,
     SAYS1("Towers reach ", 2, " tiles further, but cannot hit the tiles beside them."),
     .modifies = {[STAT_RANGE] = tiles_more, [STAT_TRAITS] = eagles_egg}},
};
/* clang-format on */

const RelicTable height_relics = {rows, COUNT_OF(rows)};
