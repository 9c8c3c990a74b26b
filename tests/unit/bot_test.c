/* Site ranking, the forecast, par and the bots. */
#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "battle/query.h"
#include "bot/bisection.h"
#include "bot/forecast.h"
#include "bot/random_orders.h"
#include "bot/sites.h"
#include "bot/testbed.h"
#include "rules/hit.h"
#include "rules/tuning.h"
#include "support/games.h"

enum { TOP_SITES = 10 };

static Strategy strategy_named(const char *name)
{
    Strategy strategy;
    assert_true(strategy_parse(&strategy, name, NULL));
    return strategy;
}

static int32_t cover_by_every_tile(const Battle *battle, int32_t kind, Point at)
{
    TowerFigures figures = battle_figures(battle, kind, GRADE_FIRST, at);
    int32_t cover = 0;
    for (int32_t i = 0; i < (int32_t)map_area(&battle->map); i++)
        cover += (battle->spots[i].flags & SPOT_ROUTE) &&
                 battle_reaches(battle, &figures, at, map_point(&battle->map, i));
    return cover;
}

static void check_ranking(const Battle *battle, int32_t kind)
{
    int32_t area = (int32_t)map_area(&battle->map);
    int32_t *covers = mem_zeroed((size_t)area, sizeof *covers);
    for (int32_t i = 0; i < area; i++)
        if (site_check(battle, kind, map_point(&battle->map, i), NULL))
            covers[i] = cover_by_every_tile(battle, kind, map_point(&battle->map, i));
    Site sites[TOP_SITES];
    uint8_t *weights = mem_zeroed((size_t)area, 1);
    for (int32_t i = 0; i < area; i++)
        weights[i] = (battle->spots[i].flags & SPOT_ROUTE) != 0;
    Rect whole = {0, 0, battle->map.width, battle->map.height};
    int32_t count = sites_weighed(battle, kind, weights, whole, sites, TOP_SITES);
    free(weights);
    for (int32_t place = 0; place < TOP_SITES; place++) {
        int32_t best = 0;
        for (int32_t i = 0; i < area; i++)
            best = covers[i] > covers[best] ? i : best;
        assert_int_equal(place<count, covers[best]> 0);
        if (place < count) {
            assert_int_equal(map_index(&battle->map, sites[place].at), best);
            assert_int_equal(sites[place].cover, covers[best]);
            assert_int_equal(site_cover(battle, kind, GRADE_FIRST, sites[place].at), covers[best]);
        }
        covers[best] = 0;
    }
    free(covers);
}

static void ranking_agrees_with_trying_every_site(void **state)
{
    (void)state;
    for (int32_t number = 0; number < 48; number++) {
        Game game = games_skirmish(number, LEVEL_NORMAL);
        int32_t kind = number % TOWER_BARRICADE;
        if (tower_info[kind].grades[GRADE_FIRST].figures.range > 0)
            check_ranking(&game.battle, kind);
        game_free(&game);
    }
}

static void lane_that_nobody_walks_is_not_worth_covering(void **state)
{
    (void)state;
    Map map = map_new(40, 30);
    for (int32_t i = 0; i < (int32_t)map_area(&map); i++) {
        Point at = map_point(&map, i);
        bool stray = at.y > 20 && at.y < 25 && at.x < 8;
        map_set_tile(&map, at, at.y == 0 || stray ? TILE_LANE : TILE_MEADOW);
    }
    map_set_tile(&map, (Point){0, 0}, TILE_DOCK);
    map_set_tile(&map, (Point){39, 0}, TILE_HOARD);
    Game game;
    Site best;
    assert_true(game_start_skirmish(&game, &map, LEVEL_NORMAL, NONE, NULL));
    assert_int_equal(lane_total(&game.battle), 40);
    assert_int_equal(sites_best(&game.battle, TOWER_MUSKET, &best, 1), 1);
    assert_int_equal(best.at.y, 1);
    game_free(&game);
    map_free(&map);
}

static void the_best_site_meets_the_wave_wherever_it_lands(void **state)
{
    (void)state;
    for (int32_t number = 0; number < 48; number++) {
        Game game = games_skirmish(number, LEVEL_NORMAL);
        Site best;
        Order launch = {.verb = VERB_LAUNCH};
        assert_int_equal(sites_best(&game.battle, TOWER_MUSKET, &best, 1), 1);
        Order build = order_build(TOWER_MUSKET, best.at);
        assert_true(order_apply(&game.battle, &build, NULL, NULL));
        assert_true(order_apply(&game.battle, &launch, NULL, NULL));
        while (game.battle.phase == PHASE_WAVE)
            battle_step(&game.battle, NULL);
        assert_true(game.battle.towers.items[0].damage > 0);
        game_free(&game);
    }
}

static void towers_with_no_reach_are_offered_sites_too(void **state)
{
    (void)state;
    Game game = games_skirmish(1, LEVEL_NORMAL);
    static const int32_t kinds[] = {TOWER_STILL, TOWER_BARRICADE};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        Site sites[TOP_SITES];
        assert_int_equal(sites_best(&game.battle, kinds[i], sites, TOP_SITES), TOP_SITES);
        for (int32_t place = 0; place < TOP_SITES; place++)
            assert_true(site_check(&game.battle, kinds[i], sites[place].at, NULL));
    }
    game_free(&game);
}

/* The facts are taken from the events and the hoard, which the forecast does not read. */
static void check_forecast(Game *game, const Forecast *forecast, int32_t *leaks)
{
    Events events = {0};
    GameOrder launch = game_order_of((Order){.verb = VERB_LAUNCH});
    assert_true(game_order(game, &launch, &events, NULL));
    int32_t chests = game->battle.chests, gnawed = 0;
    while (game->battle.phase == PHASE_WAVE)
        game_turn(game, &events);
    for (int32_t i = 0; i < events.count; i++)
        gnawed += events.items[i].kind == EVENT_GNAW ? events.items[i].amount : 0;
    assert_int_equal(forecast->tally.lost, chests - game->battle.chests);
    if (game->battle.setup.captain == NONE || forecast->wave + 1 < game->battle.waves.count)
        assert_int_equal(forecast->tally.gnawed, gnawed); /* a captain may cut the purse too */
    assert_int_equal(forecast->fatal, game->stage == STAGE_LOST);
    assert_int_equal(battle_hash(&forecast->future), battle_hash(&game->battle));
    *leaks += forecast->tally.lost > 0;
    events_free(&events);
}

static void the_forecast_is_what_then_happens(void **state)
{
    (void)state;
    static const char *const bots[] = {"random", "greedy", "only:fire", "only:guardhouse"};
    Forecast forecast = {0};
    int32_t waves = 0, leaks = 0;
    for (int32_t number = 0; number < 16; number++) {
        Game game = games_skirmish(number * 5, number % level_count());
        Pilot pilot = pilot_board(&game, strategy_named(bots[number % COUNT_OF(bots)]));
        while (!game_is_over(&game)) {
            GameOrder order;
            if (pilot_move(&pilot, &game, &order) != MOVE_ORDER)
                continue;
            if (order.verb != GAME_FIGHT || order.order.verb != VERB_LAUNCH) {
                assert_true(game_order(&game, &order, NULL, NULL));
                continue;
            }
            forecast_start(&forecast, &game.battle);
            while (!forecast_work(&forecast))
                continue;
            check_forecast(&game, &forecast, &leaks);
            waves++;
        }
        pilot_free(&pilot);
        game_free(&game);
    }
    assert_in_range(leaks, 5, waves - 5);
    forecast_free(&forecast);
}

static void the_forecast_in_words(void **state)
{
    (void)state;
    Forecast forecast = {0};
    assert_string_equal(forecast_verdict(&forecast).text, "holds");
    assert_string_equal(forecast_culprits(&forecast).text, "");
    forecast.tally.reached = forecast.through[PIRATE_RAT] = 1;
    assert_string_equal(forecast_verdict(&forecast).text, "holds, 1 gets in");
    assert_string_equal(forecast_culprits(&forecast).text, "1 rat");
    forecast.tally.gnawed = 3;
    assert_string_equal(forecast_verdict(&forecast).text, "loses 3 gold");
    forecast.tally.lost = 2;
    forecast.through[PIRATE_BOSUN] = 3;
    forecast.through[PIRATE_KEG] = forecast.through[PIRATE_HOLLOW] = 1;
    assert_string_equal(forecast_verdict(&forecast).text, "loses 2 chests");
    assert_string_equal(forecast_culprits(&forecast).text, "3 bosuns, 1 rat and 2 more");
    forecast.fatal = true;
    assert_string_equal(forecast_verdict(&forecast).text, "defeat, 1 gets in");
}

static void proofs_play_back_to_their_par(void **state)
{
    (void)state;
    for (int32_t number = 0; number < 48; number += 3) {
        Game game = games_skirmish(number, number / 3 % level_count());
        game_finish_work(&game);
        Game proved = games_prove(&game);
        assert_int_equal(proved.stage, STAGE_WON);
        assert_int_equal(proved.battle.chests, game.par.chests);
        assert_int_equal(proved.battle.turn, game.par.turns);
        for (int32_t wave = 0; wave < WAVE_COUNT; wave++) {
            int32_t count;
            assert_int_equal(
                crew_health(&game.battle, battle_crews(&game.battle, wave, &count)),
                crew_health(&proved.battle, battle_crews(&proved.battle, wave, &count)));
        }
        game_free(&proved);
        game_free(&game);
    }
}

/* Each wave has a base strength of 1000, and a crew of deckhands and one of parrots. */
static void replace_manifest(Battle *battle, int32_t waves)
{
    Crew crew = battle->crews.items[0];
    free(battle->waves.items);
    battle->waves.items = mem_zeroed((size_t)waves, sizeof(Wave));
    battle->waves.count = battle->waves.capacity = waves;
    battle->crews.count = 0;
    for (crew.wave = 0; crew.wave < waves; crew.wave++) {
        battle->waves.items[crew.wave].strength = 1000;
        crew.kind = PIRATE_DECKHAND;
        LIST_ADD(battle->crews, crew);
        crew.kind = PIRATE_PARROT;
        LIST_ADD(battle->crews, crew);
    }
}

static void sizing_scales_the_waves_that_a_save_holds(void **state)
{
    (void)state;
    Game usual = games_skirmish(1, LEVEL_NORMAL), unsized = games_skirmish(1, LEVEL_NORMAL);
    game_finish_work(&usual);
    static const int32_t counts[] = {1, WAVE_COUNT - 1, WAVE_COUNT + 1, WAVES_MAX};
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        Game game = games_skirmish(1, LEVEL_NORMAL);
        replace_manifest(&game.battle, counts[i]);
        game_finish_work(&game);
        for (int32_t wave = 0; wave < counts[i]; wave++) {
            int32_t like = int_min(wave, WAVE_COUNT - 1);
            int32_t strength = 1000 * usual.battle.waves.items[like].strength /
                               unsized.battle.waves.items[like].strength;
            assert_in_range(game.battle.waves.items[wave].strength, strength, strength + 10);
        }
        assert_int_equal(game.battle.crews.items[0].frailty, 0);
        assert_in_range(game.battle.crews.items[1].frailty, 28, 30);
        pilot_play(&game, strategy_named("greedy"));
        assert_true(game_is_over(&game));
        game_free(&game);
    }
    game_free(&usual);
    game_free(&unsized);
}

/* Of par's own defence, in the first wave. */
static int32_t par_margin(int32_t number, int32_t level)
{
    Game game = games_skirmish(number, level);
    game_finish_work(&game);
    for (const Order *order = game.proof.items; order->verb != VERB_LAUNCH; order++)
        assert_true(order_apply(&game.battle, order, NULL, NULL));
    Margin margin = {0};
    for (margin_start(&margin, &game.battle); !margin_work(&margin);)
        continue;
    int32_t percent = margin.percent;
    margin_free(&margin);
    game_free(&game);
    return percent;
}

static void each_level_leaves_par_less_to_spare(void **state)
{
    (void)state;
    static const int32_t levels[] = {LEVEL_EASY, LEVEL_NORMAL, LEVEL_NORMAL + 5};
    int32_t margins[COUNT_OF(levels)] = {0};
    for (int32_t i = 0; i < 4 * COUNT_OF(levels); i++)
        margins[i % COUNT_OF(levels)] +=
            par_margin(i / COUNT_OF(levels), levels[i % COUNT_OF(levels)]);
    assert_true(margins[0] > margins[1] && margins[1] > margins[2] && margins[2] > 0);
}

static void the_bisection_finds_a_limit_from_any_guess(void **state)
{
    (void)state;
    enum { MOST = 1000 };
    for (int32_t limit = 0; limit < MOST + 100; limit += 7) {
        Bisection bisection = bisection_start(limit * 31 % (2 * MOST), MOST);
        for (int32_t tries = 0; !bisection_note(&bisection, bisection.load <= limit); tries++)
            assert_true(tries < 30);
        int32_t truth = int_clamp(limit, BISECTION_LEAST, MOST);
        assert_in_range(bisection.held, truth * 93 / 100, truth);
    }
}

static void a_map_with_nowhere_to_build_has_no_par(void **state)
{
    (void)state;
    Map map = map_new(12, 1);
    for (Point at = {0, 0}; at.x < map.width; at.x++)
        map_set_tile(&map, at, at.x == 0 ? TILE_DOCK : at.x == 11 ? TILE_HOARD : TILE_LANE);
    static const char *const bots[] = {"random", "greedy", "planner"};
    for (int32_t i = 0; i < COUNT_OF(bots); i++) {
        Game game;
        assert_true(game_start_skirmish(&game, &map, LEVEL_NORMAL, NONE, NULL));
        pilot_play(&game, strategy_named(bots[i]));
        assert_int_equal(game.par.chests, 0);
        assert_int_equal(game.stage, STAGE_LOST);
        game_free(&game);
    }
    map_free(&map);
}

static void sizing_a_very_long_lane_is_bounded(void **state)
{
    (void)state;
    Map map = map_new(MAP_PLAY_SIDE_MAX, 100);
    for (int32_t i = 0; i < (int32_t)map_area(&map); i++) {
        Point at = map_point(&map, i);
        bool lane = at.y % 2 || at.x == (at.y % 4 ? map.width - 1 : 0);
        map_set_tile(&map, at, at.y == 0 ? TILE_MEADOW : lane ? TILE_LANE : TILE_ROCK);
    }
    map_set_tile(&map, (Point){0, 1}, TILE_DOCK);
    map_set_tile(&map, (Point){9, map.height - 1}, TILE_HOARD);
    Game game;
    assert_true(game_start_skirmish(&game, &map, LEVEL_NORMAL, NONE, NULL));
    for (int32_t slices = 0; game_work(&game); slices++)
        assert_true(slices < 10000);
    assert_true(game.par.chests > 0);
    game_free(&game);
    map_free(&map);
}

static void held_bots_keep_to_their_bounds(void **state)
{
    (void)state;
    Game camped = games_skirmish(2, LEVEL_EASY), single = games_skirmish(2, LEVEL_EASY);
    pilot_play(&camped, strategy_named("camper"));
    pilot_play(&single, strategy_named("only:harpoon"));
    assert_true(camped.battle.towers.count > 0 && single.battle.towers.count > 0);
    for (int32_t i = 0; i < camped.battle.towers.count; i++)
        assert_in_range(
            point_chebyshev(camped.battle.towers.items[i].at, camped.battle.routes->hoard), 0, 5);
    for (int32_t i = 0; i < single.battle.towers.count; i++)
        assert_int_equal(single.battle.towers.items[i].kind, TOWER_HARPOON);
    game_free(&camped);
    game_free(&single);
}

static void the_planner_can_draw_a_barricade(void **state)
{
    (void)state;
    Game game = games_skirmish(1, LEVEL_NORMAL);
    Buyer buyer = {.strategy = strategy_named("planner")};
    buyer_restart(&buyer, &game.battle);
    while (!buyer_prepare(&buyer, &game.battle))
        continue;
    Order order;
    assert_true(random_barricade(&buyer, &game.battle, &(Rng){1}, &order));
    assert_true(order_apply(&game.battle, &order, NULL, NULL));
    assert_int_equal(game.battle.towers.items[0].kind, TOWER_BARRICADE);
    buyer_free(&buyer);
    game_free(&game);
}

static int32_t triple_bombards(const Self *self, const Subject *of, int32_t damage)
{
    (void)self;
    return of->tower && of->tower->kind == TOWER_BOMBARD ? 3 * damage : damage;
}

static void cannonballs_mark_and_slow(Self *self, const Incident *on)
{
    (void)self;
    if (!on->tower || on->tower->kind != TOWER_CANNON)
        return;
    pirate_afflict(on->battle, on->pirate, STATUS_MARK, 60);
    pirate_afflict(on->battle, on->pirate, STATUS_SLOW, 60);
}

static void tar_scalds(Self *self, const Incident *on)
{
    (void)self;
    Hit scald = hit_piercing(HIT_EFFECT, on->tower, 60);
    if (on->tower && on->tower->kind == TOWER_TAR && on->hit->kind == HIT_DIRECT)
        hit_deal(on->battle, on->pirate, &scald, on->events);
}

/* Nothing in the game describes these, so only running them shows what they do. */
static const Effect heavy_shells = {.modifies[STAT_DAMAGE] = triple_bombards};
static const Effect scalding_tar = {.reacts[ON_HIT] = tar_scalds};
static const Effect crippling_shot = {.reacts[ON_HIT] = cannonballs_mark_and_slow};

/* `effect` may be NULL. */
static Game skirmish_under(int32_t number, const Effect *effect)
{
    Game game = games_skirmish(number, LEVEL_NORMAL);
    hooks_bind(&game.battle, &(ActiveEffect){effect, NONE}, effect != NULL);
    return game;
}

static Rating rating_under(const Effect *effect, int32_t kind, int32_t pirate)
{
    Game game = skirmish_under(1, effect);
    Testbed testbed = {0};
    testbed_start(&testbed, &game.battle);
    Rating rating = testbed_rate(&testbed, (TowerGrade){kind, GRADE_FIRST}, pirate);
    testbed_free(&testbed);
    game_free(&game);
    return rating;
}

static void a_rating_agrees_with_the_towers_row(void **state)
{
    (void)state;
    const TowerFigures *musket = &tower_info[TOWER_MUSKET].grades[GRADE_FIRST].figures;
    static const int32_t targets[] = {PIRATE_DECKHAND, PIRATE_BOSUN, PIRATE_PARROT};
    for (int32_t i = 0; i < COUNT_OF(targets); i++) {
        const PirateInfo *pirate = &pirate_info[targets[i]];
        int32_t fire =
            100 * (musket->damage - pirate->armour) * FINE / (musket->reload * pirate->speed);
        Rating rating = rating_under(NULL, TOWER_MUSKET, targets[i]);
        assert_in_range(rating.fire, fire * 85 / 100, fire);
        assert_in_range(rating.aid, 1, HARRY_PERCENT); /* it harries, and does no more */
    }
    assert_int_equal(rating_under(NULL, TOWER_CANNON, PIRATE_PARROT).fire, 0);
    assert_int_equal(rating_under(NULL, TOWER_CANNON, PIRATE_PARROT).aid, 0);
    assert_int_equal(rating_under(NULL, TOWER_TAR, PIRATE_DECKHAND).fire, 0);
    assert_in_range(rating_under(NULL, TOWER_TAR, PIRATE_DECKHAND).aid, 50, 120);
    assert_int_equal(rating_under(NULL, TOWER_TAR, PIRATE_IRONSIDES).aid, 0);
    assert_in_range(rating_under(NULL, TOWER_LOOKOUT, PIRATE_DECKHAND).aid, 1, 10);
    assert_true(rating_under(NULL, TOWER_LOOKOUT, PIRATE_LURKER).aid > 50);
}

static void a_rating_follows_an_effect_that_nothing_describes(void **state)
{
    (void)state;
    int32_t usual = rating_under(NULL, TOWER_BOMBARD, PIRATE_AVARICE).fire;
    assert_true(usual > 0);
    assert_in_range(rating_under(&heavy_shells, TOWER_BOMBARD, PIRATE_AVARICE).fire, 3 * usual,
                    3 * usual + 2);
    int32_t harrying = rating_under(NULL, TOWER_CANNON, PIRATE_DECKHAND).aid;
    assert_in_range(harrying, 1, HARRY_PERCENT);
    assert_true(rating_under(&crippling_shot, TOWER_CANNON, PIRATE_DECKHAND).aid > harrying + 50);
}

static void ratings_are_kept_until_the_relics_change(void **state)
{
    (void)state;
    Game game = games_skirmish(1, LEVEL_NORMAL);
    Ratings ratings = {0};
    const Rating *rating = &ratings.grades[TOWER_CANNON][GRADE_FIRST].against[PIRATE_PARROT];
    for (int32_t i = 0; i < 2; i++) {
        ratings_renew(&ratings, &game.battle);
        assert_int_equal(ratings_measure(&ratings, TOWER_CANNON, PIRATE_PARROT), i == 0);
        assert_int_equal(rating->fire, 0);
    }
    battle_grant(&game.battle, relic_named("fowling-net"));
    ratings_renew(&ratings, &game.battle);
    assert_true(ratings_measure(&ratings, TOWER_CANNON, PIRATE_PARROT));
    assert_true(rating->fire > 0);
    ratings_measure(&ratings, TOWER_STILL, PIRATE_PARROT);
    assert_int_equal(ratings.grades[TOWER_STILL][GRADE_FIRST].income,
                     tower_info[TOWER_STILL].grades[GRADE_FIRST].figures.power);
    ratings_free(&ratings);
    game_free(&game);
}

/* In percent, over a few skirmishes. They are hard ones, since a cheap defence holds any other. */
static int32_t planners_gold_on(int32_t kind, const Effect *effect)
{
    int32_t spent = 0, total = 0;
    for (int32_t number = 0; number < 5; number++) {
        Game game = skirmish_under(number, effect);
        game_finish_work(&game);
        game.battle.setup.scale *= 3;
        /* A relic would bind the hooks anew, and the effect would be lost. */
        Pilot pilot = pilot_board(&game, strategy_named("planner"));
        for (; !game_is_over(&game); game.offer_count = 0)
            pilot_step(&pilot, &game);
        pilot_free(&pilot);
        for (int32_t i = 0; i < game.battle.towers.count; i++) {
            const Tower *tower = &game.battle.towers.items[i];
            total += tower->paid;
            spent += tower->kind == kind ? tower->paid : 0;
        }
        game_free(&game);
    }
    return 100 * spent / int_max(total, 1);
}

static void the_planner_buys_a_tower_that_an_effect_has_made_strong(void **state)
{
    (void)state;
    int32_t usual = planners_gold_on(TOWER_BOMBARD, NULL);
    assert_in_range(planners_gold_on(TOWER_BOMBARD, &heavy_shells), usual + 10, 100);
    assert_in_range(planners_gold_on(TOWER_TAR, &scalding_tar), 40, 100);
}

static void a_refit_renews_only_its_own_kinds_ratings_and_a_law_or_ship_all(void **state)
{
    (void)state;
    Game game = games_skirmish(1, LEVEL_NORMAL);
    Ratings ratings = {0};
    int32_t refit = 0;
    while (!relic_is_refit(refit) || relic_at(refit)->wide)
        refit++;
    int32_t own = (int32_t)relic_at(refit)->tower, other = (own + 1) % TOWER_BARRICADE;
    Setup *setup = &game.battle.setup;
    for (int32_t change = 0; change < 4; change++) {
        if (change == 1)
            battle_grant(&game.battle, refit);
        setup->law = change < 2 ? NONE : 0;
        setup->ship = change == 3;
        ratings_renew(&ratings, &game.battle);
        assert_true(ratings_measure(&ratings, own, PIRATE_DECKHAND));
        assert_int_equal(ratings_measure(&ratings, other, PIRATE_DECKHAND), change != 1);
    }
    ratings_free(&ratings);
    game_free(&game);
}

static void wrong_names_are_told_what_would_do(void **state)
{
    (void)state;
    Strategy strategy;
    Error error;
    assert_false(strategy_parse(&strategy, "clever", &error));
    assert_non_null(strstr(error.text, "planner"));
    assert_false(strategy_parse(&strategy, "only:barricade", &error));
    assert_non_null(strstr(error.text, "musket, cannon"));
    assert_false(strategy_parse(&strategy, "only:", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranking_agrees_with_trying_every_site),
        cmocka_unit_test(lane_that_nobody_walks_is_not_worth_covering),
        cmocka_unit_test(the_best_site_meets_the_wave_wherever_it_lands),
        cmocka_unit_test(towers_with_no_reach_are_offered_sites_too),
        cmocka_unit_test(the_forecast_is_what_then_happens),
        cmocka_unit_test(the_forecast_in_words),
        cmocka_unit_test(proofs_play_back_to_their_par),
        cmocka_unit_test(sizing_scales_the_waves_that_a_save_holds),
        cmocka_unit_test(each_level_leaves_par_less_to_spare),
        cmocka_unit_test(the_bisection_finds_a_limit_from_any_guess),
        cmocka_unit_test(a_map_with_nowhere_to_build_has_no_par),
        cmocka_unit_test(sizing_a_very_long_lane_is_bounded),
        cmocka_unit_test(held_bots_keep_to_their_bounds),
        cmocka_unit_test(the_planner_can_draw_a_barricade),
        cmocka_unit_test(a_rating_agrees_with_the_towers_row),
        cmocka_unit_test(a_rating_follows_an_effect_that_nothing_describes),
        cmocka_unit_test(ratings_are_kept_until_the_relics_change),
        cmocka_unit_test(the_planner_buys_a_tower_that_an_effect_has_made_strong),
        cmocka_unit_test(a_refit_renews_only_its_own_kinds_ratings_and_a_law_or_ship_all),
        cmocka_unit_test(wrong_names_are_told_what_would_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
