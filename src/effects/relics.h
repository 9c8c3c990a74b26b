/* What bends the rules of a battle: relics for the player, and infamy against. */
#ifndef SKERRY_EFFECTS_RELICS_H
#define SKERRY_EFFECTS_RELICS_H

#include <stdint.h>

typedef enum {
    RELIC_TINDERBOX,
    RELIC_SALTPETRE,
    RELIC_POWDER_HORN,
    RELIC_RAMROD,
    RELIC_SHORT_FUSE,
    RELIC_SEXTANT,
    RELIC_PLUMB_LINE,
    RELIC_HERMITS_LAMP,
    RELIC_DRUM,
    RELIC_FOWLING_NET,
    RELIC_GLASS_EYE,
    RELIC_SANDBAGS,
    RELIC_MACHETE,
    RELIC_STILTS,
    RELIC_CALTROPS,
    RELIC_BAYONET,
    RELIC_GIBBET,
    RELIC_BLACK_SPOT,
    RELIC_GRAVE_SALT,
    RELIC_CURSED_COIN,
    RELIC_LEAD_LINING,
    RELIC_ANCHOR_CHAIN,
    RELIC_SHIPS_CAT,
    RELIC_MOONSTONE,
    RELIC_TREASURE_MAP,
    RELIC_LEDGER,
    RELIC_FAIR_SCALES,
    RELIC_BRASS_MOULD,
    RELIC_MARQUE,
    RELIC_INSURANCE,
    RELIC_COUNT,
} Relic;

/* Each level of infamy keeps the rules of those below it, down to LEVEL_NORMAL. */
typedef enum {
    LEVEL_EASY,
    LEVEL_NORMAL,
    LEVEL_STRONG_BACKS,
    LEVEL_HARD_BARGAINS,
    LEVEL_THICK_FOG,
    LEVEL_MATES,
    LEVEL_SHORTAGE,
    LEVEL_IRON_NERVE,
    LEVEL_SECOND_WIND,
    LEVEL_NO_FORECAST,
    LEVEL_STOWAWAYS,
    LEVEL_ARMADA,
    LEVEL_COUNT,
} Level;

typedef struct {
    const char *id, *name, *description;
} RuleInfo;

extern const RuleInfo relic_info[RELIC_COUNT];
extern const RuleInfo level_info[LEVEL_COUNT];

static inline int32_t relic_bit(int32_t relic)
{
    return 1 << relic;
}

/* "easy", "normal", "infamy 1" and so on. */
const char *level_rank(int32_t level);

/* -1 for the easy level, 0 for the normal one, and then 1 to 10. */
static inline int32_t level_infamy(int32_t level)
{
    return level - LEVEL_NORMAL;
}

#endif
