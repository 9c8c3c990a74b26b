/* Nothing that a choice depends on is cut off at 80x24, for any row of the tables. */
#include <stdio.h>

#include "screens/draft.h"
#include "screens/ships.h"
#include "support/looking.h"
#include "support/matches.h"
#include "support/run.h"
#include "support/sailing.h"
#include "support/test.h"
#include "view/words.h"
#include "voyage/encounters.h"
#include "voyage/stages.h"

enum { CARD_COLUMNS = 26, WARES_COLUMNS = 50 };

static const Point usual = {80, 24}, smallest = {40, 12};

static Viewer *viewer_at(Stage stage, int32_t seed)
{
    Game game = sample_game(GAME_VOYAGE, seed, LEVEL_NORMAL);
    sailing_win(&game, game.battle.chests - 1, 0);
    while (game.stage != (int32_t)stage)
        stage_advance(&game);
    Viewer *viewer = looking_at(&game);
    game_free(&game);
    return viewer;
}

/* Each line of a page is on the screen, however it is wrapped. It frees the page. */
static void assert_has_page(const char *screen, Text *page)
{
    Text bare = {0}, line = {0};
    page_strip(page->bytes, &bare);
    text_add(&bare, "\n");
    for (const char *byte = bare.bytes; *byte; byte++) {
        if (*byte == '\n') {
            assert_contains(screen, text_string(&line));
            text_truncate(&line, 0);
        } else if (*byte != ' ' || byte[1] != ' ') {
            text_add_bytes(&line, byte, 1);
        }
    }
    text_free(&bare);
    text_free(&line);
    text_free(page);
}

/* Every relic, then every tower, then every order. False past the last. */
static bool goods_at(int32_t index, Offer *offer)
{
    int32_t tower = index - relic_count(), order = tower - TOWER_BARRICADE;
    *offer = offer_of_nothing();
    if (tower < 0)
        offer->relic = index;
    else if (order < 0)
        offer->tower = tower;
    else
        offer->order = order;
    return order < POWDER_COUNT;
}

static void assert_tells_goods(const char *screen, const Game *game, const Offer *offer)
{
    Text page = {0};
    text_addf(&page, "%s\n", offer_name(offer));
    words_offer_about(offer, &page);
    words_offer_bearing(game, offer, &page);
    assert_has_page(screen, &page);
}

static void every_card_is_whole_at_sea_and_over_a_battle(void **state)
{
    (void)state;
    for (Stage stage = STAGE_BATTLE; stage <= STAGE_DRAFT; stage++) {
        Viewer *viewer = viewer_at(stage, 1);
        Game *game = &viewer->match->game;
        draft_open(game);
        looking_read_all(viewer);
        if (stage == STAGE_BATTLE)
            viewer_push(viewer, &draft_screen);
        for (int32_t i = 0; goods_at(i, &game->offers[0]); i++) {
            if (game->offers[0].relic != NONE)
                relics_add(&game->battle.relics, (Held){i, .copies = 2});
            assert_tells_goods(looking_read(viewer, usual, 0, CARD_COLUMNS + 1), game,
                               game->offers);
            assert_contains(looking_read(viewer, smallest, 0, smallest.x),
                            offer_description(game->offers));
        }
        viewer_free(viewer);
    }
}

static void every_ware_is_whole_with_its_price_and_why_it_is_closed(void **state)
{
    (void)state;
    Viewer *viewer = viewer_at(STAGE_PORT, 1);
    Game *game = &viewer->match->game;
    for (int32_t i = 0; goods_at(i, &game->offers[0]); i++) {
        if (game_order_check(game, &(GameOrder){.verb = GAME_BUY}, NULL))
            assert_tells_goods(looking_read(viewer, usual, 0, WARES_COLUMNS), game, game->offers);
        game->offers[0].stores.doubloons = -999;
        Error why;
        assert_false(game_order_check(game, &(GameOrder){.verb = GAME_BUY}, &why));
        const char *screen = looking_read(viewer, usual, 0, WARES_COLUMNS);
        assert_contains(screen, offer_description(game->offers));
        assert_contains(screen, why.text);
        assert_contains(screen, "Leave port");
        Text row = {0};
        text_addf(&row, "%s ", offer_name(game->offers));
        words_offer_tag(game->offers, &row);
        text_add(&row, " (999)");
        assert_has_page(screen, &row);
    }
    viewer_free(viewer);
}

static void assert_event_is_whole(Viewer *viewer)
{
    const Game *game = viewer_game(viewer);
    enum { BESIDE_THE_SHIP = 31 };
    if (!strstr(looking_read(viewer, usual, BESIDE_THE_SHIP, usual.x), event_story(game)))
        assert_contains(looking_read_all(viewer), event_story(game));
    for (int32_t i = 0; i < game->offer_count; i++) {
        Text page = {0};
        words_event_choice(game, i, &page);
        assert_has_page(looking_read_all(viewer), &page);
    }
}

/* Each seed picks an event, and draws its goods afresh. */
static void every_event_is_whole(void **state)
{
    (void)state;
    Viewer *viewer = viewer_at(STAGE_ENCOUNTER, 1);
    Game *game = &viewer->match->game;
    uint64_t met = 0;
    for (int32_t draw = 0; draw < 30 * encounter_count(); draw++) {
        snprintf(game->seed.text, sizeof game->seed.text, "%d", draw);
        game->battle.relics.count = 0;
        if (draw % 4 > 0)
            relics_add(&game->battle.relics, (Held){draw % relic_count(), .copies = 1});
        game->battle.stores = draw % 3 ? (Stores){0} : (Stores){50, 3, 3};
        encounter_open(game);
        met |= UINT64_C(1) << game->encounter;
        assert_event_is_whole(viewer);
    }
    assert_true(met == (UINT64_C(1) << encounter_count()) - 1);
    viewer_free(viewer);
}

/* The fullest islands there can be: each has a law, a boss, a prize and an event behind it. */
static void every_fleet_law_boss_and_prize_is_whole_on_the_chart(void **state)
{
    (void)state;
    Viewer *viewer = viewer_at(STAGE_CHART, 1);
    Game *game = &viewer->match->game;
    int32_t courses[CHART_BREADTH];
    chart_courses(&game->chart, game_position(game), courses);
    Island *island = &game->chart.islands[courses[0]];
    game->danger_ahead = 25;
    game->gold_ahead = -120;
    Rng rng = rng_stream(1, "islands");
    for (int32_t i = 0; i < relic_count(); i++) {
        island->fleet = i % fleet_count();
        island->law = rng_below(&rng, law_count());
        island->captain = CAPTAIN_FIRST + i % (CAPTAIN_COUNT + FLAGSHIP_COUNT);
        island->prize = island->captain < FLAGSHIP_FIRST ? PRIZE_RELIC : PRIZE_GLORY;
        island->relic = island->prize == PRIZE_RELIC ? i : NONE;
        const char *screen = looking_read_all(viewer);
        Text page = {0};
        text_addf(&page, "%s\n%s\n%s\n%d waves\n", fleet_info[island->fleet].description,
                  law_info[island->law].rule.description, pirate_info[island->captain].description,
                  island->waves);
        text_addf(&page, "crews have %+d%% health\n",
                  prize_info[island->prize].danger * 125 / 100 - 100);
        words_island_ahead(game, courses[0], MEDIUM_SCREEN, &page);
        text_add(&page, pirate_info[game->chart.islands[game->chart.count - 1].captain].name);
        assert_has_page(screen, &page);
    }
    viewer_free(viewer);
}

static void a_small_chart_says_how_to_see_the_rest(void **state)
{
    (void)state;
    Viewer *viewer = viewer_at(STAGE_CHART, 1);
    assert_contains(looking_read(viewer, smallest, 0, smallest.x), "PgDn shows the rest");
    looking_type(viewer, ">>>>>");
    assert_contains(looking_read(viewer, smallest, 0, smallest.x), "Prize");
    viewer_free(viewer);
}

static void every_ship_is_whole(void **state)
{
    (void)state;
    Viewer *viewer = looking_open();
    choice_ship(NULL, viewer, &(Choice){.value = GAME_VOYAGE});
    for (const ShipInfo *ship = ship_info; ship < ship_info + ship_count(); ship++) {
        const char *screen = looking_read_all(viewer);
        assert_contains(screen, ship->pitch);
        assert_contains(screen, ship->rule.description);
        assert_contains(screen, powder_info[ship->order].description);
        for (int32_t slot = 0; slot < SHIP_KIT; slot++)
            assert_contains(screen, tower_info[ship->kit[slot]].description);
        assert_contains(looking_read(viewer, smallest, 0, smallest.x), ship->rule.description);
        looking_type(viewer, "j");
    }
    viewer_free(viewer);
}

static void an_ending_names_all_of_a_large_build_or_says_where_the_rest_is(void **state)
{
    (void)state;
    enum { LARGE = 20 };
    Viewer *viewer = viewer_at(STAGE_BATTLE, 1);
    Game *game = &viewer->match->game;
    game->stage = STAGE_WON;
    Relics *relics = &game->battle.relics;
    for (int32_t i = 0; i < LARGE; i++)
        relics_add(relics, (Held){i * relic_count() / LARGE, .copies = 1});
    for (int32_t i = 0; i < relics->count; i++)
        assert_contains(looking_read_all(viewer), relic_at(relics->items[i].relic)->name);
    for (int32_t i = 0; i < relic_count(); i++)
        relics_add(relics, (Held){i, .copies = 1});
    assert_contains(looking_read_all(viewer), "m shows the rest");
    looking_type(viewer, "m");
    const char *page = looking_read(viewer, (Point){80, 400}, 0, 80);
    for (int32_t i = 0; i < relic_count(); i++)
        assert_contains(page, relic_at(i)->description);
    viewer_free(viewer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(every_card_is_whole_at_sea_and_over_a_battle),
        STATE_TEST(every_ware_is_whole_with_its_price_and_why_it_is_closed),
        STATE_TEST(every_event_is_whole),
        STATE_TEST(every_fleet_law_boss_and_prize_is_whole_on_the_chart),
        STATE_TEST(a_small_chart_says_how_to_see_the_rest),
        STATE_TEST(every_ship_is_whole),
        STATE_TEST(an_ending_names_all_of_a_large_build_or_says_where_the_rest_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
