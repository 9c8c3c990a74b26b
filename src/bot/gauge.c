/* The search for a limit. */
#include "bot/gauge.h"

#include "base/arith.h"

enum { STRIDE_PERCENT = 130, PRECISION_PERCENT = 106 };

Gauge gauge_start(int32_t guess, int32_t most)
{
    return (Gauge){.load = int_clamp(guess, GAUGE_LEAST, most), .most = most};
}

static int32_t next_load(const Gauge *gauge)
{
    if (!gauge->broke)
        return gauge->held * STRIDE_PERCENT / 100;
    if (!gauge->held)
        return gauge->broke * 100 / STRIDE_PERCENT;
    return (gauge->held + gauge->broke) / 2;
}

bool gauge_note(Gauge *gauge, bool borne)
{
    if (borne || gauge->load == GAUGE_LEAST)
        gauge->held = gauge->load;
    if (!borne)
        gauge->broke = gauge->load;
    gauge->load = int_clamp(next_load(gauge), GAUGE_LEAST, gauge->most);
    return gauge->held >= gauge->most ||
           (gauge->broke && gauge->broke <= gauge->held * PRECISION_PERCENT / 100 + 1);
}
