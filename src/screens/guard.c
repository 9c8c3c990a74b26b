#include "screens/guard.h"

enum {
    REACTION_MS = 400,     /* no key that comes sooner can be an answer to what is shown */
    FIRST_REPEAT_MS = 700, /* the longest that keyboards wait before a held key repeats */
    QUIET_MS = 500,        /* a shorter gap is still the same tapping */
};

void guard_raise(Guard *guard)
{
    guard->up = guard->just_raised = true;
}

bool guard_admits(Guard *guard)
{
    guard->key_came = true;
    guard->turned_away = guard->up;
    return !guard->up;
}

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

void guard_advance(Guard *guard, int64_t now, AppRequest *request)
{
    if (guard->key_came)
        guard->last_key = now;
    if (guard->just_raised)
        guard->until = later(now + REACTION_MS, guard->last_key + FIRST_REPEAT_MS);
    else if (guard->key_came)
        guard->until = later(guard->until, now + QUIET_MS);
    guard->just_raised = guard->key_came = false;
    if (guard->up && now >= guard->until) {
        request->redraw |= guard->turned_away;
        guard->up = guard->turned_away = false;
    }
    if (guard->up && guard->until < request->wake_at)
        request->wake_at = guard->until;
}
