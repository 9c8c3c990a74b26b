/* How hard each row of a chart is. This is the curve that a build has to keep up with. */
#ifndef SKERRY_VOYAGE_DANGER_H
#define SKERRY_VOYAGE_DANGER_H

#include <stdint.h>

/* Pirates' health in a row, in percent of what par faces there. */
int32_t danger_at(int32_t depth, int32_t level);

#endif
