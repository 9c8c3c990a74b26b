#include "screens/offer_margins.h"

static bool has_margin(const Match *match)
{
    const Game *game = match_game(match);
    return match_has_forecast(match) && game->battle.phase == PHASE_BUILD && game_has_draft(game);
}

bool offer_margins_apply(const Match *match, int32_t offer)
{
    return has_margin(match) && match_game(match)->offers[offer].relic != NONE;
}

static void start(OfferMargins *margins, const Game *game)
{
    Battle battle = {0};
    battle_copy(&battle, &game->battle);
    if (margins->done > 0)
        battle_grant(&battle, game->offers[margins->done - 1].relic);
    margin_start(&margins->margin, &battle);
    battle_free(&battle);
    margins->started = true;
}

bool offer_margins_work(OfferMargins *margins, const Match *match)
{
    const Game *game = match_game(match);
    if (margins->draw != game->draws)
        *margins = (OfferMargins){.draw = game->draws, .margin = margins->margin};
    if (!has_margin(match) || margins->done > game->offer_count)
        return false;
    if (margins->done > 0 && !offer_margins_apply(match, margins->done - 1)) {
        margins->done++;
        return true;
    }
    if (!margins->started)
        start(margins, game);
    if (margin_work(&margins->margin)) {
        margins->percents[margins->done++] = margins->margin.percent;
        margins->started = false;
    }
    return true;
}

void offer_margins_write(const OfferMargins *margins, const Game *game, int32_t offer, Text *out)
{
    int32_t before = margins->percents[0], after = margins->percents[1 + offer];
    text_add(out, AS_DIM "Margin ");
    if (margins->draw != game->draws || margins->done <= 1 + offer)
        text_add(out, "...\n");
    else if (after == before)
        text_addf(out, "stays %+d%%\n", before);
    else
        text_addf(out, "%+d%% -> %s%+d%%\n", before, after > before ? AS_GOOD : AS_BAD, after);
}

void offer_margins_free(OfferMargins *margins)
{
    margin_free(&margins->margin);
}
