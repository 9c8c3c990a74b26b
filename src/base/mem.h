/* Allocation. Sizes are checked against limits first, so running out simply ends the program. */
#ifndef SKERRY_BASE_MEM_H
#define SKERRY_BASE_MEM_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* None of these returns NULL. Release with free(). */
__attribute__((returns_nonnull)) void *mem_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *mem_resize(void *block, size_t count, size_t size);
__attribute__((returns_nonnull)) void *mem_clone(const void *block, size_t count, size_t size);

/* Returns `block` with room for `needed` items, doubling `*capacity` when it has too little. */
__attribute__((returns_nonnull)) void *mem_reserve(void *block, int32_t *capacity, int32_t needed,
                                                   size_t size);

#endif
