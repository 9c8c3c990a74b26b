#include "base/rng.h"

int32_t rng_weighted(Rng *rng, const int32_t *weights, int32_t count)
{
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++)
        total += weights[i];
    int32_t draw = rng_below(rng, total);
    for (int32_t i = 0; i < count; i++) {
        draw -= weights[i];
        if (draw < 0)
            return i;
    }
    return -1;
}

void rng_shuffle(Rng *rng, int32_t *items, int32_t count)
{
    for (int32_t i = count - 1; i > 0; i--) {
        int32_t other = rng_below(rng, i + 1);
        int32_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}

int32_t rng_bit(Rng *rng, uint32_t bits)
{
    if (bits == 0)
        return -1;
    for (int32_t skipped = rng_below(rng, __builtin_popcount(bits)); skipped > 0; skipped--)
        bits &= bits - 1;
    return __builtin_ctz(bits);
}
