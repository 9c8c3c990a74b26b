/* The best games that have ended, and the levels that they have opened. */
#ifndef SKERRY_FORMAT_SCORES_H
#define SKERRY_FORMAT_SCORES_H

#include "format/path.h"
#include "format/score_build.h"

enum { SCORES_KEPT = 50 }; /* of each kind */

typedef struct {
    int32_t points, level, islands, chests;
    bool won;
    Seed seed;
    char date[16]; /* 2027-01-31 */
    char stem[64]; /* the name of its log and its replay, without the ending */
    ScoreBuild build;
    bool sailed_on; /* from a victory, which was scored then */
} Score;

typedef struct {
    Score items[SCORES_KEPT];
    int32_t count;
} ScoreList;

typedef struct {
    int32_t games;              /* ever ended: 0 for a newcomer */
    int32_t level;              /* the highest Level that a voyage may start at */
    ScoreList best[GAME_KINDS]; /* best first */
} Scores;

/* Where there is no file, or it cannot be read, the scores are a newcomer's. */
bool scores_read(Scores *scores, Error *error);

/* Moves a file that cannot be read out of the way, and then sets `kept` to its new name. */
bool scores_set_aside_if_bad(Path *kept, Error *error);

/*
 * Adds a game to the file, unless one of the same stem is there. One that sailed on replaces its
 * victory, whose stem differs at most by its date. `rank` is its place from 1, or 0; `unlocked` is
 * the Level that it opened, or NONE. A file that cannot be read is left alone.
 */
bool scores_add(GameKind kind, const Score *score, int32_t *rank, int32_t *unlocked, Error *error);

/* Appends the first `most` of a kind under a line of headings, each line under 80 columns. */
void scores_tabulate(const Scores *scores, GameKind kind, int32_t most, Text *out);

/* The same, with the build of each in lines under it. */
void scores_tabulate_builds(const Scores *scores, GameKind kind, Text *out);

#endif
