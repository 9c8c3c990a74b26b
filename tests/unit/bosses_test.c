/* Captains and flagships: their phases, what each ploy does, and how tough they are. */
#include "support/games.h"
#include "support/scenes.h"
#include "support/skirmish.h"
#include "support/test.h"

static int32_t said(Ploy ploy)
{
    int32_t figure = numeral(ploy_info[ploy].description, 0);
    assert_int_not_equal(figure, NONE);
    return figure;
}

static const Event *last_event(EventKind kind)
{
    for (int32_t i = drill_events.count - 1; i >= 0; i--)
        if (drill_events.items[i].kind == kind)
            return &drill_events.items[i];
    abort();
}

/* He is wounded to the end of his phase, and must stand and give warning before he strikes. */
static void end_phase(Pirate *boss)
{
    Ploy ploy = pirate_info[boss->kind].ploys[boss->phase];
    boss->health = boss_threshold(boss);
    drill_events.count = 0;
    drill_run(1);
    assert_int_equal(last_event(EVENT_WARNING)->amount, ploy);
    Point stood = boss->fine;
    int32_t turns = 0;
    for (; drill_count(EVENT_PLOY) == 0; drill_run(1)) {
        assert_true(turns++ < WINDUP_TURNS && point_equal(boss->fine, stood));
        assert_int_equal(boss_warning(boss), ploy);
    }
    assert_true(turns >= WINDUP_TURNS - 1);
    assert_int_equal(last_event(EVENT_PLOY)->amount, ploy);
}

static void each_boss_strikes_once_as_each_equal_share_of_his_health_goes(void **state)
{
    (void)state;
    for (int32_t kind = CAPTAIN_FIRST; kind < GUARDIAN_FIRST; kind++) {
        int32_t ploys = pirate_kind_ploys(kind);
        drill_begin();
        Pirate *boss = drill_walker(kind, 2, UPPER);
        assert_true(ploys > 0 && battle_boss(&drill) == boss);
        for (int32_t phase = 1; phase <= ploys; phase++) {
            assert_int_equal(boss_threshold(boss),
                             DUMMY_HEALTH * (ploys + 1 - phase) / (ploys + 1));
            drill_events.count = 0;
            wounds_after(2, at_health(boss_threshold(boss) + 1, boss));
            assert_int_equal(drill_count(EVENT_WARNING), 0);
            end_phase(boss);
        }
        wounds_after(2 * WINDUP_TURNS, at_health(1, boss));
        assert_true(drill_count(EVENT_WARNING) == 1 && drill_count(EVENT_PLOY) == 1);
    }
}

static void one_great_wound_skips_no_warning_and_a_death_stops_the_ploy(void **state)
{
    (void)state;
    drill_begin();
    wounds_after(WINDUP_TURNS + 2, at_health(1, dummy(PIRATE_IRONSIDES)));
    assert_true(drill_count(EVENT_WARNING) == 2 && drill_count(EVENT_PLOY) == 1);
    drill_kill(drill.pirates.items);
    drill_run(2 * WINDUP_TURNS);
    assert_int_equal(drill_count(EVENT_PLOY), 1);
}

/* Lands a boss who has the ploy on the MARK, and has him strike with it. */
static Pirate *strike(Ploy ploy)
{
    for (int32_t kind = CAPTAIN_FIRST; kind < GUARDIAN_FIRST; kind++)
        for (int32_t phase = 0; phase < PLOYS_MAX; phase++) {
            if (pirate_info[kind].ploys[phase] != ploy)
                continue;
            Pirate *boss = dummy(kind);
            boss->phase = phase;
            end_phase(boss);
            return boss;
        }
    fail_msg("no boss has the ploy %s", ploy_info[ploy].id);
    return NULL;
}

/* The last tile that a ploy covers to the west of the MARK, and `beyond` so many more. */
static Point edge_of(Ploy ploy, int32_t beyond)
{
    return point_stride(MARK, WEST, ploy_info[ploy].tiles + beyond);
}

static Pirate *dummy_at(Point at)
{
    return drill_dummy(PIRATE_DECKHAND, at.x, at.y);
}

static void a_ward_turns_most_damage_until_powder_hits(void **state)
{
    (void)state;
    for (int32_t rallied = 0; rallied < 2; rallied++) {
        drill_begin();
        Pirate *boss = strike(PLOY_WARD);
        boss->state |= STATE_SHREDDED;
        assert_int_equal(boss->statuses[STATUS_WARD], said(PLOY_WARD));
        assert_in_range(blow(boss, 100), 1, 49);
        if (rallied)
            tower_on_site(TOWER_MUSKET);
        drill_fire(rallied ? POWDER_RALLY : POWDER_BROADSIDE, rallied ? SITE : MARK);
        drill_run(1);
        assert_int_equal(blow(boss, 100), rallied ? more(100, HARRY_BOSS_PERCENT) : 100);
    }
}

static void assert_stuns_towers_near(Ploy ploy)
{
    drill_begin();
    const Tower *near = tower_at(TOWER_TAR, point_step(edge_of(ploy, 0), NORTH));
    const Tower *far = tower_at(TOWER_TAR, point_step(edge_of(ploy, 1), NORTH));
    strike(ploy);
    assert_int_equal(near->stun, said(ploy));
    assert_int_equal(far->stun, 0);
}

static void a_salvo_stuns_the_towers_near(void **state)
{
    (void)state;
    assert_stuns_towers_near(PLOY_SALVO);
}

static void a_landslide_levels_the_ground_and_its_mounds_for_good(void **state)
{
    (void)state;
    assert_stuns_towers_near(PLOY_QUAKE);
    drill_begin();
    const Point site = mounded((Point){MARK.x, UPPER + 3}), far = {3, 2};
    Tower *tar = tower_at(TOWER_TAR, site);
    strike(PLOY_QUAKE);
    assert_int_equal(tar->figures.range, listed(TOWER_TAR, GRADE_FIRST)->range);
    drill_end_wave();
    assert_int_equal(map_tile(&drill.map, site), TILE_BEACH);
    assert_int_equal(map_tile(&drill.map, far), TILE_MEADOW);
    assert_int_equal(might(tar), HEAVY);
}

static void a_cut_purse_takes_gold_and_the_tally_tells_it(void **state)
{
    (void)state;
    drill_begin();
    strike(PLOY_PILFER);
    assert_int_equal(drill.gold, less(DRILL_GOLD, said(PLOY_PILFER)));
    assert_int_equal(battle_wave(&drill)->gnawed, DRILL_GOLD - drill.gold);
}

static void assert_touches_those_near(Ploy ploy, StatusKind status)
{
    drill_begin();
    const Pirate *near = dummy_at(edge_of(ploy, 0)), *far = dummy_at(edge_of(ploy, 1));
    assert_int_equal(strike(ploy)->statuses[status], said(ploy));
    assert_int_equal(near->statuses[status], said(ploy));
    assert_int_equal(far->statuses[status], 0);
}

static void a_dash_hastens_those_near(void **state)
{
    (void)state;
    assert_touches_those_near(PLOY_DASH, STATUS_HASTE);
}

static void smoke_hides_those_near_unless_they_are_spotted(void **state)
{
    (void)state;
    assert_touches_those_near(PLOY_SMOKE, STATUS_VEIL);
    const Pirate *boss = battle_boss(&drill);
    assert_true(pirate_is_hidden(&drill, boss));
    shot(TOWER_LOOKOUT, boss);
    assert_false(pirate_is_hidden(&drill, boss));
}

static void a_second_wind_heals_those_near_but_not_past_full(void **state)
{
    (void)state;
    drill_begin();
    const Pirate *near = at_health(1, dummy_at(edge_of(PLOY_MEND, 0)));
    const Pirate *far = at_health(1, dummy_at(edge_of(PLOY_MEND, 1)));
    const Pirate *scratched = at_health(DUMMY_HEALTH - 1, dummy(PIRATE_DECKHAND));
    strike(PLOY_MEND);
    assert_int_equal(near->health, 1 + share(DUMMY_HEALTH, said(PLOY_MEND)));
    assert_true(far->health == 1 && scratched->health == DUMMY_HEALTH);
}

static int32_t called_up(Ploy ploy, int32_t kind, int32_t depth)
{
    drill.setup.depth = depth;
    strike(ploy);
    for (int32_t i = 1; i < drill.pirates.count; i++)
        assert_true(drill.pirates.items[i].kind == kind &&
                    point_equal(drill.pirates.items[i].anchor, MARK));
    return drill.pirates.count - 1;
}

static void boarders_and_the_drowned_come_out_and_more_on_later_islands(void **state)
{
    (void)state;
    FIGURE(called_up(PLOY_RAISE, PIRATE_ZOMBIE, 0), said(PLOY_RAISE));
    FIGURE(called_up(PLOY_BOARDERS, PIRATE_DECKHAND, 0), said(PLOY_BOARDERS));
    FIGURE(called_up(PLOY_BOARDERS, PIRATE_DECKHAND, 3) > said(PLOY_BOARDERS), true);
}

static int32_t tiles_leapt(void)
{
    Point to = strike(PLOY_LEAP)->anchor;
    assert_true(point_equal(last_event(EVENT_PLOY)->from, MARK));
    return point_manhattan(MARK, to);
}

static void a_leap_goes_along_the_lane_as_far_as_a_barricade(void **state)
{
    (void)state;
    FIGURE(tiles_leapt(), said(PLOY_LEAP));
    FIGURE((tower_at(TOWER_BARRICADE, point_stride(MARK, EAST, 3)), tiles_leapt()), 2);
}

static void a_thicket_blocks_the_guns_and_spares_the_lane_and_whoever_needs_a_way(void **state)
{
    (void)state;
    drill_begin();
    const Tower *tar = tower_at(TOWER_TAR, (Point){MARK.x + 2, UPPER - 2});
    const Pirate *monkey = drill_dummy(PIRATE_MONKEY, MARK.x - 1, UPPER + 2);
    strike(PLOY_THICKET);
    assert_int_equal(map_tile(&drill.map, point_step(MARK, NORTH)), TILE_JUNGLE);
    assert_false(battle_reaches(&drill, listed(TOWER_MUSKET, GRADE_FIRST), tar->at, MARK));
    assert_int_equal(map_tile(&drill.map, point_step(edge_of(PLOY_THICKET, 1), NORTH)),
                     TILE_MEADOW);
    assert_int_equal(map_tile(&drill.map, tar->at), TILE_MEADOW);
    assert_int_equal(map_tile(&drill.map, point_step(MARK, EAST)), TILE_LANE);
    assert_true(way_of_pirate(&drill, monkey, false)[map_index(&drill.map, monkey->anchor)] !=
                WAY_BLOCKED);
}

static void a_flagship_that_gets_away_takes_every_chest_wherever_it_is(void **state)
{
    (void)state;
    for (int32_t kind = FLAGSHIP_FIRST; kind < GUARDIAN_FIRST; kind++) {
        drill_begin();
        thief(PIRATE_DECKHAND);
        drill_kill(drill_thief(drill_dummy(PIRATE_DECKHAND, 20, LOWER)));
        drill_walker(kind, 3, UPPER)->state |= STATE_HOMEWARD;
        drill_run_out();
        assert_true(drill.phase == PHASE_LOST && drill.culprit == kind);
        assert_int_equal(battle_wave(&drill)->lost, CHESTS_MAX);
        assert_true(drill.hoard == 0 && drill.dropped.count == 0);
        assert_int_equal(drill.pirates.items[0].chests, 0);
    }
}

static void a_flagship_on_her_way_home_is_a_target_even_with_no_chest(void **state)
{
    (void)state;
    for (int32_t aim = AIM_AUTO; aim <= AIM_FIRST; aim++) {
        drill_begin();
        dummy(PIRATE_DECKHAND);
        Pirate *flagship = dummy(PIRATE_UNDERTOW);
        flagship->state |= STATE_HOMEWARD;
        tower_on_site(TOWER_MUSKET)->aim = aim;
        assert_true(wounds_after(1, flagship) > 0);
    }
}

static void once_sized_a_boss_has_far_more_health_than_any_of_his_crew(void **state)
{
    (void)state;
    int32_t elites = 0;
    for (int32_t boss = CAPTAIN_FIRST; boss < GUARDIAN_FIRST; boss++) {
        Setup setup = setup_default();
        setup.captain = boss;
        setup.depth = VOYAGE_LENGTH - 1;
        setup.waves = WAVES_FEWEST;
        drill_begin_on(map_generated(boss), &setup);
        Sizing *sizing = sizing_new(&drill.map, &setup);
        while (!sizing_work(sizing))
            continue;
        Proof proof = {0};
        sizing_apply(sizing, &drill, &proof);
        int32_t count;
        const Crew *crews = battle_crews(&drill, WAVES_FEWEST - 1, &count),
                   *his = &crews[count - 1];
        assert_int_equal(his->kind, boss);
        for (const Crew *crew = crews; crew < his; crew++) {
            assert_true(crew_health(&drill, his) > 2 * crew_health(&drill, crew));
            elites += crew->elite != ELITE_NONE;
        }
        sizing_free(sizing);
        free(proof.items);
    }
    assert_true(elites > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_boss_strikes_once_as_each_equal_share_of_his_health_goes),
        cmocka_unit_test(one_great_wound_skips_no_warning_and_a_death_stops_the_ploy),
        cmocka_unit_test(a_ward_turns_most_damage_until_powder_hits),
        cmocka_unit_test(a_salvo_stuns_the_towers_near),
        cmocka_unit_test(a_landslide_levels_the_ground_and_its_mounds_for_good),
        cmocka_unit_test(a_cut_purse_takes_gold_and_the_tally_tells_it),
        cmocka_unit_test(a_dash_hastens_those_near),
        cmocka_unit_test(smoke_hides_those_near_unless_they_are_spotted),
        cmocka_unit_test(a_second_wind_heals_those_near_but_not_past_full),
        cmocka_unit_test(boarders_and_the_drowned_come_out_and_more_on_later_islands),
        cmocka_unit_test(a_leap_goes_along_the_lane_as_far_as_a_barricade),
        cmocka_unit_test(a_thicket_blocks_the_guns_and_spares_the_lane_and_whoever_needs_a_way),
        cmocka_unit_test(a_flagship_that_gets_away_takes_every_chest_wherever_it_is),
        cmocka_unit_test(a_flagship_on_her_way_home_is_a_target_even_with_no_chest),
        cmocka_unit_test(once_sized_a_boss_has_far_more_health_than_any_of_his_crew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
