/*
 * Every order that a game takes: those of battle/order.h, and
 *
 *     pick N      pass      redraw      buy N      leave      sail N      onward
 */
#ifndef SKERRY_VOYAGE_GAME_ORDER_H
#define SKERRY_VOYAGE_GAME_ORDER_H

#include "battle/order_text.h"
#include "voyage/game.h"

typedef enum {
    GAME_FIGHT,
    GAME_LEAVE,
    GAME_PICK,
    GAME_PASS,
    GAME_REDRAW,
    GAME_BUY,
    GAME_SAIL,
    GAME_ONWARD,
    GAME_VERBS,
} GameVerb;

typedef struct {
    GameVerb verb;
    Order order;    /* for GAME_FIGHT */
    int32_t choice; /* from 0, though the text counts from 1: an offer, or one of chart_courses */
} GameOrder;

/* For help. The row of GAME_FIGHT is empty: see verb_info. */
extern const VerbInfo game_verb_info[GAME_VERBS];

OrderText game_order_text(const GameOrder *order);
bool game_order_parse(GameOrder *order, const char *text, Error *error);

/* Whether it would be carried out, once any sizing is done. `error` may be NULL. */
bool game_order_check(const Game *game, const GameOrder *order, Error *error);

/*
 * Finishes any sizing, and carries the order out; one that fails changes nothing more. `events` and
 * `error` may be NULL.
 */
bool game_order(Game *game, const GameOrder *order, Events *events, Error *error);

/* The doubloons that it costs to draw the open draft again. */
int32_t game_redraw_price(const Game *game);

static inline GameOrder game_order_of(Order order)
{
    return (GameOrder){.verb = GAME_FIGHT, .order = order};
}

#endif
