#include "format/stored.h"

#include <string.h>

#include "base/mem.h"

static void *allocate(size_t size)
{
    return mem_resize(NULL, size, 1);
}

/* Scores have only gained keys, so releases that share an account can all add to them. */
static int32_t format_of(const char *kind)
{
    return strcmp(kind, "scores") == 0 ? 1 : STORED_FORMAT;
}

json_t *stored_new(const char *kind)
{
    /* Out of memory, jansson would silently leave values out. Our allocator exits instead. */
    json_set_alloc_funcs(allocate, free);
    return json_pack("{ss si ss}", "skerry", kind, "format", format_of(kind), "release",
                     SKERRY_VERSION);
}

bool stored_write(const char *path, json_t *root, Error *error)
{
    Text text = {0};
    json_append_line(root, &text);
    bool written = false;
    if (text.length > STORED_BYTES_MAX)
        error_set(error, "cannot write %s: it would pass the limit of %d MB", path,
                  STORED_BYTES_MAX / MEGABYTE);
    else
        written =
            file_make_folders(path, error) && file_write(path, text.bytes, text.length, error);
    text_free(&text);
    return written;
}

bool stored_open(Document *document, const char *path, const char *kind, const char *other_kind,
                 Error *error)
{
    if (!document_open(document, path, STORED_BYTES_MAX, error))
        return false;
    Node root = document_root(document);
    const char *found = node_string(node_member(&root, "skerry"), "");
    if (strcmp(found, kind) != 0 && !(other_kind && strcmp(found, other_kind) == 0))
        node_fail(root, "this is not a Skerry %s file", kind);
    int32_t format = node_int(node_member(&root, "format"), 1, INT32_MAX, format_of(kind));
    if (format > format_of(kind))
        node_fail(root, "written by a newer Skerry, in format %d; this one reads up to %d", format,
                  format_of(kind));
    return !document->failed || document_close(document);
}

static json_t *set_encode(const Field *field, int32_t bits)
{
    json_t *ids = json_array();
    for (int32_t member = field->least; member <= field->most; member++)
        if (bits >> member & 1)
            json_array_append_new(ids, json_string(field->id_of(member)));
    return ids;
}

json_t *fields_encode(json_t *object, const Fields *fields, const void *record)
{
    for (const Field *field = fields->items; field < fields->items + fields->count; field++) {
        int32_t value = field_get(field, record);
        if (field->is_set)
            json_object_set_new(object, field->name, set_encode(field, value));
        else if (field->id_of)
            json_object_set_new(object, field->name, json_string(field->id_of(value)));
        else if (value != 0)
            json_object_set_new(object, field->name, json_integer(value));
    }
    return object;
}

static int32_t id_decode(Node node, const Field *field)
{
    int32_t value = field->least;
    const char *id = node_string(node, NULL);
    if (!id)
        return field->least == NONE ? NONE : 0;
    if (!id_find(field->id_of, field->least, field->most, id, &value))
        node_fail(node, "'%.40s' is not known to this Skerry", id);
    return value;
}

static int32_t set_decode(Node ids, const Field *field)
{
    int32_t bits = 0, count = node_count(ids, field->most - field->least + 1);
    for (int32_t i = 0; i < count; i++) {
        Node item = node_item(&ids, i);
        int32_t member = item.value ? id_decode(item, field) : NONE;
        if (member != NONE)
            bits |= 1 << member;
    }
    return bits;
}

void fields_decode(Node object, const Fields *fields, void *record)
{
    for (const Field *field = fields->items; field < fields->items + fields->count; field++) {
        Node node = node_member(&object, field->name);
        if (field->is_set)
            field_set(field, record, set_decode(node, field));
        else if (field->id_of)
            field_set(field, record, id_decode(node, field));
        else
            field_set(field, record, node_int(node, field->least, field->most, 0));
    }
}

void text_decode(Node node, char *out, size_t size)
{
    if (!text_escape(out, size, node_string(node, "")))
        node_fail(node, "longer than the limit of %zu bytes", size - 1);
}
