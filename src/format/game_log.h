/* The story of an ended game, as text. It closes with the last map, so that --map can load it. */
#ifndef SKERRY_FORMAT_GAME_LOG_H
#define SKERRY_FORMAT_GAME_LOG_H

#include "voyage/game.h"

void game_log_write(const Game *game, const char *date, Text *out);

#endif
