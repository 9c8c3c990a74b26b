/*
 * What holds in every battle, whatever the map, the effects and the orders. PROPERTY_GAMES in the
 * environment sets how many are played.
 */
#include "battle/derive.h"
#include "battle/order_text.h"
#include "battle/query.h"
#include "battle/records.h"
#include "rules/cuts.h"
#include "rules/defence.h"
#include "rules/tuning.h"
#include "support/games.h"
#include "support/skirmish.h"
#include "support/test.h"
#include "voyage/danger.h"

enum { GAMES_FEWEST = 48, ORDERS_PER_WAVE = 36, GOLD_PER_WAVE = 500 };

/* A wave ends within these: with the effects of a voyage, and with up to a thousand of each. */
enum { WAVE_TURNS_MAX = 6000, HEAPED_TURNS_MAX = 30000 };

static int32_t games(void)
{
    const char *asked = getenv("PROPERTY_GAMES");
    int32_t count;
    return asked && text_to_int(asked, GAMES_FEWEST, INT16_MAX, &count) ? count : GAMES_FEWEST;
}

/* Ground, water and obstacles thrown together, where routes cross open ground and towers maze. */
static Map map_wild(Rng *rng)
{
    static const Tile tiles[] = {TILE_LANE, TILE_LANE, TILE_MEADOW, TILE_MEADOW, TILE_BEACH,
                                 TILE_HILL, TILE_FORD, TILE_JUNGLE, TILE_CACHE,  TILE_SHALLOWS};
    Map map = map_new(24, 14);
    for (int32_t i = 0; i < (int32_t)map_area(&map); i++)
        map_set_tile(&map, map_point(&map, i), tiles[rng_below(rng, COUNT_OF(tiles))]);
    map_set_tile(&map, (Point){0, 2}, TILE_DOCK);
    map_set_tile(&map, (Point){21, 10}, TILE_HOARD);
    map_set_field(&map, "ground-cost", rng_percent(rng, 50) ? "2" : "64");
    return map;
}

static Map map_nth(int32_t game, Rng *rng)
{
    switch (game % 4) {
    case 0:
        return map_winding(26, 1 + game / 4 % 5);
    case 1:
        return game % 8 == 1 ? map_of_everything() : map_generated(game / 8);
    default:
        return map_wild(rng);
    }
}

static Battle battle_nth(int32_t game, Rng *rng)
{
    *rng = rng_stream((uint64_t)game, "battle");
    Setup setup = setup_random(rng);
    Battle battle;
    for (bool started = false; !started;) {
        Map map = map_nth(game, rng);
        map_set_field(&map, "seed", tower_id(game % TOWER_COUNT));
        started = battle_start_at_random(&battle, &map, &setup, rng);
        map_free(&map);
    }
    return battle;
}

static void orders_give(Battle *battle, Rng *rng, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        Order order = order_random(battle, rng);
        order_apply(battle, &order, NULL, NULL);
    }
}

/* Lost chests are given back, so that the late waves are met too. */
static void wave_begin(Battle *battle, Rng *rng)
{
    battle->gold += GOLD_PER_WAVE;
    battle->chests = battle->hoard = CHESTS_MAX;
    stores_add(&battle->stores, (Stores){.powder = 3, .spades = 3});
    orders_give(battle, rng, ORDERS_PER_WAVE);
    assert_true(order_apply(battle, &(Order){.verb = VERB_LAUNCH}, NULL, NULL));
}

static void assert_on_firm_footing(const Battle *battle, const Pirate *pirate)
{
    Point at = pirate_tile(pirate);
    assert_true(map_contains(&battle->map, at));
    Gait gait = pirate_info[pirate->kind].gait;
    if (gait == GAIT_FLY)
        return;
    Tile tile = map_tile(&battle->map, at);
    bool wet =
        tile == TILE_SHALLOWS || (tile == TILE_FORD && battle_wave(battle)->tide == TIDE_HIGH);
    assert_false(tile_is_obstacle(tile) || tile == TILE_SEA || (wet && gait != GAIT_WADE));
    assert_null(battle_tower_at(battle, at));
}

static void assert_turn_is_sound(const Battle *battle)
{
    int32_t chests = battle->hoard + battle->dropped.count;
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        assert_on_firm_footing(battle, &battle->pirates.items[i]);
        chests += battle->pirates.items[i].chests;
    }
    assert_int_equal(chests, battle->chests);
    assert_true(battle->gold >= 0);
}

/* Gives an order now and then, and plays a turn, in which no chest goes untallied. */
static void turn_play(Battle *battle, Rng *rng, Events *events)
{
    const Wave *wave = battle_wave(battle);
    int32_t chests = battle->chests + wave->lost;
    orders_give(battle, rng, wave->turns % 16 == 0);
    battle_step(battle, events);
    assert_int_equal(battle->chests + wave->lost, chests);
    assert_turn_is_sound(battle);
}

static void every_wave_ends_and_nobody_enters_an_obstacle(void **state)
{
    (void)state;
    int32_t waves = 0;
    uint32_t ploys = 0, orders = 0;
    for (int32_t game = 0; game < games(); game++) {
        Rng rng;
        Battle battle = battle_nth(game, &rng);
        Events events = {0};
        Text words = {0};
        for (; !battle_is_over(&battle); waves++) {
            wave_begin(&battle, &rng);
            for (int32_t turn = 0; battle.phase == PHASE_WAVE; turn++) {
                assert_true(turn < WAVE_TURNS_MAX);
                turn_play(&battle, &rng, &events);
            }
            for (; events.count > 0; events.count--) {
                const Event *event = &events.items[events.count - 1];
                assert_true(map_contains(&battle.map, event->at) && event->kind != EVENT_STRANDED);
                event_describe(event, &words);
                ploys |= event->kind == EVENT_PLOY ? 1U << event->amount : 0;
                orders |= event->kind == EVENT_POWDER ? 1U << event->amount : 0;
            }
        }
        text_free(&words);
        events_free(&events);
        battle_free(&battle);
    }
    assert_true(waves > games() * 3 && ploys != 0);
    assert_int_equal(orders, (1 << POWDER_COUNT) - 1);
}

static void assert_wave_ends(Battle *battle, Rng *rng, const char *what)
{
    battle_derive(battle);
    wave_begin(battle, rng);
    for (int32_t turn = 0; battle->phase == PHASE_WAVE; turn++) {
        if (turn == HEAPED_TURNS_MAX)
            fail_msg("a wave does not end with %s", what);
        turn_play(battle, rng, NULL);
        if (turn == 100 || battle->phase != PHASE_WAVE) {
            Battle reloaded;
            assert_true(battle_reload(&reloaded, battle, NULL));
            battle_free(&reloaded);
        }
    }
    battle_free(battle);
}

static void every_wave_ends_with_any_mix_and_number_of_relics(void **state)
{
    (void)state;
    static const int32_t copies[] = {1, 2, 3, 10, 40, COPIES_MAX};
    for (int32_t game = 0; game < games(); game++) {
        Rng rng;
        Battle battle = battle_nth(game, &rng);
        for (int32_t i = rng_below(&rng, 2 * relic_count()); i > 0; i--) {
            int32_t relic = rng_below(&rng, relic_count());
            relics_add(&battle.relics, (Held){relic, copies[rng_below(&rng, COUNT_OF(copies))], 0});
        }
        battle.wave = int_min(game % (2 * WAVE_COUNT), WAVE_COUNT - 1);
        assert_wave_ends(&battle, &rng, "a mix of relics");
    }
}

/* Only barricades are built, so that no gun ends the wave for it. */
static void every_wave_ends_with_the_most_copies_of_any_one_relic(void **state)
{
    (void)state;
    for (int32_t game = 0; game < 2 * relic_count(); game++) {
        Rng rng;
        Battle battle = battle_nth(game % 2, &rng);
        battle.relics.count = battle.setup.kit_count = 0;
        relics_add(&battle.relics, (Held){game / 2, .copies = COPIES_MAX});
        assert_wave_ends(&battle, &rng, relic_id(game / 2));
    }
}

/* A save checks the range of every fact, and the sanitizers see any overflow on the way. */
static void no_figure_overflows_on_the_deepest_island_with_every_relic(void **state)
{
    (void)state;
    for (int32_t game = 0; game < games() / 4; game++) {
        Rng rng = rng_stream((uint64_t)game, "deepest");
        Setup setup = setup_random(&rng);
        setup.depth = DEPTH_MAX;
        setup.scale = game % 3 ? SCALE_MAX : danger_at(DEPTH_MAX, setup.level);
        Relics relics = {0};
        for (int32_t relic = 0; relic < relic_count(); relic++)
            relics_add(&relics, (Held){relic, game % 4 ? 1 + game % 3 : 12, game % 2 * TALLY_MAX});
        Map map = map_generated(game);
        Battle battle;
        assert_true(battle_start_with(&battle, &map, &setup, &relics, NULL));
        battle.wave = WAVE_COUNT - 1;
        battle_wave(&battle)->strength = game % 3 ? STRENGTH_MAX : 1000;
        battle.gold = TALLY_MAX - GOLD_PER_WAVE;
        orders_give(&battle, &rng, 2 * ORDERS_PER_WAVE);
        for (int32_t i = 0; i < battle.towers.count; i++) {
            const TowerFigures *figures = &battle.towers.items[i].figures;
            assert_true(figures->boost > -100 && figures->range >= 0 && figures->reload >= 0);
        }
        battle.gold = int_min(battle.gold, TALLY_MAX - GOLD_PER_WAVE);
        assert_wave_ends(&battle, &rng, "every relic");
        map_free(&map);
        free(relics.items);
    }
}

static void assert_same(const Battle *a, const Battle *b)
{
    assert_int_equal(battle_hash(a), battle_hash(b));
    assert_true(a->hoard == b->hoard && a->barred == b->barred);
    assert_memory_equal(a->heights, b->heights, map_area(&a->map));
    assert_memory_equal(a->spots, b->spots, map_area(&a->map) * sizeof *a->spots);
    assert_memory_equal(a->map.tiles, b->map.tiles, map_area(&a->map));
    for (int32_t i = 0; i < a->towers.count; i++)
        assert_memory_equal(&a->towers.items[i], &b->towers.items[i], sizeof(Tower));
}

/*
 * The reloaded battle has cold caches and no events; a stray copy keeps disturbing the warm ones.
 */
static void copies_and_reloads_play_the_same(void **state)
{
    (void)state;
    Battle copy = {0}, stray = {0};
    Events events = {0};
    for (int32_t game = 0; game < games() / 2; game++) {
        Rng rng;
        Battle battle = battle_nth(game, &rng), reloaded;
        while (!battle_is_over(&battle)) {
            wave_begin(&battle, &rng);
            for (int32_t turns = rng_below(&rng, 200); turns > 0; turns--)
                battle_step(&battle, NULL);
            battle_copy(&copy, &battle);
            assert_true(battle_reload(&reloaded, &battle, NULL));
            assert_same(&reloaded, &battle);
            battle_copy(&stray, &battle);
            orders_give(&stray, &rng, ORDERS_PER_WAVE);
            for (int32_t turn = 0; battle.phase == PHASE_WAVE; turn++, events.count = 0) {
                if (turn % 32 == 0)
                    battle_step(&stray, NULL);
                battle_step(&battle, &events);
                battle_step(&copy, NULL);
                battle_step(&reloaded, NULL);
            }
            assert_same(&copy, &battle);
            assert_same(&reloaded, &battle);
            battle_free(&reloaded);
        }
        battle_free(&battle);
    }
    events_free(&events);
    battle_free(&copy);
    battle_free(&stray);
}

static void reload_in_place(Battle *battle)
{
    Battle reloaded;
    assert_true(battle_reload(&reloaded, battle, NULL));
    battle_free(battle);
    *battle = reloaded;
}

/* It is the boss's wave, with the same orders for both, and a relic that is picked part way. */
static void a_battle_that_is_reloaded_at_every_turn_plays_as_one_that_runs_on(void **state)
{
    (void)state;
    Battle reloaded = {0};
    for (int32_t game = 0; game < games() / 6; game++) {
        Rng rng, same;
        Battle battle = battle_nth(game, &rng);
        battle.wave = WAVE_COUNT - 1;
        battle.gold += 4 * GOLD_PER_WAVE;
        battle.setup.scale = 100;
        battle_derive(&battle);
        wave_begin(&battle, &rng);
        battle_copy(&reloaded, &battle);
        for (same = rng; battle.phase == PHASE_WAVE;) {
            if (battle.turn == LANDING_TURNS) {
                battle_grant(&battle, game * 7 % relic_count());
                battle_grant(&reloaded, game * 7 % relic_count());
            }
            reload_in_place(&reloaded);
            turn_play(&battle, &rng, NULL);
            turn_play(&reloaded, &same, NULL);
            assert_same(&reloaded, &battle);
        }
        battle_free(&battle);
    }
    battle_free(&reloaded);
}

static void an_order_is_carried_out_just_if_it_passes_its_check_or_changes_nothing(void **state)
{
    (void)state;
    Battle before = {0};
    uint32_t refused = 0, obeyed = 0;
    for (int32_t game = 0; game < games() / 2; game++) {
        Rng rng;
        Battle battle = battle_nth(game, &rng);
        battle.gold += GOLD_PER_WAVE;
        for (int32_t i = 0; i < 150; i++) {
            Order order = i % 80 == 79 ? (Order){.verb = VERB_LAUNCH} : order_random(&battle, &rng);
            battle_copy(&before, &battle);
            bool done = order_apply(&battle, &order, NULL, NULL);
            assert_int_equal(done, order_check(&before, &order, NULL));
            *(done ? &obeyed : &refused) |= 1U << order.verb;
            if (!done)
                assert_same(&battle, &before);
            battle_step(&battle, NULL);
        }
        battle_free(&battle);
    }
    assert_int_equal(obeyed, (1 << VERB_COUNT) - 1);
    assert_int_equal(refused, (1 << VERB_LAUNCH) - 1);
    battle_free(&before);
}

/* The other tests compare battles by their hashes, so a fact that the hash missed would hide. */
static void the_hash_changes_with_each_fact_of_each_record(void **state)
{
    (void)state;
    Rng rng;
    Battle battle = battle_nth(1, &rng);
    for (const RecordList *list = battle_lists; list < battle_lists + BATTLE_LISTS; list++) {
        records_reset(&battle, list, 2);
        for (int32_t i = 0; i < 2 * list->fields.count; i++) {
            uint64_t before = battle_hash(&battle);
            field_set(&list->fields.items[i / 2], records_at(&battle, list, i % 2), 1);
            assert_int_not_equal(battle_hash(&battle), before);
        }
    }
    battle_free(&battle);
}

static void undo_is_exact_even_across_a_pick_and_a_reload(void **state)
{
    (void)state;
    Battle before = {0}, reloaded;
    for (int32_t game = 0; game < games(); game++) {
        Rng rng;
        Battle battle = battle_nth(game, &rng);
        wave_begin(&battle, &rng);
        while (battle.phase == PHASE_WAVE)
            battle_step(&battle, NULL);
        battle.gold += 2 * GOLD_PER_WAVE;
        battle.stores.spades = SPADES_PER_ISLAND;
        battle_copy(&before, &battle);
        for (int32_t picks = 0; picks < 6; picks++) {
            orders_give(&battle, &rng, ORDERS_PER_WAVE / 3);
            int32_t relic = (6 * game + picks) % relic_count();
            battle_grant(&battle, relic);
            battle_grant(&before, relic);
        }
        assert_true(battle_is_over(&battle) || battle.undos.count > 0);
        assert_true(battle_reload(&reloaded, &battle, NULL));
        while (order_apply(&reloaded, &(Order){.verb = VERB_UNDO}, NULL, NULL))
            continue;
        assert_same(&reloaded, &before);
        battle_free(&reloaded);
        battle_free(&battle);
    }
    battle_free(&before);
}

static void orders_survive_their_text_form(void **state)
{
    (void)state;
    Rng rng;
    Battle battle = battle_nth(1, &rng);
    battle.gold = 100000;
    for (int32_t i = 0; i < 2000; i++) {
        Order order = order_random(&battle, &rng), parsed;
        if (!order_apply(&battle, &order, NULL, NULL))
            continue;
        OrderText text = order_text(&order);
        assert_true(order_parse(&parsed, text.text, NULL));
        assert_memory_equal(&parsed, &order, sizeof order);
    }
    assert_true(battle.towers.count > 20);
    battle_free(&battle);
}

/* Asks the flow field, on a map with rock in place of the towers and of the site. */
static bool flood_is_cut(const Battle *battle, Point site)
{
    Map map = map_clone(&battle->map);
    map_set_tile(&map, site, TILE_ROCK);
    for (int32_t i = 0; i < battle->towers.count; i++)
        if (battle->towers.items[i].kind != TOWER_BARRICADE)
            map_set_tile(&map, battle->towers.items[i].at, TILE_ROCK);
    Flow *flow = flow_to_hoard(&map, TIDE_HIGH);
    bool cut = flow_distance(flow, battle->routes->docks[0]) == FLOW_UNREACHED;
    flow_free(flow);
    map_free(&map);
    return cut;
}

static void a_site_is_refused_exactly_if_it_cuts_a_dock_off(void **state)
{
    (void)state;
    int32_t cuts = 0;
    for (int32_t game = 2; game < games(); game += 4) {
        Rng rng;
        Battle battle = battle_nth(game, &rng);
        wave_begin(&battle, &rng);
        for (int32_t i = 0; i < (int32_t)map_area(&battle.map); i++) {
            Point site = map_point(&battle.map, i);
            if (!tile_is_buildable(map_tile(&battle.map, site)))
                continue;
            assert_int_equal(site_cuts_off(&battle, site), flood_is_cut(&battle, site));
            cuts += site_cuts_off(&battle, site);
        }
        battle_free(&battle);
    }
    assert_true(cuts > 10);
}

/* The tile of somebody who is ashore, or with nobody there, one that a crew comes from. */
static Point point_of_pirate(const Battle *battle, Rng *rng)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    if (battle->pirates.count == 0)
        return crews[rng_below(rng, count)].from;
    return battle->pirates.items[rng_below(rng, battle->pirates.count)].anchor;
}

/* Tries to build all round a pirate. Returns how often that would wall one in. */
static int32_t walls_try(Battle *battle, Rng *rng)
{
    int32_t refused = 0, gold = battle->gold;
    Point centre = point_of_pirate(battle, rng);
    for (Direction side = 0; side < (Direction)DIRECTIONS; side++) {
        int32_t kind = battle->setup.kit[rng_below(rng, battle->setup.kit_count)];
        Order order = order_build(kind, point_step(centre, side));
        battle->gold = battle_price(battle, kind);
        Error why;
        refused += !order_apply(battle, &order, NULL, &why) && strstr(why.text, "wall");
    }
    battle->gold = gold;
    return refused;
}

/* No fog, pirates who stray and outlast the guns, and in every other game no lane at all. */
static Battle battle_for_walls(int32_t game, Rng *rng)
{
    *rng = rng_stream((uint64_t)game, "walls");
    Setup setup = setup_random(rng);
    Battle battle;
    setup.scale = SCALE_MAX;
    do
        setup.fleet = rng_below(rng, fleet_count());
    while (!fleet_has(setup.fleet, game % 4 ? PIRATE_MONKEY : PIRATE_WADER));
    for (bool started = false; !started;) {
        Map map = game % 2 ? map_wild(rng) : map_nth(game / 2, rng);
        for (int32_t i = 0; game % 2 && i < (int32_t)map_area(&map); i++)
            if (map.tiles[i] == TILE_LANE)
                map_set_tile(&map, map_point(&map, i), TILE_MEADOW);
        map_set_field(&map, "seed", tower_id(game % TOWER_COUNT));
        started = battle_start_at_random(&battle, &map, &setup, rng);
        map_free(&map);
    }
    battle_grant(&battle, relic_named("treasure-map"));
    return battle;
}

/* Of the whole wave, by the manifest, once it has run for so many turns. */
static int32_t landed_by(const Battle *battle, int32_t wave, int32_t turns)
{
    int32_t count, landed = 0;
    const Crew *crews = battle_crews(battle, wave, &count);
    for (const Crew *crew = crews; crew < crews + count; crew++)
        for (int32_t i = 0, gaps = int_max(crew->count - 1, 1); i < crew->count; i++)
            landed += crew->delay + (i * crew->span + gaps - 1) / gaps < turns;
    return landed;
}

static int32_t count_at_boats(const Battle *battle)
{
    int32_t count = 0;
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        const Pirate *pirate = &battle->pirates.items[i];
        count +=
            (pirate->state & STATE_HOMEWARD) && map_tile(&battle->map, pirate->anchor) == TILE_DOCK;
    }
    return count;
}

/* Plays a turn. Whoever has gone after it has died, gnawed his fill, or stood at a boat. */
static void assert_turn_loses_nobody(Battle *battle, Events *events)
{
    int32_t wave = battle->wave, turns = battle_wave(battle)->turns;
    int32_t at_boats = count_at_boats(battle);
    int32_t expected =
        battle->pirates.count + landed_by(battle, wave, turns + 1) - landed_by(battle, wave, turns);
    events->count = 0;
    battle_step(battle, events);
    for (int32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        expected -= event->kind == EVENT_DEATH || event->kind == EVENT_GNAW;
        if (event->kind == EVENT_DEATH && event->pirate == PIRATE_KEG)
            expected += BURST_RATS;
        if (event->kind == EVENT_PLOY &&
            (event->amount == PLOY_RAISE || event->amount == PLOY_BOARDERS))
            expected += more_by(ploy_info[event->amount].figures[0],
                                BUDGET_PER_DEPTH * battle->setup.depth);
    }
    assert_in_range(expected - battle->pirates.count, 0, at_boats);
}

static void every_pirate_is_accounted_for_however_he_is_hemmed_in(void **state)
{
    (void)state;
    int32_t refused = 0;
    Events events = {0};
    for (int32_t game = 0; game < games(); game++) {
        Rng rng;
        Battle battle = battle_for_walls(game, &rng);
        while (!battle_is_over(&battle)) {
            wave_begin(&battle, &rng);
            for (int32_t turn = 0; battle.phase == PHASE_WAVE; turn++) {
                assert_true(turn < WAVE_TURNS_MAX);
                refused += turn % 8 == 0 ? walls_try(&battle, &rng) : 0;
                assert_turn_loses_nobody(&battle, &events);
                assert_turn_is_sound(&battle);
                /* So that no defeat ends a wave before everyone has gone. */
                battle.hoard += CHESTS_MAX - battle.chests;
                battle.chests = CHESTS_MAX;
            }
        }
        battle_free(&battle);
    }
    assert_true(refused > 10);
    events_free(&events);
}

/* Asks the ways themselves, in a copy that has a tower on the site. */
static bool ways_are_lost(Battle *copy, const Battle *battle, Point site)
{
    battle_copy(copy, battle);
    defence_insert(copy, copy->towers.count, (Tower){.kind = TOWER_MUSKET, .at = site});
    for (int32_t i = 0; i < 2 * copy->pirates.count; i++) {
        const Pirate *pirate = &copy->pirates.items[i / 2];
        if (way_of_pirate(copy, pirate, i % 2)[map_index(&copy->map, pirate->anchor)] ==
            WAY_BLOCKED)
            return true;
    }
    return false;
}

static void a_site_is_refused_exactly_if_it_walls_a_pirate_in(void **state)
{
    (void)state;
    int32_t walls = 0;
    Battle copy = {0};
    for (int32_t game = 0; game < games(); game++) {
        Rng rng;
        Battle battle = battle_for_walls(game, &rng);
        battle.wave = WAVE_COUNT - 1 - game % TIDE_PERIOD;
        wave_begin(&battle, &rng);
        for (int32_t turn = 0; turn < 150 && battle.phase == PHASE_WAVE; turn++) {
            if (turn % 16 == 0)
                walls_try(&battle, &rng);
            battle_step(&battle, NULL);
            Point site = point_of_pirate(&battle, &rng);
            site = point_step(site, (Direction)rng_below(&rng, DIRECTIONS));
            Tile tile = map_tile(&battle.map, site);
            if (!map_contains(&battle.map, site) || tile_is_lane(tile) ||
                battle_tower_at(&battle, site) || site_cuts_off(&battle, site))
                continue;
            assert_int_equal(site_walls_in(&battle, site), ways_are_lost(&copy, &battle, site));
            walls += site_walls_in(&battle, site);
        }
        battle_free(&battle);
    }
    assert_true(walls > 100);
    battle_free(&copy);
}

/* Sets one stored fact to an end of its range, to just past one, or to something between. */
static void fact_damage(Battle *battle, Rng *rng)
{
    const RecordList *list = &battle_lists[rng_below(rng, BATTLE_LISTS)];
    int32_t count = records_count(battle, list);
    const Fields *fields = count ? &list->fields : &battle_fields;
    void *record = count ? records_at(battle, list, rng_below(rng, count)) : battle;
    const Field *field = &fields->items[rng_below(rng, fields->count)];
    int32_t small = rng_below(rng, 14);
    const int32_t values[] = {field->least, field->most, field->most + 1, small, small};
    int32_t value = values[rng_below(rng, COUNT_OF(values))];
    /* A tower of no kind has no grade to be stored under, so no save can hold one. */
    field_set(field, record, field->id_of == tower_id ? int_min(value, field->most) : value);
}

static void damaged_facts_are_refused_or_play_on(void **state)
{
    (void)state;
    int32_t refused = 0, played = 0;
    Battle damaged = {0}, loaded, again;
    for (int32_t game = 0; game < games() / 4; game++) {
        Rng rng;
        Battle battle = battle_nth(game, &rng);
        wave_begin(&battle, &rng);
        for (int32_t trial = 0; trial < 60; trial++) {
            for (int32_t turn = 0; turn < 3; turn++)
                battle_step(&battle, NULL);
            orders_give(&battle, &rng, 1);
            battle_copy(&damaged, &battle);
            fact_damage(&damaged, &rng);
            bool sound = battle_reload(&loaded, &damaged, NULL);
            for (int32_t turn = 0; sound && turn < 40; turn++) {
                orders_give(&loaded, &rng, turn % 4 == 0);
                battle_step(&loaded, NULL);
            }
            if (sound) {
                assert_true(battle_reload(&again, &loaded, NULL));
                battle_free(&again);
            }
            ++*(sound ? &played : &refused);
            battle_free(&loaded);
        }
        battle_free(&battle);
    }
    assert_true(refused > 50 && played > 50);
    battle_free(&damaged);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wave_ends_and_nobody_enters_an_obstacle),
        cmocka_unit_test(every_wave_ends_with_any_mix_and_number_of_relics),
        cmocka_unit_test(every_wave_ends_with_the_most_copies_of_any_one_relic),
        cmocka_unit_test(no_figure_overflows_on_the_deepest_island_with_every_relic),
        cmocka_unit_test(copies_and_reloads_play_the_same),
        cmocka_unit_test(a_battle_that_is_reloaded_at_every_turn_plays_as_one_that_runs_on),
        cmocka_unit_test(an_order_is_carried_out_just_if_it_passes_its_check_or_changes_nothing),
        cmocka_unit_test(the_hash_changes_with_each_fact_of_each_record),
        cmocka_unit_test(undo_is_exact_even_across_a_pick_and_a_reload),
        cmocka_unit_test(orders_survive_their_text_form),
        cmocka_unit_test(a_site_is_refused_exactly_if_it_cuts_a_dock_off),
        cmocka_unit_test(every_pirate_is_accounted_for_however_he_is_hemmed_in),
        cmocka_unit_test(a_site_is_refused_exactly_if_it_walls_a_pirate_in),
        cmocka_unit_test(damaged_facts_are_refused_or_play_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
