/* A recording: a snapshot to start from, a mark of the rules, and the orders by turn. */
#ifndef SKERRY_FORMAT_REPLAY_H
#define SKERRY_FORMAT_REPLAY_H

#include "format/json.h"
#include "voyage/game_order.h"

enum { REPLAY_ORDERS_MAX = 50000 };

/* A point in a game, by game_turns, and its game_hash there. */
typedef struct {
    int32_t turn;
    uint64_t hash; /* 0 where there is none to check */
} Moment;

typedef struct {
    GameOrder order;
    Moment after;
} Entry;

/* Start from {0}. */
typedef struct {
    Game start;
    LIST_OF(Entry) entries;
    Moment end; /* of one that was read */
} Replay;

/* Forgets all that was recorded, and starts again from the game as it stands. */
void replay_begin(Replay *replay, const Game *game);
/* As game_order and game_turn, and they record what happens. */
bool replay_record_order(Replay *replay, Game *game, const GameOrder *order, Events *events,
                         Error *error);
void replay_record_turn(Replay *replay, Game *game, Events *events);
void replay_free(Replay *replay);

Moment moment_of(const Game *game);

/* Writes a replay file that ends where `game` stands. */
bool replay_write(const char *path, const Replay *replay, const Game *game, Error *error);
/* Reads a replay file, or the recording in a save. It fails for one made under other rules. */
bool replay_read(const char *path, Replay *replay, Error *error);

/* The recording as a part of a file. Decoding is false, with no fault, under other rules. */
json_t *replay_encode(const Replay *replay, const Game *game);
bool replay_decode(Node node, Replay *replay);

#endif
