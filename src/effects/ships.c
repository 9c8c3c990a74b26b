#include "effects/ships.h"

#include <strings.h>

#include "base/rng.h"
#include "effects/common.h"

static int32_t fireship_burns(const Self *self, const Subject *of, int32_t damage)
{
    return more_if(of->hit->kind == HIT_BURN, damage, self->figures[0]);
}

static int32_t fireship_goads(const Self *self, const Subject *of, int32_t speed)
{
    return more_if(pirate_is(of->pirate, STATUS_BURN), speed, self->figures[1]);
}

static int32_t dredger(const Self *self, const Subject *of, int32_t might)
{
    return more_if(!battle_spot_has(of->battle, of->at, SPOT_DUG), might, -self->figures[1]);
}

static int32_t merchantman(const Self *self, const Subject *of, int32_t chests)
{
    return chests + self->figures[2];
}

static int32_t whaler_reaches(const Self *self, const Subject *of, int32_t range)
{
    return range + self->figures[1] * RANGE_UNIT;
}

static int32_t whaler_costs(const Self *self, const Subject *of, int32_t price)
{
    return more_if(of->kind != TOWER_BARRICADE, price, self->figures[2]);
}

static int32_t ghost(const Self *self, const Subject *of, int32_t damage)
{
    return more_if(pirate_is(of->pirate, STATUS_PANIC), damage, self->figures[0]);
}

/* clang-format off */
const ShipInfo ship_info[] = {
    {{"sloop", "Sloop", SAYS("No tricks, and no price to pay.")},
     "Honest guns. The ship to learn on.",
     {TOWER_MUSKET, TOWER_CANNON, TOWER_BOMBARD, TOWER_TAR}, POWDER_BROADSIDE, FAMILY_GUNNERY, 10},
    {{"fireship", "Fire ship", SAYS2("Fire does ", 25, "% more, but burning pirates run ", 20, "% faster."),
      .modifies = {[STAT_DAMAGE] = fireship_burns, [STAT_SPEED] = fireship_goads}},
     "Tar the lane, and put a match to it.",
     {TOWER_SWIVEL, TOWER_FIRE, TOWER_TAR, TOWER_PONTOON}, POWDER_CARCASS, FAMILY_FIRE, 10},
    {{"dredger", "Dredger", SAYS2("", 3, " more spades an island, but towers on undug ground do ", 10, "% less."),
      .reacts[ON_ARRIVAL] = gain_spades, .modifies[STAT_MIGHT] = dredger},
     "Dig the lane that your guns deserve.",
     {TOWER_SWIVEL, TOWER_BOMBARD, TOWER_GUARDHOUSE, TOWER_LOOKOUT}, POWDER_KEG, FAMILY_SPADEWORK, 10},
    {{"merchantman", "Merchantman",
      SAYS3("Bounties are ", 20, "% more and ports ask ", 20, "% less, but thieves carry ", 1, " more chest."),
      .modifies = {[STAT_BOUNTY] = percent_more, [STAT_PORT_PRICE] = second_less,
                   [STAT_CARRIES] = merchantman}},
     "Buy your way out, if you can keep what you have.",
     {TOWER_MUSKET, TOWER_CANNON, TOWER_STILL, TOWER_GUARDHOUSE}, POWDER_GRAPPLE, FAMILY_GOLD, 10},
    {{"whaler", "Whaler",
      SAYS3("Towers do ", 60, "% more and reach ", 1, " tile further, but cost ", 100, "% more."),
      .modifies = {[STAT_MIGHT] = percent_more, [STAT_RANGE] = whaler_reaches,
                   [STAT_PRICE] = whaler_costs}},
     "A few huge guns, each in the perfect place.",
     {TOWER_HARPOON, TOWER_BOMBARD, TOWER_LOOKOUT, TOWER_PONTOON}, POWDER_RALLY, FAMILY_HEIGHT, 10},
    {{"ghost", "Ghost ship", SAYS1("Pirates in panic take ", 70, "% more, but she sails with seven chests."),
      .modifies[STAT_DAMAGE] = ghost},
     "Send them running back through your fire.",
     {TOWER_HARPOON, TOWER_FIRE, TOWER_BELL, TOWER_MUSKET}, POWDER_FLARE, FAMILY_FEAR, 7},
};
/* clang-format on */

int32_t ship_count(void)
{
    return COUNT_OF(ship_info);
}

const char *ship_id(int32_t ship)
{
    return ship < ship_count() ? ship_info[ship].rule.id : NULL;
}

bool ship_parse(int32_t *ship, const char *name, Error *error)
{
    for (*ship = 0; *ship < ship_count(); ++*ship)
        if (strcasecmp(name, ship_id(*ship)) == 0 ||
            strcasecmp(name, ship_info[*ship].rule.name) == 0)
            return true;
    error_set(error, "no ship is called '%s': try", name);
    for (int32_t i = 0; error && i < ship_count(); i++)
        error_set(error, "%s%s %s", error->text, i ? "," : "", ship_id(i));
    return false;
}

int32_t ship_of_seed(uint64_t seed)
{
    Rng rng = rng_stream(seed, "ship");
    return rng_below(&rng, ship_count());
}

void ship_fit_out(Setup *setup, int32_t ship)
{
    setup->ship = ship;
    setup->chests = ship_info[ship].chests;
    setup->kit_count = SHIP_KIT;
    for (int32_t i = 0; i < SHIP_KIT; i++)
        setup->kit[i] = (int32_t)ship_info[ship].kit[i];
}

int32_t setup_orders(const Setup *setup, int32_t kinds[POWDER_ORDERS_MAX])
{
    int32_t count = 0;
    kinds[count++] = (int32_t)ship_info[setup->ship].order;
    for (int32_t kind = 0; kind < POWDER_COUNT && count < POWDER_ORDERS_MAX; kind++)
        if ((setup->orders >> kind & 1) && kind != kinds[0])
            kinds[count++] = kind;
    return count;
}

bool setup_has_order(const Setup *setup, int32_t kind)
{
    return kind == (int32_t)ship_info[setup->ship].order || (setup->orders >> kind & 1);
}
