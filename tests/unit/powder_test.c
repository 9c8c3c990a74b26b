/* Each powder order does what its description says, to those whom it is shown to cover. */
#include "support/scenes.h"
#include "support/test.h"

static int32_t said(PowderKind kind, int32_t nth)
{
    int32_t figure = numeral(powder_info[kind].description, nth);
    assert_int_not_equal(figure, NONE);
    return figure;
}

/* Fires at the MARK, and waits until it has gone off. */
static Pirate *fired_on(PowderKind kind, Pirate *pirate)
{
    drill_fire((int32_t)kind, MARK);
    for (int32_t turns = 0; drill_count(EVENT_POWDER) == 0; turns++) {
        assert_true(turns <= KEG_FUSE_TURNS);
        drill_run(1);
    }
    return pirate;
}

static void a_blast_takes_its_share_whatever_his_armour_and_less_of_a_boss(void **state)
{
    (void)state;
    static const PowderKind kinds[] = {POWDER_BROADSIDE, POWDER_CARCASS, POWDER_KEG,
                                       POWDER_GRAPPLE};
    for (const PowderKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        int32_t whole = share(DUMMY_HEALTH, said(*kind, 0));
        int32_t burn = *kind == POWDER_CARCASS ? CARCASS_HEAT : 0;
        FIGURE(wounds(fired_on(*kind, dummy(PIRATE_BOSUN))), whole + burn);
        FIGURE(wounds(fired_on(*kind, dummy(PIRATE_IRONSIDES))),
               share(DUMMY_HEALTH / SHARE_OF_CAPTAIN, said(*kind, 0)) + burn);
        FIGURE(wounds(fired_on(*kind, dummy(PIRATE_NEMESIS))),
               share(DUMMY_HEALTH / SHARE_OF_FLAGSHIP, said(*kind, 0)) + burn);
    }
}

static void no_bonus_of_the_towers_changes_a_blast(void **state)
{
    (void)state;
    drill_begin_with("bayonet", "normal");
    assert_int_equal(wounds(fired_on(POWDER_BROADSIDE, dummy(PIRATE_DECKHAND))),
                     share(DUMMY_HEALTH, said(POWDER_BROADSIDE, 0)));
}

static void each_order_strikes_just_the_tiles_that_it_is_shown_to_cover(void **state)
{
    (void)state;
    const Rect field = {MARK.x - 10, 0, 21, 10};
    for (PowderKind kind = 0; kind < POWDER_COUNT; kind++) {
        if (powder_info[kind].target == TARGET_TOWER)
            continue;
        drill_begin();
        FOR_EACH_POINT(at, field)
            drill_dummy(PIRATE_DECKHAND, at.x, at.y);
        fired_on(kind, NULL);
        for (const Pirate *pirate = drill.pirates.items;
             pirate < drill.pirates.items + drill.pirates.count; pirate++) {
            bool struck = wounds(pirate) > CARCASS_HEAT || pirate_is(pirate, STATUS_MARK);
            assert_int_equal(struck, charge_covers(&drill, (int32_t)kind, MARK, pirate->anchor));
            if (powder_info[kind].target != TARGET_LINE)
                assert_int_equal(struck, point_distance_squared(MARK, pirate->anchor) * 100 <=
                                             powder_info[kind].range * powder_info[kind].range);
        }
    }
}

static void a_broadside_rakes_the_row_or_the_column_that_has_more_lane(void **state)
{
    (void)state;
    drill_begin();
    int32_t length = powder_info[POWDER_BROADSIDE].range / RANGE_UNIT * 2 + 1;
    Rect row = charge_bounds(&drill, POWDER_BROADSIDE, MARK);
    assert_true(row.width == length && row.height == 3 && row.y == UPPER - 1);
    Rect column = charge_bounds(&drill, POWDER_BROADSIDE, (Point){26, 7});
    assert_true(column.width == 3 && column.height > 3 && column.x == 25);
}

static void a_carcass_lights_the_crowd_and_the_lane(void **state)
{
    (void)state;
    drill_begin();
    assert_true(pirate_is(fired_on(POWDER_CARCASS, dummy(PIRATE_PARROT)), STATUS_BURN));
    assert_true(battle_spot_has(&drill, point_step(MARK, EAST), SPOT_FIRE));
    assert_false(battle_spot_has(&drill, point_step(MARK, SOUTH), SPOT_FIRE));
}

static void a_keg_waits_for_somebody_on_foot_from_wave_to_wave(void **state)
{
    (void)state;
    drill_begin();
    drill_fire(POWDER_KEG, MARK);
    assert_int_equal(wounds_after(4 * KEG_FUSE_TURNS, dummy(PIRATE_PARROT)), 0);
    wounds_after(1, dummy(PIRATE_DECKHAND));
    drill_end_wave();
    const Pirate *pirate = drill_walker(PIRATE_DECKHAND, MARK.x - 10, MARK.y);
    assert_int_equal(wounds_after(50, pirate), share(DUMMY_HEALTH, said(POWDER_KEG, 0)));
    assert_int_equal(drill.charges.count, 0);
}

static void a_grapple_snatches_back_the_chests_near_but_not_a_flagships(void **state)
{
    (void)state;
    drill_begin();
    const Pirate *near = thief(PIRATE_DECKHAND), *flagship = thief(PIRATE_NEMESIS);
    const Pirate *far = drill_thief(drill_dummy(PIRATE_DECKHAND, 3, UPPER));
    drill_kill(thief(PIRATE_DECKHAND));
    drill_kill(drill_thief(drill_dummy(PIRATE_DECKHAND, 4, UPPER)));
    fired_on(POWDER_GRAPPLE, NULL);
    assert_true(near->chests == 0 && flagship->chests == 1 && far->chests == 1);
    assert_int_equal(drill.hoard, CHESTS_MAX - 3);
    assert_int_equal(drill.dropped.count, 1);
    assert_false(battle_spot_has(&drill, MARK, SPOT_CHEST));
}

static int32_t shots_in(int32_t turns)
{
    drill_events.count = 0;
    wounds_after(turns, dummy(PIRATE_DECKHAND));
    return drill_count(EVENT_SHOT);
}

static void a_rally_hurries_one_tower_until_the_wave_ends(void **state)
{
    (void)state;
    drill_begin();
    Tower *cannon = tower_on_site(TOWER_CANNON);
    int32_t reload = cannon->figures.reload, times = said(POWDER_RALLY, 0);
    cannon->stun = TIMER_MAX;
    drill_fire(POWDER_RALLY, SITE);
    assert_int_equal(shots_in(10 * (reload / times)), 10);
    drill_end_wave();
    assert_int_equal(shots_in(10 * reload), 10);
}

static void a_flare_roots_even_the_hardened_and_marks_even_the_unstoppable(void **state)
{
    (void)state;
    drill_begin();
    Pirate *hardened = walker(PIRATE_DECKHAND);
    hardened->grit = GRIT_MAX;
    const Pirate *ironsides = fired_on(POWDER_FLARE, walker(PIRATE_IRONSIDES));
    assert_int_equal(hardened->statuses[STATUS_STUN], said(POWDER_FLARE, 0) - 1);
    assert_int_equal(hardened->statuses[STATUS_MARK], said(POWDER_FLARE, 1) - 1);
    assert_true(pirate_is(ironsides, STATUS_MARK) && !pirate_is(ironsides, STATUS_STUN));
    assert_int_equal(wounds(hardened), 0);
}

static void an_order_costs_a_charge_and_one_that_cannot_be_given_says_why(void **state)
{
    (void)state;
    drill_begin();
    drill.stores.powder = 2;
    tower_on_site(TOWER_MUSKET);
    tower_at(TOWER_STILL, (Point){10, 2});
    drill_refuses("fire broadside 15 4", "during a wave");
    drill_run(0);
    drill_refuses("fire rally 15 2", "does not have");
    drill_refuses("fire laser 15 4", "Try broadside");
    drill_refuses("fire broadside 99 4", "off the map");
    drill.setup.orders = 1 << POWDER_KEG | 1 << POWDER_RALLY;
    drill_refuses("fire powder keg 15 3", "on the lane");
    drill_refuses("fire rally 15 3", "a tower that fires");
    drill_refuses("fire rally 10 2", "a tower that fires");
    assert_true(drill_order("fire rally 15 2"));
    drill_refuses("fire rally 15 2", "already");
    assert_true(drill_order("fire broadside 15 4"));
    drill_refuses("fire broadside 15 4", "no powder");
    assert_int_equal(battle_wave(&drill)->fired, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blast_takes_its_share_whatever_his_armour_and_less_of_a_boss),
        cmocka_unit_test(no_bonus_of_the_towers_changes_a_blast),
        cmocka_unit_test(each_order_strikes_just_the_tiles_that_it_is_shown_to_cover),
        cmocka_unit_test(a_broadside_rakes_the_row_or_the_column_that_has_more_lane),
        cmocka_unit_test(a_carcass_lights_the_crowd_and_the_lane),
        cmocka_unit_test(a_keg_waits_for_somebody_on_foot_from_wave_to_wave),
        cmocka_unit_test(a_grapple_snatches_back_the_chests_near_but_not_a_flagships),
        cmocka_unit_test(a_rally_hurries_one_tower_until_the_wave_ends),
        cmocka_unit_test(a_flare_roots_even_the_hardened_and_marks_even_the_unstoppable),
        cmocka_unit_test(an_order_costs_a_charge_and_one_that_cannot_be_given_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
