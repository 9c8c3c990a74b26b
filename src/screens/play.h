/* The game on screen, as an App for the loop. Open one thing in it, and then run it. */
#ifndef SKERRY_SCREENS_PLAY_H
#define SKERRY_SCREENS_PLAY_H

#include "format/playback.h"
#include "match/session.h"
#include "term/keymap.h"
#include "term/loop.h"
#include "view/theme.h"

typedef struct {
    Theme theme;
    Keymap keys;
    bool low_bandwidth; /* leaves out shots and splashes */
} PlaySettings;

typedef struct Play Play;

Play *play_new(const PlaySettings *settings);
App play_app(Play *play);

/* Frees it, and appends a line on how the game was left. False if that could not be saved. */
bool play_close(Play *play, Text *farewell, Error *error);

void play_open_title(Play *play);

/* Each of these takes over what it is given, and leaves {0} there. */

/* A new game. The player is asked first if it would replace an unfinished one. */
void play_open_game(Play *play, Game *game);
/* A resumed game, paused on the screen that it was left on. */
void play_open_session(Play *play, Session *session);
/* A new game that is never saved or scored, to try a map out. */
void play_open_trial(Play *play, Game *game);
/* A new game that the planner plays. */
void play_open_watch(Play *play, Game *game);
void play_open_replay(Play *play, Playback *playback);

#endif
