/* All that format 1 recorded: a snapshot to start from, and the orders by turn. */
#ifndef SKERRY_RECORDING_ORDER_LIST_H
#define SKERRY_RECORDING_ORDER_LIST_H

#include "recording/outcome.h"
#include "recording/recording.h"
#include "voyage/game_order.h"

enum { ORDER_LIST_MAX = 50000 };

typedef struct {
    int32_t turn; /* as game_turns counts */
    GameOrder order;
} TimedOrder;

typedef struct {
    Game start;
    LIST_OF(TimedOrder) orders;
    int32_t last_turn;

    /* How it turned out. */
    bool from_save;
    Game saved;      /* if it is from a save */
    Outcome outcome; /* if it is from a replay */
} OrderList;

/* `path` is of the file that it came from. The caller frees the list either way. */
bool order_list_unpack(OrderList *list, const json_t *packed, const char *path, Error *error);
void order_list_free(OrderList *list);

/*
 * Gives the orders under today's rules, and records the game. False, leaving {0}, unless that is
 * shown to be the game that was played: each order is taken at its turn, and it ends as its save
 * or its log says. The hashes of format 1 cannot show it, since they were of another layout.
 */
bool order_list_reproduce(const OrderList *list, Recording *recording);

#endif
