#include "base/fields.h"

#include <string.h>

#include "base/hash.h"

bool id_find(IdOf *id_of, int32_t least, int32_t most, const char *id, int32_t *value)
{
    for (int32_t i = least; i <= most && id_of(i); i++)
        if (strcmp(id_of(i), id) == 0) {
            *value = i;
            return true;
        }
    return false;
}

int32_t field_get(const Field *field, const void *record)
{
    if (field->get)
        return field->get(record);
    int32_t value;
    memcpy(&value, (const char *)record + field->offset, sizeof value);
    return value;
}

void field_set(const Field *field, void *record, int32_t value)
{
    if (field->set)
        field->set(record, value);
    else
        memcpy((char *)record + field->offset, &value, sizeof value);
}

uint64_t fields_hash(uint64_t hash, const Fields *fields, const void *record)
{
    for (int32_t i = 0; i < fields->count; i++)
        hash = hash_int(hash, field_get(&fields->items[i], record));
    return hash;
}

static bool field_check(const Field *field, int32_t value, const char *what, Error *error)
{
    int32_t least = field->is_set ? 0 : field->least;
    int32_t most = field->is_set ? (int32_t)((2U << field->most) - 1) : field->most;
    bool in_range = value >= least && value <= most;
    if (field->id_of && !field->is_set)
        return (in_range && field->id_of(value)) ||
               FAIL(error, "%s: there is no such %s", what, field->name);
    return in_range || FAIL(error, "%s: %s is %d, but must be from %d to %d", what, field->name,
                            value, least, most);
}

bool fields_check(const Fields *fields, const void *record, const char *what, Error *error)
{
    for (const Field *field = fields->items; field < fields->items + fields->count; field++)
        if (!field_check(field, field_get(field, record), what, error))
            return false;
    return true;
}
