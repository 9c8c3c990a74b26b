/* The kinds of pirate, captain and guardian. */
#ifndef SKERRY_CONTENT_PIRATES_H
#define SKERRY_CONTENT_PIRATES_H

#include "base/fields.h"
#include "base/text.h"

typedef enum {
    PIRATE_DECKHAND,
    PIRATE_RAT,
    PIRATE_BOSUN,
    PIRATE_MONKEY,
    PIRATE_WADER,
    PIRATE_PARROT,
    PIRATE_SURGEON,
    PIRATE_FIFER,
    PIRATE_GRENADIER,
    PIRATE_LURKER,
    PIRATE_KEG,
    PIRATE_ZOMBIE,
    PIRATE_IRONSIDES,
    PIRATE_AVARICE,
    PIRATE_HOLLOW,
    PIRATE_CRAB,
    PIRATE_JAGUAR,
    PIRATE_IDOL,
    PIRATE_COUNT,
} PirateKind;

enum {
    CAPTAIN_FIRST = PIRATE_IRONSIDES,
    GUARDIAN_FIRST = PIRATE_CRAB,
    CAPTAIN_COUNT = GUARDIAN_FIRST - CAPTAIN_FIRST,
    GUARDIAN_COUNT = PIRATE_COUNT - GUARDIAN_FIRST,
};

typedef enum { GAIT_LANE, GAIT_COUNTRY, GAIT_WADE, GAIT_FLY, GAIT_COUNT } Gait;

typedef enum {
    HABIT_GNAWS = 1 << 0, /* takes gold from the hoard */
    HABIT_LEADS = 1 << 1, /* his flock panics when he falls */
    HABIT_HEALS = 1 << 2,
    HABIT_HASTENS = 1 << 3,
    HABIT_BOMBS = 1 << 4, /* wrecks barricades and stuns towers */
    HABIT_LURKS = 1 << 5,
    HABIT_BURSTS = 1 << 6, /* into rats */
    HABIT_RISES = 1 << 7,
    HABIT_RAISES = 1 << 8,      /* those near him rise once */
    HABIT_UNSTOPPABLE = 1 << 9, /* never slowed, held, dragged or scared */
} Habit;

/* Positions and speeds are in 256ths of a tile. */
enum { FINE_SHIFT = 8, FINE = 1 << FINE_SHIFT };

typedef struct {
    const char *id, *name, *plural;
    char initial;
    const char *description;
    int32_t health, armour, speed, bounty;
    int32_t carries; /* chests */
    Gait gait;
    uint32_t habits;
    struct {
        int32_t separation, alignment, cohesion; /* in sixteenths of the pull of the flow */
    } flock;
    struct {
        int32_t cost;  /* of one, from a wave's budget */
        int32_t debut; /* the first wave, from 0, that he may join on a first island */
        int32_t odds;  /* of being drawn for a crew */
        int32_t gap;   /* turns between one landing and the next */
    } spawn;
} PirateInfo;

extern const PirateInfo pirate_info[PIRATE_COUNT];
IdOf pirate_id;

/* Appends "3 bosuns", "1 rat", or a captain's name. */
void pirate_add_count(Text *text, int32_t kind, int32_t count);

#endif
