/* Fractal Perlin noise in integers, so that it is the same on every machine. */
#ifndef SKERRY_BASE_NOISE_H
#define SKERRY_BASE_NOISE_H

#include "base/grid.h"

enum {
    NOISE_ONE = 8192, /* bounds every sample, and most are within a quarter of it */
    NOISE_OCTAVES_MAX = 12,
    NOISE_LATTICE_BITS = 24,
};

typedef struct {
    uint64_t seed;
    int32_t period; /* samples between the first octave's lattice points, at least 1 */
    int32_t octaves;
    int32_t persistence; /* in hundredths, up to 100 */
    int32_t lacunarity;  /* in hundredths, from 100 to 400 */
} Noise;

/* Sample x is at origin_x + x * step on the lattice, with NOISE_LATTICE_BITS of fraction. */
typedef struct {
    int64_t origin_x, origin_y, step;
    uint32_t salt;
    int16_t amplitude; /* the octaves' amplitudes add up to just under 1 << 15 */
} NoiseOctave;

/* Fills `samples`, row by row. */
void noise_fill(const Noise *noise, int32_t width, int32_t height, int16_t *samples);

/* These two define the noise, so that a test can check noise_fill against the plain formula. */
void noise_octaves(const Noise *noise, NoiseOctave octaves[NOISE_OCTAVES_MAX]);
/* Its x and y are fractions of 1 << 15. */
Point noise_gradient(const NoiseOctave *octave, uint32_t lattice_x, uint32_t lattice_y);

#endif
