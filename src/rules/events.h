/* What happened in a turn, for the screen, the log and plain text. */
#ifndef SKERRY_RULES_EVENTS_H
#define SKERRY_RULES_EVENTS_H

#include "rules/pieces.h"

/* `at` is always the tile where it happened. Beside each is what else it sets. */
typedef enum {
    EVENT_SHOT,       /* tower, from: a bullet, or a ball along the whole line to `at` */
    EVENT_CONE,       /* tower, from, amount (range): a quarter circle towards `at` */
    EVENT_SPLASH,     /* amount (radius, in tenths of a tile); tower unless a pirate exploded */
    EVENT_RING,       /* tower, amount (range) */
    EVENT_DRAG,       /* pirate, from */
    EVENT_DEATH,      /* pirate, amount (bounty) */
    EVENT_RISE,       /* pirate */
    EVENT_HEAL,       /* pirate: the surgeon */
    EVENT_GRENADE,    /* pirate, from, tower: a tower is stunned */
    EVENT_BREACH,     /* a barricade falls */
    EVENT_FIRE,       /* tar or jungle catches */
    EVENT_PANIC,      /* pirate: the one whose fall started it */
    EVENT_BOAT,       /* pirate, amount (how many): a crew starts to land, or a guardian wakes */
    EVENT_THEFT,      /* pirate, amount (chests): from the hoard or off the lane */
    EVENT_GNAW,       /* pirate, amount (gold) */
    EVENT_DROP,       /* pirate, amount (chests) */
    EVENT_LOSS,       /* pirate, amount (chests) */
    EVENT_STRANDED,   /* pirate: he has no way left, and is taken off the island */
    EVENT_PRIZE,      /* amount (gold), doubloons, chests: a cache is dug */
    EVENT_INCOME,     /* tower, amount (gold) */
    EVENT_WARNING,    /* pirate, amount (a Ploy): a boss winds up */
    EVENT_PLOY,       /* pirate, from, amount (a Ploy): he strikes */
    EVENT_POWDER,     /* amount (a PowderKind): an order goes off */
    EVENT_WAVE_START, /* amount (its number, from 1) */
    EVENT_WAVE_END,   /* amount (its number, from 1) */
    EVENT_VICTORY,
    EVENT_DEFEAT, /* pirate */
    EVENT_KINDS,
} EventKind;

typedef struct {
    EventKind kind;
    Point at, from;
    int32_t tower, pirate; /* a TowerKind and a PirateKind */
    int32_t amount, chests, doubloons;
    int32_t crew, health; /* of the pirate, for the forecast; they are not recorded */
} Event;

/* Start from {0}. The battle only appends: set `count` to 0 once they have been read. */
typedef struct {
    Event *items;
    int32_t count, capacity;
} Events;

/* Does nothing if `events` is NULL. */
void events_add(Events *events, Event event);
void events_free(Events *events);

/* Appends a sentence for the log. False, adding nothing, for one too small to tell (a shot). */
bool event_describe(const Event *event, Text *text);

static inline Event pirate_event(EventKind kind, const Pirate *pirate, int32_t amount)
{
    Point at = pirate_tile(pirate);
    return (Event){
        kind, at, at, NONE, pirate->kind, amount, .crew = pirate->crew, .health = pirate->health};
}

static inline Event tower_event(EventKind kind, const Tower *tower, Point at, int32_t amount)
{
    return (Event){kind, at, tower->at, tower->kind, NONE, .amount = amount};
}

static inline Event place_event(EventKind kind, Point at, int32_t amount)
{
    return (Event){kind, at, at, NONE, NONE, .amount = amount};
}

#endif
