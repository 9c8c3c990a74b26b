/* The sea chart: rows of islands, of which a voyage visits one in each. */
#ifndef SKERRY_VOYAGE_CHART_H
#define SKERRY_VOYAGE_CHART_H

#include "map/map.h"
#include "rules/pieces.h"

/* A new chart has so many rows. A saved one may have any number, up to the limit. */
enum { VOYAGE_LENGTH = 6, CHART_BREADTH = 3 };
enum { VISITS_MAX = DEPTH_MAX + 1, CHART_MAX = VISITS_MAX * CHART_BREADTH };

/* What clearing an island gives, besides the draft. The richer it is, the tougher the crews. */
typedef enum { PRIZE_NONE, PRIZE_CALM, PRIZE_CHESTS, PRIZE_RELIC, PRIZE_GLORY, PRIZE_COUNT } Prize;

typedef struct {
    const char *id, *name, *description;
    int32_t danger; /* pirates' health, in percent */
} PrizeInfo;

extern const PrizeInfo prize_info[PRIZE_COUNT];

typedef struct {
    int32_t depth;   /* its row: the islands cleared before it */
    int32_t column;  /* "berth" in a save: its place in the row, from 0 to CHART_BREADTH - 1 */
    int32_t captain; /* a PirateKind, or NONE */
    int32_t prize;
    int32_t relic;             /* for PRIZE_RELIC, or else NONE */
    int32_t fleet, law, waves; /* as in a Setup */
    int32_t danger; /* pirates' health in percent of what par faces, before the prize's */
    Map map;
} Island;

typedef struct {
    Island islands[CHART_MAX]; /* by depth, then column */
    int32_t count;
} Chart;

Chart chart_draw(const Seed *seed, int32_t level);

/* Adds a few more rows, of which the last has a flagship. No prize is one of those `held`. */
void chart_grow(Chart *chart, const Seed *seed, int32_t level, const Relics *held);
bool chart_can_grow(const Chart *chart);

/* A skirmish's island, on a copy of the map. Its seed picks the fleet, the law and the captain. */
Island island_alone(const Map *map);

Chart chart_clone(const Chart *chart);
void chart_free(Chart *chart);

/* How many islands a voyage on this chart visits. */
static inline int32_t chart_length(const Chart *chart)
{
    return chart->islands[chart->count - 1].depth - chart->islands[0].depth + 1;
}

/* A course leads to the next row, and at most one column aside. */
static inline bool island_leads_to(const Island *from, const Island *to)
{
    return to->depth == from->depth + 1 && int_abs(to->column - from->column) <= 1;
}

/* The indices of the islands that can be sailed to from one, in order, and how many there are. */
int32_t chart_courses(const Chart *chart, int32_t from, int32_t courses[CHART_BREADTH]);

#endif
