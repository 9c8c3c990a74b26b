/* A game's facts as JSON. What can be derived from them is left out, and made again on loading. */
#ifndef SKERRY_FORMAT_SNAPSHOT_H
#define SKERRY_FORMAT_SNAPSHOT_H

#include "format/json.h"
#include "voyage/game.h"

json_t *snapshot_encode(const Game *game);

/* `game` starts as {0}, and is the caller's to free even if the document has a fault. */
void snapshot_decode(Node node, Game *game);
/* The same for a game that is to go on: see migrate_for_play. */
void snapshot_decode_for_play(Node node, Game *game);

#endif
