#include "cli/plain/moves.h"

#include <string.h>

#include "cli/plain/advice.h"
#include "cli/plain/reports_voyage.h"
#include "cli/plain/stops.h"
#include "view/words.h"

#define NOTE_NO_MAP "plain_no_map"
#define NOTE_ONWARD "plain_onward"

/* In place of a number of turns. */
enum { WHOLE_WAVE = INT32_MAX, UNTIL_STOP = -1 };

static bool is_noted(const Talk *talk, const char *note)
{
    return notes_get(&talk->match.notes, note, 0, 1, 0);
}

static void tell_coming_wave(Talk *talk)
{
    const Game *game = &talk->match.game;
    report_status(game, &talk->page);
    report_manifest(game, &talk->page);
    if (talk_forecast(talk))
        report_forecast(talk_forecast(talk), &talk->page);
}

static void tell_situation(Talk *talk)
{
    const Game *game = &talk->match.game;
    Text *out = &talk->page;
    if (game_is_over(game)) {
        words_sinking(game, MEDIUM_PLAIN, out);
        words_outcome(game, MEDIUM_PLAIN, out);
    } else if (game_is_at_sea(game)) {
        report_sea(game, out);
    } else if (battle_is_over(&game->battle)) {
        words_wages(game, out);
        report_waiting_offer(game, out);
        text_addf(out, "Chests %d, Score %d. Go on with: leave\n", game_chests(game),
                  game_score(game));
    } else if (game->battle.phase == PHASE_WAVE) {
        report_status(game, out);
        report_boss_ashore(game, out);
        text_add(out, "The wave is paused. Go on with: step N, or wait, or watch\n");
    } else {
        report_waiting_offer(game, out);
        tell_coming_wave(talk);
    }
}

void moves_tell_status(Talk *talk)
{
    if (!game_is_at_sea(&talk->match.game))
        report_stores(&talk->match.game, &talk->page);
    tell_situation(talk);
}

static bool can_end_in_victory(const Game *game)
{
    return game->kind == GAME_VOYAGE && game_is_at_last_island(game) &&
           chart_can_grow(&game->chart);
}

static void tell_of_victory(Talk *talk)
{
    text_add(&talk->page,
             is_noted(talk, NOTE_ONWARD)
                 ? "After a victory you will sail on. To end there: onward off\n"
                 : "A victory ends the game. To sail on after it, first say: onward\n");
}

void moves_open(Talk *talk)
{
    const Game *game = &talk->match.game;
    match_finish_sizing(&talk->match);
    if (!battle_is_over(&game->battle)) {
        report_landing(game, &talk->page);
        if (!is_noted(talk, NOTE_NO_MAP))
            report_map(game, &talk->page);
        report_kit(game, &talk->page);
        if (can_end_in_victory(game))
            tell_of_victory(talk);
    }
    tell_situation(talk);
}

static void confirm(Talk *talk, const GameOrder *order, const char *argument)
{
    const Battle *battle = &talk->match.game.battle;
    OrderText text = game_order_text(order);
    Verb verb = order->order.verb;
    if (order->verb != GAME_FIGHT || verb == VERB_LAUNCH)
        talk_acknowledge(talk, text.text, argument);
    else if (verb == VERB_FIRE)
        text_addf(&talk->page, "Done: %s. Powder %d.\n", text.text, battle->stores.powder);
    else if (verb_has(verb, VERB_SPENDS_SPADE))
        text_addf(&talk->page, "Done: %s. Spades %d.\n", text.text, battle->stores.spades);
    else
        text_addf(&talk->page, "Done: %s. Gold %d.\n", text.text, battle->gold);
}

/* `argument` is what the line had beyond the order itself. */
static bool give(Talk *talk, const GameOrder *order, const char *argument)
{
    Error why;
    bool given = match_order(&talk->match, order, &why);
    talk->forecast_is_current &= !given;
    if (given)
        confirm(talk, order, argument);
    else
        talk_refuse(talk, why.text);
    talk_tell_events(talk);
    talk_autosave(talk);
    return given;
}

/* It tells only what has changed, so that a listener does not hear a whole port at each purchase.
 */
static void tell_outcome_of(Talk *talk, const GameOrder *order, int32_t stage_before)
{
    const Game *game = &talk->match.game;
    if (game->stage != stage_before) {
        moves_open(talk);
        return;
    }
    if (order->verb != GAME_FIGHT || order->order.verb == VERB_DARE)
        report_stores(game, &talk->page);
    if (order->verb != GAME_FIGHT && game_has_draft(game))
        report_offers(game, &talk->page);
    if (talk_forecast(talk))
        report_forecast(talk_forecast(talk), &talk->page);
}

void moves_obey(Talk *talk, const char *line)
{
    GameOrder order;
    Error why;
    int32_t stage = talk->match.game.stage;
    if (!game_order_parse(&order, line, &why))
        talk_refuse(talk, why.text);
    else if (give(talk, &order, ""))
        tell_outcome_of(talk, &order, stage);
}

/* The victory is scored first, and the player hears all that he would have if it had ended here. */
static void sail_on(Talk *talk)
{
    Match *match = &talk->match;
    talk_autosave(talk);
    words_ending(&match->game, &match->ending, MEDIUM_PLAIN, &talk->page);
    words_old_scores(&match->ending, MEDIUM_PLAIN, &talk->page);
    match_order(match, &(GameOrder){.verb = GAME_ONWARD}, NULL);
    text_add(&talk->page, "You sail on.\n");
    tell_situation(talk);
}

static void tell_wave_end(Talk *talk, int32_t draws_before)
{
    const Game *game = &talk->match.game;
    talk->forecast_is_current = false;
    report_deeds(game, &talk->page);
    if (game->draws == draws_before) {
        tell_situation(talk);
    } else {
        report_offers(game, &talk->page);
        tell_coming_wave(talk);
    }
    if (game_can_sail_on(game) && is_noted(talk, NOTE_ONWARD))
        sail_on(talk);
}

/* NULL if the wave ends first. */
static const Stop *play_until_stop(Match *match)
{
    const Stop *stop = NULL;
    for (uint32_t before = stops_of(&match->game.battle), now;
         !stop && match_step(match) == PLAYED_TURN; before = now) {
        now = stops_of(&match->game.battle);
        stop = stop_reached(before, now);
    }
    return stop;
}

static void play_turns(Talk *talk, int32_t turns)
{
    const Game *game = &talk->match.game;
    int32_t draws = game->draws;
    const Stop *stop = turns == UNTIL_STOP ? play_until_stop(&talk->match) : NULL;
    while (turns > 0 && match_step(&talk->match) == PLAYED_TURN)
        turns--;
    talk_tell_events(talk);
    if (stop) {
        text_addf(&talk->page, "%s.\n", stop->words);
        talk_add_data(talk, "stopped", json_string(stop->id));
        advise_shots(talk);
    }
    if (game->battle.phase == PHASE_WAVE)
        tell_situation(talk);
    else
        tell_wave_end(talk, draws);
}

static bool read_turns(const Words *line, int32_t fallback, int32_t *turns)
{
    *turns = fallback;
    return line->count == 1 ||
           (line->count == 2 && text_to_int(line->words[1], 0, INT32_MAX, turns));
}

bool run_launch(Talk *talk, const Words *line)
{
    int32_t turns = UNTIL_STOP;
    bool watches = line->count == 2 && strcmp(line->words[1], "watch") == 0;
    if (!watches && !read_turns(line, WHOLE_WAVE, &turns))
        return false;
    GameOrder launch = game_order_of((Order){.verb = VERB_LAUNCH});
    if (give(talk, &launch, line->words[1]))
        play_turns(talk, turns);
    return true;
}

static bool go_on(Talk *talk, const char *verb, const Words *line, int32_t turns)
{
    if (talk->match.game.battle.phase != PHASE_WAVE) {
        talk_refuse(talk, "no wave is being fought");
        return true;
    }
    talk_acknowledge(talk, verb, line->words[1]);
    play_turns(talk, turns);
    return true;
}

bool run_step(Talk *talk, const Words *line)
{
    int32_t turns;
    return read_turns(line, 1, &turns) && go_on(talk, "step", line, turns);
}

bool run_wait(Talk *talk, const Words *line)
{
    return line->count == 1 && go_on(talk, "wait", line, WHOLE_WAVE);
}

bool run_watch(Talk *talk, const Words *line)
{
    return line->count == 1 && go_on(talk, "watch", line, UNTIL_STOP);
}

static bool read_switch(const Words *line, bool *on)
{
    *on = strcmp(line->words[1], "off") != 0;
    return line->count == 1 || (line->count == 2 && (!*on || strcmp(line->words[1], "on") == 0));
}

bool run_onward(Talk *talk, const Words *line)
{
    const Game *game = &talk->match.game;
    bool on;
    if (!read_switch(line, &on))
        return false;
    if (game->kind != GAME_VOYAGE || !chart_can_grow(&game->chart)) {
        talk_refuse(talk, "no sea lies beyond this game's last island");
        return true;
    }
    notes_set(&talk->match.notes, NOTE_ONWARD, on);
    talk_acknowledge(talk, "onward", line->words[1]);
    tell_of_victory(talk);
    return true;
}

bool run_map_setting(Talk *talk, const Words *line)
{
    bool on;
    if (!read_switch(line, &on))
        return false;
    notes_set(&talk->match.notes, NOTE_NO_MAP, !on);
    talk_acknowledge(talk, "map", line->words[1]);
    text_addf(&talk->page, "The map will %sbe shown on landing.\n", on ? "" : "not ");
    return true;
}

bool run_quit(Talk *talk, const Words *line)
{
    talk->quit = line->count == 1;
    if (talk->quit)
        talk_acknowledge(talk, "quit", "");
    return talk->quit;
}
