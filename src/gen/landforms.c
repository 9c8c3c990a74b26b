/* Falloffs, lagoons, cones and channels. All fractions here are of ONE. */
#include "gen/landforms.h"

#include "base/mem.h"
#include "base/noise.h"
#include "base/rng.h"

enum { ONE = ELEVATION_ONE, ISLETS = 7 };

/* One tile, as a landform sees it. */
typedef struct {
    int32_t x, y;  /* from -ONE to ONE across the map */
    int32_t hills; /* the noise, about half */
    int32_t rough; /* other noise, about zero, that bends whatever would be regular */
} Spot;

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

/* One minus the falloff: nothing at the edges, and bitten into bays where `rough` is low. */
static inline int32_t inland(Spot spot, int32_t roughness)
{
    int32_t dome = times(ONE - times(spot.x, spot.x), ONE - times(spot.y, spot.y));
    int32_t core = times(dome, times(dome, dome));
    return saturate(times(dome, int_max(ONE * 3 / 2 + roughness * spot.rough, 0)) + core / 2);
}

static inline int32_t mould_tropic(Spot spot, const Features *features)
{
    (void)features;
    return times(spot.hills, inland(spot, 7));
}

static inline int32_t mould_atoll(Spot spot, const Features *features)
{
    (void)features;
    int32_t outward = times(spot.x, spot.x) + times(spot.y, spot.y) + spot.rough / 3;
    int32_t ring = saturate(5 * (outward - ONE / 7)) + ONE / 16;
    int32_t shore = saturate(inland(spot, 5) * 5 / 4);
    return times(times(spot.hills / 2 + ONE / 4, saturate(ring)), shore);
}

static inline int32_t mould_volcano(Spot spot, const Features *features)
{
    int32_t x = spot.x - features->summit.x, y = (spot.y - features->summit.y) * 5 / 8;
    int32_t away = times(x, x) + times(y, y);
    int32_t skirt = saturate(ONE - away * 3 / 2), cone = times(skirt, times(skirt, skirt));
    return times(spot.hills / 4 + ONE / 8, inland(spot, 6)) + times(cone, inland(spot, 0)) * 5 / 8;
}

/* Creeks wind along the lines where the noise crosses its middle. */
static inline int32_t mould_marsh(Spot spot, const Features *features)
{
    (void)features;
    int32_t bank = saturate(12 * int_abs(spot.hills - ONE / 2) - ONE / 8);
    return times(times(bank, ONE * 3 / 4 + spot.rough / 2), saturate(inland(spot, 5) * 3 / 2));
}

/* Channels run where the two nearest islets are as near as each other. */
static inline int32_t mould_skerries(Spot spot, const Features *features)
{
    int32_t nearest = INT32_MAX, second = INT32_MAX;
    for (int32_t i = 0; i < ISLETS; i++) {
        int32_t x = spot.x + spot.rough / 3 - features->islets[i].x;
        int32_t y = (spot.y + spot.hills / 2 - ONE / 4 - features->islets[i].y) / 2;
        int32_t away = times(x, x) + times(y, y);
        second = int_min(second, int_max(nearest, away));
        nearest = int_min(nearest, away);
    }
    int32_t islet = saturate(6 * (second - nearest) - ONE / 8);
    return times(times(spot.hills / 2 + ONE / 4, islet), saturate(inland(spot, 3) * 3 / 2));
}

static inline int32_t mould_mainland(Spot spot, const Features *features)
{
    int32_t from_sea = ONE - spot.x * features->seaward.x - spot.y * features->seaward.y;
    int32_t rise = times(from_sea, int_max(2 * ONE + 7 * spot.rough, ONE / 2));
    return times(spot.hills * 3 / 4 + ONE / 4, saturate(rise));
}

static Point draw_point(Rng *rng, Point middle, Point spread)
{
    int32_t x = rng_between(rng, -spread.x, spread.x);
    return point_add(middle, (Point){x, rng_between(rng, -spread.y, spread.y)});
}

static Features draw_features(const Land *land, Rng *rng)
{
    /* Six islets round a seventh, which may be wanted for the hoard. In hundredths. */
    static const Point islets[ISLETS] = {{0, 0},    {-70, 0},  {70, 0}, {-36, -62},
                                         {36, -62}, {-36, 62}, {36, 62}};
    Features features = {.seaward = direction_offset(land->coast)};
    /* The summit stands aside, for the same reason. */
    Point side = {rng_percent(rng, 50) ? ONE / 3 : -ONE / 3, 0};
    features.summit = draw_point(rng, side, (Point){ONE / 10, ONE / 4});
    for (int32_t i = 0; i < ISLETS; i++) {
        Point spread = i ? (Point){ONE / 7, ONE / 3} : (Point){ONE / 16, ONE / 8};
        features.islets[i] = draw_point(rng, point_times(islets[i], ONE / 100), spread);
    }
    return features;
}

typedef struct {
    int32_t width, y;
    const int32_t *xs;
    const int16_t *rough;
} Row;

static inline void mould_row(Row row, Features features, int16_t *restrict field,
                             int32_t (*mould)(Spot spot, const Features *features))
{
    for (int32_t i = 0; i < row.width; i++) {
        Spot spot = {row.xs[i], row.y, saturate(ONE / 2 + field[i] * 3 / 4), row.rough[i] * 3 / 4};
        field[i] = (int16_t)saturate(mould(spot, &features));
    }
}

/* A switch and not a table, so that each landform is compiled into a loop of its own. */
static void mould_row_of(Biome biome, Row row, const Features *features, int16_t *field)
{
    switch (biome) {
    case BIOME_TROPIC:
        mould_row(row, *features, field, mould_tropic);
        break;
    case BIOME_ATOLL:
        mould_row(row, *features, field, mould_atoll);
        break;
    case BIOME_VOLCANO:
        mould_row(row, *features, field, mould_volcano);
        break;
    case BIOME_MARSH:
        mould_row(row, *features, field, mould_marsh);
        break;
    case BIOME_SKERRIES:
        mould_row(row, *features, field, mould_skerries);
        break;
    case BIOME_MAINLAND:
        mould_row(row, *features, field, mould_mainland);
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

void landform_mould(const Land *land, const IslandOptions *options, int16_t *field)
{
    Rng rng = rng_stream(seed_hash(&options->seed), "landform");
    Features features = draw_features(land, &rng);
    int32_t width = land->width, height = land->height;
    Noise noise = {rng_next(&rng), land_side(width, height) * 3 / 8,
                   int_max(options->terrain.octaves - 2, 1), 50, 200};
    int16_t *rough = mem_resize(NULL, (size_t)width * (size_t)height, sizeof *rough);
    int32_t *columns = mem_resize(NULL, (size_t)width, sizeof *columns);
    noise_fill(&noise, width, height, rough);
    for (int32_t x = 0; x < width; x++)
        columns[x] = across(x, width);
    for (int32_t y = 0; y < height; y++)
        mould_row_of(land->biome, (Row){width, across(y, height), columns, rough + y * width},
                     &features, field + y * width);
    free(rough);
    free(columns);
}
