/* The kinds of tower, with the figures of each level and speciality. */
#ifndef SKERRY_CONTENT_TOWERS_H
#define SKERRY_CONTENT_TOWERS_H

#include "base/fields.h"
#include "base/grid.h"

typedef enum {
    TOWER_MUSKET,
    TOWER_CANNON,
    TOWER_BOMBARD,
    TOWER_SWIVEL,
    TOWER_HARPOON,
    TOWER_TAR,
    TOWER_FIRE,
    TOWER_GUARDHOUSE,
    TOWER_LOOKOUT,
    TOWER_BELL,
    TOWER_STILL,
    TOWER_PONTOON,
    TOWER_BARRICADE, /* always at hand, so the kinds before it are those that a kit can hold */
    TOWER_COUNT,
} TowerKind;

/* Two plain levels, and then one of two specialities. */
typedef enum { GRADE_FIRST, GRADE_SECOND, GRADE_SPECIAL_A, GRADE_SPECIAL_B, GRADE_COUNT } Grade;

typedef enum { AIM_AUTO, AIM_FIRST, AIM_LAST, AIM_STRONGEST, AIM_CROWD, AIM_THIEF, AIM_COUNT } Aim;

/* What a tower does when it has reloaded. Those from ATTACK_SHOT on take an Aim. */
typedef enum {
    ATTACK_NONE,
    ATTACK_WATCH,   /* as a ring, but unseen: it is how a lookout spots lurkers */
    ATTACK_MARINES, /* `count` marines of `power` health each hold the nearest lane tile */
    ATTACK_RING,    /* everyone in reach */
    ATTACK_SHOT,    /* `count` pirates, one shot each */
    ATTACK_LINE,    /* everyone on the line through the target */
    ATTACK_CONE,    /* everyone in a quarter circle */
    ATTACK_SHELL,   /* `count` shells that land late and splash */
    ATTACK_COUNT,
} Attack;

/* Effects that last do so for the figures' `duration`. */
typedef enum {
    TRAIT_LOBS = 1 << 0, /* needs no line of sight */
    TRAIT_HITS_FLIERS = 1 << 1,
    TRAIT_PIERCES = 1 << 2, /* ignores armour */
    TRAIT_SHREDS = 1 << 3,  /* strips armour for good */
    TRAIT_SLOWS = 1 << 4,
    TRAIT_STUNS = 1 << 5,
    TRAIT_SCARES = 1 << 6,
    TRAIT_MARKS = 1 << 7,     /* the marked take more from every hit */
    TRAIT_DRAGS = 1 << 8,     /* `power` tiles back, unless he has a chest */
    TRAIT_DISARMS = 1 << 9,   /* a thief below half health drops his chest */
    TRAIT_IGNITES = 1 << 10,  /* for `power` damage a beat */
    TRAIT_PRIMES = 1 << 11,   /* the victim explodes if he dies alight */
    TRAIT_TARS = 1 << 12,     /* shells leave tar */
    TRAIT_SCORCHES = 1 << 13, /* shells leave the ground burning */
    TRAIT_BLEEDS = 1 << 14,   /* its first hit also takes a share of his present health */
    TRAIT_LAYS_TO_REST = 1 << 15,
    TRAIT_HUNTS_THIEVES = 1 << 16,
    TRAIT_RECRUITS = 1 << 17,    /* takes the badly wounded alive, for twice the bounty */
    TRAIT_LENDS_RANGE = 1 << 18, /* `power` tenths of a tile, to towers within `splash` */
    TRAIT_LENDS_SPEED = 1 << 19,
    TRAIT_EARNS = 1 << 20, /* `power` gold at each launch */
    TRAIT_INVESTS = 1 << 21,
    TRAIT_CLOSE_BLIND = 1 << 22, /* cannot hit the tiles next to it */
} Trait;

/* Ranges are in tenths of a tile, and times in turns. */
enum { RANGE_UNIT = 10, RANGE_MAX = 150 };

typedef struct {
    Attack attack;
    int32_t range, damage, reload;
    int32_t count, splash, power, duration;
    uint32_t traits;
    int32_t boost; /* percent more damage of every sort, burns too; only effects give any */
} TowerFigures;

typedef struct {
    int32_t cost; /* of building the first copy, or of the upgrade to this grade */
    TowerFigures figures;
    const char *id, *name, *description; /* NULL but for specialities */
} GradeInfo;

typedef enum { FOOTING_GROUND, FOOTING_SHALLOWS, FOOTING_LANE } Footing;

typedef struct {
    const char *id, *name;
    char initial;
    Footing footing;
    const char *description;
    GradeInfo grades[GRADE_COUNT]; /* one that costs nothing does not exist */
} TowerInfo;

typedef struct {
    const char *id, *description;
} AimInfo;

extern const TowerInfo tower_info[TOWER_COUNT];
extern const AimInfo aim_info[AIM_COUNT];
IdOf tower_id, aim_id;

/* 1 to 3, as shown beside the initial. */
static inline int32_t grade_level(int32_t grade)
{
    return grade < GRADE_SPECIAL_A ? grade + 1 : 3;
}

/* Empty for a grade that is no speciality, or that the kind does not have. */
static inline const char *speciality_id(int32_t kind, int32_t grade)
{
    const char *id = tower_info[kind].grades[grade].id;
    return id ? id : "";
}

/* One number for a grade of any kind: the two plain grades, then each kind's specialities. */
enum {
    SPECIALITIES = GRADE_COUNT - GRADE_SPECIAL_A,
    GRADE_CODES = GRADE_SPECIAL_A + TOWER_BARRICADE * SPECIALITIES,
};

IdOf grade_code_id;
/* These two give NONE for a grade that the kind does not have. */
int32_t grade_code(int32_t kind, int32_t grade);
int32_t grade_of_code(int32_t kind, int32_t code);

/* The speciality's name, or else the kind's. */
static inline const char *grade_name(int32_t kind, int32_t grade)
{
    const char *name = tower_info[kind].grades[grade].name;
    return name ? name : tower_info[kind].name;
}

/* Whether a tower of this kind can go from one grade to the other in one upgrade. */
static inline bool grade_follows(int32_t kind, int32_t from, int32_t to)
{
    return grade_level(to) == grade_level(from) + 1 && tower_info[kind].grades[to].cost > 0;
}

/* For tiles of one map. */
static inline bool in_range(Point from, Point to, int32_t range)
{
    int32_t dx = to.x - from.x, dy = to.y - from.y;
    return (dx * dx + dy * dy) * (RANGE_UNIT * RANGE_UNIT) <= range * range;
}

/* Within 45 degrees either side of the aim. Both are measured from the tower. */
static inline bool in_cone(Point aim, Point tile)
{
    return aim.x * tile.x + aim.y * tile.y >= int_abs(aim.x * tile.y - aim.y * tile.x);
}

/* Within 0.6 of a tile of the line through the aim. Both are measured from the tower. */
static inline bool in_line(Point aim, Point tile)
{
    int32_t cross = aim.x * tile.y - aim.y * tile.x;
    return point_dot(aim, tile) >= 0 && 25 * cross * cross <= 9 * point_dot(aim, aim);
}

/* The tiles of a map that could be within a range of a tile. */
static inline Rect range_bounds(Point centre, int32_t range, int32_t width, int32_t height)
{
    int32_t tiles = range / RANGE_UNIT;
    int32_t x = int_max(centre.x - tiles, 0), y = int_max(centre.y - tiles, 0);
    return (Rect){x, y, int_min(centre.x + tiles + 1, width) - x,
                  int_min(centre.y + tiles + 1, height) - y};
}

static inline bool figures_wound_fliers(const TowerFigures *figures)
{
    return figures->damage > 0 && (figures->traits & TRAIT_HITS_FLIERS);
}

static inline bool figures_take_aim(const TowerFigures *figures)
{
    return figures->attack >= ATTACK_SHOT;
}

#endif
