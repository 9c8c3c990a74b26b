/*
 * Tables that describe a record's stored facts: the permanent name and the range of each. Hashes,
 * saves and recordings all walk such tables, so that a fact is listed once.
 */
#ifndef SKERRY_BASE_FIELDS_H
#define SKERRY_BASE_FIELDS_H

#include <stddef.h>

#include "base/error.h"
#include "base/mem.h"

/* For an index or a kind that is absent. */
enum { NONE = -1 };

/* The permanent id of a value, or NULL past the last one. NONE is "none". */
typedef const char *IdOf(int32_t value);

/* The `end` of a field whose values run on for as long as they have ids. */
enum { OPEN_END = INT32_MAX };

typedef struct {
    const char *name;
    size_t offset; /* of an int32_t */
    int32_t least, most;
    IdOf *id_of; /* NULL for a plain number */
    bool is_set; /* holds a bit for each value from `least` to `most` */

    /* In place of `offset`, for a fact that takes more than one member to tell. */
    int32_t (*get)(const void *record);
    void (*set)(void *record, int32_t value);
} Field;

typedef struct {
    const Field *items;
    int32_t count;
} Fields;

/* Rows of a table. An `end` is one past the last value. */
/* clang-format off */
#define FIELD_NUMBER(Type, name, member, least, most) \
    {name, offsetof(Type, member), least, most, NULL, false, NULL, NULL}
#define FIELD_ID(Type, name, member, least, end, id_of) \
    {name, offsetof(Type, member), least, (end) - 1, id_of, false, NULL, NULL}
#define FIELD_SET(Type, name, member, end, id_of) \
    {name, offsetof(Type, member), 0, (end) - 1, id_of, true, NULL, NULL}
#define FIELDS(table) {table, COUNT_OF(table)}
/* clang-format on */

/* The value from `least` to `most` that has this id. */
bool id_find(IdOf *id_of, int32_t least, int32_t most, const char *id, int32_t *value);

int32_t field_get(const Field *field, const void *record);
void field_set(const Field *field, void *record, int32_t value);
uint64_t fields_hash(uint64_t hash, const Fields *fields, const void *record);
/* Fails, naming `what` and the field, if one is out of its range. */
bool fields_check(const Fields *fields, const void *record, const char *what, Error *error);

#endif
