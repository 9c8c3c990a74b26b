/* The integer noise, against Perlin's method written plainly in floating point. */
#include "support/test.h"

#include <math.h>

#include "base/mem.h"
#include "base/noise.h"
#include "base/rng.h"

static double fade(double t)
{
    return t * t * t * (t * (t * 6 - 15) + 10);
}

static double blend(double a, double b, double share)
{
    return a + (b - a) * share;
}

static double corner(const NoiseOctave *octave, double left, double top, double x, double y)
{
    Point gradient = noise_gradient(octave, (uint32_t)(uint64_t)left, (uint32_t)(uint64_t)top);
    return (gradient.x * (x - left) + gradient.y * (y - top)) / 32768;
}

static double perlin(const NoiseOctave *octave, double x, double y)
{
    double left = floor(x), top = floor(y), across = fade(x - left);
    double upper =
        blend(corner(octave, left, top, x, y), corner(octave, left + 1, top, x, y), across);
    double lower =
        blend(corner(octave, left, top + 1, x, y), corner(octave, left + 1, top + 1, x, y), across);
    return blend(upper, lower, fade(y - top));
}

/* Only the lattices' gradients and origins are taken from the code under test. */
static double fractal(const Noise *noise, const NoiseOctave *octaves, Point at)
{
    double sum = 0, total = 0, cell = 1 << NOISE_LATTICE_BITS;
    for (int32_t i = 0; i < noise->octaves; i++) {
        double amplitude = pow(noise->persistence / 100.0, i);
        double frequency = pow(noise->lacunarity / 100.0, i) / noise->period;
        sum +=
            amplitude * perlin(&octaves[i], (double)octaves[i].origin_x / cell + at.x * frequency,
                               (double)octaves[i].origin_y / cell + at.y * frequency);
        total += amplitude;
    }
    return sum / total;
}

static void tracks_floating_point_perlin(void **state)
{
    (void)state;
    Rng rng = rng_stream(1, "noise");
    for (int32_t trial = 0; trial < 60; trial++) {
        Noise noise = {.seed = rng_next(&rng)};
        noise.period = rng_between(&rng, 1, 64);
        noise.octaves = rng_between(&rng, 1, 6);
        noise.persistence = rng_between(&rng, 0, 100);
        noise.lacunarity = rng_between(&rng, 100, 300);
        Point size = rng_point(&rng, (Rect){1, 1, 70, 30});
        int16_t *samples = mem_zeroed((size_t)size.x * (size_t)size.y, sizeof *samples);
        NoiseOctave octaves[NOISE_OCTAVES_MAX];
        noise_octaves(&noise, octaves);
        noise_fill(&noise, size.x, size.y, samples);
        FOR_EACH_POINT(at, ((Rect){0, 0, size.x, size.y})) {
            double sample = (double)samples[at.y * size.x + at.x] / NOISE_ONE;
            assert_true(fabs(sample - fractal(&noise, octaves, at)) < 0.004);
        }
        free(samples);
    }
}

/* A weak hash would show as stripes or a lean in every island. */
static void gradients_are_even_and_unrelated(void **state)
{
    (void)state;
    enum { SIDE = 200 };
    NoiseOctave octaves[NOISE_OCTAVES_MAX];
    noise_octaves(&(Noise){7, 8, 1, 50, 200}, octaves);
    double sums[5] = {0}, unit = 32768;
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        uint32_t x = i % SIDE, y = i / SIDE;
        Point here = noise_gradient(octaves, x, y);
        sums[0] += here.x / unit;
        sums[1] += here.y / unit;
        sums[2] += here.x / unit * here.y / unit;
        sums[3] += here.x / unit * noise_gradient(octaves, x + 1, y).x / unit;
        sums[4] += here.y / unit * noise_gradient(octaves, x, y + 1).y / unit;
    }
    for (int32_t i = 0; i < COUNT_OF(sums); i++)
        assert_true(fabs(sums[i] / (SIDE * SIDE)) < 0.015);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tracks_floating_point_perlin),
        cmocka_unit_test(gradients_are_even_and_unrelated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
