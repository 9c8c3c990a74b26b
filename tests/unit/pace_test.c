/* Pacing, on a simulated link that would queue without limit, as SSH does. */
#include "support/test.h"

#include "term/pace.h"

enum { SETTLING_MS = 10000, SECONDS = 60, FRAME_BYTES = 600, TURN_MS = 100 };

typedef struct {
    int64_t bytes_a_second, round_trip;
} Link;

typedef struct {
    int64_t frames, worst_queue_ms;
} Outcome;

static Outcome play_over(Link link, bool low_bandwidth)
{
    Pace pace = {.low_bandwidth = low_bandwidth};
    Outcome outcome = {0};
    int64_t drained_at = 0, answer_at = 0;
    bool due = false;
    for (int64_t now = 0; now < SETTLING_MS + SECONDS * 1000; now++) {
        due |= now % TURN_MS == 0;
        if (now >= answer_at)
            pace_answered(&pace, now);
        if (!due || now < pace_next_frame(&pace, false, now))
            continue;
        due = false;
        outcome.frames += now >= SETTLING_MS;
        drained_at =
            (drained_at > now ? drained_at : now) + FRAME_BYTES * 1000 / link.bytes_a_second;
        if (now >= SETTLING_MS && drained_at - now > outcome.worst_queue_ms)
            outcome.worst_queue_ms = drained_at - now;
        if (!pace.awaiting) {
            pace_pinged(&pace, now);
            answer_at = drained_at + link.round_trip;
        }
        pace_sent(&pace, FRAME_BYTES, false, now);
    }
    return outcome;
}

static void a_distant_link_loses_no_frames(void **state)
{
    (void)state;
    assert_int_equal(play_over((Link){100000, 400}, false).frames, SECONDS * 1000 / TURN_MS);
}

static void a_narrow_link_is_kept_busy_and_never_far_behind(void **state)
{
    (void)state;
    for (int64_t rate = 960; rate < 6000; rate *= 2) {
        Outcome outcome = play_over((Link){rate, 30}, false);
        assert_in_range(outcome.worst_queue_ms, 0, 3 * FRAME_BYTES * 1000 / rate + 200);
        assert_true(outcome.frames * FRAME_BYTES > rate * SECONDS * 3 / 4);
    }
}

static void low_bandwidth_keeps_to_its_budget(void **state)
{
    (void)state;
    Outcome outcome = play_over((Link){1000000, 1}, true);
    assert_in_range(outcome.frames * FRAME_BYTES / SECONDS, 750, 900);
}

static void a_key_never_waits_for_the_budget(void **state)
{
    (void)state;
    Pace pace = {.low_bandwidth = true};
    pace_sent(&pace, 8400, true, 0);
    assert_int_equal(pace_next_frame(&pace, true, 1), 1);
    assert_int_equal(pace_next_frame(&pace, false, 1), 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_distant_link_loses_no_frames),
        cmocka_unit_test(a_narrow_link_is_kept_busy_and_never_far_behind),
        cmocka_unit_test(low_bandwidth_keeps_to_its_budget),
        cmocka_unit_test(a_key_never_waits_for_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
