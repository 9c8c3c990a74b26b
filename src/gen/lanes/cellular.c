/* A cellular automaton grows thickets, and the lane threads the clearings between them. */
#include <string.h>

#include "base/mem.h"
#include "gen/lanes/style.h"
#include "gen/legs.h"

enum { SOWN_PERCENT = 47, GENERATIONS = 3, NEIGHBOURS_TO_GROW = 5 };

/* A cell becomes thicket if most of its 3x3 block was. Cells on the border do not change. */
static void grow(const uint8_t *cells, uint8_t *restrict next, int32_t width, int32_t height)
{
    memcpy(next, cells, (size_t)width * (size_t)height);
    for (int32_t y = 1; y < height - 1; y++) {
        for (int32_t i = y * width + 1; i < (y + 1) * width - 1; i++) {
            int32_t count = 0;
            for (int32_t row = -1; row <= 1; row++)
                count += cells[i + row * width - 1] + cells[i + row * width] +
                         cells[i + row * width + 1];
            next[i] = count >= NEIGHBOURS_TO_GROW;
        }
    }
}

static void grow_thickets(Layout *layout)
{
    int32_t cell = int_max(layout->spacing / 5, 1);
    int32_t width = layout->width / cell + 1, height = layout->height / cell + 1,
            area = width * height;
    uint8_t *cells = mem_resize(NULL, (size_t)area, 2);
    for (int32_t i = 0; i < area; i++)
        cells[i] = rng_percent(&layout->rng, SOWN_PERCENT);
    for (int32_t i = 0; i < GENERATIONS; i++)
        grow(cells + i % 2 * area, cells + (i + 1) % 2 * area, width, height);
    const uint8_t *grown = cells + GENERATIONS % 2 * area;
    uint8_t *cover = layout_cover(layout);
    for (int32_t y = 0, i = 0; y < layout->height; y++) {
        for (int32_t x = 0; x < layout->width; x++, i++) {
            bool thicket = grown[y / cell * width + x / cell];
            cover[i] = thicket ? COVER_JUNGLE : COVER_BARE;
            if (thicket)
                layout->costs[i] = (uint8_t)int_max(layout->costs[i], COST_LAND_MAX);
        }
    }
    free(cells);
}

const LaneStyleInfo cellular_style = {
    .along = {.least = 100, .most = 100},
    .across = {.least = 100, .most = 100},
    .turn_cost = 8,
    .prepare = grow_thickets,
    .draw = legs_draw_with_detours,
};
