#include "base/arith.h"

int32_t int_sqrt(int64_t value)
{
    if (value <= 0)
        return 0;
    int64_t root = 0;
    for (int32_t bit = (63 - __builtin_clzll((uint64_t)value)) / 2; bit >= 0; bit--) {
        int64_t candidate = root | INT64_C(1) << bit;
        root = candidate * candidate <= value ? candidate : root;
    }
    return (int32_t)root;
}
