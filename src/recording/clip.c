#include "recording/clip.h"

#include "battle/restore.h"
#include "format/snapshot.h"
#include "format/stored.h"
#include "recording/event_records.h"
#include "recording/packed.h"

enum { THE_BATTLE = BATTLE_LISTS, FULL_STEPS = 2000, FULL_WEIGHT = 30000 };

/* Its own fields end with the stores. The rest has padding, which must not be compared. */
enum { BATTLE_FACTS_SIZE = offsetof(Battle, stores) + sizeof(Stores) };

static Records records_of(const Battle *battle, int32_t timeline)
{
    if (timeline == THE_BATTLE)
        return (Records){"battle", battle_fields, BATTLE_FACTS_SIZE, battle, 1};
    const RecordList *list = &battle_lists[timeline];
    int32_t count = records_count(battle, list);
    return (Records){list->name, list->fields, list->record_size,
                     count > 0 ? records_at(battle, list, 0) : NULL, count};
}

/* A member that the base has and the game lacks is null. */
static json_t *changes_from(json_t *base, json_t *whole)
{
    const char *key;
    json_t *value, *snapshot = json_copy(whole);
    json_object_foreach(base, key, value) {
        if (json_equal(value, json_object_get(snapshot, key)))
            json_object_del(snapshot, key);
        else if (!json_object_get(snapshot, key))
            json_object_set_new(snapshot, key, json_null());
    }
    return snapshot;
}

void clip_begin(ClipWriter *clip, const Game *game, ClipBase base)
{
    clip_writer_free(clip);
    clip->snapshot = snapshot_encode(game);
    clip->game = changes_from(base.snapshot, clip->snapshot);
    json_t *battle = json_object_get(clip->game, "battle");
    if (base.is_near && battle)
        json_object_set_new(clip->game, "battle",
                            changes_from(json_object_get(base.snapshot, "battle"), battle));
    for (int32_t i = 0; i < CLIP_TIMELINES; i++)
        clip->timelines[i] = timeline_begin(records_of(&game->battle, i));
}

static json_t *step_encode(const GameOrder *order, const Events *events)
{
    json_t *step = json_object(), *list = events->count > 0 ? json_array() : NULL;
    if (order)
        json_object_set_new(step, "order", json_string(game_order_text(order).text));
    for (int32_t i = 0; i < events->count; i++)
        json_array_append_new(list, fields_encode(json_object(), &event_fields, &events->items[i]));
    if (list)
        json_object_set_new(step, "events", list);
    return step;
}

void clip_add(ClipWriter *clip, const GameOrder *order, const Battle *battle, const Events *events)
{
    text_add(&clip->steps, clip->step_count > 0 ? "," : "");
    json_append_line(step_encode(order, events), &clip->steps);
    for (int32_t i = 0; i < CLIP_TIMELINES; i++)
        timeline_add(&clip->timelines[i], records_of(battle, i));
    clip->step_count++;
    clip->weight += battle->pirates.count + events->count;
}

bool clip_is_full(const ClipWriter *clip)
{
    return clip->step_count >= FULL_STEPS || clip->weight >= FULL_WEIGHT;
}

json_t *clip_pack(const ClipWriter *clip)
{
    Text text = {0};
    text_add(&text, "{\"game\":");
    json_append_line(json_incref(clip->game), &text);
    text_addf(&text, ",\"steps\":[%s],\"timelines\":{", text_string(&clip->steps));
    const char *gap = "";
    for (int32_t i = 0; i < CLIP_TIMELINES; i++) {
        if (!clip->timelines[i].changed)
            continue;
        text_addf(&text, "%s\"%s\":", gap, clip->timelines[i].kind.name);
        timeline_write(&clip->timelines[i], &text);
        gap = ",";
    }
    text_add(&text, "}}");
    return packed_encode_text(text);
}

void clip_writer_free(ClipWriter *clip)
{
    json_decref(clip->snapshot);
    json_decref(clip->game);
    text_free(&clip->steps);
    for (int32_t i = 0; i < CLIP_TIMELINES; i++)
        timeline_writer_free(&clip->timelines[i]);
    *clip = (ClipWriter){0};
}

/* It starts from the snapshot as it was stored, since loading may put a list in another order. */
static TimelineReader open_timeline(int32_t index, Records kind, Node timeline, Node battle)
{
    TimelineReader reader = timeline_open(kind, index == THE_BATTLE ? 1 : battle_lists[index].most);
    Node list = node_member(&battle, kind.name);
    if (index == THE_BATTLE)
        timeline_add_record(&reader, timeline, battle);
    else
        for (int32_t i = 0, count = node_count(list, reader.most); i < count; i++)
            timeline_add_record(&reader, timeline, node_item(&list, i));
    return reader;
}

static bool is_open(const TimelineReader *reader)
{
    return reader->most > 0;
}

void clip_open(ClipReader *clip, Node root, ClipBase base, Game *game)
{
    clip_reader_free(clip);
    clip->root = json_incref(root.value);
    text_add(&clip->name, root.document->name);
    clip->step_count = node_count(node_member(&root, "steps"), INT32_MAX);
    Node snapshot = node_member(&root, "game"), timelines = node_member(&root, "timelines");
    if (base.is_near)
        json_object_update_missing(json_object_get(snapshot.value, "battle"),
                                   json_object_get(base.snapshot, "battle"));
    if (node_object(snapshot))
        json_object_update_missing(snapshot.value, base.snapshot);
    snapshot_decode(snapshot, game);
    Node battle = node_member(&snapshot, "battle");
    for (int32_t i = 0; i < CLIP_TIMELINES; i++) {
        Records kind = records_of(&(Battle){0}, i);
        Node timeline = node_member(&timelines, kind.name);
        if (timeline.value)
            clip->timelines[i] = open_timeline(i, kind, timeline, battle);
    }
}

json_t *clip_snapshot(const ClipReader *clip)
{
    return json_object_get(clip->root, "game");
}

static void step_decode(ClipReader *clip, Node step, const Map *map, Events *events)
{
    Node order = node_member(&step, "order"), list = node_member(&step, "events");
    Error cause;
    clip->ordered = order.value != NULL;
    if (clip->ordered && !game_order_parse(&clip->order, node_string(order, ""), &cause))
        node_fail(order, "%s", cause.text);
    for (int32_t i = 0, count = node_count(list, INT32_MAX); i < count; i++) {
        Event event;
        if (event_decode(node_item(&list, i), map, &event))
            events_add(events, event);
    }
}

bool clip_step(ClipReader *clip, const Map *map, Events *events, Error *error)
{
    Document document = {.root = clip->root, .name = clip->name.bytes, .error = error};
    Node root = document_root(&document);
    Node steps = node_member(&root, "steps"), timelines = node_member(&root, "timelines");
    step_decode(clip, node_item(&steps, clip->steps_read++), map, events);
    for (TimelineReader *each = clip->timelines; each < clip->timelines + CLIP_TIMELINES; each++)
        if (is_open(each))
            timeline_step(each, node_member(&timelines, each->records.name));
    return !document.failed;
}

bool clip_apply(const ClipReader *clip, Battle *battle, Error *error)
{
    Records own = clip->timelines[THE_BATTLE].records;
    for (int32_t i = 0; i < battle_fields.count && own.count > 0; i++)
        field_set(&battle_fields.items[i], battle, field_get(&battle_fields.items[i], own.first));
    for (int32_t i = 0; i < BATTLE_LISTS; i++) {
        Records records = clip->timelines[i].records;
        if (is_open(&clip->timelines[i]))
            records_reset(battle, &battle_lists[i], records.count);
        if (records.count > 0)
            memcpy(records_at(battle, &battle_lists[i], 0), records.first,
                   (size_t)records.count * records.size);
    }
    /* A pirate's anchor is not recorded, and his own tile will always do for one. */
    for (int32_t i = 0; i < battle->pirates.count; i++)
        battle->pirates.items[i].anchor = pirate_tile(&battle->pirates.items[i]);
    return battle_restore_again(battle, error);
}

void clip_reader_free(ClipReader *clip)
{
    json_decref(clip->root);
    text_free(&clip->name);
    for (int32_t i = 0; i < CLIP_TIMELINES; i++)
        timeline_reader_free(&clip->timelines[i]);
    *clip = (ClipReader){0};
}

bool battles_look_alike(const Battle *recorded, const Battle *played, Error *error)
{
    for (int32_t i = 0; i < CLIP_TIMELINES; i++)
        if (!records_look_alike(records_of(recorded, i), records_of(played, i), error))
            return false;
    return true;
}

static Records records_of_events(const Events *events)
{
    return (Records){"events", event_fields, sizeof(Event), events->items, events->count};
}

bool events_look_alike(const Events *recorded, const Events *played, Error *error)
{
    return records_look_alike(records_of_events(recorded), records_of_events(played), error);
}
