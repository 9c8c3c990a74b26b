/* The former names of match/match.h, for the tests that still use them. */
#ifndef SKERRY_MATCH_SESSION_H
#define SKERRY_MATCH_SESSION_H

#include "match/match.h"

typedef Match Session;

#define session_start match_start
#define session_resume match_resume
#define session_restore match_restore
#define session_close match_close
#define session_save match_save
#define session_peek save_slot_peek
#define session_newest save_slot_newest
#define session_order(match, order, events, error) match_order(match, order, error)
#define session_turn(match, events) match_step(match)

#endif
