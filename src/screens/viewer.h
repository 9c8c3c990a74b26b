/*
 * One person at one terminal: the match that they see, their cursor and view options, and a stack
 * of screens. The top screen is drawn and gets the keys. screens/app.h runs a viewer.
 */
#ifndef SKERRY_SCREENS_VIEWER_H
#define SKERRY_SCREENS_VIEWER_H

#include "match/match.h"
#include "screens/guard.h"
#include "screens/keys.h"
#include "view/battlefield.h"
#include "view/page.h"

typedef struct Viewer Viewer;

/* A key or a click, with the action that it is bound to. */
typedef struct {
    Key key;
    Action action;
} Press;

/* A kind of screen. Each of its functions is given the screen's own state. Most may be NULL. */
typedef struct {
    size_t size;      /* of the state, which starts as zeros */
    bool clock_runs;  /* while it is on top; under any other screen, time stands still */
    const char *note; /* the name under which a save notes that it is open over the game */

    void (*open)(void *state, Viewer *viewer);
    void (*close)(void *state);

    /* While it is on top, after each key and each piece of news. It may push a screen. */
    void (*settle)(void *state, Viewer *viewer);
    /* Required. It fills the whole canvas. */
    void (*draw)(void *state, Viewer *viewer, Canvas *canvas);
    /* Required. False for a key that does nothing here. */
    bool (*press)(void *state, Viewer *viewer, Press press);
    /* The order that Enter would give, so that its forecast can be shown. False if none. */
    bool (*intent)(const void *state, const Viewer *viewer, Order *order);

    /* What a save holds of it. Loading is false if the screen cannot be open in this game. */
    void (*store)(const void *state, Notes *notes);
    bool (*load)(void *state, Viewer *viewer, const Notes *notes);
} ScreenType;

typedef struct {
    const ScreenType *type;
    void *state;
} Screen;

typedef LIST_OF(Screen) Screens;

typedef struct {
    Theme theme;
    Keymap keys;
    bool low_bandwidth; /* leaves out shots and splashes */
    bool auto_pause;    /* a wave pauses itself at an alarm */
} ViewerSettings;

/* These last from one game to the next, and a save holds them. */
typedef struct {
    Overlay overlay;
    bool isometric;
    bool panel_toggled; /* hidden where it fits beside the map, and elsewhere shown over it */
    int32_t panel_scroll;
    int32_t help_tab;
} ViewOptions;

enum { LOG_LINES = 12 };

/* The last few events, in words. Line `i` is at `i % LOG_LINES`. */
typedef struct {
    Text lines[LOG_LINES];
    int32_t count;
} EventLog;

/* What is told until the player's next key on the map. */
typedef enum { NOTICE_NONE, NOTICE_LAW, NOTICE_SHARES } Notice;

/* Which tip is shown, and which have been. screens/tips.c has the list. */
typedef struct {
    int32_t shown;       /* its index plus one, or 0 */
    int32_t shown_until; /* `keys` has come to this */
    int32_t given;       /* a bit for each that has been shown; a save holds it */
    int32_t keys;        /* pressed on the map since a wave last began or ended */
    bool has_taught;     /* since then */
} Tips;

struct Viewer {
    ViewerSettings settings;
    ViewOptions options;
    bool newcomer; /* has finished no game, and so is given every tip */
    bool learner;  /* has finished so few that some things may still be new */
    int32_t level; /* the Level of the next new game */

    Screens screens;         /* from the bottom */
    const ScreenType *stage; /* the bottom one, or NULL until the match has been given one */
    Rect area;               /* of the terminal, as it was last drawn */
    Map backdrop;            /* the island behind the title, once it has been shown */
    Action last_action;      /* of the key before this one */
    Guard guard;
    Text message;          /* a line of markup that stands until the next key */
    bool message_is_prize; /* it tells what a cache held */
    bool quit;

    Match *match; /* NULL at the title */
    Feed feed;
    Point cursor, camera;
    int32_t slot; /* in the kit; KIT_MAX is the barricade */
    Order tool;   /* what Enter does, but for its tile; if it builds, `slot` says what */
    Notice notice;
    Tips tips;
    bool offer_is_new;          /* a wave has earned it, and it has not been opened */
    Forecaster intent_forecast; /* of the wave after the order that Enter would give */
    Sparks sparks;
    int64_t fade_at; /* when the sparks next age, if no frame comes first */
    EventLog log;

    Viewer *inner; /* has the terminal while it shows a recording, and leaves this one as it is */
    bool is_inner;
    bool going_back; /* to the outer viewer */
};

/* With no match and no screen, it opens on the title. */
Viewer *viewer_new(const ViewerSettings *settings);
/* It does not save the match. */
void viewer_free(Viewer *viewer);

/* Returns the new screen's state. */
void *viewer_push(Viewer *viewer, const ScreenType *type);
/* These free the state of what they remove, so a screen that calls one must then return. */
void viewer_pop(Viewer *viewer);
void viewer_pop_all(Viewer *viewer);

static inline const Screen *viewer_top(const Viewer *viewer)
{
    return &viewer->screens.items[viewer->screens.count - 1];
}

/* Gives a key to the top screen. */
bool viewer_press(Viewer *viewer, Press press);

/* Closes the match without saving it, and all the screens, which brings back the title. */
void viewer_reset(Viewer *viewer);

/*
 * Resets the viewer and takes over a match, leaving {0} there. The cursor and the options are those
 * of the match's notes, if it has any. A screen that is pushed next lies over the match's own.
 */
void viewer_show(Viewer *viewer, Match *match);
/* Takes over a match in an inner viewer, from which the player can come back to this one. */
void viewer_show_inner(Viewer *viewer, Match *match);

/* Puts the cursor, the options and the state of each screen in the match's notes. */
void viewer_store(Viewer *viewer);

/* Reads the match's news: into the message, the log, the sparks and the cursor. */
void viewer_catch_up(Viewer *viewer);

/* Gives the player's order, or says why it cannot be given. */
bool viewer_order(Viewer *viewer, GameOrder order);
/* The order that Enter would give, if it would be obeyed. */
bool viewer_intent(const Viewer *viewer, Order *order);

/* Does a slice of that order's forecast, once the match's own is ready. */
void viewer_forecast_intent(Viewer *viewer, int64_t now, AppRequest *request);
/* NULL unless it is ready. */
const Forecast *viewer_intent_forecast(const Viewer *viewer);

/* Empties the message, and returns it to be filled in. */
Text *viewer_message(Viewer *viewer);
/* Says why a key cannot act. */
void viewer_refuse(Viewer *viewer, const char *reason);

/* Appends a part for page_draw_bar: an action's key, and what it does here. */
void viewer_hint(const Viewer *viewer, Action action, const char *label, Text *out);
/* The same for two actions that are opposites, such as up and down. */
void viewer_hint_pair(const Viewer *viewer, Action first, Action second, const char *label,
                      Text *out);

static inline const char *viewer_key(const Viewer *viewer, Action action)
{
    return keymap_hint(&viewer->settings.keys, (int32_t)action);
}

static inline Look viewer_look(const Viewer *viewer, const Canvas *canvas)
{
    return (Look){viewer->settings.theme, canvas->tier};
}

static inline const Game *viewer_game(const Viewer *viewer)
{
    return match_game(viewer->match);
}

static inline const Battle *viewer_battle(const Viewer *viewer)
{
    return &viewer_game(viewer)->battle;
}

static inline bool viewer_is_spectator(const Viewer *viewer)
{
    return viewer->match && viewer->match->driver != DRIVER_PLAYER;
}

/* Whether the player's keys go to the battle, and not to a card or a menu that lies over it. */
static inline bool viewer_is_at_map(const Viewer *viewer)
{
    return !viewer_is_spectator(viewer) && viewer_top(viewer)->type->clock_runs;
}

static inline bool viewer_is_paused(const Viewer *viewer)
{
    return viewer->match->clock.pause != PAUSE_NONE;
}

/* The TowerKind that Enter would build. */
static inline int32_t viewer_chosen_tower(const Viewer *viewer)
{
    const Setup *setup = &viewer_battle(viewer)->setup;
    return viewer->slot < setup->kit_count ? setup->kit[viewer->slot] : TOWER_BARRICADE;
}

#endif
