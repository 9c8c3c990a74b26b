/* The game that a call names. */
#ifndef SKERRY_CLI_GAMES_H
#define SKERRY_CLI_GAMES_H

#include "cli/commands.h"
#include "match/match.h"

/* A new skirmish or voyage. A voyage at a level that no win has opened is refused. */
Status games_start(const Options *options, Game *game, Error *error);

/* A skirmish on one of the call's maps. */
bool games_start_on(const Options *options, const Map *map, Game *game, Error *error);

/* The game that was saved last. */
Status games_resume(const Options *options, Match *match, Error *error);

#endif
