/* A bot's choices between islands, and the loop that plays a game out. */
#include "voyage/pilot.h"

Pilot pilot_board(Game *game, Strategy strategy)
{
    if (strategy.kind == BOT_ONLY && !setup_carries(&game->setup, strategy.tower)) {
        game->setup.kit[game->setup.kit_count - 1] = strategy.tower;
        game->battle.setup.kit[game->setup.kit_count - 1] = strategy.tower;
    }
    uint64_t seed = map_seed(&game_island(game)->map);
    return (Pilot){strategy, bot_new(strategy, seed), rng_stream(seed, "pilot")};
}

void pilot_free(Pilot *pilot)
{
    bot_free(pilot->bot);
    pilot->bot = NULL;
}

static int32_t offer_worth(const Pilot *pilot, Offer offer)
{
    if (offer.tower == NONE)
        return 50;
    if (pilot->strategy.kind == BOT_ONLY)
        return -100;
    /* The greedy bot never builds a tower that reaches no tile. */
    bool reaches = tower_info[offer.tower].grades[GRADE_FIRST].figures.range > 0;
    return !reaches && pilot->strategy.kind == BOT_GREEDY ? 0 : 60;
}

/* It prefers relics while the hoard is full, and chests or safety once it is not. */
static int32_t island_worth(const Game *game, const Island *island)
{
    int32_t missing = CHESTS_MAX - game->setup.chests;
    switch (island->prize) {
    case PRIZE_RELIC:
        return 140 - 20 * missing - 20 * island->depth;
    case PRIZE_CHESTS:
        return 45 * int_min(missing, 2);
    case PRIZE_CALM:
        return 70;
    case PRIZE_GLORY:
        return -100;
    default:
        return 0;
    }
}

/* Takes the best after adding noise, so that voyages differ. The random bot sees only the noise. */
static int32_t choose(Pilot *pilot, const int32_t *worths, int32_t count)
{
    int32_t best = 0, best_worth = INT32_MIN;
    for (int32_t i = 0; i < count; i++) {
        int32_t worth = rng_below(&pilot->rng, 50);
        worth += pilot->strategy.kind == BOT_RANDOM ? 0 : worths[i];
        if (worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}

static GameOrder choose_offer(Pilot *pilot, const Game *game)
{
    int32_t worths[DRAFT_OFFERS];
    for (int32_t i = 0; i < DRAFT_OFFERS; i++)
        worths[i] = offer_worth(pilot, game->offers[i]);
    return (GameOrder){.verb = GAME_PICK, .choice = choose(pilot, worths, DRAFT_OFFERS)};
}

static GameOrder choose_course(Pilot *pilot, const Game *game)
{
    int32_t courses[CHART_BREADTH], worths[CHART_BREADTH];
    int32_t count = chart_courses(&game->chart, game_position(game), courses);
    for (int32_t i = 0; i < count; i++)
        worths[i] = island_worth(game, &game->chart.islands[courses[i]]);
    return (GameOrder){.verb = GAME_SAIL, .choice = choose(pilot, worths, count)};
}

Move pilot_move(Pilot *pilot, Game *game, GameOrder *order)
{
    if (game_work(game))
        return MOVE_THINK;
    if (game_has_draft(game)) {
        *order = choose_offer(pilot, game);
        return MOVE_ORDER;
    }
    if (!battle_is_over(&game->battle)) {
        order->verb = GAME_FIGHT;
        return bot_move(pilot->bot, &game->battle, &order->order);
    }
    if (game->stage > STAGE_DRAFT)
        *order = choose_course(pilot, game);
    else
        *order = (GameOrder){.verb = GAME_LEAVE};
    return MOVE_ORDER;
}

bool pilot_step(Pilot *pilot, Game *game)
{
    GameOrder order;
    Move move = pilot_move(pilot, game, &order);
    if (move == MOVE_TURN)
        game_turn(game, NULL);
    return move != MOVE_ORDER || game_order(game, &order, NULL, NULL);
}

void pilot_play(Game *game, Strategy strategy)
{
    Pilot pilot = pilot_board(game, strategy);
    while (!game_is_over(game))
        pilot_step(&pilot, game);
    pilot_free(&pilot);
}
