#include "term/pace.h"

#include "base/arith.h"

enum {
    FRAME_MS = 33,
    LOW_BYTES_A_SECOND = 840, /* a 9600 baud line carries 960 */
    CREDIT_MAX = 32,
    LAG_MS = 150,       /* how far behind its best a link may fall before it counts as full */
    KEY_DEBT_MS = 1000, /* the longest that frames sent for keys may delay the other frames */
};

static bool is_late(const Pace *pace, int64_t now)
{
    return now - pace->pinged_at > pace->best_round_trip + LAG_MS;
}

int64_t pace_next_frame(const Pace *pace, bool for_key, int64_t now)
{
    bool full = pace->frames > pace->credit / 2 || is_late(pace, now);
    if (pace->has_answered && pace->awaiting && full)
        return INT64_MAX;
    return for_key ? now : pace->next_frame_at;
}

void pace_sent(Pace *pace, size_t bytes, bool for_key, int64_t now)
{
    int64_t wait = FRAME_MS;
    if (pace->low_bandwidth) {
        int64_t owed = pace->next_frame_at > now ? pace->next_frame_at - now : 0;
        wait = owed + (int64_t)bytes * 1000 / LOW_BYTES_A_SECOND + 1;
    }
    pace->next_frame_at = now + (for_key && wait > KEY_DEBT_MS ? KEY_DEBT_MS : wait);
    pace->frames += pace->frames <= CREDIT_MAX;
}

void pace_pinged(Pace *pace, int64_t now)
{
    pace->awaiting = true;
    pace->pinged_at = now;
    pace->frames = 0;
}

void pace_answered(Pace *pace, int64_t now)
{
    if (!pace->awaiting)
        return;
    int64_t round_trip = now - pace->pinged_at;
    if (!pace->has_answered || round_trip < pace->best_round_trip)
        pace->best_round_trip = round_trip;
    pace->credit = is_late(pace, now) ? pace->credit / 2 : int_min(pace->credit + 1, CREDIT_MAX);
    pace->has_answered = true;
    pace->awaiting = false;
}
