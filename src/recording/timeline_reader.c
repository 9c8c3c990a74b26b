#include "recording/timeline_reader.h"

#include "format/stored.h"

/* A place in the changes of one field. */
typedef struct {
    json_t *items; /* NULL if it never changes */
    int32_t next;
    int32_t unit;
    int32_t left, change; /* of the run that is being read */
} Cursor;

struct Living {
    int32_t life; /* its index in the timeline */
    int32_t went;
    Cursor *cursors; /* one for each field */
};

static void *record_of(const TimelineReader *reader, int32_t index)
{
    return reader->bytes.bytes + (size_t)index * reader->records.size;
}

static void show_records(TimelineReader *reader)
{
    reader->records.first = reader->bytes.bytes;
    reader->records.count = reader->living.count;
}

void timeline_add_record(TimelineReader *reader, Node timeline, Node record)
{
    Fields fields = reader->records.fields;
    Node lives = node_member(&timeline, "lives"), units = node_member(&timeline, "units");
    Node life = node_item(&lives, reader->next_life), changes = node_member(&life, "changes");
    Living living = {reader->next_life++, node_int(node_member(&life, "went"), 0, INT32_MAX, NONE),
                     mem_zeroed((size_t)fields.count, sizeof(Cursor))};
    for (int32_t i = 0; i < fields.count; i++) {
        Node items = node_member(&changes, fields.items[i].name);
        living.cursors[i].items = node_count(items, INT32_MAX) > 0 ? items.value : NULL;
        living.cursors[i].unit =
            node_int(node_member(&units, fields.items[i].name), 1, INT32_MAX, 1);
    }
    LIST_ADD(reader->living, living);
    size_t size = reader->records.size;
    fields_decode(record, &fields, memset(text_extend(&reader->bytes, size), 0, size));
    show_records(reader);
}

TimelineReader timeline_open(Records kind, int32_t most)
{
    return (TimelineReader){.records = {kind.name, kind.fields, kind.size, NULL, 0}, .most = most};
}

void timeline_reader_free(TimelineReader *reader)
{
    for (int32_t i = 0; i < reader->living.count; i++)
        free(reader->living.items[i].cursors);
    free(reader->living.items);
    text_free(&reader->bytes);
    *reader = (TimelineReader){0};
}

static void remove_gone(TimelineReader *reader)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < reader->living.count; i++) {
        Living living = reader->living.items[i];
        if (living.went == reader->steps) {
            free(living.cursors);
            continue;
        }
        memmove(record_of(reader, kept), record_of(reader, i), reader->records.size);
        reader->living.items[kept++] = living;
    }
    reader->living.count = kept;
    text_truncate(&reader->bytes, (size_t)kept * reader->records.size);
}

/* An item is one step's change, [STEPS] of none, or [STEPS, CHANGE]. */
static void change_number(Cursor *cursor, Node series, const Field *field, void *record)
{
    if (cursor->left == 0) {
        Node item = node_item(&series, cursor->next++);
        bool run = json_is_array(item.value);
        cursor->left = run ? node_int(node_item(&item, 0), 1, INT32_MAX, 1) : 1;
        cursor->change = node_int(run ? node_item(&item, 1) : item, INT32_MIN, INT32_MAX, 0);
    }
    cursor->left--;
    if (cursor->change == 0)
        return;
    int64_t value =
        (field_get(field, record) / cursor->unit + (int64_t)cursor->change) * cursor->unit;
    if (value < field->least || value > field->most)
        node_fail(series, "%lld is not from %d to %d", (long long)value, field->least, field->most);
    else
        field_set(field, record, (int32_t)value);
}

static void change_id(Cursor *cursor, Node list, const Field *field, void *record, int32_t step)
{
    Node item = node_item(&list, cursor->next);
    if (node_int(node_member(&item, "step"), step, INT32_MAX, NONE) != step)
        return;
    fields_decode(item, &(Fields){field, 1}, record);
    cursor->next++;
}

static void change_record(const TimelineReader *reader, int32_t index, Node lives)
{
    const Living *living = &reader->living.items[index];
    Node life = node_item(&lives, living->life), changes = node_member(&life, "changes");
    for (int32_t i = 0; i < reader->records.fields.count; i++) {
        const Field *field = &reader->records.fields.items[i];
        Cursor *cursor = &living->cursors[i];
        Node items = {lives.document, &changes, field->name, 0, cursor->items};
        if (cursor->items && field->id_of)
            change_id(cursor, items, field, record_of(reader, index), reader->steps);
        else if (cursor->items)
            change_number(cursor, items, field, record_of(reader, index));
    }
}

static void add_newcomers(TimelineReader *reader, Node timeline, Node lives)
{
    while (!lives.document->failed) {
        Node life = node_item(&lives, reader->next_life);
        if (node_int(node_member(&life, "came"), reader->steps, INT32_MAX, NONE) != reader->steps)
            return;
        if (reader->living.count == reader->most)
            node_fail(life, "there are more at once than the limit of %d", reader->most);
        else
            timeline_add_record(reader, timeline, node_member(&life, "as"));
    }
}

void timeline_step(TimelineReader *reader, Node timeline)
{
    Node lives = node_member(&timeline, "lives");
    remove_gone(reader);
    show_records(reader);
    for (int32_t i = 0; i < reader->living.count; i++)
        change_record(reader, i, lives);
    add_newcomers(reader, timeline, lives);
    reader->steps++;
}
