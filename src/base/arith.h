/* Integer arithmetic. The rules use no floats, so that every machine plays the same game. */
#ifndef SKERRY_BASE_ARITH_H
#define SKERRY_BASE_ARITH_H

#include <stdint.h>

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* If `least` is greater than `most`, the result is `least`. */
static inline int32_t int_clamp(int32_t value, int32_t least, int32_t most)
{
    return int_max(least, int_min(value, most));
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* value * numerator / denominator, without overflow on the way. */
static inline int32_t int_scale(int32_t value, int32_t numerator, int32_t denominator)
{
    return (int32_t)((int64_t)value * numerator / denominator);
}

/* Rounded down. */
int32_t int_sqrt(int64_t value);

#endif
