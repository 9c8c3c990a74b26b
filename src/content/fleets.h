/* The fleets: each is the few kinds of pirate that one island is held against. */
#ifndef SKERRY_CONTENT_FLEETS_H
#define SKERRY_CONTENT_FLEETS_H

#include "content/pirates.h"

enum { FLEET_KINDS_MAX = 5 };

typedef struct {
    const char *id, *name;
    const char *description;
    int32_t first_depth, last_depth; /* the rows of a chart that it sails in */
    int32_t count;
    /*
     * In the order in which they first come. The first two keep to the lane, since one wave's gold
     * cannot cover two ways, and the first takes chests.
     */
    PirateKind kinds[FLEET_KINDS_MAX];
} FleetInfo;

extern const FleetInfo fleet_info[];
int32_t fleet_count(void);
IdOf fleet_id;

bool fleet_has(int32_t fleet, int32_t kind);
/* Whether they share no more than half of the smaller one's kinds. */
bool fleets_differ(int32_t one, int32_t other);

#endif
