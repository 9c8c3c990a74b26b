#include "screens/helm.h"

#include "bot/sites.h"
#include "screens/stance.h"
#include "view/words.h"

/* A free site near the middle of the first route, so that the first frame shows a reach. */
static Point first_cursor(const Battle *battle, int32_t kind)
{
    const Route *route = &battle->routes->routes[0];
    Point middle = route->tiles[route->length / 2];
    Rect near = rect_around(middle, 1);
    FOR_EACH_POINT(at, near)
        if (site_check(battle, kind, at, NULL))
            return at;
    return middle;
}

void helm_land(Play *play)
{
    Stance *stance = &play->stance;
    stance->slot = stance->card = stance->choice = 0;
    stance->cursor = first_cursor(play_battle(play), play_chosen_tower(play));
    play->lobby = SCREEN_BATTLE;
    play->lane_tiles = lane_total(play_battle(play));
    play->site_rank = NONE;
    play->sparks.count = play->log_count = 0;
    play->gazing = play->played_out = false;
    play->forecast_stale = true;
}

void helm_release(Play *play)
{
    if (play->helm == HELM_BOT)
        pilot_free(&play->pilot);
    session_close(&play->session);
    play->helm = HELM_NOBODY;
    play->save_fault.text[0] = '\0';
}

void helm_take(Play *play, Helm helm, Game *game)
{
    helm_release(play);
    if (helm == HELM_BOT)
        play->pilot = pilot_board(game, (Strategy){.kind = BOT_PLANNER});
    session_start(&play->session, game);
    play->helm = helm;
    play->pause = PAUSE_NONE;
    play->stance.speed = SPEED_NORMAL;
    helm_land(play);
}

void helm_begin_replay(Play *play, Playback *playback)
{
    play->playback = *playback;
    *playback = (Playback){0};
    play->replaying = true;
    play->own_stance = play->stance;
    play->pause = PAUSE_NONE;
    play->stance.speed = SPEED_DOUBLE;
    helm_land(play);
}

void helm_end_replay(Play *play)
{
    playback_close(&play->playback);
    play->replaying = false;
    play->pause = PAUSE_NONE;
    helm_land(play);
    play->stance = play->own_stance;
}

void helm_seek(Play *play, bool forward)
{
    Error error;
    bool found = forward ? playback_next_wave(&play->playback, &error)
                         : playback_last_wave(&play->playback, &error);
    helm_land(play);
    if (!found) {
        play_refuse(play, error.text);
        play->played_out = true;
    }
}

static void note_event(Play *play, const Event *event)
{
    Text line = {0};
    bool grim =
        event->kind == EVENT_THEFT || event->kind == EVENT_LOSS || event->kind == EVENT_GNAW;
    text_add(&line, grim ? AS_BAD : AS_TITLE);
    if (!event_describe(event, &line)) {
        text_free(&line);
        return;
    }
    /* The first boat lands one turn after a cache is dug, too soon for its prize to be read. */
    if (event->kind != EVENT_BOAT || !play->prize_shown || play->message.length == 0) {
        text_add(play_message(play), line.bytes);
        play->prize_shown = event->kind == EVENT_PRIZE;
    }
    Text *oldest = &play->log[play->log_count++ % LOG_LINES];
    text_free(oldest);
    *oldest = line;
}

static void announce_wave(Play *play)
{
    const Battle *battle = play_battle(play);
    text_addf(play_message(play), AS_DIM "Wave %d: " AS_TITLE, battle->wave + 1);
    words_crews_by_name(battle, battle->wave, &play->message);
    play->forecast_stale = true;
}

static void take_events(Play *play)
{
    for (int32_t i = 0; i < play->events.count; i++) {
        const Event *event = &play->events.items[i];
        if (!play->settings.low_bandwidth)
            sparks_add(&play->sparks, play_battle(play), event);
        note_event(play, event);
        if (event->kind == EVENT_WAVE_END && !battle_is_over(play_battle(play)))
            announce_wave(play);
    }
    play->events.count = 0;
}

static void after_order(Play *play, const GameOrder *order)
{
    play->forecast_stale = true;
    if (order->verb != GAME_FIGHT)
        play->stance.choice = 0;
    if (order->verb == GAME_SAIL)
        helm_land(play);
    take_events(play);
}

bool helm_size_up(Play *play)
{
    Game *game = &play->session.game;
    int32_t gold = game->battle.gold;
    bool more = game_work(game);
    if (game->battle.gold > gold)
        text_addf(play_message(play), AS_GOLD "Hard ground to hold: %d more gold.",
                  game->battle.gold - gold);
    return more;
}

void helm_finish_sizing(Play *play)
{
    while (helm_size_up(play))
        continue;
}

bool helm_order(Play *play, GameOrder order)
{
    helm_finish_sizing(play);
    Error error;
    if (!session_order(&play->session, &order, &play->events, &error)) {
        play_refuse(play, error.text);
        return false;
    }
    after_order(play, &order);
    return true;
}

/* The cursor follows somebody else's orders, as it would the player's own. */
static void show_order(Play *play, const GameOrder *order)
{
    OrderText text = game_order_text(order);
    text_add(play_message(play), text.text);
    if (order->verb == GAME_FIGHT && order->order.verb < VERB_UNDO)
        play->stance.cursor = order->order.at;
    after_order(play, order);
}

static Played step_playback(Play *play)
{
    Error error;
    Played played = playback_step(&play->playback, &play->events, &error);
    if (played == PLAYED_ORDER)
        show_order(play, play->playback.order);
    if (played == PLAYED_FAULT)
        play_refuse(play, error.text);
    return played;
}

static Played step_session(Play *play)
{
    Game *game = &play->session.game;
    GameOrder order;
    bool bot = play->helm == HELM_BOT;
    if (game_is_over(game) || (!bot && game->battle.phase != PHASE_WAVE))
        return PLAYED_END;
    Move move = bot ? pilot_move(&play->pilot, game, &order) : MOVE_TURN;
    if (move == MOVE_THINK)
        return PLAYED_WORK;
    if (move == MOVE_TURN) {
        session_turn(&play->session, &play->events);
        return PLAYED_TURN;
    }
    if (session_order(&play->session, &order, &play->events, NULL))
        show_order(play, &order);
    return PLAYED_ORDER;
}

Played helm_step(Play *play)
{
    Played played = play->replaying ? step_playback(play) : step_session(play);
    take_events(play);
    play->played_out = play_is_spectator(play) && played >= PLAYED_END;
    if (played != PLAYED_TURN || !battle_is_over(play_battle(play)))
        return played;
    play->stance.card = play->stance.choice = 0;
    if (!play_is_spectator(play))
        guard_raise(&play->guard);
    return played;
}

void helm_save(Play *play)
{
    play->session.save_due = false;
    if (play->helm != HELM_PLAYER)
        return;
    stance_store(play->replaying ? &play->own_stance : &play->stance, &play->session.notes);
    if (session_save(&play->session, &play->save_fault))
        play->save_fault.text[0] = '\0';
}
