#include "screens/offer_trials.h"

static bool can_try(const Match *match)
{
    const Game *game = match_game(match);
    return match_has_forecast(match) && game->battle.phase == PHASE_BUILD && game_has_draft(game);
}

bool offer_trials_apply(const Match *match, int32_t offer)
{
    return can_try(match) && match_game(match)->offers[offer].relic != NONE;
}

static void start_trial(OfferTrials *trials, const Game *game)
{
    Battle *battle = &trials->trial.battle;
    battle_copy(battle, &game->battle);
    if (trials->done > 0)
        battle_grant(battle, game->offers[trials->done - 1].relic);
    int32_t load = percent_of(100 + trials->margin.percent, OFFER_OVERLOAD_PERCENT);
    rehearsal_start(&trials->trial, battle, (Terms){.load = load, .lossless = true, .tame = true});
    trials->has_trial = true;
}

static void work_on_trial(OfferTrials *trials, const Game *game)
{
    if (!trials->has_trial)
        start_trial(trials, game);
    if (!rehearsal_work(&trials->trial, NULL))
        return;
    trials->stopped[trials->done++] = trials->trial.showing.crowd_stopped;
    trials->has_trial = false;
}

bool offer_trials_work(OfferTrials *trials, const Match *match)
{
    const Game *game = match_game(match);
    if (trials->draw != game->draws)
        *trials =
            (OfferTrials){.draw = game->draws, .margin = trials->margin, .trial = trials->trial};
    if (!can_try(match) || trials->done > game->offer_count)
        return false;
    if (!trials->has_margin)
        margin_start(&trials->margin, &game->battle);
    trials->has_margin = true;
    if (!trials->margin.ready)
        margin_work(&trials->margin);
    else if (trials->done > 0 && !offer_trials_apply(match, trials->done - 1))
        trials->done++;
    else
        work_on_trial(trials, game);
    return true;
}

void offer_trials_write(const OfferTrials *trials, const Game *game, int32_t offer, Text *out)
{
    int32_t before = trials->stopped[0], after = trials->stopped[1 + offer];
    int32_t change = before > 0 ? int_scale(100, after - before, before) : 0;
    text_add(out, AS_DIM "Now: ");
    if (trials->draw != game->draws || trials->done <= 1 + offer)
        text_add(out, "...\n");
    else if (int_abs(change) <= OFFER_NOISE_PERCENT)
        text_add(out, "no change\n");
    else
        text_addf(out, "%sstops %d%% %s\n", change > 0 ? AS_GOOD : AS_BAD, int_abs(change),
                  change > 0 ? "more" : "less");
}

void offer_trials_free(OfferTrials *trials)
{
    margin_free(&trials->margin);
    rehearsal_free(&trials->trial);
}
