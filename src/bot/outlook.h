/* What a bot reads from the manifest: who is coming by which tiles, and the best sites against
 * them. */
#ifndef SKERRY_BOT_OUTLOOK_H
#define SKERRY_BOT_OUTLOOK_H

#include "bot/sites.h"

enum { THREATS_MAX = 32, SHORTLIST_MAX = 12 };

/* The crews of one kind that come the same way. */
typedef struct {
    int32_t kind, route, tide;
    int32_t crew;  /* the first of them */
    int32_t share; /* of the health of all that is coming, so the waves' strength does not count */
} Threat;

/* A tile that somebody will walk. */
typedef struct {
    Point at;
    uint32_t threats; /* a bit for each that passes */
    int32_t fire;     /* damage that the towers can bring to bear on it */
    int32_t delay;    /* percent that they add to the time spent on it */
    uint32_t traits;  /* of all that reach it */
} Station;

typedef struct {
    Site sites[SHORTLIST_MAX];
    int32_t count;
} Shortlist;

/* Start from {0}. */
typedef struct {
    Threat threats[THREATS_MAX];
    int32_t threat_count, traced;
    LIST_OF(Station) stations;
    int32_t *station_numbers; /* for each tile, the index of its station plus one, or 0 */
    uint8_t *weights;
    size_t area;
    Shortlist shortlists[TOWER_COUNT];
} Outlook;

/* Lists the threats of the awaited wave and the next, with no stations or shortlists yet. */
void outlook_start(Outlook *outlook, const Battle *battle);

/* Follows one more threat's way, which may take a flood of the map. False if none was left. */
bool outlook_trace(Outlook *outlook, const Battle *battle);

/* Shortlists the sites for a kind within `area`, given how much each threat needs answering. */
void outlook_shortlist(Outlook *outlook, const Battle *battle, int32_t kind, Rect area,
                       const int64_t needs[THREATS_MAX]);

void outlook_free(Outlook *outlook);

/* Takes the lowest bit out of a set of threats that is not empty, and returns its index. */
static inline int32_t threats_take(uint32_t *threats)
{
    int32_t index = __builtin_ctz(*threats);
    *threats &= *threats - 1;
    return index;
}

#endif
