/* Spadework: bends, mounds and clearing, on the drill ground and on islands of every style. */
#include <stdio.h>

#include "support/scenes.h"
#include "support/skirmish.h"
#include "support/test.h"

enum { ISLANDS = 48, BENDS = 12 };

static int32_t lanes_beside(const Map *map, Point at)
{
    int32_t lanes = 0;
    for (Direction side = 0; side < (Direction)DIRECTIONS_STRAIGHT; side++)
        lanes += tile_is_lane(map_tile(map, point_step(at, side)));
    return lanes;
}

/* The drill's own rock is on the vault, where no spade digs. */
#define FAR_ROCK ((Point){22, UPPER + 1})

static void begin_with_a_far_rock(void)
{
    drill_begin();
    Setup setup = drill.setup;
    Map map = map_clone(&drill.map);
    map_set_tile(&map, FAR_ROCK, map_tile(&map, DRILL_ROCK));
    drill_begin_on(map, &setup);
    drill_empty_boats();
}

static int32_t turns_to_raid(void)
{
    drill_walker(PIRATE_DECKHAND, 1, UPPER);
    return drill_run_out();
}

static void a_bend_makes_a_u_with_a_site_in_it_and_can_be_deepened(void **state)
{
    (void)state;
    drill_begin();
    int32_t turns = turns_to_raid();
    for (int32_t depth = 1; depth <= 3; depth++) {
        drill_begin();
        for (int32_t i = 1; i <= depth; i++)
            drill_dig(VERB_BEND, point_stride(MARK, SOUTH, i));
        Point site = point_stride(MARK, SOUTH, depth - 1);
        assert_int_equal(lanes_beside(&drill.map, site), 3);
        assert_true(site_check(&drill, TOWER_MUSKET, site, NULL));
        assert_true(battle_height(&drill, site) > battle_height(&drill, point_step(site, SOUTH)));
        assert_int_equal(spades_spent(&drill), depth);
        int32_t longer = turns_to_raid();
        assert_true(longer > turns);
        turns = longer;
    }
}

static void a_spade_that_cannot_be_used_says_why(void **state)
{
    (void)state;
    begin_with_a_far_rock();
    drill.stores.spades = SPADES_MAX;
    drill_refuses("bend 15 7", "beside a straight");
    drill_refuses("bend 26 4", "beside a straight");
    drill_refuses("bend 25 5", "touch another lane");
    drill_refuses("bend 23 5", "through the rock");
    drill_refuses("bend 10 16", "fog");
    drill_refuses("bend 99 2", "off the map");
    drill_refuses("mound 12 6", "no higher");
    drill_refuses("mound 15 4", "not on the lane");
    drill_refuses("mound 18 7", "not on the cache");
    drill_refuses("clear 15 3", "no jungle or rock");
    tower_at(TOWER_PONTOON, DRILL_SHALLOWS);
    drill_refuses("mound 15 1", "moored");
    tower_at(TOWER_MUSKET, (Point){14, 5});
    drill_refuses("bend 15 5", "built in the way");
    tower_at(TOWER_BARRICADE, (Point){5, UPPER});
    drill_refuses("bend 5 3", "built in the way");
    drill_fire(POWDER_KEG, (Point){11, UPPER});
    drill_refuses("mound 15 3", "between waves");
    drill_end_wave();
    drill_refuses("bend 11 3", "keg");
    drill.stores.spades = 0;
    drill_refuses("mound 15 3", "no spade");
}

static void a_mound_raises_ground_under_a_tower_and_makes_ground_of_shallows(void **state)
{
    (void)state;
    drill_begin();
    Tower *musket = tower_on_site(TOWER_MUSKET);
    int32_t range = musket->figures.range, height = battle_height(&drill, SITE);
    int32_t spades = drill.stores.spades = 5;
    mounded(mounded(SITE));
    assert_int_equal(drill.stores.spades, spades - 2);
    assert_int_equal(battle_height(&drill, SITE), height + 2);
    assert_int_equal(map_tile(&drill.map, SITE), tile_of_height(height + 2));
    assert_int_equal(musket->figures.range, range + 2 * RANGE_PER_HEIGHT);
    assert_true(site_check(&drill, TOWER_MUSKET, mounded(DRILL_SHALLOWS), NULL));
    assert_int_equal(map_tile(&drill.map, DRILL_SHALLOWS), TILE_BEACH);
    assert_int_equal(might(musket), more(HEAVY, 2 * MOUND_PERCENT));
}

static void a_bend_through_a_mound_flattens_it(void **state)
{
    (void)state;
    drill_begin();
    Point site = mounded(point_step(MARK, SOUTH));
    drill_dig(VERB_BEND, site);
    drill_dig(VERB_BEND, point_step(site, SOUTH));
    assert_int_equal(might(tower_at(TOWER_MUSKET, site)), HEAVY);
}

static void clearing_opens_the_ground_and_the_view_until_it_is_undone(void **state)
{
    (void)state;
    const Point west = {19, 2}, east = {21, 2};
    begin_with_a_far_rock();
    const TowerFigures *musket = listed(TOWER_MUSKET, GRADE_FIRST);
    assert_false(battle_reaches(&drill, musket, west, east));
    drill_dig(VERB_CLEAR, DRILL_JUNGLE);
    assert_true(battle_reaches(&drill, musket, west, east));
    assert_true(site_check(&drill, TOWER_MUSKET, DRILL_JUNGLE, NULL));
    assert_int_equal(map_tile(&drill.map, point_stride(DRILL_JUNGLE, NORTH, 2)), TILE_JUNGLE);
    assert_true(drill_order("undo"));
    assert_false(battle_reaches(&drill, musket, west, east));
    drill_dig(VERB_CLEAR, FAR_ROCK);
    assert_true(site_check(&drill, TOWER_MUSKET, FAR_ROCK, NULL));
}

static void a_bend_does_not_change_what_a_cache_holds(void **state)
{
    (void)state;
    Cache before, after;
    drill_begin();
    assert_true(battle_cache(&drill, DRILL_NEAR_CACHE, &before));
    drill_dig(VERB_BEND, (Point){DRILL_NEAR_CACHE.x, UPPER + 1});
    assert_true(battle_cache(&drill, DRILL_NEAR_CACHE, &after));
    assert_int_equal(after.gold, before.gold);
}

static void track_of(const Battle *battle, int32_t route, bool homeward, Track *track)
{
    Crew crew = {.route = route, .from = battle->routes->routes[route].tiles[0]};
    crew_track(battle, &crew, homeward, track);
}

static bool track_has(const Track *track, Point at)
{
    for (int32_t i = 0; i < track->count; i++)
        if (point_equal(track->items[i], at))
            return true;
    return false;
}

/* The two battles share their caches, so each question also turns the other's answer out. */
static void assert_ways_follow(const Battle *before, const Scar *bend)
{
    Track old = {0}, new = {0};
    for (int32_t i = 0; i < 2 * drill.routes->route_count; i++) {
        track_of(before, i / 2, i % 2, &old);
        track_of(&drill, i / 2, i % 2, &new);
        assert_int_equal(new.count, old.count + 2 * track_has(&old, bend->at));
        for (int32_t step = 0; step < old.count; step++)
            assert_true(track_has(&new, old.items[step]) || point_equal(old.items[step], bend->at));
    }
    free(old.items);
    free(new.items);
}

/* Of the tiles round the new lane, corners included, none is lane but its own straight. */
static void assert_touches_no_lane(const Battle *before, const Scar *bend)
{
    assert_int_equal(lanes_beside(&drill.map, bend->at), 3);
    assert_true(tile_is_buildable(map_tile(&drill.map, bend->at)));
    for (int32_t nth = 0; nth < BEND_TILES; nth++) {
        Point dug = bend_tile(bend->at, (Direction)bend->side, nth);
        assert_int_equal(lanes_beside(&drill.map, dug), 2);
        Rect near = rect_around(dug, 1);
        FOR_EACH_POINT(at, near)
            assert_true(
                !tile_is_lane(map_tile(&before->map, at)) ||
                point_dot(point_sub(at, bend->at), direction_offset((Direction)bend->side)) == 0);
    }
}

/* It deepens the last bend if it can, and otherwise starts one anywhere. */
static bool bend_somewhere(Rng *rng)
{
    for (int32_t tries = 0; tries < 500; tries++) {
        Order order = {VERB_BEND,
                       .at = rng_point(rng, (Rect){0, 0, drill.map.width, drill.map.height})};
        if (tries == 0 && drill.scars.count > 0) {
            const Scar *last = &drill.scars.items[drill.scars.count - 1];
            order.at = point_step(last->at, (Direction)last->side);
        }
        if (order_apply(&drill, &order, NULL, NULL))
            return true;
    }
    return false;
}

/* So that crews take the fords too. */
static void begin_at_low_tide(Map map)
{
    Setup setup = setup_default();
    drill_begin_on(map, &setup);
    battle_wave(&drill)->tide = TIDE_LOW;
    drill.stores.spades = SPADES_MAX;
}

static void on_any_island_a_bend_adds_two_tiles_to_those_who_pass_and_turns_nobody(void **state)
{
    (void)state;
    Battle before = {0};
    for (int32_t number = 0; number < ISLANDS; number++) {
        Rng rng = rng_stream((uint64_t)number, "bends");
        begin_at_low_tide(map_generated(number));
        uint64_t hash = battle_hash(&drill);
        for (int32_t bends = 0; bends < BENDS; bends++) {
            battle_copy(&before, &drill);
            if (!bend_somewhere(&rng))
                break;
            assert_touches_no_lane(&before, &drill.scars.items[bends]);
            assert_ways_follow(&before, &drill.scars.items[bends]);
        }
        assert_true(drill.scars.count >= SPADES_PER_ISLAND);
        while (drill_order("undo"))
            continue;
        assert_int_equal(battle_hash(&drill), hash);
        assert_true(map_equal(&drill.map, battle_first_map(&drill)));
        assert_memory_equal(drill.heights, drill.arena->heights, map_area(&drill.map));
    }
    battle_free(&before);
}

/* A short branch on top, and a long one that hangs below it, with meadow all round. */
static Map map_with_a_loop(void)
{
    Map map = map_new(30, 40);
    Rect whole = {0, 0, map.width, map.height};
    FOR_EACH_POINT(at, whole) {
        bool loop =
            rect_contains((Rect){10, 5, 7, 11}, at) && !rect_contains((Rect){11, 5, 5, 10}, at);
        map_set_tile(&map, at, at.y == 5 || loop ? TILE_LANE : TILE_BEACH);
    }
    map_set_tile(&map, (Point){0, 5}, TILE_DOCK);
    map_set_tile(&map, (Point){29, 5}, TILE_HOARD);
    return map;
}

static bool takes_the_loop(int32_t route)
{
    Track track = {0};
    track_of(&drill, route, false, &track);
    bool taken = track_has(&track, (Point){10, 10});
    free(track.items);
    return taken;
}

static void a_crew_keeps_to_its_branch_through_the_deepest_bend_until_it_is_barred(void **state)
{
    (void)state;
    begin_at_low_tide(map_with_a_loop());
    assert_int_equal(drill.routes->route_count, 2);
    for (int32_t bends = 1; bends <= SPADES_MAX + 3; bends++) {
        drill_dig(VERB_BEND,
                  (Point){13, bends <= SPADES_MAX ? 15 + bends : 5 + SPADES_MAX - bends});
        assert_true(!takes_the_loop(0) && takes_the_loop(1));
    }
    tower_at(TOWER_BARRICADE, (Point){11, 5});
    assert_true(takes_the_loop(0));
}

/* A copy digs, and both then look across the same ground, through the cache that they share. */
static void a_copy_that_digs_leaves_the_first_battle_as_it_was(void **state)
{
    (void)state;
    const Point from = {MARK.x - 3, UPPER}, to = {MARK.x + 3, UPPER};
    TowerFigures gun = {ATTACK_SHOT, .range = RANGE_MAX};
    Battle copy = {0};
    drill_begin();
    battle_copy(&copy, &drill);
    drill_dig(VERB_BEND, point_step(MARK, SOUTH));
    mounded(mounded(MARK));
    for (int32_t again = 0; again < 2; again++) {
        assert_false(battle_reaches(&drill, &gun, from, to));
        assert_true(battle_reaches(&copy, &gun, from, to));
    }
    assert_int_equal(map_tile(&copy.map, MARK), TILE_LANE);
    battle_copy(&copy, &drill);
    assert_true(map_equal(&copy.map, &drill.map));
    assert_false(battle_reaches(&copy, &gun, from, to));
    battle_free(&copy);
}

static void a_barricade_that_is_broken_stands_again_after_the_wave(void **state)
{
    (void)state;
    drill_begin();
    assert_true(drill_order("build barricade 16 4"));
    Tower built = drill.towers.items[0];
    for (int32_t wave = 1; wave <= 2; wave++) {
        drill_run(0);
        walker(PIRATE_GRENADIER);
        drill_run(built.health / HACK_DAMAGE_BOMBS + 1);
        assert_int_equal(drill_count(EVENT_BREACH), wave);
        assert_null(battle_tower_at(&drill, built.at));
        drill_end_wave();
        const Tower *mended = battle_tower_at(&drill, built.at);
        assert_true(mended && mended->health == built.health && mended->paid == built.paid);
        assert_true(drill.towers.count == 1 && drill.breached.count == 0);
    }
}

static void no_spade_digs_on_the_vault_but_one_does_just_beyond_it(void **state)
{
    (void)state;
    static const Verb verbs[] = {VERB_BEND, VERB_MOUND, VERB_CLEAR};
    for (int32_t i = 0; i < COUNT_OF(verbs); i++) {
        drill_begin();
        Setup setup = drill.setup;
        Point edge = {drill.routes->hoard.x + VAULT_TILES, LOWER - 1};
        Map map = map_clone(&drill.map);
        for (int32_t x = edge.x; verbs[i] == VERB_CLEAR && x <= edge.x + 1; x++)
            map_set_tile(&map, (Point){x, edge.y}, TILE_JUNGLE);
        drill_begin_on(map, &setup);
        char order[32];
        snprintf(order, sizeof order, "%s %d %d", verb_info[verbs[i]].id, edge.x, edge.y);
        drill_refuses(order, "vault");
        drill_dig(verbs[i], point_step(edge, EAST));
        assert_int_equal(spades_spent(&drill), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bend_makes_a_u_with_a_site_in_it_and_can_be_deepened),
        cmocka_unit_test(a_spade_that_cannot_be_used_says_why),
        cmocka_unit_test(a_mound_raises_ground_under_a_tower_and_makes_ground_of_shallows),
        cmocka_unit_test(a_bend_through_a_mound_flattens_it),
        cmocka_unit_test(clearing_opens_the_ground_and_the_view_until_it_is_undone),
        cmocka_unit_test(a_bend_does_not_change_what_a_cache_holds),
        cmocka_unit_test(on_any_island_a_bend_adds_two_tiles_to_those_who_pass_and_turns_nobody),
        cmocka_unit_test(a_crew_keeps_to_its_branch_through_the_deepest_bend_until_it_is_barred),
        cmocka_unit_test(a_copy_that_digs_leaves_the_first_battle_as_it_was),
        cmocka_unit_test(a_barricade_that_is_broken_stands_again_after_the_wave),
        cmocka_unit_test(no_spade_digs_on_the_vault_but_one_does_just_beyond_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
