/* The game's screens, driven by keys with no terminal. */
#include "battle/query.h"
#include "bot/sites.h"
#include "format/map_text.h"
#include "screens/state.h"
#include "support/monkey.h"
#include "support/run.h"
#include "support/sessions.h"
#include "support/test.h"

static Play *new_play(Theme theme)
{
    return play_new(&(PlaySettings){.theme = theme, .keys = keymap_default(&game_keys)});
}

static Play *new_skirmish(void)
{
    Play *play = new_play(THEME_DAY);
    Game game = sample_game(GAME_SKIRMISH, 1, LEVEL_NORMAL);
    play_open_game(play, &game);
    return play;
}

/* A voyage that a bot has played until `screen` would be shown. */
static Play *new_voyage_at(ScreenId screen, int32_t seed, Theme theme)
{
    Play *play = new_play(theme);
    Session session;
    Pilot pilot = sample_session(&session, GAME_VOYAGE, seed, BOT_GREEDY);
    play_open_session(play, &session);
    while (play_screen(play) != screen && !game_is_over(play_game(play)))
        sample_play(&play->session, &pilot, 1);
    pilot_free(&pilot);
    return play;
}

/* Lets a second pass, and all the work that needs no more waiting be done. */
static AppWish wait_a_second(Play *play)
{
    static int64_t now;
    now += 1000;
    AppWish wish;
    do
        wish = play_app(play).advance(play, now);
    while (wish.wake_at <= now);
    return wish;
}

static void type(Play *play, const char *keys)
{
    for (; *keys; keys++) {
        play_app(play).press(play, (Key){.code = (KeyCode)*keys});
        wait_a_second(play);
    }
}

static void assert_shows(Play *play, const char *words)
{
    Canvas canvas = canvas_new(80, 24, COLORS_NONE);
    Text screen = {0};
    play_app(play).draw(play, &canvas);
    canvas_print(&canvas, &screen);
    assert_contains(screen.bytes, words);
    text_free(&screen);
    canvas_free(&canvas);
}

static void leave(Play *play)
{
    play_app(play).leave(play);
    assert_true(play_close(play, NULL, NULL));
}

static void three_keys_build_on_the_best_site(void **state)
{
    (void)state;
    Play *play = new_skirmish();
    const Battle *battle = play_battle(play);
    int32_t gold = battle->gold;
    Site best;
    assert_int_equal(sites_best(battle, battle->setup.kit[1], &best, 1), 1);
    type(play, "2\t\r");
    assert_int_equal(battle_tower_at(battle, best.at)->kind, battle->setup.kit[1]);
    type(play, "z");
    assert_int_equal(battle->gold, gold);
    type(play, "z");
    assert_shows(play, "to undo");
    leave(play);
}

static void a_card_upgrades_aims_and_sells(void **state)
{
    (void)state;
    Play *play = new_skirmish();
    const Battle *battle = play_battle(play);
    type(play, "\t\r\r2");
    assert_int_equal(battle->towers.items[0].aim, AIM_LAST);
    type(play, "1");
    assert_shows(play, "M2");
    type(play, "\r4");
    assert_int_equal(battle->towers.count, 0);
    leave(play);
}

static void the_preview_is_what_the_forecast_becomes(void **state)
{
    (void)state;
    Play *play = new_skirmish();
    for (const char *keys = "\t\r"; *keys; keys++) {
        type(play, (char[]){*keys, 0}); /* to a site, and then into its tower's card */
        Wave promised = play->preview.forecast.tally, before = play->forecast.tally;
        type(play, "\r");
        assert_memory_equal(&play->forecast.tally, &promised, sizeof promised);
        assert_memory_not_equal(&before, &promised, sizeof promised);
    }
    leave(play);
}

static void a_launch_that_ends_a_voyage_is_asked_for_twice(void **state)
{
    (void)state;
    Play *play = new_voyage_at(SCREEN_CHART, 1, THEME_DAY);
    type(play, "\r+++");
    while (!play->forecast.fatal)
        type(play, "n");
    type(play, "nhn");
    assert_shows(play, "This ends the voyage");
    type(play, "n");
    assert_shows(play, "Defeat");
    leave(play);
}

static void a_launch_typed_ahead_of_the_forecast_is_held_back_too(void **state)
{
    (void)state;
    Play *play = new_voyage_at(SCREEN_CHART, 1, THEME_DAY);
    type(play, "\r+++");
    while (!play->forecast.fatal)
        type(play, "n");
    for (const char *keys = "\t\rzn"; *keys; keys++)
        play_app(play).press(play, (Key){.code = (KeyCode)*keys});
    assert_shows(play, "This ends the voyage");
    leave(play);
}

static void a_caches_prize_stays_on_screen_as_the_boats_land(void **state)
{
    (void)state;
    Map map;
    Game game;
    assert_true(map_text_parse(&map, ", , ><, , , , ,\n==############$$\n, , , , , , , ,\n", NULL));
    assert_true(game_start_skirmish(&game, &map, LEVEL_NORMAL, NULL));
    map_free(&map);
    Play *play = new_play(THEME_DAY);
    play_open_game(play, &game);
    play->stance.cursor = (Point){2, 0};
    type(play, "\rn");
    for (int32_t turn = 0; turn < 5; turn++)
        wait_a_second(play);
    assert_true(play_battle(play)->pirates.count > 0);
    assert_shows(play, "The cache holds");
    leave(play);
}

static void paging_scrolls_only_a_manifest_that_is_shown(void **state)
{
    (void)state;
    Play *play = new_skirmish();
    assert_shows(play, "Wave 1");
    type(play, ">");
    assert_shows(play, "> does nothing here");
    type(play, "m");
    assert_int_equal(play->stance.scroll, 0);
    type(play, ">");
    assert_true(play->stance.scroll > 0);
    leave(play);
}

static void a_paused_wave_moves_only_by_steps(void **state)
{
    (void)state;
    Play *play = new_skirmish();
    type(play, " n...");
    assert_shows(play, "Turn 3");
    assert_true(wait_a_second(play).wake_at == LOOP_NEVER);
    assert_shows(play, "Turn 3");
    leave(play);
}

static void a_new_game_asks_before_replacing_a_saved_one(void **state)
{
    (void)state;
    Play *play = new_skirmish();
    type(play, "\t\r\r");
    leave(play);
    play = new_skirmish();
    assert_shows(play, "unfinished skirmish");
    type(play, "\r");
    assert_int_equal(play_screen(play), SCREEN_CARD);
    leave(play);
}

static void stray_digits_make_no_choice_between_islands(void **state)
{
    (void)state;
    Play *play = new_voyage_at(SCREEN_DRAFT, 1, THEME_DAY);
    Offer second = play_game(play)->offers[1];
    type(play, "32");
    assert_shows(play, offer_name(second));
    type(play, "\r");
    assert_memory_equal(&play_game(play)->visits[0].taken, &second, sizeof second);
    type(play, "2");
    assert_shows(play, "Sea chart");
    type(play, "\r");
    assert_shows(play, " 2/6");
    leave(play);
}

/* Lets time pass as the loop would, waking the game only when it asks. */
static void run_until(Play *play, int64_t *now, int64_t until)
{
    for (int64_t wake = *now; wake <= until; wake = play_app(play).advance(play, *now).wake_at)
        *now = wake > *now ? wake : *now;
    *now = until;
}

/* A voyage at its first island's last turn, with the cursor where Enter can do nothing. */
static Play *new_voyage_about_to_clear(void)
{
    Play *cleared = new_voyage_at(SCREEN_CLEARED, 1, THEME_DAY);
    int32_t turns = game_turns(play_game(cleared));
    assert_true(play_close(cleared, NULL, NULL));
    Play *play = new_play(THEME_DAY);
    Session session;
    Pilot pilot = sample_session(&session, GAME_VOYAGE, 1, BOT_GREEDY);
    while (game_turns(&session.game) < turns - 1)
        sample_play(&session, &pilot, 1);
    pilot_free(&pilot);
    play_open_session(play, &session);
    play->stance.cursor = (Point){0, 0};
    return play;
}

static void a_screen_that_opens_by_itself_waits_for_the_keys_to_stop(void **state)
{
    (void)state;
    /* The first gap and the later ones: a key tapped fast, tapped slowly, and held down. */
    static const int32_t gaps[][2] = {{200, 200}, {450, 450}, {660, 30}};
    for (int32_t i = 0; i < COUNT_OF(gaps); i++) {
        Play *play = new_voyage_about_to_clear();
        int64_t now = 1000;
        play->pause = PAUSE_NONE;
        for (int32_t tap = 0; tap < 30; tap++) {
            play_app(play).press(play, (Key){.code = PRESS_ENTER});
            run_until(play, &now, now + gaps[i][tap > 0]);
            assert_int_equal(play_screen(play), SCREEN_CLEARED);
        }
        run_until(play, &now, now + 500);
        play_app(play).press(play, (Key){.code = PRESS_ENTER});
        assert_int_equal(play_screen(play), SCREEN_DRAFT);
        leave(play);
    }
}

static Play *new_for_monkey(int32_t round, Rng *rng)
{
    Theme theme = (Theme)rng_below(rng, THEME_COUNT);
    if (round % 6 == 0)
        return new_voyage_at(round % 12 ? SCREEN_CLEARED : SCREEN_DRAFT, round, theme);
    Play *play = new_play(theme);
    if (round % 6 <= 2) {
        play_open_title(play);
        return play;
    }
    Game game = sample_game(round % 5 ? GAME_SKIRMISH : GAME_VOYAGE, round, LEVEL_NORMAL);
    if (round % 6 == 3)
        play_open_watch(play, &game);
    else
        play_open_game(play, &game);
    return play;
}

static void random_keys_reach_every_screen_and_break_none(void **state)
{
    (void)state;
    Rng rng = {1};
    int64_t now = 1;
    uint32_t seen = 0, all = (1U << SCREEN_COUNT) - 1;
    for (int32_t round = 0, left = monkey_quota(8000); left > 0 || seen != all; round++) {
        assert_true(left > -100000);
        Play *play = new_for_monkey(round, &rng);
        App app = play_app(play);
        for (int32_t keys = rng_below(&rng, 1000); keys > 0; keys--, left--) {
            seen |= 1U << play_screen(play);
            monkey_act(&app, &game_keys, &rng, &now);
            play->quit = false;
        }
        leave(play);
        assert_int_not_equal(session_peek(GAME_VOYAGE).state, SAVED_UNREADABLE);
        assert_int_not_equal(session_peek(GAME_SKIRMISH).state, SAVED_UNREADABLE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(three_keys_build_on_the_best_site),
        STATE_TEST(a_card_upgrades_aims_and_sells),
        STATE_TEST(the_preview_is_what_the_forecast_becomes),
        STATE_TEST(a_launch_that_ends_a_voyage_is_asked_for_twice),
        STATE_TEST(a_launch_typed_ahead_of_the_forecast_is_held_back_too),
        STATE_TEST(a_caches_prize_stays_on_screen_as_the_boats_land),
        STATE_TEST(paging_scrolls_only_a_manifest_that_is_shown),
        STATE_TEST(a_paused_wave_moves_only_by_steps),
        STATE_TEST(a_new_game_asks_before_replacing_a_saved_one),
        STATE_TEST(stray_digits_make_no_choice_between_islands),
        STATE_TEST(a_screen_that_opens_by_itself_waits_for_the_keys_to_stop),
        STATE_TEST(random_keys_reach_every_screen_and_break_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
