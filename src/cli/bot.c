/* --bot: games played unseen, and a line of JSON for each. */
#include <inttypes.h>

#include "cli/games.h"
#include "cli/maps.h"
#include "cli/output.h"
#include "voyage/game_records.h"

typedef struct {
    const Options *options;
    Strategy strategy;
} Batch;

static void write_result(const Game *game, Text *out)
{
    json_t *result =
        json_pack("{ss sb si si si si so}", "seed", game->seed.text, "won",
                  game->stage == STAGE_WON, "chests", game_chests(game), "islands",
                  game_islands_cleared(game), "turns", game_turns(game), "score", game_score(game),
                  "hash", json_sprintf("%016" PRIx64, game_hash(game)));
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
    if (!strategy_parse(&batch.strategy, options->bot, error))
        return STATUS_USAGE;
    if (options->map)
        return play_loaded_map(&batch, error);
    if (options->skirmish)
        return maps_each(options, play_skirmish, &batch, error);
    for (int32_t i = 0; i < options->count; i++) {
        Game game;
        Seed seed = seed_nth(&options->island.seed, i);
        game_start_voyage(&game, &seed, options->level, NONE);
        if (!play(&batch, &game, error))
            return STATUS_FAILED;
    }
    return STATUS_OK;
}
