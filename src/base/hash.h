/* A 64-bit hash of values, never of a struct's bytes, so that it is the same on every machine. */
#ifndef SKERRY_BASE_HASH_H
#define SKERRY_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0x536b65727279)
#define HASH_STRIDE UINT64_C(0x9e3779b97f4a7c15)

/* SplitMix64's finaliser. */
static inline uint64_t hash_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline uint64_t hash_int(uint64_t hash, int64_t value)
{
    return hash_mix(hash + HASH_STRIDE + (uint64_t)value);
}

uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t count);
uint64_t hash_text(uint64_t hash, const char *text);

#endif
