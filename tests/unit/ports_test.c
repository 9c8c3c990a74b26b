/* Ports and events: what an island pays, and that each deal gives and takes just what it shows. */
#include "support/sailing.h"
#include "support/test.h"
#include "voyage/deals.h"
#include "voyage/encounters.h"
#include "voyage/port.h"

enum { RICH = 500, CHESTS = 5 };

static int32_t pay_for(int32_t chests, int32_t gold)
{
    Game game = sailing_start(1, SHIP_SLOOP);
    sailing_win(&game, chests, gold);
    sailing_order(&game, "leave");
    int32_t pay = game.battle.stores.doubloons;
    assert_int_equal(pay, wages_total(port_wages(&game.battle)));
    game_free(&game);
    return pay;
}

static void an_island_pays_for_chests_kept_and_up_to_a_cap_for_gold(void **state)
{
    (void)state;
    int32_t least = pay_for(1, 0), capped = pay_for(1, 10000);
    assert_true(least > 0 && pay_for(CHESTS_MAX, 0) > least && capped > least);
    assert_int_equal(pay_for(1, 100000), capped);
}

/* It has room for more of everything, and enough of everything to pay with. */
static Game in_port(int32_t number, int32_t ship)
{
    Game game = sailing_start(number, ship);
    sailing_to_port(&game, CHESTS, RICH);
    game.battle.stores.powder = POWDER_MAX / 2;
    game.battle.stores.spades = SPADES_MAX / 2;
    return game;
}

static int32_t copies_of(const Game *game, int32_t relic)
{
    const Held *held = relics_find(&game->battle.relics, relic);
    return held ? held->copies : 0;
}

static void assert_deal_is_kept(const Game *before, int32_t index)
{
    const Offer *offer = &before->offers[index];
    Game game = {0};
    game_copy(&game, before);
    sailing_take(&game, index);
    const Stores *had = &before->battle.stores, *has = &game.battle.stores;
    assert_int_equal(has->doubloons, had->doubloons + offer->stores.doubloons);
    assert_int_equal(has->powder, int_min(had->powder + offer->stores.powder, POWDER_MAX));
    assert_int_equal(has->spades, int_min(had->spades + offer->stores.spades, SPADES_MAX));
    assert_int_equal(game_chests(&game), int_min(CHESTS + offer->chests, CHESTS_MAX));
    for (int32_t relic = 0; relic < relic_count(); relic++)
        assert_int_equal(copies_of(&game, relic), copies_of(before, relic) +
                                                      (relic == offer->relic) -
                                                      (relic == offer->surrendered));
    assert_int_equal(game.setup.kit_count, before->setup.kit_count + (offer->tower != NONE));
    assert_true(offer->order == NONE || setup_has_order(&game.setup, offer->order));
    assert_true(game.gold_ahead == offer->gold && game.danger_ahead == offer->danger);
    game_free(&game);
}

static void every_ware_has_a_price_and_only_stores_are_sold_twice(void **state)
{
    (void)state;
    Game game = in_port(1, SHIP_SLOOP);
    for (int32_t i = 0; i < game.offer_count; i++)
        assert_deal_is_kept(&game, i);
    for (int32_t i = 0; i < game.offer_count; i++) {
        const Offer *ware = &game.offers[i];
        assert_true(ware->stores.doubloons < 0 || ware->chests < 0);
        sailing_take(&game, i);
        assert_int_equal(deal_check(&game, ware, NULL), !offer_has_goods(ware));
    }
    sailing_refuses(&game, "buy 1", "sold");
    game_free(&game);
}

static const Offer *ware_named(const Game *game, const char *name)
{
    for (const Offer *ware = game->offers; ware < game->offers + game->offer_count; ware++)
        if (strcmp(offer_name(ware), name) == 0)
            return ware;
    abort();
}

static const Offer *pawn_ticket(const Game *game)
{
    for (const Offer *ware = game->offers; ware < game->offers + game->offer_count; ware++)
        if (ware->chests < 0)
            return ware;
    abort();
}

static void assert_refused(const Game *game, const Offer *ware, const char *reason)
{
    Error error;
    assert_false(deal_check(game, ware, &error));
    assert_non_null(strstr(error.text, reason));
}

static void a_port_sells_nothing_on_credit_or_that_there_is_no_room_for(void **state)
{
    (void)state;
    Game game = in_port(1, SHIP_SLOOP);
    game.battle.stores = (Stores){RICH, POWDER_MAX, SPADES_MAX};
    game.setup.chests = CHESTS_MAX;
    assert_refused(&game, ware_named(&game, "Powder"), "magazine");
    assert_refused(&game, ware_named(&game, "Spade"), "spades");
    assert_refused(&game, ware_named(&game, "Ransom"), "all 10 chests");
    game.setup.chests = 1;
    assert_refused(&game, pawn_ticket(&game), "no chest");
    game.battle.stores.doubloons = -game.offers[0].stores.doubloons - 1;
    sailing_refuses(&game, "buy 1", "doubloon");
    game.battle.stores.doubloons++;
    sailing_order(&game, "buy 1");
    game_free(&game);
}

static void pawning_a_chest_and_ransoming_it_is_no_cheap_way_to_a_rare_relic(void **state)
{
    (void)state;
    Game game = in_port(1, SHIP_SLOOP);
    const Offer *pawn = pawn_ticket(&game);
    assert_int_equal(relic_at(pawn->relic)->sort, SORT_RARE);
    int32_t both = pawn->stores.doubloons + ware_named(&game, "Ransom")->stores.doubloons;
    for (const Offer *ware = game.offers; ware < game.offers + game.offer_count; ware++)
        assert_true(ware->relic == NONE || both <= ware->stores.doubloons);
    game_free(&game);
}

static void a_port_asks_less_of_a_merchantman(void **state)
{
    (void)state;
    int32_t ship;
    assert_true(ship_parse(&ship, "merchantman", NULL));
    Game sloop = in_port(1, SHIP_SLOOP), merchantman = in_port(1, ship);
    int32_t usual = -ware_named(&sloop, "Ransom")->stores.doubloons;
    int32_t percent = battle_stat(&merchantman.battle, STAT_PORT_PRICE, 100);
    assert_true(percent < 100);
    assert_int_equal(-ware_named(&merchantman, "Ransom")->stores.doubloons,
                     (usual * percent + 50) / 100);
    game_free(&sloop);
    game_free(&merchantman);
}

/* The seed decides the event, and nothing else that follows the first port. */
static void meet(Game *game, const Game *port, int32_t encounter)
{
    for (int32_t tries = 0; tries == 0 || game->encounter != encounter; tries++) {
        assert_true(tries < 1000);
        game_copy(game, port);
        game->seed = seed_nth(&port->seed, tries);
        sailing_order(game, "leave");
    }
}

/* Whether the voyage had any such goods left when the choice was laid out. */
static bool was_stocked(const Game *game, int32_t index, Goods goods, int32_t family)
{
    Game before = *game;
    before.offer_count = index;
    Offer drawn = draft_goods(&before, &(Rng){1}, goods, family);
    return offer_has_goods(&drawn);
}

/* False if it had to make do with any relic. */
static bool assert_choice_is_laid_out(const Game *game, int32_t index)
{
    const EncounterChoice *choice = &encounter_info[game->encounter].choices[index];
    const Offer *offer = &game->offers[index];
    Text gains = {0}, costs = {0};
    offer_add_gains(offer, &gains);
    offer_add_costs(offer, &costs);
    if (gains.length == 0 || costs.length == 0)
        fail_msg("\"%s\" must both give and take", choice->label);
    text_free(&gains);
    text_free(&costs);
    assert_int_equal(offer_has_goods(offer), choice->goods != GOODS_NONE);
    assert_int_equal(offer->surrendered != NONE, choice->surrenders);
    assert_true(offer->chests == choice->chests && offer->stores.doubloons == choice->doubloons);
    int32_t family = NONE;
    assert_true(!choice->family ||
                id_find(family_id, 0, FAMILY_COUNT - 1, choice->family, &family));
    if (choice->goods != GOODS_NONE && !was_stocked(game, index, choice->goods, family))
        return false;
    if (choice->goods >= GOODS_COMMON && choice->goods <= GOODS_REFIT)
        assert_int_equal(relic_at(offer->relic)->sort - SORT_COMMON, choice->goods - GOODS_COMMON);
    if (choice->family)
        assert_string_equal(family_id((int32_t)relic_family(offer->relic)), choice->family);
    return true;
}

static void each_choice_gives_the_goods_that_it_names_on_a_voyage_that_has_them(void **state)
{
    (void)state;
    uint32_t *given = mem_zeroed((size_t)encounter_count(), sizeof *given);
    int32_t left = encounter_count() * ENCOUNTER_CHOICES;
    for (int32_t number = 0; left > 0; number++) {
        assert_true(number < 40);
        Game port = in_port(number, number % ship_count()), game = {0};
        battle_grant(&port.battle, relic_named("drum"));
        for (int32_t encounter = 0; encounter < encounter_count(); encounter++) {
            meet(&game, &port, encounter);
            for (int32_t i = 0; i < ENCOUNTER_CHOICES; i++)
                if (assert_choice_is_laid_out(&game, i) && !(given[encounter] >> i & 1)) {
                    given[encounter] |= 1U << i;
                    left--;
                }
        }
        game_free(&port);
        game_free(&game);
    }
    free(given);
}

static void every_event_has_two_choices_with_a_price_and_can_be_refused(void **state)
{
    (void)state;
    Game port = in_port(1, SHIP_SLOOP), game = {0};
    battle_grant(&port.battle, relic_named("drum"));
    for (int32_t encounter = 0; encounter < encounter_count(); encounter++) {
        meet(&game, &port, encounter);
        assert_int_equal(game.offer_count, ENCOUNTER_CHOICES + 1);
        for (int32_t i = 0; i < ENCOUNTER_CHOICES; i++)
            assert_choice_is_laid_out(&game, i);
        for (int32_t i = 0; i < game.offer_count; i++)
            assert_deal_is_kept(&game, i);
        game.battle.stores = (Stores){0};
        game.setup.chests = 1;
        sailing_take(&game, ENCOUNTER_CHOICES);
        assert_int_equal(game.stage, STAGE_CHART);
    }
    game_free(&port);
    game_free(&game);
}

static void an_event_takes_no_refit_and_no_relic_from_one_who_has_none(void **state)
{
    (void)state;
    Game port = in_port(1, SHIP_SLOOP), game = {0};
    battle_grant(&port.battle, relic_named("rifling"));
    for (int32_t encounter = 0; encounter < encounter_count(); encounter++)
        for (int32_t i = 0; i < ENCOUNTER_CHOICES; i++)
            if (encounter_info[encounter].choices[i].surrenders) {
                meet(&game, &port, encounter);
                assert_refused(&game, &game.offers[i], "not open to you");
            }
    game_free(&port);
    game_free(&game);
}

static void what_an_event_sends_ahead_is_for_the_next_island_only(void **state)
{
    (void)state;
    Game plain = in_port(1, SHIP_SLOOP), game = {0};
    game_copy(&game, &plain);
    game.gold_ahead = 70;
    game.danger_ahead = 100;
    for (int32_t island = 0; island < 2; island++) {
        sailing_order(&plain, "sail 1");
        sailing_order(&game, "sail 1");
        assert_int_equal(game.battle.gold, plain.battle.gold + (island ? 0 : 70));
        assert_int_equal(game.battle.setup.scale, plain.battle.setup.scale * (island ? 1 : 2));
        sailing_to_port(&plain, CHESTS, 0);
        sailing_to_port(&game, CHESTS, 0);
    }
    game_free(&plain);
    game_free(&game);
}

static void a_voyage_meets_no_event_twice(void **state)
{
    (void)state;
    Game game = sailing_start(1, SHIP_SLOOP);
    uint64_t met = 0;
    for (int32_t leg = 1; leg < VOYAGE_LENGTH; leg++) {
        sailing_to_port(&game, CHESTS, 0);
        sailing_order(&game, "leave");
        met |= UINT64_C(1) << game.encounter;
        sailing_order(&game, "sail 1");
    }
    assert_int_equal(__builtin_popcountll(met), VOYAGE_LENGTH - 1);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_island_pays_for_chests_kept_and_up_to_a_cap_for_gold),
        cmocka_unit_test(every_ware_has_a_price_and_only_stores_are_sold_twice),
        cmocka_unit_test(a_port_sells_nothing_on_credit_or_that_there_is_no_room_for),
        cmocka_unit_test(pawning_a_chest_and_ransoming_it_is_no_cheap_way_to_a_rare_relic),
        cmocka_unit_test(a_port_asks_less_of_a_merchantman),
        cmocka_unit_test(each_choice_gives_the_goods_that_it_names_on_a_voyage_that_has_them),
        cmocka_unit_test(every_event_has_two_choices_with_a_price_and_can_be_refused),
        cmocka_unit_test(an_event_takes_no_refit_and_no_relic_from_one_who_has_none),
        cmocka_unit_test(what_an_event_sends_ahead_is_for_the_next_island_only),
        cmocka_unit_test(a_voyage_meets_no_event_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
