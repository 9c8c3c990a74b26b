/* A voyage in --plain: old scripts, offers, ports, events, spades, powder and sailing on. */
#include "support/test.h"

#include "battle/query.h"
#include "bot/sites.h"
#include "format/scores.h"
#include "support/matches.h"
#include "support/run.h"
#include "support/sailing.h"
#include "voyage/encounters.h"

#define CONTINUE "skerry --plain --continue"
#define OLD_SCRIPT "yes 'launch\nleave\npick 1\nsail 1' | head -n %d | "

enum { OLD_SCRIPT_LINES = 4 * WAVE_COUNT * VOYAGE_LENGTH };

/* Saves the game, and frees it. */
static void save(Game *game)
{
    Match match;
    match_start(&match, game);
    assert_true(match_save(&match, NULL));
    match_close(&match);
}

static void order_or_fail(Game *game, Order order)
{
    GameOrder given = game_order_of(order);
    assert_true(game_order(game, &given, NULL, NULL));
}

/* Makes the island one that is held with no more orders, whatever the balance. */
static void fortify(Game *game)
{
    enum { TOWERS = 8 };
    game_finish_work(game);
    game->battle.gold = TALLY_MAX / 2;
    game->battle.setup.scale = 1;
    game->setup.kit[0] = game->battle.setup.kit[0] = TOWER_MUSKET;
    for (Site site; game->battle.towers.count < TOWERS;) {
        assert_int_equal(sites_best(&game->battle, TOWER_MUSKET, &site, 1), 1);
        order_or_fail(game, order_build(TOWER_MUSKET, site.at));
    }
}

static Game voyage_at(int32_t island)
{
    Game game;
    Seed seed = {"1"};
    game_start_voyage(&game, &seed, LEVEL_NORMAL, SHIP_SLOOP);
    while (game.visit_count < island) {
        sailing_win(&game, CHESTS_MAX, 0);
        sailing_go_on(&game);
    }
    return game;
}

static void save_fortified(int32_t island)
{
    Game game = voyage_at(island);
    fortify(&game);
    save(&game);
}

/* What the saved game says to some lines, without its greeting. */
static const char *ask(const char *lines)
{
    return run_ok("printf '%%s\\n' mark %s | " CONTINUE " | sed \"1,/^No: 'mark'/d\"", lines);
}

static Scores scores_now(void)
{
    Scores scores;
    assert_true(scores_read(&scores, NULL));
    return scores;
}

static void a_script_of_1_0_reaches_a_defeat_with_every_ship(void **state)
{
    (void)state;
    for (int32_t ship = 0; ship < ship_count(); ship++)
        assert_contains(
            run_ok(OLD_SCRIPT "skerry --plain --seed 1 --ship %s", OLD_SCRIPT_LINES, ship_id(ship)),
            "\nLost on ");
    assert_int_equal(scores_now().games, ship_count());
}

/* Each island is fortified as it is reached, and the script does all the rest. */
static void a_script_of_1_0_reaches_a_victory(void **state)
{
    (void)state;
    save_fortified(1);
    for (int32_t island = 1; island < VOYAGE_LENGTH; island++) {
        run_ok("{ yes launch | head -n %d; printf 'leave\\npick 1\\nsail 1\\n'; } | " CONTINUE
               " >told",
               WAVE_COUNT);
        assert_string_equal(run_ok("grep -E '^(Done|No): ' told | tail -n 3"),
                            "Done: leave.\nDone: pick 1.\nDone: sail 1.\n");
        assert_string_equal(run_ok("grep -cE '^(Done|No): ' told"), "11\n");
        assert_string_equal(run_ok("grep -v ^No: told | grep -B 1 -E '^Done: (leave|pick|sail)' |"
                                   " grep -o 'with: .*'"),
                            "with: leave\nwith: pick N\nwith: sail N\n");
        Match match;
        assert_true(match_resume(&match, GAME_VOYAGE, NULL));
        assert_int_equal(match.game.visit_count, island + 1);
        fortify(&match.game);
        assert_true(match_save(&match, NULL));
        match_close(&match);
    }
    const char *told = run_ok(OLD_SCRIPT CONTINUE, OLD_SCRIPT_LINES);
    assert_contains(told, "first say: onward\n");
    assert_contains(told, "\nSailed home with ");
    assert_null(strstr(strstr(told, "\nSailed home"), "No: "));
    assert_contains(told, "Infamy 1 is open.");
}

static void onward_is_remembered_and_sails_on_from_the_victory(void **state)
{
    (void)state;
    save_fortified(VOYAGE_LENGTH);
    assert_contains(ask("onward"), "Done: onward.");
    const char *told = run_ok("yes launch | head -n %d | " CONTINUE, WAVE_COUNT);
    assert_contains(told, "Infamy 1 is open.");
    assert_contains(told, "You sail on.\n1. ");
    assert_contains(told, "Saved. Resume with");
    int32_t victory = scores_now().best[GAME_VOYAGE].items[0].points;
    assert_contains(run_ok(OLD_SCRIPT CONTINUE, OLD_SCRIPT_LINES), "Won, and sailed on. Lost on ");
    Scores scores = scores_now();
    assert_int_equal(scores.best[GAME_VOYAGE].count, 1);
    assert_true(scores.best[GAME_VOYAGE].items[0].won);
    assert_true(scores.best[GAME_VOYAGE].items[0].points >= victory);
}

static Game saved_game(void)
{
    Match match;
    Game game = {0};
    assert_true(match_resume(&match, GAME_VOYAGE, NULL));
    game_copy(&game, &match.game);
    match_close(&match);
    return game;
}

/* Both the last answer, which is in the file `told`, and the question must name all the goods. */
static void assert_offers_are_told(const char *question, int32_t stage)
{
    Game game = saved_game();
    assert_int_equal(game.stage, stage);
    assert_true(game.offer_count >= DRAFT_OFFERS);
    for (int32_t pass = 0; pass < 2; pass++) {
        const char *told = pass == 0 ? run_ok("cat told") : ask(question);
        for (int32_t i = 0; i < game.offer_count; i++)
            assert_contains(told, stage == STAGE_ENCOUNTER ? encounter_label(&game, i)
                                                           : offer_description(&game.offers[i]));
    }
    game_free(&game);
}

static void offers_ports_and_events_are_told_as_they_open_and_when_asked_for(void **state)
{
    (void)state;
    save_fortified(1);
    assert_contains(ask("offer"), "No offer, port or event is open.");
    run_ok("yes launch | head -n %d | " CONTINUE " >told", WAVE_COUNT);
    assert_string_equal(run_ok("grep -c '^An offer is open' told"), "1\n");
    assert_contains(run_ok("cat told"), "2 offers are waiting, and leaving would pass");
    assert_contains(run_ok("cat told"), "share of the damage:\n");
    assert_offers_are_told("offer", STAGE_BATTLE);
    run_ok("echo pick 1 | " CONTINUE " >told");
    assert_offers_are_told("offer", STAGE_BATTLE);
    run_ok("echo leave | " CONTINUE " >told");
    assert_offers_are_told("offer", STAGE_DRAFT);
    run_ok("echo pass | " CONTINUE " >told");
    assert_offers_are_told("port", STAGE_PORT);
    run_ok("echo leave | " CONTINUE " >told");
    assert_offers_are_told("event", STAGE_ENCOUNTER);
}

static void the_routes_follow_a_bend(void **state)
{
    (void)state;
    static const char map[] = ", , , , , , , , , , , , \n"
                              ", , , , , , , , , , , , \n"
                              "==####################$$\n"
                              ", , , , , , , , , , , , \n";
    scratch_write("straight", map, strlen(map));
    const char *told =
        run_ok("printf 'routes\\nbend 4 1\\nroutes\\n' | skerry --plain --map straight");
    assert_contains(told,
                    "Route A, 12 tiles: from dock 1 at 0,2 to the hoard at 11,2.\nDone: bend");
    assert_contains(told, "Route A, 14 tiles: from dock 1 at 0,2 by 3,2 3,1 5,1 5,2 to the hoard");
}

static void the_map_tells_of_kegs_and_of_the_tiles_that_a_law_marks(void **state)
{
    (void)state;
    Game game;
    Point marked = {NONE, NONE};
    for (int32_t seed = 1; marked.x == NONE; seed++) {
        assert_true(seed < 100);
        game = games_skirmish(seed, LEVEL_NORMAL);
        for (int32_t i = 0; i < (int32_t)map_area(&game.battle.map) && marked.x == NONE; i++)
            if ((game.battle.spots[i].flags & SPOT_LAW) && (game.battle.spots[i].flags & SPOT_SEEN))
                marked = map_point(&game.battle.map, i);
        if (marked.x == NONE)
            game_free(&game);
    }
    game.setup.orders = game.battle.setup.orders = 1 << POWDER_KEG;
    const Route *route = &game.battle.routes->routes[0];
    Point lane = route->tiles[route->length - 2];
    const char *law = law_info[game.battle.setup.law].rule.description;
    save(&game);
    const char *told = run_ok(
        "printf 'launch 0\\nfire keg %d %d\\nmap\\n' | " CONTINUE " | tee told", lane.x, lane.y);
    assert_contains(told, law);
    run_ok("grep -qx 'A keg lies at %d,%d.' told", lane.x, lane.y);
    run_ok("grep -E '^The law marks .* at %d(-[0-9]+)?,%d[ .]' told", marked.x, marked.y);
}

/* With no tower every stop comes in turn, and the advice at the last of them gets a chest back. */
static void watching_stops_for_powder_and_its_advice_holds(void **state)
{
    (void)state;
    run_ok("printf 'launch watch\\nwatch\\nwatch\\n' | "
           "skerry --plain --skirmish --seed 1 --ship merchantman >told");
    assert_string_equal(run_ok("grep -E '^(Every crew|A chest has|A thief is)' told"),
                        "Every crew is ashore.\nA chest has left the hoard.\n"
                        "A thief is near his boat.\n");
    run_ok(
        "advice=$(sed -n 's/^After \\(fire.*\\): \\(.*\\), margin.*/\\1:\\2/p' told | tail -n 1)\n"
        "grep ^Forecast told | tail -n 1 | grep -v \"${advice#*:}\" &&\n"
        "echo \"${advice%%:*}\" | " CONTINUE " | grep -A 1 '^Done: fire' | grep \"${advice#*:}\"");
}

static void watching_stops_when_a_boss_winds_up(void **state)
{
    (void)state;
    Game game = voyage_at(VOYAGE_LENGTH);
    fortify(&game);
    Battle *battle = &game.battle;
    battle->wave = battle->waves.count - 1;
    order_or_fail(&game, (Order){.verb = VERB_LAUNCH});
    while (!battle_boss(battle)) {
        assert_int_equal(battle->phase, PHASE_WAVE);
        game_turn(&game, NULL);
    }
    Pirate *boss = &battle->pirates.items[battle_boss(battle) - battle->pirates.items];
    boss->full_health = HEALTH_MAX;
    boss->health = boss_threshold(boss);
    const char *ploy = ploy_info[pirate_info[boss->kind].ploys[0]].description;
    save(&game);
    const char *told = ask("watch");
    assert_contains(told, "A boss is about to strike.\n");
    assert_contains(told, "After fire broadside ");
    assert_contains(told, ploy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(a_script_of_1_0_reaches_a_defeat_with_every_ship),
        STATE_TEST(a_script_of_1_0_reaches_a_victory),
        STATE_TEST(onward_is_remembered_and_sails_on_from_the_victory),
        STATE_TEST(offers_ports_and_events_are_told_as_they_open_and_when_asked_for),
        STATE_TEST(the_routes_follow_a_bend),
        STATE_TEST(the_map_tells_of_kegs_and_of_the_tiles_that_a_law_marks),
        STATE_TEST(watching_stops_for_powder_and_its_advice_holds),
        STATE_TEST(watching_stops_when_a_boss_winds_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
