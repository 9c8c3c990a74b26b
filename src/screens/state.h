/* All that the game's screens know, which is private to this folder. */
#ifndef SKERRY_SCREENS_STATE_H
#define SKERRY_SCREENS_STATE_H

#include "bot/forecast.h"
#include "format/aside.h"
#include "screens/guard.h"
#include "screens/keys.h"
#include "screens/play.h"
#include "view/field.h"
#include "view/page.h"
#include "voyage/pilot.h"

/* Who plays the session's game. */
typedef enum { HELM_NOBODY, HELM_PLAYER, HELM_TRIAL, HELM_BOT } Helm;

typedef enum {
    SCREEN_BATTLE,
    SCREEN_CARD,
    SCREEN_TITLE,
    SCREEN_SCORES,
    SCREEN_ASIDE,
    SCREEN_CONFIRM,
    SCREEN_HELP,
    SCREEN_CLEARED,
    SCREEN_DRAFT,
    SCREEN_CHART,
    SCREEN_ENDING,
    SCREEN_COUNT,
} ScreenId;

/* A launch lifts a pause that the player did not ask for. */
typedef enum { PAUSE_NONE, PAUSE_IMPOSED, PAUSE_ASKED } Pause;

typedef enum { SPEED_SLOW, SPEED_NORMAL, SPEED_DOUBLE, SPEED_QUAD, SPEED_INSTANT } Speed;

/* How the player has left the screen. It is saved with the game, so every field is an int32_t. */
typedef struct {
    Point cursor;
    int32_t slot; /* in the kit; KIT_MAX is the barricade */
    int32_t speed, overlay;
    int32_t isometric, panel, card, help; /* each is on or off */
    int32_t choice;                       /* in the open dialog */
    int32_t chapter, scroll;              /* of the help, the scores or the panel */
} Stance;

/* What the title screen offers. */
typedef struct {
    Map scenery;
    Saved saved[GAME_KINDS];
    GameKind newest;
    AsideGames aside;
    Text scores; /* a page */
    int32_t level, level_most;
} Harbour;

/* The forecast as it would be after an order that has not been given. */
typedef struct {
    bool started;
    Order order;
    int32_t turn;
    Battle changed;
    Forecast forecast;
} Preview;

enum { LOG_LINES = 12 };

struct Play {
    PlaySettings settings;
    Helm helm;
    Session session;
    Pilot pilot;
    bool replaying; /* the playback is shown in place of the session's game */
    Playback playback;
    bool played_out; /* the bot or the playback has come to its end */

    ScreenId lobby; /* the title or a screen that it leads to; else the battle */
    Harbour harbour;
    Game pending; /* the new game that the question is about */

    Stance stance;
    Stance own_stance; /* the player's, while a playback has the screen */
    Point camera;
    Rect screen, dialog; /* as last drawn, for clicks and paging */
    int32_t site_rank;   /* of the site that was last jumped to, or NONE */
    bool gazing;         /* the dialog over an ended battle is put aside */
    Guard guard;
    bool newcomer;
    bool warned; /* the last key was a launch into defeat, and was held back */

    Pause pause;
    int64_t frame_due, save_due;
    Forecast forecast;
    bool forecast_stale;
    Preview preview;
    Events events;
    Sparks sparks;
    int32_t lane_tiles;

    Text message;     /* a line of markup that stands until the next key */
    bool prize_shown; /* the message is what a cache held */
    Text log[LOG_LINES];
    int32_t log_count;
    Error save_fault; /* empty unless the last save failed */
    bool quit;
};

static inline const Game *play_game(const Play *play)
{
    return play->replaying ? &play->playback.game : &play->session.game;
}

static inline const Battle *play_battle(const Play *play)
{
    return &play_game(play)->battle;
}

static inline bool play_is_spectator(const Play *play)
{
    return play->replaying || play->helm == HELM_BOT;
}

static inline Look play_look(const Play *play, const Canvas *canvas)
{
    return (Look){play->settings.theme, canvas->tier};
}

static inline const char *play_key(const Play *play, Action action)
{
    return keymap_hint(&play->settings.keys, (int32_t)action);
}

/* The TowerKind that Enter would build. */
static inline int32_t play_chosen_tower(const Play *play)
{
    const Setup *setup = &play_battle(play)->setup;
    return play->stance.slot < setup->kit_count ? setup->kit[play->stance.slot] : TOWER_BARRICADE;
}

ScreenId play_screen(const Play *play);

/* Replaces the message, and returns it to be filled in. */
Text *play_message(Play *play);
/* Says why a key cannot act. */
void play_refuse(Play *play, const char *reason);

/* Appends a part for page_draw_bar: an action's key, and what it does here. */
void play_hint(const Play *play, Action action, const char *label, Text *out);

#endif
