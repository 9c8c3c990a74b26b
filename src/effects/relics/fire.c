/* Relics that start fires, and feed on them. */
#include "effects/relics/table.h"
#include "rules/ground.h"
#include "rules/hit.h"
#include "rules/tuning.h"

static void tinderbox_lights(Self *self, const Incident *on)
{
    Point at = pirate_tile(on->pirate);
    if (hit_is_attack(on->hit) && !pirate_flies(on->pirate) &&
        battle_spot_has(on->battle, at, SPOT_TAR)) {
        Flame flame = hit_flame(on->battle, on->hit);
        flame.heat = int_max(flame.heat, self->figures[0]);
        ground_ignite(on->battle, at, flame, false, on->events);
    }
}

/* Tar that burns is gone, so without this the relic would cost more than it gave. */
static int32_t tinderbox_clings(const Self *self, const Subject *of, int32_t speed)
{
    bool wading =
        pirate_treads(of->battle, of->pirate, SPOT_FIRE) && !pirate_feels(of->pirate, STATUS_SLOW);
    return more_if(wading, speed, -self->figures[1]);
}

static int32_t saltpetre_strips(const Self *self, const Subject *of, int32_t armour)
{
    return pirate_is(of->pirate, STATUS_BURN) ? 0 : armour;
}

static void saltpetre_primes(Self *self, const Incident *on)
{
    on->pirate->state |= STATE_PRIMED;
}

static void bellows(Self *self, const Incident *on)
{
    if (pirate_is(on->pirate, STATUS_BURN) && on->pirate->heat < self->figures[1])
        on->pirate->heat = int_min(on->pirate->heat + self->figures[0], self->figures[1]);
}

static int32_t whale_oil(const Self *self, const Subject *of, int32_t bonus)
{
    bool fuelled = of->hit->kind == HIT_DIRECT && pirate_is(of->pirate, STATUS_BURN);
    return plus_if(fuelled, bonus, self->figures[0]);
}

static void ash_urn_fills(Self *self, const Incident *on)
{
    self->counter += pirate_is(on->pirate, STATUS_BURN);
}

static int32_t ash_urn_burns(const Self *self, const Subject *of, int32_t bonus)
{
    return of->hit->kind == HIT_BURN ? plus_by_count(self, of, bonus) : bonus;
}

static void pyre(Self *self, const Incident *on)
{
    const Pirate *dead = on->pirate;
    Flame flame = {FIRE_TURNS, int_min(more_by(dead->heat, self->figures[0]), self->figures[1]),
                   dead->burner};
    flame.heat = int_max(flame.heat, dead->heat);
    if (pirate_is(dead, STATUS_BURN) && tile_is_lane(map_tile(&on->battle->map, dead->anchor)))
        ground_ignite(on->battle, dead->anchor, flame, true, on->events);
}

static int32_t resin(const Self *self, const Subject *of, int32_t speed)
{
    return more_if(pirate_is(of->pirate, STATUS_BURN), speed, -self->figures[0]);
}

static int32_t devils_lantern(const Self *self, const Subject *of, int32_t damage)
{
    bool alight = pirate_is(of->pirate, STATUS_BURN);
    return more_by(damage, alight ? self->figures[0] : -self->figures[1]);
}

/* clang-format off */
static const Effect rows[] = {
    {"tinderbox", "Tinderbox", .needs = TRAIT_TARS, .gives = TRAIT_IGNITES,
     SAYS2("A hit on a pirate in tar lights it, for ", 5, " a beat. Burning lane slows ", 35, "%."),
     .reacts[ON_HIT] = tinderbox_lights, .modifies[STAT_SPEED] = tinderbox_clings},
    {"brimstone", "Brimstone", .gives = TRAIT_IGNITES,
     SAYS1("Every shot sets its target alight, for ", 8, "% of its damage a beat."),
     .reacts[ON_HIT] = set_alight},
    {"bellows", "Bellows", .needs = TRAIT_IGNITES,
     SAYS2("Fire on a pirate grows by ", 1, " each beat, up to ", 8, "."),
     .reacts[ON_BEAT] = bellows},
    {"whale-oil", "Whale oil", .needs = TRAIT_IGNITES,
     SAYS1("Shots do ", 35, "% more to pirates who are alight."),
     .modifies[STAT_BONUS] = whale_oil},
    {"pyre", "Pyre", .needs = TRAIT_IGNITES,
     SAYS2("Who dies alight sets the lane on fire, ", 30, "% hotter, up to ", 12, "."),
     .reacts[ON_DEATH] = pyre},
    {"resin", "Pine resin", .needs = TRAIT_IGNITES,
     SAYS1("Pirates who are alight go ", 20, "% slower."),
     .modifies[STAT_SPEED] = resin},
    {"saltpetre", "Saltpetre", .sort = SORT_RARE, .needs = TRAIT_IGNITES,
     SAYS("Burning pirates have no armour, and explode if they die."),
     .modifies[STAT_ARMOUR] = saltpetre_strips, .reacts[ON_KILL] = saltpetre_primes},
    {"ash-urn", "Ash urn", .sort = SORT_RARE, .needs = TRAIT_IGNITES, .counts = "burnt",
     SAYS2("Fire does ", 1, "% more for every ", 5, " who have died alight."),
     .reacts[ON_DEATH] = ash_urn_fills, .modifies[STAT_BONUS] = ash_urn_burns},
    {"devils-lantern", "Devil's lantern", .sort = SORT_CURSED, .needs = TRAIT_IGNITES,
     SAYS2("Pirates who are alight take ", 40, "% more, but all others ", 40, "% less."),
     .modifies[STAT_DAMAGE] = devils_lantern},
};
/* clang-format on */

const RelicTable fire_relics = {rows, COUNT_OF(rows)};
