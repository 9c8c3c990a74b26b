/*
 * The stored facts of a battle, each listed once with its permanent name and its range. The hash,
 * the copy and the save all walk these tables.
 *
 * To load a battle: start from {0}, fill in battle_fields, size and fill each of battle_lists, and
 * call battle_restore. A key that is missing keeps the zero that it starts with.
 */
#ifndef SKERRY_BATTLE_RECORDS_H
#define SKERRY_BATTLE_RECORDS_H

#include "battle/battle.h"

/* The permanent id of a value within its field's range. NONE is "none". */
typedef const char *IdOf(int32_t value);

typedef struct {
    const char *name;
    size_t offset; /* of an int32_t */
    int32_t least, most;
    IdOf *id_of; /* NULL for a plain number */
    bool is_set; /* holds a bit for each value from `least` to `most` */
} Field;

typedef struct {
    const Field *items;
    int32_t count;
} Fields;

typedef struct {
    const char *name;
    size_t offset, record_size;
    int32_t most;
    Fields fields;
} RecordList;

enum { BATTLE_LISTS = 9 };

extern const Fields setup_fields;  /* of a Setup */
extern const Fields battle_fields; /* of a Battle, but for its setup and its lists */
extern const RecordList battle_lists[BATTLE_LISTS];

IdOf tower_id, pirate_id, relic_id, level_id, aim_id, verb_id;

/* The value from `least` to `most` that has this id. */
bool id_find(IdOf *id_of, int32_t least, int32_t most, const char *id, int32_t *value);

int32_t field_get(const Field *field, const void *record);
void field_set(const Field *field, void *record, int32_t value);
uint64_t fields_hash(uint64_t hash, const Fields *fields, const void *record);
/* Fails, naming `what` and the field, if one is out of its range. */
bool fields_check(const Fields *fields, const void *record, const char *what, Error *error);
bool setup_check(const Setup *setup, Error *error);

int32_t records_count(const Battle *battle, const RecordList *list);
void *records_at(const Battle *battle, const RecordList *list, int32_t index);
/* Makes the list `count` zeroed records, which must be no more than its `most`. */
void records_reset(Battle *battle, const RecordList *list, int32_t count);
/* Gives a shallow copy of a battle lists of its own, in the memory of `donor`'s. */
void records_copy(Battle *copy, const Battle *donor);
void records_free(Battle *battle);

/*
 * Checks facts that came from outside, and derives the rest from them and from the map that the
 * battle began on. Whatever passes can be played. The caller frees the battle either way.
 */
bool battle_restore(Battle *battle, const Map *map, Error *error);

#endif
