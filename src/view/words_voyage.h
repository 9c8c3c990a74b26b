/* Words for a voyage: what is aboard, and the islands ahead. */
#ifndef SKERRY_VIEW_WORDS_VOYAGE_H
#define SKERRY_VIEW_WORDS_VOYAGE_H

#include "view/page.h"
#include "voyage/game.h"

/* The relics aboard, and the rules of infamy in force. Nothing if there are none. */
void words_relics(const Game *game, Text *out);
/* The names of the towers and relics aboard. */
void words_aboard(const Game *game, Text *out);
/* An island of the chart, from its game_island_battle: land, tides, crews, captain and prize. */
void words_island(const Island *island, const Battle *battle, Text *out);

#endif
