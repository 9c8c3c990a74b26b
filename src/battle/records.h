/*
 * The stored facts of a battle, each listed once with its permanent name and its range. The hash,
 * the copy and the save all walk these tables.
 *
 * To load a battle: start from {0}, fill in setup_fields and battle_fields, size and fill each of
 * battle_lists, and call battle_restore. A key that is missing keeps the zero that it starts with.
 */
#ifndef SKERRY_BATTLE_RECORDS_H
#define SKERRY_BATTLE_RECORDS_H

#include "rules/state.h"

typedef struct {
    const char *name;
    size_t offset, record_size;
    int32_t most;
    Fields fields;
} RecordList;

enum { BATTLE_LISTS = 12 };

extern const Fields setup_fields;  /* of a Setup */
extern const Fields battle_fields; /* of a Battle, but for its setup and its lists */
extern const RecordList battle_lists[BATTLE_LISTS];

bool setup_check(const Setup *setup, Error *error);

int32_t records_count(const Battle *battle, const RecordList *list);
void *records_at(const Battle *battle, const RecordList *list, int32_t index);
/* Makes the list `count` zeroed records, which must be no more than its `most`. */
void records_reset(Battle *battle, const RecordList *list, int32_t count);
/* Gives a shallow copy of a battle lists of its own, in the memory of `donor`'s. */
void records_copy(Battle *copy, const Battle *donor);
void records_free(Battle *battle);
uint64_t records_hash(uint64_t hash, const Battle *battle);

#endif
