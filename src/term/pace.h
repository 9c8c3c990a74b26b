/*
 * Decides when a frame may be sent. SSH and TCP would queue minutes of frames before a write ever
 * blocked, so the terminal is asked to answer after a frame, and a late answer holds the next back.
 */
#ifndef SKERRY_TERM_PACE_H
#define SKERRY_TERM_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start from {0} and set the first field. Times are in milliseconds. */
typedef struct {
    bool low_bandwidth;
    bool awaiting;  /* a question is unanswered */
    bool answers;   /* one has been answered; a terminal that never answers is never waited for */
    int32_t trust;  /* two prompt answers let one more frame follow an unanswered question */
    int32_t frames; /* sent since the last question, counting its own */
    int64_t asked_at, best_round_trip;
    int64_t next_frame_at;
} Pace;

/* The earliest time for the next frame, or INT64_MAX if it must wait for an answer. */
int64_t pace_next_frame(const Pace *pace, bool for_key, int64_t now);

/* A question ends a frame, and is told of first. */
void pace_asked(Pace *pace, int64_t now);
void pace_sent(Pace *pace, size_t bytes, bool for_key, int64_t now);
void pace_answered(Pace *pace, int64_t now);

#endif
