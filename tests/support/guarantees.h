/*
 * Reads an island's guarantees off its dumped text. This includes nothing from src, so that it
 * cannot share a mistake with the generator.
 */
#ifndef SKERRY_SUPPORT_GUARANTEES_H
#define SKERRY_SUPPORT_GUARANTEES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *fault; /* the first promise that is broken, or NULL */
    int32_t length;    /* of the shortest four-way path by dry lane from the furthest dock */
    int32_t docks, caches;
    int32_t hoard_x, hoard_y;
    bool split, ford, fallback;
} Reading;

/* What the options asked for is read from the header. */
Reading guarantees_read(const char *text);

#endif
