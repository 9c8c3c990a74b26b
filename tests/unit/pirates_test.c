/* Each pirate, captain and guardian does what his row says, and chests come and go. */
#include "support/drill.h"
#include "support/grids.h"
#include "support/test.h"

static int32_t turns_to_raid(int32_t kind)
{
    drill_begin();
    drill_walker(kind, 1, UPPER);
    return drill_run_out();
}

/* The turns that he spends on one sort of tile between the dock and the hoard. */
static int32_t turns_on(int32_t kind, Tile tile)
{
    drill_begin();
    const Pirate *pirate = drill_walker(kind, 1, UPPER);
    int32_t turns = 0;
    for (; pirate->chests == 0; drill_run(1))
        turns += map_tile(&drill.map, pirate_tile(pirate)) == tile;
    return turns;
}

static void deckhand_takes_a_chest_to_his_boat(void **state)
{
    (void)state;
    drill_begin();
    const Pirate *pirate = drill_pirate(PIRATE_DECKHAND, 6, LOWER);
    drill_run(10);
    assert_int_equal(pirate->chests, 1);
    assert_int_equal(drill.hoard, CHESTS_MAX - 1);
    assert_int_equal(drill.chests, CHESTS_MAX);
    drill_run_out();
    assert_int_equal(drill.chests, CHESTS_MAX - 1);
    assert_int_equal(battle_wave(&drill)->lost, 1);
    assert_int_equal(drill.crews.items[0].reached, 1);
    assert_int_equal(turns_on(PIRATE_DECKHAND, TILE_MEADOW), 0);
}

static void a_dropped_chest_falls_on_the_lane_and_is_snatched(void **state)
{
    (void)state;
    drill_begin();
    const Pirate *passer = drill_pirate(PIRATE_DECKHAND, 13, UPPER);
    drill_kill(drill_thief(drill_pirate(PIRATE_MONKEY, 15, UPPER + 2)));
    assert_true(battle_spot_has(&drill, (Point){15, UPPER}, SPOT_CHEST));
    drill_run(20);
    assert_int_equal(passer->chests, 1);
    assert_int_equal(drill.dropped.count, 0);
    assert_true(passer->anchor.x < 15);
}

static void a_dropped_chest_returns_when_the_wave_ends(void **state)
{
    (void)state;
    drill_begin();
    drill_kill(drill_thief(drill_pirate(PIRATE_DECKHAND, 15, UPPER)));
    assert_int_equal(drill.hoard, CHESTS_MAX - 1);
    drill_end_wave();
    assert_int_equal(drill.hoard, CHESTS_MAX);
    assert_false(battle_spot_has(&drill, (Point){15, UPPER}, SPOT_CHEST));
}

static void the_last_chest_ends_it_and_an_empty_hoard_turns_them_home(void **state)
{
    (void)state;
    drill_begin();
    drill.chests = drill.hoard = 1;
    drill_pirate(PIRATE_BOSUN, 5, LOWER);
    const Pirate *late = drill_pirate(PIRATE_BOSUN, 10, LOWER);
    drill_run(40);
    assert_true((late->state & STATE_HOMEWARD) && late->chests == 0);
    assert_int_equal(pirate_speed(&drill, late), pirate_speed(&drill, &drill.pirates.items[0]));
    drill_run_out();
    assert_int_equal(drill.phase, PHASE_LOST);
    assert_int_equal(drill.culprit, PIRATE_BOSUN);
}

static void rat_gnaws_gold_and_carries_nothing(void **state)
{
    (void)state;
    turns_to_raid(PIRATE_RAT);
    assert_int_equal(drill.gold, DRILL_GOLD - GOLD_GNAWED);
    assert_int_equal(drill.hoard, CHESTS_MAX);
}

static void assert_armoured(int32_t kind)
{
    drill_begin();
    const Tower *musket = drill_tower(TOWER_MUSKET, GRADE_FIRST, 15, UPPER - 1);
    const Pirate *pirate = drill_dummy(kind, 15, UPPER);
    drill_run(1);
    assert_in_range(wounds(pirate), 1, musket->figures.damage - 1);
}

static void bosun_shrugs_off_small_shot(void **state)
{
    (void)state;
    assert_armoured(PIRATE_BOSUN);
}

static void monkey_cuts_across_country(void **state)
{
    (void)state;
    assert_true(turns_on(PIRATE_MONKEY, TILE_MEADOW) > 0);
    assert_true(turns_to_raid(PIRATE_MONKEY) < turns_to_raid(PIRATE_DECKHAND) / 2);
}

static void whoever_is_walled_in_leaves_his_chest_and_goes(void **state)
{
    (void)state;
    drill_begin();
    Point at = {15, 7};
    drill_thief(drill_walker(PIRATE_MONKEY, at.x, at.y));
    for (Direction side = 0; side < (Direction)DIRECTIONS_STRAIGHT; side++)
        drill_tower(TOWER_STILL, GRADE_FIRST, point_step(at, side).x, point_step(at, side).y);
    assert_int_equal(drill_run_out(), 1);
    assert_int_equal(drill.dropped.count, 1);
    assert_int_equal(drill_count(EVENT_STRANDED), 1);
}

static void wader_takes_the_shallows(void **state)
{
    (void)state;
    assert_true(turns_on(PIRATE_WADER, TILE_SHALLOWS) > turns_on(PIRATE_WADER, TILE_LANE));
}

static void parrot_flies_above_shells_and_tar(void **state)
{
    (void)state;
    assert_true(turns_to_raid(PIRATE_PARROT) < turns_to_raid(PIRATE_DECKHAND) / 2);
    drill_begin();
    drill_tower(TOWER_BOMBARD, GRADE_FIRST, 15, UPPER - 2);
    Pirate *parrot = drill_dummy(PIRATE_PARROT, 15, UPPER);
    const Pirate *below = drill_dummy(PIRATE_DECKHAND, 15, UPPER);
    ground_tar(&drill, pirate_tile(parrot), 100);
    drill_run(SHELL_FLIGHT);
    assert_true(wounds(below) > 0 && below->statuses[STATUS_SLOW] > 0);
    assert_true(wounds(parrot) == 0 && parrot->statuses[STATUS_SLOW] == 0);
    int32_t speed = pirate_speed(&drill, parrot);
    assert_true(pirate_speed(&drill, drill_thief(parrot)) < speed);
}

static void surgeon_heals_but_not_for_ever(void **state)
{
    (void)state;
    drill_begin();
    Pirate *patient = drill_dummy(PIRATE_DECKHAND, 15, UPPER);
    drill_dummy(PIRATE_SURGEON, 14, UPPER);
    int32_t healed = 0;
    for (int32_t i = 0; i < 200; i++) {
        patient->health = 1;
        drill_run(HEAL_TURNS);
        healed += patient->health - 1;
    }
    assert_int_equal(healed, DUMMY_HEALTH);
}

static void fifer_hastens_and_his_fall_spreads_panic(void **state)
{
    (void)state;
    drill_begin();
    const Pirate *near = drill_dummy(PIRATE_DECKHAND, 15, UPPER);
    const Pirate *edge = drill_dummy(PIRATE_DECKHAND, 14 + PANIC_RANGE / RANGE_UNIT, UPPER);
    const Pirate *beyond = drill_dummy(PIRATE_DECKHAND, edge->anchor.x + 1, UPPER);
    const Pirate *far = drill_dummy(PIRATE_DECKHAND, 5, UPPER);
    Pirate *fifer = drill_dummy(PIRATE_FIFER, 14, UPPER);
    drill_run(BEAT);
    assert_true(pirate_speed(&drill, near) > pirate_speed(&drill, far));
    drill_kill(fifer);
    assert_true(near->statuses[STATUS_PANIC] > 0 && beyond->statuses[STATUS_PANIC] == 0);
    drill_run(1);
    assert_true(beyond->statuses[STATUS_PANIC] > 0 && far->statuses[STATUS_PANIC] == 0);
}

static void assert_stuns_towers(int32_t kind)
{
    drill_begin();
    const Tower *musket = drill_tower(TOWER_MUSKET, GRADE_FIRST, 15, UPPER - 1);
    drill_dummy(kind, 15, UPPER);
    drill_run(GRENADE_STUN);
    assert_int_equal(drill_count(EVENT_GRENADE), 1);
    assert_int_equal(drill_count(EVENT_SHOT), 1);
    assert_true(musket->stun > 0);
}

static void grenadier_stuns_towers_and_wrecks_barricades(void **state)
{
    (void)state;
    assert_stuns_towers(PIRATE_GRENADIER);
    drill_begin();
    int32_t strength = drill_tower(TOWER_BARRICADE, GRADE_FIRST, 15, UPPER)->health;
    drill_walker(PIRATE_GRENADIER, 14, UPPER);
    drill_run(strength / HACK_DAMAGE / 4);
    assert_int_equal(drill.towers.count, 0);
}

static void assert_lurks(int32_t kind)
{
    drill_begin();
    const Tower *musket = drill_tower(TOWER_MUSKET, GRADE_FIRST, 15, UPPER - 1);
    Pirate *lurker = drill_dummy(kind, 15, UPPER);
    drill_run(10);
    assert_true(pirate_is_hidden(&drill, lurker) && wounds(lurker) == 0);
    drill_thief(lurker);
    drill_run(1);
    assert_int_equal(wounds(lurker), musket->figures.damage);
}

static void lurker_is_unseen_until_he_gives_himself_away(void **state)
{
    (void)state;
    assert_lurks(PIRATE_LURKER);
}

static void keg_bursts_into_rats(void **state)
{
    (void)state;
    drill_begin();
    drill_kill(drill_pirate(PIRATE_KEG, 15, UPPER));
    drill_run(1);
    assert_int_equal(drill.pirates.count, BURST_RATS);
    assert_int_equal(drill.pirates.items[0].kind, PIRATE_RAT);
}

static void assert_rises_once(Pirate *pirate)
{
    drill_kill(pirate);
    assert_true(pirate->health > 0);
    drill_kill(pirate);
    assert_int_equal(pirate->health, 0);
}

static void zombie_rises_once_unless_he_burns(void **state)
{
    (void)state;
    drill_begin();
    assert_rises_once(drill_pirate(PIRATE_ZOMBIE, 15, UPPER));
    Pirate *burning = drill_pirate(PIRATE_ZOMBIE, 5, UPPER);
    pirate_ignite(burning, (Flame){FIRE_TURNS, FIRE_HEAT, 0});
    drill_kill(burning);
    assert_int_equal(burning->health, 0);
}

static void assert_unstoppable(int32_t kind)
{
    int32_t turns[2];
    for (int32_t hindered = 0; hindered < 2; hindered++) {
        static const int32_t kinds[] = {TOWER_TAR, TOWER_HARPOON, TOWER_BELL, TOWER_GUARDHOUSE};
        drill_begin_with("sandbags", "normal");
        for (int32_t i = 0; hindered && i < COUNT_OF(kinds); i++)
            drill_tower(kinds[i], GRADE_SECOND, 12 + i, UPPER - 1);
        drill_thief(drill_walker(kind, 18, UPPER));
        turns[hindered] = drill_run_out();
    }
    assert_int_equal(turns[0], turns[1]);
}

static void nothing_stops_ironsides(void **state)
{
    (void)state;
    assert_armoured(PIRATE_IRONSIDES);
    assert_unstoppable(PIRATE_IRONSIDES);
}

static void avarice_carries_four_chests(void **state)
{
    (void)state;
    turns_to_raid(PIRATE_AVARICE);
    assert_int_equal(drill.chests, CHESTS_MAX - 4);
}

static void those_near_hollow_rise_and_so_does_he(void **state)
{
    (void)state;
    drill_begin();
    Pirate *near = drill_dummy(PIRATE_DECKHAND, 15, UPPER);
    Pirate *hollow = drill_dummy(PIRATE_HOLLOW, 14, UPPER);
    drill_run(1);
    assert_rises_once(near);
    assert_rises_once(hollow);
}

static void crab_has_a_thick_shell(void **state)
{
    (void)state;
    assert_armoured(PIRATE_CRAB);
    assert_true(turns_on(PIRATE_CRAB, TILE_MEADOW) > 0);
}

static void jaguar_is_fast_and_unseen(void **state)
{
    (void)state;
    assert_lurks(PIRATE_JAGUAR);
    assert_true(turns_to_raid(PIRATE_JAGUAR) < turns_to_raid(PIRATE_CRAB));
}

static void idol_stuns_towers_and_never_stops(void **state)
{
    (void)state;
    assert_stuns_towers(PIRATE_IDOL);
    assert_unstoppable(PIRATE_IDOL);
}

static void climbing_is_slower(void **state)
{
    (void)state;
    int32_t reached[2];
    for (int32_t climbs = 0; climbs < 2; climbs++) {
        Setup setup = setup_default();
        drill_begin_on(grid_drawn(climbs ? "..,,;;^^///\n=#########$\n..,,;;^^///\n"
                                         : ",,,,,,,,,,,\n=#########$\n,,,,,,,,,,,\n"),
                       &setup);
        const Pirate *pirate = drill_walker(PIRATE_BOSUN, 0, 1);
        drill.crews.items[0].delay = TIMER_MAX;
        drill_run(25);
        reached[climbs] = pirate->fine.x;
    }
    assert_true(reached[1] < reached[0]);
}

static void a_crowd_spills_off_the_lane_and_finds_its_way_back(void **state)
{
    (void)state;
    enum { CROWD = 40 };
    drill_begin();
    for (int32_t i = 0; i < CROWD; i++)
        drill_walker(PIRATE_RAT, 2, UPPER);
    drill_run(10);
    int32_t spilled = 0;
    for (int32_t i = 0; i < CROWD; i++)
        spilled += pirate_tile(&drill.pirates.items[i]).y != UPPER;
    assert_true(spilled > 0);
    int32_t turns = drill_run_out();
    assert_int_equal(battle_wave(&drill)->reached, CROWD);
    assert_true(turns < 2 * turns_to_raid(PIRATE_RAT));
}

/* The crowd pushes him east, off his way, and the barricade is to his south. */
static void one_who_is_pushed_into_a_corner_backs_toward_the_lane(void **state)
{
    (void)state;
    drill_begin();
    drill_tower(TOWER_BARRICADE, GRADE_FIRST, 16, UPPER);
    Pirate *pushed = drill_walker(PIRATE_LURKER, 15, UPPER);
    Point corner = pushed->fine = (Point){17 * FINE - 1, UPPER * FINE - FINE / 5};
    for (int32_t i = 0; i < 5; i++)
        drill_dummy(PIRATE_LURKER, 15, UPPER)->fine = (Point){corner.x - 1, corner.y};
    drill_run(1);
    assert_true(pushed->fine.x < corner.x && pushed->fine.y > corner.y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deckhand_takes_a_chest_to_his_boat),
        cmocka_unit_test(a_dropped_chest_falls_on_the_lane_and_is_snatched),
        cmocka_unit_test(a_dropped_chest_returns_when_the_wave_ends),
        cmocka_unit_test(the_last_chest_ends_it_and_an_empty_hoard_turns_them_home),
        cmocka_unit_test(rat_gnaws_gold_and_carries_nothing),
        cmocka_unit_test(bosun_shrugs_off_small_shot),
        cmocka_unit_test(monkey_cuts_across_country),
        cmocka_unit_test(whoever_is_walled_in_leaves_his_chest_and_goes),
        cmocka_unit_test(wader_takes_the_shallows),
        cmocka_unit_test(parrot_flies_above_shells_and_tar),
        cmocka_unit_test(surgeon_heals_but_not_for_ever),
        cmocka_unit_test(fifer_hastens_and_his_fall_spreads_panic),
        cmocka_unit_test(grenadier_stuns_towers_and_wrecks_barricades),
        cmocka_unit_test(lurker_is_unseen_until_he_gives_himself_away),
        cmocka_unit_test(keg_bursts_into_rats),
        cmocka_unit_test(zombie_rises_once_unless_he_burns),
        cmocka_unit_test(nothing_stops_ironsides),
        cmocka_unit_test(avarice_carries_four_chests),
        cmocka_unit_test(those_near_hollow_rise_and_so_does_he),
        cmocka_unit_test(crab_has_a_thick_shell),
        cmocka_unit_test(jaguar_is_fast_and_unseen),
        cmocka_unit_test(idol_stuns_towers_and_never_stops),
        cmocka_unit_test(climbing_is_slower),
        cmocka_unit_test(a_crowd_spills_off_the_lane_and_finds_its_way_back),
        cmocka_unit_test(one_who_is_pushed_into_a_corner_backs_toward_the_lane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
