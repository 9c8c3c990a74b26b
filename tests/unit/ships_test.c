/* Each ship has her own kit and order, and the rule and the price that her description says. */
#include "support/claims.h"
#include "support/test.h"

static int32_t chests_at_the_start(void)
{
    ship_fit_out(&drill.setup, drill.setup.ship);
    return drill.setup.chests;
}

static void every_ship_has_her_rule_and_pays_its_price(void **state)
{
    (void)state;
    claims_begin(CLAIMS_SHIPS);
    CLAIM("fireship", scorched(walker(PIRATE_DECKHAND)), more(was, said(0)));
    UNMOVED("fireship", hurt(alight(PIRATE_DECKHAND)));
    CLAIM("fireship", speed(alight(PIRATE_DECKHAND)), more(was, said(1)));
    UNMOVED("fireship", speed(walker(PIRATE_DECKHAND)));
    CLAIM("dredger", stores_on_arrival().spades, was + said(0));
    CLAIM("dredger", might(tower_on_site(TOWER_MUSKET)), less(was, said(1)));
    UNMOVED("dredger", might(tower_at(TOWER_MUSKET, mounded(SITE))));
    CLAIM("merchantman", coppers_on(dummy(PIRATE_DECKHAND)), more(was, said(0)));
    CLAIM("merchantman", battle_stat(&drill, STAT_PORT_PRICE, 100), less(was, said(1)));
    CLAIM("merchantman", chests_taken_by(PIRATE_DECKHAND), was + said(2));
    CLAIM("whaler", might(tower_on_site(TOWER_MUSKET)), more(was, said(0)));
    CLAIM("whaler", tower_on_site(TOWER_MUSKET)->figures.range, was + said(1) * RANGE_UNIT);
    CLAIM("whaler", price_of_cannon(2), more(was, said(2)));
    CLAIM("whaler", cannon_upgrade(), more(was, said(2)));
    UNMOVED("whaler", battle_price(&drill, TOWER_BARRICADE));
    CLAIM("ghost", hurt(under(STATUS_PANIC, walker(PIRATE_DECKHAND))), more(was, said(0)));
    UNMOVED("ghost", hurt(dummy(PIRATE_DECKHAND)));
    CLAIM("ghost", chests_at_the_start() < CHESTS_MAX, true);
    claims_end("sloop");
}

static void a_ship_that_sails_short_of_chests_says_how_many_she_has(void **state)
{
    (void)state;
    static const char *const words[CHESTS_MAX] = {
        "no chest",    "one chest",  "two chests",   "three chests", "four chests",
        "five chests", "six chests", "seven chests", "eight chests", "nine chests"};
    for (const ShipInfo *ship = ship_info; ship < ship_info + ship_count(); ship++)
        assert_true(ship->chests == CHESTS_MAX ||
                    strstr(ship->rule.description, words[ship->chests]));
}

static void each_ship_has_four_towers_and_an_order_of_her_own(void **state)
{
    (void)state;
    uint32_t orders = 0;
    for (int32_t ship = 0; ship < ship_count(); ship++) {
        Setup setup = setup_default();
        ship_fit_out(&setup, ship);
        int32_t carried = 0, kinds[POWDER_ORDERS_MAX];
        for (int32_t kind = 0; kind < TOWER_BARRICADE; kind++)
            carried += setup_carries(&setup, kind);
        assert_int_equal(carried, 4);
        assert_int_equal(setup_orders(&setup, kinds), 1);
        for (int32_t kind = 0; kind < POWDER_COUNT; kind++)
            assert_int_equal(setup_has_order(&setup, kind), kind == kinds[0]);
        orders |= 1U << kinds[0];
    }
    assert_int_equal(__builtin_popcount(orders), ship_count());
}

static void a_ship_is_named_in_any_case_or_chosen_by_the_seed(void **state)
{
    (void)state;
    int32_t ship;
    Error error;
    assert_true(ship_parse(&ship, "FIRE ship", NULL));
    assert_string_equal(ship_id(ship), "fireship");
    assert_false(ship_parse(&ship, "canoe", &error));
    uint32_t chosen = 0;
    for (uint64_t seed = 0; seed < 100; seed++)
        chosen |= 1U << ship_of_seed(seed);
    for (ship = 0; ship < ship_count(); ship++)
        assert_true(strstr(error.text, ship_id(ship)) && (chosen >> ship & 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ship_has_her_rule_and_pays_its_price),
        cmocka_unit_test(a_ship_that_sails_short_of_chests_says_how_many_she_has),
        cmocka_unit_test(each_ship_has_four_towers_and_an_order_of_her_own),
        cmocka_unit_test(a_ship_is_named_in_any_case_or_chosen_by_the_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
