#include "format/playback.h"

bool playback_open(Playback *playback, const char *path, Error *error)
{
    *playback = (Playback){0};
    if (!replay_read(path, &playback->replay, error))
        return false;
    game_copy(&playback->game, &playback->replay.start);
    return true;
}

void playback_open_par(Playback *playback, const Game *game)
{
    *playback = (Playback){.of_par = true};
    game_start_proof(&playback->game, game);
}

void playback_close(Playback *playback)
{
    game_free(&playback->game);
    replay_free(&playback->replay);
    for (int32_t i = 0; i < playback->landing_count; i++)
        game_free(&playback->landings[i].game);
    *playback = (Playback){0};
}

/* A proof has no turns in it, so it is played once to find them. */
static void record_proof(Replay *replay, const Game *sized)
{
    Game game = {0};
    game_copy(&game, sized);
    replay_begin(replay, &game);
    for (int32_t i = 0; i < sized->proof.count; i++) {
        GameOrder order = game_order_of(sized->proof.items[i]);
        replay_record_order(replay, &game, &order, NULL, NULL);
        while (game.battle.phase == PHASE_WAVE)
            game_turn(&game, NULL);
    }
    replay->end = moment_of(&game);
    game_free(&game);
}

/* The index among the landings of the island that the game is at. */
static int32_t landing_index(const Playback *playback)
{
    return playback->game.visit_count - playback->replay.start.visit_count;
}

static void note_landing(Playback *playback)
{
    if (playback->of_par && playback->landing_count == 0)
        record_proof(&playback->replay, &playback->game);
    if (landing_index(playback) < playback->landing_count)
        return;
    game_copy(&playback->landings[playback->landing_count].game, &playback->game);
    playback->landings[playback->landing_count++].next = playback->next;
}

static Played fault(const Playback *playback, const char *cause, Error *error)
{
    error_set(error, "the game leaves its recording at turn %d: %s", game_turns(&playback->game),
              cause);
    return PLAYED_FAULT;
}

static Played check(const Playback *playback, Moment recorded, Played played, Error *error)
{
    bool same = recorded.hash == 0 || recorded.hash == moment_of(&playback->game).hash;
    return same ? played : fault(playback, "the state has another hash", error);
}

static Played give_order(Playback *playback, Events *events, Error *error)
{
    const Entry *entry = &playback->replay.entries.items[playback->next];
    Error cause;
    if (!game_order(&playback->game, &entry->order, events, &cause)) {
        error_set(&cause, "'%s' is refused: %s", game_order_text(&entry->order).text, cause.text);
        return fault(playback, cause.text, error);
    }
    playback->order = &entry->order;
    playback->next++;
    return check(playback, entry->after, PLAYED_ORDER, error);
}

Played playback_step(Playback *playback, Events *events, Error *error)
{
    Game *game = &playback->game;
    if (game->stage == STAGE_SIZING) {
        game_work(game);
        return PLAYED_WORK;
    }
    note_landing(playback);
    const Replay *replay = &playback->replay;
    bool last = playback->next == replay->entries.count;
    Moment goal = last ? replay->end : replay->entries.items[playback->next].after;
    if (game_turns(game) >= goal.turn)
        return last ? check(playback, goal, PLAYED_END, error)
                    : give_order(playback, events, error);
    if (game->stage != STAGE_BATTLE || game->battle.phase != PHASE_WAVE)
        return fault(playback, "no wave is being fought", error);
    game_turn(game, events);
    return PLAYED_TURN;
}

static bool is_launch(const Playback *playback, int32_t index)
{
    const GameOrder *order = &playback->replay.entries.items[index].order;
    return order->verb == GAME_FIGHT && order->order.verb == VERB_LAUNCH;
}

static bool is_about_to_launch(const Playback *playback)
{
    return playback->next < playback->replay.entries.count && is_launch(playback, playback->next) &&
           playback->game.stage == STAGE_BATTLE && playback->game.battle.phase == PHASE_BUILD;
}

bool playback_next_wave(Playback *playback, Error *error)
{
    Played played;
    do
        played = playback_step(playback, NULL, error);
    while (played < PLAYED_END && !is_about_to_launch(playback));
    return played != PLAYED_FAULT;
}

bool playback_last_wave(Playback *playback, Error *error)
{
    if (playback->landing_count == 0)
        return true;
    int32_t launch = playback->next - 1, landing = playback->landing_count - 1;
    while (launch >= 0 && !is_launch(playback, launch))
        launch--;
    while (landing > 0 && playback->landings[landing].next > launch)
        landing--;
    game_copy(&playback->game, &playback->landings[landing].game);
    playback->next = playback->landings[landing].next;
    while (launch >= 0 && playback->next <= launch &&
           !(playback->next == launch && is_about_to_launch(playback)))
        if (!playback_next_wave(playback, error))
            return false;
    return true;
}
