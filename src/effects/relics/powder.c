/* Relics of powder orders and of blasts. */
#include "effects/relics/table.h"
#include "rules/death.h"

static int32_t short_fuse_lands(const Self *self, const Subject *of, int32_t turns)
{
    return 1;
}

static bool throws_shells(const Subject *site)
{
    return tower_info[site->kind].grades[site->grade].figures.attack == ATTACK_SHELL;
}

static int32_t short_fuse_lobs(const Self *self, const Subject *of, int32_t traits)
{
    return throws_shells(of) ? traits & ~TRAIT_CLOSE_BLIND : traits;
}

static int32_t short_fuse_splashes(const Self *self, const Subject *of, int32_t splash)
{
    return more_if(throws_shells(of), splash, self->figures[0]);
}

static void gain_powder(Self *self, const Incident *on)
{
    stores_add(&on->battle->stores, (Stores){.powder = self->figures[0]});
}

static int32_t dry_store(const Self *self, const Subject *of, int32_t bonus)
{
    return bonus + self->figures[0] * of->battle->stores.powder;
}

static int32_t linstock(const Self *self, const Subject *of, int32_t reload)
{
    return more_if(battle_wave(of->battle)->fired > 0, reload, -self->figures[0]);
}

static void powder_monkey(Self *self, const Incident *on)
{
    if (++self->counter < self->figures[1])
        return;
    self->counter = 0;
    gain_powder(self, on);
}

static void blasting_caps(Self *self, const Incident *on)
{
    death_explode(on->battle, on->pirate, self->figures[0], on->events);
}

static void scorch_marks_count(Self *self, const Incident *on)
{
    self->counter += battle_wave(on->battle)->fired == 1;
}

static int32_t scorch_marks(const Self *self, const Subject *of, int32_t bonus)
{
    return bonus + self->figures[0] * int_min(self->counter, TIMER_MAX);
}

/* clang-format off */
static const Effect rows[] = {
    {"short-fuse", "Short fuse", .needs = OF_SHELLS,
     SAYS1("Shells and pots land at once, at any distance, and splash ", 40, "% wider."),
     .modifies = {[STAT_SHELL_FLIGHT] = short_fuse_lands, [STAT_TRAITS] = short_fuse_lobs,
                  [STAT_SPLASH] = short_fuse_splashes}},
    {"magazine", "Magazine",
     SAYS1("You have ", 2, " more powder on each island."),
     .reacts[ON_ARRIVAL] = gain_powder},
    {"corned-powder", "Corned powder",
     SAYS1("Powder orders are ", 50, "% stronger."),
     .modifies[STAT_POWDER_MIGHT] = percent_more},
    {"linstock", "Linstock",
     SAYS1("After a powder order, towers reload ", 15, "% sooner until the wave ends."),
     .modifies[STAT_RELOAD] = linstock},
    {"dry-store", "Dry store",
     SAYS1("Towers do ", 5, "% more for each charge of powder that you hold."),
     .modifies[STAT_BONUS] = dry_store},
    {"powder-monkey", "Powder monkey", .counts = "kills",
     SAYS2("You gain ", 1, " powder for every ", 80, " kills."),
     .reacts[ON_DEATH] = powder_monkey},
    {"scorch-marks", "Scorch marks", .sort = SORT_RARE, .counts = "waves",
     SAYS1("Towers do ", 5, "% more for each wave from now on in which you use powder."),
     .reacts[ON_POWDER] = scorch_marks_count, .modifies[STAT_BONUS] = scorch_marks},
    {"blasting-caps", "Blasting caps", .sort = SORT_RARE,
     SAYS1("Every pirate explodes as he dies, for ", 8, "% of his health."),
     .reacts[ON_DEATH] = blasting_caps},
    {"leaky-keg", "Leaky keg", .sort = SORT_CURSED,
     SAYS2("Each launch gives ", 1, " powder, but towers do ", 20, "% less."),
     .reacts[ON_LAUNCH] = gain_powder, .modifies[STAT_MIGHT] = second_less},
};
/* clang-format on */

const RelicTable powder_relics = {rows, COUNT_OF(rows)};
