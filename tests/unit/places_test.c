/* Where Tab goes: the best places for towers, spadework and powder. */
#include "support/test.h"

#include "bot/places.h"
#include "support/drill.h"
#include "support/games.h"

static Order with_tile(Order order, Point at)
{
    order.at = at;
    return order;
}

static int32_t chests_lost_after(const Battle *battle, Order order)
{
    Battle trial = {0};
    battle_copy(&trial, battle);
    assert_true(order_apply(&trial, &order, NULL, NULL));
    order_apply(&trial, &(Order){.verb = VERB_LAUNCH}, NULL, NULL);
    while (trial.phase == PHASE_WAVE)
        battle_step(&trial, NULL);
    int32_t lost = battle->chests - trial.chests;
    battle_free(&trial);
    return lost;
}

static void every_place_offered_takes_the_order_and_trials_only_improve_it(void **state)
{
    (void)state;
    const Order tools[] = {{.verb = VERB_BEND},
                           {.verb = VERB_MOUND},
                           {.verb = VERB_CLEAR},
                           order_build(TOWER_BARRICADE, (Point){0}),
                           order_build(TOWER_MUSKET, (Point){0})};
    int32_t offered[COUNT_OF(tools)] = {0}, improved = 0;
    for (int32_t number = 0; number < 8 || (improved == 0 && number < 64); number++) {
        Game game = games_skirmish(number, LEVEL_NORMAL);
        game_finish_work(&game);
        Battle *battle = &game.battle;
        for (int32_t i = 0; i < COUNT_OF(tools); i++) {
            Places guessed = places_guess(battle, tools[i]), tried = guessed;
            places_try(battle, tools[i], &tried);
            for (int32_t rank = 0; rank < tried.count; rank++, offered[i]++) {
                Order order = with_tile(tools[i], tried.items[rank].at);
                assert_true(order_check(battle, &order, NULL));
            }
            if (tried.count == 0)
                continue;
            int32_t gain = chests_lost_after(battle, with_tile(tools[i], guessed.items[0].at)) -
                           chests_lost_after(battle, with_tile(tools[i], tried.items[0].at));
            assert_true(gain >= 0);
            improved += gain;
        }
        game_free(&game);
    }
    for (int32_t i = 0; i < COUNT_OF(tools); i++)
        assert_true(offered[i] > 0);
    assert_true(improved > 0);
}

static int32_t track_in_reach(const Battle *battle, const Crew *crew, Point site)
{
    TowerFigures figures = battle_figures(battle, TOWER_MUSKET, GRADE_FIRST, site);
    Track track = {0};
    crew_track(battle, crew, false, &track);
    int32_t tiles = 0;
    for (int32_t i = 0; i < track.count; i++)
        tiles += battle_reaches(battle, &figures, site, track.items[i]);
    free(track.items);
    return tiles;
}

static void the_best_site_follows_those_who_leave_the_lane(void **state)
{
    (void)state;
    static const int32_t kinds[] = {PIRATE_WADER, PIRATE_MONKEY, PIRATE_PARROT};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        int32_t gain = 0;
        for (int32_t number = 0; number < 6; number++) {
            Game game = games_skirmish(number, LEVEL_NORMAL);
            Battle *battle = &game.battle;
            Site best[2];
            for (int32_t off_lane = 0; off_lane < 2; off_lane++) {
                for (int32_t crew = 0; crew < battle->crews.count; crew++) {
                    battle->crews.items[crew].kind = off_lane ? kinds[i] : PIRATE_DECKHAND;
                    battle->crews.items[crew].route = 0;
                    battle->crews.items[crew].from = battle->routes->routes[0].tiles[0];
                }
                assert_int_equal(sites_best(battle, TOWER_MUSKET, &best[off_lane], 1), 1);
            }
            assert_true(track_in_reach(battle, battle->crews.items, best[1].at) > 0);
            gain += track_in_reach(battle, battle->crews.items, best[1].at) -
                    track_in_reach(battle, battle->crews.items, best[0].at);
            game_free(&game);
        }
        assert_true(gain > 0);
    }
}

/* Many sites cover the one tile that counts, and only the mound adds damage. */
static void a_site_counts_for_what_it_does_to_the_tower(void **state)
{
    (void)state;
    drill_begin();
    assert_true(drill_order("mound 15 3"));
    uint8_t *traffic = mem_zeroed(map_area(&drill.map), 1);
    traffic[map_index(&drill.map, (Point){15, UPPER})] = 100;
    Site best[2];
    assert_int_equal(sites_on_traffic(&drill, TOWER_MUSKET, traffic, best, 2), 2);
    assert_true(point_equal(best[0].at, (Point){15, 3}) && best[0].cover > best[1].cover);
    free(traffic);
}

static void powder_is_aimed_at_a_thief_first_and_then_at_the_crowd(void **state)
{
    (void)state;
    for (int32_t kind = 0; kind < POWDER_COUNT; kind++) {
        drill_begin();
        Point tower = drill_tower(TOWER_MUSKET, GRADE_FIRST, 12, UPPER - 1)->at;
        for (int32_t i = 0; i < 3; i++)
            drill_pirate(PIRATE_DECKHAND, 4, UPPER);
        drill_thief(drill_pirate(PIRATE_DECKHAND, 20, LOWER));
        Places places = places_guess(&drill, order_fire(kind, (Point){0}));
        if (kind == POWDER_RALLY) {
            assert_true(places.count == 1 && point_equal(places.items[0].at, tower));
            continue;
        }
        assert_true(charge_covers(&drill, kind, places.items[0].at, (Point){20, LOWER}));
        assert_true(charge_covers(&drill, kind, places.items[1].at, (Point){4, UPPER}));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_place_offered_takes_the_order_and_trials_only_improve_it),
        cmocka_unit_test(the_best_site_follows_those_who_leave_the_lane),
        cmocka_unit_test(a_site_counts_for_what_it_does_to_the_tower),
        cmocka_unit_test(powder_is_aimed_at_a_thief_first_and_then_at_the_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
