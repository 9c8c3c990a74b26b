#include "recording/verdict.h"

#include <inttypes.h>

#include "format/snapshot.h"
#include "format/stored.h"
#include "gen/island.h"
#include "recording/playback.h"
#include "voyage/game_records.h"

/* NULL if today's rules can judge the recording. */
static const char *obstacle(const Recording *recording)
{
    size_t i, alike = 0;
    json_t *part;
    json_array_foreach(recording->parts, i, part) {
        if (part_orders(part))
            return "It was recorded in format 1, which kept only the orders.";
        alike += part_has_these_rules(part);
    }
    if (alike == 0)
        return "It was played under other rules, and only their release can check it.";
    if (alike < json_array_size(recording->parts))
        return "The rules changed while it was being played.";
    return recording_notice(recording);
}

/* Names the first member or item in which two values differ, if it can go into them. */
static bool go_into_difference(json_t **recorded, json_t **played, Text *place)
{
    const char *key;
    size_t index;
    json_t *value;
    for (int32_t side = 0; side < 2; side++)
        json_object_foreach(side ? *recorded : *played, key, value) {
            json_t *one = json_object_get(*recorded, key), *other = json_object_get(*played, key);
            if (json_equal(one, other))
                continue;
            text_addf(place, ".%s", key);
            *recorded = one;
            *played = other;
            return true;
        }
    json_array_foreach(*played, index, value)
        if (!json_equal(json_array_get(*recorded, index), value)) {
            text_addf(place, "[%zu]", index);
            *recorded = json_array_get(*recorded, index);
            *played = value;
            return true;
        }
    return false;
}

/* Sizing ends at a time that is no part of the game, so `played` is brought up to `recorded`. */
static bool games_match(const Game *recorded, Game *played, Error *error)
{
    if (recorded->stage != STAGE_SIZING)
        game_finish_work(played);
    json_t *one = snapshot_encode(recorded), *other = snapshot_encode(played);
    bool same = json_equal(one, other);
    Text place = {0};
    for (json_t *a = one, *b = other; !same && go_into_difference(&a, &b, &place);)
        continue;
    if (!same)
        error_set(error, "game%s differs", text_string(&place));
    text_free(&place);
    json_decref(one);
    json_decref(other);
    return same;
}

static bool start_afresh(Game *game, const Game *shown, Error *error)
{
    if (shown->kind == GAME_SKIRMISH)
        return game_start_skirmish(game, &game_island(shown)->map, shown->setup.level,
                                   shown->setup.ship, error);
    game_start_voyage(game, &shown->seed, shown->setup.level, shown->setup.ship);
    return true;
}

/* The game as today's rules play it, beside the recording. */
typedef struct {
    Playback playback;
    Game game;
    Events shown, happened;
    int32_t orders;
} Check;

static bool follow_step(Check *check, Error *error)
{
    const Playback *playback = &check->playback;
    Game *game = &check->game;
    Error cause;
    if (playback->order && !game_order(game, playback->order, &check->happened, &cause))
        return FAIL(error, "'%s' is refused: %s", game_order_text(playback->order).text,
                    cause.text);
    if (playback->order)
        check->orders++;
    else if (game->battle.phase == PHASE_WAVE)
        game_turn(game, &check->happened);
    else
        return FAIL(error, "it shows a turn when no wave is being fought");
    return events_look_alike(&check->shown, &check->happened, error) &&
           (playback_is_exact(playback)
                ? games_match(&playback->game, game, error)
                : battles_look_alike(&playback->game.battle, &game->battle, error));
}

/* `saved` is the game of a save, which must be where its recording ends; or NULL. */
static bool follow(Check *check, const Game *saved, Error *error)
{
    Playback *playback = &check->playback;
    Error cause;
    if (!start_afresh(&check->game, &playback->game, &cause) ||
        !games_match(&playback->game, &check->game, &cause))
        return FAIL(error, "it does not start as a new game does: %s", cause.text);
    for (Played played; (played = playback_step(playback, &check->shown, error)) != PLAYED_END;) {
        if (played == PLAYED_FAULT)
            return false;
        if (!follow_step(check, &cause))
            return FAIL(error, "at turn %d, %s", game_turns(&check->game), cause.text);
        check->shown.count = check->happened.count = 0;
    }
    return !saved || games_match(saved, &check->game, &cause) ||
           FAIL(error, "the saved game is not the recorded one: %s", cause.text);
}

/*
 * Puts the file and the verdict before the difference that `error` names. The mark of the rules is
 * only a sample of play, so another release may differ from this one under the same mark.
 */
static Verdict blame(const Playback *playback, Error *error)
{
    const json_t *parts = playback->recording.parts;
    for (size_t i = 0; i < json_array_size(parts); i++) {
        if (!part_is_current(json_array_get(parts, i))) {
            error_set(error, "%s: cannot judge. Another release recorded it, and here %s",
                      playback->name.bytes, error->text);
            return VERDICT_UNDECIDED;
        }
    }
    error_set(error, "%s: not verified: %s", playback->name.bytes, error->text);
    return VERDICT_FAILED;
}

static void write_map_origin(const Game *game, Text *out)
{
    const Map *map = &game_island(game)->map;
    IslandOptions options = island_options_of(map);
    Map generated = {0};
    bool same = *options.seed.text && island_generate(&options, &generated, NULL) &&
                map_equal(&generated, map);
    map_free(&generated);
    if (!same) {
        text_add(out, "It is on a custom map, which no seed vouches for.\n");
        return;
    }
    text_add(out, "It is on the map that its options generate");
    const char *name, *gap = ": ";
    MapField field;
    for (int32_t i = 0; (name = island_option_name(i)); i++) {
        if (island_option_get(&options, name, field.value, sizeof field.value)) {
            text_addf(out, "%s%s %s", gap, name, field.value);
            gap = ", ";
        }
    }
    text_add(out, ".\n");
}

static void write_report(const Check *check, Text *out)
{
    const Game *game = &check->game;
    text_addf(out, "Verified: %d orders, %d turns, score %d, hash %016" PRIx64 ".\n", check->orders,
              game_turns(game), game_score(game), game_hash(game));
    text_addf(out, "A %s, level %s", game_kind_id(game->kind), level_rank(game->setup.level));
    if (game->kind == GAME_VOYAGE) {
        text_addf(out, ", seed %s.\n", game->seed.text);
    } else {
        text_add(out, ". ");
        write_map_origin(game, out);
    }
    game_describe(game, out);
    text_addf(out, "\nThe ship is the %s.\n", ship_id(game->setup.ship));
}

/* Takes the recording over. */
static Verdict judge(Recording recording, const Game *saved, const char *path, Text *report,
                     Error *error)
{
    const char *why = obstacle(&recording);
    if (why) {
        recording_free(&recording);
        error_set(error, "%s: cannot judge. %s", file_label(path), why);
        return VERDICT_UNDECIDED;
    }
    Check check = {0};
    if (!playback_open_recording(&check.playback, recording, path, error))
        return VERDICT_FAILED;
    Verdict verdict = VERDICT_VERIFIED;
    if (follow(&check, saved, error))
        write_report(&check, report);
    else
        verdict = check.playback.broken ? VERDICT_FAILED : blame(&check.playback, error);
    playback_close(&check.playback);
    game_free(&check.game);
    events_free(&check.shown);
    events_free(&check.happened);
    return verdict;
}

Verdict verdict_on_file(const char *path, Text *report, Error *error)
{
    Error unread;
    error = error ? error : &unread; /* a verdict is put before the words of its cause */
    Document document;
    if (!stored_open(&document, path, "replay", "save", error))
        return VERDICT_FAILED;
    Node root = document_root(&document), snapshot = node_member(&root, "game");
    Recording recording;
    Game saved = {0};
    recording_decode(&recording, root);
    if (snapshot.value)
        snapshot_decode(snapshot, &saved);
    Verdict verdict = VERDICT_FAILED;
    if (document_close(&document))
        verdict = judge(recording, saved.visit_count > 0 ? &saved : NULL, path, report, error);
    else
        recording_free(&recording);
    game_free(&saved);
    return verdict;
}
