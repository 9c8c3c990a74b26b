/*
 * Between two rows of the lattice, a column of Perlin noise is a blend of two linear ramps, one
 * from each row. The ramps are kept until the samples pass the next lattice row, so that a sample
 * costs four 16-bit multiplications an octave, in loops that compilers turn into vector code.
 */
#include "base/noise.h"

#include <string.h>

#include "base/hash.h"
#include "base/mem.h"

enum { FRACTION_BITS = 15, FULL = INT16_MAX, BLOCK = 8, ARRAYS = 10 };

/* What the lattice points on one side of the columns give them. Each array is by column. */
typedef struct {
    int16_t *key;
    int16_t *share;
    int16_t *offset; /* the distance from the lattice point, times its share */
} Side;

/* A lattice row's ramp for each column: its value on the row, and its slope away from it. */
typedef struct {
    int16_t *level, *slope;
} Ramps;

typedef struct {
    NoiseOctave octave;
    Side left, right;
    Ramps above, below;
    int64_t row; /* the lattice row that `above` is for */
} Layer;

static inline int16_t half_product(int16_t a, int16_t b)
{
    return (int16_t)(((int32_t)a * b) >> 16);
}

static inline uint16_t key_of(uint32_t salt, uint32_t place)
{
    uint32_t bits = (place + salt) * 0x9e3779b1U;
    return (uint16_t)(((bits ^ (bits >> 15)) * 0x85ebca6bU) >> 16);
}

static inline uint16_t scramble(uint16_t bits)
{
    return (uint16_t)((uint16_t)(bits ^ (bits >> 7)) * 0x9e35U);
}

static inline int16_t gradient_x(uint16_t column_key, uint16_t row_key)
{
    return (int16_t)scramble((uint16_t)((uint16_t)(column_key ^ row_key) * 0xa3d3U));
}

static inline int16_t gradient_y(int16_t x)
{
    return (int16_t)scramble((uint16_t)x);
}

Point noise_gradient(const NoiseOctave *octave, uint32_t lattice_x, uint32_t lattice_y)
{
    int16_t x = gradient_x(key_of(octave->salt, lattice_x), key_of(~octave->salt, lattice_y));
    return (Point){x, gradient_y(x)};
}

void noise_octaves(const Noise *noise, NoiseOctave octaves[NOISE_OCTAVES_MAX])
{
    const int64_t cell = INT64_C(1) << NOISE_LATTICE_BITS;
    int32_t strengths[NOISE_OCTAVES_MAX], total = 0;
    for (int32_t i = 0; i < noise->octaves; i++) {
        strengths[i] = i ? strengths[i - 1] * noise->persistence / 100 : FULL;
        total += strengths[i];
    }
    for (int32_t i = 0; i < noise->octaves; i++) {
        uint64_t bits = hash_int(noise->seed, i);
        octaves[i] = (NoiseOctave){
            .origin_x = (int64_t)(bits >> 8) % cell,
            .origin_y = (int64_t)(bits >> 32) % cell,
            .step = i ? octaves[i - 1].step * noise->lacunarity / 100 : cell / noise->period,
            .salt = (uint32_t)hash_mix(bits),
            .amplitude = (int16_t)(strengths[i] * FULL / total),
        };
    }
}

static inline int32_t fraction_of(int64_t place)
{
    return (int32_t)(place >> (NOISE_LATTICE_BITS - FRACTION_BITS)) & FULL;
}

/* Perlin's 6t^5 - 15t^4 + 10t^3. */
static inline int32_t fade(int32_t t)
{
    int32_t square = t * t >> FRACTION_BITS, cube = square * t >> FRACTION_BITS;
    int32_t rest = 6 * square - 15 * t + (10 << FRACTION_BITS);
    return int_min(cube * (rest >> 3) >> (FRACTION_BITS - 3), FULL);
}

static void weigh_columns(NoiseOctave octave, int32_t columns, Side left, Side right)
{
    for (int32_t x = 0; x < columns; x++) {
        int64_t place = octave.origin_x + x * octave.step;
        uint32_t column = (uint32_t)(place >> NOISE_LATTICE_BITS);
        int32_t fraction = fraction_of(place),
                share = fade(fraction) * octave.amplitude >> FRACTION_BITS;
        left.key[x] = (int16_t)key_of(octave.salt, column);
        left.share[x] = (int16_t)(octave.amplitude - share);
        left.offset[x] = (int16_t)((octave.amplitude - share) * fraction >> FRACTION_BITS);
        right.key[x] = (int16_t)key_of(octave.salt, column + 1);
        right.share[x] = (int16_t)share;
        right.offset[x] = (int16_t)(share * (fraction - FULL) >> FRACTION_BITS);
    }
}

static void fill_ramps(const Layer *layer, int32_t blocks, int64_t row, int16_t *restrict level,
                       int16_t *restrict slope)
{
    uint16_t key = key_of(~layer->octave.salt, (uint32_t)row);
    Side left = layer->left, right = layer->right;
    for (int32_t x = 0; x < blocks * BLOCK; x++) {
        int16_t a = gradient_x((uint16_t)left.key[x], key),
                b = gradient_x((uint16_t)right.key[x], key);
        level[x] = (int16_t)(half_product(a, left.offset[x]) + half_product(b, right.offset[x]));
        slope[x] = (int16_t)(half_product(gradient_y(a), left.share[x]) +
                             half_product(gradient_y(b), right.share[x]));
    }
}

static void move_to_row(Layer *layer, int32_t blocks, int64_t row)
{
    Ramps old = layer->above;
    layer->above = layer->below;
    layer->below = old;
    if (row != layer->row + 1)
        fill_ramps(layer, blocks, row, layer->above.level, layer->above.slope);
    fill_ramps(layer, blocks, row + 1, layer->below.level, layer->below.slope);
    layer->row = row;
}

/* Inlined, the weights lose their narrow type, and the loop does three times the work. */
__attribute__((noinline)) static void add_ramps(Ramps above, Ramps below, int32_t blocks,
                                                const int16_t weights[4], int16_t *restrict sums)
{
    for (int32_t x = 0; x < blocks * BLOCK; x++)
        sums[x] = (int16_t)(sums[x] + half_product(above.level[x], weights[0]) +
                            half_product(above.slope[x], weights[1]) +
                            half_product(below.level[x], weights[2]) +
                            half_product(below.slope[x], weights[3]));
}

static void add_layer(Layer *layer, int32_t blocks, int32_t y, int16_t *sums)
{
    int64_t place = layer->octave.origin_y + y * layer->octave.step;
    if (place >> NOISE_LATTICE_BITS != layer->row)
        move_to_row(layer, blocks, place >> NOISE_LATTICE_BITS);
    int32_t fraction = fraction_of(place), lower = fade(fraction), upper = FULL - lower;
    int16_t weights[] = {(int16_t)upper, (int16_t)(upper * fraction >> FRACTION_BITS),
                         (int16_t)lower, (int16_t)(lower * (fraction - FULL) >> FRACTION_BITS)};
    add_ramps(layer->above, layer->below, blocks, weights, sums);
}

static Layer layer_new(NoiseOctave octave, int16_t *room, int32_t columns)
{
    int16_t *arrays[ARRAYS];
    for (int32_t i = 0; i < ARRAYS; i++)
        arrays[i] = room + i * columns;
    Layer layer = {octave,
                   {arrays[0], arrays[1], arrays[2]},
                   {arrays[3], arrays[4], arrays[5]},
                   {arrays[6], arrays[7]},
                   {arrays[8], arrays[9]},
                   INT64_MIN};
    weigh_columns(octave, columns, layer.left, layer.right);
    return layer;
}

void noise_fill(const Noise *noise, int32_t width, int32_t height, int16_t *samples)
{
    int32_t blocks = (width + BLOCK - 1) / BLOCK, columns = blocks * BLOCK;
    int16_t *sums =
        mem_resize(NULL, (size_t)(1 + noise->octaves * ARRAYS) * (size_t)columns, sizeof *sums);
    NoiseOctave octaves[NOISE_OCTAVES_MAX];
    Layer layers[NOISE_OCTAVES_MAX];
    noise_octaves(noise, octaves);
    for (int32_t i = 0; i < noise->octaves; i++)
        layers[i] = layer_new(octaves[i], sums + (1 + i * ARRAYS) * columns, columns);
    for (int32_t y = 0; y < height; y++, samples += width) {
        memset(sums, 0, (size_t)columns * sizeof *sums);
        for (int32_t i = 0; i < noise->octaves; i++)
            add_layer(&layers[i], blocks, y, sums);
        memcpy(samples, sums, (size_t)width * sizeof *sums);
    }
    free(sums);
}
