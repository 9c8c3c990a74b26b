#include "base/mem.h"

#include <stdio.h>
#include <string.h>

static void *checked(void *block)
{
    if (!block) {
        fputs("skerry: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *mem_zeroed(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *mem_resize(void *block, size_t count, size_t size)
{
    /* This is reallocarray, which macOS lacks. Asking realloc for no bytes would free the block. */
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        return checked(NULL);
    return checked(realloc(block, bytes ? bytes : 1));
}

void *mem_clone(const void *block, size_t count, size_t size)
{
    void *copy = mem_resize(NULL, count, size);
    return count ? memcpy(copy, block, count * size) : copy;
}

void *mem_reserve(void *block, int32_t *capacity, int32_t needed, size_t size)
{
    if (block && needed <= *capacity)
        return block;
    int32_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return mem_resize(block, (size_t)*capacity, size);
}
