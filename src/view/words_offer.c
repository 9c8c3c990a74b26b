#include "view/words_offer.h"

#include <ctype.h>

#include "view/almanac.h"
#include "view/words_build.h"
#include "voyage/deals.h"
#include "voyage/encounters.h"
#include "voyage/port.h"

static const char *plural(int32_t count)
{
    return count == 1 ? "" : "s";
}

const char *offer_ink(const Offer *offer)
{
    if (offer->relic != NONE)
        return sort_ink((int32_t)relic_at(offer->relic)->sort);
    return offer_has_goods(offer) ? AS_GOOD : AS_DIM;
}

void words_offer_tag(const Offer *offer, Text *out)
{
    text_add(out, offer_ink(offer));
    if (offer->relic == NONE) {
        text_add(out, offer->order != NONE ? "powder order" : offer_kind(offer));
    } else if (relic_is_refit(offer->relic)) {
        text_addf(out, "%s refit", tower_info[relic_at(offer->relic)->tower].name);
    } else {
        int32_t family = (int32_t)relic_family(offer->relic);
        text_addf(out, "%s %s%s", offer_kind(offer), family_ink(family), family_id(family));
    }
}

bool offer_is_bundle(const Offer *offer)
{
    Stores stores = offer->stores;
    return !offer_has_goods(offer) && stores.doubloons >= 0 &&
           stores.doubloons + stores.powder + stores.spades > 1;
}

void words_offer_sort(const Offer *offer, Text *out)
{
    if (offer_is_bundle(offer)) {
        text_add(out, AS_GOLD);
        offer_add_gains(offer, out);
        return;
    }
    words_offer_tag(offer, out);
    if (offer->relic != NONE && !relic_is_refit(offer->relic))
        text_addf(out, " %srelic", offer_ink(offer));
}

bool words_offer_figures(const Offer *offer, Text *out)
{
    if (offer->tower != NONE) {
        const GradeInfo *first = &tower_info[offer->tower].grades[GRADE_FIRST];
        text_addf(out, "%d gold, ", first->cost);
        almanac_figures(&first->figures, out);
    } else if (offer->order != NONE) {
        almanac_order_figures(offer->order, out);
    }
    return offer->tower != NONE || offer->order != NONE;
}

static void write_refit_bearing(const Game *game, int32_t refit, Text *out)
{
    const Held *held = relics_find(&game->battle.relics, refit);
    int32_t kind = (int32_t)relic_at(refit)->tower, standing = 0;
    for (int32_t i = 0; i < game->battle.towers.count; i++)
        standing += game->battle.towers.items[i].kind == kind;
    if (held)
        text_addf(out, AS_GOOD "Stacks: you hold %d. ", held->copies);
    text_add(out, standing > 0 ? AS_GOOD : AS_DIM);
    if (game_is_at_sea(game))
        text_addf(out, "Last island: %d built.", standing);
    else
        text_addf(out, "You have %d standing.", standing);
}

static void write_relic_bearing(const Game *game, int32_t relic, Text *out)
{
    Family family = relic_family(relic);
    int32_t held = relics_of_family(&game->battle.relics, family);
    if (held == 0)
        text_addf(out, AS_DIM "Your first %s relic.", family_id((int32_t)family));
    else
        text_addf(out, AS_GOOD "You hold %d %s relic%s.", held, family_id((int32_t)family),
                  plural(held));
}

void words_offer_bearing(const Game *game, const Offer *offer, Text *out)
{
    const Stores *stores = &game->battle.stores;
    int32_t orders[POWDER_ORDERS_MAX];
    if (offer->relic != NONE && relic_is_refit(offer->relic))
        write_refit_bearing(game, offer->relic, out);
    else if (offer->relic != NONE)
        write_relic_bearing(game, offer->relic, out);
    else if (offer->tower != NONE)
        text_addf(out, AS_DIM "Kit: %d of %d towers.", game->setup.kit_count, KIT_MAX);
    else if (offer->order != NONE)
        text_addf(out, AS_DIM "Comes with %d powder. Orders: %d of %d.", offer->stores.powder,
                  setup_orders(&game->setup, orders), POWDER_ORDERS_MAX);
    else if (offer_is_bundle(offer))
        text_addf(out, AS_DIM "You have %d of %d powder and %d of %d spades.", stores->powder,
                  POWDER_MAX, stores->spades, SPADES_MAX);
    else if (offer->chests > 0)
        text_addf(out, AS_DIM "You have %d of %d chests.", game_chests(game), CHESTS_MAX);
    else if (offer->stores.powder > 0)
        text_addf(out, AS_DIM "You have %d of %d.", stores->powder, POWDER_MAX);
    else
        text_addf(out, AS_DIM "You have %d of %d.", stores->spades, SPADES_MAX);
}

void words_offer_about(const Offer *offer, Text *out)
{
    Text figures = {0};
    text_addf(out, "%s\n", offer_description(offer));
    if (words_offer_figures(offer, &figures))
        text_addf(out, AS_KEY "%s\n", figures.bytes);
    text_free(&figures);
}

void words_price(const Offer *ware, Text *out)
{
    size_t start = out->length;
    offer_add_costs(ware, out);
    text_add(out, out->length == start ? "nothing" : "");
}

const char *event_title(const Game *game)
{
    return encounter_info[game->encounter].title;
}

const char *event_story(const Game *game)
{
    return encounter_info[game->encounter].story;
}

/* An event's choice is closed from the start if there is nothing to give up, or none to gain. */
static void write_why_closed(const Game *game, int32_t choice, Text *out)
{
    const Offer *offer = &game->offers[choice];
    Error error;
    if (deal_check(game, offer, &error))
        return;
    bool lacks_relic = offer->gone && choice < ENCOUNTER_CHOICES && offer->surrendered == NONE &&
                       encounter_info[game->encounter].choices[choice].surrenders;
    text_addf(out, "\n" AS_BAD "Closed: \t%s",
              lacks_relic ? "That takes a relic, and you have none." : error.text);
}

static void write_terms(const Offer *offer, Text *out)
{
    Text gains = {0}, costs = {0};
    offer_add_gains(offer, &gains);
    offer_add_costs(offer, &costs);
    text_add(out, "\n");
    if (gains.length > 0)
        text_addf(out, AS_DIM "Gain: " AS_GOOD "%s.%s", gains.bytes, costs.length > 0 ? " " : "");
    if (costs.length > 0)
        text_addf(out, AS_DIM "Cost: " AS_BAD "%s.", costs.bytes);
    if (gains.length + costs.length == 0)
        text_add(out, AS_DIM "Nothing gained, nothing lost.");
    text_free(&gains);
    text_free(&costs);
}

/* Each island but the last has a port, so none is left if the next one is the last. */
static bool is_port_left(const Game *game)
{
    int32_t next[CHART_BREADTH], beyond[CHART_BREADTH];
    return chart_courses(&game->chart, game_position(game), next) > 0 &&
           chart_courses(&game->chart, next[0], beyond) > 0;
}

static void write_excess(int32_t gain, int32_t held, int32_t most, const char *what, Text *out)
{
    if (gain > 0 && held + gain > most)
        text_addf(out, " " AS_GOLD "You have %d of %d %s: no room for %d.", held, most, what,
                  held + gain - most);
}

static void write_waste(const Game *game, const Offer *offer, Text *out)
{
    const Stores *held = &game->battle.stores;
    write_excess(offer->chests, game_chests(game), CHESTS_MAX, "chests", out);
    write_excess(offer->stores.powder, held->powder, POWDER_MAX, "powder", out);
    write_excess(offer->stores.spades, held->spades, SPADES_MAX, "spades", out);
    if (offer->stores.doubloons > 0 && !is_port_left(game))
        text_add(out, " " AS_GOLD "No port is left to spend doubloons in.");
}

static void write_goods(const Offer *goods, Text *out)
{
    text_addf(out, "\n%s%s" AS_DIM " (", offer_ink(goods), offer_name(goods));
    words_offer_sort(goods, out);
    text_addf(out, AS_DIM "): " AS_TEXT "%s", offer_description(goods));
}

void words_event_choice(const Game *game, int32_t choice, Text *out)
{
    const Offer *offer = &game->offers[choice];
    text_addf(out, "%s%s", deal_check(game, offer, NULL) ? AS_TITLE : AS_DIM,
              encounter_label(game, choice));
    if (!offer->gone)
        write_terms(offer, out);
    if (deal_check(game, offer, NULL))
        write_waste(game, offer, out);
    if (!offer->gone && offer_has_goods(offer))
        write_goods(offer, out);
    if (!offer->gone && offer->surrendered != NONE) {
        Offer given = offer_of_relic(offer->surrendered);
        write_goods(&given, out);
    }
    write_why_closed(game, choice, out);
}

/* Scripts know the opening of the line: "Drum, a relic. ". */
static void write_plain_goods(const Game *game, const Offer *offer, Text *out)
{
    bool relic = offer->relic != NONE && !relic_is_refit(offer->relic);
    text_addf(out, "%s, %s", offer_name(offer), offer_has_goods(offer) ? "a " : "");
    if (relic)
        text_add(out, "relic");
    else
        words_offer_sort(offer, out);
    text_addf(out, ". %s ", offer_description(offer));
    if (relic)
        text_addf(out, "%c%s. ", toupper(*offer_kind(offer)), offer_kind(offer) + 1);
    if (words_offer_figures(offer, out))
        text_add(out, ". ");
    words_offer_bearing(game, offer, out);
}

static void write_plain_ware(const Game *game, const Offer *ware, Text *out)
{
    Error error;
    if (ware->gone) {
        text_addf(out, "%s: sold.", offer_name(ware));
        return;
    }
    text_add(out, "For ");
    words_price(ware, out);
    text_add(out, ": ");
    write_plain_goods(game, ware, out);
    if (!deal_check(game, ware, &error))
        text_addf(out, " Closed: %s", error.text);
}

static void write_plain_choice(const Game *game, int32_t choice, Text *out)
{
    Text lines = {0};
    words_event_choice(game, choice, &lines);
    for (const char *byte = lines.bytes; *byte; byte++)
        text_addf(out, "%c%s", *byte, *byte == '\n' ? "   " : "");
    text_free(&lines);
}

void words_offers(const Game *game, Text *out)
{
    if (game->stage == STAGE_ENCOUNTER)
        text_addf(out, "%s. %s\n", event_title(game), event_story(game));
    for (int32_t i = 0; i < game->offer_count; i++) {
        text_addf(out, "%d. ", i + 1);
        if (game->stage == STAGE_ENCOUNTER)
            write_plain_choice(game, i, out);
        else if (game->stage == STAGE_PORT)
            write_plain_ware(game, &game->offers[i], out);
        else
            write_plain_goods(game, &game->offers[i], out);
        text_add(out, "\n");
    }
}

void words_wages(const Game *game, Text *out)
{
    const Island *island = game_island(game);
    Wages wages = port_wages(&game->battle);
    text_addf(out,
              AS_DIM "Wages " AS_GOLD "\t%d doubloon%s" AS_TEXT
                     ": %d for chests, %d for waves, %d for unspent gold\n",
              wages_total(wages), plural(wages_total(wages)), wages.chests, wages.waves,
              wages.gold);
    if (island->prize == PRIZE_RELIC)
        text_addf(out, AS_DIM "Prize " AS_GOLD "\t%s. " AS_TEXT "%s\n",
                  relic_at(island->relic)->name, relic_at(island->relic)->description);
    else if (island->prize == PRIZE_CHESTS)
        text_addf(out, AS_DIM "Prize " AS_GOLD "\t%s. " AS_TEXT "%s\n",
                  prize_info[island->prize].name, prize_info[island->prize].description);
}
