/* Games that bots play through a match, in a state folder that is thrown away. */
#ifndef SKERRY_SUPPORT_MATCHES_H
#define SKERRY_SUPPORT_MATCHES_H

#include "match/match.h"
#include "voyage/pilot.h"

#define STATE_FOLDER ".local/state/skerry/" /* from the scratch folder */

/*
 * Empties the state folder, which run() also uses, and removes any settings that a failed test has
 * left. It has the form of a cmocka setup.
 */
int state_reset(void **state);
Path state_path(const char *name);

/* A cmocka test that starts with no files. */
#define STATE_TEST(test) cmocka_unit_test_setup(test, state_reset)

Game sample_game(GameKind kind, int32_t seed, int32_t level);

/* Starts a match on a sample game at the easy level, and returns the bot that plays it. */
Pilot sample_match(Match *match, GameKind kind, int32_t seed, BotKind bot);

/* Lets the bot give that many orders and turns, or fewer if the game ends. Nothing is saved. */
void sample_play(Match *match, Pilot *pilot, int32_t moves);

/* Plays on from a game that was loaded, however odd, to see that nothing faults or hangs. */
void sample_exercise(Game *game);

/*
 * Kills, `count` times at random moments, a process that resumes a voyage and saves after every
 * move. Returns how often the save then failed to load, or a temporary was left lying.
 */
int32_t kills_count_losses(int32_t count);

#endif
