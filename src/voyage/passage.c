/* Landing on an island, the end of its battle, its prize and its draft. */
#include "voyage/passage.h"

enum {
    SALVAGED_CHESTS = 2,
    POINTS_PER_WAVE = 10,
    POINTS_PER_CHEST = 20, /* for each that the ship still has when an island is cleared */
    POINTS_PER_CHEST_OVER_PAR = 50,
    GOLD_PER_POINT = 5, /* left unspent */
    GOLD_POINTS_MAX = 200,
    INFAMY_POINTS_PERCENT = 20,
};

/*
 * Pirates' health on each island of a voyage, in percent of what par faced. The first forgives a
 * newcomer, and the last needs the towers and relics gathered on the way.
 */
static const int32_t depth_danger[VOYAGE_LENGTH] = {80, 115, 152, 184, 220, 258};
static const int32_t easy_depth_danger[VOYAGE_LENGTH] = {80, 90, 105, 120, 135, 150};

/* A skirmish is never scaled from its par, so that par is a proof. */
Setup passage_setup(const Game *game, const Island *island)
{
    Setup setup = game->ship;
    setup.depth = island->depth;
    setup.captain = island->captain;
    if (game->kind == GAME_VOYAGE) {
        const int32_t *danger = setup.level == LEVEL_EASY ? easy_depth_danger : depth_danger;
        setup.scale = danger[island->depth] * prize_info[island->prize].danger / 100;
    }
    return setup;
}

Setup passage_par_setup(const Game *game)
{
    Setup setup = game->outfit;
    setup.depth = game_island(game)->depth;
    setup.captain = game_island(game)->captain;
    if (game->kind == GAME_VOYAGE)
        setup.level = LEVEL_NORMAL;
    return setup;
}

bool passage_land(Game *game, int32_t island, Error *error)
{
    Setup setup = passage_setup(game, &game->chart.islands[island]);
    game->visits[game->visit_count++] = (Visit){.island = island, .taken = {NONE, NONE}};
    game->stage = STAGE_SIZING;
    game->par = (Par){0};
    game->proof.count = 0;
    battle_free(&game->battle);
    return battle_start(&game->battle, &game_island(game)->map, &setup, error);
}

static int32_t visit_score(const Game *game, const Visit *visit)
{
    int32_t points = visit->waves * POINTS_PER_WAVE;
    if (visit->waves == WAVE_COUNT) {
        points += visit->chests * POINTS_PER_CHEST;
        points += int_min(game->battle.gold / GOLD_PER_POINT, GOLD_POINTS_MAX);
        points += int_max(visit->par - visit->lost, 0) * POINTS_PER_CHEST_OVER_PAR;
        points *= game_island(game)->prize == PRIZE_GLORY ? 2 : 1;
    }
    int32_t level = game->ship.level;
    return level == LEVEL_EASY ? points / 2
                               : points * (100 + INFAMY_POINTS_PERCENT * level_infamy(level)) / 100;
}

Visit passage_tally(const Game *game)
{
    const Battle *battle = &game->battle;
    Visit visit = {
        .island = game_position(game),
        .waves = battle->phase == PHASE_WON ? WAVE_COUNT : battle->wave,
        .turns = battle->turn,
        .chests = battle->chests,
        .par = CHESTS_MAX - game->par.chests,
        .taken = {NONE, NONE},
    };
    for (int32_t wave = 0; wave < battle->waves.count; wave++) {
        visit.kills += battle->waves.items[wave].kills;
        visit.lost += battle->waves.items[wave].lost;
    }
    visit.score = visit_score(game, &visit);
    return visit;
}

void passage_end_battle(Game *game)
{
    game->visits[game->visit_count - 1] = passage_tally(game);
    if (game->battle.phase == PHASE_LOST)
        game->stage = STAGE_LOST;
    else if (game->kind == GAME_SKIRMISH || game->visit_count == VOYAGE_LENGTH)
        game->stage = STAGE_WON;
}

static int32_t relics_ahead(const Game *game)
{
    int32_t relics = 0;
    for (int32_t i = 0; i < game->chart.count; i++) {
        const Island *island = &game->chart.islands[i];
        if (island->depth > game_island(game)->depth && island->prize == PRIZE_RELIC)
            relics |= relic_bit(island->relic);
    }
    return relics;
}

void passage_leave(Game *game)
{
    const Island *island = game_island(game);
    int32_t salvage = island->prize == PRIZE_CHESTS ? SALVAGED_CHESTS : 0;
    game->ship.chests = int_min(game->battle.chests + salvage, CHESTS_MAX);
    if (island->prize == PRIZE_RELIC)
        game->ship.relics |= relic_bit(island->relic);
    draft_draw(&game->ship, relics_ahead(game), map_seed(&island->map), game->offers);
    game->stage = STAGE_DRAFT;
}

void passage_pick(Game *game, Offer offer)
{
    offer_take(offer, &game->ship);
    game->visits[game->visit_count - 1].taken = offer;
    game->stage = STAGE_CHART;
}
