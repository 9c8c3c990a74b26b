#include "recording/playback.h"

#include "format/stored.h"
#include "recording/packed.h"
#include "recording/recorder.h"
#include "recording/review.h"

static void list_clips(Playback *playback)
{
    size_t i, j;
    json_t *part, *clip, *base = NULL, *end = NULL;
    json_array_foreach(playback->recording.parts, i, part) {
        base = json_object_get(part, "base");
        end = json_object_get(part, "end");
        json_array_foreach(json_object_get(part, "clips"), j, clip) {
            bool launches = json_is_true(json_object_get(clip, "launch"));
            bool follows = !launches && json_is_true(json_object_get(clip, "follows"));
            LIST_ADD(playback->places,
                     ((ClipPlace){base, json_object_get(clip, "data"), launches, follows}));
        }
    }
    if (base || playback->places.count > 0)
        LIST_ADD(playback->places, ((ClipPlace){base, end, false, false}));
}

static bool is_at_end(const Playback *playback)
{
    return playback->place == playback->places.count - 1;
}

static bool unpack_clip(Playback *playback, const char *name, Game *game, Error *error)
{
    ClipPlace place = playback->places.items[playback->place];
    Document base = {0}, data;
    if (place.follows)
        base.root = json_incref(clip_snapshot(&playback->clip));
    else if (!packed_open(&base, place.base, name, error))
        return false;
    bool opened = packed_open(&data, place.data, name, error);
    if (opened) {
        clip_open(&playback->clip, document_root(&data), (ClipBase){base.root, place.follows},
                  game);
        if (playback->clip.step_count == 0 && !is_at_end(playback))
            node_fail(document_root(&data), "it has no steps");
    }
    document_close(&base);
    return opened && document_close(&data);
}

/* Shows the snapshot that a clip starts with. */
static bool go_to(Playback *playback, int32_t place, Error *error)
{
    Text name = {0};
    text_addf(&name, "%s: clip %d", text_string(&playback->name), place + 1);
    Game game = {0};
    playback->place = place;
    playback->broken = !unpack_clip(playback, name.bytes, &game, error);
    text_free(&name);
    game_free(playback->broken ? &game : &playback->game);
    if (!playback->broken)
        playback->game = game;
    return !playback->broken;
}

/* Turns a first part of format 1 into clips if it can, and otherwise into a review. */
static bool read_orders(Playback *playback, const char *path, Error *error)
{
    json_t *parts = playback->recording.parts, *packed = part_orders(json_array_get(parts, 0));
    if (!packed)
        return true;
    OrderList list;
    Recording played = {0};
    bool read = order_list_unpack(&list, packed, path, error);
    bool needless = list.orders.count == 0 && json_array_size(parts) > 1;
    if (read && !needless && order_list_reproduce(&list, &played))
        json_array_set(parts, 0, json_array_get(played.parts, 0));
    else if (read && !needless)
        review_write(&list, &playback->review);
    recording_free(&played);
    order_list_free(&list);
    return read;
}

static bool start(Playback *playback, const char *path, Error *error)
{
    Error cause;
    bool read = read_orders(playback, path, &cause);
    list_clips(playback);
    int32_t count = playback->places.count;
    if (count == 0 && !read)
        return FAIL(error, "%s", cause.text);
    if (!read)
        text_addf(&playback->review, "The first part cannot be read: %s\n", cause.text);
    if (recording_notice(&playback->recording))
        text_addf(&playback->review, "%s\n", recording_notice(&playback->recording));
    if (count == 0 && playback->review.length > 0)
        return true;
    if (count == 0)
        return FAIL(error, "%s: the recording is empty", playback->name.bytes);
    return go_to(playback, 0, error);
}

bool playback_open_recording(Playback *playback, Recording recording, const char *path,
                             Error *error)
{
    *playback = (Playback){.recording = recording};
    text_add(&playback->name, file_label(path));
    if (start(playback, path, error))
        return true;
    playback_close(playback);
    return false;
}

bool playback_open(Playback *playback, const char *path, Error *error)
{
    *playback = (Playback){0};
    Document document;
    Recording recording;
    if (!stored_open(&document, path, "replay", "save", error))
        return false;
    recording_decode(&recording, document_root(&document));
    if (document_close(&document))
        return playback_open_recording(playback, recording, path, error);
    recording_free(&recording);
    return false;
}

void playback_open_par(Playback *playback, const Game *game)
{
    *playback = (Playback){.of_par = true};
    game_start_proof(&playback->game, game);
}

void playback_close(Playback *playback)
{
    game_free(&playback->game);
    text_free(&playback->review);
    recording_free(&playback->recording);
    text_free(&playback->name);
    free(playback->places.items);
    clip_reader_free(&playback->clip);
    battle_free(&playback->spare);
    *playback = (Playback){0};
}

/* Par's proof is only orders, so it is played once and recorded, like any other game. */
static void record_par(Playback *playback)
{
    if (playback->recording.parts)
        return;
    Game *game = &playback->game;
    Recorder recorder = {0};
    game_finish_work(game);
    recorder_begin(&recorder, game);
    for (int32_t i = 0; i < game->proof.count; i++) {
        GameOrder order = game_order_of(game->proof.items[i]);
        recorder_order(&recorder, game, &order, NULL, NULL);
        while (game->battle.phase == PHASE_WAVE)
            recorder_turn(&recorder, game, NULL);
    }
    playback->recording = recorder_so_far(&recorder, game);
    recorder_free(&recorder);
    list_clips(playback);
    go_to(playback, 0, NULL);
}

static bool apply_step(Playback *playback, Error *error)
{
    Game *game = &playback->game;
    battle_copy(&playback->spare, &game->battle);
    if (!clip_apply(&playback->clip, &playback->spare, error))
        return false;
    if (game->stage != STAGE_BATTLE || battle_is_over(&game->battle) ||
        battle_is_over(&playback->spare))
        return FAIL(error, "the clip goes on after its battle");
    Battle before = game->battle;
    game->battle = playback->spare;
    playback->spare = before;
    return true;
}

/* What a clip's last step left is the next clip's snapshot. */
static bool take_step(Playback *playback, Events *events, Error *error)
{
    ClipReader *clip = &playback->clip;
    if (!clip_step(clip, &playback->game.battle.map, events, error))
        return false;
    playback->given = clip->order;
    playback->order = clip->ordered ? &playback->given : NULL;
    if (clip->steps_read == clip->step_count)
        return go_to(playback, playback->place + 1, error);
    Error cause;
    return apply_step(playback, &cause) ||
           FAIL(error, "%s: steps[%d]: %s", clip->name.bytes, clip->steps_read - 1, cause.text);
}

Played playback_step(Playback *playback, Events *events, Error *error)
{
    if (playback->of_par && game_work(&playback->game))
        return PLAYED_WORK;
    record_par(playback);
    if (playback->broken) {
        error_set(error, "%s: clip %d is damaged", playback->name.bytes, playback->place + 1);
        return PLAYED_FAULT;
    }
    if (is_at_end(playback))
        return PLAYED_END;
    playback->broken = !take_step(playback, events, error);
    return playback->broken ? PLAYED_FAULT : playback->order ? PLAYED_ORDER : PLAYED_TURN;
}

static bool seek(Playback *playback, int32_t from, int32_t direction, Error *error)
{
    int32_t last = playback->places.count - 1, place = int_clamp(from, 0, last);
    while (place + direction >= 0 && place + direction <= last &&
           !playback->places.items[place].launches)
        place += direction;
    return go_to(playback, place, error);
}

bool playback_next_wave(Playback *playback, Error *error)
{
    record_par(playback);
    return seek(playback, playback->place + 1, 1, error);
}

bool playback_last_wave(Playback *playback, Error *error)
{
    record_par(playback);
    bool at_its_start = playback->broken || playback->clip.steps_read == 0;
    return seek(playback, playback->place - at_its_start, -1, error);
}
