/* What a recording keeps of a record from turn to turn: all that can be seen of it. */
#ifndef SKERRY_RECORDING_VISIBLE_H
#define SKERRY_RECORDING_VISIBLE_H

#include "base/arith.h"
#include "base/fields.h"
#include "base/list.h"

/* Records of one kind, in a row. */
typedef struct {
    const char *name;
    Fields fields;
    size_t size; /* of each */
    const void *first;
    int32_t count;
} Records;

static inline const void *record_at(Records records, int32_t index)
{
    return (const char *)records.first + (size_t)index * records.size;
}

/* How much of a field is kept. */
typedef struct {
    int32_t unit; /* it is rounded down to a multiple of this; 0 if it cannot be seen */
    int32_t most; /* anything more looks the same */
} Precision;

Precision precision_of(Records records, const Field *field);

/* In units. */
static inline int32_t visible_value(const Field *field, Precision precision, const void *record)
{
    int32_t value = int_min(field_get(field, record), precision.most);
    return precision.unit == 1 ? value : precision.unit == 0 ? 0 : value / precision.unit;
}

/* Whether two lists look the same. If not, the error says where they first differ. */
bool records_look_alike(Records recorded, Records played, Error *error);

#endif
