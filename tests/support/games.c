/* Starts games by number, and plays them. */
#include "support/games.h"

#include "bot/margin.h"
#include <stdio.h>
#include <stdlib.h>

#include "gen/island.h"

static Seed numbered(int32_t number)
{
    Seed seed;
    snprintf(seed.text, sizeof seed.text, "%d", number);
    return seed;
}

Game games_voyage(int32_t number, int32_t level)
{
    Seed seed = numbered(number);
    Game game;
    game_start_voyage(&game, &seed, level, NONE);
    return game;
}

Game games_skirmish(int32_t number, int32_t level)
{
    IslandOptions options = island_options_default();
    options.seed = numbered(number);
    options.lanes = number % LANES_COUNT;
    options.biome = number / LANES_COUNT % BIOME_COUNT;
    Map map;
    Game game;
    Error error;
    if (!island_generate(&options, &map, &error) ||
        !game_start_skirmish(&game, &map, level, NONE, &error)) {
        fprintf(stderr, "skirmish %d: %s\n", number, error.text);
        abort();
    }
    map_free(&map);
    return game;
}

Game games_prove(const Game *game)
{
    Game fresh = {0};
    game_start_proof(&fresh, game);
    game_finish_work(&fresh);
    for (int32_t i = 0; i < fresh.proof.count; i++) {
        GameOrder order = game_order_of(fresh.proof.items[i]);
        if (!game_order(&fresh, &order, NULL, NULL))
            break;
        while (fresh.battle.phase == PHASE_WAVE)
            game_turn(&fresh, NULL);
    }
    return fresh;
}

static int32_t row_named(IdOf *id_of, const char *id)
{
    int32_t row;
    if (!id_find(id_of, 0, OPEN_END - 1, id, &row))
        abort();
    return row;
}

int32_t relic_named(const char *id)
{
    return row_named(relic_id, id);
}

int32_t level_named(const char *id)
{
    return row_named(level_id, id);
}

int32_t margin_of(const Battle *battle)
{
    Margin margin = {0};
    margin_start(&margin, battle);
    while (!margin_work(&margin))
        continue;
    int32_t percent = margin.percent;
    margin_free(&margin);
    return percent;
}
