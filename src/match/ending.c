#include "match/ending.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "format/game_log.h"
#include "format/scores.h"
#include "voyage/game_records.h"

/* A voyage that has been won is named for what sailing on cannot change, so it keeps one score. */
static uint64_t naming_hash(const Game *game)
{
    if (game->kind != GAME_VOYAGE || !game_is_won(game))
        return game_hash(game);
    uint64_t hash = fields_hash(seed_hash(&game->seed), &setup_fields, &game->first_setup);
    for (int32_t i = 0; i < int_min(game->visit_count, VOYAGE_LENGTH); i++) {
        Visit visit = game->visits[i];
        visit.taken = offer_of_nothing();
        hash = fields_hash(hash, &visit_fields, &visit);
    }
    return hash;
}

static Score score_of(const Game *game)
{
    Score score = {
        .points = game_score(game),
        .level = game->setup.level,
        .islands = game_islands_cleared(game),
        .chests = game_chests(game),
        .won = game_is_won(game),
        .seed = game->seed,
        .build = score_build_of(game),
        .sailed_on = game->victories > 0,
    };
    time_t now = time(NULL);
    strftime(score.date, sizeof score.date, "%Y-%m-%d", localtime(&now));
    snprintf(score.stem, sizeof score.stem, "%s-%s-%08" PRIx32, score.date,
             game_kind_id(game->kind), (uint32_t)naming_hash(game));
    return score;
}

static bool name_file(Path *path, const char *folder, const Score *score, const char *suffix,
                      Error *error)
{
    Path name;
    snprintf(name.text, sizeof name.text, "%s/%s.%s", folder, score->stem, suffix);
    return path_in_state(path, name.text, error);
}

static bool write_log(const char *path, const Game *game, const char *date, Error *error)
{
    Text text = {0};
    game_log_write(game, date, &text);
    bool written =
        file_make_folders(path, error) && file_write(path, text.bytes, text.length, error);
    text_free(&text);
    return written;
}

bool ending_record(Ending *ending, const Game *game, const Recorder *recorder, Error *error)
{
    Score score = score_of(game);
    ending->recorded =
        name_file(&ending->replay, "replays", &score, "json", error) &&
        name_file(&ending->log, "logs", &score, "txt", error) &&
        recorder_write_replay(ending->replay.text, recorder, game, error) &&
        write_log(ending->log.text, game, score.date, error) &&
        scores_set_aside_if_bad(&ending->old_scores, error) &&
        scores_add((GameKind)game->kind, &score, &ending->rank, &ending->unlocked, error);
    return ending->recorded;
}

bool ending_give_up(const Game *game, const Recorder *recorder)
{
    Ending ending;
    Score score = score_of(game);
    if (game_is_over(game))
        return ending_record(&ending, game, recorder, NULL);
    if (!recorder_is_empty(recorder) && name_file(&ending.replay, "replays", &score, "json", NULL))
        recorder_write_replay(ending.replay.text, recorder, game, NULL);
    return false;
}
