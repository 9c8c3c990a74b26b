#include "term/pace.h"

#include "base/arith.h"

enum {
    FRAME_MS = 33,
    LOW_BYTES_A_SECOND = 840, /* a 9600 baud line carries 960 */
    TRUST_MOST = 32,
    LAG_MS = 150,       /* how far behind its best a link may fall before it counts as full */
    KEY_DEBT_MS = 1000, /* the most that the answers to keys may delay the game's own frames */
};

static bool is_late(const Pace *pace, int64_t now)
{
    return now - pace->asked_at > pace->best_round_trip + LAG_MS;
}

int64_t pace_next_frame(const Pace *pace, bool for_key, int64_t now)
{
    bool full = pace->frames > pace->trust / 2 || is_late(pace, now);
    if (pace->answers && pace->awaiting && full)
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
    pace->frames += pace->frames <= TRUST_MOST;
}

void pace_asked(Pace *pace, int64_t now)
{
    pace->awaiting = true;
    pace->asked_at = now;
    pace->frames = 0;
}

void pace_answered(Pace *pace, int64_t now)
{
    if (!pace->awaiting)
        return;
    int64_t round_trip = now - pace->asked_at;
    if (!pace->answers || round_trip < pace->best_round_trip)
        pace->best_round_trip = round_trip;
    pace->trust = is_late(pace, now) ? pace->trust / 2 : int_min(pace->trust + 1, TRUST_MOST);
    pace->answers = true;
    pace->awaiting = false;
}
