#include "voyage/chart.h"

#include <stdio.h>
#include <string.h>

#include "base/rng.h"
#include "battle/battle.h"
#include "gen/island.h"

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
    Deck biomes, styles, captains, relics;
} Dealer;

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

/* The last row offers no relic or chests, since nothing follows it. */
static void deal_prizes(Dealer *dealer, int32_t depth, int32_t prizes[CHART_BREADTH])
{
    static const int32_t on_the_way[CHART_BREADTH] = {PRIZE_CALM, PRIZE_CHESTS, PRIZE_RELIC};
    static const int32_t at_the_end[CHART_BREADTH] = {PRIZE_NONE, PRIZE_GLORY, PRIZE_NONE};
    memcpy(prizes, depth == VOYAGE_LENGTH - 1 ? at_the_end : on_the_way, sizeof on_the_way);
    rng_shuffle(&dealer->rng, prizes, CHART_BREADTH);
}

static void deal_row(Dealer *dealer, int32_t depth, Chart *chart)
{
    int32_t prizes[CHART_BREADTH];
    deal_prizes(dealer, depth, prizes);
    int32_t captain = depth % 2 ? CAPTAIN_FIRST + deck_deal(&dealer->captains, &dealer->rng) : NONE;
    for (int32_t column = 0; column < CHART_BREADTH; column++) {
        Island *island = &chart->islands[chart->count++];
        *island = (Island){depth, column, captain, prizes[column], .relic = NONE};
        if (island->prize == PRIZE_RELIC)
            island->relic = deck_deal(&dealer->relics, &dealer->rng);
        island->map = deal_map(dealer, depth);
    }
}

Chart chart_draw(const Seed *seed)
{
    Dealer dealer = {
        .rng = rng_stream(seed_hash(seed), "chart"),
        .biomes = deck_new(BIOME_COUNT),
        .styles = deck_new(LANES_COUNT),
        .captains = deck_new(CAPTAIN_COUNT),
        .relics = deck_new(relic_count()),
    };
    Chart chart = {.count = 1};
    chart.islands[0] = (Island){0, CHART_BREADTH / 2, NONE, PRIZE_NONE, NONE, deal_map(&dealer, 0)};
    for (int32_t depth = 1; depth < VOYAGE_LENGTH; depth++)
        deal_row(&dealer, depth, &chart);
    free(dealer.biomes.cards);
    free(dealer.styles.cards);
    free(dealer.captains.cards);
    free(dealer.relics.cards);
    return chart;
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
