/* Orders and their words, fog, caches, waves, and the content tables. */
#include "battle/records.h"
#include "support/drill.h"
#include "support/grids.h"
#include "support/skirmish.h"
#include "support/test.h"
#include "view/words.h"

#include <stdio.h>

static void orders_are_read_as_people_type_them(void **state)
{
    (void)state;
    static const char *const forms[] = {"build musket 12 7", " BUILD  Musket\t12,7\r\n",
                                        "build musket 12, 7"};
    for (int32_t i = 0; i < COUNT_OF(forms); i++) {
        Order order;
        assert_true(order_parse(&order, forms[i], NULL));
        OrderText text = order_text(&order);
        assert_string_equal(text.text, forms[0]);
    }
    Order named;
    assert_true(order_parse(&named, "build Rum Still 3 4", NULL));
    assert_int_equal(named.tower, TOWER_STILL);
}

static void a_wrong_order_says_what_would_be_right(void **state)
{
    (void)state;
    drill_begin();
    drill_refuses("", "Which order? Try build, upgrade");
    drill_refuses("bild musket 1 2", "no order \"bild\"");
    drill_refuses("build muskt 1 2", "Try musket, cannon");
    drill_refuses("build musket 1", "build TOWER X Y");
    drill_refuses("build musket -1 2", "build TOWER X Y");
    drill_refuses("sell 00000000000000000000000000000012 3", "sell X Y");
    drill_refuses("launch now", "written: launch");
    drill_refuses("upgrade 1 2 laser", "no speciality");
    drill_refuses("aim 1 2 \033[2J", "\\x1b[2j");
}

static void an_order_that_cannot_act_says_why(void **state)
{
    (void)state;
    drill_begin();
    drill_refuses("undo", "nothing to undo");
    drill_refuses("build musket 99 2", "off the map");
    drill_refuses("build musket 15 4", "not on the lane");
    drill_refuses("build musket 18 7", "Dig the cache");
    drill_refuses("build musket 6 8", "two tiles of the hoard");
    drill_refuses("build musket 10 16", "fog");
    drill_refuses("build barricade 15 3", "goes on the lane");
    drill_refuses("build bell 15 3", "do not carry");
    drill_refuses("sell 15 3", "no tower there");
    drill_refuses("dig 15 3", "no cache");
    assert_true(drill_order("build musket 15 3"));
    drill_refuses("build cannon 15 3", "already");
    drill_refuses("upgrade 15 3 volley", "level 2");
    assert_true(drill_order("upgrade 15 3"));
    drill_refuses("upgrade 15 3", "sharpshooter or volley");
    drill_refuses("upgrade 15 3 hotshot", "sharpshooter or volley");
    assert_true(drill_order("upgrade 15 3 volley"));
    drill_refuses("upgrade 15 3 sharpshooter", "any further");
    drill.gold = 3;
    drill_refuses("build cannon 16 3", "you have 3");
}

static void during_a_wave_towers_are_only_built_and_upgraded(void **state)
{
    (void)state;
    drill_begin();
    drill_dummy(PIRATE_MONKEY, 16, 3);
    assert_true(drill_order("build musket 15 3") && drill_order("upgrade 15 3"));
    drill_refuses("build musket 16 3", "pirate is in the way");
    drill_refuses("build barricade 15 4", "between waves");
    drill_refuses("sell 15 3", "between waves");
    drill_refuses("aim 15 3 last", "between waves");
    drill_refuses("dig 18 7", "between waves");
    drill_refuses("undo", "during a wave");
    drill_refuses("launch", "not over");
    drill_end_wave();
    drill_refuses("undo", "nothing to undo");
}

static void an_order_that_undo_could_not_hold_is_refused(void **state)
{
    (void)state;
    drill_begin();
    uint64_t before = battle_hash(&drill);
    assert_true(drill_order("build musket 15 3"));
    for (int32_t i = 1; i < UNDOS_MAX; i++)
        assert_true(drill_order(i % 2 ? "aim 15 3 last" : "aim 15 3 first"));
    drill_refuses("sell 15 3", "Undo holds no more");
    drill_refuses("build musket 16 3", "Undo holds no more");
    drill_refuses("dig 18 7", "Undo holds no more");
    assert_true(order_check(&drill, &(Order){.verb = VERB_LAUNCH}, NULL));
    for (int32_t i = 0; i < UNDOS_MAX; i++)
        assert_true(drill_order("undo"));
    assert_int_equal(battle_hash(&drill), before);
}

static void an_island_holds_a_thousand_towers(void **state)
{
    (void)state;
    Setup setup = setup_default();
    drill_begin_on(map_winding(60, 1), &setup);
    drill.gold = TALLY_MAX;
    for (int32_t i = 0; i < (int32_t)map_area(&drill.map); i++) {
        Order order = order_build(TOWER_MUSKET, map_point(&drill.map, i));
        order_apply(&drill, &order, NULL, NULL);
    }
    assert_int_equal(drill.towers.count, 1000);
    drill_refuses("build barricade 10 3", "no more than 1000 towers");
}

static void copies_cost_more_and_selling_returns_a_share(void **state)
{
    (void)state;
    drill_begin();
    int32_t first = battle_price(&drill, TOWER_CANNON);
    assert_true(drill_order("build cannon 15 3") && drill_order("upgrade 15 3"));
    assert_true(battle_price(&drill, TOWER_CANNON) > first);
    int32_t paid = DRILL_GOLD - drill.gold;
    Tower next = {.kind = TOWER_CANNON};
    assert_true(battle_upgrade_price(&drill, &next, GRADE_SECOND) > paid - first);
    assert_true(drill_order("sell 15 3"));
    assert_int_equal(drill.gold, DRILL_GOLD - paid + percent_of(paid, SALE_PERCENT));
    assert_int_equal(battle_price(&drill, TOWER_CANNON), first);
}

static void the_vault_bears_only_so_many_towers(void **state)
{
    (void)state;
    drill_begin();
    Point edge = {drill.routes->hoard.x + VAULT_TILES, LOWER - 1};
    drill_tower(TOWER_BARRICADE, GRADE_FIRST, edge.x - 1, LOWER);
    for (int32_t i = 0; i < VAULT_TOWERS; i++) {
        assert_true(site_check(&drill, TOWER_MUSKET, edge, NULL));
        drill_tower(TOWER_MUSKET, GRADE_FIRST, edge.x, LOWER + 1 + i);
    }
    assert_false(site_check(&drill, TOWER_MUSKET, edge, NULL));
    assert_true(site_check(&drill, TOWER_MUSKET, point_step(edge, EAST), NULL));
    assert_true(site_check(&drill, TOWER_BARRICADE, point_step(edge, SOUTH), NULL));
}

static void no_building_cuts_a_dock_off(void **state)
{
    (void)state;
    Setup setup = setup_default();
    drill_begin_on(grid_drawn("(((,,(((((\n=##,,####$\n(((,,(((((\n"), &setup);
    assert_true(drill_order("build musket 3 0") && drill_order("build musket 3 2"));
    drill_refuses("build musket 3 1", "cut a dock off");
    drill_refuses("build musket 4 1", "cut a dock off");
    assert_true(drill_order("build barricade 5 1"));
}

/* Builds on all sides of a tile but the south, for nothing. */
static void wall_three_sides(Point at)
{
    drill_tower(TOWER_STILL, GRADE_FIRST, at.x - 1, at.y);
    drill_tower(TOWER_STILL, GRADE_FIRST, at.x + 1, at.y);
    drill_tower(TOWER_STILL, GRADE_FIRST, at.x, at.y - 1);
}

static void no_building_walls_a_pirate_in(void **state)
{
    (void)state;
    static const int32_t kinds[] = {PIRATE_MONKEY, PIRATE_WADER, PIRATE_CRAB};
    for (int32_t i = 0; i < 3 * COUNT_OF(kinds); i++) {
        drill_begin();
        wall_three_sides((Point){15, 7});
        Pirate *pirate = drill_dummy(kinds[i / 3], 15, 7);
        if (i % 3 == 1)
            drill_thief(pirate);
        pirate->statuses[STATUS_PANIC] = i % 3 == 2 ? PANIC_TURNS : 0;
        drill_refuses("build musket 15 8", "wall a pirate in");
        assert_true(drill_order("build musket 15 9"));
    }
    drill_begin();
    wall_three_sides((Point){15, 7});
    drill_dummy(PIRATE_PARROT, 15, 7);
    assert_true(drill_order("build musket 15 8"));
}

static void no_building_shuts_a_wader_in_the_shallows(void **state)
{
    (void)state;
    drill_begin_with("stilts", "normal");
    drill_dummy(PIRATE_WADER, 15, 0);
    assert_true(drill_order("build musket 14 0") && drill_order("build musket 15 1"));
    drill_refuses("build musket 16 0", "wall a pirate in");
}

static void no_building_traps_a_guardian_who_is_about_to_wake(void **state)
{
    (void)state;
    drill_begin();
    wall_three_sides(DRILL_NEAR_CACHE);
    assert_true(drill_order("dig 18 7") && drill_order("launch"));
    drill_refuses("build musket 18 7", "wall a pirate in");
    drill_refuses("build musket 18 8", "wall a pirate in");
    drill_run(1);
    assert_int_equal(drill.pirates.count, 1);
}

static void a_pirate_whom_an_old_save_has_walled_in_gives_up(void **state)
{
    (void)state;
    drill_begin();
    wall_three_sides((Point){15, 7});
    drill_walker(PIRATE_MONKEY, 15, 7);
    drill_tower(TOWER_STILL, GRADE_FIRST, 15, 8);
    assert_int_equal(drill_run_out(), 1);
}

static void fog_lifts_at_the_launch_so_undo_cannot_peek(void **state)
{
    (void)state;
    drill_begin();
    Point hidden = {10, LOWER + 5};
    assert_true(drill_order("build musket 10 12"));
    assert_false(battle_spot_has(&drill, hidden, SPOT_SEEN));
    drill_end_wave();
    assert_true(drill_order("sell 10 12"));
    assert_true(battle_spot_has(&drill, hidden, SPOT_SEEN));
}

static void assert_manifest_has(const char *words)
{
    Text text = {0};
    words_manifest(&drill, drill.wave, &text);
    assert_non_null(strstr(text.bytes, words));
    text_free(&text);
}

static void a_dig_pays_at_the_launch_and_wakes_the_guardian(void **state)
{
    (void)state;
    drill_begin();
    Cache near, far;
    assert_true(battle_cache(&drill, DRILL_NEAR_CACHE, &near));
    assert_true(battle_cache(&drill, DRILL_FAR_CACHE, &far));
    assert_true(far.gold > near.gold && far.guardian > near.guardian);
    drill_refuses("dig 18 18", "fog");
    assert_true(drill_order("dig 18 7"));
    drill_refuses("dig 18 7", "will be dug");
    assert_int_equal(drill.gold, DRILL_GOLD);
    drill_run(1);
    assert_manifest_has("from the cache at 18,7");
    assert_int_equal(drill.gold, DRILL_GOLD + near.gold);
    assert_int_equal(drill.pirates.items[0].kind, near.guardian);
    assert_true(point_chebyshev(drill.pirates.items[0].anchor, DRILL_NEAR_CACHE) <= 1);
    assert_true(tile_is_buildable(map_tile(&drill.map, DRILL_NEAR_CACHE)));
}

static void the_richest_cache_gives_back_a_chest(void **state)
{
    (void)state;
    drill_begin_with("treasure-map", "normal");
    drill.chests = drill.hoard = 4;
    assert_true(drill_order("dig 18 18") && drill_order("launch"));
    assert_int_equal(drill.chests, 5);
}

static void assert_told(Event event, const char *words)
{
    Text text = {0};
    assert_int_equal(event_describe(&event, &text), *words != '\0');
    assert_string_equal(text_string(&text), words);
    text_free(&text);
}

static void a_cache_promises_and_tells_just_what_it_gives(void **state)
{
    (void)state;
    static const Point sites[] = {{20, 18}, {18, 18}, {18, 7}};
    for (int32_t trial = 0; trial < 4; trial++) {
        drill_begin_with("treasure-map", "normal");
        map_set_tile(&drill.map, sites[0], TILE_CACHE);
        int32_t chests = drill.chests = drill.hoard = CHESTS_MAX - trial, gold = drill.gold;
        Cache caches[COUNT_OF(sites)];
        for (int32_t i = 0; i < COUNT_OF(sites); i++) {
            assert_true(battle_cache(&drill, sites[i], &caches[i]));
            assert_true(order_apply(&drill, &(Order){VERB_DIG, .at = sites[i]}, NULL, NULL));
        }
        assert_true(drill_order("launch"));
        for (int32_t i = 0; i < COUNT_OF(sites); i++) {
            gold += caches[i].gold;
            chests += caches[i].chests;
            drill.stores.doubloons -= caches[i].doubloons;
            char words[80];
            snprintf(words, sizeof words,
                     caches[i].chests ? "The cache holds %d gold, %d doubloon%s and a chest."
                                      : "The cache holds %d gold and %d doubloon%s.",
                     caches[i].gold, caches[i].doubloons, caches[i].doubloons == 1 ? "" : "s");
            assert_told(drill_events.items[1 + i], words);
        }
        assert_int_equal(drill.gold, gold);
        assert_int_equal(drill.stores.doubloons, 0);
        assert_int_equal(drill.chests, chests);
        assert_int_equal(drill.chests, int_min(CHESTS_MAX - trial + 2, CHESTS_MAX));
    }
}

static void a_guardian_who_is_walled_in_comes_by_the_dock(void **state)
{
    (void)state;
    drill_begin();
    for (Direction side = 0; side < (Direction)DIRECTIONS_STRAIGHT; side++) {
        Point at = point_step(DRILL_NEAR_CACHE, side);
        drill_tower(TOWER_STILL, GRADE_FIRST, at.x, at.y);
    }
    assert_true(drill_order("dig 18 7"));
    assert_manifest_has("by sea to dock 1");
    drill_run(1);
    assert_manifest_has("by sea to dock 1");
    assert_true(point_chebyshev(drill.pirates.items[0].anchor, drill.routes->docks[0]) <= 1);
}

static bool crew_passes(const Crew *crew, bool homeward, Point tile)
{
    Point at = homeward ? drill.routes->hoard : crew->from;
    for (Direction step; (step = crew_direction(&drill, crew, homeward, at)) != NOWHERE;) {
        at = point_step(at, step);
        if (point_equal(at, tile))
            return true;
    }
    return false;
}

static void crews_keep_to_their_branches_until_one_is_barricaded(void **state)
{
    (void)state;
    Setup setup = setup_default();
    drill_begin_on(map_of_everything(), &setup);
    Point short_branch = {6, 5};
    Crew first = {.route = 0, .from = drill.routes->docks[0]}, second = first;
    second.route = 1;
    for (int32_t homeward = 0; homeward < 2; homeward++) {
        assert_true(crew_passes(&first, homeward, short_branch));
        assert_false(crew_passes(&second, homeward, short_branch));
    }
    assert_true(drill_order("build barricade 6 5"));
    assert_false(crew_passes(&first, false, short_branch));
}

static void waves_suit_the_island_and_fords_open_at_low_tide(void **state)
{
    (void)state;
    int32_t forded = 0, waders = 0;
    for (int32_t seed = 0; seed < 2 * PIRATE_COUNT; seed++) {
        bool dry = seed % 2;
        Map map = dry ? map_winding(24, 1) : map_of_everything();
        map_set_field(&map, "seed", pirate_info[seed / 2].id);
        Setup setup = setup_default();
        setup.depth = 3;
        setup.captain = PIRATE_HOLLOW;
        drill_begin_on(map, &setup);
        for (const Crew *crew = drill.crews.items; crew < drill.crews.items + drill.crews.count;
             crew++) {
            bool fords = pirate_info[crew->kind].gait == GAIT_LANE &&
                         crew_passes(crew, false, (Point){25, 5}) && !dry;
            assert_true(!fords || drill.waves.items[crew->wave].tide == TIDE_LOW);
            assert_true(crew->kind != PIRATE_HOLLOW || crew->wave == WAVE_COUNT - 1);
            forded += fords;
            waders += dry && crew->kind == PIRATE_WADER;
        }
    }
    assert_true(forded > 0);
    assert_int_equal(waders, 0);
}

static void the_manifest_is_who_lands_and_eight_waves_win(void **state)
{
    (void)state;
    Setup setup = setup_default();
    drill_begin_on(map_of_everything(), &setup);
    for (int32_t wave = 0; wave < WAVE_COUNT; wave++) {
        int32_t count, landed[PIRATE_COUNT] = {0};
        for (drill_run(0); drill.phase == PHASE_WAVE; drill.pirates.count = 0) {
            drill_run(1);
            for (int32_t i = 0; i < drill.pirates.count; i++)
                landed[drill.pirates.items[i].kind]++;
        }
        const Crew *crews = battle_crews(&drill, wave, &count);
        for (int32_t i = 0; i < count; i++)
            landed[crews[i].kind] -= crews[i].count;
        for (int32_t kind = 0; kind < PIRATE_COUNT; kind++)
            assert_int_equal(landed[kind], 0);
    }
    assert_int_equal(drill.phase, PHASE_WON);
    drill_refuses("launch", "over");
}

static void health_follows_strength_scale_and_frailty(void **state)
{
    (void)state;
    drill_begin();
    battle_wave(&drill)->strength = 200;
    drill.setup.scale = 300;
    drill.crews.items[0].frailty = 50;
    assert_int_equal(drill_pirate(PIRATE_DECKHAND, 2, UPPER)->health,
                     3 * pirate_info[PIRATE_DECKHAND].health);
    /* One who is not of the crew's kind has come out of a keg, or been called up. */
    assert_int_equal(drill_pirate(PIRATE_RAT, 2, UPPER)->health,
                     6 * pirate_info[PIRATE_RAT].health);
}

static void a_map_that_cannot_be_played_is_refused(void **state)
{
    (void)state;
    Setup setup = setup_default();
    Map maps[] = {grid_drawn("=###\n"), grid_drawn("=#(#$\n"), map_new(MAP_PLAY_SIDE_MAX + 1, 1)};
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        Battle battle;
        assert_false(battle_start(&battle, &maps[i], &setup, NULL));
        map_free(&maps[i]);
    }
}

static void events_are_told_in_words(void **state)
{
    (void)state;
    assert_told((Event){.kind = EVENT_SHOT}, "");
    assert_told((Event){.kind = EVENT_BOAT, .pirate = PIRATE_RAT, .amount = 9}, "9 rats land.");
    assert_told((Event){.kind = EVENT_THEFT, .amount = 1}, "A deckhand seizes a chest!");
    assert_told((Event){.kind = EVENT_LOSS, .pirate = PIRATE_AVARICE, .amount = 4},
                "Captain Avarice gets away with 4 chests!");
    assert_told((Event){.kind = EVENT_GRENADE, .pirate = PIRATE_IDOL, .tower = TOWER_TAR},
                "The obsidian idol stuns your tar pot.");
    assert_told((Event){.kind = EVENT_WARNING, .pirate = PIRATE_VESPER, .amount = PLOY_LEAP},
                "Captain Vesper crouches to leap!");
    assert_told((Event){.kind = EVENT_DEATH, .pirate = PIRATE_NEMESIS}, "The Nemesis is sunk!");
}

static void assert_fits_a_card(const char *description)
{
    if (strlen(description) > 60)
        fail_msg("too long: %s", description);
}

static void assert_ids_differ(IdOf *id_of, int32_t count)
{
    for (int32_t i = 0, found; i < count; i++) {
        assert_true(id_find(id_of, 0, count - 1, id_of(i), &found));
        assert_int_equal(found, i);
    }
}

static const char *nth_speciality_id(int32_t nth)
{
    return tower_info[nth / 2].grades[GRADE_SPECIAL_A + nth % 2].id;
}

static void content_has_distinct_names_and_short_descriptions(void **state)
{
    (void)state;
    uint32_t capitals = 0, smalls = 0;
    for (int32_t kind = 0; kind < TOWER_COUNT; kind++) {
        capitals |= 1U << (tower_info[kind].initial - 'A');
        assert_fits_a_card(tower_info[kind].description);
        for (int32_t grade = GRADE_SPECIAL_A; kind < TOWER_BARRICADE && grade < GRADE_COUNT;
             grade++)
            assert_fits_a_card(tower_info[kind].grades[grade].description);
    }
    for (int32_t kind = 0; kind < PIRATE_COUNT; kind++) {
        smalls |= 1U << (pirate_info[kind].initial - 'a');
        assert_fits_a_card(pirate_info[kind].description);
    }
    for (int32_t level = 0; level < level_count(); level++)
        assert_fits_a_card(level_info[level].description);
    assert_int_equal(__builtin_popcount(capitals), TOWER_COUNT);
    assert_int_equal(__builtin_popcount(smalls), PIRATE_COUNT);
    assert_ids_differ(tower_id, TOWER_COUNT);
    assert_ids_differ(nth_speciality_id, 2 * TOWER_BARRICADE);
    assert_ids_differ(pirate_id, PIRATE_COUNT);
    assert_ids_differ(relic_id, relic_count());
    assert_ids_differ(fleet_id, fleet_count());
    assert_ids_differ(law_id, law_count());
    assert_ids_differ(ship_id, ship_count());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_are_read_as_people_type_them),
        cmocka_unit_test(a_wrong_order_says_what_would_be_right),
        cmocka_unit_test(an_order_that_cannot_act_says_why),
        cmocka_unit_test(during_a_wave_towers_are_only_built_and_upgraded),
        cmocka_unit_test(an_order_that_undo_could_not_hold_is_refused),
        cmocka_unit_test(an_island_holds_a_thousand_towers),
        cmocka_unit_test(copies_cost_more_and_selling_returns_a_share),
        cmocka_unit_test(the_vault_bears_only_so_many_towers),
        cmocka_unit_test(no_building_cuts_a_dock_off),
        cmocka_unit_test(no_building_walls_a_pirate_in),
        cmocka_unit_test(no_building_shuts_a_wader_in_the_shallows),
        cmocka_unit_test(no_building_traps_a_guardian_who_is_about_to_wake),
        cmocka_unit_test(a_pirate_whom_an_old_save_has_walled_in_gives_up),
        cmocka_unit_test(fog_lifts_at_the_launch_so_undo_cannot_peek),
        cmocka_unit_test(a_dig_pays_at_the_launch_and_wakes_the_guardian),
        cmocka_unit_test(the_richest_cache_gives_back_a_chest),
        cmocka_unit_test(a_cache_promises_and_tells_just_what_it_gives),
        cmocka_unit_test(a_guardian_who_is_walled_in_comes_by_the_dock),
        cmocka_unit_test(crews_keep_to_their_branches_until_one_is_barricaded),
        cmocka_unit_test(waves_suit_the_island_and_fords_open_at_low_tide),
        cmocka_unit_test(the_manifest_is_who_lands_and_eight_waves_win),
        cmocka_unit_test(health_follows_strength_scale_and_frailty),
        cmocka_unit_test(a_map_that_cannot_be_played_is_refused),
        cmocka_unit_test(events_are_told_in_words),
        cmocka_unit_test(content_has_distinct_names_and_short_descriptions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
