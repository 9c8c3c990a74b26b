/*
 * The stored facts of a game, listed as battle/records.h lists a battle's.
 *
 * To load a game: start from {0} and fill in game_fields, which include the two counts; the seed;
 * `outfit` and `ship` by setup_fields; each island with its map; each visit and offer; and the
 * facts of the battle. Then call game_restore, which restores the battle too.
 */
#ifndef SKERRY_VOYAGE_GAME_RECORDS_H
#define SKERRY_VOYAGE_GAME_RECORDS_H

#include "battle/records.h"
#include "voyage/game.h"

extern const Fields game_fields;   /* of a Game: kind, stage, par, chart.count and visit_count */
extern const Fields island_fields; /* of an Island, but for its map */
extern const Fields visit_fields;
extern const Fields offer_fields;

IdOf game_kind_id;

/*
 * Of every stored fact. The end of a sizing changes it, so compare two games straight after the
 * same order or turn, or when neither is in STAGE_SIZING.
 */
uint64_t game_hash(const Game *game);

/* Checks facts that came from outside, and derives the rest. The caller frees it either way. */
bool game_restore(Game *game, Error *error);

#endif
