#include "recording/timeline_writer.h"

#include "format/stored.h"

enum {
    SHORTEST_RUN = 4, /* fewer equal changes are shorter written out */
    SKIP_MAX = 16,    /* how far ahead a record is looked for, when others have gone */
    UNLIKE_MOST = 4,
    UNLIKELY_COST = 6,
};

typedef struct {
    int32_t step, field;
    int32_t value; /* in the field's units */
} Change;

struct Life {
    int32_t came, went; /* NONE for before the first step, and for not yet */
    void *record;       /* as it came */
    int32_t *values;    /* of each field now, in its units */
    LIST_OF(Change) changes;
};

static int32_t in_units(const TimelineWriter *writer, int32_t field, const void *record)
{
    return field_get(&writer->kind.fields.items[field], record) /
           int_max(writer->precisions[field].unit, 1);
}

static int32_t seen(const TimelineWriter *writer, int32_t field, const void *record)
{
    return visible_value(&writer->kind.fields.items[field], writer->precisions[field], record);
}

static void add_life(TimelineWriter *writer, const void *record, int32_t came)
{
    Fields fields = writer->kind.fields;
    Life life = {.came = came, .went = NONE, .record = mem_clone(record, 1, writer->kind.size)};
    life.values = mem_zeroed((size_t)fields.count, sizeof *life.values);
    for (int32_t i = 0; i < fields.count; i++) {
        if (came != NONE)
            field_set(&fields.items[i], life.record,
                      seen(writer, i, record) * writer->precisions[i].unit);
        life.values[i] = in_units(writer, i, life.record);
    }
    LIST_ADD(writer->living, writer->lives.count);
    LIST_ADD(writer->lives, life);
}

/* Remembers the records, and is true if they differ from the last. */
static bool take_records(TimelineWriter *writer, Records records)
{
    size_t size = (size_t)records.count * records.size;
    Text *last = &writer->last;
    if (size == last->length && (size == 0 || memcmp(records.first, last->bytes, size) == 0))
        return false;
    text_truncate(last, 0);
    if (size > 0)
        text_add_bytes(last, records.first, size);
    return true;
}

TimelineWriter timeline_begin(Records opening)
{
    TimelineWriter writer = {.kind = {opening.name, opening.fields, opening.size, NULL, 0}};
    writer.precisions = mem_zeroed((size_t)opening.fields.count, sizeof *writer.precisions);
    for (int32_t i = 0; i < opening.fields.count; i++)
        writer.precisions[i] = precision_of(opening, &opening.fields.items[i]);
    for (int32_t i = 0; i < opening.count; i++)
        add_life(&writer, record_at(opening, i), NONE);
    take_records(&writer, opening);
    return writer;
}

void timeline_writer_free(TimelineWriter *writer)
{
    for (int32_t i = 0; i < writer->lives.count; i++) {
        free(writer->lives.items[i].record);
        free(writer->lives.items[i].values);
        free(writer->lives.items[i].changes.items);
    }
    free(writer->precisions);
    free(writer->lives.items);
    free(writer->living.items);
    text_free(&writer->last);
    *writer = (TimelineWriter){0};
}

static Life *living_at(const TimelineWriter *writer, int32_t index)
{
    return &writer->lives.items[writer->living.items[index]];
}

/* No one field counts for much, since a single hit can take a great deal of health. */
static int32_t unlikeness(const TimelineWriter *writer, const void *record, const Life *life)
{
    int32_t total = 0;
    for (int32_t i = 0; i < writer->kind.fields.count; i++) {
        int64_t difference = llabs((int64_t)seen(writer, i, record) - life->values[i]);
        if (writer->precisions[i].unit > 0)
            total += difference < UNLIKE_MOST ? (int32_t)difference : UNLIKE_MOST;
    }
    return total;
}

/*
 * Records have no names, so each is taken for the living one that it is most like, from `first` on.
 * The list has shrunk enough for it to be any up to `likely`; one beyond that means that others
 * have come as these went. A wrong guess only makes the recording longer.
 */
static int32_t most_like(const TimelineWriter *writer, const void *record, int32_t first,
                         int32_t likely)
{
    int32_t best = first, least = INT32_MAX, end = int_min(first + SKIP_MAX, writer->living.count);
    for (int32_t index = first; index < end; index++) {
        int32_t cost = index > likely ? UNLIKELY_COST : 0;
        if (cost >= least)
            break;
        cost += unlikeness(writer, record, living_at(writer, index));
        if (cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

static void note_changes(const TimelineWriter *writer, Life *life, const void *record)
{
    for (int32_t i = 0; i < writer->kind.fields.count; i++) {
        int32_t value = seen(writer, i, record);
        if (value == life->values[i] || writer->precisions[i].unit == 0)
            continue;
        life->values[i] = value;
        LIST_ADD(life->changes, ((Change){writer->steps, i, value}));
    }
}

/* Lists keep their order, and grow at the end. */
static void follow(TimelineWriter *writer, Records records)
{
    int32_t before = writer->living.count, gone = int_max(before - records.count, 0);
    int32_t kept = 0, next = 0;
    for (; kept < records.count && next < before; kept++) {
        const void *record = record_at(records, kept);
        int32_t same = most_like(writer, record, next, int_max(kept + gone, next));
        for (; next < same; next++)
            living_at(writer, next)->went = writer->steps;
        writer->living.items[kept] = writer->living.items[next++];
        note_changes(writer, living_at(writer, kept), record);
    }
    for (; next < before; next++)
        living_at(writer, next)->went = writer->steps;
    writer->living.count = kept;
    for (int32_t index = kept; index < records.count; index++)
        add_life(writer, record_at(records, index), writer->steps);
}

void timeline_add(TimelineWriter *writer, Records records)
{
    if (take_records(writer, records)) {
        writer->changed = true;
        follow(writer, records);
    }
    writer->steps++;
}

static void add_run(json_t *series, int32_t steps, int64_t change)
{
    if (steps < SHORTEST_RUN)
        for (int32_t i = 0; i < steps; i++)
            json_array_append_new(series, json_integer(change));
    else if (change == 0)
        json_array_append_new(series, json_pack("[i]", steps));
    else
        json_array_append_new(series, json_pack("[iI]", steps, (json_int_t)change));
}

/* How much a number changes at each step after the record came, up to its last change. */
static json_t *series_encode(const TimelineWriter *writer, const Life *life, int32_t field)
{
    json_t *series = json_array();
    int32_t step = life->came + 1, run = 0;
    int64_t value = in_units(writer, field, life->record), repeated = 0;
    for (int32_t i = 0; i < life->changes.count; i++) {
        const Change *change = &life->changes.items[i];
        if (change->field != field)
            continue;
        if (change->step > step || change->value - value != repeated) {
            add_run(series, run, repeated);
            add_run(series, change->step - step, 0);
            repeated = change->value - value;
            run = 0;
        }
        run++;
        step = change->step + 1;
        value = change->value;
    }
    add_run(series, run, repeated);
    return series;
}

/* Each new value of a field that has ids, with its step. */
static json_t *ids_encode(const TimelineWriter *writer, const Life *life, int32_t field)
{
    json_t *list = json_array();
    const Field *only = &writer->kind.fields.items[field];
    void *record = mem_clone(life->record, 1, writer->kind.size);
    for (int32_t i = 0; i < life->changes.count; i++) {
        const Change *change = &life->changes.items[i];
        const Field *changed = &writer->kind.fields.items[change->field];
        /* One id may depend on another, as a tower's grade does on its kind. */
        if (changed->id_of)
            field_set(changed, record, change->value);
        if (changed != only)
            continue;
        json_t *item = json_pack("{si}", "step", change->step);
        json_array_append_new(list, fields_encode(item, &(Fields){only, 1}, record));
    }
    free(record);
    return list;
}

static json_t *life_encode(const TimelineWriter *writer, const Life *life)
{
    json_t *object = json_object(), *changes = json_object();
    const Fields *fields = &writer->kind.fields;
    if (life->came != NONE) {
        json_object_set_new(object, "as", fields_encode(json_object(), fields, life->record));
        json_object_set_new(object, "came", json_integer(life->came));
    }
    if (life->went != NONE)
        json_object_set_new(object, "went", json_integer(life->went));
    for (int32_t i = 0; i < life->changes.count; i++) {
        int32_t index = life->changes.items[i].field;
        const Field *field = &fields->items[index];
        if (!json_object_get(changes, field->name))
            json_object_set_new(changes, field->name,
                                (field->id_of ? ids_encode : series_encode)(writer, life, index));
    }
    json_object_set_new(object, "changes", changes);
    return object;
}

void timeline_write(const TimelineWriter *writer, Text *out)
{
    json_t *units = json_object();
    for (int32_t i = 0; i < writer->kind.fields.count; i++)
        if (writer->precisions[i].unit > 1)
            json_object_set_new(units, writer->kind.fields.items[i].name,
                                json_integer(writer->precisions[i].unit));
    text_add(out, "{\"units\":");
    json_append_line(units, out);
    text_add(out, ",\"lives\":[");
    for (int32_t i = 0; i < writer->lives.count; i++) {
        text_add(out, i > 0 ? "," : "");
        json_append_line(life_encode(writer, &writer->lives.items[i]), out);
    }
    text_add(out, "]}");
}
