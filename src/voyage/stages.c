#include "voyage/stages.h"

#include "voyage/encounters.h"
#include "voyage/port.h"
#include "voyage/score.h"

enum { SALVAGED_CHESTS = 2, GOLD_LEAST = 50, DRAFTS_DUE_MAX = 9 };

static Setup setup_on(Setup setup, const Island *island)
{
    setup.depth = island->depth;
    setup.captain = island->captain;
    setup.fleet = island->fleet;
    setup.law = island->law;
    setup.waves = island->waves;
    return setup;
}

/* A skirmish has the very pirates that par faced, so par's orders prove that it can be won. */
Setup stage_setup(const Game *game, const Island *island)
{
    Setup setup = setup_on(game->setup, island);
    if (game->kind == GAME_VOYAGE) {
        int32_t scale = percent_of(island->danger, prize_info[island->prize].danger);
        setup.scale = int_clamp(more_by(scale, game->danger_ahead), 1, SCALE_MAX);
    }
    return setup;
}

/* A kit with a gap would make par feeble against some fleets, long after the player has filled it.
 */
static void kit_round_out(Setup *setup, int32_t count)
{
    static const TowerKind spares[] = {TOWER_MUSKET, TOWER_BOMBARD, TOWER_HARPOON, TOWER_FIRE};
    for (int32_t i = 0; i < COUNT_OF(spares) && setup->kit_count < int_min(count, KIT_MAX); i++)
        if (!setup_carries(setup, (int32_t)spares[i]))
            setup->kit[setup->kit_count++] = (int32_t)spares[i];
}

/* On a voyage par has the ship's first kit but not her rule, so that the rule and its price tell.
 */
Setup stage_par_setup(const Game *game)
{
    Setup setup = setup_on(game->first_setup, game_island(game));
    if (game->kind == GAME_VOYAGE) {
        setup.level = LEVEL_NORMAL;
        setup.ship = SHIP_SLOOP;
        setup.chests = CHESTS_MAX;
        kit_round_out(&setup, setup.kit_count + setup.depth / 2);
    }
    return setup;
}

bool stage_land(Game *game, int32_t island, Error *error)
{
    const Island *next = &game->chart.islands[island];
    Setup setup = stage_setup(game, next);
    Battle battle;
    if (!battle_start_with(&battle, &next->map, &setup, &game->battle.relics, error))
        return false;
    stores_add(&battle.stores, game->battle.stores);
    battle.gold = int_max(battle.gold + game->gold_ahead, GOLD_LEAST);
    battle_free(&game->battle);
    game->battle = battle;
    game->visits[game->visit_count++] =
        (Visit){.island = island, .taken = offer_of_nothing(), .best.kind = NONE};
    game->stage = STAGE_SIZING;
    game->offer_count = game->gold_ahead = game->danger_ahead = 0;
    game->encounter = NONE;
    game->par = (Par){0};
    game->proof.count = 0;
    return true;
}

void stage_end_wave(Game *game)
{
    if (!draft_follows(&game->battle, game->battle.wave))
        return;
    if (game->offer_count > 0)
        game->drafts_due = int_min(game->drafts_due + 1, DRAFTS_DUE_MAX);
    else
        draft_open(game);
}

static void offers_close(Game *game)
{
    game->offer_count = game->redraws = 0;
    game->encounter = NONE;
}

void stage_end_battle(Game *game)
{
    game->visits[game->visit_count - 1] = game_present_visit(game);
    if (game->battle.phase == PHASE_LOST)
        game->stage = STAGE_LOST;
    else if (game_is_at_last_island(game))
        game->stage = STAGE_WON;
    if (game_is_over(game)) {
        offers_close(game);
        game->drafts_due = 0;
    }
}

/* Drafts that are still waiting are passed up, so that the next to be picked is the island's own.
 */
static void leave_island(Game *game)
{
    const Island *island = game_island(game);
    int32_t salvage = island->prize == PRIZE_CHESTS ? SALVAGED_CHESTS : 0;
    int32_t passed = (game->offer_count > 0) + game->drafts_due;
    Stores pay = {.doubloons = wages_total(port_wages(&game->battle)) + passed * PASS_DOUBLOONS};
    stores_add(&game->battle.stores, pay);
    game->setup.chests = int_min(game->battle.chests + salvage, CHESTS_MAX);
    if (island->prize == PRIZE_RELIC)
        battle_grant(&game->battle, island->relic);
    offers_close(game);
    game->drafts_due = 0;
    game->stage = STAGE_DRAFT;
    draft_open(game);
}

void stage_answer(Game *game)
{
    if (game->stage != STAGE_BATTLE) {
        stage_advance(game);
        return;
    }
    offers_close(game);
    if (game->drafts_due > 0) {
        game->drafts_due--;
        draft_open(game);
    }
}

void stage_advance(Game *game)
{
    if (game->stage == STAGE_BATTLE) {
        leave_island(game);
        return;
    }
    offers_close(game);
    game->stage++;
    if (game->stage == STAGE_PORT)
        port_open(game);
    else if (game->stage == STAGE_ENCOUNTER)
        encounter_open(game);
}
