/* Relics that make money, and that make a weapon of it. */
#include "effects/relics/table.h"
#include "rules/dares.h"
#include "rules/status.h"

static void ledger(Self *self, const Incident *on)
{
    int32_t interest = percent_of(on->amount, self->figures[0]);
    tally_add(&on->battle->gold, int_min(interest, self->figures[1]));
}

static int32_t fair_scales(const Self *self, const Subject *of, int32_t price)
{
    return more_if(of->grade > GRADE_FIRST, price, -self->figures[1]);
}

static int32_t marque(const Self *self, const Subject *of, int32_t bounty)
{
    bool wanted = of->pirate->chests > 0 || pirate_leads(of->pirate);
    return more_by(bounty, self->figures[wanted]);
}

static void gain_gold(Self *self, const Incident *on)
{
    tally_add(&on->battle->gold, self->figures[0]);
}

static int32_t loaded_dice(const Self *self, const Subject *of, int32_t might)
{
    return more_by(might, self->figures[0] * dares_taken(of->battle));
}

static int32_t gilded_shot(const Self *self, const Subject *of, int32_t bonus)
{
    return bonus + int_min(of->battle->gold / self->figures[0], self->figures[1]);
}

static int32_t necklace(const Self *self, const Subject *of, int32_t bonus)
{
    int32_t percent = of->battle->stores.doubloons * self->figures[0];
    return bonus + int_min(percent, self->figures[1]);
}

/* clang-format off */
static const Effect rows[] = {
    {"ledger", "Ledger",
     SAYS2("Each launch pays ", 25, "% of your unspent gold, up to ", 60, "."),
     .reacts[ON_LAUNCH] = ledger},
    {"fair-scales", "Fair scales",
     SAYS2("Selling returns ", 100, "%, and upgrades cost ", 20, "% less."),
     .modifies = {[STAT_SALE] = set_to_figure, [STAT_PRICE] = fair_scales}},
    {"marque", "Letter of marque",
     SAYS2("Pirates pay ", 15, "% more bounty; thieves and leaders, ", 150, "% more."),
     .modifies[STAT_BOUNTY] = marque},
    {"pursers-key", "Purser's key",
     SAYS1("You have ", 140, " more gold on each island."),
     .reacts[ON_ARRIVAL] = gain_gold},
    {"treasure-map", "Treasure map",
     SAYS1("There is no fog, and caches pay ", 50, "% more gold and doubloons."),
     .modifies = {[STAT_FOG] = switch_off, [STAT_CACHE_PAY] = percent_more}},
    {"loaded-dice", "Loaded dice",
     SAYS1("Towers do ", 10, "% more for each dare that you have taken on this island."),
     .modifies[STAT_MIGHT] = loaded_dice},
    {"gilded-shot", "Gilded shot",
     SAYS2("Towers do 1% more for every ", 5, " gold that you hold, up to ", 60, "%."),
     .modifies[STAT_BONUS] = gilded_shot},
    {"brass-mould", "Brass mould", .sort = SORT_RARE,
     SAYS1("The price of each copy rises ", 50, "% less."),
     .modifies[STAT_PRICE_RISE] = percent_less},
    {"necklace", "Doubloon necklace", .sort = SORT_RARE,
     SAYS2("Towers do ", 1, "% more for each doubloon that you hold, up to ", 50, "%."),
     .modifies[STAT_BONUS] = necklace},
    {"usurers-note", "Usurer's note", .sort = SORT_CURSED,
     SAYS2("You have ", 400, " more gold on each island, but bounties are ", 40, "% less."),
     .reacts[ON_ARRIVAL] = gain_gold, .modifies[STAT_BOUNTY] = second_less},
};
/* clang-format on */

const RelicTable gold_relics = {rows, COUNT_OF(rows)};
