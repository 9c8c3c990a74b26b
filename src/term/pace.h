/*
 * Decides when a frame may be sent. SSH and TCP would queue minutes of frames before a write ever
 * blocked, so a frame ends with a ping, a status request that the terminal answers once it has
 * shown the frame. While the answer is late, further frames are held back.
 */
#ifndef SKERRY_TERM_PACE_H
#define SKERRY_TERM_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start from {0} and set the first field. Times are in milliseconds. */
typedef struct {
    bool low_bandwidth;
    bool awaiting;     /* the last ping has not been answered yet */
    bool has_answered; /* ever: a terminal that does not know pings is never waited for */
    int32_t credit;    /* gained by prompt answers; every 2 let one more frame go while awaiting */
    int32_t frames;    /* sent since the last ping, counting its own */
    int64_t pinged_at, best_round_trip;
    int64_t next_frame_at;
} Pace;

/* The earliest time for the next frame, or INT64_MAX if it must wait for an answer. */
int64_t pace_next_frame(const Pace *pace, bool for_key, int64_t now);

/* For a frame that ends with a ping, call pace_pinged before pace_sent. */
void pace_pinged(Pace *pace, int64_t now);
void pace_sent(Pace *pace, size_t bytes, bool for_key, int64_t now);
void pace_answered(Pace *pace, int64_t now);

#endif
