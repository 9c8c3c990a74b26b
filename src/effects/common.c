#include "effects/common.h"

#include "rules/hit.h"

int32_t switch_on(const Self *self, const Subject *of, int32_t value)
{
    return 1;
}

int32_t switch_off(const Self *self, const Subject *of, int32_t value)
{
    return 0;
}

int32_t set_to_figure(const Self *self, const Subject *of, int32_t value)
{
    return self->figures[0];
}

int32_t percent_more(const Self *self, const Subject *of, int32_t value)
{
    return more_by(value, self->figures[0]);
}

int32_t percent_less(const Self *self, const Subject *of, int32_t value)
{
    return more_by(value, -self->figures[0]);
}

int32_t plus_figure(const Self *self, const Subject *of, int32_t value)
{
    return value + self->figures[0];
}

int32_t tiles_more(const Self *self, const Subject *of, int32_t value)
{
    return value + self->figures[0] * RANGE_UNIT;
}

int32_t second_more(const Self *self, const Subject *of, int32_t value)
{
    return more_by(value, self->figures[1]);
}

int32_t second_less(const Self *self, const Subject *of, int32_t value)
{
    return more_by(value, -self->figures[1]);
}

int32_t plus_second(const Self *self, const Subject *of, int32_t value)
{
    return value + self->figures[1];
}

int32_t plus_by_count(const Self *self, const Subject *of, int32_t value)
{
    return value + self->figures[0] * int_min(self->counter / self->figures[1], TIMER_MAX);
}

void count_one(Self *self, const Incident *on)
{
    self->counter++;
}

void gain_spades(Self *self, const Incident *on)
{
    stores_add(&on->battle->stores, (Stores){.spades = self->figures[0]});
}

void set_alight(Self *self, const Incident *on)
{
    if (!hit_is_attack(on->hit))
        return;
    Flame flame = hit_flame(on->battle, on->hit);
    flame.heat = int_max(percent_of(on->hit->damage, self->figures[0]), 1);
    pirate_ignite(on->pirate, flame);
}

void take_share(const Incident *on, int32_t percent)
{
    Hit hit = hit_of_share(HIT_SHARE, on->pirate, percent);
    hit.damage = int_scale(hit.damage, on->pirate->health, on->pirate->full_health);
    hit.tower = on->tower;
    hit_deal(on->battle, on->pirate, &hit, on->events);
}
