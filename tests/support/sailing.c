#include "support/sailing.h"

#include "support/test.h"

void sailing_order(Game *game, const char *text)
{
    GameOrder order;
    Error error;
    if (!game_order_parse(&order, text, &error) || !game_order(game, &order, NULL, &error))
        fail_msg("%s: %s", text, error.text);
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
