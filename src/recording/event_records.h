/* An event as a recording holds it, listed as battle/records.h lists a battle's facts. */
#ifndef SKERRY_RECORDING_EVENT_RECORDS_H
#define SKERRY_RECORDING_EVENT_RECORDS_H

#include "format/json.h"
#include "map/map.h"
#include "rules/events.h"

extern const Fields event_fields;

/*
 * False for one that cannot be shown. That is a fault unless it is of a kind that a later release
 * has added.
 */
bool event_decode(Node node, const Map *map, Event *event);

#endif
