/* A game in plain play, and the reply that is being made to one line. */
#ifndef SKERRY_CLI_PLAIN_TALK_H
#define SKERRY_CLI_PLAIN_TALK_H

#include "match/match.h"

typedef struct {
    Forecast forecast;
    uint64_t hash; /* of the battle that it was begun on */
} HeldForecast;

/* Start from {0}. */
typedef struct {
    Match match;
    Feed feed;
    bool quit;

    /* The reply. */
    Text page;
    bool refused;
    json_t *data; /* what a question adds to a bot's state; NULL unless the replies are JSON */

    /* The last two, since an order that is tried is often undone. */
    HeldForecast latest, former;
    bool forecast_is_current; /* it stays so as turns pass, until an order or the wave's end */
} Talk;

enum { WORDS_MAX = 4 };

/* A line in lower case, cut into words. Those past the last are empty. */
typedef struct {
    char words[WORDS_MAX][32];
    int32_t count;
} Words;

Words words_of_line(const char *text);

/* Carries a command out. False if the words do not fit its usage. */
typedef bool CommandRun(Talk *talk, const Words *line);

/* "No: " and the reason. */
void talk_refuse(Talk *talk, const char *reason);
/* "Done: " and the line as it was understood. `argument` may be empty. */
void talk_acknowledge(Talk *talk, const char *verb, const char *argument);
/* Takes the value over. */
void talk_add_data(Talk *talk, const char *key, json_t *value);

/* Tells the events since the last call. */
void talk_tell_events(Talk *talk);

/* Saves the game if a save is due, and tells of a failure. */
void talk_autosave(Talk *talk);

/* With its margin. NULL if there is none. */
const Forecast *talk_forecast(Talk *talk);
/* The same, with the margin and the fates as of this very turn. */
const Forecast *talk_forecast_afresh(Talk *talk);

/* The match is the caller's to close. */
void talk_free(Talk *talk);

#endif
