/*
 * Reading JSON with jansson, so that each fault names its file, its place and its cause:
 * "voyage.json: battle.towers[2].level: 9 is not from 1 to 3".
 *
 * A reader walks the document by nodes and checks once, at the end. The first fault is kept, and a
 * value that is missing, null or at fault reads as its fallback.
 */
#ifndef SKERRY_FORMAT_JSON_H
#define SKERRY_FORMAT_JSON_H

#include <jansson.h>

#include "base/error.h"

typedef struct {
    json_t *root;
    const char *name;
    Error *error;
    bool failed;
} Document;

/* A value and the path to it. It refers to its parent, which must outlive it. */
typedef struct Node {
    Document *document;
    const struct Node *parent;
    const char *key; /* NULL for an item of an array */
    int32_t index;
    json_t *value; /* NULL when missing or null */
} Node;

/* A blank file is an empty object. `name` and `error` are kept until the document is closed. */
bool document_open(Document *document, const char *path, size_t limit, Error *error);
bool document_parse(Document *document, const char *name, const char *bytes, size_t count,
                    Error *error);
Node document_root(Document *document);
/* Frees the document and its strings. False if any fault was found. */
bool document_close(Document *document);

Node node_member(const Node *object, const char *key);
Node node_item(const Node *array, int32_t index);
/* The length of an array that may have `most` items. */
int32_t node_count(Node array, int32_t most);
/* Whether the value is an object, to walk with json_object_foreach. */
bool node_object(Node node);

int32_t node_int(Node node, int32_t least, int32_t most, int32_t fallback);
bool node_bool(Node node, bool fallback);
const char *node_string(Node node, const char *fallback);

PRINTF_LIKE(2) void node_fail(Node node, const char *format, ...);

/* Appends a value as one line, and frees it. */
void json_append_line(json_t *value, Text *out);

#endif
