#include "cli/plain/state.h"

#include "battle/query.h"
#include "view/words_offer.h"
#include "voyage/deals.h"
#include "voyage/encounters.h"
#include "voyage/game_order.h"
#include "voyage/game_records.h"

/* NONE is null. */
static json_t *id_or_null(IdOf *id_of, int32_t value)
{
    return value == NONE ? json_null() : json_string(id_of(value));
}

static json_t *kit_item_encode(const Game *game, int32_t kind)
{
    const TowerFigures *figures = &tower_info[kind].grades[GRADE_FIRST].figures;
    return json_pack("{ss si si si si sb}", "id", tower_id(kind), "price", game_price(game, kind),
                     "damage", figures->damage, "reload", figures->reload, "reach", figures->range,
                     "hits_fliers", figures_wound_fliers(figures));
}

static json_t *kit_encode(const Game *game)
{
    json_t *kit = json_array();
    for (int32_t i = 0; i < game->setup.kit_count; i++)
        json_array_append_new(kit, kit_item_encode(game, game->setup.kit[i]));
    json_array_append_new(kit, kit_item_encode(game, TOWER_BARRICADE));
    return kit;
}

static json_t *orders_encode(const Setup *setup)
{
    int32_t kinds[POWDER_ORDERS_MAX];
    json_t *orders = json_array();
    for (int32_t i = 0, count = setup_orders(setup, kinds); i < count; i++)
        json_array_append_new(orders, json_string(powder_id(kinds[i])));
    return orders;
}

static json_t *relics_encode(const Relics *relics)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < relics->count; i++) {
        const Held *held = &relics->items[i];
        const char *kind = sort_id((int32_t)relic_at(held->relic)->sort);
        json_array_append_new(list,
                              json_pack("{ss ss si si}", "id", relic_id(held->relic), "kind", kind,
                                        "copies", held->copies, "counter", held->counter));
    }
    return list;
}

static json_t *description_encode(const Offer *offer)
{
    Text words = {0};
    if (offer_is_bundle(offer)) {
        offer_add_gains(offer, &words);
        text_add(&words, ". ");
    }
    text_add(&words, offer_description(offer));
    json_t *description = json_string(text_string(&words));
    text_free(&words);
    return description;
}

static json_t *goods_encode(const Offer *offer)
{
    bool has_family = offer->relic != NONE && !relic_is_refit(offer->relic);
    json_t *id = offer->relic != NONE   ? id_or_null(relic_id, offer->relic)
                 : offer->tower != NONE ? id_or_null(tower_id, offer->tower)
                                        : id_or_null(powder_id, offer->order);
    return json_pack(
        "{so ss ss so so}", "id", id, "kind", offer_kind(offer), "name", offer_name(offer),
        "description", description_encode(offer), "family",
        id_or_null(family_id, has_family ? (int32_t)relic_family(offer->relic) : NONE));
}

static json_t *offer_encode(const Game *game, int32_t index)
{
    const Offer *offer = &game->offers[index];
    GameOrder take = {game->stage == STAGE_PORT ? GAME_BUY : GAME_PICK, .choice = index};
    json_t *object = json_pack("{ss sb}", "order", game_order_text(&take).text, "open",
                               deal_check(game, offer, NULL));
    json_object_update_new(object, goods_encode(offer));
    json_object_update_new(
        object, json_pack("{si si si si si si so}", "doubloons", offer->stores.doubloons, "powder",
                          offer->stores.powder, "spades", offer->stores.spades, "chests",
                          offer->chests, "gold", offer->gold, "danger", offer->danger, "surrenders",
                          id_or_null(relic_id, offer->surrendered)));
    if (game->stage == STAGE_ENCOUNTER)
        json_object_set_new(object, "label", json_string(encounter_label(game, index)));
    return object;
}

static json_t *offers_encode(const Game *game)
{
    json_t *offers = json_array();
    for (int32_t i = 0; i < game->offer_count; i++)
        json_array_append_new(offers, offer_encode(game, i));
    return offers;
}

json_t *fleet_encode(int32_t fleet)
{
    json_t *kinds = json_array();
    for (int32_t i = 0; fleet != NONE && i < fleet_info[fleet].count; i++)
        json_array_append_new(kinds, json_string(pirate_id((int32_t)fleet_info[fleet].kinds[i])));
    return kinds;
}

static json_t *course_encode(const Island *island, int32_t index)
{
    GameOrder sail = {GAME_SAIL, .choice = index};
    return json_pack("{ss ss so so so si ss so si}", "order", game_order_text(&sail).text, "name",
                     map_name(&island->map), "fleet", fleet_encode(island->fleet), "law",
                     id_or_null(law_id, island->law), "boss",
                     id_or_null(pirate_id, island->captain), "waves",
                     setup_waves(&(Setup){.waves = island->waves}), "prize",
                     prize_info[island->prize].id, "relic", id_or_null(relic_id, island->relic),
                     "danger", percent_of(island->danger, prize_info[island->prize].danger));
}

static json_t *courses_encode(const Game *game)
{
    int32_t islands[CHART_BREADTH];
    json_t *courses = json_array();
    for (int32_t i = 0, count = chart_courses(&game->chart, game_position(game), islands);
         i < count; i++)
        json_array_append_new(courses, course_encode(&game->chart.islands[islands[i]], i));
    return courses;
}

static json_t *standing_encode(const Game *game)
{
    static const char *const phases[PHASE_COUNT] = {"build", "wave", "won", "lost"};
    const Battle *battle = &game->battle;
    return json_pack(
        "{ss ss si si si si si si si si si si}", "stage", stage_id(game->stage), "phase",
        phases[battle->phase], "island", game->visit_count, "islands", chart_length(&game->chart),
        "wave", battle->wave + 1, "waves", battle->waves.count, "turn", battle->turn, "gold",
        game_is_at_sea(game) ? 0 : battle->gold, "chests", game_chests(game), "doubloons",
        battle->stores.doubloons, "powder", battle->stores.powder, "spades", battle->stores.spades);
}

static json_t *voyage_encode(const Game *game)
{
    const Setup *setup = &game->battle.setup;
    return json_pack(
        "{ss ss ss so so so so so so so so so}", "seed", game->seed.text, "level",
        level_id(game->setup.level), "ship", ship_id(game->setup.ship), "kit", kit_encode(game),
        "orders", orders_encode(&game->setup), "relics", relics_encode(&game->battle.relics),
        "fleet", fleet_encode(setup->fleet), "law", id_or_null(law_id, setup->law), "boss",
        id_or_null(pirate_id, setup->captain), "event", id_or_null(encounter_id, game->encounter),
        "offers", offers_encode(game), "courses", courses_encode(game));
}

json_t *state_encode(const Game *game, const Forecast *forecast)
{
    json_t *state = standing_encode(game);
    json_object_update_new(state, voyage_encode(game));
    json_object_update_new(state, state_of_battle(game, forecast));
    if (game_is_over(game))
        json_object_update_new(
            state, json_pack("{sb si}", "won", game_is_won(game), "score", game_score(game)));
    return state;
}
