#include "voyage/offer.h"

typedef struct {
    const char *name, *description, *kind;
} Label;

static Label offer_label(const Offer *offer)
{
    if (offer->relic != NONE) {
        const Effect *relic = relic_at(offer->relic);
        return (Label){relic->name, relic->description, sort_id((int32_t)relic->sort)};
    }
    if (offer->tower != NONE)
        return (Label){tower_info[offer->tower].name, tower_info[offer->tower].description,
                       "tower"};
    if (offer->order != NONE)
        return (Label){powder_info[offer->order].name, powder_info[offer->order].description,
                       "order"};
    if (offer->chests > 0)
        return (Label){"Ransom", "Buys back a chest that you have lost.", "stores"};
    if (offer->stores.powder + offer->stores.spades + int_max(offer->stores.doubloons, 0) > 1)
        return (Label){"Stores", "They keep from island to island, until you need them.", "stores"};
    if (offer->stores.powder > 0)
        return (Label){"Powder", "One charge, for one order during a wave.", "stores"};
    if (offer->stores.spades > 0)
        return (Label){"Spade", "Bends the lane, raises a mound or clears ground, once.", "stores"};
    return (Label){"Nothing", "", "stores"};
}

const char *offer_name(const Offer *offer)
{
    return offer_label(offer).name;
}

const char *offer_description(const Offer *offer)
{
    return offer_label(offer).description;
}

const char *offer_kind(const Offer *offer)
{
    return offer_label(offer).kind;
}

/* A list that is being appended to a text. */
typedef struct {
    Text *text;
    size_t start;
} Listing;

static Text *listing_next(const Listing *listing)
{
    text_add(listing->text, listing->text->length > listing->start ? ", " : "");
    return listing->text;
}

static void listing_count(const Listing *listing, int32_t count, const char *one, const char *more)
{
    if (count > 0)
        text_addf(listing_next(listing), "%d %s", count, count == 1 ? one : more);
}

/* With a `sign` of -1, those that are paid. */
static void listing_numbers(const Listing *listing, const Offer *offer, int32_t sign)
{
    listing_count(listing, sign * offer->stores.doubloons, "doubloon", "doubloons");
    listing_count(listing, sign * offer->stores.powder, "powder", "powder");
    listing_count(listing, sign * offer->stores.spades, "spade", "spades");
    listing_count(listing, sign * offer->chests, "chest", "chests");
    if (sign * offer->gold > 0)
        text_addf(listing_next(listing), "%d gold on the next island", sign * offer->gold);
    if (sign * offer->danger < 0)
        text_addf(listing_next(listing), "the next fleet is %d%% %s", int_abs(offer->danger),
                  offer->danger > 0 ? "tougher" : "weaker");
}

void offer_add_gains(const Offer *offer, Text *text)
{
    Listing listing = {text, text->length};
    if (offer_has_goods(offer))
        text_add(text, offer_name(offer));
    listing_numbers(&listing, offer, 1);
}

void offer_add_costs(const Offer *offer, Text *text)
{
    Listing listing = {text, text->length};
    if (offer->surrendered != NONE)
        text_addf(text, "your %s", relic_at(offer->surrendered)->name);
    listing_numbers(&listing, offer, -1);
}
