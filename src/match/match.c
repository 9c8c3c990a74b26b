#include "match/match.h"

#include "match/aside.h"
#include "match/tempo.h"

enum {
    SAVE_DELAY_MS = 10,      /* a save waits for the disk, so the frame goes out ahead of it */
    ORDER_LINGER_MS = 400,   /* long enough to read an order that somebody else gave */
    CHOICE_LINGER_MS = 2500, /* and to read a result, a draft or a chart */
};

static void begin(Match *match, Driver driver)
{
    *match = (Match){.driver = driver, .clock.speed = SPEED_NORMAL};
}

void match_start_unkept(Match *match, Game *game)
{
    begin(match, DRIVER_PLAYER);
    match->game = *game;
    *game = (Game){0};
}

void match_start(Match *match, Game *game)
{
    match_start_unkept(match, game);
    match->kept = match->save_due = true;
    recorder_begin(&match->recorder, &match->game);
}

void match_start_bot(Match *match, Game *game, Strategy strategy)
{
    match_start_unkept(match, game);
    match->driver = DRIVER_BOT;
    match->pilot = pilot_board(&match->game, strategy);
}

static void begin_saved(Match *match)
{
    begin(match, DRIVER_PLAYER);
    match->kept = true;
    clock_pause(&match->clock);
}

static bool close_unless(bool opened, Match *match)
{
    if (!opened)
        match_close(match);
    return opened;
}

bool match_resume(Match *match, GameKind kind, Error *error)
{
    begin_saved(match);
    bool read =
        save_slot_read(&match->slot, kind, &match->game, &match->recorder, &match->notes, error);
    /* With no lock the folder may be read-only, and a save at once will say so. */
    match->save_due = !match->slot.lock.held || game_is_over(&match->game);
    return close_unless(read, match);
}

bool match_restore(Match *match, int32_t number, Error *error)
{
    begin_saved(match);
    Path path;
    bool restored =
        aside_path(&path, number, error) &&
        (file_exists(path.text) ||
         FAIL(error, "no game is set aside as number %d; skerry --saves lists them", number)) &&
        save_read(path.text, &match->game, &match->recorder, &match->notes, error) &&
        match_save(match, error);
    if (restored)
        file_remove(path.text, NULL);
    return close_unless(restored, match);
}

void match_start_playback(Match *match, Playback *playback)
{
    begin(match, DRIVER_RECORDING);
    match->playback = *playback;
    *playback = (Playback){0};
}

void match_open_par(Match *match, const Game *game)
{
    begin(match, DRIVER_RECORDING);
    playback_open_par(&match->playback, game);
}

void match_close(Match *match)
{
    if (match->driver == DRIVER_BOT)
        pilot_free(&match->pilot);
    save_slot_release(&match->slot);
    game_free(&match->game);
    playback_close(&match->playback);
    recorder_free(&match->recorder);
    forecaster_free(&match->forecaster);
    events_free(&match->events);
    *match = (Match){0};
}

void match_subscribe(Match *match, Feed *feed)
{
    feed->next = match->feeds;
    match->feeds = feed;
}

static void publish(Match *match, News news)
{
    for (Feed *feed = match->feeds; feed; feed = feed->next)
        LIST_ADD(feed->news, news);
}

/* A game that nobody watches is faster for making no events. */
static Events *wanted_events(Match *match)
{
    return match->feeds ? &match->events : NULL;
}

static void publish_events(Match *match)
{
    for (int32_t i = 0; i < match->events.count; i++)
        publish(match, (News){NEWS_EVENT, .event = match->events.items[i]});
    match->events.count = 0;
}

static void publish_order(Match *match, const GameOrder *order)
{
    forecaster_reset(&match->forecaster);
    publish(match, (News){NEWS_ORDER, .order = *order});
    publish_events(match);
}

/* Does one slice. True while there is more to do. */
static bool size_up(Match *match)
{
    int32_t gold = match->game.battle.gold;
    bool more = game_work(&match->game);
    if (match->game.battle.gold > gold)
        publish(match, (News){NEWS_BONUS, .gold = match->game.battle.gold - gold});
    return more;
}

void match_finish_sizing(Match *match)
{
    while (size_up(match))
        continue;
}

bool match_order(Match *match, const GameOrder *order, Error *error)
{
    match_finish_sizing(match);
    /* A victory is scored before the ship sails on from it. */
    if (order->verb == GAME_ONWARD && game_can_sail_on(&match->game))
        match_save(match, NULL);
    Events *events = wanted_events(match);
    bool given = match->kept ? recorder_order(&match->recorder, &match->game, order, events, error)
                             : game_order(&match->game, order, events, error);
    if (!given)
        return false;
    if (order->verb == GAME_ONWARD)
        match->ending = (Ending){0};
    bool launch = order->verb == GAME_FIGHT && order->order.verb == VERB_LAUNCH;
    if (launch)
        clock_lift_automatic_pause(&match->clock);
    match->save_due |= match->kept && (launch || order->verb != GAME_FIGHT);
    publish_order(match, order);
    return true;
}

static Played play_turn(Match *match)
{
    if (match->game.battle.phase != PHASE_WAVE)
        return PLAYED_END;
    if (match->kept)
        recorder_turn(&match->recorder, &match->game, wanted_events(match));
    else
        game_turn(&match->game, wanted_events(match));
    /* One who has asked for waves to end at once is not stopped. */
    Events heeded = match->clock.speed == SPEED_INSTANT ? (Events){0} : match->events;
    if (alarm_check(&match->alarm, &match->game, &match->forecaster, &heeded))
        clock_pause(&match->clock);
    return PLAYED_TURN;
}

static Played step_bot(Match *match)
{
    if (game_is_over(&match->game))
        return PLAYED_END;
    GameOrder order;
    Move move = pilot_move(&match->pilot, &match->game, &order);
    if (move == MOVE_THINK)
        return PLAYED_WORK;
    if (move == MOVE_TURN)
        return play_turn(match);
    if (game_order(&match->game, &order, wanted_events(match), NULL))
        publish_order(match, &order);
    return PLAYED_ORDER;
}

static Played step_recording(Match *match)
{
    Played played = playback_step(&match->playback, wanted_events(match), &match->playback_fault);
    if (played == PLAYED_ORDER)
        publish_order(match, match->playback.order);
    if (played == PLAYED_FAULT)
        publish(match, (News){.kind = NEWS_FAULT});
    return played;
}

Played match_step(Match *match)
{
    const Battle *battle = &match_game(match)->battle;
    int32_t phase = battle->phase;
    Played played = match->driver == DRIVER_PLAYER ? play_turn(match)
                    : match->driver == DRIVER_BOT  ? step_bot(match)
                                                   : step_recording(match);
    publish_events(match);
    match->played_out = match->driver != DRIVER_PLAYER && played >= PLAYED_END;
    if (battle->phase != phase) {
        forecaster_reset(&match->forecaster);
        match->save_due |= match->kept;
    }
    return played;
}

void match_seek(Match *match, bool forward)
{
    bool found = forward ? playback_next_wave(&match->playback, &match->playback_fault)
                         : playback_last_wave(&match->playback, &match->playback_fault);
    match->played_out = !found;
    forecaster_reset(&match->forecaster);
    publish(match, (News){.kind = NEWS_SEEK});
    if (!found)
        publish(match, (News){.kind = NEWS_FAULT});
}

bool match_is_running(const Match *match)
{
    if (match->clock.pause != PAUSE_NONE)
        return false;
    return match->driver == DRIVER_PLAYER ? match->game.battle.phase == PHASE_WAVE
                                          : !match->played_out;
}

/* What the next turn takes at normal speed, in milliseconds. */
static int32_t turn_length(const Match *match)
{
    const Battle *battle = &match_game(match)->battle;
    bool paced = match->clock.speed != SPEED_INSTANT && battle->phase == PHASE_WAVE;
    return tempo_milliseconds(paced ? battle_tempo(battle) : TEMPO_USUAL);
}

/*
 * Plays a frame's worth of the game, and returns how long it is to be shown. Hurried turns share a
 * frame, and a slow one stretches it, so frames never come faster than the speed's own.
 */
static int32_t play_frame(Match *match)
{
    const SpeedInfo *speed = &speed_info[match->clock.speed];
    publish(match, (News){.kind = NEWS_FRAME});
    Played played = PLAYED_TURN;
    int32_t worth = speed->turns * tempo_milliseconds(TEMPO_USUAL), spent = 0;
    while (spent < worth && played == PLAYED_TURN && match->clock.pause == PAUSE_NONE) {
        spent += turn_length(match);
        played = match_step(match);
    }
    if (played == PLAYED_WORK || speed->period == 0)
        return 0;
    if (match->driver != DRIVER_PLAYER && battle_is_over(&match_game(match)->battle))
        return CHOICE_LINGER_MS / speed->turns;
    return played == PLAYED_ORDER ? ORDER_LINGER_MS / speed->turns
                                  : speed->period * int_max(spent, worth) / worth;
}

/* Frames that take no time are not drawn, unless one has an order or the end of a wave. */
static void advance_frames(Match *match, int64_t now, Progress *progress)
{
    if (now >= match->clock.frame_due) {
        int32_t duration = play_frame(match);
        clock_tick(&match->clock, now, duration);
        progress->changed |= duration > 0 || !match_is_running(match) || !match->forecaster.started;
    }
    progress->wake_at = match->clock.frame_due;
}

static void advance_save(Match *match, int64_t now, Progress *progress)
{
    if (match->save_at == 0)
        match->save_at = now + SAVE_DELAY_MS;
    if (now >= match->save_at) {
        match_save(match, NULL);
        progress->changed = true;
    } else if (match->save_at < progress->wake_at) {
        progress->wake_at = match->save_at;
    }
}

/* A bot and a recording size their islands as part of their steps. */
static void advance_work(Match *match, int64_t now, Progress *progress)
{
    if (match->driver == DRIVER_PLAYER && match->game.stage == STAGE_SIZING) {
        progress->changed |= !size_up(match);
        progress->wake_at = now;
    } else if (match_has_forecast(match) &&
               forecaster_work(&match->forecaster, match_game(match), NULL)) {
        progress->changed |= match_forecast(match) != NULL;
        progress->wake_at = now;
    } else if (!match_is_running(match) &&
               forecaster_refine(&match->forecaster, match_game(match), NULL)) {
        progress->changed |= match->forecaster.forecast.margin.ready;
        progress->wake_at = now;
    }
}

Progress match_advance(Match *match, int64_t now, bool held)
{
    Progress progress = {.wake_at = CLOCK_NEVER};
    if (!held && match_is_running(match))
        advance_frames(match, now, &progress);
    if (match->save_due)
        advance_save(match, now, &progress);
    advance_work(match, now, &progress);
    return progress;
}

const char *match_take_notice(Match *match)
{
    const char *notice = recording_notice(&match->recorder.recording), *told = match->notice_told;
    match->notice_told = notice;
    return notice == told ? NULL : notice;
}

static bool write_save(Match *match, Error *error)
{
    if (!match->kept || match->ending.recorded)
        return true;
    if (game_is_over(&match->game))
        return save_slot_finish(&match->slot, &match->game, &match->recorder, &match->notes,
                                &match->ending, error);
    return save_slot_write(&match->slot, &match->game, &match->recorder, &match->notes, error);
}

bool match_save(Match *match, Error *error)
{
    match->save_due = false;
    match->save_at = 0;
    if (!write_save(match, &match->save_fault))
        return FAIL(error, "%s", match->save_fault.text);
    match->save_fault.text[0] = '\0';
    return true;
}
