#include "support/sailing.h"

#include <stdio.h>

#include "support/test.h"
#include "voyage/game_records.h"

Game sailing_start(int32_t number, int32_t ship)
{
    Seed seed;
    snprintf(seed.text, sizeof seed.text, "%d", number);
    Game game;
    game_start_voyage(&game, &seed, LEVEL_NORMAL, ship);
    game.stage = STAGE_BATTLE;
    return game;
}

void sailing_order(Game *game, const char *text)
{
    GameOrder order;
    Error error;
    if (!game_order_parse(&order, text, &error) || !game_order(game, &order, NULL, &error))
        fail_msg("%s: %s", text, error.text);
}

void sailing_refuses(Game *game, const char *text, const char *reason)
{
    GameOrder order;
    Error error;
    uint64_t before = game_hash(game);
    if (game_order_parse(&order, text, &error) && game_order(game, &order, NULL, &error))
        fail_msg("\"%s\" was carried out", text);
    if (!strstr(error.text, reason))
        fail_msg("\"%s\" was refused with: %s", text, error.text);
    assert_int_equal(game_hash(game), before);
}

void sailing_take(Game *game, int32_t offer)
{
    GameOrder order = {game->stage == STAGE_PORT ? GAME_BUY : GAME_PICK, .choice = offer};
    sailing_order(game, game_order_text(&order).text);
}

void sailing_hold_wave(Game *game)
{
    game->stage = STAGE_BATTLE;
    sailing_order(game, "launch");
    battle_wave(&game->battle)->turns = TIMER_MAX;
    game_turn(game, NULL);
}

void sailing_win(Game *game, int32_t chests, int32_t gold)
{
    Battle *battle = &game->battle;
    game->stage = STAGE_BATTLE;
    game->par.chests = CHESTS_MAX;
    battle->phase = PHASE_WAVE;
    battle->wave = battle->waves.count - 1;
    battle_wave(battle)->turns = TIMER_MAX;
    battle->waves.items[0].lost = battle->chests - chests;
    battle->chests = battle->hoard = chests;
    battle->gold = gold;
    game_turn(game, NULL);
    assert_int_equal(battle->phase, PHASE_WON);
}

void sailing_go_on(Game *game)
{
    sailing_order(game, "leave");
    sailing_order(game, "pick 1");
    sailing_order(game, "sail 1");
}

void sailing_to_port(Game *game, int32_t chests, int32_t doubloons)
{
    sailing_win(game, chests, 0);
    sailing_order(game, "leave");
    sailing_order(game, "pass");
    assert_int_equal(game->stage, STAGE_PORT);
    game->battle.stores.doubloons = doubloons;
}
