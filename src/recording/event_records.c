#include "recording/event_records.h"

#include "format/stored.h"

enum { SIDE = MAP_PLAY_SIDE_MAX };
enum {
    HAS_TOWER = 1 << 0,
    HAS_PIRATE = 1 << 1,
    HAS_RANGE = 1 << 2,
    HAS_PLOY = 1 << 3,
    HAS_POWDER = 1 << 4,
};

static const struct {
    const char *id;
    int32_t has;
} kinds[EVENT_KINDS] = {
    [EVENT_SHOT] = {"shot", HAS_TOWER},
    [EVENT_CONE] = {"cone", HAS_TOWER | HAS_RANGE},
    [EVENT_SPLASH] = {"splash", HAS_RANGE},
    [EVENT_RING] = {"ring", HAS_TOWER | HAS_RANGE},
    [EVENT_DRAG] = {"drag", HAS_PIRATE},
    [EVENT_DEATH] = {"death", HAS_PIRATE},
    [EVENT_RISE] = {"rise", HAS_PIRATE},
    [EVENT_HEAL] = {"heal", HAS_PIRATE},
    [EVENT_GRENADE] = {"grenade", HAS_TOWER | HAS_PIRATE},
    [EVENT_BREACH] = {"breach", 0},
    [EVENT_FIRE] = {"fire", 0},
    [EVENT_PANIC] = {"panic", HAS_PIRATE},
    [EVENT_BOAT] = {"boat", HAS_PIRATE},
    [EVENT_THEFT] = {"theft", HAS_PIRATE},
    [EVENT_GNAW] = {"gnaw", HAS_PIRATE},
    [EVENT_DROP] = {"drop", HAS_PIRATE},
    [EVENT_LOSS] = {"loss", HAS_PIRATE},
    [EVENT_STRANDED] = {"stranded", HAS_PIRATE},
    [EVENT_PRIZE] = {"prize", 0},
    [EVENT_INCOME] = {"income", HAS_TOWER},
    [EVENT_WARNING] = {"warning", HAS_PIRATE | HAS_PLOY},
    [EVENT_PLOY] = {"ploy", HAS_PIRATE | HAS_PLOY},
    [EVENT_POWDER] = {"powder", HAS_POWDER},
    [EVENT_WAVE_START] = {"wave-start", 0},
    [EVENT_WAVE_END] = {"wave-end", 0},
    [EVENT_VICTORY] = {"victory", 0},
    [EVENT_DEFEAT] = {"defeat", 0},
};

static const char *event_id(int32_t kind)
{
    return kinds[kind].id;
}

_Static_assert(sizeof(EventKind) == sizeof(int32_t), "a field is an int32_t");

static const Field event_table[] = {
    FIELD_ID(Event, "kind", kind, 0, EVENT_KINDS, event_id),
    FIELD_NUMBER(Event, "x", at.x, 0, SIDE - 1),
    FIELD_NUMBER(Event, "y", at.y, 0, SIDE - 1),
    FIELD_NUMBER(Event, "from_x", from.x, 0, SIDE - 1),
    FIELD_NUMBER(Event, "from_y", from.y, 0, SIDE - 1),
    FIELD_ID(Event, "tower", tower, NONE, TOWER_COUNT, tower_id),
    FIELD_ID(Event, "pirate", pirate, NONE, PIRATE_COUNT, pirate_id),
    FIELD_NUMBER(Event, "amount", amount, 0, INT32_MAX),
    FIELD_NUMBER(Event, "chests", chests, 0, CHESTS_MAX),
    FIELD_NUMBER(Event, "doubloons", doubloons, 0, DOUBLOONS_MAX),
};

const Fields event_fields = FIELDS(event_table);

bool event_decode(Node node, const Map *map, Event *event)
{
    int32_t kind;
    if (!id_find(event_id, 0, EVENT_KINDS - 1, node_string(node_member(&node, "kind"), ""), &kind))
        return false;
    fields_decode(node, &event_fields, event);
    int32_t has = kinds[kind].has;
    if (!map_contains(map, event->at) || !map_contains(map, event->from))
        node_fail(node, "it is off the map");
    if ((has & HAS_TOWER) && event->tower == NONE)
        node_fail(node, "it has no tower");
    if ((has & HAS_PIRATE) && event->pirate == NONE)
        node_fail(node, "it has no pirate");
    if ((has & HAS_RANGE) && event->amount > RANGE_MAX)
        node_fail(node, "it reaches too far");
    bool known = event->amount < (has & HAS_PLOY ? (int32_t)PLOY_COUNT : (int32_t)POWDER_COUNT);
    return !node.document->failed && (known || !(has & (HAS_PLOY | HAS_POWDER)));
}
