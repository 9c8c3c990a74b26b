/* The tables of relics and levels. Each one's rule is where the code names it. */
#include "effects/relics.h"

/* clang-format off */
const RuleInfo relic_info[RELIC_COUNT] = {
    [RELIC_TINDERBOX]    = {"tinderbox", "Tinderbox", "Any hit on a pirate who stands in tar sets it alight."},
    [RELIC_SALTPETRE]    = {"saltpetre", "Saltpetre", "Burning pirates have no armour, and explode if they die."},
    [RELIC_POWDER_HORN]  = {"powder-horn", "Powder horn", "A tower that has waited 20 turns hits twice as hard."},
    [RELIC_RAMROD]       = {"ramrod", "Ramrod", "Each kill halves what is left of the tower's reload."},
    [RELIC_SHORT_FUSE]   = {"short-fuse", "Short fuse", "Shells and pots land at once, and can be lobbed up close."},
    [RELIC_SEXTANT]      = {"sextant", "Sextant", "Height adds twice as much range."},
    [RELIC_PLUMB_LINE]   = {"plumb-line", "Plumb line", "Hits do 12% more for each height that they fall."},
    [RELIC_HERMITS_LAMP] = {"hermits-lamp", "Hermit's lamp", "A tower with no other within two tiles does 30% more."},
    [RELIC_DRUM]         = {"drum", "Drum", "Towers reload 10% sooner per other kind they touch, to 30%."},
    [RELIC_FOWLING_NET]  = {"fowling-net", "Fowling net", "Every tower can hit fliers, and a hit slows them."},
    [RELIC_GLASS_EYE]    = {"glass-eye", "Glass eye", "Nothing lurks unseen, and jungle and ridges hide nobody."},
    [RELIC_SANDBAGS]     = {"sandbags", "Sandbags", "Towers cannot be stunned. Barricades and marines last twice."},
    [RELIC_MACHETE]      = {"machete", "Machete", "Towers can be built in the treetops, with more range."},
    [RELIC_STILTS]       = {"stilts", "Stilts", "Any tower can be built in the shallows."},
    [RELIC_CALTROPS]     = {"caltrops", "Caltrops", "Barricades wound those who hack at them."},
    [RELIC_BAYONET]      = {"bayonet", "Bayonet", "Held, stunned and panicking pirates take 50% more damage."},
    [RELIC_GIBBET]       = {"gibbet", "Gibbet", "Killing a thief panics those around him."},
    [RELIC_BLACK_SPOT]   = {"black-spot", "Black spot", "The first of each crew lands marked. His fall panics them."},
    [RELIC_GRAVE_SALT]   = {"grave-salt", "Grave salt", "Nobody rises, nobody is healed, and kegs hold no rats."},
    [RELIC_CURSED_COIN]  = {"cursed-coin", "Cursed coin", "Thieves waste away for as long as they carry a chest."},
    [RELIC_LEAD_LINING]  = {"lead-lining", "Lead lining", "Thieves go a fifth slower."},
    [RELIC_ANCHOR_CHAIN] = {"anchor-chain", "Anchor chain", "A dropped chest is hauled back to the hoard at once."},
    [RELIC_SHIPS_CAT]    = {"ships-cat", "Ship's cat", "Rats that reach the hoard are eaten, and pay their bounty."},
    [RELIC_MOONSTONE]    = {"moonstone", "Moonstone", "The tide is always high, and waders keep out of the water."},
    [RELIC_TREASURE_MAP] = {"treasure-map", "Treasure map", "There is no fog, and caches pay half as much again."},
    [RELIC_LEDGER]       = {"ledger", "Ledger", "Each launch pays a tenth of your unspent gold, up to 30."},
    [RELIC_FAIR_SCALES]  = {"fair-scales", "Fair scales", "Selling returns all that you paid."},
    [RELIC_BRASS_MOULD]  = {"brass-mould", "Brass mould", "Prices start to rise only with the third copy of a tower."},
    [RELIC_MARQUE]       = {"marque", "Letter of marque", "Thieves and leaders pay twice their bounty."},
    [RELIC_INSURANCE]    = {"insurance", "Insurance", "Each chest that is lost pays 60 gold."},
};

const RuleInfo level_info[LEVEL_COUNT] = {
    [LEVEL_EASY]          = {"easy", "Fair winds", "Pirates are frailer, and selling returns all that you paid."},
    [LEVEL_NORMAL]        = {"normal", "Open sea", "The usual rules."},
    [LEVEL_STRONG_BACKS]  = {"strong-backs", "Strong backs", "Pirates on foot go home as fast as they came."},
    [LEVEL_HARD_BARGAINS] = {"hard-bargains", "Hard bargains", "Selling returns only a quarter."},
    [LEVEL_THICK_FOG]     = {"thick-fog", "Thick fog", "From the lanes you see only two tiles."},
    [LEVEL_MATES]         = {"mates", "First mates", "A mate with twice the health leads each crew."},
    [LEVEL_SHORTAGE]      = {"shortage", "Shortage", "The price of each copy rises twice as fast."},
    [LEVEL_IRON_NERVE]    = {"iron-nerve", "Iron nerve", "Pirates harden to holds, drags and panic twice as fast."},
    [LEVEL_SECOND_WIND]   = {"second-wind", "Second wind", "Pirates below half health run faster."},
    [LEVEL_NO_FORECAST]   = {"no-forecast", "Dead reckoning", "There is no forecast."},
    [LEVEL_STOWAWAYS]     = {"stowaways", "Stowaways", "Rats come ashore behind every crew."},
    [LEVEL_ARMADA]        = {"armada", "Armada", "A captain sails with the last wave of every island."},
};
/* clang-format on */

const char *level_rank(int32_t level)
{
    static const char *const ranks[LEVEL_COUNT] = {"easy",     "normal",   "infamy 1", "infamy 2",
                                                   "infamy 3", "infamy 4", "infamy 5", "infamy 6",
                                                   "infamy 7", "infamy 8", "infamy 9", "infamy 10"};
    return ranks[level];
}
