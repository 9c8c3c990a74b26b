/* The battle's screen, driven by keys with no terminal: its tools, its forecast and its banners. */
#include "support/test.h"

#include "battle/query.h"
#include "bot/sites.h"
#include "rules/tuning.h"
#include "screens/battle.h"
#include "screens/draft.h"
#include "support/matches.h"
#include "support/run.h"
#include "support/sitting.h"
#include "view/words_wave.h"

static Battle *battle_of(Viewer *viewer)
{
    return &viewer->match->game.battle;
}

/* With one tower, and no tips. */
static Viewer *new_defended(void)
{
    Viewer *viewer = new_skirmish();
    viewer->newcomer = viewer->learner = false;
    type(viewer, "\t\r");
    return viewer;
}

/* Call it after changing the battle other than by an order. */
static void forecast_again(Viewer *viewer)
{
    forecaster_reset(&viewer->match->forecaster);
    forecaster_reset(&viewer->intent_forecast);
    wait_a_second(viewer);
}

static void set_health(Viewer *viewer, int32_t percent)
{
    battle_of(viewer)->setup.scale = percent;
    forecast_again(viewer);
}

static void make_crews(Viewer *viewer, int32_t kind, int32_t elite)
{
    for (int32_t i = 0; i < battle_of(viewer)->crews.count; i++) {
        battle_of(viewer)->crews.items[i].kind = kind;
        battle_of(viewer)->crews.items[i].elite = elite;
    }
    forecast_again(viewer);
}

/* Until the wave ends or pauses itself. */
static void let_run(Viewer *viewer)
{
    while (match_is_running(viewer->match))
        wait_a_second(viewer);
}

static const char *row_at(Viewer *viewer, Point size, int32_t row)
{
    const char *line = screen_at(viewer, size);
    for (; row > 0; row--)
        line = strchr(line, '\n') + 1;
    return line;
}

static void nothing_hides_the_forecast_or_its_margin(void **state)
{
    (void)state;
    static const char *const keys[] = {"2", "b", "s", "s",    "d",    "f",
                                       "9", "v", "m", "mt\r", "\033i"};
    static const Point sizes[] = {{80, 24}, {40, 12}, {200, 50}};
    Viewer *viewer = new_defended();
    make_crews(viewer, PIRATE_DECKHAND, ELITE_NONE);
    battle_of(viewer)->crews.items[0].count = battle_of(viewer)->crews.items[1].count = 2;
    set_health(viewer, 1000);
    const Forecast *forecast = match_forecast(viewer->match);
    assert_shows(viewer, "Forecast: loses %d chests (%+d%%)", forecast->tally.lost,
                 forecast->margin.percent);
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        type(viewer, keys[i]);
        for (int32_t size = 0; size < COUNT_OF(sizes); size++) {
            const char *row = row_at(viewer, sizes[size], sizes[size].y - 2);
            assert_true(!strncmp(row, "Forecast: loses", 15) || !strncmp(row, "loses", 5));
        }
    }
    leave(viewer);
}

static void assert_verdict(const Forecast *forecast, Brevity brevity, const char *expected)
{
    Text words = {0};
    words_verdict(forecast, brevity, true, &words);
    assert_string_equal(words.bytes + 1, expected); /* past its ink */
    text_free(&words);
}

static void the_verdict_leads_with_the_chests_and_their_margin(void **state)
{
    (void)state;
    Forecast forecast = {
        .tally.reached = 5, .through = {[PIRATE_BOSUN] = 4, [PIRATE_RAT] = 1}, .margin.percent = 8};
    assert_verdict(&forecast, BREVITY_FULL, "holds (+8%), 4 thieves caught");
    assert_verdict(&forecast, BREVITY_SHORT, "holds (+8%), 4 thieves caught");
    forecast.tally.gnawed = 56;
    assert_verdict(&forecast, BREVITY_FULL, "holds (+8%), 4 thieves caught, rats gnaw 56 gold");
    assert_verdict(&forecast, BREVITY_SHORT, "holds (+8%), rats gnaw 56 gold");
    assert_verdict(&forecast, BREVITY_TERSE, "holds (+8%)");
    assert_string_equal(forecast_verdict(&forecast).text, "loses 56 gold");
    forecast.tally.lost = 2;
    forecast.margin.percent = -3;
    assert_verdict(&forecast, BREVITY_FULL, "loses 2 chests (-3%)");
}

static void six_towers_and_the_next_wave_are_named_in_words(void **state)
{
    (void)state;
    static const int32_t kit[KIT_MAX] = {TOWER_MUSKET,     TOWER_BOMBARD, TOWER_HARPOON,
                                         TOWER_GUARDHOUSE, TOWER_LOOKOUT, TOWER_PONTOON};
    Viewer *viewer = new_defended();
    Battle *battle = battle_of(viewer);
    memcpy(battle->setup.kit, kit, sizeof kit);
    battle->setup.kit_count = KIT_MAX;
    make_crews(viewer, PIRATE_DECKHAND, ELITE_NONE);
    battle->crews.items[0].count = 10;
    battle->crews.items[1] = (Crew){
        .kind = PIRATE_BOSUN, .count = 4, .elite = ELITE_SWIFT, .from = battle->routes->docks[0]};
    for (int32_t slot = 0; slot < KIT_MAX; slot++)
        assert_shows(viewer, "%d %.5s", slot + 1, tower_info[kit[slot]].name);
    assert_shows(viewer, "b Barricade");
    assert_shows(viewer, "s Spade");
    assert_shows(viewer, "deckhands, 4 swift bosuns");
    leave(viewer);
}

static void the_map_shows_who_falls_and_who_gets_away(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    make_crews(viewer, PIRATE_DECKHAND, ELITE_NONE);
    set_health(viewer, 100000);
    assert_shows(viewer, "deckhands escape, 99%% health");
    assert_lacks(viewer, "xd");
    set_health(viewer, 1);
    assert_lacks(viewer, "escape");
    Point fall = match_forecast(viewer->match)->fates.items[0].last_fall;
    assert_memory_equal(row_at(viewer, (Point){80, 24}, fall.y + 1) + 2 * (size_t)fall.x, "xd", 2);
    viewer->cursor = fall;
    assert_shows(viewer, "falls here");
    type(viewer, "n");
    let_run(viewer);
    if (viewer_top(viewer)->type == &draft_screen)
        type(viewer, "\033\033");
    assert_shows(viewer, "Musket 100%%");
    leave(viewer);
}

static bool is_same_picture(const char *a, const char *b, Point tile)
{
    for (int32_t row = 0; row <= tile.y; row++) {
        a = strchr(a, '\n') + 1;
        b = strchr(b, '\n') + 1;
    }
    return !memcmp(a + 2 * (size_t)tile.x, b + 2 * (size_t)tile.x, 2);
}

static void a_bend_is_previewed_forecast_dug_and_undone(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    const Battle *battle = battle_of(viewer);
    int32_t spades = battle->stores.spades;
    char *before = strdup(screen_at(viewer, (Point){80, 24}));
    type(viewer, "s\t");
    Scar bend;
    Point tip = viewer->cursor;
    assert_true(order_scar(battle, &(Order){.verb = VERB_BEND, .at = tip}, &bend, NULL));
    char *preview = strdup(screen_at(viewer, (Point){80, 24}));
    Wave promised = viewer_intent_forecast(viewer)->tally;
    assert_false(is_same_picture(before, preview, bend.at));
    assert_int_equal(map_tile(&battle->map, bend.at), TILE_LANE);
    type(viewer, "\r\033");
    assert_true(is_same_picture(preview, screen_at(viewer, (Point){80, 24}), bend.at));
    assert_int_equal(map_tile(&battle->map, tip), TILE_LANE);
    assert_memory_equal(&match_forecast(viewer->match)->tally, &promised, sizeof promised);
    assert_shows(viewer, "Spades %d", spades - 1);
    type(viewer, "v");
    assert_true(is_same_picture(preview, screen_at(viewer, (Point){80, 24}), bend.at));
    type(viewer, "z");
    assert_true(battle->stores.spades == spades && map_tile(&battle->map, tip) != TILE_LANE);
    free(before);
    free(preview);
    leave(viewer);
}

static void a_mound_goes_under_a_tower_and_the_last_spade_puts_the_tool_away(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    Battle *battle = battle_of(viewer);
    battle->stores.spades = 1;
    type(viewer, "ss\t\r");
    assert_shows(viewer, "1 Musket");
    assert_int_equal(terrain_mounds(battle, viewer->cursor), 1);
    type(viewer, "s");
    assert_shows(viewer, "no spade left");
    leave(viewer);
}

static void a_dare_is_told_and_forecast_before_it_is_taken(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    const Battle *battle = battle_of(viewer);
    Dare dare = dare_next(battle);
    type(viewer, "d");
    assert_shows(viewer, "%d %s", dare.count, elite_id(dare.elite));
    assert_shows(viewer, "at %d%% health", dare.health);
    const char *wide = screen_at(viewer, (Point){250, 50});
    Text words = {0};
    text_addf(&words, "%d waves (%d in the last), for %d points, %d gold and %d doubloon",
              dare.waves, dare.last_count, dare.points, dare.gold, dare.doubloons);
    assert_contains(wide, words.bytes);
    text_free(&words);
    assert_contains(wide, elite_info[dare.elite].description);
    assert_contains(screen_at(viewer, (Point){40, 12}),
                    strrchr(elite_info[dare.elite].description, ' ') + 1);
    assert_shows(viewer, " -> ");
    Wave promised = viewer_intent_forecast(viewer)->tally;
    type(viewer, "\033");
    assert_int_equal(dares_taken(battle), 0);
    type(viewer, "d\r");
    assert_int_equal(battle->stores.doubloons, dare.doubloons);
    assert_memory_equal(&match_forecast(viewer->match)->tally, &promised, sizeof promised);
    type(viewer, "z");
    assert_int_equal(dares_taken(battle), 0);
    leave(viewer);
}

static void a_theft_pauses_the_wave_and_three_keys_answer_it(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    const Battle *battle = battle_of(viewer);
    int32_t powder = battle->stores.powder;
    viewer->match->alarm.wanted = true;
    make_crews(viewer, PIRATE_DECKHAND, ELITE_NONE);
    set_health(viewer, 1000);
    type(viewer, "n");
    let_run(viewer);
    assert_shows(viewer, "f aim powder");
    type(viewer, "HHHHHHHHKKKKf");
    Wave promised = viewer_intent_forecast(viewer)->tally;
    assert_true(promised.damage > match_forecast(viewer->match)->tally.damage);
    type(viewer, "\r\r");
    assert_int_equal(battle->stores.powder, powder - 1);
    type(viewer, ".");
    assert_shows(viewer, "======");
    leave(viewer);
}

static void kegs_and_rallies_show_and_the_key_cycles_the_orders(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    Battle *battle = battle_of(viewer);
    battle->setup.orders = 1 << POWDER_KEG | 1 << POWDER_RALLY;
    battle->stores.powder = 2;
    type(viewer, " nfff\rff");
    viewer->cursor = battle->routes->routes[0].tiles[battle->routes->routes[0].length - 2];
    type(viewer, "\rHHHHHHHHKKKK");
    assert_shows(viewer, "M!");
    assert_shows(viewer, "O~");
    leave(viewer);
}

static void a_boss_has_a_bar_and_pauses_the_wave_as_he_winds_up(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    Battle *battle = battle_of(viewer);
    const PirateInfo *info = &pirate_info[PIRATE_NEMESIS];
    viewer->match->alarm.wanted = true;
    battle->crews.items[0] =
        (Crew){.kind = PIRATE_NEMESIS, .count = 1, .from = battle->routes->docks[0]};
    type(viewer, "m");
    assert_shows(viewer, "health, %s:", ploy_info[info->ploys[0]].name);
    type(viewer, "nh");
    assert_shows(viewer, "%s [####|####|", info->name);
    assert_shows(viewer, "\\_N_/");
    Pirate *boss = &battle->pirates.items[battle_boss(battle) - battle->pirates.items];
    boss->health = boss_threshold(boss);
    let_run(viewer);
    assert_shows(viewer, "#|----] %s!", ploy_info[info->ploys[0]].warning);
    assert_shows(viewer, "Paused");
    leave(viewer);
}

static void each_law_is_named_on_landing_and_its_tiles_are_told(void **state)
{
    (void)state;
    int32_t told = 0;
    for (int32_t law = 0; law < law_count(); law++) {
        Viewer *viewer = new_viewer(THEME_DAY);
        Game game = sample_game(GAME_SKIRMISH, 1, LEVEL_NORMAL);
        Match match;
        game_finish_work(&game);
        Setup setup = game.battle.setup;
        setup.law = law;
        battle_free(&game.battle);
        assert_true(battle_start(&game.battle, &game_island(&game)->map, &setup, NULL));
        match_start_unkept(&match, &game);
        viewer_show(viewer, &match);
        assert_shows(viewer, "%s: %.20s", law_info[law].rule.name, law_info[law].rule.description);
        type(viewer, "h");
        assert_shows(viewer, "%s", law_info[law].rule.name);
        const Battle *battle = battle_of(viewer);
        const char *name = law_strikes(battle, 0) ? law_info[law].mark : law_info[law].omen;
        for (int32_t i = 0; i < (int32_t)map_area(&battle->map); i++) {
            viewer->cursor = map_point(&battle->map, i);
            if ((battle->spots[i].flags & SPOT_LAW) && (battle->spots[i].flags & SPOT_SEEN)) {
                assert_shows(viewer, "%s", name);
                told++;
                break;
            }
        }
        leave(viewer);
    }
    assert_true(told >= 2);
}

/* Plays easy waves until one has earned an offer. No time has passed since it ended. */
static void play_until_offer(Viewer *viewer)
{
    battle_of(viewer)->setup.scale = 1;
    type(viewer, " ");
    while (!game_has_draft(viewer_game(viewer))) {
        type(viewer, "n");
        while (match_step(viewer->match) == PLAYED_TURN)
            continue;
    }
}

static void an_offer_opens_by_itself_is_guarded_and_can_wait(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    const Game *game = viewer_game(viewer);
    play_until_offer(viewer);
    for (const char *keys = "\r1\rx"; *keys; keys++)
        viewer_app(viewer).press(viewer, (Key){.code = (KeyCode)*keys});
    assert_ptr_equal(viewer_top(viewer)->type, &draft_screen);
    assert_true(game_has_draft(game));
    wait_a_second(viewer);
    wait_a_second(viewer);
    type(viewer, "\033");
    assert_shows(viewer, "o Offer waits");
    type(viewer, "n");
    assert_int_equal(game->battle.phase, PHASE_WAVE);
    type(viewer, "o\r");
    assert_ptr_equal(viewer_top(viewer)->type, &battle_screen);
    assert_false(game_has_draft(game));
    assert_lacks(viewer, "Offer");
    leave(viewer);
}

static void a_wader_is_listed_by_the_way_that_he_takes(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    make_crews(viewer, PIRATE_WADER, ELITE_NONE);
    type(viewer, "m");
    assert_shows(viewer, "shallows");
    assert_lacks(viewer, "route ");
    leave(viewer);
}

static void a_newcomer_gets_one_lesson_between_waves_and_never_twice(void **state)
{
    (void)state;
    Viewer *viewer = new_skirmish();
    assert_shows(viewer, "Tab finds a good site");
    type(viewer, "\t\r\t\r\t\r+++");
    battle_of(viewer)->setup.scale = 1;
    int32_t lessons = 0, waves = battle_of(viewer)->waves.count;
    for (int32_t wave = 1; wave < waves; wave++) {
        type(viewer, "n");
        wait_a_second(viewer);
        type(viewer, game_has_draft(viewer_game(viewer)) ? "\rh" : "h");
        lessons += viewer->tips.shown > 0;
        if (wave == 2)
            assert_shows(viewer, "Mix your towers");
        type(viewer, "lhlhlhlhlhl");
        assert_int_equal(viewer->tips.shown, 0);
        assert_int_equal(__builtin_popcount((uint32_t)viewer->tips.given), wave);
    }
    assert_true(lessons >= waves / 2);
    leave(viewer);
}

static void enter_twice_does_nothing_to_a_tower_that_is_finished(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    Battle *battle = battle_of(viewer);
    battle->gold = 9999;
    type(viewer, "\r\r\r\r");
    assert_int_equal(battle->towers.items[0].grade, GRADE_SPECIAL_A);
    for (int32_t i = 0; i < 2; i++) {
        uint64_t before = battle_hash(battle);
        type(viewer, "\r");
        assert_shows(viewer, "Sell +");
        assert_lacks(viewer, " -> ");
        type(viewer, "\r");
        assert_ptr_equal(viewer_top(viewer)->type, &battle_screen);
        assert_int_equal(battle_hash(battle), before);
        type(viewer, "b\t\r");
    }
    leave(viewer);
}

/* A site from which a musket reaches no lane, even when it is upgraded. */
static Point idle_site(const Battle *battle)
{
    for (int32_t i = 0; i < (int32_t)map_area(&battle->map); i++) {
        Point at = map_point(&battle->map, i);
        if (site_check(battle, TOWER_MUSKET, at, NULL) &&
            site_cover(battle, TOWER_MUSKET, GRADE_SECOND, at) == 0)
            return at;
    }
    fail_msg("every site covers some lane");
    return (Point){0, 0};
}

static void one_key_goes_round_the_upgrades_that_can_be_afforded_the_best_first(void **state)
{
    (void)state;
    Viewer *viewer = new_skirmish();
    Battle *battle = battle_of(viewer);
    viewer->newcomer = viewer->learner = false;
    battle->gold = 9999;
    Point idle = idle_site(battle);
    assert_true(viewer_order(viewer, game_order_of(order_build(TOWER_MUSKET, idle))));
    type(viewer, "\t\r");
    Point busy = viewer->cursor;
    const Tower *tower = battle_tower_at(battle, busy);
    int32_t price = battle_upgrade_price(battle, tower, GRADE_SECOND);
    type(viewer, "HHu");
    assert_true(point_equal(viewer->cursor, busy));
    assert_shows(viewer, "Musket 1: Upgrade %dg", price);
    Wave promised = viewer_intent_forecast(viewer)->tally;
    type(viewer, "\t");
    assert_true(point_equal(viewer->cursor, idle));
    type(viewer, "u\r");
    assert_int_equal(tower->grade, GRADE_SECOND);
    assert_memory_equal(&match_forecast(viewer->match)->tally, &promised, sizeof promised);
    uint32_t grades = 0;
    for (const char *keys = "u\t\t"; *keys; keys++) {
        type(viewer, (char[]){*keys, 0});
        grades |= 1U << viewer->tool.grade;
        assert_shows(viewer, "%s ",
                     viewer->tool.grade == GRADE_SECOND
                         ? "Upgrade"
                         : grade_name(TOWER_MUSKET, viewer->tool.grade));
    }
    assert_int_equal(grades, 1 << GRADE_SECOND | 1 << GRADE_SPECIAL_A | 1 << GRADE_SPECIAL_B);
    battle->gold = battle_upgrade_price(battle, battle_tower_at(battle, idle), GRADE_SECOND);
    type(viewer, "\033u\t");
    assert_true(point_equal(viewer->cursor, idle));
    type(viewer, "\ru");
    assert_shows(viewer, "no upgrade that you can afford");
    leave(viewer);
}

static void the_site_line_tells_of_the_vault_and_of_harrying(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    const Battle *battle = battle_of(viewer);
    type(viewer, "\t");
    assert_lacks(viewer, "harrying");
    type(viewer, "2\t");
    assert_shows(viewer, "adds harrying");
    type(viewer, "1h");
    int32_t told = 0;
    Rect near = rect_around(battle->routes->hoard, VAULT_TILES + 1);
    FOR_EACH_POINT(at, near) {
        if (!site_check(battle, TOWER_MUSKET, at, NULL))
            continue;
        Error why = {0};
        order_check(battle, &(Order){.verb = VERB_MOUND, .at = at}, &why);
        viewer->cursor = at;
        bool says = strstr(screen_at(viewer, (Point){200, 50}), "vault: no spades");
        assert_int_equal(says, strstr(why.text, "vault") != NULL);
        told += says;
    }
    assert_true(told > 0);
    type(viewer, "s\t");
    assert_shows(viewer, "two tiles longer");
    leave(viewer);
}

static void the_map_never_cuts_into_a_banner(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    const Battle *battle = battle_of(viewer);
    make_crews(viewer, PIRATE_DECKHAND, ELITE_SWIFT);
    type(viewer, "h");
    for (Point at = {0, 0}; at.x < battle->map.width; at.x++) {
        Tile was = map_tile(&battle->map, at);
        map_set_tile(&battle_of(viewer)->map, at, TILE_DOCK);
        const char *row = row_at(viewer, (Point){80, 24}, 1);
        assert_contains(row, "swift deckhands");
        assert_contains(row, "Next: ");
        assert_contains(row, "? help");
        assert_memory_equal(row + 2 * (size_t)at.x, tile_info[TILE_DOCK].glyph, 2);
        map_set_tile(&battle_of(viewer)->map, at, was);
    }
    leave(viewer);
}

static void a_flood_is_named_only_while_it_lasts(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    Battle *battle = battle_of(viewer);
    for (battle->setup.law = 0; strcmp(law_id(battle->setup.law), "spring-tide") != 0;)
        battle->setup.law++;
    for (battle->wave = 0; battle->wave < 2; battle->wave++) {
        const char *screen = screen_at(viewer, (Point){200, 50});
        assert_int_equal(strstr(screen, "tide: Flood") != NULL, law_strikes(battle, battle->wave));
    }
    battle->wave = 0;
    battle->setup.law = NONE;
    leave(viewer);
}

static void a_powder_order_is_told_at_its_present_strength(void **state)
{
    (void)state;
    Viewer *viewer = new_defended();
    Battle *battle = battle_of(viewer);
    const PowderInfo *info = &powder_info[POWDER_BROADSIDE];
    type(viewer, "f");
    assert_shows(viewer, "%s", info->description);
    int32_t relic = 0;
    while (!relic_at(relic)->modifies[STAT_POWDER_MIGHT])
        relic++;
    battle_grant(battle, relic);
    int32_t share = more_by(info->figures[0], relic_at(relic)->figures[0]);
    type(viewer, "f");
    assert_shows(viewer, " %d%% of everyone's health.", share);
    type(viewer, " nf");
    assert_shows(viewer, " %d%% of everyone's health.", share);
    leave(viewer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(nothing_hides_the_forecast_or_its_margin),
        STATE_TEST(the_verdict_leads_with_the_chests_and_their_margin),
        STATE_TEST(six_towers_and_the_next_wave_are_named_in_words),
        STATE_TEST(the_map_shows_who_falls_and_who_gets_away),
        STATE_TEST(a_bend_is_previewed_forecast_dug_and_undone),
        STATE_TEST(a_mound_goes_under_a_tower_and_the_last_spade_puts_the_tool_away),
        STATE_TEST(a_dare_is_told_and_forecast_before_it_is_taken),
        STATE_TEST(a_theft_pauses_the_wave_and_three_keys_answer_it),
        STATE_TEST(kegs_and_rallies_show_and_the_key_cycles_the_orders),
        STATE_TEST(a_boss_has_a_bar_and_pauses_the_wave_as_he_winds_up),
        STATE_TEST(each_law_is_named_on_landing_and_its_tiles_are_told),
        STATE_TEST(an_offer_opens_by_itself_is_guarded_and_can_wait),
        STATE_TEST(a_wader_is_listed_by_the_way_that_he_takes),
        STATE_TEST(a_newcomer_gets_one_lesson_between_waves_and_never_twice),
        STATE_TEST(enter_twice_does_nothing_to_a_tower_that_is_finished),
        STATE_TEST(one_key_goes_round_the_upgrades_that_can_be_afforded_the_best_first),
        STATE_TEST(the_site_line_tells_of_the_vault_and_of_harrying),
        STATE_TEST(the_map_never_cuts_into_a_banner),
        STATE_TEST(a_flood_is_named_only_while_it_lasts),
        STATE_TEST(a_powder_order_is_told_at_its_present_strength),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
