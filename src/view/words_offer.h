/* Words for offers: a draft's cards, a port's wares, an event's choices and an island's pay. */
#ifndef SKERRY_VIEW_WORDS_OFFER_H
#define SKERRY_VIEW_WORDS_OFFER_H

#include "view/page.h"
#include "voyage/game.h"

/* The markup for what sort of thing an offer gives. */
const char *offer_ink(const Offer *offer);

/* Whether it is several stores at once, as a draft offers them, which its name does not tell. */
bool offer_is_bundle(const Offer *offer);
/* Phrase: "rare fire", "Musket refit", "tower", "powder order" or "stores". */
void words_offer_tag(const Offer *offer, Text *out);
/* Phrase: the same, but that a relic is called one, as in "rare fire relic". For a bundle, what it
 * holds. */
void words_offer_sort(const Offer *offer, Text *out);
/* Phrase: the figures of a tower or a powder order. False, adding nothing, for other goods. */
bool words_offer_figures(const Offer *offer, Text *out);
/* Phrase: whole sentences on how an offer bears on what is held. */
void words_offer_bearing(const Game *game, const Offer *offer, Text *out);
/* What an offer does, and its figures. */
void words_offer_about(const Offer *offer, Text *out);

/* Phrase: what a ware costs, as "14 doubloons" or "1 chest". */
void words_price(const Offer *ware, Text *out);

/* Of the event that is open. */
const char *event_title(const Game *game);
const char *event_story(const Game *game);
/* One of its choices: the label, what it gives and costs, and why it is not open if it is not. */
void words_event_choice(const Game *game, int32_t choice, Text *out);

/* For --plain: the open draft, port or event, with its offers numbered from 1. */
void words_offers(const Game *game, Text *out);

/* What leaving an island that has been won will bring: the wages, and the prize. */
void words_wages(const Game *game, Text *out);

#endif
