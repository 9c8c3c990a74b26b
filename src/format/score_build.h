/* The ship, towers and relics that a score was made with. */
#ifndef SKERRY_FORMAT_SCORE_BUILD_H
#define SKERRY_FORMAT_SCORE_BUILD_H

#include "format/json.h"
#include "voyage/game.h"

enum { SCORE_RELICS_MAX = 64 };

/* What a game ended with. A score from before there were ships has an empty kit. */
typedef struct {
    int32_t ship;
    int32_t kit[KIT_MAX], kit_count;
    Held relics[SCORE_RELICS_MAX]; /* refits too; their counters are not kept */
    int32_t relic_count;
} ScoreBuild;

ScoreBuild score_build_of(const Game *game);

/* Adds its members to a score's object. */
void score_build_encode(json_t *score, const ScoreBuild *build);
/* What only a later release knows is left out, so that it does not cost the player his scores. */
ScoreBuild score_build_decode(Node score);

/* Appends indented lines of under 80 columns, or nothing if the build is not known. */
void score_build_write(const ScoreBuild *build, Text *out);

#endif
