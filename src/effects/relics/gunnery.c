/* Relics of drill: how towers load, and whom they hit hardest. */
#include "effects/relics/table.h"
#include "rules/figures.h"
#include "rules/hit.h"
#include "rules/victims.h"

static int32_t powder_horn(const Self *self, const Subject *of, int32_t percent)
{
    return more_if(-of->tower->wait >= self->figures[0], percent, self->figures[1]);
}

static void ramrod(Self *self, const Incident *on)
{
    if (on->tower && on->tower->wait > 0)
        on->tower->wait = more_by(on->tower->wait, -self->figures[0]);
}

static int32_t drum(const Self *self, const Subject *of, int32_t reload)
{
    uint32_t others =
        battle_kinds_near(of->battle, of->at, 1) & ~(1U << of->kind | 1U << TOWER_BARRICADE);
    int32_t sooner = self->figures[0] * __builtin_popcount(others);
    return more_by(reload, -int_min(sooner, self->figures[1]));
}

static int32_t crossfire(const Self *self, const Subject *of, int32_t bonus)
{
    const Pirate *pirate = of->pirate;
    int32_t ills = pirate_is(pirate, STATUS_BURN) + pirate_is(pirate, STATUS_SLOW) +
                   pirate_is(pirate, STATUS_MARK) + pirate_is_helpless(pirate);
    return bonus + self->figures[0] * ills;
}

static int32_t boarding_axe(const Self *self, const Subject *of, int32_t bonus)
{
    bool notable = of->pirate->elite != ELITE_NONE || of->pirate->kind >= CAPTAIN_FIRST;
    return plus_if(notable, bonus, self->figures[0]);
}

static int32_t green_hands(const Self *self, const Subject *of, int32_t might)
{
    return more_if(of->grade == GRADE_FIRST, might, self->figures[0]);
}

static int32_t moonstone(const Self *self, const Subject *of, int32_t might)
{
    return more_if(battle_wave(of->battle)->tide == TIDE_LOW, might, self->figures[0]);
}

static void ricochet(Self *self, const Incident *on)
{
    if (on->hit->kind != HIT_DIRECT && on->hit->kind != HIT_EFFECT)
        return;
    Victims near;
    victims_near(&near, on->battle, pirate_tile(on->pirate), self->figures[0] * RANGE_UNIT);
    Hit hit = {HIT_EFFECT, on->tower, on->hit->damage, .boost = on->hit->boost};
    if (near.count == 0 || !on->tower)
        return;
    Event shot = tower_event(EVENT_SHOT, on->tower, pirate_tile(near.items[0]), 0);
    shot.from = pirate_tile(on->pirate);
    events_add(on->events, shot);
    hit_deal(on->battle, near.items[0], &hit, on->events);
}

/* clang-format off */
static const Effect rows[] = {
    {"powder-horn", "Powder horn",
     SAYS2("A tower that has stood loaded for ", 5, " turns hits ", 150, "% harder."),
     .modifies[STAT_FIRING] = powder_horn},
    {"ramrod", "Ramrod",
     SAYS1("Each kill takes ", 60, "% off what is left of the tower's reload."),
     .reacts[ON_KILL] = ramrod},
    {"drum", "Drum",
     SAYS2("Towers reload ", 10, "% sooner for each other kind that they touch, up to ", 30, "%."),
     .modifies[STAT_RELOAD] = drum},
    {"crossfire", "Crossfire",
     SAYS1("Pirates take ", 15, "% more for each of: alight, slowed, marked, helpless."),
     .modifies[STAT_BONUS] = crossfire},
    {"boarding-axe", "Boarding axe",
     SAYS1("Elites, guardians and bosses take ", 35, "% more."),
     .modifies[STAT_BONUS] = boarding_axe},
    {"green-hands", "Green hands",
     SAYS1("Towers that have not been upgraded do ", 70, "% more."),
     .modifies[STAT_MIGHT] = green_hands},
    {"moonstone", "Moonstone",
     SAYS1("At low tide, towers do ", 50, "% more."),
     .modifies[STAT_MIGHT] = moonstone},
    {"tally-stick", "Tally stick", .sort = SORT_RARE, .counts = "kills",
     SAYS2("Towers do ", 1, "% more for every ", 20, " kills."),
     .reacts[ON_DEATH] = count_one, .modifies[STAT_BONUS] = plus_by_count},
    {"ricochet", "Ricochet", .sort = SORT_RARE,
     SAYS1("A shot that kills goes on to another pirate within ", 2, " tiles."),
     .reacts[ON_KILL] = ricochet},
    {"cracked-barrel", "Cracked barrel", .sort = SORT_CURSED,
     SAYS2("Towers do ", 45, "% more, but reach ", 20, "% less far."),
     .modifies = {[STAT_MIGHT] = percent_more, [STAT_RANGE] = second_less}},
};
/* clang-format on */

const RelicTable gunnery_relics = {rows, COUNT_OF(rows)};
