/* Laws: the one rule that an island has of its own. Most mark some of its tiles with SPOT_LAW. */
#ifndef SKERRY_EFFECTS_LAWS_H
#define SKERRY_EFFECTS_LAWS_H

#include "rules/hooks.h"

typedef struct {
    Effect rule;

    /* What a marked tile is called and drawn as: before the law strikes, and while it does. */
    const char *omen, *mark;
    char omen_glyph[3], glyph[3];

    /* Whether an island can have it. NULL if any can. It is asked of a battle with no law. */
    bool (*suits)(const Battle *battle);
    /* Whether it is in force in a wave. NULL if it always is. */
    bool (*strikes)(const Battle *battle, int32_t wave);
} LawInfo;

extern const LawInfo law_info[];
int32_t law_count(void);
IdOf law_id;

/* A bit for each law that the island can have. */
uint32_t laws_suited(const Battle *battle);

/* False too if the island has no law. */
bool law_strikes(const Battle *battle, int32_t wave);

#endif
