#include "bot/bisection.h"

#include "base/arith.h"

enum { STRIDE_PERCENT = 130, PRECISION_PERCENT = 106 };

Bisection bisection_start(int32_t guess, int32_t most)
{
    return (Bisection){.load = int_clamp(guess, BISECTION_LEAST, most), .most = most};
}

static int32_t next_load(const Bisection *bisection)
{
    if (!bisection->failed)
        return bisection->held * STRIDE_PERCENT / 100;
    if (!bisection->held)
        return bisection->failed * 100 / STRIDE_PERCENT;
    return (bisection->held + bisection->failed) / 2;
}

bool bisection_note(Bisection *bisection, bool held)
{
    if (held || bisection->load == BISECTION_LEAST)
        bisection->held = bisection->load;
    if (!held)
        bisection->failed = bisection->load;
    bisection->load = int_clamp(next_load(bisection), BISECTION_LEAST, bisection->most);
    return bisection->held >= bisection->most ||
           (bisection->failed &&
            bisection->failed <= bisection->held * PRECISION_PERCENT / 100 + 1);
}
