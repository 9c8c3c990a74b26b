/*
 * The stored facts of a game, listed as battle/records.h lists a battle's.
 *
 * To load a game: start from {0} and fill in game_fields, the seed, `first_setup` and `ship`, each
 * island with its map, each visit and offer, and the facts of the battle. Call game_check, read the
 * routes on the present island's map, and call game_restore.
 */
#ifndef SKERRY_VOYAGE_GAME_RECORDS_H
#define SKERRY_VOYAGE_GAME_RECORDS_H

#include "battle/records.h"
#include "voyage/game.h"

extern const Fields game_fields;   /* of a Game: kind, stage and par */
extern const Fields island_fields; /* of an Island, but for its map */
extern const Fields visit_fields;
extern const Fields offer_fields;

IdOf game_kind_id, stage_id;

/*
 * Of every stored fact. The end of a sizing changes it, so compare two games straight after the
 * same order or turn, or when neither is in STAGE_SIZING.
 */
uint64_t game_hash(const Game *game);

/* Checks the structure of all but the battle. Today's rules have no say in it. */
bool game_check(const Game *game, Error *error);

/* As battle_restore, for a game that has passed its check. */
bool game_restore(Game *game, Routes routes, Error *error);

#endif
