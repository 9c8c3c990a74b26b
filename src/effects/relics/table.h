/* The relics of one family, or the refits. Each is a row, and the hooks that the row names. */
#ifndef SKERRY_EFFECTS_RELICS_TABLE_H
#define SKERRY_EFFECTS_RELICS_TABLE_H

#include "effects/common.h"

typedef struct {
    const Effect *rows;
    int32_t count;
} RelicTable;

/* What some relics need: a tower that throws shells, or one that stops pirates. */
enum {
    OF_SHELLS = TRAIT_CLOSE_BLIND | TRAIT_TARS | TRAIT_SCORCHES,
    OF_HOLDS = TRAIT_STUNS | TRAIT_SCARES | TRAIT_RECRUITS,
};

#endif
