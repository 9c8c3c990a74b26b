/* The orders that a charge of powder buys in a wave. rules/charges.c carries them out. */
#ifndef SKERRY_CONTENT_POWDER_H
#define SKERRY_CONTENT_POWDER_H

#include "base/fields.h"
#include "content/says.h"

/* Recordings hold these numbers, so a new one goes last. */
typedef enum {
    POWDER_BROADSIDE,
    POWDER_CARCASS,
    POWDER_KEG,
    POWDER_GRAPPLE,
    POWDER_RALLY,
    POWDER_FLARE,
    POWDER_COUNT,
} PowderKind;

/* A ship has one of her own, and can gain the rest of these. */
enum { POWDER_ORDERS_MAX = 3 };

typedef enum {
    TARGET_AREA,  /* everyone within its range */
    TARGET_LINE,  /* a band three tiles wide, along the row or column that has more lane */
    TARGET_LANE,  /* as an area, but it must be put on the lane */
    TARGET_TOWER, /* one that fires */
} Target;

typedef struct {
    const char *id, *name;
    const char *description;
    int32_t figures[ROW_FIGURES];
    Target target;
    int32_t range; /* in tenths of a tile */
} PowderInfo;

extern const PowderInfo powder_info[POWDER_COUNT];
IdOf powder_id;

#endif
