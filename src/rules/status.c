#include "rules/status.h"

#include "rules/tuning.h"

/* A pirate who stood still for good would keep the wave from ending. */
enum { SPEED_MIN = FINE / 32, SPEED_MAX = FINE * 3 / 4 };

int32_t pirate_yield(const Battle *battle, Pirate *pirate, int32_t turns)
{
    if (pirate_has(pirate, HABIT_UNSTOPPABLE))
        return 0;
    int32_t yielded = (turns * (GRIT_MAX - pirate->grit) + GRIT_MAX - 1) / GRIT_MAX;
    int32_t hardening = MODIFIED(battle, STAT_HARDENING, turns, .pirate = pirate);
    pirate->grit = int_min(pirate->grit + int_max(hardening, 1), GRIT_MAX);
    return yielded;
}

void pirate_afflict(const Battle *battle, Pirate *pirate, StatusKind status, int32_t turns)
{
    int32_t *left = &pirate->statuses[status];
    turns = int_min(turns, TIMER_MAX);
    if (!status_info[status].resisted)
        *left = int_max(*left, turns);
    else if (*left == 0)
        *left = pirate_yield(battle, pirate, turns);
}

void pirate_ignite(Pirate *pirate, Flame flame)
{
    if (!pirate_is(pirate, STATUS_BURN) || flame.heat > pirate->heat) {
        pirate->heat = flame.heat;
        pirate->burner = flame.owner;
    }
    pirate->statuses[STATUS_BURN] = int_max(pirate->statuses[STATUS_BURN], flame.turns);
}

static int32_t homeward_speed(const Battle *battle, const Pirate *pirate, int32_t speed)
{
    int32_t laden = pirate_flies(pirate) ? LADEN_FLIER_PERCENT : LADEN_PERCENT;
    speed = percent_of(speed, MODIFIED(battle, STAT_LADEN, laden, .pirate = pirate));
    return MODIFIED(battle, STAT_HOMEWARD_SPEED, speed, .pirate = pirate);
}

int32_t pirate_speed(const Battle *battle, const Pirate *pirate)
{
    int32_t speed = pirate_info[pirate->kind].speed * elite_info[pirate->elite].speed / 100;
    for (StatusKind status = 0; status < STATUS_COUNT; status++)
        if (status_info[status].speed && pirate_feels(pirate, status))
            speed = speed * (100 + status_info[status].speed) / 100;
    speed = MODIFIED(battle, STAT_SPEED, speed, .pirate = pirate);
    /* The empty-handed keep the thieves' pace, or they would not be there to snatch a chest up. */
    if (pirate->state & STATE_HOMEWARD)
        speed = homeward_speed(battle, pirate, speed);
    return int_clamp(speed, SPEED_MIN, SPEED_MAX);
}

bool pirate_rises(const Pirate *pirate)
{
    return (pirate_has(pirate, HABIT_RISES) || pirate_is(pirate, STATUS_BLESSED)) &&
           !pirate_is(pirate, STATUS_BURN) && !(pirate->state & STATE_CANNOT_RISE);
}
