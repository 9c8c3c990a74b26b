/* Unfinished games that were set aside to start another. Each is a numbered save. */
#ifndef SKERRY_MATCH_ASIDE_H
#define SKERRY_MATCH_ASIDE_H

#include "base/list.h"
#include "format/path.h"

bool aside_path(Path *path, int32_t number, Error *error);

/* Reserves a number that no other game has, by making an empty file for it. */
bool aside_reserve(int32_t *number, Error *error);

/* Copies a save to a new number. */
bool aside_copy(const char *save, int32_t *number, Error *error);

typedef struct {
    int32_t number;
    char date[16];
    Text about; /* as in "Gull Rock, island 2, wave 4" */
} AsideGame;

typedef LIST_OF(AsideGame) AsideGames;

/* The latest `most` that can be read, the latest first. */
AsideGames aside_list(int32_t most);
void aside_list_free(AsideGames *games);

#endif
