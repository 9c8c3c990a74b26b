/* The lines of plain play that change a game, and what is said of them. */
#ifndef SKERRY_CLI_PLAIN_MOVES_H
#define SKERRY_CLI_PLAIN_MOVES_H

#include "cli/plain/talk.h"

/* Sizes the island up if need be, and tells all that the player needs to begin on it. */
void moves_open(Talk *talk);

/* Any order in its text form. */
void moves_obey(Talk *talk, const char *line);

/* Where the game stands, and the order that it waits for. */
void moves_tell_status(Talk *talk);

CommandRun run_launch, run_step, run_wait, run_watch, run_onward, run_map_setting, run_quit;

#endif
