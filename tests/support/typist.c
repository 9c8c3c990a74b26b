#include "support/typist.h"

#include "support/test.h"

#include <stdio.h>

#include "battle/query.h"
#include "gen/island.h"
#include "voyage/pilot.h"

enum { FAR_STEP = 5, SEEDS_TRIED = 100 };

static void type_run(char key, int32_t count, Text *keys)
{
    for (int32_t i = 0; i < count; i++)
        *text_extend(keys, 1) = key;
}

/* By way of the top left corner, where the cursor stops. */
static void type_move(const Map *map, Point to, Text *keys)
{
    type_run('H', map->width / FAR_STEP + 1, keys);
    type_run('K', map->height / FAR_STEP + 1, keys);
    type_run('L', to.x / FAR_STEP, keys);
    type_run('l', to.x % FAR_STEP, keys);
    type_run('J', to.y / FAR_STEP, keys);
    type_run('j', to.y % FAR_STEP, keys);
}

static char key_of_tower(const Setup *setup, int32_t kind)
{
    for (int32_t slot = 0; slot < setup->kit_count; slot++)
        if (setup->kit[slot] == kind)
            return (char)('1' + slot);
    return 'b';
}

static char key_of_upgrade(const Tower *tower, int32_t grade)
{
    char key = '1';
    for (int32_t before = 0; before < grade; before++)
        key = (char)(key + grade_follows(tower->kind, tower->grade, before));
    return key;
}

/* False for the orders that a script does without. */
static bool type_order(const Battle *battle, const Order *order, Text *keys)
{
    if (order->verb == VERB_BUILD || order->verb == VERB_UPGRADE)
        type_move(&battle->map, order->at, keys);
    if (order->verb == VERB_BUILD)
        text_addf(keys, "%c\r", key_of_tower(&battle->setup, order->tower));
    else if (order->verb == VERB_UPGRADE)
        text_addf(keys, "\r%c", key_of_upgrade(battle_tower_at(battle, order->at), order->grade));
    else
        return false;
    return true;
}

static void play_wave(Pilot *pilot, Game *game, Text *keys)
{
    GameOrder order;
    for (Move move; (move = pilot_move(pilot, game, &order)) != MOVE_TURN;) {
        if (move == MOVE_THINK)
            continue;
        if (order.verb != GAME_FIGHT || !type_order(&game->battle, &order.order, keys))
            break;
        assert_true(game_order(game, &order, NULL, NULL));
    }
    text_add(keys, "n");
    order = game_order_of((Order){.verb = VERB_LAUNCH});
    assert_true(game_order(game, &order, NULL, NULL));
    while (game->battle.phase == PHASE_WAVE)
        game_turn(game, NULL);
}

static Game start_skirmish(int32_t seed)
{
    IslandOptions options = island_options_default();
    snprintf(options.seed.text, sizeof options.seed.text, "%d", seed);
    Map map;
    Game game;
    assert_true(island_generate(&options, &map, NULL));
    assert_true(game_start_skirmish(&game, &map, LEVEL_NORMAL, NONE, NULL));
    map_free(&map);
    return game;
}

static bool write_script(Script *script)
{
    Game game = start_skirmish(script->seed);
    Pilot pilot = pilot_board(&game, (Strategy){.kind = BOT_GREEDY});
    for (; !game_is_over(&game); script->wave_count++) {
        play_wave(&pilot, &game, &script->waves[script->wave_count].keys);
        snprintf(script->waves[script->wave_count].ending, sizeof script->waves->ending,
                 game_is_over(&game) ? "Victory" : "Turn %d ", game.battle.turn);
        script->waves[script->wave_count].gold = game.battle.gold;
        script->waves[script->wave_count].earns_offer =
            game_order(&game, &(GameOrder){.verb = GAME_PASS}, NULL, NULL);
    }
    bool won = game.stage == STAGE_WON;
    pilot_free(&pilot);
    game_free(&game);
    return won;
}

Script typist_winning_script(int32_t seed)
{
    for (int32_t tried = 0; tried < SEEDS_TRIED; tried++) {
        Script script = {.seed = seed + tried};
        if (write_script(&script))
            return script;
        typist_free(&script);
    }
    fail_msg("the bot won none of %d islands", SEEDS_TRIED);
    return (Script){0};
}

void typist_free(Script *script)
{
    for (int32_t wave = 0; wave < script->wave_count; wave++)
        text_free(&script->waves[wave].keys);
}

void typist_leave_offer(Pty *pty)
{
    pty_press(pty, "\177");
    if (!pty_shows(pty, "Let go of the keys"))
        return;
    pty_expect_gone(pty, "Let go of the keys");
    pty_press(pty, "\177");
}
