/* Relics for a defence that lets pirates in, and catches them on the way out. */
#include "effects/relics/table.h"
#include "rules/death.h"
#include "rules/hit.h"

static void cursed_coin(Self *self, const Incident *on)
{
    take_share(on, self->figures[0]);
}

static void count_thieves(Self *self, const Incident *on)
{
    self->counter += on->pirate->chests > 0;
}

static void count_afresh(Self *self, const Incident *on)
{
    self->counter = 0;
}

static int32_t anchor_chain(const Self *self, const Subject *of, int32_t recalled)
{
    return recalled || self->counter < self->figures[0];
}

static void ships_cat(Self *self, const Incident *on)
{
    Hit hit = {HIT_SHARE, .damage = HEALTH_MAX, .traits = TRAIT_PIERCES | TRAIT_LAYS_TO_REST};
    if (pirate_has(on->pirate, HABIT_GNAWS))
        hit_deal(on->battle, on->pirate, &hit, on->events);
    else
        take_share(on, self->figures[0]);
}

static void insurance(Self *self, const Incident *on)
{
    tally_add(&on->battle->gold, self->figures[0] * on->amount);
    stores_add(&on->battle->stores, (Stores){.doubloons = self->figures[1] * on->amount});
}

static int32_t hue_and_cry(const Self *self, const Subject *of, int32_t bonus)
{
    return plus_if(of->battle->hoard < of->battle->chests, bonus, self->figures[0]);
}

static void booby_trap(Self *self, const Incident *on)
{
    if (on->pirate->chests > 0)
        death_explode(on->battle, on->pirate, self->figures[0], on->events);
}

static int32_t empty_coffer(const Self *self, const Subject *of, int32_t bonus)
{
    return bonus + self->figures[0] * (CHESTS_MAX - of->battle->chests);
}

/* clang-format off */
static const Effect rows[] = {
    {"cursed-coin", "Cursed coin",
     SAYS1("Whoever picks up a chest loses ", 25, "% of his health."),
     .reacts[ON_THEFT] = cursed_coin},
    {"lead-lining", "Lead lining",
     SAYS1("Pirates go ", 20, "% slower on their way home."),
     .modifies[STAT_HOMEWARD_SPEED] = percent_less},
    {"anchor-chain", "Anchor chain",
     SAYS1("The first ", 3, " thieves to fall in a wave have their chests hauled home."),
     .reacts = {[ON_LAUNCH] = count_afresh, [ON_DEATH] = count_thieves},
     .modifies[STAT_CHEST_RECALL] = anchor_chain},
    {"ships-cat", "Ship's cat",
     SAYS1("She eats rats at the hoard, and takes ", 15, "% of anyone else's health."),
     .reacts[ON_HOARD] = ships_cat},
    {"insurance", "Insurance",
     SAYS2("Each chest that is lost pays ", 120, " gold and ", 10, " doubloons."),
     .reacts[ON_LOSS] = insurance},
    {"hue-and-cry", "Hue and cry",
     SAYS1("While a chest is out of the hoard, towers do ", 45, "% more."),
     .modifies[STAT_BONUS] = hue_and_cry},
    {"booby-trap", "Booby trap",
     SAYS1("A thief who dies explodes, for ", 45, "% of his health."),
     .reacts[ON_DEATH] = booby_trap},
    {"noose", "Noose", .sort = SORT_RARE, .counts = "thieves",
     SAYS2("Towers do ", 3, "% more for every ", 2, " thieves who have been killed."),
     .reacts[ON_DEATH] = count_thieves, .modifies[STAT_BONUS] = plus_by_count},
    {"empty-coffer", "Empty coffer", .sort = SORT_RARE,
     SAYS1("Towers do ", 15, "% more for each of your ten chests that is gone."),
     .modifies[STAT_BONUS] = empty_coffer},
    {"fools-gold", "Fool's gold", .sort = SORT_CURSED,
     SAYS2("Towers do ", 25, "% more, but each thief carries ", 2, " more chests."),
     .modifies = {[STAT_MIGHT] = percent_more, [STAT_CARRIES] = plus_second}},
};
/* clang-format on */

const RelicTable thief_relics = {rows, COUNT_OF(rows)};
