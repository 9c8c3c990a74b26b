/* A replay of format 1 holds no result. This finds it in the score and the log of the same game. */
#ifndef SKERRY_RECORDING_OUTCOME_H
#define SKERRY_RECORDING_OUTCOME_H

#include "voyage/game.h"

typedef struct {
    bool scored; /* the next three hold only if so */
    bool won;
    int32_t points, chests;
    Text log; /* without its map, and with control codes spelled out; empty if none was found */
} Outcome;

/*
 * Looks in the state folder that the replay at `path` is in, and then in the player's own. `hash`
 * is the replay's last, for which its game's files are named. The caller frees the log.
 */
Outcome outcome_find(const char *path, GameKind kind, uint64_t hash);

/* Whether there is a log, and `game` would leave the same: by island, and by tower. */
bool outcome_is_of(const Outcome *outcome, const Game *game);

#endif
