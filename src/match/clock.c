#include "match/clock.h"

#include "base/arith.h"

/* Faster speeds play more turns to a frame, so that none sends more than ten frames a second. */
const SpeedInfo speed_info[SPEED_COUNT] = {
    [SPEED_SLOW] = {200, 1, "-", "Half speed."},
    [SPEED_NORMAL] = {100, 1, ">", "Normal speed."},
    [SPEED_DOUBLE] = {100, 2, ">>", "Double speed."},
    [SPEED_QUAD] = {100, 4, ">>>", "Four times normal speed."},
    [SPEED_INSTANT] = {0, 20, ">>|", "Waves end at once."},
};

void clock_pause(Clock *clock)
{
    if (clock->pause == PAUSE_NONE)
        clock->pause = PAUSE_AUTOMATIC;
}

void clock_lift_automatic_pause(Clock *clock)
{
    if (clock->pause == PAUSE_AUTOMATIC)
        clock->pause = PAUSE_NONE;
}

void clock_toggle_pause(Clock *clock)
{
    clock->pause = clock->pause == PAUSE_NONE ? PAUSE_ASKED : PAUSE_NONE;
}

void clock_change_speed(Clock *clock, int32_t steps)
{
    clock->speed = (Speed)int_clamp((int32_t)clock->speed + steps, 0, SPEED_COUNT - 1);
    clock->frame_due = 0;
}

/* Counting from when the frame was due keeps the pace even, unless it is a whole frame late. */
void clock_tick(Clock *clock, int64_t now, int32_t duration)
{
    clock->frame_due = (now - clock->frame_due < duration ? clock->frame_due : now) + duration;
}
