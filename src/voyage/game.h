/*
 * A game: one island (a skirmish) or six (a voyage), as plain data. Anyone may read it. It changes
 * only by orders (voyage/game_order.h), by turns, and by the work that sizes up a new island.
 */
#ifndef SKERRY_VOYAGE_GAME_H
#define SKERRY_VOYAGE_GAME_H

#include "bot/par.h"
#include "voyage/chart.h"
#include "voyage/draft.h"

typedef enum { GAME_SKIRMISH, GAME_VOYAGE, GAME_KINDS } GameKind;

typedef enum {
    STAGE_SIZING, /* the battle can be shown, but its pirates' health, gold and par are not final */
    STAGE_BATTLE, /* a voyage's battle that has been won stays here until the order to leave */
    STAGE_DRAFT,
    STAGE_CHART,
    STAGE_WON,
    STAGE_LOST, /* `battle.culprit` took the last chest, in `battle.wave` */
    STAGE_COUNT,
} Stage;

/* What happened on one island. All but `island` is filled in when its battle ends. */
typedef struct {
    int32_t island; /* an index into the chart */
    int32_t waves;  /* survived: WAVE_COUNT if it was cleared */
    int32_t turns, kills;
    int32_t lost, chests; /* chests lost there, and left at the end of the battle */
    int32_t par;          /* the chests that par lost there */
    int32_t score;
    Offer taken; /* in the draft after it; both NONE until then */
} Visit;

typedef struct {
    int32_t kind;
    int32_t stage;
    Seed seed;    /* a skirmish's is its map's, and empty if that has none */
    Setup outfit; /* as the game began: every island's waves are sized to this kit */
    Setup ship;   /* the kit, relics and level, with the chests as they were at the last sailing */
    Chart chart;  /* a skirmish's has its one island */
    Visit visits[VOYAGE_LENGTH]; /* the last is to the island of `battle` */
    int32_t visit_count;
    Offer offers[DRAFT_OFFERS]; /* in STAGE_DRAFT */
    Par par;
    Battle battle; /* there is always one: after an island it is the battle as it ended */

    /* Derived. */
    Sizing *sizing;
    Proof proof; /* of the par; a game that was restored after its sizing has none */
} Game;

/* Fails as battle_start does, leaving {0}. `level` is a Level. */
bool game_start_skirmish(Game *game, const Map *map, int32_t level, Error *error);
void game_start_voyage(Game *game, const Seed *seed, int32_t level);

/* Safe on {0}, which it leaves behind. */
void game_free(Game *game);
/* `to` is {0} or any game. A sizing under way starts again in the copy, to the same end. */
void game_copy(Game *to, const Game *from);

/* In STAGE_SIZING, does about a millisecond of it. True while there is more to do. */
bool game_work(Game *game);
void game_finish_work(Game *game);

/* Plays one turn if a wave is being fought. `events` may be NULL. */
void game_turn(Game *game, Events *events);

/*
 * Starts the skirmish that set the present island's par, in `fresh`, which is {0} or any other
 * game. Once its work is done, `fresh->proof` holds the orders that win it.
 */
void game_start_proof(Game *fresh, const Game *game);

/*
 * The battle that an island of the chart would open with, for its tides and crews; their health is
 * not yet sized. The caller frees it.
 */
Battle game_island_battle(const Game *game, int32_t island);

/* Each of these counts a battle under way. */
int32_t game_score(const Game *game);
int32_t game_turns(const Game *game);
int32_t game_chests(const Game *game);
int32_t game_islands_cleared(const Game *game);

/* Of the next tower of a kind: on this island, or once its battle is over, on the next. */
int32_t game_price(const Game *game, int32_t kind);

/* Appends one sentence on how the game ended, or on where it stands. */
void game_describe(const Game *game, Text *text);

static inline bool game_is_over(const Game *game)
{
    return game->stage >= STAGE_WON;
}

static inline bool game_is_at_sea(const Game *game)
{
    return game->stage == STAGE_DRAFT || game->stage == STAGE_CHART;
}

static inline int32_t game_offer_count(const Game *game)
{
    return game->stage == STAGE_DRAFT ? DRAFT_OFFERS : 0;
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

#endif
