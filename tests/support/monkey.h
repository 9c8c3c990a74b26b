/* Random keys, clicks and resizes on an App, with no terminal. */
#ifndef SKERRY_SUPPORT_MONKEY_H
#define SKERRY_SUPPORT_MONKEY_H

#include "base/rng.h"
#include "term/keymap.h"
#include "term/loop.h"

/* `usual`, or for a long run what $MONKEY_KEYS asks. */
int32_t monkey_quota(int32_t usual);

/*
 * Does one random thing and lets time pass. It often draws a frame, which must be filled with
 * glyphs that can be read. False once the app requests to quit.
 */
bool monkey_act(const App *app, const KeyTable *keys, Rng *rng, int64_t *now);

#endif
