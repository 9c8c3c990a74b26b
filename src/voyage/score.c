#include "voyage/score.h"

#include "rules/dares.h"

enum {
    POINTS_PER_WAVE = 10,
    POINTS_PER_CHEST = 20, /* for each that the ship still has when an island is cleared */
    POINTS_PER_CHEST_OVER_PAR = 50,
    GOLD_PER_POINT = 5, /* left unspent */
    GOLD_POINTS_MAX = 200,
    EASY_POINTS_PERCENT = 50,
    INFAMY_POINTS_PERCENT = 20,
};

static int32_t visit_score(const Game *game, const Visit *visit)
{
    int32_t points = visit->waves * POINTS_PER_WAVE;
    if (game->battle.phase == PHASE_WON) {
        points += visit->chests * POINTS_PER_CHEST;
        points += dares_points(&game->battle);
        points += int_min(game->battle.gold / GOLD_PER_POINT, GOLD_POINTS_MAX);
        points += int_max(visit->par - visit->lost, 0) * POINTS_PER_CHEST_OVER_PAR;
        points *= game_island(game)->prize == PRIZE_GLORY ? 2 : 1;
    }
    int32_t level = game->setup.level;
    if (level == LEVEL_EASY)
        return percent_of(points, EASY_POINTS_PERCENT);
    return percent_of(points, 100 + INFAMY_POINTS_PERCENT * level_infamy(level));
}

static BestTower best_tower(const Battle *battle)
{
    BestTower best = {.kind = NONE};
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        if (tower->damage > best.damage)
            best = (BestTower){tower->kind, grade_code(tower->kind, tower->grade), tower->damage,
                               tower->kills};
    }
    return best;
}

Visit game_present_visit(const Game *game)
{
    const Battle *battle = &game->battle;
    int32_t par_chests = game->kind == GAME_VOYAGE ? CHESTS_MAX : game->first_setup.chests;
    Visit visit = {
        .island = game_position(game),
        .waves = battle->wave + (battle->phase == PHASE_WON),
        .turns = battle->turn,
        .chests = battle->chests,
        .par = int_max(par_chests - game->par.chests, 0),
        .spent = battle->spent,
        .best = best_tower(battle),
        .taken = offer_of_nothing(),
    };
    for (int32_t wave = 0; wave < battle->waves.count; wave++) {
        tally_add(&visit.kills, battle->waves.items[wave].kills);
        tally_add(&visit.damage, battle->waves.items[wave].damage);
        tally_add(&visit.lost, battle->waves.items[wave].lost);
    }
    visit.score = visit_score(game, &visit);
    return visit;
}

static Visit visit_so_far(const Game *game, int32_t index)
{
    bool under_way = index == game->visit_count - 1 && !battle_is_over(&game->battle);
    return under_way ? game_present_visit(game) : game->visits[index];
}

int32_t game_score(const Game *game)
{
    int32_t score = 0;
    for (int32_t i = 0; i < game->visit_count; i++)
        score += visit_so_far(game, i).score;
    return score;
}

int32_t game_turns(const Game *game)
{
    int64_t turns = 0;
    for (int32_t i = 0; i < game->visit_count; i++)
        turns += visit_so_far(game, i).turns;
    return turns < INT32_MAX ? (int32_t)turns : INT32_MAX;
}

int32_t game_chests(const Game *game)
{
    return game_is_at_sea(game) ? game->setup.chests : game->battle.chests;
}

int32_t game_islands_cleared(const Game *game)
{
    return game->visit_count - (game->battle.phase != PHASE_WON);
}
