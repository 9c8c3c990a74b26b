/* Starting kits and drafts. */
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

/* The relics that would do nothing for this ship's kit. */
static int32_t idle_relics(const Setup *ship)
{
    static const struct {
        Relic relic;
        uint32_t traits; /* it needs any of these */
    } needs[] = {
        {RELIC_TINDERBOX, TRAIT_TARS},
        {RELIC_SALTPETRE, TRAIT_IGNITES},
        {RELIC_SHORT_FUSE, TRAIT_CLOSE_BLIND | TRAIT_TARS | TRAIT_SCORCHES},
        {RELIC_BAYONET, TRAIT_STUNS | TRAIT_SCARES | TRAIT_RECRUITS},
    };
    int32_t idle = 0;
    for (int32_t i = 0; i < COUNT_OF(needs); i++)
        if (!(kit_traits(ship) & needs[i].traits))
            idle |= relic_bit((int32_t)needs[i].relic);
    return idle;
}

static Offer draw_relic(int32_t barred, Rng *rng)
{
    int32_t odds[RELIC_COUNT];
    for (int32_t relic = 0; relic < RELIC_COUNT; relic++)
        odds[relic] = !(barred & relic_bit(relic));
    int32_t relic = rng_weighted(rng, odds, RELIC_COUNT);
    return (Offer){NONE, int_max(relic, 0)};
}

void draft_draw(const Setup *ship, int32_t withheld, uint64_t seed, Offer offers[DRAFT_OFFERS])
{
    Rng rng = rng_stream(seed, "draft");
    int32_t towers = ship->kit_count < KIT_MAX ? rng_between(&rng, 1, DRAFT_OFFERS - 1) : 0;
    Setup drawn = *ship;
    withheld |= idle_relics(ship);
    for (int32_t i = 0; i < DRAFT_OFFERS; i++) {
        bool tower = i < towers && drawn.kit_count < KIT_MAX;
        offers[i] = tower ? draw_tower(&drawn, &rng) : draw_relic(drawn.relics | withheld, &rng);
        offer_take(offers[i], &drawn);
    }
}

void offer_take(Offer offer, Setup *ship)
{
    if (offer.tower == NONE)
        ship->relics |= relic_bit(offer.relic);
    else
        ship->kit[ship->kit_count++] = offer.tower;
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
