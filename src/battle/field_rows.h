/* Shorthand for the rows of a table of Fields. An `end` is one past the last value. */
#ifndef SKERRY_BATTLE_FIELD_ROWS_H
#define SKERRY_BATTLE_FIELD_ROWS_H

#include "battle/records.h"

/* clang-format off */
#define NUMBER(Type, name, member, least, most) {name, offsetof(Type, member), least, most, NULL, false}
#define NAMED(Type, name, member, least, end, id_of) {name, offsetof(Type, member), least, (end) - 1, id_of, false}
#define SET(Type, name, member, end, id_of) {name, offsetof(Type, member), 0, (end) - 1, id_of, true}
#define FIELDS(table) {table, COUNT_OF(table)}
/* clang-format on */

#endif
