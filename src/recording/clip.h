/*
 * A clip is a stretch of a recording: a snapshot, and then a number of
 * steps. A step is an order or a turn, with its events and the battle as it left it.
 *
 * Only the battle is followed from step to step, so a step that changes more must be a clip's last.
 */
#ifndef SKERRY_RECORDING_CLIP_H
#define SKERRY_RECORDING_CLIP_H

#include "battle/records.h"
#include "recording/timeline_reader.h"
#include "recording/timeline_writer.h"
#include "voyage/game_order.h"

/* A battle's lists, and the battle itself as a list of one. */
enum { CLIP_TIMELINES = BATTLE_LISTS + 1 };

/* A snapshot of the same game, whose members a clip need not repeat. */
typedef struct {
    json_t *snapshot;
    bool is_near; /* it is that of the clip before, so its battle's members are not repeated either
                   */
} ClipBase;

/* Start from {0}. */
typedef struct {
    json_t *snapshot;
    json_t *game; /* that, less what the base has */
    Text steps;   /* as JSON text, since a tree of a wave's events would take megabytes */
    int32_t step_count;
    int32_t weight; /* its pirates and events, added up over the steps */
    TimelineWriter timelines[CLIP_TIMELINES];
} ClipWriter;

void clip_begin(ClipWriter *clip, const Game *game, ClipBase base);
/* `order` is NULL for a turn. */
void clip_add(ClipWriter *clip, const GameOrder *order, const Battle *battle, const Events *events);
/* Whether it should take no more steps, so that it is quick to pack and to unpack. */
bool clip_is_full(const ClipWriter *clip);
/* As packed_encode. More steps can still be added. */
json_t *clip_pack(const ClipWriter *clip);
void clip_writer_free(ClipWriter *clip);

/* Start from {0}. */
typedef struct {
    json_t *root;
    Text name;
    int32_t step_count, steps_read;
    bool ordered; /* the last step read was `order`, and not a turn */
    GameOrder order;
    TimelineReader timelines[CLIP_TIMELINES]; /* {0} for a list that never changes */
} ClipReader;

/* `game` starts as {0}, and is the caller's to free even if the document has a fault. */
void clip_open(ClipReader *clip, Node root, ClipBase base, Game *game);
/* The whole of the snapshot that it starts with, which lasts as long as the reader. */
json_t *clip_snapshot(const ClipReader *clip);
/* Reads the next step, of which there must be one, and appends its events. */
bool clip_step(ClipReader *clip, const Map *map, Events *events, Error *error);
/* Brings the clip's battle up to the last step read. If that fails, it is unfit to be shown. */
bool clip_apply(const ClipReader *clip, Battle *battle, Error *error);
void clip_reader_free(ClipReader *clip);

/* Whether a clip would show the same of both. If not, the error says where they differ. */
bool battles_look_alike(const Battle *recorded, const Battle *played, Error *error);
bool events_look_alike(const Events *recorded, const Events *played, Error *error);

#endif
