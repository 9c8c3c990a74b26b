/* The game's screens, driven by keys with no terminal. */
#include "battle/query.h"
#include "bot/places.h"
#include "format/fresh_seed.h"
#include "format/map_text.h"
#include "screens/aftermath.h"
#include "screens/app.h"
#include "screens/aside.h"
#include "screens/battle.h"
#include "screens/build.h"
#include "screens/card.h"
#include "screens/chart.h"
#include "screens/cleared.h"
#include "screens/draft.h"
#include "screens/ending.h"
#include "screens/event.h"
#include "screens/help.h"
#include "screens/new_game.h"
#include "screens/port.h"
#include "screens/ships.h"
#include "screens/text_page.h"
#include "screens/title.h"
#include "screens/watch.h"
#include "support/matches.h"
#include "support/monkey.h"
#include "support/run.h"
#include "support/sitting.h"
#include "support/test.h"

static bool is_cleared(const Game *game)
{
    return battle_is_over(&game->battle);
}

static bool is_at_draft(const Game *game)
{
    return game->stage == STAGE_DRAFT;
}

/* A voyage that a bot has played until it has `arrived`, paused as a resumed one is. */
static Viewer *new_voyage_at(bool (*arrived)(const Game *), int32_t seed, Theme theme)
{
    Match match;
    Pilot pilot = sample_match(&match, GAME_VOYAGE, seed, BOT_GREEDY);
    while (!arrived(&match.game) && !game_is_over(&match.game))
        sample_play(&match, &pilot, 1);
    pilot_free(&pilot);
    clock_pause(&match.clock);
    Viewer *viewer = new_viewer(theme);
    viewer_show(viewer, &match);
    return viewer;
}

/* It takes the first offer or choice that it can, and buys nothing. */
static Viewer *new_voyage_at_sea(Stage stage, int32_t seed, Theme theme)
{
    Viewer *viewer = new_voyage_at(is_at_draft, seed, theme);
    for (int32_t choice = 0; viewer_game(viewer)->stage < (int32_t)stage; choice++) {
        GameVerb verb = viewer_game(viewer)->stage == STAGE_PORT ? GAME_LEAVE : GAME_PICK;
        match_order(viewer->match, &(GameOrder){verb, .choice = choice % OFFERS_MAX}, NULL);
    }
    return viewer;
}

static void three_keys_build_on_the_best_site(void **state)
{
    (void)state;
    Viewer *viewer = new_skirmish();
    const Battle *battle = viewer_battle(viewer);
    wait_a_second(viewer);
    int32_t gold = battle->gold;
    Order build = order_build(battle->setup.kit[1], viewer->cursor);
    Places places = places_guess(battle, build);
    places_try(battle, build, &places);
    type(viewer, "2\t\r");
    assert_int_equal(battle_tower_at(battle, places.items[0].at)->kind, battle->setup.kit[1]);
    type(viewer, "z");
    assert_int_equal(battle->gold, gold);
    type(viewer, "z");
    assert_shows(viewer, "to undo");
    leave(viewer);
}

static void the_bars_and_a_card_show_the_games_figures(void **state)
{
    (void)state;
    Viewer *viewer = new_skirmish();
    Battle *battle = &viewer->match->game.battle;
    type(viewer, "\t\r");
    battle->gold = 123;
    battle->stores = (Stores){.doubloons = 45, .powder = 6, .spades = 7};
    assert_shows(viewer, "Wave 1/%d  Gold 123", battle->waves.count);
    assert_shows(viewer, "Powder 6  Spades 7  Doubloons 45");
    assert_shows(viewer, "Chests 10");
    assert_shows(viewer, "Musket %d", battle_price(battle, TOWER_MUSKET));
    assert_shows(viewer, "High tide");
    battle_wave(battle)->tide = TIDE_LOW;
    assert_shows(viewer, "Low tide");
    type(viewer, "\r");
    assert_shows(viewer, "Upgrade %dg",
                 battle_upgrade_price(battle, battle->towers.items, GRADE_SECOND));
    assert_shows(viewer, "Sell +%dg", battle_sale_value(battle, battle->towers.items));
    leave(viewer);
}

static void a_card_upgrades_aims_and_sells(void **state)
{
    (void)state;
    Viewer *viewer = new_skirmish();
    const Battle *battle = viewer_battle(viewer);
    type(viewer, "\t\r\r2");
    assert_int_equal(battle->towers.items[0].aim, AIM_FIRST);
    type(viewer, "1");
    assert_shows(viewer, "M2");
    type(viewer, "\r4");
    assert_int_equal(battle->towers.count, 0);
    leave(viewer);
}

static void the_forecast_of_an_order_is_what_the_forecast_becomes(void **state)
{
    (void)state;
    Viewer *viewer = new_skirmish();
    for (const char *keys = "\t\r"; *keys; keys++) {
        type(viewer, (char[]){*keys, 0}); /* to a site, and then into its tower's card */
        Wave promised = viewer->intent_forecast.forecast.tally,
             before = match_forecast(viewer->match)->tally;
        type(viewer, "\r");
        assert_memory_equal(&match_forecast(viewer->match)->tally, &promised, sizeof promised);
        assert_memory_not_equal(&before, &promised, sizeof promised);
    }
    leave(viewer);
}

/* It leaves each offer for later. */
static Viewer *new_voyage_about_to_end(void)
{
    Viewer *viewer = new_voyage_at_sea(STAGE_CHART, 1, THEME_DAY);
    type(viewer, "\r+++");
    while (!match_forecast(viewer->match)->fatal) {
        type(viewer, "n");
        wait_a_second(viewer);
        type(viewer, "\033");
    }
    return viewer;
}

static void a_launch_that_ends_a_voyage_is_asked_for_twice(void **state)
{
    (void)state;
    Viewer *viewer = new_voyage_about_to_end();
    type(viewer, "nhn");
    assert_shows(viewer, "This ends the voyage");
    type(viewer, "n");
    assert_shows(viewer, "Defeat");
    leave(viewer);
}

static void a_launch_typed_ahead_of_the_forecast_is_held_back_too(void **state)
{
    (void)state;
    Viewer *viewer = new_voyage_about_to_end();
    for (const char *keys = "\t\rzn"; *keys; keys++)
        viewer_app(viewer).press(viewer, (Key){.code = (KeyCode)*keys});
    assert_shows(viewer, "This ends the voyage");
    leave(viewer);
}

static void a_caches_prize_stays_on_screen_as_the_boats_land(void **state)
{
    (void)state;
    Map map;
    Game game;
    assert_true(map_text_parse(&map, ", , ><, , , , ,\n==############$$\n, , , , , , , ,\n", NULL));
    assert_true(game_start_skirmish(&game, &map, LEVEL_NORMAL, NONE, NULL));
    map_free(&map);
    Viewer *viewer = new_viewer(THEME_DAY);
    new_game_open(viewer, &game);
    viewer->cursor = (Point){2, 0};
    type(viewer, "\rn");
    for (int32_t turn = 0; turn < 5; turn++)
        wait_a_second(viewer);
    assert_true(viewer_battle(viewer)->pirates.count > 0);
    assert_shows(viewer, "The cache holds");
    leave(viewer);
}

static void paging_scrolls_only_a_manifest_that_is_shown(void **state)
{
    (void)state;
    Viewer *viewer = new_skirmish();
    assert_shows(viewer, "Wave 1");
    type(viewer, ">");
    assert_shows(viewer, "> does nothing here");
    type(viewer, "m");
    assert_int_equal(viewer->options.panel_scroll, 0);
    type(viewer, ">");
    assert_true(viewer->options.panel_scroll > 0);
    leave(viewer);
}

static void a_paused_wave_moves_only_by_steps(void **state)
{
    (void)state;
    Viewer *viewer = new_skirmish();
    type(viewer, " n...");
    assert_shows(viewer, "Turn 3");
    assert_true(wait_a_second(viewer).wake_at == LOOP_NEVER);
    assert_shows(viewer, "Turn 3");
    leave(viewer);
}

static void a_new_game_asks_before_replacing_a_saved_one(void **state)
{
    (void)state;
    Viewer *viewer = new_skirmish();
    type(viewer, "\t\r\r");
    leave(viewer);
    viewer = new_skirmish();
    assert_shows(viewer, "unfinished skirmish");
    type(viewer, "\r");
    assert_ptr_equal(viewer_top(viewer)->type, &card_screen);
    leave(viewer);
}

static void the_title_starts_each_kind_of_game(void **state)
{
    static const GameKind kinds[] = {GAME_VOYAGE, GAME_SKIRMISH, GAME_VOYAGE};
    for (int32_t choice = 0; choice < COUNT_OF(kinds); choice++) {
        state_reset(state);
        Viewer *viewer = new_viewer(THEME_DAY);
        viewer_push(viewer, &title_screen);
        Seed before = seed_today();
        type(viewer, (char[]){(char)('1' + choice), 0});
        assert_shows(viewer, "Wave 1/");
        const Game *game = viewer_game(viewer);
        bool daily =
            !strcmp(game->seed.text, before.text) || !strcmp(game->seed.text, seed_today().text);
        assert_int_equal(game->kind, kinds[choice]);
        assert_int_equal(daily, choice == 2);
        leave(viewer);
    }
}

static void stray_digits_make_no_choice_between_islands(void **state)
{
    Viewer *viewer = new_voyage_at(is_at_draft, 1, THEME_DAY);
    Offer second = viewer_game(viewer)->offers[1];
    type(viewer, "32");
    assert_shows(viewer, "%s", offer_name(&second));
    type(viewer, "\r");
    assert_memory_equal(&viewer_game(viewer)->visits[0].taken, &second, sizeof second);
    Stores stores = viewer_battle(viewer)->stores;
    type(viewer, "12");
    assert_memory_equal(&viewer_battle(viewer)->stores, &stores, sizeof stores);
    leave(viewer);
    state_reset(state);
    viewer = new_voyage_at_sea(STAGE_CHART, 1, THEME_DAY);
    type(viewer, "2");
    assert_ptr_equal(viewer_top(viewer)->type, &chart_screen);
    type(viewer, "\r");
    assert_int_equal(viewer_game(viewer)->visit_count, 2);
    leave(viewer);
}

/* Lets time pass as the loop would, waking the game only when it asks. */
static void run_until(Viewer *viewer, int64_t *now, int64_t until)
{
    for (int64_t wake = *now; wake <= until;
         wake = viewer_app(viewer).advance(viewer, *now).wake_at)
        *now = wake > *now ? wake : *now;
    *now = until;
}

/* A voyage at its first island's last turn, with the cursor where Enter can do nothing. */
static Viewer *new_voyage_about_to_clear(void)
{
    Viewer *cleared = new_voyage_at(is_cleared, 1, THEME_DAY);
    int32_t turns = game_turns(viewer_game(cleared));
    assert_true(viewer_close(cleared, NULL, NULL));
    Viewer *viewer = new_viewer(THEME_DAY);
    Match match;
    Pilot pilot = sample_match(&match, GAME_VOYAGE, 1, BOT_GREEDY);
    while (game_turns(&match.game) < turns - 1)
        sample_play(&match, &pilot, 1);
    pilot_free(&pilot);
    viewer_show(viewer, &match);
    viewer->cursor = (Point){0, 0};
    return viewer;
}

static void a_screen_that_opens_by_itself_waits_for_the_keys_to_stop(void **state)
{
    (void)state;
    /* The first gap and the later ones: a key tapped fast, tapped slowly, and held down. */
    static const int32_t gaps[][2] = {{200, 200}, {450, 450}, {660, 30}};
    for (int32_t i = 0; i < COUNT_OF(gaps); i++) {
        Viewer *viewer = new_voyage_about_to_clear();
        int64_t now = 1000;
        for (int32_t tap = 0; tap < 30; tap++) {
            viewer_app(viewer).press(viewer, (Key){.code = PRESS_ENTER});
            run_until(viewer, &now, now + gaps[i][tap > 0]);
            assert_ptr_equal(viewer_top(viewer)->type, &cleared_screen);
        }
        run_until(viewer, &now, now + 500);
        viewer_app(viewer).press(viewer, (Key){.code = PRESS_ENTER});
        assert_ptr_equal(viewer_top(viewer)->type, &draft_screen);
        leave(viewer);
    }
}

static Viewer *new_for_monkey(int32_t round, Rng *rng)
{
    Theme theme = (Theme)rng_below(rng, THEME_COUNT);
    if (round % 12 == 6)
        return new_voyage_at(is_cleared, round, theme);
    if (round % 12 == 0)
        return new_voyage_at_sea((Stage)(STAGE_DRAFT + round / 12 % 3), round, theme);
    Viewer *viewer = new_viewer(theme);
    if (round % 6 <= 2)
        return viewer;
    Game game = sample_game(round % 5 ? GAME_SKIRMISH : GAME_VOYAGE, round, LEVEL_NORMAL);
    if (round % 6 == 3) {
        Match match;
        match_start_bot(&match, &game, (Strategy){.kind = BOT_PLANNER});
        viewer_show(viewer, &match);
    } else {
        new_game_open(viewer, &game);
    }
    return viewer;
}

/* A skirmish with one tower, as it would be resumed with these notes. */
static Viewer *new_with_notes(const char *const *names, const int32_t *values, int32_t count)
{
    Viewer *viewer = new_skirmish();
    type(viewer, "\t\r");
    leave(viewer);
    Match match;
    assert_true(match_resume(&match, GAME_SKIRMISH, NULL));
    for (int32_t i = 0; i < count; i++)
        notes_set(&match.notes, names[i], values[i]);
    viewer = new_viewer(THEME_DAY);
    viewer_show(viewer, &match);
    return viewer;
}

static void the_screens_are_saved_under_the_names_of_the_first_release(void **state)
{
    (void)state;
    static const char *const names[] = {"slot", "speed", "overlay", "isometric", "panel",
                                        "card", "help",  "choice",  "chapter",   "scroll"};
    static const int32_t values[] = {2, 3, 1, 1, 1, 1, 1, 1, 2, 5};
    Viewer *viewer = new_with_notes(names, values, COUNT_OF(names));
    assert_shows(viewer, "almanac");
    assert_true(viewer->options.isometric && viewer->options.panel_toggled);
    assert_int_equal(viewer->options.overlay, OVERLAY_ROUTES);
    assert_int_equal(viewer->match->clock.speed, SPEED_QUAD);
    Notes *notes = &viewer->match->notes;
    *notes = (Notes){0};
    viewer_app(viewer).pause(viewer);
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(notes_get(notes, names[i], 0, 9, NONE), values[i]);
    Point tower = viewer_battle(viewer)->towers.items[0].at;
    assert_int_equal(notes_get(notes, "x", 0, 99, NONE), tower.x);
    assert_int_equal(notes_get(notes, "y", 0, 99, NONE), tower.y);

    type(viewer, "\033");
    assert_shows(viewer, ">2  Aim");
    type(viewer, "\033");
    viewer_app(viewer).pause(viewer);
    assert_int_equal(notes_get(notes, "card", 0, 1, NONE) + notes_get(notes, "help", 0, 1, NONE),
                     0);
    leave(viewer);
}

static void a_saved_card_with_no_tower_under_it_stays_shut(void **state)
{
    (void)state;
    Viewer *viewer = new_with_notes((const char *[]){"card", "x", "y"}, (int32_t[]){1, 0, 9999}, 3);
    wait_a_second(viewer);
    assert_ptr_equal(viewer_top(viewer)->type, &battle_screen);
    assert_true(map_contains(&viewer_battle(viewer)->map, viewer->cursor));
    leave(viewer);
}

static void watching_par_leaves_the_players_view_as_it_was(void **state)
{
    (void)state;
    Viewer *viewer = new_voyage_at(is_cleared, 1, THEME_DAY);
    Point cursor = viewer->cursor;
    type(viewer, "2iH");
    assert_shows(viewer, " Par ");
    type(viewer, "\033");
    assert_shows(viewer, ">2  Watch par");
    assert_true(point_equal(viewer->cursor, cursor) && !viewer->options.isometric);
    type(viewer, "\r");
    leave(viewer);
    assert_contains(save_slot_peek(GAME_VOYAGE).about.text, "island 1, cleared");
}

static void a_text_page_scrolls_to_its_end_and_quits_if_it_is_alone(void **state)
{
    (void)state;
    Viewer *viewer = new_viewer(THEME_DAY);
    Text page = {0};
    for (int32_t line = 1; line <= 50; line++)
        text_addf(&page, "line %d.\n", line);
    text_page_open(viewer, "Review", &page);
    assert_shows(viewer, "line 22.\nq quit");
    type(viewer, "j");
    assert_shows(viewer, "Review\n line 2.");
    type(viewer, ">>>");
    assert_shows(viewer, "Review\n line 29.");
    assert_shows(viewer, "the end");
    type(viewer, "\033");
    assert_true(wait_a_second(viewer).quit);
    leave(viewer);
}

static void a_text_page_over_a_match_holds_it_until_it_has_been_read(void **state)
{
    (void)state;
    Match match;
    Game game = sample_game(GAME_SKIRMISH, 1, LEVEL_NORMAL);
    match_start_bot(&match, &game, (Strategy){.kind = BOT_GREEDY});
    Viewer *viewer = new_viewer(THEME_DAY);
    viewer_show(viewer, &match);
    Text page = {0};
    text_add(&page, "Read this first.");
    text_page_open(viewer, "Review", &page);
    type(viewer, "jjj");
    assert_shows(viewer, "Read this first.");
    assert_int_equal(viewer_battle(viewer)->towers.count, 0);
    type(viewer, "\033jj");
    assert_ptr_equal(viewer_top(viewer)->type, &watch_screen);
    assert_true(viewer_battle(viewer)->towers.count > 0);
    leave(viewer);
}

static const ScreenType *const all_screens[] = {
    &aftermath_screen, &aside_screen, &battle_screen, &card_screen,  &chart_screen,
    &cleared_screen,   &draft_screen, &ending_screen, &help_screen,  &new_game_screen,
    &text_page_screen, &title_screen, &watch_screen,  &build_screen, &chart_ahead_screen,
    &event_screen,     &port_screen,  &ships_screen,
};

static uint32_t bit_of_top_screen(const Viewer *viewer)
{
    int32_t i = 0;
    while (all_screens[i] != viewer_top(viewer)->type)
        assert_true(++i < COUNT_OF(all_screens));
    return 1U << i;
}

static void random_keys_reach_every_screen_and_break_none(void **state)
{
    (void)state;
    Rng rng = {1};
    int64_t now = 1;
    uint32_t seen = 0, all = (1U << COUNT_OF(all_screens)) - 1;
    for (int32_t round = 0, left = monkey_quota(6000); left > 0 || seen != all; round++) {
        assert_true(left > -100000);
        Viewer *viewer = new_for_monkey(round, &rng);
        App app = viewer_app(viewer);
        for (int32_t keys = rng_below(&rng, 500); keys > 0; keys--, left--) {
            monkey_act(&app, &game_keys, &rng, &now);
            Viewer *front = viewer->inner ? viewer->inner : viewer;
            seen |= bit_of_top_screen(front);
            front->quit = false;
        }
        leave(viewer);
        assert_int_not_equal(save_slot_peek(GAME_VOYAGE).state, SAVED_UNREADABLE);
        assert_int_not_equal(save_slot_peek(GAME_SKIRMISH).state, SAVED_UNREADABLE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(three_keys_build_on_the_best_site),
        STATE_TEST(the_bars_and_a_card_show_the_games_figures),
        STATE_TEST(a_card_upgrades_aims_and_sells),
        STATE_TEST(the_forecast_of_an_order_is_what_the_forecast_becomes),
        STATE_TEST(a_launch_that_ends_a_voyage_is_asked_for_twice),
        STATE_TEST(a_launch_typed_ahead_of_the_forecast_is_held_back_too),
        STATE_TEST(a_caches_prize_stays_on_screen_as_the_boats_land),
        STATE_TEST(paging_scrolls_only_a_manifest_that_is_shown),
        STATE_TEST(a_paused_wave_moves_only_by_steps),
        STATE_TEST(a_new_game_asks_before_replacing_a_saved_one),
        STATE_TEST(the_title_starts_each_kind_of_game),
        STATE_TEST(stray_digits_make_no_choice_between_islands),
        STATE_TEST(a_screen_that_opens_by_itself_waits_for_the_keys_to_stop),
        STATE_TEST(the_screens_are_saved_under_the_names_of_the_first_release),
        STATE_TEST(a_saved_card_with_no_tower_under_it_stays_shut),
        STATE_TEST(watching_par_leaves_the_players_view_as_it_was),
        STATE_TEST(a_text_page_scrolls_to_its_end_and_quits_if_it_is_alone),
        STATE_TEST(a_text_page_over_a_match_holds_it_until_it_has_been_read),
        STATE_TEST(random_keys_reach_every_screen_and_break_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
