/*
 * A game in words, for the screen and for plain text alike. All append pages, which page_strip
 * turns into bare text. A phrase has no newline; the rest are whole lines.
 */
#ifndef SKERRY_VIEW_WORDS_H
#define SKERRY_VIEW_WORDS_H

#include "view/words_build.h"
#include "view/words_game.h"
#include "view/words_offer.h"
#include "view/words_tile.h"
#include "view/words_voyage.h"
#include "view/words_wave.h"

#endif
