/* A pirate's statuses: gaining them, losing them, and what follows from them. */
#ifndef SKERRY_RULES_STATUS_H
#define SKERRY_RULES_STATUS_H

#include "rules/hooks.h"

typedef struct {
    int32_t turns, heat;
    int32_t owner; /* the tile index of the tower to credit */
} Flame;

/* Gives him a status for at least so many turns, or for fewer if it is one that he resists. */
void pirate_afflict(const Battle *battle, Pirate *pirate, StatusKind status, int32_t turns);
void pirate_ignite(Pirate *pirate, Flame flame);

/* How many of these turns he gives in to a hindrance for. Each time it is fewer. */
int32_t pirate_yield(const Battle *battle, Pirate *pirate, int32_t turns);

/* In 256ths of a tile a turn, on level ground. */
int32_t pirate_speed(const Battle *battle, const Pirate *pirate);

/* Whether he would get up again if he fell now. */
bool pirate_rises(const Pirate *pirate);

/* Whether he has a status and it does something to him. */
static inline bool pirate_feels(const Pirate *pirate, StatusKind status)
{
    const StatusInfo *info = &status_info[status];
    return pirate_is(pirate, status) && !pirate_has(pirate, info->immune) &&
           (!info->needs || pirate_has(pirate, info->needs));
}

/* One in smoke or a lurker, whom nobody has spotted: towers cannot aim at him. */
static inline bool pirate_is_hidden(const Battle *battle, const Pirate *pirate)
{
    bool hides =
        (pirate_has(pirate, HABIT_LURKS) && pirate->chests == 0) || pirate_is(pirate, STATUS_VEIL);
    return hides && !pirate_is(pirate, STATUS_SPOTTED) &&
           MODIFIED(battle, STAT_HIDDEN, true, .pirate = pirate);
}

static inline bool pirate_leads(const Pirate *pirate)
{
    return pirate_has(pirate, HABIT_LEADS) || (pirate->state & STATE_MATE);
}

/* Takes a turn off each status. */
static inline void pirate_recover(Pirate *pirate)
{
    for (int32_t status = 0; status < STATUS_COUNT; status++)
        pirate->statuses[status] -= pirate->statuses[status] > 0;
}

#endif
