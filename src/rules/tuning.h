/*
 * The numbers of the rules that belong to no one tower or pirate. Ranges are in tenths of a tile.
 */
#ifndef SKERRY_RULES_TUNING_H
#define SKERRY_RULES_TUNING_H

/* Gold. */
enum {
    GOLD_START = 200,
    GOLD_WAVE_BONUS = 45,
    GOLD_GNAWED = 2,
    PRICE_RISE_PERCENT = 50, /* of the first copy's cost, for each copy standing */
    SALE_PERCENT = 50,
    INTEREST_PERCENT = 10,
    INTEREST_MAX = 30,
    CACHE_GOLD = 30,
    CACHE_GOLD_PER_TILE = 15, /* from the nearest lane */
    CACHE_TILES_MAX = 8,
    CACHE_TILES_PER_GUARDIAN = 2,
};

/* Waves. */
enum {
    BUDGET_FIRST = 90,
    BUDGET_PER_WAVE = 62,
    STRENGTH_PER_WAVE = 30,
    CREWS_FIRST = 2,
    WAVES_PER_EXTRA_CREW = 3,
    LANDING_TURNS = 70, /* from the first boat of a wave to its last */
    TIDE_PERIOD = 3,    /* one wave in so many comes at low tide */
    FAVOURITE_ODDS = 3, /* each island has two kinds that come this much more often */
};

/* Land. */
enum {
    RANGE_PER_HEIGHT = 4,
    RANGE_CLOSE = 15,
    SIGHT_CERTAIN = 20, /* fog lifts this near, whatever is in the way */
    SIGHT_RANGE = 32,   /* from a lane; any longer sight ignores jungle and ridges */
    SIGHT_TOWER = 50,
    SIGHT_LOOKOUT_BONUS = 30,
    CLIMB_PERCENT = 75,
    LANESIDE_TILES = 2,
    VAULT_TILES = 5, /* this near the hoard, only so many towers may stand */
    VAULT_TOWERS = 3,
};

/* Pirates. */
enum {
    GRIT_MAX = 60,
    GRIT_PER_TILE_DRAGGED = 10,
    LADEN_PERCENT = 80,
    LADEN_FLIER_PERCENT = 45,
    SPOTTED_TURNS = 12,
    HABIT_RANGE = 22,
    HEAL_TURNS = 12,
    HEAL_PERCENT = 12,
    GRENADE_TURNS = 24,
    GRENADE_STUN = 20,
    HACK_DAMAGE = 1, /* to a barricade or to marines, each turn */
    HACK_DAMAGE_BOMBS = 12,
    BURST_RATS = 4,
    RISE_PERCENT = 60,
    RISE_TURNS = 8,
    PANIC_RANGE = 30,
    PANIC_TURNS = 20,
};

/* Towers and fire. */
enum {
    SHELL_FLIGHT = 8,
    HELD_PER_MARINE = 2,
    MARINES_MUSTER_TURNS = 60,
    BLEED_PERCENT = 8,
    THIEF_HUNT_PERCENT = 300,
    RECRUIT_PERCENT = 35,
    LENT_RELOAD_PERCENT = 75,
    BLAST_RANGE = 15,
    BLAST_PERCENT = 30, /* of the full health of the one who explodes */
    FIRE_TURNS = 24,
    FIRE_HEAT = 3, /* where no tower gives its own */
};

#endif
