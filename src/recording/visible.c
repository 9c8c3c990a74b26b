#include "recording/visible.h"

#include "rules/pieces.h"
#include "rules/tuning.h"

/* Each is less than a cell at any zoom. */
enum { COLUMN_UNIT = FINE / 8, ROW_UNIT = FINE / 4 };

/* These are most of what changes in a turn. Any field that is not here is kept exactly. */
static const struct {
    const char *list, *field;
    Precision precision;
} inexact[] = {
    {"pirates", "fine_x", {COLUMN_UNIT, INT32_MAX}},
    {"pirates", "fine_y", {ROW_UNIT, INT32_MAX}},
    {"pirates", "x", {0, 0}},
    {"pirates", "y", {0, 0}},
    {"pirates", "velocity_x", {0, 0}},
    {"pirates", "velocity_y", {0, 0}},
    {"pirates", "effort", {0, 0}},
    {"pirates", "scratch", {0, 0}},
    {"pirates", "grit", {GRIT_MAX, GRIT_MAX}},
    {"pirates", "burner", {0, 0}},
    {"pirates", "mended", {0, 0}},
    {"pirates", "harried", {0, 0}},
    {"waves", "walked", {0, 0}},
    {"waves", "damage", {0, 0}},
    {"battle", "coppers", {0, 0}},
};

static bool is_status(Records records, const Field *field)
{
    size_t first = offsetof(Pirate, statuses);
    return strcmp(records.name, "pirates") == 0 && field->offset >= first &&
           field->offset < first + STATUS_COUNT * sizeof(int32_t);
}

Precision precision_of(Records records, const Field *field)
{
    /* It shows that a pirate has a status, but not for how much longer. */
    if (is_status(records, field))
        return (Precision){1, 1};
    for (int32_t i = 0; i < COUNT_OF(inexact); i++)
        if (strcmp(inexact[i].list, records.name) == 0 &&
            strcmp(inexact[i].field, field->name) == 0)
            return inexact[i].precision;
    return (Precision){1, INT32_MAX};
}

static bool field_looks_alike(const Field *field, Records recorded, Records played, Error *error)
{
    for (int32_t i = 0; i < recorded.count; i++) {
        const void *one = record_at(recorded, i), *other = record_at(played, i);
        if (field_get(field, one) == field_get(field, other))
            continue;
        Precision precision = precision_of(recorded, field);
        if (visible_value(field, precision, one) != visible_value(field, precision, other))
            return FAIL(error, "%s[%d].%s differs", recorded.name, i, field->name);
    }
    return true;
}

bool records_look_alike(Records recorded, Records played, Error *error)
{
    if (recorded.count != played.count)
        return FAIL(error, "it shows %d %s, where the rules give %d", recorded.count, recorded.name,
                    played.count);
    for (int32_t i = 0; i < recorded.fields.count; i++)
        if (!field_looks_alike(&recorded.fields.items[i], recorded, played, error))
            return false;
    return true;
}
