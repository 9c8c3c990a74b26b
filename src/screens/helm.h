/* Changes to the game on screen: whose it is, its orders and turns, and its save. */
#ifndef SKERRY_SCREENS_HELM_H
#define SKERRY_SCREENS_HELM_H

#include "screens/state.h"

/* Replaces the session with a game that has just started. */
void helm_take(Play *play, Helm helm, Game *game);
/* Lets go of the session, without saving it. */
void helm_release(Play *play);

/* Shows a playback, which it takes over, until helm_end_replay goes back to the session. */
void helm_begin_replay(Play *play, Playback *playback);
void helm_end_replay(Play *play);
void helm_seek(Play *play, bool forward);

/* Readies the screen for an island that it has not shown before. */
void helm_land(Play *play);

/* Does a slice of sizing up the player's island. True while there is more to do. */
bool helm_size_up(Play *play);
void helm_finish_sizing(Play *play);

/* Gives the player's order, or says why it cannot be given. */
bool helm_order(Play *play, GameOrder order);

/* Plays a turn or, for a spectator, whatever comes next. */
Played helm_step(Play *play);

/* Saves the player's own game with the stance, or else sets `save_fault`. */
void helm_save(Play *play);

#endif
