/* What a boss does as each of his phases ends. rules/bosses.c carries them out. */
#ifndef SKERRY_CONTENT_PLOYS_H
#define SKERRY_CONTENT_PLOYS_H

#include <stdint.h>

#include "content/says.h"

/* Recordings hold these numbers, so a new one goes last. */
typedef enum {
    PLOY_NONE,
    PLOY_WARD,
    PLOY_SALVO,
    PLOY_PILFER,
    PLOY_DASH,
    PLOY_RAISE,
    PLOY_BOARDERS,
    PLOY_SMOKE,
    PLOY_LEAP,
    PLOY_THICKET,
    PLOY_MEND,
    PLOY_QUAKE,
    PLOY_COUNT,
} Ploy;

enum { PLOYS_MAX = 3 };

typedef struct {
    const char *id, *name;
    const char *warning; /* follows the boss's name, as he winds up */
    const char *description;
    int32_t figures[ROW_FIGURES];
    int32_t tiles; /* how far round him it strikes, or 0 */
} PloyInfo;

extern const PloyInfo ploy_info[PLOY_COUNT];

#endif
