/* Words for the build: the ship and all that is aboard. view/words.h says what a phrase is. */
#ifndef SKERRY_VIEW_WORDS_BUILD_H
#define SKERRY_VIEW_WORDS_BUILD_H

#include "view/medium.h"
#include "view/page.h"
#include "voyage/game.h"

/* The markup for a Family, refits included, and for a Sort. */
const char *family_ink(int32_t family);
const char *sort_ink(int32_t sort);

/* Phrase: a Family as a heading, such as "Fire" or "Refits", padded to so many columns. */
void words_family(int32_t family, int32_t columns, Text *out);

/* Phrase: the doubloons, powder and spades. On the screen they are parts for a bar. */
void words_stores(const Game *game, Medium medium, Text *out);

/* Phrase: what a PowderKind does, at the strength that the relics aboard give it. */
void words_powder(const Battle *battle, int32_t kind, Text *out);

/* The relics aboard, and the rules of infamy in force. Nothing if there are none. */
void words_relics(const Game *game, Text *out);

/* The ship, her kit, her orders, and her relics by family, by name alone. */
void words_build_names(const Game *game, Text *out);
/* The same with as many groups to a line as fit a width, for where lines are scarce. */
void words_build_packed(const Game *game, int32_t width, Text *out);
/* The same with what each does, and the rules of infamy in force. */
void words_build(const Game *game, Text *out);

#endif
