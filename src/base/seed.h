/* A seed is any word or number. It is kept as printed, so that typing it in gives the same seed. */
#ifndef SKERRY_BASE_SEED_H
#define SKERRY_BASE_SEED_H

#include "base/error.h"
#include "base/utf8.h"

enum { SEED_MAX = 200, SEED_BYTES_MAX = SEED_MAX * UTF8_BYTES_MAX };

typedef struct {
    char text[SEED_BYTES_MAX + 1]; /* printable UTF-8 with no space at either end */
} Seed;

bool seed_parse(Seed *seed, const char *text, Error *error);

/* The seed `index` places on: S, S+1, ... for a number, and S, S-2, S-3, ... for a word. */
Seed seed_nth(const Seed *seed, int32_t index);

uint64_t seed_hash(const Seed *seed);

#endif
