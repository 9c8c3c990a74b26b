/* Five octaves of noise, against stb_perlin. The gradients differ, so the samples do too. */
#include <stb/stb_perlin.h>
#include <stdio.h>

#include "base/mem.h"
#include "base/noise.h"
#include "support/stopwatch.h"

enum { OCTAVES = 5, ROUNDS = 9 };

typedef struct {
    int32_t width, height, period;
    int16_t *ours;
    float *theirs;
} Field;

static void fill_ours(void *context)
{
    Field *field = context;
    noise_fill(&(Noise){1, field->period, OCTAVES, 50, 200}, field->width, field->height,
               field->ours);
}

static void fill_theirs(void *context)
{
    Field *field = context;
    float step = 1.0F / (float)field->period, *sample = field->theirs;
    for (int32_t y = 0; y < field->height; y++)
        for (int32_t x = 0; x < field->width; x++)
            *sample++ =
                stb_perlin_fbm_noise3((float)x * step, (float)y * step, 0, 2, 0.5F, OCTAVES);
}

static void race(int32_t width, int32_t height, int32_t period)
{
    size_t area = (size_t)width * (size_t)height;
    Field field = {width, height, period, mem_zeroed(area, sizeof(int16_t)),
                   mem_zeroed(area, sizeof(float))};
    char what[64];
    snprintf(what, sizeof what, "%dx%d, period %d", width, height, period);
    double ours = stopwatch_best(fill_ours, &field, ROUNDS);
    double theirs = stopwatch_best(fill_theirs, &field, ROUNDS);
    stopwatch_versus(what, ours / (double)area, "a sample", "stb_perlin", theirs / (double)area);
    free(field.ours);
    free(field.theirs);
}

int main(void)
{
    stopwatch_heading("Five-octave noise");
    race(40, 21, 14);
    race(333, 77, 50);
    race(1024, 1024, 256);
    return 0;
}
