#include "cli/games.h"

#include "cli/maps.h"
#include "format/scores.h"
#include "match/aside.h"
#include "term/signals.h"

static bool check_level(int32_t level, Error *error)
{
    Scores scores;
    if (level <= LEVEL_NORMAL)
        return true;
    if (!scores_read(&scores, error))
        return false;
    if (level <= scores.level)
        return true;
    if (scores.level == LEVEL_NORMAL)
        return FAIL(error, "infamy %d is not open yet: first win a voyage at the normal level",
                    level_infamy(level));
    return FAIL(error, "infamy %d is not open yet: first win a voyage at --level %d",
                level_infamy(level), level_infamy(scores.level));
}

Status games_start(const Options *options, Game *game, Error *error)
{
    if (!options->skirmish) {
        if (!check_level(options->level, error))
            return STATUS_FAILED;
        game_start_voyage(game, &options->island.seed, options->level, options->ship);
        return STATUS_OK;
    }
    Map map;
    Status status = maps_first(options, &map, error);
    if (status != STATUS_OK)
        return status;
    bool started = games_start_on(options, &map, game, error);
    map_free(&map);
    return status_of(started);
}

bool games_start_on(const Options *options, const Map *map, Game *game, Error *error)
{
    if (game_start_skirmish(game, map, options->level, options->ship, error))
        return true;
    return options->map && FAIL(error, "%s: %s", file_label(options->map), error->text);
}

Status games_resume(const Options *options, Match *match, Error *error)
{
    GameKind kind;
    signals_hold();
    if (options->restore)
        return status_of(match_restore(match, options->restore, error));
    if (save_slot_newest(&kind))
        return status_of(match_resume(match, kind, error));
    AsideGames aside = aside_list(1);
    error_set(error, "there is no saved game to continue%s",
              aside.count > 0 ? "; skerry --saves lists those set aside" : "");
    aside_list_free(&aside);
    return STATUS_FAILED;
}
