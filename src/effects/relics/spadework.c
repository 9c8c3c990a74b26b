/* Relics of spades, barricades and the lie of the land. */
#include "effects/relics/table.h"
#include "rules/figures.h"
#include "rules/spades.h"

static void caltrops(Self *self, const Incident *on)
{
    if (battle_on_beat(on->battle))
        take_share(on, self->figures[0]);
}

static int32_t sandbags(const Self *self, const Subject *of, int32_t might)
{
    uint32_t near = battle_kinds_near(of->battle, of->at, self->figures[1]);
    return more_if(near & 1U << TOWER_BARRICADE, might, self->figures[2]);
}

static bool is_afloat(const Subject *site)
{
    return map_tile(&site->battle->map, site->at) == TILE_SHALLOWS;
}

static int32_t stilts_stand(const Self *self, const Subject *of, int32_t can_stand)
{
    return can_stand || is_afloat(of);
}

static int32_t stilts_cool(const Self *self, const Subject *of, int32_t reload)
{
    bool wet = is_afloat(of) || map_is_shore(&of->battle->map, of->at);
    return more_if(wet, reload, -self->figures[0]);
}

static int32_t mud(const Self *self, const Subject *of, int32_t speed)
{
    return more_if(pirate_treads(of->battle, of->pirate, SPOT_DUG), speed, -self->figures[0]);
}

static int32_t gabions(const Self *self, const Subject *of, int32_t might)
{
    return more_if(battle_spot_has(of->battle, of->at, SPOT_DUG), might, self->figures[0]);
}

static void stakes(Self *self, const Incident *on)
{
    if (pirate_treads(on->battle, on->pirate, SPOT_DUG))
        take_share(on, self->figures[0]);
}

static int32_t surveyors_chain(const Self *self, const Subject *of, int32_t might)
{
    return more_by(might, self->figures[0] * spades_spent(of->battle));
}

/* clang-format off */
static const Effect rows[] = {
    {"caltrops", "Caltrops",
     SAYS1("Who hacks at a barricade loses ", 4, "% of his health each beat."),
     .reacts[ON_HACK] = caltrops},
    {"sandbags", "Sandbags",
     SAYS3("Barricades and marines are ", 100, "% tougher. Towers within ", 2, " of a barricade do ",
           30, "% more."),
     .modifies = {[STAT_STURDINESS] = percent_more, [STAT_MIGHT] = sandbags}},
    {"stilts", "Stilts",
     SAYS1("Towers can stand in the shallows. In or beside water they reload ", 30, "% sooner."),
     .modifies = {[STAT_FOOTING] = stilts_stand, [STAT_RELOAD] = stilts_cool}},
    {"mattock", "Mattock",
     SAYS1("You have ", 2, " more spades on each island."),
     .reacts[ON_ARRIVAL] = gain_spades},
    {"mud", "Bottomless mud",
     SAYS1("Pirates go ", 30, "% slower wherever you have dug."),
     .modifies[STAT_SPEED] = mud},
    {"gabions", "Gabions",
     SAYS1("Towers on ground that you have dug do ", 35, "% more."),
     .modifies[STAT_MIGHT] = gabions},
    {"stakes", "Sharpened stakes", .sort = SORT_RARE,
     SAYS1("Wherever you have dug, pirates lose ", 1, "% of their health each beat."),
     .reacts[ON_BEAT] = stakes},
    {"surveyors-chain", "Surveyor's chain", .sort = SORT_RARE,
     SAYS1("Towers do ", 4, "% more for each spade that you have spent on this island."),
     .modifies[STAT_MIGHT] = surveyors_chain},
    {"sextons-shovel", "Sexton's shovel", .sort = SORT_CURSED,
     SAYS1("You have ", 5, " more spades on each island, but no gold comes between waves."),
     .reacts[ON_ARRIVAL] = gain_spades, .modifies[STAT_WAVE_BONUS] = switch_off},
};
/* clang-format on */

const RelicTable spadework_relics = {rows, COUNT_OF(rows)};
