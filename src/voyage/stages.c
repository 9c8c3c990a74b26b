#include "voyage/stages.h"

#include "voyage/score.h"

enum { SALVAGED_CHESTS = 2 };

/*
 * Pirates' health on each island of a voyage, in percent of what par faced. The first forgives a
 * newcomer, and the last needs the towers and relics gathered on the way.
 */
static const int32_t depth_danger[VOYAGE_LENGTH] = {80, 115, 152, 184, 220, 258};
static const int32_t easy_depth_danger[VOYAGE_LENGTH] = {80, 90, 105, 120, 135, 150};

/* A skirmish has the very pirates that par faced, so par's orders prove that it can be won. */
Setup stage_setup(const Game *game, const Island *island)
{
    Setup setup = game->ship;
    setup.depth = island->depth;
    setup.captain = island->captain;
    if (game->kind == GAME_VOYAGE) {
        const int32_t *danger = setup.level == LEVEL_EASY ? easy_depth_danger : depth_danger;
        /* A saved chart may be longer than a new one. */
        int32_t depth = int_min(island->depth, VOYAGE_LENGTH - 1);
        setup.scale = percent_of(danger[depth], prize_info[island->prize].danger);
    }
    return setup;
}

Setup stage_par_setup(const Game *game)
{
    Setup setup = game->first_ship;
    setup.depth = game_island(game)->depth;
    setup.captain = game_island(game)->captain;
    if (game->kind == GAME_VOYAGE)
        setup.level = LEVEL_NORMAL;
    return setup;
}

bool stage_land(Game *game, int32_t island, Error *error)
{
    const Island *next = &game->chart.islands[island];
    Setup setup = stage_setup(game, next);
    Battle battle;
    if (!battle_start_with(&battle, &next->map, &setup, &game->battle.relics, error))
        return false;
    battle_free(&game->battle);
    game->battle = battle;
    game->visits[game->visit_count++] = (Visit){.island = island, .taken = {NONE, NONE}};
    game->stage = STAGE_SIZING;
    game->par = (Par){0};
    game->proof.count = 0;
    return true;
}

void stage_end_battle(Game *game)
{
    game->visits[game->visit_count - 1] = game_present_visit(game);
    if (game->battle.phase == PHASE_LOST)
        game->stage = STAGE_LOST;
    else if (game_is_at_last_island(game))
        game->stage = STAGE_WON;
}

/* The draft leaves out the relics that are held, and those that are prizes further on. */
static Relics relics_withheld(const Game *game)
{
    Relics withheld = relics_clone(&game->battle.relics);
    for (int32_t i = 0; i < game->chart.count; i++) {
        const Island *island = &game->chart.islands[i];
        if (island->depth > game_island(game)->depth && island->prize == PRIZE_RELIC)
            relics_add(&withheld, (Held){island->relic, .copies = 1});
    }
    return withheld;
}

void stage_leave(Game *game)
{
    const Island *island = game_island(game);
    int32_t salvage = island->prize == PRIZE_CHESTS ? SALVAGED_CHESTS : 0;
    game->ship.chests = int_min(game->battle.chests + salvage, CHESTS_MAX);
    if (island->prize == PRIZE_RELIC)
        battle_grant(&game->battle, island->relic);
    Relics withheld = relics_withheld(game);
    draft_draw(&game->ship, &withheld, map_seed(&island->map), game->offers);
    free(withheld.items);
    game->offer_count = DRAFT_OFFERS;
    game->stage = STAGE_DRAFT;
}

void stage_pick(Game *game, Offer offer)
{
    if (offer.tower == NONE)
        battle_grant(&game->battle, offer.relic);
    else
        game->ship.kit[game->ship.kit_count++] = offer.tower;
    game->visits[game->visit_count - 1].taken = offer;
    game->offer_count = 0;
    game->stage = STAGE_CHART;
}
