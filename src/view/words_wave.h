/* Words for the waves: who comes, and how it will go. view/words.h says what a phrase is. */
#ifndef SKERRY_VIEW_WORDS_WAVE_H
#define SKERRY_VIEW_WORDS_WAVE_H

#include "bot/forecast.h"
#include "view/page.h"

/* Phrase: who is in a wave, as "10 deckhands, 4 swift bosuns and 6 more", cut to the columns. */
void words_crews(const Battle *battle, int32_t wave, int32_t columns, Text *out);
/* Who comes in a wave, from where, by which route and at what tide. */
void words_manifest(const Battle *battle, int32_t wave, Text *out);
/* The waves after the present one, a line each. */
void words_later_waves(const Battle *battle, Text *out);

/* Phrase, between waves: a captain is next, or fliers come and no tower hits them. Else false. */
bool words_warning(const Battle *battle, Text *out);

typedef enum { BREVITY_FULL, BREVITY_SHORT, BREVITY_TERSE } Brevity;

/* Phrase, for a forecast that is ready: chests first, as "holds (+8%), 3 thieves caught". */
void words_verdict(const Forecast *forecast, Brevity brevity, bool with_margin, Text *out);
/* Phrase, for a margin that is ready: a sentence on what it means. */
void words_margin(const Margin *margin, Text *out);
/* Phrase: "Forecast: ", the verdict in the words that scripts know, and who gets through. */
void words_forecast(const Forecast *forecast, Text *out);

/* Phrase: an event of the battle. False, adding nothing, for one too small to tell. */
bool words_event(const Event *event, Text *out);

#endif
