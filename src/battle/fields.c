/* Reading, writing, hashing and copying stored facts by way of their tables. */
#include "battle/records.h"

#include "base/hash.h"

bool id_find(IdOf *id_of, int32_t least, int32_t most, const char *id, int32_t *value)
{
    for (int32_t i = least; i <= most; i++)
        if (strcmp(id_of(i), id) == 0) {
            *value = i;
            return true;
        }
    return false;
}

int32_t field_get(const Field *field, const void *record)
{
    int32_t value;
    memcpy(&value, (const char *)record + field->offset, sizeof value);
    return value;
}

void field_set(const Field *field, void *record, int32_t value)
{
    memcpy((char *)record + field->offset, &value, sizeof value);
}

uint64_t fields_hash(uint64_t hash, const Fields *fields, const void *record)
{
    for (int32_t i = 0; i < fields->count; i++)
        hash = hash_int(hash, field_get(&fields->items[i], record));
    return hash;
}

bool fields_check(const Fields *fields, const void *record, const char *what, Error *error)
{
    for (const Field *field = fields->items; field < fields->items + fields->count; field++) {
        int32_t value = field_get(field, record);
        int32_t least = field->is_set ? 0 : field->least;
        int32_t most = field->is_set ? (int32_t)((2U << field->most) - 1) : field->most;
        if (value < least || value > most)
            return FAIL(error, "%s: %s is %d, but must be from %d to %d", what, field->name, value,
                        least, most);
    }
    return true;
}

/* Every list has this layout, whatever it holds. It is moved by memcpy, which may alias. */
typedef LIST_OF(char) AnyList;

static AnyList list_get(const Battle *battle, const RecordList *list)
{
    AnyList any;
    memcpy(&any, (const char *)battle + list->offset, sizeof any);
    return any;
}

/* Makes a battle's list `count` records long, in the memory of `any`, and returns them. */
static char *list_put(Battle *battle, const RecordList *list, AnyList any, int32_t count)
{
    any.items = mem_reserve(any.items, &any.capacity, count, list->record_size);
    any.count = count;
    memcpy((char *)battle + list->offset, &any, sizeof any);
    return any.items;
}

int32_t records_count(const Battle *battle, const RecordList *list)
{
    return list_get(battle, list).count;
}

void *records_at(const Battle *battle, const RecordList *list, int32_t index)
{
    return list_get(battle, list).items + (size_t)index * list->record_size;
}

void records_reset(Battle *battle, const RecordList *list, int32_t count)
{
    char *items = list_put(battle, list, list_get(battle, list), count);
    memset(items, 0, (size_t)count * list->record_size);
}

void records_copy(Battle *copy, const Battle *donor)
{
    for (const RecordList *list = battle_lists; list < battle_lists + BATTLE_LISTS; list++) {
        AnyList source = list_get(copy, list);
        char *items = list_put(copy, list, list_get(donor, list), source.count);
        if (source.count > 0)
            memcpy(items, source.items, (size_t)source.count * list->record_size);
    }
}

void records_free(Battle *battle)
{
    for (int32_t i = 0; i < BATTLE_LISTS; i++)
        free(list_get(battle, &battle_lists[i]).items);
}
