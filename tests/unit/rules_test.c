/* The figures of the rules that belong to no one tower or relic: gold, land, pirates and fire. */
#include "support/games.h"
#include "support/grids.h"
#include "support/scenes.h"
#include "support/test.h"

static int32_t gold_at_the_start(int32_t depth, int32_t waves)
{
    drill.setup.depth = depth;
    drill.setup.waves = waves;
    return gold_on_arrival();
}

static int32_t gain_at_the_end_of_wave(int32_t wave)
{
    drill.wave = wave - 1;
    drill_end_wave();
    return drill.gold - DRILL_GOLD;
}

static int32_t gnawed_from(int32_t gold)
{
    drill.gold = gold;
    int32_t gnawed = -gain_from(walker(PIRATE_RAT));
    assert_int_equal(battle_wave(&drill)->gnawed, gnawed);
    return gnawed;
}

static int32_t gold_allows(int32_t gold, const char *order)
{
    tower_on_site(TOWER_CANNON);
    drill.gold = gold;
    return drill_order(order);
}

/* What it costs to take a cannon to its second level, while another stands at this grade. */
static int32_t upgrade_beside(int32_t grade)
{
    tower_on_site(TOWER_CANNON);
    drill_tower(TOWER_CANNON, grade, 10, SITE.y);
    assert_true(drill_order("upgrade 15 2"));
    return DRILL_GOLD - drill.gold;
}

static int32_t cellar_interest(int32_t unspent)
{
    drill_tower(TOWER_STILL, GRADE_SPECIAL_A, SITE.x, SITE.y);
    return gain_at_the_launch(unspent) - listed(TOWER_STILL, GRADE_SPECIAL_A)->power;
}

static int32_t cellar_interest_with_a_ledger(int32_t unspent)
{
    battle_grant(&drill, relic_named("ledger"));
    return cellar_interest(unspent) -
           share(unspent, numeral(relic_at(drill.relics.items[0].relic)->description, 0));
}

static void gold_comes_and_goes_by_these_figures(void **state)
{
    (void)state;
    const int32_t musket = cost_of(TOWER_MUSKET, GRADE_FIRST);
    const int32_t cannon = cost_of(TOWER_CANNON, GRADE_FIRST);
    const int32_t upgrade = cost_of(TOWER_CANNON, GRADE_SECOND);
    FIGURE(gold_at_the_start(0, WAVE_COUNT), GOLD_START);
    FIGURE(gold_at_the_start(2, WAVE_COUNT - 3),
           GOLD_START + 2 * GOLD_PER_DEPTH + 3 * GOLD_PER_WAVE_SHORT);
    FIGURE(gain_at_the_end_of_wave(1), GOLD_WAVE_BONUS);
    FIGURE(gain_at_the_end_of_wave(WAVE_COUNT - 1), GOLD_WAVE_BONUS);
    FIGURE(gain_at_the_end_of_wave(WAVE_COUNT), 0);
    FIGURE(gnawed_from(100), GOLD_GNAWED);
    FIGURE(gnawed_from(1), 1);
    FIGURE(price_of_cannon(1), cannon);
    FIGURE(price_of_cannon(2), more(cannon, PRICE_RISE_PERCENT));
    FIGURE(price_of_cannon(5), more(cannon, 4 * PRICE_RISE_PERCENT));
    FIGURE(upgrade_beside(GRADE_FIRST), upgrade);
    FIGURE(upgrade_beside(GRADE_SECOND), more(upgrade, PRICE_RISE_PERCENT));
    FIGURE(upgrade_beside(GRADE_SPECIAL_B), more(upgrade, PRICE_RISE_PERCENT));
    FIGURE(gold_allows(musket, "build musket 15 3"), true);
    FIGURE(gold_allows(musket - 1, "build musket 15 3"), false);
    FIGURE(gold_allows(upgrade, "upgrade 15 2"), true);
    FIGURE(gold_allows(upgrade - 1, "upgrade 15 2"), false);
    FIGURE(sale(), share(musket, SALE_PERCENT));
    FIGURE(cellar_interest(99), share(99, INTEREST_PERCENT));
    FIGURE(cellar_interest(100000),
           numeral(tower_info[TOWER_STILL].grades[GRADE_SPECIAL_A].description, 0));
    FIGURE(cellar_interest_with_a_ledger(100), INTEREST_PERCENT);
}

static void bounties_that_are_less_than_a_piece_add_up(void **state)
{
    (void)state;
    drill_begin();
    drill.crews.items[0].poverty = 90;
    int32_t gold = 0;
    for (int32_t i = 0; i < 10; i++)
        gold += bounty_on(dummy(PIRATE_DECKHAND));
    assert_int_equal(gold, pirate_info[PIRATE_DECKHAND].bounty);
}

static void a_cache_is_richer_and_better_guarded_further_from_the_lane(void **state)
{
    (void)state;
    static const char guardians[] = "ccccjjooo";
    for (int32_t i = 0; guardians[i]; i++) {
        int32_t tiles = int_min(i + 1, CACHE_TILES_MAX);
        drill_begin();
        drill.chests = 9;
        Cache cache = cache_at(i + 1);
        assert_int_equal(cache.gold, CACHE_GOLD + tiles * CACHE_GOLD_PER_TILE);
        assert_int_equal(cache.doubloons, int_max(tiles / CACHE_TILES_PER_DOUBLOON, 1));
        assert_int_equal(pirate_info[cache.guardian].initial, guardians[i]);
        assert_int_equal(cache.chests, guardians[i] == 'o');
    }
}

/* Distances are compared as squares, which are whole. */
static int32_t squared(int32_t across, int32_t down)
{
    return across * across + down * down;
}

/* The furthest tile that is within a range. */
static int32_t furthest_within(int32_t range)
{
    int32_t furthest = 0;
    for (int32_t i = 0; i < 20 * 20; i++)
        if (squared(i % 20, i / 20) * 100 <= range * range)
            furthest = int_max(furthest, squared(i % 20, i / 20));
    return furthest;
}

static int32_t range_on(Tile tile)
{
    Map map = map_clone(&drill.map);
    Setup setup = drill.setup;
    for (Point at = {10, 13}; at.y <= 17; at.y++)
        for (at.x = 10; at.x <= 14; at.x++)
            map_set_tile(&map, at, tile);
    drill_begin_on(map, &setup);
    return tower_at(TOWER_MUSKET, (Point){12, 15})->figures.range;
}

static int32_t bombard_reaches(int32_t across, int32_t down)
{
    Point to = {SITE.x + across, SITE.y + down};
    return battle_reaches(&drill, &tower_on_site(TOWER_BOMBARD)->figures, SITE, to);
}

/* Of the tiles whose fog the launch lifts, the furthest from a new tower. */
static int32_t sight_of(int32_t kind)
{
    Point site = {12, LOWER + 2};
    int32_t furthest = 0;
    tower_at(kind, site);
    drill_run(0);
    for (Point at = {site.x, LOWER + 4}; at.y < drill.map.height - 1; at.y++)
        for (at.x = site.x; at.x < 24; at.x++)
            if (battle_spot_has(&drill, at, SPOT_SEEN))
                furthest = int_max(furthest, squared(at.x - site.x, at.y - site.y));
    return furthest;
}

static int32_t is_seen_past_the_bend(int32_t across, int32_t down)
{
    return battle_spot_has(&drill, (Point){26 + across, LOWER + down}, SPOT_SEEN);
}

static void begin_on(const char *picture)
{
    Setup setup = setup_default();
    drill_begin_on(grid_drawn(picture), &setup);
    drill_empty_boats();
}

/* How far fog lifts past a wall of rock that runs beside the lane. */
static int32_t sight_past_rock(void)
{
    begin_on("=#####$\n(((((((\n,,,,,,,\n,,,,,,,\n");
    return 1 + battle_spot_has(&drill, (Point){3, 2}, SPOT_SEEN) +
           battle_spot_has(&drill, (Point){3, 3}, SPOT_SEEN);
}

/* The least ground that he tries for in a turn, anywhere on a lane that climbs. */
static int32_t speed_uphill(int32_t kind)
{
    begin_on("..,,;;^^///\n=#########$\n..,,;;^^///\n");
    Pirate *pirate = drill_walker(kind, 0, 1);
    int32_t slowest = FINE;
    for (int32_t x = 0; x < 9; x++) {
        pirate_place(pirate, (Point){x, 1});
        drill_run(1);
        slowest = int_min(slowest, pirate->effort);
    }
    return slowest;
}

static int32_t pace(int32_t kind)
{
    return pirate_info[kind].speed;
}

static int32_t towers_that_fit_from_the_hoard(int32_t tiles)
{
    int32_t count = 0;
    for (Point at = {drill.routes->hoard.x + tiles, LOWER - 2}; at.y <= LOWER + 2; at.y++) {
        Order order = order_build(TOWER_MUSKET, at);
        count += order_apply(&drill, &order, NULL, NULL);
    }
    return count;
}

static int32_t fits_from_the_lane(int32_t kind, int32_t tiles)
{
    return site_check(&drill, kind, (Point){MARK.x, LOWER + tiles}, NULL);
}

static void the_land_works_by_these_figures(void **state)
{
    (void)state;
    const int32_t range = listed(TOWER_MUSKET, GRADE_FIRST)->range;
    FIGURE(range_on(TILE_BEACH), range);
    FIGURE(range_on(TILE_MEADOW), range + RANGE_PER_HEIGHT);
    FIGURE(range_on(TILE_PEAK), range + 4 * RANGE_PER_HEIGHT);
    FIGURE(tower_at(TOWER_MUSKET, DRILL_JUNGLE)->figures.range, range + 2 * RANGE_PER_HEIGHT);
    FIGURE(tower_at(TOWER_GUARDHOUSE, DRILL_PEAK)->figures.range,
           listed(TOWER_GUARDHOUSE, GRADE_FIRST)->range);
    FIGURE(bombard_reaches(1, 1), false);
    FIGURE(bombard_reaches(2, 0), true);
    FIGURE(sight_from_the_lane(), SIGHT_RANGE / RANGE_UNIT);
    FIGURE(is_seen_past_the_bend(1, 3), squared(1, 3) <= furthest_within(SIGHT_RANGE));
    FIGURE(is_seen_past_the_bend(2, 3), squared(2, 3) <= furthest_within(SIGHT_RANGE));
    FIGURE(sight_past_rock(), 2);
    FIGURE(sight_of(TOWER_MUSKET), furthest_within(SIGHT_TOWER));
    FIGURE(sight_of(TOWER_LOOKOUT), furthest_within(listed(TOWER_LOOKOUT, GRADE_FIRST)->range +
                                                    RANGE_PER_HEIGHT + SIGHT_LOOKOUT_BONUS));
    FIGURE(sight_of(TOWER_BARRICADE), 0);
    FIGURE(speed_uphill(PIRATE_DECKHAND), share(pace(PIRATE_DECKHAND), CLIMB_PERCENT));
    FIGURE(speed_uphill(PIRATE_PARROT), pace(PIRATE_PARROT));
    FIGURE(towers_that_fit_from_the_hoard(2), 0);
    FIGURE(towers_that_fit_from_the_hoard(3), 3);
    FIGURE(towers_that_fit_from_the_hoard(5), 3);
    FIGURE(towers_that_fit_from_the_hoard(6), 4);
    FIGURE(fits_from_the_lane(TOWER_GUARDHOUSE, 2), true);
    FIGURE(fits_from_the_lane(TOWER_GUARDHOUSE, 3), false);
}

static int32_t turns_left(StatusKind status, int32_t first, int32_t second)
{
    Pirate *pirate = walker(PIRATE_DECKHAND);
    pirate_afflict(&drill, pirate, status, first);
    pirate_afflict(&drill, pirate, status, second);
    return pirate->statuses[status];
}

static int32_t turns_seen_after_a_blow(void)
{
    Pirate *lurker = dummy(PIRATE_LURKER);
    int32_t turns = 0;
    for (blow(lurker, 1); !pirate_is_hidden(&drill, lurker); turns++)
        drill_run(1);
    return turns;
}

static const Pirate *dragged(int32_t times)
{
    Pirate *pirate = walker(PIRATE_DECKHAND);
    while (times-- > 0)
        hit_deal(&drill, pirate, &(Hit){.traits = TRAIT_DRAGS, .power = 1}, NULL);
    return pirate;
}

static int32_t chests_after_passing_one(Pirate *pirate)
{
    int32_t ahead = pirate_is(pirate, STATUS_PANIC) ? -1 : 1;
    drill_kill(drill_thief(drill_pirate(PIRATE_DECKHAND, MARK.x + ahead, MARK.y)));
    drill_run(8);
    return pirate->chests;
}

static void statuses_and_grit_work_by_these_figures(void **state)
{
    (void)state;
    FIGURE(speed(under(STATUS_SLOW, walker(PIRATE_DECKHAND))),
           more(pace(PIRATE_DECKHAND), status_info[STATUS_SLOW].speed));
    FIGURE(speed(under(STATUS_HASTE, walker(PIRATE_DECKHAND))),
           more(pace(PIRATE_DECKHAND), status_info[STATUS_HASTE].speed));
    FIGURE(speed(thief(PIRATE_DECKHAND)), share(pace(PIRATE_DECKHAND), LADEN_PERCENT));
    FIGURE(speed(thief(PIRATE_PARROT)), share(pace(PIRATE_PARROT), LADEN_FLIER_PERCENT));
    FIGURE(blow(under(STATUS_MARK, walker(PIRATE_DECKHAND)), 100),
           100 + status_info[STATUS_MARK].damage);
    FIGURE(blow(under(STATUS_MARK, walker(PIRATE_BOSUN)), 100),
           100 + status_info[STATUS_MARK].damage - pirate_info[PIRATE_BOSUN].armour);
    FIGURE(blow(walker(PIRATE_IRONSIDES), 2), 1);
    FIGURE(turns_left(STATUS_SLOW, 5, 9), 9);
    FIGURE(turns_left(STATUS_SLOW, 9, 5), 9);
    FIGURE(turns_left(STATUS_STUN, 5, 9), 5);
    FIGURE(turns_left(STATUS_PANIC, 5, 9), 5);
    FIGURE(turns_seen_after_a_blow(), SPOTTED_TURNS);
    FIGURE(fright(1), 20);
    FIGURE(fright(2), 20 - 20 * 20 / GRIT_MAX);
    FIGURE(fright(3), 20 - 20 * 40 / GRIT_MAX);
    FIGURE(fright(2 + (GRIT_MAX - 1) / 20), 0);
    FIGURE(dragged(1)->grit, GRIT_PER_TILE_DRAGGED);
    FIGURE(MARK.x - dragged(20)->anchor.x, 1 + (GRIT_MAX - 1) / GRIT_PER_TILE_DRAGGED);
    FIGURE(chests_after_passing_one(walker(PIRATE_DECKHAND)), 1);
    FIGURE(chests_after_passing_one(under(STATUS_PANIC, walker(PIRATE_DECKHAND))), 0);
}

/* Lands wounded dummies on the tiles south-east of the MARK, as far as four away. */
static void land_a_crowd(void)
{
    for (int32_t i = 1; i < 5 * 5; i++)
        at_health(DUMMY_HEALTH / 2, drill_dummy(PIRATE_DECKHAND, MARK.x + i % 5, MARK.y + i / 5));
}

/* The furthest of that crowd to have been healed or hurt, or to have this status. */
static int32_t furthest_touched(StatusKind status)
{
    int32_t furthest = 0;
    for (int32_t i = 0; i < drill.pirates.count; i++) {
        const Pirate *pirate = &drill.pirates.items[i];
        if (pirate->health != DUMMY_HEALTH / 2 || pirate_is(pirate, status))
            furthest =
                int_max(furthest, squared(pirate->anchor.x - MARK.x, pirate->anchor.y - MARK.y));
    }
    return furthest;
}

static int32_t reach_of(const Pirate *pirate, StatusKind status)
{
    assert_true(point_equal(pirate->anchor, MARK));
    land_a_crowd();
    drill_run(1);
    return furthest_touched(status);
}

static int32_t reach_of_the_death_of(Pirate *pirate)
{
    land_a_crowd();
    drill_kill(pirate);
    return furthest_touched(STATUS_PANIC);
}

static int32_t healing_in(int32_t turns, const Pirate *surgeon)
{
    assert_int_equal(surgeon->kind, PIRATE_SURGEON);
    return -wounds_after(turns, at_health(1, dummy(PIRATE_DECKHAND)));
}

static int32_t grenades_in(int32_t turns, int32_t kind, int32_t across, int32_t down)
{
    tower_at(kind, (Point){MARK.x + across, MARK.y + down});
    dummy(PIRATE_GRENADIER);
    drill_run(turns);
    return drill_count(EVENT_GRENADE);
}

static int32_t price_of_the_tower_stunned(int32_t first, int32_t second)
{
    Tower *towers[] = {tower_on_site(TOWER_MUSKET), tower_at(TOWER_MUSKET, (Point){15, 6})};
    towers[0]->paid = first;
    towers[1]->paid = second;
    wounds_after(1, dummy(PIRATE_GRENADIER));
    return towers[towers[1]->stun > 0]->paid;
}

static int32_t hacked_in_a_turn_by(int32_t kind)
{
    const Tower *barricade = tower_at(TOWER_BARRICADE, point_step(MARK, EAST));
    wounds_after(1, walker(kind));
    return tower_full_health(barricade) - barricade->health;
}

static const Pirate *felled(Pirate *pirate)
{
    drill_kill(pirate);
    return pirate;
}

/* What is left of a status that a deckhand has been given, or has caught, in one turn beside him.
 */
static int32_t caught_from(const Pirate *pirate, StatusKind status)
{
    const Pirate *neighbour = drill_dummy(PIRATE_DECKHAND, pirate->anchor.x - 1, MARK.y);
    drill_run(1);
    return neighbour->statuses[status];
}

static Pirate *with_turns_of(StatusKind status, int32_t turns)
{
    Pirate *pirate = dummy(PIRATE_DECKHAND);
    pirate->statuses[status] = turns;
    return pirate;
}

static void habits_work_by_these_figures(void **state)
{
    (void)state;
    FIGURE(healing_in(HEAL_TURNS, dummy(PIRATE_SURGEON)), share(DUMMY_HEALTH, HEAL_PERCENT));
    FIGURE(healing_in(HEAL_TURNS + 1, dummy(PIRATE_SURGEON)),
           share(DUMMY_HEALTH, 2 * HEAL_PERCENT));
    FIGURE(healing_in(1, under(STATUS_PANIC, dummy(PIRATE_SURGEON))), 0);
    FIGURE(wounds_after(1, at_health(1, dummy(PIRATE_SURGEON))), 0);
    FIGURE(reach_of(dummy(PIRATE_SURGEON), STATUS_HASTE), furthest_within(HABIT_RANGE));
    FIGURE(reach_of(dummy(PIRATE_FIFER), STATUS_HASTE), furthest_within(HABIT_RANGE));
    FIGURE(reach_of(dummy(PIRATE_HOLLOW), STATUS_BLESSED), furthest_within(HABIT_RANGE));
    FIGURE(caught_from(dummy(PIRATE_FIFER), STATUS_HASTE), 8 - 1);
    FIGURE(caught_from(dummy(PIRATE_HOLLOW), STATUS_BLESSED), 8 - 1);
    FIGURE(grenades_in(GRENADE_TURNS, TOWER_MUSKET, 0, 2), 1);
    FIGURE(grenades_in(GRENADE_TURNS + 1, TOWER_MUSKET, 0, 2), 2);
    FIGURE(grenades_in(1, TOWER_MUSKET, 1, 2), 0);
    FIGURE(grenades_in(1, TOWER_STILL, 0, 2), 0);
    FIGURE(price_of_the_tower_stunned(40, 60), 60);
    FIGURE(price_of_the_tower_stunned(60, 40), 60);
    FIGURE(hacked_in_a_turn_by(PIRATE_DECKHAND), HACK_DAMAGE);
    FIGURE(hacked_in_a_turn_by(PIRATE_GRENADIER), HACK_DAMAGE_BOMBS);
    FIGURE(hacked_in_a_turn_by(PIRATE_IRONSIDES), HACK_DAMAGE_BOMBS);
    FIGURE(left_after_killing(dummy(PIRATE_KEG)), BURST_RATS);
    FIGURE(felled(walker(PIRATE_ZOMBIE))->health, share(DUMMY_HEALTH, RISE_PERCENT));
    FIGURE(felled(walker(PIRATE_ZOMBIE))->statuses[STATUS_STUN], RISE_TURNS);
    FIGURE(panic_at_the_death_of(dummy(PIRATE_FIFER)), PANIC_TURNS);
    FIGURE(panic_at_the_death_of(dummy(PIRATE_IRONSIDES)), PANIC_TURNS);
    FIGURE(panic_at_the_death_of(dummy(PIRATE_AVARICE)), PANIC_TURNS);
    FIGURE(panic_at_the_death_of(alight(PIRATE_HOLLOW)), PANIC_TURNS);
    FIGURE(reach_of_the_death_of(dummy(PIRATE_FIFER)), furthest_within(PANIC_RANGE));
    FIGURE(caught_from(with_turns_of(STATUS_PANIC, 20), STATUS_PANIC), 10 - 1);
    FIGURE(caught_from(with_turns_of(STATUS_PANIC, 9), STATUS_PANIC), 0);
}

static Pirate *primed(Pirate *pirate)
{
    pirate->state |= STATE_PRIMED;
    return pirate;
}

static int32_t burns_in_a_beat(int32_t first_heat, int32_t second_heat)
{
    Pirate *pirate = dummy(PIRATE_BOSUN);
    pirate_ignite(pirate, (Flame){20, first_heat, 0});
    pirate_ignite(pirate, (Flame){20, second_heat, 0});
    return wounds_after(4, pirate);
}

static int32_t turns_that_tar_burns(void)
{
    int32_t turns = 0;
    ground_tar(&drill, MARK, 100);
    ground_ignite(&drill, MARK, (Flame){0}, false, NULL);
    for (; battle_spot_has(&drill, MARK, SPOT_FIRE | SPOT_TAR); turns++)
        drill_run(1);
    return turns;
}

static int32_t tiles_of_tar_alight_after(int32_t turns)
{
    for (Point at = {MARK.x - 5, MARK.y}; at.x <= MARK.x; at.x++)
        ground_tar(&drill, at, 100);
    ground_ignite(&drill, MARK, (Flame){0}, false, &drill_events);
    drill_run(turns);
    return drill_count(EVENT_FIRE);
}

static int32_t slowing_from_tar(void)
{
    const Pirate *pirate = dummy(PIRATE_DECKHAND);
    ground_tar(&drill, MARK, 100);
    drill_run(1);
    return pirate->statuses[STATUS_SLOW];
}

static void fire_and_tar_work_by_these_figures(void **state)
{
    (void)state;
    FIGURE(burns_in_a_beat(3, 7), 7);
    FIGURE(burns_in_a_beat(7, 3), 7);
    FIGURE(caught_from(with_turns_of(STATUS_BURN, 20), STATUS_BURN), 10 - 1);
    FIGURE(caught_from(with_turns_of(STATUS_BURN, 9), STATUS_BURN), 0);
    FIGURE(reach_of(with_turns_of(STATUS_BURN, 16), STATUS_BURN), squared(1, 0));
    FIGURE(turns_that_tar_burns(), FIRE_TURNS);
    FIGURE(tiles_of_tar_alight_after(BEAT), 1);
    FIGURE(tiles_of_tar_alight_after(BEAT + 1), 2);
    FIGURE(tiles_of_tar_alight_after(2 * BEAT + 1), 3);
    FIGURE(slowing_from_tar(), 4 - 1);
    FIGURE(blast_at_the_death_of(primed(alight(PIRATE_DECKHAND))),
           share(DUMMY_HEALTH, BLAST_PERCENT));
    FIGURE(blast_at_the_death_of(primed(dummy(PIRATE_DECKHAND))), 0);
    FIGURE(reach_of_the_death_of(primed(alight(PIRATE_DECKHAND))), furthest_within(BLAST_RANGE));
}

static void the_end_of_a_wave_mends_and_reloads_every_tower_and_clears_the_ground(void **state)
{
    (void)state;
    drill_begin();
    Tower *barricade = tower_at(TOWER_BARRICADE, MARK), *bombard = tower_on_site(TOWER_BOMBARD);
    wounds_after(1, drill_dummy(PIRATE_DECKHAND, MARK.x - 1, MARK.y));
    barricade->health = 1;
    bombard->stun = 10;
    ground_tar(&drill, point_step(MARK, EAST), 100);
    assert_true(bombard->wait > 0 && drill.shells.count > 0);
    drill_end_wave();
    assert_int_equal(barricade->health, listed(TOWER_BARRICADE, GRADE_FIRST)->power);
    assert_true(bombard->wait == 0 && bombard->stun == 0);
    assert_true(drill.shells.count == 0 && drill.patches.count == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gold_comes_and_goes_by_these_figures),
        cmocka_unit_test(bounties_that_are_less_than_a_piece_add_up),
        cmocka_unit_test(a_cache_is_richer_and_better_guarded_further_from_the_lane),
        cmocka_unit_test(the_land_works_by_these_figures),
        cmocka_unit_test(statuses_and_grit_work_by_these_figures),
        cmocka_unit_test(habits_work_by_these_figures),
        cmocka_unit_test(fire_and_tar_work_by_these_figures),
        cmocka_unit_test(the_end_of_a_wave_mends_and_reloads_every_tower_and_clears_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
