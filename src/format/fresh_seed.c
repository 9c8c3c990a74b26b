#include "format/fresh_seed.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"

enum { FRESH_SEEDS = 1000000000 };

Seed seed_fresh(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t bits = hash_int(hash_int(hash_int(HASH_START, now.tv_sec), now.tv_nsec), getpid());
    Seed seed = {0};
    snprintf(seed.text, sizeof seed.text, "%" PRIu64, bits % FRESH_SEEDS);
    return seed;
}

Seed seed_today(void)
{
    time_t now = time(NULL);
    struct tm date;
    Seed seed = {0};
    strftime(seed.text, sizeof seed.text, "%Y-%m-%d", gmtime_r(&now, &date));
    return seed;
}
