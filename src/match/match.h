/*
 * A game that is being played: who gives its orders, its clock, its recording and its save. The
 * screen, --plain and --bot all change a game only through here, and anyone may read it.
 */
#ifndef SKERRY_MATCH_MATCH_H
#define SKERRY_MATCH_MATCH_H

#include "match/alarm.h"
#include "match/clock.h"
#include "match/save_slot.h"
#include "recording/playback.h"
#include "voyage/pilot.h"

/* Who gives the orders. */
typedef enum { DRIVER_PLAYER, DRIVER_BOT, DRIVER_RECORDING } Driver;

typedef enum {
    NEWS_FRAME, /* a frame begins, and the news of its turns follows */
    NEWS_ORDER, /* `order` was given, and the news of its events follows */
    NEWS_EVENT, /* `event` happened in the battle */
    NEWS_BONUS, /* the island has been sized, and is hard enough to give the player more `gold` */
    NEWS_SEEK,  /* the recording has jumped to another wave */
    NEWS_FAULT, /* the recording cannot go on, for the reason in the match's `playback_fault` */
} NewsKind;

typedef struct {
    NewsKind kind;
    union {
        GameOrder order;
        Event event;
        int32_t gold;
    };
} News;

/* What has happened since one viewer last looked. Start from {0}. */
typedef struct Feed {
    LIST_OF(News) news; /* the viewer empties it, and frees it */
    struct Feed *next;  /* of the same match */
} Feed;

typedef struct {
    Driver driver;
    Game game;         /* unless the driver is a recording: see match_game */
    Pilot pilot;       /* for DRIVER_BOT */
    Playback playback; /* for DRIVER_RECORDING */
    bool played_out;   /* the bot or the recording has come to its end */
    Error playback_fault;

    Clock clock;
    Forecaster forecaster;
    Alarm alarm; /* a viewer that can act on one sets `wanted` */
    Feed *feeds;
    Events events; /* of one order or turn, on their way to the feeds */

    bool kept; /* it is recorded, saved and scored; if not, the rest is unused */
    Recorder recorder;
    const char *notice_told;
    Notes notes; /* a viewer's own state, such as its cursor, which is saved with the game */
    SaveSlot slot;
    bool save_due;    /* at the start, at each wave's launch and end, and at each choice */
    int64_t save_at;  /* when match_advance will make the save that is due, or 0 */
    Error save_fault; /* empty unless the last save failed */
    Ending ending;
} Match;

/* These three take over a game that has just started, and leave {0} there. */

/* Its first save sets the saved game of its kind aside: see save_slot_peek, and ask first. */
void match_start(Match *match, Game *game);
/* A player's game that is never recorded, saved or scored. */
void match_start_unkept(Match *match, Game *game);
/* A bot's game, which is not kept either. */
void match_start_bot(Match *match, Game *game, Strategy strategy);

/* These two leave {0} on failure. A saved game comes back paused. */

bool match_resume(Match *match, GameKind kind, Error *error);
/* A game that was set aside, which changes places with the saved one of its kind. */
bool match_restore(Match *match, int32_t number, Error *error);

/* Takes over a playback that has a game, and leaves {0} there. */
void match_start_playback(Match *match, Playback *playback);
/* The game that set the par of the island that `game` is at. */
void match_open_par(Match *match, const Game *game);

/* Lets go of the game without saving it. Safe on {0}, which it leaves behind. */
void match_close(Match *match);

/* All news goes to `feed` too, from now until the match is closed. */
void match_subscribe(Match *match, Feed *feed);

static inline const Game *match_game(const Match *match)
{
    return match->driver == DRIVER_RECORDING ? &match->playback.game : &match->game;
}

/* Gives the player's order, as game_order does. */
bool match_order(Match *match, const GameOrder *order, Error *error);

/*
 * Does the next thing, whatever the clock says. For a player that is a turn of the wave, and
 * PLAYED_END if none is being fought.
 */
Played match_step(Match *match);

/* Does all that is left of sizing up the player's island. */
void match_finish_sizing(Match *match);

/* Takes a recording to just before the next launch, or the last one. */
void match_seek(Match *match, bool forward);

/* Today's rules cannot forecast a recording, which other rules may have made. Par's is today's. */
static inline bool match_has_forecast(const Match *match)
{
    return (match->driver != DRIVER_RECORDING || match->playback.of_par) &&
           forecaster_applies(match_game(match));
}

/* NULL unless it is ready. */
static inline const Forecast *match_forecast(const Match *match)
{
    return forecaster_result(&match->forecaster, match_game(match), NULL);
}

/* Whether frames are being played: it is not paused, and waits for no player. */
bool match_is_running(const Match *match);

typedef struct {
    bool changed;    /* in a way that is worth drawing */
    int64_t wake_at; /* when to advance again: `now` for sliced work, CLOCK_NEVER when idle */
} Progress;

/*
 * Does what is due at `now`: a frame of turns unless the match is paused or `held`, a save, and a
 * slice of the sizing or the forecast.
 */
Progress match_advance(Match *match, int64_t now, bool held);

/*
 * Saves a game that is kept or, once it is over, scores it. Call it before leaving and, without
 * match_advance, whenever `save_due` is set. After a failure the last good save stays, and play can
 * go on.
 */
bool match_save(Match *match, Error *error);

/* What the player must be told of his game's recording, once; or NULL. */
const char *match_take_notice(Match *match);

#endif
