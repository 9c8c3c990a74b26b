#include "voyage/draft.h"

#include "base/mem.h"
#include "base/rng.h"

enum { FIRST_KIT_SIZE = 4 };

/* Each has something for one target, something for a crowd, and something that reaches fliers. */
static const int32_t first_kits[][FIRST_KIT_SIZE] = {
    {TOWER_MUSKET, TOWER_CANNON, TOWER_BOMBARD, TOWER_TAR},
    {TOWER_SWIVEL, TOWER_HARPOON, TOWER_BOMBARD, TOWER_TAR},
    {TOWER_MUSKET, TOWER_SWIVEL, TOWER_FIRE, TOWER_TAR},
    {TOWER_MUSKET, TOWER_BOMBARD, TOWER_HARPOON, TOWER_GUARDHOUSE},
    {TOWER_MUSKET, TOWER_CANNON, TOWER_SWIVEL, TOWER_BELL},
    {TOWER_HARPOON, TOWER_CANNON, TOWER_FIRE, TOWER_LOOKOUT},
    {TOWER_MUSKET, TOWER_CANNON, TOWER_FIRE, TOWER_STILL},
    {TOWER_MUSKET, TOWER_CANNON, TOWER_PONTOON, TOWER_GUARDHOUSE},
};

void draft_first_kit(Setup *ship, uint64_t seed)
{
    Rng rng = rng_stream(seed, "kit");
    const int32_t *kit = first_kits[rng_below(&rng, COUNT_OF(first_kits))];
    ship->kit_count = FIRST_KIT_SIZE;
    for (int32_t i = 0; i < FIRST_KIT_SIZE; i++)
        ship->kit[i] = kit[i];
}

static Offer draw_tower(const Setup *ship, Rng *rng)
{
    int32_t odds[TOWER_BARRICADE];
    for (int32_t kind = 0; kind < TOWER_BARRICADE; kind++)
        odds[kind] = !setup_carries(ship, kind);
    return (Offer){rng_weighted(rng, odds, TOWER_BARRICADE), NONE};
}

static uint32_t kit_traits(const Setup *ship)
{
    uint32_t traits = 0;
    for (int32_t i = 0; i < ship->kit_count; i++)
        for (int32_t grade = 0; grade < GRADE_COUNT; grade++)
            traits |= tower_info[ship->kit[i]].grades[grade].figures.traits;
    return traits;
}

static bool is_of_use(const Effect *relic, const Setup *ship)
{
    return !relic->needs || (relic->needs & kit_traits(ship));
}

/* Clears the odds of the relic that it draws, so that none is offered twice. */
static Offer draw_relic(int32_t *odds, Rng *rng)
{
    int32_t relic = int_max(rng_weighted(rng, odds, relic_count()), 0);
    odds[relic] = 0;
    return (Offer){NONE, relic};
}

void draft_draw(const Setup *ship, const Relics *withheld, uint64_t seed,
                Offer offers[DRAFT_OFFERS])
{
    Rng rng = rng_stream(seed, "draft");
    int32_t towers = ship->kit_count < KIT_MAX ? rng_between(&rng, 1, DRAFT_OFFERS - 1) : 0;
    int32_t *odds = mem_resize(NULL, (size_t)relic_count(), sizeof *odds);
    for (int32_t relic = 0; relic < relic_count(); relic++)
        odds[relic] = !relics_find(withheld, relic) && is_of_use(&relic_info[relic], ship);
    Setup drawn = *ship;
    for (int32_t i = 0; i < DRAFT_OFFERS; i++) {
        if (i < towers && drawn.kit_count < KIT_MAX) {
            offers[i] = draw_tower(&drawn, &rng);
            drawn.kit[drawn.kit_count++] = offers[i].tower;
        } else {
            offers[i] = draw_relic(odds, &rng);
        }
    }
    free(odds);
}

const char *offer_name(Offer offer)
{
    return offer.tower == NONE ? relic_info[offer.relic].name : tower_info[offer.tower].name;
}

const char *offer_description(Offer offer)
{
    return offer.tower == NONE ? relic_info[offer.relic].description
                               : tower_info[offer.tower].description;
}
