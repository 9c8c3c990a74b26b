#include "recording/recorder.h"

#include "format/snapshot.h"
#include "format/stored.h"
#include "recording/packed.h"

/* A file also holds the unfinished clip and the end, which the limit does not count. */
enum { STORED_RECORDING_BYTES_MAX = RECORDING_BYTES_MAX + MEGABYTE };

static json_t *last_of(const json_t *array)
{
    return json_array_get(array, json_array_size(array) - 1);
}

static json_t *last_clips(const Recording *recording)
{
    return json_object_get(last_of(recording->parts), "clips");
}

static size_t stored_size(const json_t *value)
{
    return json_dumpb(value, NULL, 0, JSON_COMPACT);
}

static void begin_part(Recorder *recorder, const Game *game)
{
    recorder->base = snapshot_encode(game);
    json_array_append_new(recorder->recording.parts, part_new(recorder->base));
}

void recorder_begin(Recorder *recorder, const Game *game)
{
    recorder_free(recorder);
    recorder->recording.parts = json_array();
    begin_part(recorder, game);
    recorder->bytes = stored_size(recorder->recording.parts);
}

/* A part's end only shows where the game stood, and the next clip will show that. */
static void reopen(Recorder *recorder, const Game *game)
{
    json_t *part = last_of(recorder->recording.parts);
    json_object_del(part, "end");
    Document base;
    if (part_is_current(part) && packed_open(&base, json_object_get(part, "base"), "", NULL))
        recorder->base = base.root;
    else
        begin_part(recorder, game);
    recorder->bytes = stored_size(recorder->recording.parts);
}

void recorder_resume(Recorder *recorder, Node file, const Game *game)
{
    Document apart = {.name = ""};
    file.document = &apart;
    recorder_free(recorder);
    recording_decode(&recorder->recording, file);
    if (json_array_size(recorder->recording.parts) > 0)
        reopen(recorder, game);
    if (!recorder->base || recorder->bytes > STORED_RECORDING_BYTES_MAX) {
        recorder_begin(recorder, game);
        recorder->recording.damaged = true;
    }
}

void recorder_free(Recorder *recorder)
{
    recording_free(&recorder->recording);
    json_decref(recorder->base);
    json_decref(recorder->previous);
    clip_writer_free(&recorder->clip);
    events_free(&recorder->events);
    *recorder = (Recorder){0};
}

/* Seeking lands on launches, so those stand alone. A run of purchases shares one battle. */
static bool clip_follows(const Recorder *recorder)
{
    return recorder->previous && !recorder->clip_launches;
}

/* NULL if it is too large. */
static json_t *pack_clip(const Recorder *recorder)
{
    return json_pack("{sb sb so}", "launch", recorder->clip_launches, "follows",
                     clip_follows(recorder), "data", clip_pack(&recorder->clip));
}

static void finish_clip(Recorder *recorder)
{
    if (recorder->clip.step_count == 0)
        return;
    json_t *packed = pack_clip(recorder);
    size_t size = stored_size(packed);
    json_decref(recorder->previous);
    recorder->previous = recorder->clip_launches ? NULL : json_incref(recorder->clip.snapshot);
    clip_writer_free(&recorder->clip);
    recorder->recording.full = !packed || recorder->bytes + size > RECORDING_BYTES_MAX;
    if (!recorder->recording.full) {
        json_array_append(last_clips(&recorder->recording), packed);
        recorder->bytes += size;
    }
    json_decref(packed);
}

static void before_step(Recorder *recorder, const Game *game, bool launches)
{
    recorder->events.count = 0;
    recorder->drafts = game->draws + game->drafts_due;
    if (recorder->clip.step_count > 0 || recorder->recording.full)
        return;
    recorder->clip_launches = launches;
    bool follows = clip_follows(recorder);
    clip_begin(&recorder->clip, game,
               (ClipBase){follows ? recorder->previous : recorder->base, follows});
}

/* A clip follows only the battle, so a step that changes more of the game must be its last. */
static bool only_the_battle_changed(const Recorder *recorder, const Game *game,
                                    const GameOrder *order)
{
    return game->stage == STAGE_BATTLE && !battle_is_over(&game->battle) &&
           (!order || order->verb == GAME_FIGHT) &&
           recorder->drafts == game->draws + game->drafts_due;
}

static void after_step(Recorder *recorder, const Game *game, const GameOrder *order, Events *events)
{
    for (int32_t i = 0; i < recorder->events.count; i++)
        events_add(events, recorder->events.items[i]);
    if (recorder->recording.full)
        return;
    clip_add(&recorder->clip, order, &game->battle, &recorder->events);
    if (!only_the_battle_changed(recorder, game, order) || clip_is_full(&recorder->clip))
        finish_clip(recorder);
}

/* The chart has grown, and without a new base every clip would repeat the whole of it. */
static void renew_base(Recorder *recorder, const Game *game)
{
    if (recorder->recording.full)
        return;
    json_decref(recorder->base);
    begin_part(recorder, game);
    recorder->bytes += stored_size(last_of(recorder->recording.parts));
}

/* Each wave starts a clip, so that seeking to one unpacks no other. */
bool recorder_order(Recorder *recorder, Game *game, const GameOrder *order, Events *events,
                    Error *error)
{
    game_finish_work(game);
    bool launches = order->verb == GAME_FIGHT && order->order.verb == VERB_LAUNCH &&
                    game->battle.phase == PHASE_BUILD;
    if (launches)
        finish_clip(recorder);
    before_step(recorder, game, launches);
    if (!game_order(game, order, &recorder->events, error))
        return false;
    after_step(recorder, game, order, events);
    if (order->verb == GAME_ONWARD)
        renew_base(recorder, game);
    return true;
}

void recorder_turn(Recorder *recorder, Game *game, Events *events)
{
    if (game->battle.phase != PHASE_WAVE)
        return;
    before_step(recorder, game, false);
    game_turn(game, &recorder->events);
    after_step(recorder, game, NULL, events);
}

bool recorder_is_empty(const Recorder *recorder)
{
    return recorder->clip.step_count == 0 && json_array_size(recorder->recording.parts) == 1 &&
           json_array_size(last_clips(&recorder->recording)) == 0;
}

Recording recorder_so_far(const Recorder *recorder, const Game *game)
{
    Recording recording = recorder->recording;
    json_t *part = json_copy(last_of(recording.parts)), *clips = json_copy(last_clips(&recording));
    if (recorder->clip.step_count > 0)
        json_array_append_new(clips, pack_clip(recorder));
    ClipWriter end = {0};
    clip_begin(&end, game, (ClipBase){recorder->base, false});
    json_object_set_new(part, "end", clip_pack(&end));
    clip_writer_free(&end);
    json_object_set_new(part, "clips", clips);
    recording.parts = json_copy(recording.parts);
    json_array_set_new(recording.parts, json_array_size(recording.parts) - 1, part);
    return recording;
}

void recorder_add_to(json_t *file, const Recorder *recorder, const Game *game)
{
    Recording recording = recorder_so_far(recorder, game);
    json_object_set_new(file, "recording", recording_encode(&recording));
    recording_free(&recording);
}

bool recorder_write_replay(const char *path, const Recorder *recorder, const Game *game,
                           Error *error)
{
    json_t *root = stored_new("replay");
    recorder_add_to(root, recorder, game);
    return stored_write(path, root, error);
}
