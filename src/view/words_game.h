/*
 * Words for where a game stands: its status, its choices, its result and its save. view/words.h
 * says what a phrase is.
 */
#ifndef SKERRY_VIEW_WORDS_GAME_H
#define SKERRY_VIEW_WORDS_GAME_H

#include "match/save_slot.h"
#include "view/medium.h"
#include "view/page.h"
#include "voyage/game_order.h"

/* Phrase: the wave, gold, chests and turn. */
void words_status(const Game *game, Text *out);

/* An island to sail to, with all its facts, as --plain lists it. */
void words_course(const Game *game, int32_t island, Text *out);

/* Phrase: what an undo took back. */
void words_undone(const Undo *undo, Text *out);
/* Phrase: why an order or a key cannot act. `reason` is an Error's text. */
void words_refusal(const char *reason, Medium medium, Text *out);
/* That the flagship is sunk, with a gap after it. Nothing if she is not. */
void words_sinking(const Game *game, Medium medium, Text *out);

/* How a game that is over ended, and its score. */
void words_outcome(const Game *game, Medium medium, Text *out);

/* The score, and what the `ending` made of it: its rank, the level that it opened, its files. */
void words_ending(const Game *game, const Ending *ending, Medium medium, Text *out);
/* That the old scores could not be read, if so. words_ending includes it on the screen. */
void words_old_scores(const Ending *ending, Medium medium, Text *out);
void words_level_opened(int32_t level, Medium medium, Text *out);

/* That a new game would displace a saved one. */
void words_unfinished(GameKind kind, const Saved *saved, Text *out);
/* Phrase: that a save failed, and why. */
void words_save_fault(const Error *fault, Text *out);
/* How to go on with a game that has been saved. */
void words_farewell(const SaveSlot *slot, Medium medium, Text *out);

#endif
