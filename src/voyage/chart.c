#include "voyage/chart.h"

#include <stdio.h>
#include <string.h>

#include "base/rng.h"
#include "battle/battle.h"
#include "gen/island.h"
#include "rules/manifest.h"
#include "voyage/danger.h"

enum {
    FIRST_WAVES = 6,
    LAW_PERCENT = 85,
    SKIRMISH_DEPTH = 2, /* it is held against a fleet of this row */
    ROWS_PER_LEG = 3,   /* that are added each time that a victor sails on */
    FRESH_ODDS = 8,     /* of a fleet or a law that the last row lacked, against 1 */
};

const PrizeInfo prize_info[PRIZE_COUNT] = {
    [PRIZE_NONE] = {"none", "No prize", "Nothing but the way onward.", 100},
    [PRIZE_CALM] = {"calm", "Calm waters", "No prize, but the crews are a tenth weaker.", 90},
    [PRIZE_CHESTS] = {"chests", "Salvage", "Wins back up to two lost chests.", 100},
    [PRIZE_RELIC] = {"relic", "A relic", "An extra relic, but the crews are a tenth tougher.", 110},
    [PRIZE_GLORY] = {"glory", "Glory", "Scores double, but the crews are a fifth tougher.", 120},
};

/* Values dealt in a shuffled order, so that each is seen before any comes round again. */
typedef struct {
    int32_t *cards;
    int32_t count, dealt;
} Deck;

typedef struct {
    Rng rng;
    Deck biomes, styles, captains, flagships, relics;
    uint32_t last_fleets, last_laws; /* a bit for each in the last row */
    int32_t level;
    const Relics *held; /* none of these is a prize */
} Dealer;

/* A bit for each fleet and each law that an island can have. */
typedef struct {
    uint32_t fleets, laws;
} Survey;

static Deck deck_new(int32_t count)
{
    Deck deck = {mem_resize(NULL, (size_t)count, sizeof *deck.cards), count, 0};
    for (int32_t i = 0; i < count; i++)
        deck.cards[i] = i;
    return deck;
}

static int32_t deck_deal(Deck *deck, Rng *rng)
{
    if (deck->dealt % deck->count == 0)
        rng_shuffle(rng, deck->cards, deck->count);
    return deck->cards[deck->dealt++ % deck->count];
}

static Dealer dealer_new(uint64_t seed, int32_t level, const Relics *held)
{
    return (Dealer){rng_stream(seed, "chart"),
                    deck_new(BIOME_COUNT),
                    deck_new(LANES_COUNT),
                    deck_new(CAPTAIN_COUNT),
                    deck_new(FLAGSHIP_COUNT),
                    deck_new(relic_count()),
                    .level = level,
                    .held = held};
}

static void dealer_free(Dealer *dealer)
{
    const Deck *decks[] = {&dealer->biomes, &dealer->styles, &dealer->captains, &dealer->flagships,
                           &dealer->relics};
    for (int32_t i = 0; i < COUNT_OF(decks); i++)
        free(decks[i]->cards);
}

/* The first island is the plainest, since it is where a newcomer learns the game. */
static IslandOptions deal_options(Dealer *dealer, int32_t depth)
{
    IslandOptions options = island_options_default();
    options.biome = deck_deal(&dealer->biomes, &dealer->rng);
    if (depth == 0)
        options.docks = 1;
    else
        options.lanes = deck_deal(&dealer->styles, &dealer->rng);
    return options;
}

/* Each map has a seed of its own, so that its header is enough to play it again as a skirmish. */
static Map deal_map(Dealer *dealer, int32_t depth)
{
    IslandOptions options = deal_options(dealer, depth);
    Map map;
    do {
        int32_t number = rng_below(&dealer->rng, INT32_MAX);
        snprintf(options.seed.text, sizeof options.seed.text, "%d", number);
    } while (!island_generate(&options, &map, NULL));
    return map;
}

/* Both are empty for a map that cannot be played. */
static Survey survey_of(const Map *map, int32_t depth)
{
    Setup setup = setup_default();
    setup.fleet = 0;
    Battle battle;
    if (!battle_start(&battle, map, &setup, NULL))
        return (Survey){0};
    Survey survey = {manifest_fleets(&battle, depth), laws_suited(&battle)};
    battle_free(&battle);
    return survey;
}

/* One of the bits, and seldom a stale one; or NONE. */
static int32_t deal_fresh(Rng *rng, uint32_t bits, uint32_t stale)
{
    enum { BITS = 32 };
    int32_t odds[BITS];
    for (int32_t bit = 0; bit < BITS; bit++)
        odds[bit] = (int32_t)(bits >> bit & 1) * (stale >> bit & 1 ? 1 : FRESH_ODDS);
    return rng_weighted(rng, odds, BITS);
}

/* It fails if the first fleets leave none that differs from them. */
static bool try_fleets(Dealer *dealer, Island *row, const Survey *surveys)
{
    for (int32_t column = 0; column < CHART_BREADTH; column++) {
        uint32_t fleets = surveys[column].fleets;
        for (int32_t fleet = 0; fleet < fleet_count(); fleet++)
            for (int32_t other = 0; other < column; other++)
                fleets &= ~((uint32_t)!fleets_differ(fleet, row[other].fleet) << fleet);
        row[column].fleet = deal_fresh(&dealer->rng, fleets, dealer->last_fleets);
        if (row[column].fleet == NONE)
            return false;
    }
    return true;
}

/* Three fleets that keep to the lane differ from each other, so some try must succeed. */
static void deal_fleets_and_laws(Dealer *dealer, Island *row)
{
    Survey surveys[CHART_BREADTH];
    for (int32_t column = 0; column < CHART_BREADTH; column++)
        surveys[column] = survey_of(&row[column].map, row->depth);
    while (!try_fleets(dealer, row, surveys))
        continue;
    uint32_t fleets = 0, laws = 0;
    for (int32_t column = 0; column < CHART_BREADTH; column++) {
        int32_t law = deal_fresh(&dealer->rng, surveys[column].laws & ~laws, dealer->last_laws);
        row[column].law = rng_percent(&dealer->rng, LAW_PERCENT) ? law : NONE;
        laws |= law == NONE ? 0 : 1U << law;
        fleets |= 1U << row[column].fleet;
    }
    dealer->last_fleets = fleets;
    dealer->last_laws = laws;
}

/* It is one that any build can use, since the build is not yet known; or NONE if none is left. */
static int32_t deal_relic(Dealer *dealer)
{
    for (int32_t i = 0; i < dealer->relics.count; i++) {
        int32_t relic = deck_deal(&dealer->relics, &dealer->rng);
        if (relic_at(relic)->sort <= SORT_RARE && !relic_at(relic)->needs &&
            !relics_find(dealer->held, relic))
            return relic;
    }
    return NONE;
}

static int32_t deal_boss(Dealer *dealer, int32_t depth, bool last)
{
    if (last)
        return FLAGSHIP_FIRST + deck_deal(&dealer->flagships, &dealer->rng);
    return depth % 2 ? CAPTAIN_FIRST + deck_deal(&dealer->captains, &dealer->rng) : NONE;
}

/* A row has a raid, a siege and something between. The last offers nothing to carry onward. */
static void deal_row(Dealer *dealer, int32_t depth, bool last, Chart *chart)
{
    int32_t on_the_way[CHART_BREADTH] = {PRIZE_CALM, PRIZE_CHESTS, PRIZE_RELIC};
    int32_t at_the_end[CHART_BREADTH] = {PRIZE_NONE, PRIZE_GLORY, PRIZE_NONE};
    int32_t *prizes = last ? at_the_end : on_the_way;
    int32_t lengths[CHART_BREADTH] = {WAVES_FEWEST + last, FIRST_WAVES, WAVE_COUNT};
    lengths[0] += rng_below(&dealer->rng, 2) * !last;
    lengths[2] -= rng_below(&dealer->rng, 2);
    rng_shuffle(&dealer->rng, prizes, CHART_BREADTH);
    rng_shuffle(&dealer->rng, lengths, CHART_BREADTH);
    int32_t boss = deal_boss(dealer, depth, last);
    Island *row = &chart->islands[chart->count];
    for (int32_t column = 0; column < CHART_BREADTH; column++) {
        Island *island = &chart->islands[chart->count++];
        *island = (Island){depth,
                           column,
                           boss,
                           prizes[column],
                           NONE,
                           .waves = lengths[column],
                           .danger = danger_at(depth, dealer->level)};
        if (island->prize == PRIZE_RELIC)
            island->relic = deal_relic(dealer);
        if (island->prize == PRIZE_RELIC && island->relic == NONE)
            island->prize = PRIZE_GLORY;
        island->map = deal_map(dealer, depth);
    }
    deal_fleets_and_laws(dealer, row);
}

static void deal_rows(Dealer *dealer, int32_t count, Chart *chart)
{
    int32_t first = chart->islands[chart->count - 1].depth + 1;
    for (int32_t i = 0; i < count; i++)
        deal_row(dealer, first + i, i == count - 1, chart);
    dealer_free(dealer);
}

Chart chart_draw(const Seed *seed, int32_t level)
{
    Dealer dealer = dealer_new(seed_hash(seed), level, &(Relics){0});
    Chart chart = {.count = 1};
    Island *first = &chart.islands[0];
    *first = (Island){0,
                      CHART_BREADTH / 2,
                      NONE,
                      PRIZE_NONE,
                      NONE,
                      NONE,
                      NONE,
                      FIRST_WAVES,
                      danger_at(0, level),
                      deal_map(&dealer, 0)};
    first->fleet = rng_bit(&dealer.rng, survey_of(&first->map, 0).fleets);
    dealer.last_fleets = 1U << first->fleet;
    deal_rows(&dealer, VOYAGE_LENGTH - 1, &chart);
    return chart;
}

bool chart_can_grow(const Chart *chart)
{
    return chart->islands[chart->count - 1].depth + ROWS_PER_LEG <= DEPTH_MAX &&
           chart->count + ROWS_PER_LEG * CHART_BREADTH <= CHART_MAX;
}

void chart_grow(Chart *chart, const Seed *seed, int32_t level, const Relics *held)
{
    Dealer dealer = dealer_new(hash_int(seed_hash(seed), chart->count), level, held);
    deal_rows(&dealer, ROWS_PER_LEG, chart);
}

Island island_alone(const Map *map)
{
    Rng rng = rng_stream(map_seed(map), "skirmish");
    Survey survey = survey_of(map, SKIRMISH_DEPTH);
    Island island = {.relic = NONE, .danger = 100, .map = map_clone(map)};
    island.captain = CAPTAIN_FIRST + rng_below(&rng, CAPTAIN_COUNT);
    island.fleet = rng_bit(&rng, survey.fleets);
    island.law = rng_percent(&rng, LAW_PERCENT) ? rng_bit(&rng, survey.laws) : NONE;
    return island;
}

Chart chart_clone(const Chart *chart)
{
    Chart copy = *chart;
    for (int32_t i = 0; i < chart->count; i++)
        copy.islands[i].map = map_clone(&chart->islands[i].map);
    return copy;
}

/* Every slot is freed, since a chart that failed to load may hold a count that is not true. */
void chart_free(Chart *chart)
{
    for (int32_t i = 0; i < CHART_MAX; i++)
        map_free(&chart->islands[i].map);
    chart->count = 0;
}

int32_t chart_courses(const Chart *chart, int32_t from, int32_t courses[CHART_BREADTH])
{
    int32_t count = 0;
    for (int32_t i = 0; i < chart->count && count < CHART_BREADTH; i++)
        if (island_leads_to(&chart->islands[from], &chart->islands[i]))
            courses[count++] = i;
    return count;
}
