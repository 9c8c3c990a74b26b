/* The kinds of order in a battle. */
#ifndef SKERRY_BATTLE_VERBS_H
#define SKERRY_BATTLE_VERBS_H

#include "base/fields.h"

typedef enum {
    VERB_BUILD,
    VERB_UPGRADE,
    VERB_SELL,
    VERB_AIM,
    VERB_DIG,
    VERB_BEND,
    VERB_MOUND,
    VERB_CLEAR,
    VERB_DARE,
    VERB_FIRE,
    VERB_UNDO,
    VERB_LAUNCH,
    VERB_COUNT,
} Verb;

typedef enum {
    VERB_HAS_TILE = 1 << 0,
    VERB_HAS_NUMBER = 1 << 1,
    VERB_UNDOABLE = 1 << 2, /* when it is given between waves */
    VERB_SPENDS_SPADE = 1 << 3,
} VerbFlag;

typedef struct {
    const char *id, *usage, *description;
    uint32_t flags;
    const char *not_in_wave; /* why it is refused during a wave, or NULL if it is allowed */
} VerbInfo;

extern const VerbInfo verb_info[VERB_COUNT];
IdOf verb_id;

static inline bool verb_has(Verb verb, VerbFlag flag)
{
    return verb_info[verb].flags & flag;
}

#endif
