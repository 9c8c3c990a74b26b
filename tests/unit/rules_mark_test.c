/*
 * Holds the mark that recordings carry to how the game plays. It covers a new voyage's chart too,
 * since --verify draws that again from the seed.
 */
#include "support/test.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "battle/query.h"
#include "bot/sites.h"
#include "match/match.h"
#include "recording/rules_mark.h"
#include "support/games.h"
#include "voyage/game_records.h"
#include "voyage/pilot.h"

enum { RICH = 100000, COPIES = 2, FIRING_TURN = 40 };

static void build_and_upgrade(Battle *battle, int32_t kind, int32_t speciality, int32_t aim)
{
    Site site;
    if (sites_best(battle, kind, &site, 1) == 0)
        return;
    Order order = order_build(kind, site.at);
    order_apply(battle, &order, NULL, NULL);
    order = (Order){VERB_AIM, site.at, .aim = aim};
    order_apply(battle, &order, NULL, NULL);
    order = (Order){VERB_UPGRADE, site.at, kind, .grade = int_min(battle->wave, GRADE_SECOND)};
    order_apply(battle, &order, NULL, NULL);
    order.grade = speciality;
    if (battle->wave > GRADE_SECOND)
        order_apply(battle, &order, NULL, NULL);
}

/* Tries an order on every tile, which digs each cache in sight, sells each tower or spends each
 * spade. */
static void order_everywhere(Battle *battle, Verb verb)
{
    for (int32_t i = 0; i < (int32_t)map_area(&battle->map); i++)
        order_apply(battle, &(Order){verb, .at = map_point(&battle->map, i)}, NULL, NULL);
}

/* Part way through, it fires the ship's order at the first pirate, or the first tower. */
static void fight_wave(Battle *battle)
{
    int32_t kind = (int32_t)ship_info[battle->setup.ship].order;
    assert_true(order_apply(battle, &(Order){.verb = VERB_LAUNCH}, NULL, NULL));
    for (int32_t turn = 0; battle->phase == PHASE_WAVE; turn++) {
        if (turn == FIRING_TURN && battle->pirates.count > 0 && battle->towers.count > 0) {
            Order order = order_fire(kind, powder_info[kind].target == TARGET_TOWER
                                               ? battle->towers.items[0].at
                                               : battle->pirates.items[0].anchor);
            order_apply(battle, &order, NULL, NULL);
        }
        battle_step(battle, NULL);
    }
}

/* Between them the trials have every speciality, aim, relic, level, ship, law, fleet and boss. */
static uint64_t hash_trial(uint64_t hash, const Chart *chart, int32_t trial)
{
    Setup setup = setup_default();
    int32_t kind = trial % TOWER_BARRICADE;
    setup.kit[0] = kind;
    setup.kit[1] = kind == TOWER_FIRE ? TOWER_TAR : TOWER_FIRE;
    setup.kit_count = 2;
    Held held[] = {{trial, .copies = 1}, {(trial * 7 + 3) % relic_count(), .copies = 1}};
    setup.level = trial * 5 % level_count();
    setup.depth = trial % VOYAGE_LENGTH;
    setup.captain = CAPTAIN_FIRST + trial % (CAPTAIN_COUNT + FLAGSHIP_COUNT);
    setup.ship = trial / 5 % ship_count();
    setup.law = trial % (law_count() + 1) - 1;
    setup.fleet = trial % fleet_count();
    setup.waves = trial % 5 ? WAVES_FEWEST : WAVE_COUNT;
    Battle battle;
    assert_true(battle_start_with(&battle, &chart->islands[trial % chart->count].map, &setup,
                                  &(Relics){held, COUNT_OF(held), 0}, NULL));
    battle.gold = RICH;
    /* The richest caches, with the worst guardians, are deep in the fog. */
    for (size_t i = 0; trial % 2 == 1 && i < map_area(&battle.map); i++)
        battle.spots[i].flags |= SPOT_SEEN;
    while (!battle_is_over(&battle)) {
        order_everywhere(&battle, battle.wave == 1 ? VERB_SELL : VERB_DIG);
        for (int32_t i = 0; i < COPIES; i++)
            build_and_upgrade(&battle, setup.kit[i], GRADE_SPECIAL_A + trial / TOWER_BARRICADE % 2,
                              trial % AIM_COUNT);
        build_and_upgrade(&battle, TOWER_BARRICADE, GRADE_SECOND, AIM_FIRST);
        if (battle.wave == 2) {
            order_everywhere(&battle, (Verb)(VERB_BEND + trial % 3));
            order_apply(&battle, &(Order){.verb = VERB_DARE}, NULL, NULL);
        }
        fight_wave(&battle);
        hash = hash_int(hash, (int64_t)battle_hash(&battle));
        /* So that a weak defence still meets every wave. */
        if (!battle_is_over(&battle))
            battle.hoard = battle.chests = CHESTS_MAX;
    }
    battle_free(&battle);
    return hash;
}

typedef struct {
    char text[sizeof RULES_MARK];
} Mark;

static Mark fingerprint(void)
{
    Match kept = {0};
    assert_true(save_read("tests/saves/format-1/voyage.json", &kept.game, &kept.recorder,
                          &kept.notes, NULL));
    uint64_t hash = HASH_START;
    for (int32_t trial = 0; trial < relic_count(); trial++)
        hash = hash_trial(hash, &kept.game.chart, trial);
    pilot_play(&kept.game, (Strategy){.kind = BOT_GREEDY});
    Game fresh = games_voyage(1, LEVEL_NORMAL);
    hash = hash_int(hash, (int64_t)game_hash(&fresh));
    game_free(&fresh);
    Mark mark;
    snprintf(mark.text, sizeof mark.text, "%016" PRIx64,
             hash_int(hash, (int64_t)game_hash(&kept.game)));
    match_close(&kept);
    return mark;
}

static void the_mark_is_of_how_the_game_plays_now(void **state)
{
    (void)state;
    if (strcmp(fingerprint().text, RULES_MARK) != 0)
        fail_msg("play has changed; if that is meant, run tests/scripts/renew-rules-mark");
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--print") == 0)
        return puts(fingerprint().text) == EOF;
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_mark_is_of_how_the_game_plays_now)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
