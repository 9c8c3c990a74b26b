#include "cli/plain/advice.h"

#include "battle/order_text.h"
#include "bot/places.h"
#include "cli/plain/reports.h"
#include "cli/plain/state_battle.h"
#include "view/almanac.h"
#include "view/words_build.h"
#include "view/words_island.h"
#include "view/words_wave.h"

enum { PLACES_OF_EACH = 3, PLACES_OF_ONE = 10 };

/* At a level with no forecast nothing is tried, or the ranking would give the answer away. */
static Places best_places(const Game *game, Order order, int32_t most)
{
    Places places = places_guess(&game->battle, order);
    if (forecaster_applies(game))
        places_try(&game->battle, order, &places);
    places.count = int_min(places.count, most);
    return places;
}

static json_t *order_encode(const Order *order)
{
    return json_pack("{ss si si}", "order", order_text(order).text, "x", order->at.x, "y",
                     order->at.y);
}

/* Tells the forecast after an order, if there is one, and returns it as data. */
static json_t *tell_forecast_after(Talk *talk, const Order *order)
{
    if (!forecaster_applies(&talk->match.game))
        return json_null();
    Battle after = {0};
    Forecast forecast = {0};
    battle_copy(&after, &talk->match.game.battle);
    order_apply(&after, order, NULL, NULL);
    for (forecast_start(&forecast, &after); !forecast_refine(&forecast);)
        continue;
    text_addf(&talk->page, "After %s: ", order_text(order).text);
    report_verdict(&forecast, &talk->page);
    json_t *data = forecast_encode(&after, &forecast);
    forecast_free(&forecast);
    battle_free(&after);
    return data;
}

static void tell_sites(Talk *talk, int32_t kind, int32_t most, json_t *sites)
{
    const Battle *battle = &talk->match.game.battle;
    Order order = order_build(kind, (Point){0});
    Places places = best_places(&talk->match.game, order, most);
    int32_t price = battle_price(battle, kind);
    text_addf(&talk->page, "%s %dg:", tower_id(kind), price);
    for (int32_t i = 0; i < places.count; i++) {
        order.at = places.items[i].at;
        int32_t cover = site_cover(battle, kind, GRADE_FIRST, order.at);
        text_addf(&talk->page, "%s %d,%d covers %d", i > 0 ? ";" : "", order.at.x, order.at.y,
                  cover);
        json_t *site = order_encode(&order);
        json_object_update_new(
            site, json_pack("{ss si si}", "kind", tower_id(kind), "price", price, "cover", cover));
        json_array_append_new(sites, site);
    }
    text_add(&talk->page, places.count > 0 ? "\n" : " no free site covers the lane\n");
    if (kind != TOWER_BARRICADE && !setup_carries(&battle->setup, kind))
        text_add(&talk->page, "You do not carry that tower.\n");
}

void advise_sites(Talk *talk, int32_t kind)
{
    const Setup *setup = &talk->match.game.battle.setup;
    json_t *sites = json_array();
    if (kind != NONE)
        tell_sites(talk, kind, PLACES_OF_ONE, sites);
    for (int32_t i = 0; i < setup->kit_count && kind == NONE; i++)
        tell_sites(talk, setup->kit[i], PLACES_OF_EACH, sites);
    talk_add_data(talk, "sites", sites);
}

static void tell_spadework(Talk *talk, Verb verb, json_t *spadework)
{
    Order order = {.verb = verb};
    Places places = best_places(&talk->match.game, order, PLACES_OF_EACH);
    text_addf(&talk->page, "%s:", verb_id((int32_t)verb));
    for (int32_t i = 0; i < places.count; i++) {
        order.at = places.items[i].at;
        text_addf(&talk->page, "%s %d,%d", i > 0 ? ";" : "", order.at.x, order.at.y);
        json_t *place = order_encode(&order);
        json_object_set_new(place, "price", json_integer(0));
        json_array_append_new(spadework, place);
    }
    text_addf(&talk->page, "%s. %s\n", places.count > 0 ? "" : " nowhere",
              verb_info[verb].description);
}

void advise_spades(Talk *talk)
{
    const Battle *battle = &talk->match.game.battle;
    json_t *spadework = json_array();
    text_addf(&talk->page, "Spades %d.\n", battle->stores.spades);
    if (battle->phase == PHASE_WAVE)
        text_addf(&talk->page, "%s\n", verb_info[VERB_BEND].not_in_wave);
    for (Verb verb = 0; verb < VERB_COUNT && battle->phase == PHASE_BUILD; verb++)
        if (verb_has(verb, VERB_SPENDS_SPADE) && battle->stores.spades > 0)
            tell_spadework(talk, verb, spadework);
    talk_add_data(talk, "spadework", spadework);
}

void advise_dare(Talk *talk)
{
    const Order dare = {.verb = VERB_DARE};
    Error why;
    if (!order_check(&talk->match.game.battle, &dare, &why)) {
        text_addf(&talk->page, "%s\n", why.text);
        talk_add_data(talk, "dare_forecast", json_null());
        return;
    }
    text_add(&talk->page, "The dare: ");
    words_dare_on_offer(&talk->match.game, &talk->page);
    text_add(&talk->page, "\n");
    talk_add_data(talk, "dare_forecast", tell_forecast_after(talk, &dare));
}

static void tell_shot(Talk *talk, int32_t kind, json_t *shots)
{
    Order order = order_fire(kind, (Point){0});
    Places places = best_places(&talk->match.game, order, 1);
    if (places.count == 0) {
        text_addf(&talk->page, "No target for %s.\n", powder_id(kind));
        return;
    }
    order.at = places.items[0].at;
    json_t *shot = order_encode(&order), *forecast = tell_forecast_after(talk, &order);
    if (json_is_null(forecast))
        text_addf(&talk->page, "Best target: %s\n", order_text(&order).text);
    json_object_set_new(shot, "forecast", forecast);
    json_array_append_new(shots, shot);
}

void advise_shots(Talk *talk)
{
    const Battle *battle = &talk->match.game.battle;
    json_t *shots = json_array();
    if (battle->phase == PHASE_WAVE && battle->stores.powder > 0) {
        int32_t kinds[POWDER_ORDERS_MAX];
        if (talk_forecast_afresh(talk))
            report_forecast(talk_forecast(talk), &talk->page);
        for (int32_t i = 0, count = setup_orders(&battle->setup, kinds); i < count; i++)
            tell_shot(talk, kinds[i], shots);
    }
    talk_add_data(talk, "shots", shots);
}

void advise_powder(Talk *talk)
{
    const Game *game = &talk->match.game;
    int32_t kinds[POWDER_ORDERS_MAX];
    text_addf(&talk->page, "Powder %d. An order takes one, and is given during a wave.\n",
              game->battle.stores.powder);
    for (int32_t i = 0, count = setup_orders(&game->setup, kinds); i < count; i++) {
        text_addf(&talk->page, "fire %s X Y: ", powder_id(kinds[i]));
        words_powder(&game->battle, kinds[i], &talk->page);
        text_add(&talk->page, " (");
        almanac_order_figures(kinds[i], &talk->page);
        text_add(&talk->page, ")\n");
    }
    advise_shots(talk);
}

void advise_forecast(Talk *talk)
{
    const Forecast *forecast = talk_forecast_afresh(talk);
    if (!forecast) {
        text_add(&talk->page, "There is no forecast.\n");
        return;
    }
    words_forecast(forecast, &talk->page);
    text_add(&talk->page, ".\n");
    words_margin(&forecast->margin, &talk->page);
    text_add(&talk->page, "\n");
    report_fates(&talk->match.game.battle, forecast, &talk->page);
    talk_add_data(talk, "fates", fates_encode(forecast));
}
