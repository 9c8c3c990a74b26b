/* Relics that panic and hold pirates, and punish those who are helpless. */
#include "effects/relics/table.h"
#include "rules/death.h"
#include "rules/status.h"
#include "rules/tuning.h"
#include "rules/victims.h"

static int32_t bayonet(const Self *self, const Subject *of, int32_t bonus)
{
    return plus_if(pirate_is_helpless(of->pirate), bonus, self->figures[0]);
}

/* A leader's fall has panicked them already. */
static void gibbet(Self *self, const Incident *on)
{
    bool hanged = on->pirate->chests > 0 || battle_wave(on->battle)->kills % self->figures[0] == 0;
    if (hanged && !pirate_leads(on->pirate))
        death_panic(on->battle, on->pirate, on->events);
}

static void black_spot(Self *self, const Incident *on)
{
    if (on->amount > 0)
        return;
    on->pirate->state |= STATE_MATE;
    pirate_afflict(on->battle, on->pirate, STATUS_MARK, TIMER_MAX);
}

static void grave_salt(Self *self, const Incident *on)
{
    Victims near;
    victims_near(&near, on->battle, pirate_tile(on->pirate), self->figures[0] * RANGE_UNIT);
    for (int32_t i = 0; i < near.count; i++) {
        pirate_afflict(on->battle, near.items[i], STATUS_MARK, self->figures[1]);
        near.items[i]->state |= STATE_CANNOT_RISE;
    }
}

static void jolly_roger(Self *self, const Incident *on)
{
    if (pirate_is(on->pirate, STATUS_PANIC))
        take_share(on, self->figures[0]);
}

static int32_t cold_sweat(const Self *self, const Subject *of, int32_t bonus)
{
    return bonus + self->figures[0] * of->pirate->grit / GRIT_MAX;
}

static void skull_pile(Self *self, const Incident *on)
{
    self->counter += pirate_is_helpless(on->pirate);
}

static void drowned_mans_eye(Self *self, const Incident *on)
{
    if (hit_is_attack(on->hit) && on->pirate->health == on->pirate->full_health)
        pirate_afflict(on->battle, on->pirate, STATUS_PANIC, self->figures[0]);
}

/* clang-format off */
static const Effect rows[] = {
    {"bayonet", "Bayonet", .needs = OF_HOLDS,
     SAYS1("Held, stunned and panicking pirates take ", 80, "% more."),
     .modifies[STAT_BONUS] = bayonet},
    {"gibbet", "Gibbet", .gives = TRAIT_SCARES,
     SAYS1("A thief's death panics those around him, as does every ", 6, "th."),
     .reacts[ON_DEATH] = gibbet},
    {"black-spot", "Black spot", .gives = TRAIT_SCARES,
     SAYS("The first of each crew lands marked. His fall panics them."),
     .reacts[ON_LAND] = black_spot},
    {"grave-salt", "Grave salt",
     SAYS2("Those within ", 2, " tiles of a death are marked for ", 40, " turns, and cannot rise."),
     .reacts[ON_DEATH] = grave_salt},
    {"jolly-roger", "Jolly Roger", .needs = TRAIT_SCARES,
     SAYS1("A pirate in panic loses ", 4, "% of his health each beat."),
     .reacts[ON_BEAT] = jolly_roger},
    {"cold-sweat", "Cold sweat", .needs = OF_HOLDS | TRAIT_DRAGS,
     SAYS1("As a pirate hardens to holds, drags and panic, he takes up to ", 80, "% more."),
     .modifies[STAT_BONUS] = cold_sweat},
    {"thumbscrew", "Thumbscrew", .sort = SORT_RARE, .needs = OF_HOLDS | TRAIT_DRAGS,
     SAYS1("Pirates harden to holds, drags and panic ", 60, "% more slowly."),
     .modifies[STAT_HARDENING] = percent_less},
    {"skull-pile", "Pile of skulls", .sort = SORT_RARE, .needs = OF_HOLDS, .counts = "skulls",
     SAYS2("Towers do ", 1, "% more for every ", 4, " who have died held or in panic."),
     .reacts[ON_DEATH] = skull_pile, .modifies[STAT_BONUS] = plus_by_count},
    {"drowned-eye", "Drowned man's eye", .sort = SORT_CURSED, .gives = TRAIT_SCARES,
     SAYS2("A pirate's first wound panics him for ", 24, " turns, but all run ", 5, "% faster."),
     .reacts[ON_HIT] = drowned_mans_eye, .modifies[STAT_SPEED] = second_more},
};
/* clang-format on */

const RelicTable fear_relics = {rows, COUNT_OF(rows)};
