/* Falloffs, lagoons, cones and channels. All fractions here are of ONE. */
#include "gen/landforms.h"

#include "base/mem.h"
#include "base/noise.h"
#include "base/rng.h"

enum { ONE = ELEVATION_ONE, ISLETS = 7 };

/* The inputs of a landform at one tile. */
typedef struct {
    int32_t x, y;  /* from -ONE to ONE across the map */
    int32_t hills; /* the main noise, centred on ONE / 2 */
    int32_t rough; /* a second noise, centred on 0, to distort regular shapes */
} Sample;

/* What the seed chooses for the whole map. */
typedef struct {
    Point summit;
    Point seaward;
    Point islets[ISLETS];
} Features;

static inline int32_t times(int32_t a, int32_t b)
{
    return a * b >> ELEVATION_BITS;
}

static inline int32_t saturate(int32_t value)
{
    return int_clamp(value, 0, ONE - 1);
}

/* A dome that falls to 0 at the edges of the map, with bays where `rough` is low. */
static inline int32_t inland(Sample sample, int32_t roughness)
{
    int32_t dome = times(ONE - times(sample.x, sample.x), ONE - times(sample.y, sample.y));
    int32_t core = times(dome, times(dome, dome));
    return saturate(times(dome, int_max(ONE * 3 / 2 + roughness * sample.rough, 0)) + core / 2);
}

static inline int32_t shape_tropic(Sample sample, const Features *features)
{
    (void)features;
    return times(sample.hills, inland(sample, 7));
}

static inline int32_t shape_atoll(Sample sample, const Features *features)
{
    (void)features;
    int32_t outward = times(sample.x, sample.x) + times(sample.y, sample.y) + sample.rough / 3;
    int32_t ring = saturate(5 * (outward - ONE / 7)) + ONE / 16;
    int32_t shore = saturate(inland(sample, 5) * 5 / 4);
    return times(times(sample.hills / 2 + ONE / 4, saturate(ring)), shore);
}

static inline int32_t shape_volcano(Sample sample, const Features *features)
{
    int32_t x = sample.x - features->summit.x, y = (sample.y - features->summit.y) * 5 / 8;
    int32_t away = times(x, x) + times(y, y);
    int32_t skirt = saturate(ONE - away * 3 / 2), cone = times(skirt, times(skirt, skirt));
    return times(sample.hills / 4 + ONE / 8, inland(sample, 6)) +
           times(cone, inland(sample, 0)) * 5 / 8;
}

/* Creeks wind along the lines where the noise crosses its middle. */
static inline int32_t shape_marsh(Sample sample, const Features *features)
{
    (void)features;
    int32_t bank = saturate(12 * int_abs(sample.hills - ONE / 2) - ONE / 8);
    return times(times(bank, ONE * 3 / 4 + sample.rough / 2), saturate(inland(sample, 5) * 3 / 2));
}

/* Channels run where the two nearest islets are equally far. */
static inline int32_t shape_skerries(Sample sample, const Features *features)
{
    int32_t nearest = INT32_MAX, second = INT32_MAX;
    for (int32_t i = 0; i < ISLETS; i++) {
        int32_t x = sample.x + sample.rough / 3 - features->islets[i].x;
        int32_t y = (sample.y + sample.hills / 2 - ONE / 4 - features->islets[i].y) / 2;
        int32_t away = times(x, x) + times(y, y);
        second = int_min(second, int_max(nearest, away));
        nearest = int_min(nearest, away);
    }
    int32_t islet = saturate(6 * (second - nearest) - ONE / 8);
    return times(times(sample.hills / 2 + ONE / 4, islet), saturate(inland(sample, 3) * 3 / 2));
}

static inline int32_t shape_mainland(Sample sample, const Features *features)
{
    int32_t from_sea = ONE - sample.x * features->seaward.x - sample.y * features->seaward.y;
    int32_t rise = times(from_sea, int_max(2 * ONE + 7 * sample.rough, ONE / 2));
    return times(sample.hills * 3 / 4 + ONE / 4, saturate(rise));
}

static Point random_point(Rng *rng, Point middle, Point spread)
{
    int32_t x = rng_between(rng, -spread.x, spread.x);
    return point_add(middle, (Point){x, rng_between(rng, -spread.y, spread.y)});
}

static Features choose_features(Direction coast, Rng *rng)
{
    /* Six islets round a central one, which can hold the hoard. In hundredths. */
    static const Point islets[ISLETS] = {{0, 0},    {-70, 0},  {70, 0}, {-36, -62},
                                         {36, -62}, {-36, 62}, {36, 62}};
    Features features = {.seaward = direction_offset(coast)};
    /* The summit is off centre, to leave the middle free for the hoard. */
    Point side = {rng_percent(rng, 50) ? ONE / 3 : -ONE / 3, 0};
    features.summit = random_point(rng, side, (Point){ONE / 10, ONE / 4});
    for (int32_t i = 0; i < ISLETS; i++) {
        Point spread = i ? (Point){ONE / 7, ONE / 3} : (Point){ONE / 16, ONE / 8};
        features.islets[i] = random_point(rng, point_times(islets[i], ONE / 100), spread);
    }
    return features;
}

typedef struct {
    int32_t width, y;
    const int32_t *xs;
    const int16_t *rough;
} Row;

static inline void shape_row(Row row, Features features, int16_t *restrict field,
                             int32_t (*shape)(Sample sample, const Features *features))
{
    for (int32_t i = 0; i < row.width; i++) {
        Sample sample = {row.xs[i], row.y, saturate(ONE / 2 + field[i] * 3 / 4),
                         row.rough[i] * 3 / 4};
        field[i] = (int16_t)saturate(shape(sample, &features));
    }
}

/* A switch and not a table, so that each landform is compiled into a loop of its own. */
static void shape_row_of(Biome biome, Row row, const Features *features, int16_t *field)
{
    switch (biome) {
    case BIOME_TROPIC:
        shape_row(row, *features, field, shape_tropic);
        break;
    case BIOME_ATOLL:
        shape_row(row, *features, field, shape_atoll);
        break;
    case BIOME_VOLCANO:
        shape_row(row, *features, field, shape_volcano);
        break;
    case BIOME_MARSH:
        shape_row(row, *features, field, shape_marsh);
        break;
    case BIOME_SKERRIES:
        shape_row(row, *features, field, shape_skerries);
        break;
    case BIOME_MAINLAND:
        shape_row(row, *features, field, shape_mainland);
        break;
    case BIOME_COUNT:
        break;
    }
}

/* From -ONE on the first of `count` tiles to ONE on the last. */
static int32_t across(int32_t place, int32_t count)
{
    return (2 * place - (count - 1)) * ONE / (count - 1);
}

void landform_shape(const IslandOptions *options, Direction coast, int16_t *field)
{
    Rng rng = rng_stream(seed_hash(&options->seed), "landform");
    Features features = choose_features(coast, &rng);
    int32_t width = options->width, height = options->height;
    Noise noise = {rng_next(&rng), island_side(width, height) * 3 / 8,
                   int_max(options->terrain.octaves - 2, 1), 50, 200};
    int16_t *rough = mem_resize(NULL, (size_t)width * (size_t)height, sizeof *rough);
    int32_t *columns = mem_resize(NULL, (size_t)width, sizeof *columns);
    noise_fill(&noise, width, height, rough);
    for (int32_t x = 0; x < width; x++)
        columns[x] = across(x, width);
    for (int32_t y = 0; y < height; y++)
        shape_row_of((Biome)options->biome,
                     (Row){width, across(y, height), columns, rough + y * width}, &features,
                     field + y * width);
    free(rough);
    free(columns);
}
