#include "base/hash.h"

#include <string.h>

uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t count)
{
    for (size_t start = 0; start < count; start += 7) {
        int64_t word = 0;
        for (size_t i = start; i < start + 7 && i < count; i++)
            word = word << 8 | bytes[i];
        hash = hash_int(hash, word);
    }
    return hash_int(hash, (int64_t)count);
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, (const uint8_t *)text, strlen(text));
}
