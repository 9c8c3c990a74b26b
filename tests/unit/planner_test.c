/* The planner's use of each mechanic, its judgement of offers, and the other bots' limits. */
#include "support/test.h"

#include "battle/query.h"
#include "bot/assay.h"
#include "bot/earthworks.h"
#include "bot/outlook.h"
#include "bot/volley.h"
#include "support/games.h"
#include "support/logbook.h"
#include "voyage/game_records.h"

static const Strategy planner = {.kind = BOT_PLANNER};

/* The orders that a bot has given. */
typedef struct {
    int32_t fights[VERB_COUNT], others[GAME_VERBS];
    int32_t barricades, picks_but_last;
} Given;

static int32_t spadework(const Given *given)
{
    return given->fights[VERB_BEND] + given->fights[VERB_MOUND] + given->fights[VERB_CLEAR];
}

static void give(Game *game, const GameOrder *order, Given *given)
{
    bool fights = order->verb == GAME_FIGHT;
    given->others[order->verb]++;
    given->picks_but_last += order->verb == GAME_PICK && order->choice != game->offer_count - 1;
    if (fights)
        given->fights[order->order.verb]++;
    given->barricades +=
        fights && order->order.verb == VERB_BUILD && order->order.tower == TOWER_BARRICADE;
    assert_true(game_order(game, order, NULL, NULL));
}

/* Plays until the game is over or has come to another island, and adds to what has been given. */
static void play_island(Game *game, Strategy strategy, Given *given)
{
    Pilot pilot = pilot_board(game, strategy);
    for (int32_t visits = game->visit_count; !game_is_over(game) && game->visit_count == visits;) {
        GameOrder order;
        Move move = pilot_move(&pilot, game, &order);
        if (move == MOVE_ORDER)
            give(game, &order, given);
        else if (move == MOVE_TURN)
            game_turn(game, NULL);
    }
    pilot_free(&pilot);
}

enum { SHIPS_TRIED = 6 };

/* First islands, from far too weak to far too strong, so that each mechanic has its moment. */
static Given given_on_first_islands(Strategy strategy)
{
    static Game starts[SHIPS_TRIED];
    static const int32_t scales[] = {30, 130, 200, 60, 300, 1000};
    Given given = {0};
    for (int32_t i = 0; i < SHIPS_TRIED; i++) {
        if (!starts[i].visit_count) {
            game_start_voyage(&starts[i], &(Seed){{(char)('1' + i)}}, LEVEL_NORMAL,
                              i % ship_count());
            game_finish_work(&starts[i]);
            starts[i].battle.setup.scale = scales[i % COUNT_OF(scales)];
        }
        Game game = {0};
        game_copy(&game, &starts[i]);
        play_island(&game, strategy, &given);
        game_free(&game);
    }
    return given;
}

static int32_t uses(const Given *given, Mechanic mechanic)
{
    const int32_t counts[MECHANIC_COUNT] = {
        [MECHANIC_DRAFTS] = given->others[GAME_PASS] + given->others[GAME_REDRAW],
        [MECHANIC_PORT] = given->others[GAME_BUY],
        [MECHANIC_POWDER] = given->fights[VERB_FIRE],
        [MECHANIC_SPADES] = spadework(given) + given->barricades,
        [MECHANIC_DARES] = given->fights[VERB_DARE] + given->fights[VERB_DIG]};
    return counts[mechanic];
}

static void the_planner_uses_every_mechanic(void **state)
{
    (void)state;
    Given given = given_on_first_islands(planner);
    static const Verb verbs[] = {VERB_BEND, VERB_MOUND, VERB_DARE, VERB_DIG, VERB_FIRE};
    for (int32_t i = 0; i < COUNT_OF(verbs); i++)
        assert_true(given.fights[verbs[i]] > 0);
    assert_true(given.barricades > 0 && given.others[GAME_PICK] > 0 && given.others[GAME_BUY] > 0);
}

static void it_does_without_one_mechanic_and_keeps_the_rest(void **state)
{
    (void)state;
    for (int32_t denied = MECHANIC_DRAFTS; denied < MECHANIC_COUNT; denied++) {
        Strategy strategy = planner;
        assert_true(strategy_deny(&strategy, mechanic_id(denied), NULL));
        Given given = given_on_first_islands(strategy);
        assert_int_equal(uses(&given, (Mechanic)denied), 0);
        for (int32_t kept = MECHANIC_PORT; kept < MECHANIC_COUNT; kept++)
            assert_true(kept == denied || uses(&given, (Mechanic)kept) > 0);
    }
}

static void only_the_planner_can_be_denied_and_only_a_mechanic(void **state)
{
    (void)state;
    Strategy strategy = planner;
    Error error;
    assert_false(strategy_deny(&strategy, "none", NULL));
    assert_false(strategy_deny(&strategy, "gold", &error));
    assert_non_null(strstr(error.text, "drafts, port"));
    assert_int_equal(strategy.without, MECHANIC_NONE);
    for (strategy.kind = 0; strategy.kind < BOT_COUNT; strategy.kind++)
        assert_int_equal(strategy_deny(&strategy, "port", NULL), strategy.kind == BOT_PLANNER);
}

static void the_shopper_only_shops_and_takes_the_last_offer(void **state)
{
    (void)state;
    Given given = given_on_first_islands((Strategy){.kind = BOT_SHOPPER});
    int32_t shopping =
        given.fights[VERB_BUILD] + given.fights[VERB_UPGRADE] + given.fights[VERB_AIM];
    assert_int_equal(given.others[GAME_FIGHT], shopping + given.fights[VERB_LAUNCH]);
    assert_true(given.fights[VERB_UPGRADE] > 0 && given.others[GAME_PICK] > 0);
    assert_int_equal(given.picks_but_last, 0);
    assert_int_equal(uses(&given, MECHANIC_DRAFTS) + uses(&given, MECHANIC_PORT), 0);
}

static void the_random_bot_gives_orders_of_every_kind(void **state)
{
    (void)state;
    Given given = {0};
    for (int32_t number = 0; number < 12; number++) {
        Game game = games_voyage(number, LEVEL_NORMAL);
        game.stage = STAGE_BATTLE; /* sizing would take longer than all the rest */
        game.battle.setup.scale = 10;
        play_island(&game, (Strategy){.kind = BOT_RANDOM}, &given);
        game_free(&game);
    }
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        assert_true(verb == VERB_UNDO || given.fights[verb] > 0);
    for (GameVerb verb = 0; verb < GAME_ONWARD; verb++)
        assert_true(given.others[verb] > 0);
}

static void prepare(Buyer *buyer, const Battle *battle)
{
    buyer_restart(buyer, battle);
    while (!buyer_prepare(buyer, battle))
        continue;
}

/* The sloop's first island, with the opening gold spent. */
static Game defended_island(int32_t number, Buyer *buyer)
{
    Game game;
    game_start_voyage(&game, &(Seed){{(char)('1' + number)}}, LEVEL_NORMAL, SHIP_SLOOP);
    game_finish_work(&game);
    *buyer = (Buyer){.strategy = planner};
    prepare(buyer, &game.battle);
    game.battle.gold *= 2;
    plan_spend(&(Plan){0}, &game.battle, buyer, &(Bias){0});
    return game;
}

static Showing showing_of(const Battle *battle, Buyer *buyer, Terms terms)
{
    Rehearsal rehearsal = {0};
    rehearsal_start(&rehearsal, battle, terms);
    while (!rehearsal_work(&rehearsal, buyer))
        continue;
    Showing showing = rehearsal.showing;
    rehearsal_free(&rehearsal);
    return showing;
}

static void a_lossless_rehearsal_stops_less_as_the_load_grows(void **state)
{
    (void)state;
    Buyer buyer;
    Game game = defended_island(0, &buyer);
    assert_int_equal(showing_of(&game.battle, &buyer, (Terms){.load = 5}).stopped, ALL_STOPPED);
    int32_t load = 100;
    while (showing_of(&game.battle, &buyer, (Terms){load, .lossless = true}).stopped > 600)
        load = more_by(load, 30);
    Showing once = showing_of(&game.battle, &buyer, (Terms){load, .lossless = true});
    Showing twice = showing_of(&game.battle, &buyer, (Terms){2 * load, .lossless = true});
    assert_true(once.lost == 0 && once.culprits != 0);
    assert_in_range(100 * twice.crowd_stopped / once.crowd_stopped, 40, 70);
    buyer_free(&buyer);
    game_free(&game);
}

static Attempt volley_for(const Battle *battle, Buyer *buyer)
{
    Volley volley = {0};
    Attempt unaided = {.showing = showing_of(battle, buyer, (Terms){100, .allowed = INT32_MAX})};
    for (volley_start(&volley, battle, &unaided); !volley_work(&volley, buyer, battle);)
        continue;
    volley_free(&volley);
    return volley.best;
}

static void every_order_saves_chests_and_none_is_fired_for_nothing(void **state)
{
    (void)state;
    Buyer buyer;
    Game game = defended_island(0, &buyer);
    Battle *battle = &game.battle;
    const Terms unaided = {100, .allowed = INT32_MAX};
    battle->setup.scale = 20;
    assert_int_equal(volley_for(battle, &buyer).tactics.shot_count, 0);
    while (showing_of(battle, &buyer, unaided).lost < 3)
        battle->setup.scale = more_by(battle->setup.scale, 10);
    uint32_t fired = 0;
    for (int32_t ship = 0; ship < ship_count(); ship++) {
        battle->setup.ship = ship; /* for her order alone: the sloop's rule stays in force */
        Attempt attempt = volley_for(battle, &buyer);
        Showing shown =
            showing_of(battle, &buyer, (Terms){100, INT32_MAX, .tactics = attempt.tactics});
        assert_int_equal(shown.lost, attempt.showing.lost);
        assert_true(shown.lost < showing_of(battle, &buyer, unaided).lost);
        fired |= 1U << attempt.tactics.shots[0].kind;
    }
    assert_int_equal(fired, (1U << POWDER_COUNT) - 1);
    buyer_free(&buyer);
    game_free(&game);
}

static void earthworks_make_a_defence_stop_more(void **state)
{
    (void)state;
    int32_t before = 0, after = 0;
    for (int32_t number = 0; number < 3; number++) {
        Buyer buyer;
        Game game = defended_island(number, &buyer);
        const Terms strain = {1000, .lossless = true};
        Earthworks works = {0};
        battle_copy(&works.vision, &game.battle);
        before += showing_of(&game.battle, &buyer, strain).crowd_stopped;
        for (Order order; earthworks_choose(&works, &buyer, &game.battle, &order);)
            assert_true(order_apply(&game.battle, &order, NULL, NULL));
        assert_int_equal(game.battle.stores.spades, 0);
        after += showing_of(&game.battle, &buyer, strain).crowd_stopped;
        earthworks_free(&works);
        buyer_free(&buyer);
        game_free(&game);
    }
    assert_true(after > more_by(before, 10));
}

static void a_dare_is_unsafe_if_any_later_wave_could_not_bear_it(void **state)
{
    (void)state;
    Buyer buyer;
    Game game = defended_island(0, &buyer);
    Battle *battle = &game.battle;
    Outlook outlook = {0};
    battle->setup.scale = 10;
    for (int32_t hard = 0; hard < battle->waves.count; hard++) {
        int32_t *strength = &battle->waves.items[hard].strength, usual = *strength;
        *strength = hard > 0 ? STRENGTH_MAX : usual;
        for (outlook_start(&outlook, &buyer, battle, true); !outlook_work(&outlook, &buyer);)
            continue;
        assert_int_equal(outlook.safe, hard == 0);
        *strength = usual;
    }
    outlook_free(&outlook);
    buyer_free(&buyer);
    game_free(&game);
}

static Yield yield_of(Assay *assay, Buyer *buyer, const char *relic)
{
    assay_try(assay, (Change){NONE, relic ? relic_named(relic) : NONE, NONE, NONE});
    while (!assay_work(assay, buyer))
        continue;
    return assay->yield;
}

/* The id of one for a tower that the ship does not carry. */
static const char *idle_refit(const Game *game)
{
    int32_t relic = 0;
    while (!relic_is_refit(relic) || relic_at(relic)->wide ||
           setup_carries(&game->setup, (int32_t)relic_at(relic)->tower))
        relic++;
    return relic_id(relic);
}

static int32_t figure_of(const char *relic)
{
    return relic_at(relic_named(relic))->figures[0];
}

static void the_assay_finds_what_a_relic_says(void **state)
{
    (void)state;
    Buyer buyer;
    Game game = defended_island(0, &buyer);
    Assay assay = {0};
    for (assay_start(&assay, &game.battle, FLAGSHIP_FIRST, 30); !assay_work(&assay, &buyer);)
        continue;
    Yield nothing = yield_of(&assay, &buyer, NULL);
    assert_memory_equal(&nothing, &((Yield){.strength = 100}), sizeof nothing);
    assert_int_equal(yield_of(&assay, &buyer, "pursers-key").gold, 100 * figure_of("pursers-key"));
    assert_int_equal(yield_of(&assay, &buyer, "magazine").powder, 100 * figure_of("magazine"));
    assert_int_equal(yield_of(&assay, &buyer, "mattock").spades, 100 * figure_of("mattock"));
    assert_true(yield_of(&assay, &buyer, "marque").gold > 0);
    assert_true(yield_of(&assay, &buyer, "fair-scales").gold > 0);
    assert_true(yield_of(&assay, &buyer, "tally-stick").strength > 100);
    assert_int_equal(yield_of(&assay, &buyer, idle_refit(&game)).strength, 100);
    int32_t more = figure_of("fools-gold");
    assert_in_range(yield_of(&assay, &buyer, "fools-gold").strength, 100 + more / 2,
                    100 + 2 * more);
    assay_free(&assay);
    buyer_free(&buyer);
    game_free(&game);
}

static void the_planner_picks_the_relic_that_helps_wherever_it_lies(void **state)
{
    (void)state;
    Buyer buyer;
    Game game = defended_island(0, &buyer);
    game.offer_count = DRAFT_OFFERS;
    for (int32_t place = 0; place < DRAFT_OFFERS; place++) {
        for (int32_t i = 0; i < DRAFT_OFFERS; i++)
            game.offers[i] =
                offer_of_relic(relic_named(i == place ? "fools-gold" : idle_refit(&game)));
        Pilot pilot = pilot_board(&game, planner);
        GameOrder order;
        while (pilot_move(&pilot, &game, &order) == MOVE_THINK)
            continue;
        assert_int_equal(order.verb, GAME_PICK);
        assert_int_equal(order.choice, place);
        pilot_free(&pilot);
    }
    buyer_free(&buyer);
    game_free(&game);
}

static void the_survey_shares_work_without_changing_a_voyage(void **state)
{
    (void)state;
    Waters waters = {.number = 1};
    Entrant entrant = {{.kind = BOT_GREEDY}, LEVEL_NORMAL + 1, .ship = NONE};
    logbook_sail(&waters, &entrant);
    entrant.level = LEVEL_NORMAL;
    entrant.margins = true;
    Logbook log = logbook_sail(&waters, &entrant);
    Game game = games_voyage(waters.number, entrant.level);
    pilot_play(&game, entrant.strategy);
    assert_int_equal(log.hash, game_hash(&game));
    assert_int_equal(log.waves, log.orders[VERB_LAUNCH]);
    game_free(&game);
    waters_free(&waters);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_planner_uses_every_mechanic),
        cmocka_unit_test(it_does_without_one_mechanic_and_keeps_the_rest),
        cmocka_unit_test(only_the_planner_can_be_denied_and_only_a_mechanic),
        cmocka_unit_test(the_shopper_only_shops_and_takes_the_last_offer),
        cmocka_unit_test(the_random_bot_gives_orders_of_every_kind),
        cmocka_unit_test(a_lossless_rehearsal_stops_less_as_the_load_grows),
        cmocka_unit_test(every_order_saves_chests_and_none_is_fired_for_nothing),
        cmocka_unit_test(earthworks_make_a_defence_stop_more),
        cmocka_unit_test(a_dare_is_unsafe_if_any_later_wave_could_not_bear_it),
        cmocka_unit_test(the_assay_finds_what_a_relic_says),
        cmocka_unit_test(the_planner_picks_the_relic_that_helps_wherever_it_lies),
        cmocka_unit_test(the_survey_shares_work_without_changing_a_voyage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
