/* The kinds of pirate, captain, flagship and guardian, and the elites that a crew can be. */
#ifndef SKERRY_CONTENT_PIRATES_H
#define SKERRY_CONTENT_PIRATES_H

#include "base/fields.h"
#include "base/text.h"
#include "content/ploys.h"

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
    PIRATE_VESPER,
    PIRATE_THORN,
    PIRATE_QUARREL,
    PIRATE_NEMESIS,
    PIRATE_UNDERTOW,
    PIRATE_CRAB,
    PIRATE_JAGUAR,
    PIRATE_IDOL,
    PIRATE_COUNT,
} PirateKind;

enum {
    CAPTAIN_FIRST = PIRATE_IRONSIDES,
    FLAGSHIP_FIRST = PIRATE_NEMESIS,
    GUARDIAN_FIRST = PIRATE_CRAB,
    CAPTAIN_COUNT = FLAGSHIP_FIRST - CAPTAIN_FIRST,
    FLAGSHIP_COUNT = GUARDIAN_FIRST - FLAGSHIP_FIRST,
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
    HABIT_PLUNDERS = 1 << 10,   /* if she gets away, every chest goes with her */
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
        int32_t cost; /* of one, from a wave's budget */
        int32_t gap;  /* turns between one landing and the next */
    } spawn;
    Ploy ploys[PLOYS_MAX]; /* of a boss, in order; they divide his health into equal phases */
} PirateInfo;

typedef enum { ELITE_NONE, ELITE_BRUTE, ELITE_SWIFT, ELITE_GRIM, ELITE_GREEDY, ELITE_COUNT } Elite;

/* How an elite crew differs from a plain one of its kind. */
typedef struct {
    const char *id; /* also the word before their name, as in "swift deckhands" */
    const char *description;
    int32_t count, health, speed; /* in percent */
    uint32_t habits;
    int32_t carries; /* more chests */
} EliteInfo;

extern const PirateInfo pirate_info[PIRATE_COUNT];
extern const EliteInfo elite_info[ELITE_COUNT];
IdOf pirate_id, elite_id;

/* A captain or a flagship. */
static inline bool pirate_kind_is_boss(int32_t kind)
{
    return kind >= CAPTAIN_FIRST && kind < GUARDIAN_FIRST;
}

/* Whether a kind sails with another crew, to tend it. */
static inline bool pirate_kind_escorts(int32_t kind)
{
    return pirate_info[kind].habits & (HABIT_HEALS | HABIT_HASTENS);
}

int32_t pirate_kind_ploys(int32_t kind);

/* Appends "3 bosuns", "1 rat", "4 swift deckhands", or a boss's name. */
void pirate_add_count(Text *text, int32_t kind, int32_t elite, int32_t count);

#endif
