#include "format/replay.h"

#include "format/packed.h"
#include "format/snapshot.h"
#include "format/stored.h"

/* A file also holds the unfinished clip and the end, which the limit does not count.
 */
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

static void begin_part(Replay *replay, const Game *game)
{
    replay->base = snapshot_encode(game);
    json_array_append_new(replay->recording.parts, part_new(replay->base));
}

void replay_begin(Replay *replay, const Game *game)
{
    replay_free(replay);
    replay->recording.parts = json_array();
    begin_part(replay, game);
    replay->bytes = stored_size(replay->recording.parts);
}

/* A part's end only shows where the game stood, and the next clip will show that. */
static void reopen(Replay *replay, const Game *game)
{
    json_t *part = last_of(replay->recording.parts);
    json_object_del(part, "end");
    Document base;
    if (part_is_current(part) && packed_open(&base, json_object_get(part, "base"), "", NULL))
        replay->base = base.root;
    else
        begin_part(replay, game);
    replay->bytes = stored_size(replay->recording.parts);
}

void replay_resume(Replay *replay, Node file, const Game *game)
{
    Document apart = {.name = ""};
    file.document = &apart;
    replay_free(replay);
    recording_decode(&replay->recording, file);
    if (json_array_size(replay->recording.parts) > 0)
        reopen(replay, game);
    if (!replay->base || replay->bytes > STORED_RECORDING_BYTES_MAX) {
        replay_begin(replay, game);
        replay->recording.damaged = true;
    }
}

void replay_free(Replay *replay)
{
    recording_free(&replay->recording);
    json_decref(replay->base);
    clip_writer_free(&replay->clip);
    events_free(&replay->events);
    *replay = (Replay){0};
}

/* NULL if it is too large. */
static json_t *pack_clip(const Replay *replay)
{
    return json_pack("{sb so}", "launch", replay->clip_launches, "data",
                     packed_encode(clip_encode(&replay->clip)));
}

static void finish_clip(Replay *replay)
{
    if (replay->clip.step_count == 0)
        return;
    json_t *packed = pack_clip(replay);
    size_t size = stored_size(packed);
    clip_writer_free(&replay->clip);
    replay->recording.full = !packed || replay->bytes + size > RECORDING_BYTES_MAX;
    if (!replay->recording.full) {
        json_array_append(last_clips(&replay->recording), packed);
        replay->bytes += size;
    }
    json_decref(packed);
}

static void before_step(Replay *replay, const Game *game, bool launches)
{
    replay->events.count = 0;
    if (replay->clip.step_count > 0 || replay->recording.full)
        return;
    clip_begin(&replay->clip, game, replay->base);
    replay->clip_launches = launches;
}

static void after_step(Replay *replay, const Game *game, const GameOrder *order, Events *events)
{
    for (int32_t i = 0; i < replay->events.count; i++)
        events_add(events, replay->events.items[i]);
    if (replay->recording.full)
        return;
    clip_add(&replay->clip, order, &game->battle, &replay->events);
    bool only_the_battle_changed = game->stage == STAGE_BATTLE && !battle_is_over(&game->battle);
    if (!only_the_battle_changed || clip_is_full(&replay->clip))
        finish_clip(replay);
}

/* Each wave starts a clip, so that seeking to one unpacks no other. */
bool replay_record_order(Replay *replay, Game *game, const GameOrder *order, Events *events,
                         Error *error)
{
    game_finish_work(game);
    bool launches = order->verb == GAME_FIGHT && order->order.verb == VERB_LAUNCH &&
                    game->battle.phase == PHASE_BUILD;
    if (launches)
        finish_clip(replay);
    before_step(replay, game, launches);
    if (!game_order(game, order, &replay->events, error))
        return false;
    after_step(replay, game, order, events);
    return true;
}

void replay_record_turn(Replay *replay, Game *game, Events *events)
{
    if (game->battle.phase != PHASE_WAVE)
        return;
    before_step(replay, game, false);
    game_turn(game, &replay->events);
    after_step(replay, game, NULL, events);
}

bool replay_is_empty(const Replay *replay)
{
    return replay->clip.step_count == 0 && json_array_size(replay->recording.parts) == 1 &&
           json_array_size(last_clips(&replay->recording)) == 0;
}

Recording replay_so_far(const Replay *replay, const Game *game)
{
    Recording recording = replay->recording;
    json_t *part = json_copy(last_of(recording.parts)), *clips = json_copy(last_clips(&recording));
    if (replay->clip.step_count > 0)
        json_array_append_new(clips, pack_clip(replay));
    ClipWriter end = {0};
    clip_begin(&end, game, replay->base);
    json_object_set_new(part, "end", packed_encode(clip_encode(&end)));
    clip_writer_free(&end);
    json_object_set_new(part, "clips", clips);
    recording.parts = json_copy(recording.parts);
    json_array_set_new(recording.parts, json_array_size(recording.parts) - 1, part);
    return recording;
}

void replay_add_to(json_t *file, const Replay *replay, const Game *game)
{
    Recording recording = replay_so_far(replay, game);
    json_object_set_new(file, "recording", recording_encode(&recording));
    recording_free(&recording);
}

bool replay_write(const char *path, const Replay *replay, const Game *game, Error *error)
{
    json_t *root = stored_new("replay");
    replay_add_to(root, replay, game);
    return stored_write(path, root, error);
}
