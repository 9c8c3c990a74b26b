/* The balance survey's tables, in Markdown, from the logbooks of its voyages. */
#ifndef SKERRY_SUPPORT_TABLES_H
#define SKERRY_SUPPORT_TABLES_H

#include "support/logbook.h"

/* Both ends are included, unless it is `strict`. With no `words` there is no target. */
typedef struct {
    const char *words;
    double least, most;
    bool strict;
} Goal;

/* One entrant's voyages. */
typedef struct {
    char name[48];
    const char *group; /* by which it is asked for */
    Entrant entrant;
    Goal goal; /* for the percent that it wins */
    Logbook *logs;
    int32_t count;
} Row;

/* Prints every table that these rows can fill, and returns how many targets are missed. */
int32_t tables_print(const Row *rows, int32_t count);

#endif
