#include "format/json.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "format/file.h"

/* The length of the bytes without the white space at their end. */
static size_t trimmed_length(const char *bytes, size_t count)
{
    while (count > 0 && bytes[count - 1] && strchr(" \t\r\n", bytes[count - 1]))
        count--;
    return count;
}

/*
 * jansson names only the token at which it stopped, which does not explain a comment or a trailing
 * comma. Its `position` is just past that token.
 */
static const char *hint_for(const json_error_t *fault, const char *bytes)
{
    enum json_error_code code = json_error_code(fault);
    if (fault->position < 1 ||
        (code != json_error_invalid_syntax && code != json_error_end_of_input_expected))
        return "";
    size_t before = trimmed_length(bytes, (size_t)fault->position - 1);
    char last = bytes[fault->position - 1], previous = before > 0 ? bytes[before - 1] : '\0';
    if ((last == '/' || last == '#') && previous != '\\')
        return " (JSON has no comments)";
    if ((last == '}' || last == ']') && previous == ',')
        return " (JSON allows no comma after the last item)";
    return "";
}

bool document_parse(Document *document, const char *name, const char *bytes, size_t count,
                    Error *error)
{
    *document = (Document){.name = name, .error = error};
    size_t mark = byte_order_mark_length(bytes, count);
    bytes += mark;
    count -= mark;
    if (count >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0))
        return FAIL(error, "%s: this is UTF-16 text; save it as UTF-8", name);
    json_error_t fault = {0};
    document->root = trimmed_length(bytes, count) == 0
                         ? json_object()
                         : json_loadb(bytes, count, JSON_REJECT_DUPLICATES, &fault);
    return document->root || FAIL(error, "%s:%d:%d: %s%s", name, fault.line, fault.column,
                                  fault.text, hint_for(&fault, bytes));
}

bool document_open(Document *document, const char *path, size_t limit, Error *error)
{
    Text text;
    bool opened = file_read(path, limit, &text, error) &&
                  document_parse(document, file_label(path), text.bytes, text.length, error);
    text_free(&text);
    return opened;
}

Node document_root(Document *document)
{
    return (Node){.document = document, .value = document->root};
}

bool document_close(Document *document)
{
    json_decref(document->root);
    document->root = NULL;
    return !document->failed;
}

static void add_place(Text *place, const Node *node)
{
    int32_t depth = 0;
    for (const Node *step = node; step->parent; step = step->parent)
        depth++;
    while (depth-- > 0) {
        const Node *step = node;
        for (int32_t i = 0; i < depth; i++)
            step = step->parent;
        if (step->key)
            text_addf(place, "%s%s", place->length ? "." : "", step->key);
        else
            text_addf(place, "[%d]", step->index);
    }
}

void node_fail(Node node, const char *format, ...)
{
    Document *document = node.document;
    if (document->failed)
        return;
    document->failed = true;
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    Text place = {0};
    add_place(&place, &node);
    error_set(document->error, "%s: %.200s%s%s", document->name, text_string(&place),
              place.length ? ": " : "", cause.text);
    text_free(&place);
}

/* Whether there is a value to read: one that is present and of the wrong type is a fault. */
static bool expect(Node node, bool right_type, const char *wanted)
{
    if (node.value && !right_type)
        node_fail(node, "expected %s", wanted);
    return right_type;
}

static Node child(const Node *parent, const char *key, int32_t index, json_t *value)
{
    return (Node){parent->document, parent, key, index, json_is_null(value) ? NULL : value};
}

bool node_object(Node node)
{
    return expect(node, json_is_object(node.value), "an object, {...}");
}

Node node_member(const Node *object, const char *key)
{
    return child(object, key, 0, node_object(*object) ? json_object_get(object->value, key) : NULL);
}

Node node_item(const Node *array, int32_t index)
{
    return child(array, NULL, index, json_array_get(array->value, (size_t)index));
}

int32_t node_count(Node array, int32_t most)
{
    if (!expect(array, json_is_array(array.value), "a list, [...]"))
        return 0;
    size_t count = json_array_size(array.value);
    if (count <= (size_t)most)
        return (int32_t)count;
    node_fail(array, "has %zu items, and the limit is %d", count, most);
    return 0;
}

int32_t node_int(Node node, int32_t least, int32_t most, int32_t fallback)
{
    if (!expect(node, json_is_number(node.value), "a whole number"))
        return fallback;
    double value = json_number_value(node.value);
    if (value < least || value > most)
        node_fail(node, "%.15g is not from %d to %d", value, least, most);
    else if (expect(node, value == (int32_t)value, "a whole number"))
        return (int32_t)value;
    return fallback;
}

bool node_bool(Node node, bool fallback)
{
    bool present = expect(node, json_is_boolean(node.value), "true or false");
    return present ? json_is_true(node.value) : fallback;
}

const char *node_string(Node node, const char *fallback)
{
    bool present = expect(node, json_is_string(node.value), "a string in quotes");
    return present ? json_string_value(node.value) : fallback;
}

static int append(const char *bytes, size_t count, void *text)
{
    text_add_bytes(text, bytes, count);
    return 0;
}

void json_append_line(json_t *value, Text *out)
{
    json_dump_callback(value, append, out, JSON_COMPACT);
    json_decref(value);
    text_add(out, "\n");
}
