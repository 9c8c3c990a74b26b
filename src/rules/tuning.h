/*
 * The numbers of the rules that belong to no one tower or pirate. Ranges are in tenths of a tile.
 */
#ifndef SKERRY_RULES_TUNING_H
#define SKERRY_RULES_TUNING_H

/* Gold. */
enum {
    GOLD_START = 200,
    GOLD_PER_DEPTH = 40,      /* more at the start */
    GOLD_PER_WAVE_SHORT = 30, /* the same, for each wave that an island has fewer than the most */
    BOUNTY_PER_DEPTH = 12,    /* percent more for a whole wave, however many more come in it */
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

/* Stores. */
enum {
    POWDER_PER_ISLAND = 2,
    SPADES_PER_ISLAND = 3,
    CACHE_TILES_PER_DOUBLOON = 2,
};

/* Waves. */
enum {
    BUDGET_FIRST = 90,
    BUDGET_PER_WAVE = 62,
    BUDGET_PER_DEPTH = 40, /* percent more */
    DEPTH_MOST_NUMEROUS = 7,
    STRENGTH_PER_WAVE = 30,
    CREWS_FIRST = 2,
    WAVES_PER_EXTRA_CREW = 3,
    DEPTHS_PER_EXTRA_CREW = 2,
    ELITE_PERCENT_PER_DEPTH = 10,
    LANDING_TURNS = 60, /* from the first boat of a wave to its last */
    SPAN_MAX = 40,      /* turns that one boat takes to empty */
    TIDE_PERIOD = 3,    /* one wave in so many comes at low tide */
};

/* Dares. */
enum {
    DARE_POINTS = 5, /* for each wave that the crew comes in, times the dare's number */
    DARE_GOLD = 30,
    DARE_DOUBLOONS = 4,       /* and one more for each wave that the crew comes in */
    DARE_BUDGET_PERCENT = 40, /* of each wave's own */
    DARE_HEALTH_STEP =
        50, /* percent more than the last, so any build comes to one that it cannot bear */
};

/* Land. */
enum {
    RANGE_PER_HEIGHT = 4,
    RANGE_CLOSE = 15,
    MOUND_PERCENT = 20, /* more damage, for each mound under a tower */
    SIGHT_CERTAIN = 20, /* fog lifts this near, whatever is in the way */
    SIGHT_RANGE = 32,   /* from a lane; any longer sight ignores jungle and ridges */
    SIGHT_TOWER = 50,
    SIGHT_LOOKOUT_BONUS = 30,
    CLIMB_PERCENT = 75,
    LANESIDE_TILES = 2,
    VAULT_TILES = 5, /* this near the hoard, only so many towers may stand, and no spade digs */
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
    WINDUP_TURNS = 12,
    SHARE_OF_CAPTAIN = 5, /* what takes a share of health takes this many times less of his */
    SHARE_OF_FLAGSHIP = 15,
};

/* Towers and fire. */
enum {
    SHELL_FLIGHT = 8,
    HELD_PER_MARINE = 2,
    MARINES_MUSTER_TURNS = 60,
    HARRY_PERCENT = 50, /* more damage, for each other kind of tower that has hurt him */
    HARRY_BOSS_PERCENT = 100,
    HARRY_KINDS_MAX = 3,
    BLEED_PERCENT = 25,
    THIEF_HUNT_PERCENT = 300,
    RECRUIT_PERCENT = 35,
    LENT_RELOAD_PERCENT = 75,
    BLAST_RANGE = 15,
    BLAST_PERCENT = 30, /* of the full health of the one who explodes */
    FIRE_TURNS = 24,
    KEG_FUSE_TURNS = 6,
    CARCASS_HEAT = 8,
    FIRE_HEAT = 3, /* where no tower gives its own */
};

#endif
