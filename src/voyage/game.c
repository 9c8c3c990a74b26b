#include "voyage/game.h"

#include "base/mem.h"
#include "battle/query.h"
#include "voyage/stages.h"

/* It takes the island's map over. */
static bool start_on_one_island(Game *game, Island island, const Setup *setup, Error *error)
{
    *game = (Game){.kind = GAME_SKIRMISH, .first_setup = *setup, .setup = *setup, .chart.count = 1};
    game->chart.islands[0] = island;
    const char *seed = map_field(&island.map, "seed");
    if (!seed || !seed_parse(&game->seed, seed, NULL))
        game->seed = (Seed){0};
    if (stage_land(game, 0, error))
        return true;
    game_free(game);
    return false;
}

static Setup setup_at_start(int32_t level, int32_t ship)
{
    Setup setup = setup_default();
    setup.level = level;
    ship_fit_out(&setup, ship);
    return setup;
}

bool game_start_skirmish(Game *game, const Map *map, int32_t level, int32_t ship, Error *error)
{
    Setup setup = setup_at_start(level, ship == NONE ? SHIP_SLOOP : ship);
    return start_on_one_island(game, island_alone(map), &setup, error);
}

void game_start_voyage(Game *game, const Seed *seed, int32_t level, int32_t ship)
{
    Setup setup = setup_at_start(level, ship == NONE ? ship_of_seed(seed_hash(seed)) : ship);
    *game = (Game){.kind = GAME_VOYAGE, .seed = *seed, .first_setup = setup, .setup = setup};
    game->chart = chart_draw(seed, level);
    stage_land(game, 0, NULL);
}

void game_start_proof(Game *fresh, const Game *game)
{
    Setup setup = stage_par_setup(game);
    Island island = *game_island(game);
    island.prize = PRIZE_NONE;
    island.map = map_clone(&island.map);
    game_free(fresh);
    start_on_one_island(fresh, island, &setup, NULL);
}

void game_free(Game *game)
{
    chart_free(&game->chart);
    battle_free(&game->battle);
    sizing_free(game->sizing);
    free(game->proof.items);
    *game = (Game){0};
}

void game_copy(Game *to, const Game *from)
{
    game_free(to);
    *to = *from;
    to->chart = chart_clone(&from->chart);
    to->battle = (Battle){0};
    battle_copy(&to->battle, &from->battle);
    to->sizing = NULL;
    to->proof.items = mem_clone(from->proof.items, (size_t)from->proof.count, sizeof(Order));
    to->proof.capacity = from->proof.count;
}

static Sizing *start_sizing(const Game *game)
{
    Setup setup = stage_par_setup(game);
    return sizing_new(&game_island(game)->map, &setup);
}

bool game_work(Game *game)
{
    if (game->stage != STAGE_SIZING)
        return false;
    if (!game->sizing)
        game->sizing = start_sizing(game);
    if (!sizing_work(game->sizing))
        return true;
    game->par = sizing_apply(game->sizing, &game->battle, &game->proof);
    sizing_free(game->sizing);
    game->sizing = NULL;
    game->stage = STAGE_BATTLE;
    return false;
}

void game_finish_work(Game *game)
{
    while (game_work(game))
        continue;
}

void game_turn(Game *game, Events *events)
{
    if (game->stage != STAGE_BATTLE || game->battle.phase != PHASE_WAVE)
        return;
    battle_step(&game->battle, events);
    if (battle_is_over(&game->battle))
        stage_end_battle(game);
    else if (game->battle.phase == PHASE_BUILD)
        stage_end_wave(game);
}

Battle game_island_battle(const Game *game, int32_t island)
{
    Setup setup = stage_setup(game, &game->chart.islands[island]);
    /* This island's relic will be aboard by then, and it may change the tides and crews. */
    Relics relics = relics_clone(&game->battle.relics);
    if (game->stage < STAGE_DRAFT && game_island(game)->prize == PRIZE_RELIC)
        relics_add(&relics, (Held){game_island(game)->relic, .copies = 1});
    Battle battle;
    battle_start_with(&battle, &game->chart.islands[island].map, &setup, &relics, NULL);
    free(relics.items);
    return battle;
}

int32_t game_price(const Game *game, int32_t kind)
{
    return battle_is_over(&game->battle) ? tower_info[kind].grades[GRADE_FIRST].cost
                                         : battle_price(&game->battle, kind);
}

static void describe_loss(const Battle *battle, Text *text)
{
    text_addf(text, "Lost on %s in wave %d", map_name(&battle->map), battle->wave + 1);
    if (pirate_kind_is_boss(battle->culprit))
        text_addf(text, ": the last chest left with %s", pirate_info[battle->culprit].name);
    else if (battle->culprit != NONE)
        text_addf(text, ": the last chest left with %s %s",
                  battle->culprit < CAPTAIN_FIRST ? "a" : "the", pirate_info[battle->culprit].id);
    text_add(text, ".");
}

void game_describe(const Game *game, Text *text)
{
    const char *island = map_name(&game->battle.map);
    int32_t chests = game_chests(game);
    if (game->stage == STAGE_LOST) {
        text_add(text, game->victories > 0 ? "Won, and sailed on. " : "");
        describe_loss(&game->battle, text);
        return;
    }
    if (game->stage == STAGE_WON && game->kind == GAME_VOYAGE)
        text_add(text, "Sailed home");
    else if (game->battle.phase == PHASE_WON)
        text_addf(text, "Held %s", island);
    else
        text_addf(text, "At wave %d on %s", game->battle.wave + 1, island);
    text_addf(text, " with %d chest%s.", chests, chests == 1 ? "" : "s");
}
