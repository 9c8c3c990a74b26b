/* The conditions that a pirate can be in for a number of turns. */
#ifndef SKERRY_CONTENT_STATUSES_H
#define SKERRY_CONTENT_STATUSES_H

#include "content/pirates.h"

typedef enum {
    STATUS_BURN,
    STATUS_SLOW,
    STATUS_PANIC,
    STATUS_STUN,
    STATUS_HASTE,
    STATUS_MARK,
    STATUS_SPOTTED,
    STATUS_BLESSED, /* he rises once if he falls */
    STATUS_WINDUP,  /* a boss stands still, and his ploy strikes when it ends */
    STATUS_WARD,    /* powder ends it */
    STATUS_VEIL,    /* unseen, as a lurker is */
    STATUS_COUNT,
} StatusKind;

typedef struct {
    const char *word; /* for the player, or NULL if he is not told of it */
    int32_t speed;    /* percent more; less if it is negative */
    int32_t damage;   /* percent more that he takes */
    bool resisted;    /* his grit shortens it, and it cannot be renewed while it lasts */
    uint32_t immune;  /* habits with which it does nothing */
    uint32_t needs;   /* habits without which it does nothing */
} StatusInfo;

/* It is in the header so that loops over it, which run for each pirate, compile to plain tests. */
static const StatusInfo status_info[STATUS_COUNT] = {
    [STATUS_BURN] = {.word = "alight"},
    [STATUS_SLOW] = {"slowed", .speed = -45, .immune = HABIT_UNSTOPPABLE},
    [STATUS_PANIC] = {"panicked", .resisted = true},
    [STATUS_STUN] = {"stunned", .resisted = true},
    [STATUS_HASTE] = {"hastened", .speed = 35},
    [STATUS_MARK] = {"marked", .damage = 30},
    [STATUS_SPOTTED] = {"spotted", .needs = HABIT_LURKS},
    [STATUS_BLESSED] = {.word = NULL},
    [STATUS_WINDUP] = {.word = "about to strike"},
    [STATUS_WARD] = {"warded", .damage = -70},
    [STATUS_VEIL] = {.word = "in smoke"},
};

#endif
