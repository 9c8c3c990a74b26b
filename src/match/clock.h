/* The pace of a match: its speed, its pause, and when its next frame is due. */
#ifndef SKERRY_MATCH_CLOCK_H
#define SKERRY_MATCH_CLOCK_H

#include <stdint.h>

/* Times are in milliseconds, and always come from the caller. */
#define CLOCK_NEVER INT64_MAX

/* Saves hold these numbers. */
typedef enum {
    SPEED_SLOW,
    SPEED_NORMAL,
    SPEED_DOUBLE,
    SPEED_QUAD,
    SPEED_INSTANT,
    SPEED_COUNT,
} Speed;

typedef struct {
    int32_t period, turns; /* of a frame */
    const char *mark, *description;
} SpeedInfo;

extern const SpeedInfo speed_info[SPEED_COUNT];

/* A launch lifts an automatic pause, but not one that the player asked for. */
typedef enum { PAUSE_NONE, PAUSE_AUTOMATIC, PAUSE_ASKED } Pause;

typedef struct {
    Speed speed;
    Pause pause;
    int64_t frame_due;
} Clock;

/* Pauses it automatically, unless it is paused already. */
void clock_pause(Clock *clock);
void clock_lift_automatic_pause(Clock *clock);
void clock_toggle_pause(Clock *clock);

/* Goes faster or slower by `steps`, as far as it can. The next frame is then due at once. */
void clock_change_speed(Clock *clock, int32_t steps);

/* Notes that a frame was played at `now`, and is to stay for `duration`. */
void clock_tick(Clock *clock, int64_t now, int32_t duration);

#endif
