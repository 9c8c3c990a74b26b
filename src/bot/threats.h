/* Who is coming, by which tiles, and the best sites against them. */
#ifndef SKERRY_BOT_THREATS_H
#define SKERRY_BOT_THREATS_H

#include "bot/sites.h"
#include "bot/testbed.h"

enum { THREATS_MAX = 32, SHORTLIST_MAX = 12 };

/* The crews of one kind that come the same way. */
typedef struct {
    Crew crew; /* the first of them */
    int32_t tide;
    int32_t share; /* of all the health that is coming */
} Threat;

/* A tile that somebody will walk. */
typedef struct {
    Point at;
    uint32_t passing; /* a bit for each threat that passes */

    /* Of the towers that reach it, as they were last appraised. */
    Rating defence[THREATS_MAX];    /* the sum of their ratings against each threat */
    int32_t kinds_aid[TOWER_COUNT]; /* the most aid, over all threats, from a tower of each kind */
} PathTile;

typedef struct {
    Site sites[SHORTLIST_MAX];
    int32_t count;
} Shortlist;

/* Start from {0}. */
typedef struct {
    Threat items[THREATS_MAX];
    int32_t count, traced;
    LIST_OF(PathTile) tiles;
    int32_t *tile_numbers; /* for each tile of the map, its index in `tiles` plus one, or 0 */
    uint8_t *weights;
    size_t area;
    Shortlist shortlists[TOWER_COUNT];
} Threats;

typedef enum {
    HORIZON_WAVE,
    HORIZON_NEXT_WAVE, /* by their kinds' usual health, so that sizing does not change its mind */
    HORIZON_ISLAND,
} Horizon;

/* Lists the threats from the awaited wave to the horizon, with no path tiles or shortlists yet. */
void threats_start(Threats *threats, const Battle *battle, Horizon horizon);

/* Doubles the shares of the PirateKinds that have a bit. */
void threats_stress(Threats *threats, uint32_t kinds);

/* Follows one more threat's way, which may take a flood of the map. False if none was left. */
bool threats_trace(Threats *threats, const Battle *battle);

/* Follows every way again, in a battle on the same island. */
void threats_retrace(Threats *threats, const Battle *battle);

/* Shortlists the sites for a kind within `area`, given how much each threat needs answering. */
void threats_shortlist(Threats *threats, const Battle *battle, int32_t kind, Rect area,
                       const int64_t needs[THREATS_MAX]);

void threats_free(Threats *threats);

/* What the towers do there to all who pass, as they were last appraised. */
int64_t path_tile_fire(const PathTile *tile);

static inline bool battle_at_last_wave(const Battle *battle)
{
    return battle->wave == battle->waves.count - 1;
}

/* Takes the lowest bit out of a set of threats that is not empty, and returns its index. */
static inline int32_t threats_take(uint32_t *set)
{
    int32_t index = __builtin_ctz(*set);
    *set &= *set - 1;
    return index;
}

#endif
