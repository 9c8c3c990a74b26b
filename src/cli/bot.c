/* --bot: games played unseen, and a line of JSON for each. */
#include <inttypes.h>

#include "cli/games.h"
#include "cli/maps.h"
#include "cli/output.h"
#include "cli/plain/state.h"
#include "voyage/game_records.h"

typedef struct {
    const Options *options;
    Strategy strategy;
} Batch;

/* A refit is listed once for each copy. */
static json_t *held_json(const Relics *relics, bool refits)
{
    json_t *ids = json_array();
    for (int32_t i = 0; i < relics->count; i++) {
        const Held *held = &relics->items[i];
        int32_t listed = relic_is_refit(held->relic) != refits ? 0 : refits ? held->copies : 1;
        for (int32_t copy = 0; copy < listed; copy++)
            json_array_append_new(ids, json_string(relic_id(held->relic)));
    }
    return ids;
}

/* A skirmish's island may leave its fleet to the battle, which then has the one that was drawn. */
static json_t *visits_json(const Game *game)
{
    json_t *visits = json_array();
    for (int32_t i = 0; i < game->visit_count; i++) {
        const Visit *visit = &game->visits[i];
        int32_t fleet = i == game->visit_count - 1 ? game->battle.setup.fleet
                                                   : game->chart.islands[visit->island].fleet;
        json_array_append_new(visits, json_pack("{so si si si si}", "fleet", fleet_encode(fleet),
                                                "waves", visit->waves, "turns", visit->turns,
                                                "spent", visit->spent, "damage", visit->damage));
    }
    return visits;
}

static void write_result(const Game *game, Text *out)
{
    const Relics *relics = &game->battle.relics;
    json_t *result =
        json_pack("{ss sb si si si si so ss so so si so}", "seed", game->seed.text, "won",
                  game_is_won(game), "chests", game_chests(game), "islands",
                  game_islands_cleared(game), "turns", game_turns(game), "score", game_score(game),
                  "hash", json_sprintf("%016" PRIx64, game_hash(game)), "ship",
                  ship_id(game->setup.ship), "relics", held_json(relics, false), "refits",
                  held_json(relics, true), "choices", game->choices, "visits", visits_json(game));
    json_append_line(result, out);
}

/* Each line is flushed, since the next may be seconds away. */
static bool play(const Batch *batch, Game *game, Error *error)
{
    Match match;
    match_start_bot(&match, game, batch->strategy);
    while (!match.played_out)
        match_step(&match);
    Text line = {0};
    write_result(match_game(&match), &line);
    match_close(&match);
    return output_finish(&line, error) && output_flush(error);
}

static bool play_skirmish(void *context, const Map *map, bool last, Error *error)
{
    (void)last;
    const Batch *batch = context;
    Game game;
    return games_start_on(batch->options, map, &game, error) && play(batch, &game, error);
}

/* The seeds count on from --seed, or else from the map's own, or else from a fresh one. */
static Status play_loaded_map(Batch *batch, Error *error)
{
    const Options *options = batch->options;
    Map map;
    Status status = maps_first(options, &map, error);
    if (status != STATUS_OK)
        return status;
    Seed first = options->island.seed;
    if (map_field(&map, "seed"))
        seed_parse(&first, map_field(&map, "seed"), NULL);
    for (int32_t i = 0; i < options->count && status == STATUS_OK; i++) {
        Seed seed = seed_nth(&first, i);
        if (options->count > 1)
            map_set_field(&map, "seed", seed.text);
        status = status_of(play_skirmish(batch, &map, false, error));
    }
    map_free(&map);
    return status;
}

Status command_bot(const Options *options, Error *error)
{
    Batch batch = {.options = options};
    if (!strategy_parse(&batch.strategy, options->bot, error) ||
        (options->without && !strategy_deny(&batch.strategy, options->without, error)))
        return STATUS_USAGE;
    if (options->map)
        return play_loaded_map(&batch, error);
    if (options->skirmish)
        return maps_each(options, play_skirmish, &batch, error);
    for (int32_t i = 0; i < options->count; i++) {
        Game game;
        Seed seed = seed_nth(&options->island.seed, i);
        game_start_voyage(&game, &seed, options->level, options->ship);
        if (!play(&batch, &game, error))
            return STATUS_FAILED;
    }
    return STATUS_OK;
}
