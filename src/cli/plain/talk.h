/* Plain play, a line at a time: an order or a question goes in, and a page comes out. */
#ifndef SKERRY_CLI_PLAIN_TALK_H
#define SKERRY_CLI_PLAIN_TALK_H

#include "match/match.h"

typedef struct {
    Match match;
    Feed feed;
    Text page; /* what is yet to be said */
    bool quit;
} Talk;

/* Sizes the island up if need be, and tells all that the player needs to begin on it. */
void talk_open(Talk *talk);

/* A line that cannot act changes nothing, and is answered with "No: " and the reason. */
void talk_answer(Talk *talk, const char *line);

/* Saves the game if a save is due, and tells of a failure. */
void talk_autosave(Talk *talk);

#endif
