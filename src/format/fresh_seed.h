/* Seeds from the clock, which the layers below may not read. */
#ifndef SKERRY_FORMAT_FRESH_SEED_H
#define SKERRY_FORMAT_FRESH_SEED_H

#include "base/seed.h"

/* A random number that is short enough to read out to a friend. */
Seed seed_fresh(void);

/* Today's date in UTC, as 2027-01-31. */
Seed seed_today(void);

#endif
