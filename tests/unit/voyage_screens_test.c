/* The screens between battles, driven by keys and clicks with no terminal. */
#include "bot/trial.h"
#include "cli/plain/state.h"
#include "screens/battle.h"
#include "screens/build.h"
#include "screens/chart.h"
#include "screens/cleared.h"
#include "screens/draft.h"
#include "screens/ending.h"
#include "screens/event.h"
#include "screens/offer_trials.h"
#include "screens/port.h"
#include "screens/ships.h"
#include "support/games.h"
#include "support/looking.h"
#include "support/matches.h"
#include "support/run.h"
#include "support/sailing.h"
#include "support/test.h"
#include "view/words_offer.h"
#include "voyage/draft.h"
#include "voyage/game_records.h"
#include "voyage/port.h"
#include "voyage/stages.h"

#define ESC "\033"

/* A voyage that is kept, on its first island. */
static Viewer *new_voyage(void)
{
    Game game = sample_game(GAME_VOYAGE, 1, LEVEL_EASY);
    Match match;
    match_start(&match, &game);
    Viewer *viewer = looking_open();
    viewer_show(viewer, &match);
    looking_wait(viewer);
    return viewer;
}

static void assert_on(Viewer *viewer, const ScreenType *type)
{
    looking_wait(viewer);
    assert_ptr_equal(viewer_top(viewer)->type, type);
}

static void win_island(Viewer *viewer)
{
    Game *game = &viewer->match->game;
    sailing_win(game, game->battle.chests, 0);
    looking_wait(viewer);
}

static Viewer *new_voyage_at(Stage stage)
{
    Viewer *viewer = new_voyage();
    win_island(viewer);
    while (viewer->match->game.stage != (int32_t)stage)
        stage_advance(&viewer->match->game);
    looking_wait(viewer);
    return viewer;
}

static void assert_shows_number(Viewer *viewer, const char *before, int32_t number)
{
    Text words = {0};
    text_addf(&words, "%s%d", before, number);
    assert_contains(looking_read_all(viewer), words.bytes);
    text_free(&words);
}

static void a_newcomer_sails_the_sloop_at_one_key_and_can_ask_for_another(void **state)
{
    (void)state;
    Viewer *viewer = looking_open();
    looking_type(viewer, "\r");
    assert_int_equal(viewer_game(viewer)->setup.ship, SHIP_SLOOP);
    viewer_free(viewer);
    state_reset(NULL);
    viewer = looking_open();
    looking_click(viewer, "Other ships");
    assert_on(viewer, &ships_screen);
    looking_type(viewer, "3\r");
    assert_int_equal(viewer_game(viewer)->setup.ship, 2);
    viewer_free(viewer);
}

static void anyone_else_is_asked_but_for_the_daily_voyage(void **state)
{
    (void)state;
    static const char *const keys[] = {"1k\r", "2k\r", "3"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        state_reset(NULL);
        Viewer *viewer = looking_open();
        looking_wait(viewer);
        viewer->newcomer = false;
        looking_type(viewer, keys[i]);
        const Game *game = viewer_game(viewer);
        assert_int_equal(game->kind, i == 1 ? GAME_SKIRMISH : GAME_VOYAGE);
        assert_int_equal(game->setup.ship,
                         i == 2 ? ship_of_seed(seed_hash(&game->seed)) : ship_count() - 1);
        viewer_free(viewer);
    }
}

static void a_draft_over_a_battle_waits_redraws_passes_and_closes(void **state)
{
    (void)state;
    Viewer *viewer = new_voyage();
    Game *game = &viewer->match->game;
    draft_open(game);
    game->drafts_due = 1;
    looking_type(viewer, "o" ESC);
    assert_on(viewer, &battle_screen);
    int32_t draws = game->draws;
    looking_type(viewer, "or");
    assert_int_equal(game->draws, draws);
    assert_contains(looking_read_all(viewer), "and you have 0");
    looking_type(viewer, "x");
    assert_int_equal(game->battle.stores.doubloons, PASS_DOUBLOONS);
    assert_on(viewer, &draft_screen);
    int32_t price = game_redraw_price(game);
    looking_click(viewer, "Redraw");
    looking_click(viewer, "Redraw");
    assert_int_equal(game->battle.stores.doubloons, PASS_DOUBLOONS - price);
    game->offers[1] = offer_of_relic(0);
    looking_type(viewer, "2\r");
    assert_non_null(relics_find(&game->battle.relics, 0));
    assert_on(viewer, &battle_screen);
    viewer_free(viewer);
}

static void a_second_enter_does_not_answer_the_draft_that_was_behind(void **state)
{
    (void)state;
    Viewer *viewer = new_voyage();
    Game *game = &viewer->match->game;
    draft_open(game);
    game->drafts_due = 1;
    looking_type(viewer, "o");
    for (int32_t i = 0; i < 2; i++)
        viewer_app(viewer).press(viewer, (Key){.code = PRESS_ENTER});
    assert_int_equal(game->choices, 1);
    viewer_free(viewer);
}

static int32_t stopped_at(const Battle *battle, int32_t load)
{
    Rehearsal trial = {0};
    rehearsal_start(&trial, battle, (Terms){.load = load, .lossless = true, .tame = true});
    while (!rehearsal_work(&trial, NULL))
        continue;
    int32_t stopped = trial.showing.crowd_stopped;
    rehearsal_free(&trial);
    return stopped;
}

static void a_card_tells_how_much_more_it_stops_of_a_wave_that_is_too_tough(void **state)
{
    (void)state;
    Match match;
    Pilot pilot = sample_match(&match, GAME_VOYAGE, 1, BOT_GREEDY);
    while (!game_has_draft(&match.game))
        sample_play(&match, &pilot, 1);
    int32_t load = percent_of(100 + margin_of(&match.game.battle), OFFER_OVERLOAD_PERCENT);
    int32_t before = stopped_at(&match.game.battle, load), change = 0;
    for (int32_t relic = relic_count() - 1; relic >= 0 && change <= OFFER_NOISE_PERCENT; relic--) {
        match.game.offers[0] = offer_of_relic(relic);
        Game taken = {0};
        game_copy(&taken, &match.game);
        sailing_order(&taken, "pick 1");
        change = (stopped_at(&taken.battle, load) - before) * 100 / before;
        game_free(&taken);
    }
    match.game.offers[1] = offer_of_relic(relic_named("fair-scales"));
    Viewer *viewer = looking_at(&match.game);
    looking_type(viewer, "o");
    Text words = {0};
    text_addf(&words, "Now: stops %d%% more", change);
    assert_contains(looking_read(viewer, (Point){80, 24}, 0, 27), words.bytes);
    assert_contains(looking_read(viewer, (Point){80, 24}, 27, 53), "Now: no change");
    assert_true(game_hash(viewer_game(viewer)) == game_hash(&match.game));
    assert_true(viewer_app(viewer).advance(viewer, INT32_MAX).wake_at == LOOP_NEVER);
    text_free(&words);
    viewer_free(viewer);
    pilot_free(&pilot);
    match_close(&match);
}

static void stores_say_what_they_hold_on_the_card_in_plain_words_and_in_json(void **state)
{
    (void)state;
    Viewer *viewer = new_voyage();
    Game *game = &viewer->match->game;
    draft_open(game);
    game->offers[0] = offer_of_nothing();
    game->offers[0].stores = (Stores){.powder = 2, .spades = 1};
    looking_type(viewer, "o");
    assert_contains(looking_read(viewer, (Point){80, 24}, 0, 27), "2 powder, 1 spade");
    Text page = {0}, bare = {0};
    words_offers(game, &page);
    page_strip(page.bytes, &bare);
    assert_contains(bare.bytes, "1. Stores, 2 powder, 1 spade. ");
    json_t *encoded = state_encode(game, NULL);
    json_t *offer = json_array_get(json_object_get(encoded, "offers"), 0);
    assert_contains(json_string_value(json_object_get(offer, "description")),
                    "2 powder, 1 spade. ");
    json_decref(encoded);
    text_free(&page);
    text_free(&bare);
    viewer_free(viewer);
}

static void a_won_island_tells_its_wages_and_keeps_a_waiting_offer(void **state)
{
    (void)state;
    Viewer *viewer = new_voyage();
    Game *game = &viewer->match->game;
    draft_open(game);
    win_island(viewer);
    int32_t wages = wages_total(port_wages(&game->battle));
    assert_shows_number(viewer, "Wages ", wages);
    assert_shows_number(viewer, "pass up 1 offer for ", PASS_DOUBLOONS);
    looking_type(viewer, "\r");
    assert_on(viewer, &draft_screen);
    looking_type(viewer, "x");
    assert_on(viewer, &cleared_screen);
    looking_type(viewer, "\r");
    assert_int_equal(game->battle.stores.doubloons, wages + PASS_DOUBLOONS);
    viewer_free(viewer);
}

static void a_port_sells_by_keys_and_clicks_and_shows_the_chart_without_sailing(void **state)
{
    (void)state;
    Viewer *viewer = new_voyage_at(STAGE_PORT);
    Game *game = &viewer->match->game;
    game->battle.stores = (Stores){.doubloons = 100};
    looking_type(viewer, "2");
    assert_int_equal(game->choices, 0);
    looking_type(viewer, "\r");
    assert_shows_number(viewer, "Doubloons ", 100 + game->offers[1].stores.doubloons);
    assert_contains(looking_read_all(viewer), " sold ");
    looking_click(viewer, "Spade  ");
    looking_click(viewer, "Spade  ");
    assert_int_equal(game->battle.stores.spades, 1);
    looking_click(viewer, "See the chart");
    looking_click(viewer, "See the chart");
    assert_contains(looking_read_all(viewer), "Sea chart");
    looking_type(viewer, "j\r");
    assert_on(viewer, &port_screen);
    looking_type(viewer, "n");
    assert_on(viewer, &event_screen);
    viewer_free(viewer);
}

/* Saves, resumes in a new viewer, and finds the very same picture. */
static Viewer *resumed(Viewer *viewer)
{
    Text before = {0};
    viewer_message(viewer);
    text_add(&before, looking_read_all(viewer));
    viewer_app(viewer).leave(viewer);
    assert_true(viewer_close(viewer, NULL, NULL));
    Match match;
    assert_true(match_resume(&match, GAME_VOYAGE, NULL));
    match.clock.pause = PAUSE_NONE;
    viewer = looking_open();
    viewer_show(viewer, &match);
    looking_wait(viewer);
    viewer_message(viewer);
    assert_string_equal(looking_read_all(viewer), before.bytes);
    text_free(&before);
    return viewer;
}

static void every_screen_comes_back_from_a_save(void **state)
{
    (void)state;
    static const struct {
        const char *keys;
        const ScreenType *type;
    } steps[] = {
        {"ol", &draft_screen},     {"x", &cleared_screen},     {"\rl", &draft_screen},
        {"mj", &build_screen},     {ESC "\rkk", &port_screen}, {"vj", &chart_ahead_screen},
        {ESC "nk", &event_screen}, {"\rj", &chart_screen},
    };
    Viewer *viewer = new_voyage();
    draft_open(&viewer->match->game);
    win_island(viewer);
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        looking_type(viewer, steps[i].keys);
        viewer = resumed(viewer);
        assert_on(viewer, steps[i].type);
    }
    viewer_free(viewer);
}

static void assert_draws_at_any_size(Viewer *viewer)
{
    static const Point sizes[] = {{40, 12}, {79, 24}, {80, 23}, {132, 24}, {80, 50}, {250, 70}};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++)
        assert_contains(looking_read(viewer, sizes[i], 0, sizes[i].x), "Enter ");
}

static void sail_by_keys(Viewer *viewer)
{
    static const char *const answers[] = {"\r", "\r", "n", "k\r", "\r"};
    win_island(viewer);
    for (int32_t i = 0; i < COUNT_OF(answers) && !game_is_over(viewer_game(viewer)); i++) {
        assert_draws_at_any_size(viewer);
        viewer_message(viewer);
        looking_type(viewer, answers[i]);
        viewer_message(viewer);
    }
}

static void a_victor_can_sail_on_and_is_still_a_victor_when_sunk(void **state)
{
    (void)state;
    Viewer *viewer = new_voyage();
    Game *game = &viewer->match->game;
    while (!game_is_over(game))
        sail_by_keys(viewer);
    assert_on(viewer, &ending_screen);
    assert_draws_at_any_size(viewer);
    assert_contains(looking_read_all(viewer), "Sail on");
    looking_type(viewer, "\r\rnk\r");
    assert_on(viewer, &chart_screen);
    assert_shows_number(viewer, "waits at island ", chart_length(&game->chart));
    assert_true(chart_length(&game->chart) > VOYAGE_LENGTH);
    looking_type(viewer, "\r");
    game->battle.phase = PHASE_LOST;
    stage_end_battle(game);
    assert_contains(looking_read_all(viewer), "Victory");
    assert_null(strstr(looking_read_all(viewer), "Sail on"));
    viewer_free(viewer);
}

static void a_spectator_sees_each_stage_and_the_build_but_gives_no_order(void **state)
{
    (void)state;
    static const char *const headings[] = {[STAGE_DRAFT] = "Plunder",
                                           [STAGE_PORT] = "In port",
                                           [STAGE_ENCOUNTER] = "At sea",
                                           [STAGE_CHART] = "Sea chart"};
    Game game = sample_game(GAME_VOYAGE, 1, LEVEL_EASY);
    Match match;
    match_start_bot(&match, &game, (Strategy){.kind = BOT_GREEDY});
    clock_pause(&match.clock);
    sailing_win(&match.game, match.game.battle.chests, 0);
    Viewer *viewer = looking_open();
    viewer_show(viewer, &match);
    for (Stage stage = STAGE_DRAFT; stage <= STAGE_CHART; stage++) {
        stage_advance(&viewer->match->game);
        looking_type(viewer, "1\rxn");
        assert_contains(looking_read_all(viewer), headings[stage]);
        looking_type(viewer, "m");
        assert_on(viewer, &build_screen);
        looking_type(viewer, ESC);
    }
    assert_int_equal(viewer_game(viewer)->choices, 0);
    viewer_free(viewer);
}

static void a_pawn_shows_the_doubloons_that_it_costs_besides_the_chest(void **state)
{
    (void)state;
    Game game = sailing_start(1, SHIP_SLOOP);
    sailing_to_port(&game, CHESTS_MAX, 50);
    game.offers[0] = offer_of_relic(relic_named("drum"));
    game.offers[0].chests = -1;
    game.offers[0].stores.doubloons = -13;
    Viewer *viewer = looking_at(&game);
    assert_contains(looking_read_all(viewer), "chest+13");
    assert_contains(looking_read_all(viewer), "pay 13 doubloons");
    viewer_free(viewer);
    game_free(&game);
}

static void a_victory_says_that_the_flagship_is_sunk(void **state)
{
    (void)state;
    Game game = sailing_start(1, SHIP_SLOOP);
    for (sailing_win(&game, CHESTS_MAX, 0); !game_is_over(&game); sailing_win(&game, CHESTS_MAX, 0))
        sailing_go_on(&game);
    Viewer *viewer = looking_at(&game);
    assert_contains(looking_read_all(viewer), " is sunk. Sailed home");
    assert_contains(looking_read_all(viewer), pirate_info[game.battle.setup.captain].name);
    viewer_free(viewer);
    game_free(&game);
}

static void an_event_warns_of_gains_that_cannot_be_used(void **state)
{
    (void)state;
    Game game = sailing_start(1, SHIP_SLOOP);
    Text words = {0};
    for (int32_t island = 1; island < VOYAGE_LENGTH; island++) {
        int32_t room = island % 3;
        sailing_to_port(&game, CHESTS_MAX - room, 0);
        stage_advance(&game);
        game.battle.stores.powder = POWDER_MAX - room;
        game.offers[0] = offer_of_nothing();
        game.offers[0].stores = (Stores){.doubloons = 9, .powder = 2};
        game.offers[0].chests = 2;
        text_truncate(&words, 0);
        words_event_choice(&game, 0, &words);
        assert_int_equal(strstr(words.bytes, "chests: no room") != NULL,
                         game_chests(&game) + 2 > CHESTS_MAX);
        assert_int_equal(strstr(words.bytes, "powder: no room") != NULL, room < 2);
        assert_int_equal(strstr(words.bytes, "No port is left") != NULL,
                         island == VOYAGE_LENGTH - 1);
        sailing_order(&game, "sail 1");
    }
    text_free(&words);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(a_newcomer_sails_the_sloop_at_one_key_and_can_ask_for_another),
        STATE_TEST(anyone_else_is_asked_but_for_the_daily_voyage),
        STATE_TEST(a_draft_over_a_battle_waits_redraws_passes_and_closes),
        STATE_TEST(a_second_enter_does_not_answer_the_draft_that_was_behind),
        STATE_TEST(a_card_tells_how_much_more_it_stops_of_a_wave_that_is_too_tough),
        STATE_TEST(stores_say_what_they_hold_on_the_card_in_plain_words_and_in_json),
        STATE_TEST(a_won_island_tells_its_wages_and_keeps_a_waiting_offer),
        STATE_TEST(a_port_sells_by_keys_and_clicks_and_shows_the_chart_without_sailing),
        STATE_TEST(every_screen_comes_back_from_a_save),
        STATE_TEST(a_victor_can_sail_on_and_is_still_a_victor_when_sunk),
        STATE_TEST(a_spectator_sees_each_stage_and_the_build_but_gives_no_order),
        STATE_TEST(a_pawn_shows_the_doubloons_that_it_costs_besides_the_chest),
        STATE_TEST(a_victory_says_that_the_flagship_is_sunk),
        STATE_TEST(an_event_warns_of_gains_that_cannot_be_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
