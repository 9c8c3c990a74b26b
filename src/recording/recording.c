#include "recording/recording.h"

#include <string.h>

#include "format/stored.h"
#include "recording/packed.h"
#include "recording/rules_mark.h"

void recording_free(Recording *recording)
{
    json_decref(recording->parts);
    *recording = (Recording){0};
}

json_t *recording_encode(const Recording *recording)
{
    return json_pack("{sb sb sO}", "full", recording->full, "damaged", recording->damaged, "parts",
                     recording->parts);
}

/* A save's game goes with its orders, since it alone tells how they turned out. */
static json_t *part_of_format_1(Node file, Node replay)
{
    json_t *orders = json_copy(replay.value);
    json_object_set(orders, "game", node_member(&file, "game").value);
    return json_pack("{si sO* so*}", "format", 1, "release", node_member(&file, "release").value,
                     "orders", packed_encode(orders));
}

void recording_decode(Recording *recording, Node file)
{
    *recording = (Recording){0};
    Node node = node_member(&file, "recording"), replay = node_member(&file, "replay");
    if (!node.value && node_object(replay)) {
        recording->parts = json_pack("[o]", part_of_format_1(file, replay));
        return;
    }
    Node parts = node_member(&node, "parts");
    if (node_count(parts, INT32_MAX) == 0)
        node_fail(node, "missing");
    recording->parts = json_incref(parts.value);
    recording->full = node_bool(node_member(&node, "full"), false);
    recording->damaged = node_bool(node_member(&node, "damaged"), false);
}

_Static_assert(RECORDING_BYTES_MAX == 4 * MEGABYTE, "the notice gives the limit");

const char *recording_notice(const Recording *recording)
{
    if (recording->full)
        return "The recording stops short, at its limit of 4 MB.";
    return recording->damaged ? "The recording starts late: a save had lost its beginning." : NULL;
}

json_t *part_new(json_t *base)
{
    json_t *part = stored_new("part");
    json_object_set_new(part, "rules", json_string(RULES_MARK));
    json_object_set_new(part, "base", packed_encode(json_incref(base)));
    json_object_set_new(part, "clips", json_array());
    return part;
}

json_t *part_orders(const json_t *part)
{
    return json_object_get(part, "orders");
}

static bool part_says(const json_t *part, const char *key, const char *value)
{
    const char *said = json_string_value(json_object_get(part, key));
    return said && strcmp(said, value) == 0;
}

bool part_has_these_rules(const json_t *part)
{
    return part_says(part, "rules", RULES_MARK);
}

bool part_is_current(const json_t *part)
{
    return part_has_these_rules(part) && part_says(part, "release", SKERRY_VERSION) &&
           json_integer_value(json_object_get(part, "format")) == STORED_FORMAT &&
           json_is_array(json_object_get(part, "clips"));
}
