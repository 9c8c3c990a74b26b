/*
 * The guarantees in bulk. With a count of N (1,000 if none): N islands of each style in each biome,
 * 100 N default ones, the variety of the first 10 N, 2 N random mixes of the options, 2 N random
 * sizes and 4 N wide lanes.
 */
#include <stdio.h>

#include "support/islands.h"
#include "support/stopwatch.h"

typedef struct {
    int32_t faults, fallbacks, refusals;
    double slowest;
} Tally;

static void try_one(const IslandOptions *options, Tally *tally)
{
    bool refused;
    double start = stopwatch_now();
    Reading reading = islands_try(options, &refused);
    double time = stopwatch_now() - start;
    if (reading.fault)
        printf("%s:%s\n", reading.fault, islands_flags(options).text);
    tally->faults += reading.fault != NULL;
    tally->fallbacks += reading.fallback;
    tally->refusals += refused;
    tally->slowest = time > tally->slowest ? time : tally->slowest;
}

static bool survey_pairings(int32_t count)
{
    int32_t bad = 0, worst = 0;
    for (int32_t lanes = 0; lanes < LANES_COUNT; lanes++) {
        printf("%-9s fallbacks by biome:", lane_style_name((LaneStyle)lanes));
        for (int32_t biome = 0; biome < BIOME_COUNT; biome++) {
            Tally tally = {0};
            for (int32_t seed = 1; seed <= count; seed++) {
                IslandOptions options = islands_seeded(seed);
                options.lanes = lanes;
                options.biome = biome;
                try_one(&options, &tally);
            }
            printf(" %d", tally.fallbacks);
            bad += tally.faults + tally.refusals;
            worst = int_max(worst, tally.fallbacks);
        }
        printf("\n");
    }
    printf("%d seeds of each pairing: %d faulty or refused\n", count, bad);
    return bad == 0 && 1000 * worst < count;
}

static bool survey_default(int32_t count)
{
    Variety variety = islands_variety(count);
    double percent = 100.0 / count;
    printf("%d default islands: %d faulty, %d fallbacks, %d with no cache\n", count, variety.faults,
           variety.fallbacks, variety.caches_none);
    printf("  %.2f%% distinct, median overlap %.3f, hoard in the centre %.1f%%\n",
           variety.distinct * percent, variety.overlap, variety.centre_hoards * percent);
    printf("  branching %.1f%% (split %.1f%%, ford %.1f%%, more docks %.1f%%)\n ",
           variety.branching * percent, variety.splits * percent, variety.fords * percent,
           variety.many_docks * percent);
    for (int32_t biome = 0; biome < BIOME_COUNT; biome++)
        printf(" %s %.1f%%", biome_name((Biome)biome), variety.biomes[biome] * percent);
    printf("\n");
    return variety.faults == 0;
}

static void survey_going(int32_t count)
{
    Going on = islands_going(count, true), off = islands_going(count, false);
    printf("ungraded lanes: height %.2f and climb %.3f a step; unweighted, %.2f and %.3f\n",
           on.height, on.climb, off.height, off.climb);
}

static bool survey_mixes(int32_t count)
{
    Rng rng = rng_stream(1, "survey");
    Tally tally = {0};
    for (int32_t i = 0; i < count; i++) {
        IslandOptions options = islands_random_options(&rng);
        try_one(&options, &tally);
    }
    printf("%d random mixes: %d faulty, %d refused, %d fallbacks; the slowest took %.0f ms\n",
           count, tally.faults, tally.refusals, tally.fallbacks, tally.slowest / 1e6);
    return tally.faults == 0;
}

static bool survey_sizes(int32_t count)
{
    Rng rng = rng_stream(1, "sizes");
    Tally tally = {0};
    for (int32_t i = 0; i < count; i++) {
        /* The largest take seconds to check. */
        int32_t side = i % 100 == 99 ? MAP_SIDE_MAX : 768;
        IslandOptions options = islands_random_size(&rng, side * side);
        try_one(&options, &tally);
    }
    printf("%d random sizes: %d faulty, %d refused, %d fallbacks\n", count, tally.faults,
           tally.refusals, tally.fallbacks);
    return tally.faults + tally.refusals == 0;
}

static bool survey_widths(int32_t count)
{
    Rng rng = rng_stream(1, "widths");
    Tally tally = {0};
    for (int32_t i = 0; i < count; i++) {
        IslandOptions options = islands_random_wide(&rng, i);
        try_one(&options, &tally);
    }
    printf("%d wide lanes: %d faulty, %d refused, %d fallbacks\n", count, tally.faults,
           tally.refusals, tally.fallbacks);
    return tally.faults == 0;
}

int main(int argc, char **argv)
{
    int32_t count = 1000;
    if (argc > 1 && !text_to_int(argv[1], 1, 100000, &count))
        return 2;
    bool sound = survey_pairings(count);
    sound &= survey_default(10 * count);
    sound &= survey_default(100 * count);
    survey_going(10 * count);
    sound &= survey_mixes(2 * count);
    sound &= survey_sizes(2 * count);
    sound &= survey_widths(4 * count);
    return !sound;
}
