/*
 * A game: one island (a skirmish) or a chart of them (a voyage), as plain data. Anyone may read it.
 * It changes only by orders, by turns, and by the work that sizes up a new island.
 */
#ifndef SKERRY_VOYAGE_STATE_H
#define SKERRY_VOYAGE_STATE_H

#include "bot/par.h"
#include "voyage/chart.h"
#include "voyage/offer.h"

typedef enum { GAME_SKIRMISH, GAME_VOYAGE, GAME_KINDS } GameKind;

typedef enum {
    STAGE_SIZING, /* the battle can be shown, but its pirates' health, gold and par are not final */
    STAGE_BATTLE, /* a voyage's battle that has been won stays here until the order to leave */
    STAGE_DRAFT,
    STAGE_PORT,
    STAGE_ENCOUNTER,
    STAGE_CHART,
    STAGE_WON,
    STAGE_LOST, /* `battle.culprit` took the last chest, in `battle.wave` */
    STAGE_COUNT,
} Stage;

enum { PASS_DOUBLOONS = 4, AHEAD_MAX = 1000, DANGER_AHEAD_LEAST = -90 };

/* The tower that did most damage on an island. */
typedef struct {
    int32_t kind; /* NONE if there was no tower */
    int32_t code; /* of its grade: see grade_of_code */
    int32_t damage, kills;
} BestTower;

/* What happened on one island. All but `island` is filled in when its battle ends. */
typedef struct {
    int32_t island; /* an index into the chart */
    int32_t waves;  /* survived */
    int32_t turns, kills;
    int32_t lost, chests; /* chests lost there, and left at the end of the battle */
    int32_t par;          /* the chests that par lost there */
    int32_t score;
    int32_t spent, damage; /* gold on towers, and damage from any source */
    BestTower best;
    Offer taken; /* only its goods: those picked in the draft after the island, if any */
} Visit;

typedef struct {
    int32_t kind;
    int32_t stage;
    Seed seed;         /* a skirmish's is its map's, and empty if that has none */
    Setup first_setup; /* "outfit" in a save: every island's waves are sized to this kit */
    Setup setup; /* "ship" in a save: the kit as it is now, and the chests as they were at sea */
    Chart chart; /* a skirmish's has its one island */
    Visit visits[VISITS_MAX]; /* the last is to the island of `battle` */
    int32_t visit_count;
    Offer offers[OFFERS_MAX];
    int32_t
        offer_count; /* of a port, an encounter or a draft; a draft may be open in a battle too */
    int32_t drafts_due; /* that wait behind the open one */
    int32_t redraws;    /* of the open draft */
    int32_t draws;      /* of offers, so far: each has a random stream of its own */
    int32_t encounter;  /* an index into encounter_info in STAGE_ENCOUNTER, and otherwise NONE */
    int32_t gold_ahead, danger_ahead; /* for the next island, as in an Offer */
    int32_t choices;                  /* drafts, purchases and encounters decided */
    int32_t victories;                /* that the player has sailed on from */
    Par par;
    Battle battle; /* there is always one, and it holds the relics and stores; at sea it is the last
                      one */

    /* Derived. */
    Sizing *sizing;
    Proof proof; /* of the par; a game that was restored after its sizing has none */
} Game;

static inline bool game_is_over(const Game *game)
{
    return game->stage >= STAGE_WON;
}

static inline bool game_is_at_sea(const Game *game)
{
    return game->stage >= STAGE_DRAFT && game->stage <= STAGE_CHART;
}

/* A victory stands, whatever happens to one who sails on. */
static inline bool game_is_won(const Game *game)
{
    return game->stage == STAGE_WON || game->victories > 0;
}

static inline bool game_has_draft(const Game *game)
{
    return game->offer_count > 0 && game->stage <= STAGE_DRAFT;
}

static inline bool game_can_sail_on(const Game *game)
{
    return game->kind == GAME_VOYAGE && game->stage == STAGE_WON && chart_can_grow(&game->chart);
}

/* The index of the island that the ship is at. */
static inline int32_t game_position(const Game *game)
{
    return game->visits[game->visit_count - 1].island;
}

static inline const Island *game_island(const Game *game)
{
    return &game->chart.islands[game_position(game)];
}

/* The last island is one from which the chart leads nowhere. */
static inline bool game_is_at_last_island(const Game *game)
{
    int32_t courses[CHART_BREADTH];
    return chart_courses(&game->chart, game_position(game), courses) == 0;
}

#endif
