#include "effects/common.h"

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
