/* Each law does what its description says, on the tiles that it marks. */
#include "support/claims.h"
#include "support/skirmish.h"
#include "support/test.h"

enum { ISLANDS = 96 };

static int32_t law_named(const char *id)
{
    int32_t law;
    assert_true(id_find(law_id, 0, law_count() - 1, id, &law));
    return law;
}

/* The first tile of a kind that a law marks on the drill ground, whether or not it is in force. */
static Point marked_by(const char *id, Tile tile)
{
    Setup setup = drill.setup;
    setup.law = law_named(id);
    Battle battle;
    assert_true(battle_start(&battle, battle_first_map(&drill), &setup, NULL));
    int32_t index = map_next(&battle.map, tile, 0);
    while (index >= 0 && !(battle.spots[index].flags & SPOT_LAW))
        index = map_next(&battle.map, tile, index + 1);
    battle_free(&battle);
    assert_true(index >= 0);
    return map_point(&drill.map, index);
}

static Pirate *standing_on(Point at, int32_t kind)
{
    return drill_dummy(kind, at.x, at.y);
}

static void await_wave(int32_t wave)
{
    while (drill.wave < wave - 1)
        drill_end_wave();
}

static int32_t is_shot_from(int32_t tiles, const Pirate *pirate)
{
    drill_tower(TOWER_MUSKET, GRADE_SPECIAL_A, MARK.x, MARK.y + tiles);
    return wounds_after(1, pirate) > 0;
}

static int32_t speed_in_wave(int32_t wave, Point at)
{
    await_wave(wave);
    return speed(standing_on(at, PIRATE_DECKHAND));
}

/* One mound in the shallows makes a beach, and a second lifts it clear of the flood. */
static int32_t reload_in_wave(int32_t wave, int32_t mounds)
{
    while (mounds-- > 0)
        mounded(DRILL_SHALLOWS);
    const Tower *bell = tower_at(TOWER_BELL, DRILL_SHALLOWS);
    await_wave(wave);
    return bell->figures.reload;
}

static int32_t speed_heading(Direction direction)
{
    Pirate *pirate = walker(PIRATE_DECKHAND);
    pirate->velocity = point_times(direction_offset(direction), 50);
    return speed(pirate);
}

static void claim_the_weather(void)
{
    const Point shore = {2, UPPER};
    UNMOVED("night", is_shot_from(said(0), dummy(PIRATE_DECKHAND)));
    CLAIM("night", is_shot_from(said(0) + 1, dummy(PIRATE_DECKHAND)), false);
    UNMOVED("night", is_shot_from(said(0) + 1, alight(PIRATE_DECKHAND)));
    UNMOVED("night", is_shot_from(said(0) + 1, under(STATUS_SPOTTED, dummy(PIRATE_DECKHAND))));
    CLAIM("spring-tide", speed_in_wave(2, shore), less(was, said(0)));
    UNMOVED("spring-tide", speed_in_wave(3, shore));
    UNMOVED("spring-tide", speed_in_wave(2, MARK));
    CLAIM("spring-tide", reload_in_wave(4, 1), sooner(was, -said(1)));
    UNMOVED("spring-tide", reload_in_wave(3, 1));
    UNMOVED("spring-tide", reload_in_wave(4, 2));
    CLAIM("gale", speed_heading(EAST), more(was, said(0)));
    CLAIM("gale", speed_heading(WEST), less(was, said(0)));
    UNMOVED("gale", speed_heading(SOUTH));
}

static Point felled(Point jungle, Point beside)
{
    drill_dig(VERB_CLEAR, jungle);
    return beside;
}

static void claim_the_ground(void)
{
    const Point shade = point_step(DRILL_JUNGLE, SOUTH);
    CLAIM("mires", speed(standing_on(marked_by("mires", TILE_LANE), PIRATE_BOSUN)),
          less(was, said(0)));
    CLAIM("mires", speed(standing_on((Point){2, UPPER}, PIRATE_BOSUN)), more(was, said(1)));
    CLAIM("stones", might(tower_at(TOWER_MUSKET, marked_by("stones", TILE_MEADOW))),
          more(was, said(0)));
    CLAIM("stones", might(tower_at(TOWER_MUSKET, DRILL_FAR_CACHE)), less(was, said(1)));
    CLAIM("canopy", hurt(standing_on(shade, PIRATE_DECKHAND)), less(was, said(0)));
    UNMOVED("canopy", hurt(dummy(PIRATE_DECKHAND)));
    UNMOVED("canopy", scorched(standing_on(shade, PIRATE_DECKHAND)));
    UNMOVED("canopy", hurt(standing_on(felled(DRILL_JUNGLE, shade), PIRATE_DECKHAND)));
}

/* Moves the drill, with its law, to an island with a split and three docks. */
static void move_to_the_crossroads(void)
{
    Setup setup = drill.setup;
    setup.fleet = 0;
    drill_begin_on(map_of_everything(), &setup);
}

static int32_t takes_the_short_branch_in(int32_t wave)
{
    move_to_the_crossroads();
    await_wave(wave);
    Crew crew = {drill.wave, .route = 0, .from = drill.routes->docks[0]};
    Track track = {0};
    crew_track(&drill, &crew, false, &track);
    bool taken = false;
    for (int32_t i = 0; i < track.count; i++)
        taken |= point_equal(track.items[i], (Point){6, 5});
    free(track.items);
    return taken;
}

static int32_t other_docks_are_used(int32_t first_wave, int32_t last_wave)
{
    move_to_the_crossroads();
    bool used = false;
    for (const Crew *crew = drill.crews.items; crew < drill.crews.items + drill.crews.count; crew++)
        used |= crew->wave + 1 >= first_wave && crew->wave + 1 <= last_wave &&
                drill.routes->routes[crew->route].dock != 0;
    return used;
}

static void every_law_gives_its_figure(void **state)
{
    (void)state;
    claims_begin(CLAIMS_LAWS);
    claim_the_weather();
    claim_the_ground();
    UNMOVED("eruption", takes_the_short_branch_in(WAVE_COUNT / 2));
    CLAIM("eruption", takes_the_short_branch_in(WAVE_COUNT / 2 + 1), false);
    CLAIM("second-landing", other_docks_are_used(1, WAVE_COUNT / 2), false);
    CLAIM("second-landing", other_docks_are_used(WAVE_COUNT / 2 + 1, WAVE_COUNT), true);
    claims_end(NULL);
}

static int32_t marked_tiles(void)
{
    int32_t marked = 0;
    for (size_t i = 0; i < map_area(&drill.map); i++)
        marked += (drill.spots[i].flags & SPOT_LAW) != 0;
    return marked;
}

static void a_mire_moves_out_with_a_bend(void **state)
{
    (void)state;
    Setup setup = setup_default();
    setup.law = law_named("mires");
    drill_begin_as(&setup, &(Relics){0});
    Point mire = marked_by("mires", TILE_LANE);
    int32_t before = marked_tiles();
    drill_dig(VERB_BEND, point_step(mire, NORTH));
    assert_false(battle_spot_has(&drill, mire, SPOT_LAW));
    assert_true(battle_spot_has(&drill, point_step(mire, NORTH), SPOT_LAW));
    assert_int_equal(marked_tiles(), before + 2);
    assert_true(drill_order("undo"));
    assert_int_equal(marked_tiles(), before);
}

static void assert_nobody_crosses_the_marks(int32_t wave)
{
    await_wave(wave);
    Track track = {0};
    int32_t count;
    const Crew *crews = battle_crews(&drill, drill.wave, &count);
    for (int32_t i = 0; i < 2 * count; i++) {
        crew_track(&drill, &crews[i / 2], i % 2, &track);
        for (int32_t step = 0; step < track.count; step++)
            assert_false(battle_spot_has(&drill, track.items[step], SPOT_LAW));
    }
    free(track.items);
}

static void try_law(const Map *map, int32_t law)
{
    Setup setup = setup_default();
    setup.law = law;
    setup.fleet = 0;
    drill_begin_on(map_clone(map), &setup);
    if ((marked_tiles() > 0) != (law_info[law].omen || law_info[law].mark))
        fail_msg("%s marks %d tiles of %s", law_id(law), marked_tiles(), map_name(map));
    if (law == law_named("second-landing"))
        assert_nobody_crosses_the_marks(WAVE_COUNT / 2);
    if (law == law_named("eruption"))
        assert_nobody_crosses_the_marks(WAVE_COUNT / 2 + 1);
}

static void each_law_suits_some_islands_and_marks_those_that_it_suits(void **state)
{
    (void)state;
    uint32_t met = 0;
    for (int32_t number = 0; number < ISLANDS; number++) {
        Map map = map_generated(number);
        Setup setup = setup_default();
        drill_begin_on(map_clone(&map), &setup);
        uint32_t suited = laws_suited(&drill);
        for (int32_t law = 0; law < law_count(); law++)
            if (suited >> law & 1)
                try_law(&map, law);
        met |= suited;
        map_free(&map);
    }
    assert_int_equal(met, (1U << law_count()) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_law_gives_its_figure),
        cmocka_unit_test(a_mire_moves_out_with_a_bend),
        cmocka_unit_test(each_law_suits_some_islands_and_marks_those_that_it_suits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
