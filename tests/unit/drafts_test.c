/* Drafts: when they open, how they are answered, and what they offer. */
#include "support/sailing.h"
#include "support/test.h"
#include "voyage/deals.h"
#include "voyage/draft.h"

enum { DRAWS = 600 };

static void a_draft_opens_twice_in_an_island_of_any_length_and_once_after(void **state)
{
    (void)state;
    Game first = sailing_start(1, SHIP_SLOOP), game = {0};
    sailing_to_port(&first, CHESTS_MAX, 0);
    for (int32_t waves = WAVES_FEWEST; waves <= WAVE_COUNT; waves++) {
        game_copy(&game, &first);
        game.chart.islands[1].waves = waves;
        sailing_order(&game, "sail 1");
        int32_t drafts = 0;
        for (sailing_hold_wave(&game); !battle_is_over(&game.battle); sailing_hold_wave(&game))
            for (; game_has_draft(&game); drafts++)
                sailing_order(&game, "pick 1");
        assert_true(drafts == 2 && !game_has_draft(&game));
        sailing_order(&game, "leave");
        assert_true(game_has_draft(&game) && game.offer_count == 3);
    }
    game_free(&first);
    game_free(&game);
}

/* Every wave has been fought, and neither draft answered. */
static Game with_two_waiting(void)
{
    Game game = sailing_start(1, SHIP_SLOOP);
    while (!game_has_draft(&game))
        sailing_hold_wave(&game);
    Offer first = game.offers[0];
    while (!battle_is_over(&game.battle))
        sailing_hold_wave(&game);
    assert_memory_equal(&game.offers[0], &first, sizeof first);
    return game;
}

static void a_draft_never_blocks_a_launch_and_the_next_waits_behind_it(void **state)
{
    (void)state;
    Game game = with_two_waiting();
    sailing_order(&game, "pick 2");
    sailing_order(&game, "pass");
    assert_int_equal(game.battle.stores.doubloons, PASS_DOUBLOONS);
    assert_int_equal(game.choices, 2);
    sailing_refuses(&game, "pick 1", "leave it");
    game_free(&game);
}

static void drafts_that_are_left_waiting_pay_as_if_they_were_passed(void **state)
{
    (void)state;
    Game left = with_two_waiting(), passed = with_two_waiting();
    sailing_order(&passed, "pass");
    sailing_order(&passed, "pass");
    sailing_order(&passed, "leave");
    sailing_order(&left, "leave");
    assert_int_equal(left.battle.stores.doubloons, passed.battle.stores.doubloons);
    sailing_order(&left, "pick 1");
    assert_int_equal(left.stage, STAGE_PORT);
    game_free(&left);
    game_free(&passed);
}

static void each_redraw_of_a_draft_costs_more(void **state)
{
    (void)state;
    Game game = with_two_waiting();
    int32_t first = game_redraw_price(&game);
    for (int32_t last = 0, times = 0; times < 3; times++) {
        Offer before[DRAFT_OFFERS];
        memcpy(before, game.offers, sizeof before);
        int32_t price = game_redraw_price(&game);
        game.battle.stores.doubloons = price - 1;
        sailing_refuses(&game, "redraw", "doubloons");
        game.battle.stores.doubloons = price;
        sailing_order(&game, "redraw");
        assert_true(price > last && game.battle.stores.doubloons == 0);
        assert_memory_not_equal(before, game.offers, sizeof before);
        last = price;
    }
    sailing_order(&game, "pass");
    assert_int_equal(game_redraw_price(&game), first);
    game_free(&game);
}

static void what_is_picked_in_a_battle_serves_at_once_and_on_the_next_island(void **state)
{
    (void)state;
    Game game = sailing_start(1, SHIP_SLOOP);
    while (!game_has_draft(&game))
        sailing_hold_wave(&game);
    game.offers[0] = (Offer){TOWER_BELL, relic_named("drum"), POWDER_KEG, .surrendered = NONE};
    sailing_order(&game, "launch");
    sailing_order(&game, "pick 1");
    for (int32_t island = 0; island < 2; island++) {
        assert_true(setup_carries(&game.battle.setup, TOWER_BELL));
        assert_true(setup_has_order(&game.battle.setup, POWDER_KEG));
        assert_non_null(relics_find(&game.battle.relics, relic_named("drum")));
        sailing_to_port(&game, CHESTS_MAX, 0);
        sailing_order(&game, "sail 1");
    }
    game_free(&game);
}

static bool build_has(const Game *game, uint32_t traits)
{
    bool has = false;
    for (int32_t i = 0; i < game->setup.kit_count * GRADE_COUNT; i++) {
        const TowerInfo *tower = &tower_info[game->setup.kit[i / GRADE_COUNT]];
        has |= (tower->grades[i % GRADE_COUNT].figures.traits & traits) != 0;
    }
    for (int32_t i = 0; i < game->battle.relics.count; i++)
        has |= (relic_at(game->battle.relics.items[i].relic)->gives & traits) != 0;
    return has;
}

static void assert_relic_is_of_use(const Game *game, int32_t relic)
{
    const Effect *info = relic_at(relic);
    if (info->sort == SORT_REFIT) {
        assert_true(setup_carries(&game->setup, (int32_t)info->tower));
        return;
    }
    assert_null(relics_find(&game->battle.relics, relic));
    assert_true(!info->needs || build_has(game, info->needs));
    for (int32_t i = 0; i < game->chart.count; i++)
        assert_int_not_equal(game->chart.islands[i].relic, relic);
}

static void assert_draft_is_sound(const Game *game)
{
    assert_int_equal(game->offer_count, DRAFT_OFFERS);
    for (const Offer *offer = game->offers; offer < game->offers + DRAFT_OFFERS; offer++) {
        assert_true(deal_check(game, offer, NULL));
        if (offer->relic != NONE)
            assert_relic_is_of_use(game, offer->relic);
        for (const Offer *other = game->offers; offer_has_goods(offer) && other < offer; other++)
            assert_memory_not_equal(offer, other, sizeof *offer);
    }
}

/* It picks until there is nothing left to offer but stores. */
static void no_offer_is_useless_or_twice_in_a_draft_and_none_overfills_the_ship(void **state)
{
    (void)state;
    for (int32_t ship = 0; ship < ship_count(); ship++) {
        Game game = sailing_start(ship, ship);
        int32_t picks = 0, orders[POWDER_ORDERS_MAX];
        for (; picks < 2 * relic_count(); picks++) {
            draft_open(&game);
            assert_draft_is_sound(&game);
            sailing_take(&game, picks % DRAFT_OFFERS);
        }
        assert_int_equal(game.setup.kit_count, KIT_MAX);
        assert_int_equal(setup_orders(&game.setup, orders), POWDER_ORDERS_MAX);
        assert_int_equal(__builtin_popcount((uint32_t)game.setup.orders), POWDER_ORDERS_MAX - 1);
        game_free(&game);
    }
}

/* Of a relic or of a family, in so many DRAWS. The other is NONE. */
static int32_t times_offered(Game *game, int32_t relic, int32_t family)
{
    int32_t times = 0;
    for (int32_t i = 0; i < DRAWS; i++) {
        draft_open(game);
        for (const Offer *offer = game->offers; offer < game->offers + DRAFT_OFFERS; offer++)
            times += offer->relic != NONE &&
                     (offer->relic == relic || (int32_t)relic_family(offer->relic) == family);
    }
    return times;
}

static void a_relic_is_offered_only_to_a_build_that_can_use_it(void **state)
{
    (void)state;
    int32_t ship;
    assert_true(ship_parse(&ship, "fireship", NULL));
    Game game = sailing_start(1, ship);
    game.setup.kit_count = 1;
    game.setup.kit[0] = TOWER_MUSKET;
    assert_int_equal(times_offered(&game, relic_named("bellows"), NONE), 0);
    battle_grant(&game.battle, relic_named("brimstone"));
    assert_true(times_offered(&game, relic_named("bellows"), NONE) > 0);
    game_free(&game);
}

static void offers_lean_toward_the_ships_family_and_toward_what_is_held(void **state)
{
    (void)state;
    Game game = sailing_start(1, SHIP_SLOOP);
    int32_t own = (int32_t)ship_info[SHIP_SLOOP].family;
    int32_t rare = __builtin_ctz(~draft_families(&game));
    int32_t before = times_offered(&game, NONE, own);
    assert_true(before > 2 * times_offered(&game, NONE, rare));
    int32_t last = relic_count() - 1;
    while ((int32_t)relic_family(last) != own)
        last--;
    for (int32_t i = 0; i < 3; i++)
        battle_grant(&game.battle, last - i);
    assert_true(times_offered(&game, NONE, own) > before * 5 / 4);
    int32_t refit = relic_named("rifling");
    before = times_offered(&game, refit, NONE);
    battle_grant(&game.battle, refit);
    assert_true(times_offered(&game, refit, NONE) > before * 3 / 2);
    game_free(&game);
}

/* Whether each relic turns up in so many DRAWS of these goods. The caller frees it. */
static bool *stock_of(const Game *game, Goods goods, uint64_t luck)
{
    bool *stock = mem_zeroed((size_t)relic_count(), sizeof *stock);
    Rng rng = rng_stream(luck, "stock");
    for (int32_t i = 0; i < DRAWS; i++)
        stock[draft_goods(game, &rng, goods, NONE).relic] = true;
    return stock;
}

static int32_t count_stocked(const bool *stock)
{
    int32_t count = 0;
    for (int32_t relic = 0; relic < relic_count(); relic++)
        count += stock[relic];
    return count;
}

static void one_who_sails_on_may_find_relics_that_the_voyage_did_not_stock(void **state)
{
    (void)state;
    Game game = sailing_start(1, SHIP_SLOOP);
    bool *before = stock_of(&game, GOODS_RELIC, 1);
    game.victories = 1;
    bool *after = stock_of(&game, GOODS_RELIC, 1);
    assert_true(count_stocked(after) > 2 * count_stocked(before));
    free(before);
    free(after);
    game_free(&game);
}

static void each_voyage_has_its_own_stock_of_relics_and_keeps_it_on_every_island(void **state)
{
    (void)state;
    Game game = sailing_start(1, SHIP_SLOOP), other = sailing_start(2, SHIP_SLOOP);
    for (int32_t i = 0; i < game.chart.count; i++)
        game.chart.islands[i].relic = NONE;
    bool *first = stock_of(&game, GOODS_RELIC, 1), *others = stock_of(&other, GOODS_RELIC, 1);
    game.chart.islands[1].prize = PRIZE_NONE;
    sailing_to_port(&game, CHESTS_MAX, 0);
    sailing_order(&game, "sail 1");
    bool *later = stock_of(&game, GOODS_RELIC, 2);
    int32_t relics = 0;
    for (int32_t relic = 0; relic < relic_count(); relic++)
        relics += !relic_is_refit(relic);
    assert_in_range(count_stocked(first), DRAFT_OFFERS, relics / 2);
    assert_memory_equal(first, later, (size_t)relic_count());
    assert_memory_not_equal(first, others, (size_t)relic_count());
    free(first);
    free(others);
    free(later);
    game_free(&game);
    game_free(&other);
}

/* The one refit of a tower that the voyage never offers. */
static int32_t refit_lacking(Game *game, int32_t kind)
{
    game->setup.kit_count = 1;
    game->setup.kit[0] = kind;
    bool *stock = stock_of(game, GOODS_REFIT, 1);
    int32_t lacking = NONE;
    for (int32_t relic = 0; relic < relic_count(); relic++)
        if (relic_is_refit(relic) && (int32_t)relic_at(relic)->tower == kind && !stock[relic]) {
            assert_int_equal(lacking, NONE);
            lacking = relic;
        }
    free(stock);
    assert_int_not_equal(lacking, NONE);
    return lacking;
}

static void each_voyage_lacks_one_refit_of_each_tower_and_not_always_the_same(void **state)
{
    (void)state;
    Game game = sailing_start(1, SHIP_SLOOP), other = sailing_start(2, SHIP_SLOOP);
    int32_t differing = 0;
    for (int32_t kind = 0; kind < TOWER_BARRICADE; kind++)
        differing += refit_lacking(&game, kind) != refit_lacking(&other, kind);
    assert_true(differing > 0);
    game_free(&game);
    game_free(&other);
}

static void a_draft_may_offer_stores_which_are_free_and_are_taken_whole(void **state)
{
    (void)state;
    Game game = with_two_waiting(), taken = {0};
    game.battle.stores = (Stores){0};
    int32_t offered = 0;
    for (int32_t draw = 0; draw < DRAWS; draw++) {
        draft_open(&game);
        for (int32_t i = 0; i < DRAFT_OFFERS; i++) {
            if (offer_has_goods(&game.offers[i]))
                continue;
            offered++;
            assert_string_equal(offer_name(&game.offers[i]), "Stores");
            game_copy(&taken, &game);
            sailing_take(&taken, i);
            assert_memory_equal(&taken.battle.stores, &game.offers[i].stores, sizeof(Stores));
        }
    }
    assert_in_range(offered, DRAWS / 20, DRAWS / 2);
    game_free(&game);
    game_free(&taken);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draft_opens_twice_in_an_island_of_any_length_and_once_after),
        cmocka_unit_test(a_draft_never_blocks_a_launch_and_the_next_waits_behind_it),
        cmocka_unit_test(drafts_that_are_left_waiting_pay_as_if_they_were_passed),
        cmocka_unit_test(each_redraw_of_a_draft_costs_more),
        cmocka_unit_test(what_is_picked_in_a_battle_serves_at_once_and_on_the_next_island),
        cmocka_unit_test(no_offer_is_useless_or_twice_in_a_draft_and_none_overfills_the_ship),
        cmocka_unit_test(a_relic_is_offered_only_to_a_build_that_can_use_it),
        cmocka_unit_test(offers_lean_toward_the_ships_family_and_toward_what_is_held),
        cmocka_unit_test(one_who_sails_on_may_find_relics_that_the_voyage_did_not_stock),
        cmocka_unit_test(each_voyage_has_its_own_stock_of_relics_and_keeps_it_on_every_island),
        cmocka_unit_test(each_voyage_lacks_one_refit_of_each_tower_and_not_always_the_same),
        cmocka_unit_test(a_draft_may_offer_stores_which_are_free_and_are_taken_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
