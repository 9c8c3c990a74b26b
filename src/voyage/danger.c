#include "voyage/danger.h"

#include "effects/levels.h"

/* The first island forgives a newcomer, and the last needs all that was gathered on the way. */
static const int32_t usual[] = {105, 150, 270, 480, 880, 1950};
static const int32_t easy[] = {95, 115, 135, 160, 185, 210};

enum {
    BEYOND_PERCENT = 60, /* more for each row past the last of those */
    INFAMY_PERMILLE = 13,
};

/* Infamy tells most on the last island, and at the top levels, where its rules alone are too few.
 */
int32_t danger_at(int32_t depth, int32_t level)
{
    int32_t row = int_min(depth, COUNT_OF(usual) - 1);
    int32_t danger = (level == LEVEL_EASY ? easy : usual)[row];
    int32_t infamy = int_max(level_infamy(level), 0);
    for (int32_t steps = infamy * infamy * row / 10; steps > 0; steps--)
        danger += (danger * INFAMY_PERMILLE + 500) / 1000;
    for (; row < depth; row++)
        danger = int_min(more_by(danger, BEYOND_PERCENT), SCALE_MAX);
    return danger;
}
