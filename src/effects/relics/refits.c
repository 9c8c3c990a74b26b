/* Refits: three for each kind of tower. Unlike other relics, they are offered again, and stack. */
#include "effects/relics/table.h"
#include "rules/figures.h"
#include "rules/status.h"

static int32_t towers_touching(const Subject *site)
{
    int32_t count = 0;
    for (Direction side = 0; side < (Direction)DIRECTIONS; side++) {
        const Tower *other = battle_tower_at(site->battle, point_step(site->at, side));
        count += other && other->kind == site->kind;
    }
    return count;
}

static int32_t file_fire(const Self *self, const Subject *of, int32_t reload)
{
    return more_by(reload, -self->figures[0] * int_min(towers_touching(of), self->figures[1]));
}

static int32_t more_per_victim(const Self *self, const Subject *of, int32_t damage)
{
    int32_t others = int_clamp(of->hit->struck - 1, 0, self->figures[1]);
    return more_by(damage, self->figures[0] * others);
}

static int32_t point_blank(const Self *self, const Subject *of, int32_t damage)
{
    return more_if(point_chebyshev(of->tower->at, of->pirate->anchor) <= 1, damage,
                   self->figures[0]);
}

static int32_t pierces(const Self *self, const Subject *of, int32_t traits)
{
    return traits | TRAIT_PIERCES;
}

static void marks(Self *self, const Incident *on)
{
    if (on->hit->kind == HIT_DIRECT)
        pirate_afflict(on->battle, on->pirate, STATUS_MARK, self->figures[0]);
}

static void slows(Self *self, const Incident *on)
{
    if (on->hit->kind == HIT_DIRECT)
        pirate_afflict(on->battle, on->pirate, STATUS_SLOW, self->figures[0]);
}

static int32_t for_ever(const Self *self, const Subject *of, int32_t turns)
{
    return TIMER_MAX;
}

static int32_t hot_tar(const Self *self, const Subject *of, int32_t bonus)
{
    return plus_if(pirate_treads(of->battle, of->pirate, SPOT_TAR), bonus, self->figures[0]);
}

static int32_t deep_tar(const Self *self, const Subject *of, int32_t speed)
{
    return more_if(pirate_treads(of->battle, of->pirate, SPOT_TAR), speed, -self->figures[0]);
}

static int32_t more_beside(TowerKind kind, const Self *self, const Subject *of, int32_t might)
{
    return more_if(battle_kinds_near(of->battle, of->at, self->figures[0]) & 1U << kind, might,
                   self->figures[1]);
}

static int32_t range_tables(const Self *self, const Subject *of, int32_t might)
{
    return more_beside(TOWER_LOOKOUT, self, of, might);
}

static int32_t grog_ration(const Self *self, const Subject *of, int32_t might)
{
    return more_beside(TOWER_STILL, self, of, might);
}

static void smugglers_cask(Self *self, const Incident *on)
{
    for (int32_t i = 0; i < on->battle->towers.count; i++)
        if (on->battle->towers.items[i].kind == TOWER_STILL) {
            stores_add(&on->battle->stores, (Stores){.doubloons = self->figures[0]});
            return;
        }
}

static int32_t skids(const Self *self, const Subject *of, int32_t can_stand)
{
    return can_stand || tile_is_buildable(map_tile(&of->battle->map, of->at));
}

#define REFIT(kind) .sort = SORT_REFIT, .tower = TOWER_##kind

/* clang-format off */
static const Effect rows[] = {
    {"file-fire", "File fire", REFIT(MUSKET),
     SAYS2("Muskets reload ", 20, "% sooner for each musket that they touch, up to ", 2, "."),
     .modifies[STAT_RELOAD] = file_fire},
    {"rifling", "Rifling", REFIT(MUSKET),
     SAYS2("Muskets reach ", 1, " tile further, and do ", 15, "% more."),
     .modifies = {[STAT_RANGE] = tiles_more, [STAT_MIGHT] = second_more}},
    {"buck-and-ball", "Buck and ball", REFIT(MUSKET),
     SAYS2("Muskets fire on ", 1, " more pirate at once, but do ", 15, "% less."),
     .modifies = {[STAT_SHOTS] = plus_figure, [STAT_MIGHT] = second_less}},

    {"rebound", "Rebound", REFIT(CANNON),
     SAYS1("A cannonball that ends at rock or jungle comes back, for ", 120, "%."),
     .modifies[STAT_REBOUND] = plus_figure},
    {"double-shot", "Double shot", REFIT(CANNON),
     SAYS2("Cannon do ", 55, "% more, but take ", 20, "% longer to reload."),
     .modifies = {[STAT_MIGHT] = percent_more, [STAT_RELOAD] = second_more}},
    {"raking-fire", "Raking fire", REFIT(CANNON),
     SAYS2("A cannonball does ", 10, "% more for each other pirate in its line, up to ", 6, "."),
     .modifies[STAT_DAMAGE] = more_per_victim},

    {"wide-bore", "Wide bore", REFIT(BOMBARD),
     SAYS1("Bombards splash ", 45, "% wider."),
     .modifies[STAT_SPLASH] = percent_more},
    {"twin-mortars", "Twin mortars", REFIT(BOMBARD),
     SAYS2("Bombards lob ", 1, " more shell, but do ", 28, "% less."),
     .modifies = {[STAT_SHOTS] = plus_figure, [STAT_MIGHT] = second_less}},
    {"heated-shell", "Heated shell", REFIT(BOMBARD), .gives = TRAIT_IGNITES,
     SAYS2("Bombards ignite, for ", 6, "% of their damage a beat, and do ", 15, "% more."),
     .reacts[ON_HIT] = set_alight, .modifies[STAT_MIGHT] = second_more},

    {"point-blank", "Point blank", REFIT(SWIVEL),
     SAYS1("Swivel guns do ", 80, "% more to the tiles beside them."),
     .modifies[STAT_DAMAGE] = point_blank},
    {"long-swivel", "Long swivel", REFIT(SWIVEL),
     SAYS1("Swivel guns reach ", 25, "% further."),
     .modifies[STAT_RANGE] = percent_more},
    {"steel-hail", "Steel hail", REFIT(SWIVEL),
     SAYS1("Swivel guns ignore armour, and do ", 25, "% more."),
     .modifies = {[STAT_TRAITS] = pierces, [STAT_MIGHT] = percent_more}},

    {"capstan", "Capstan", REFIT(HARPOON),
     SAYS2("Harpoons drag ", 1, " tile further, and reload ", 15, "% sooner."),
     .modifies = {[STAT_POWER] = plus_figure, [STAT_RELOAD] = second_less}},
    {"twin-irons", "Twin irons", REFIT(HARPOON),
     SAYS2("Harpoons strike ", 1, " more pirate at once, but do ", 20, "% less."),
     .modifies = {[STAT_SHOTS] = plus_figure, [STAT_MIGHT] = second_less}},
    {"barbs", "Barbs", REFIT(HARPOON),
     SAYS2("Harpoons mark their catch for ", 25, " turns, and do ", 5, "% more."),
     .reacts[ON_HIT] = marks, .modifies[STAT_MIGHT] = second_more},

    {"stockholm-tar", "Stockholm tar", REFIT(TAR),
     SAYS1("Tar lasts the whole wave, and tar pots reach ", 1, " tile further."),
     .modifies = {[STAT_DURATION] = for_ever, [STAT_RANGE] = tiles_more}},
    {"hot-tar", "Hot tar", REFIT(TAR), .wide = true,
     SAYS1("Pirates in tar take ", 35, "% more."),
     .modifies[STAT_BONUS] = hot_tar},
    {"deep-tar", "Deep tar", REFIT(TAR), .wide = true,
     SAYS1("Tar slows pirates by a further ", 25, "%."),
     .modifies[STAT_SPEED] = deep_tar},

    {"naphtha", "Naphtha", REFIT(FIRE),
     SAYS1("Fire pots and their fires do ", 40, "% more."),
     .modifies[STAT_MIGHT] = percent_more},
    {"slow-match", "Slow match", REFIT(FIRE),
     SAYS1("A fire pot's flames last ", 100, "% longer, and so spread further."),
     .modifies[STAT_DURATION] = percent_more},
    {"staff-sling", "Staff sling", REFIT(FIRE),
     SAYS1("Fire pots reach ", 1, " tile further, and lob as many more pots."),
     .modifies = {[STAT_RANGE] = tiles_more, [STAT_SHOTS] = plus_figure}},

    {"recruits", "Recruits", REFIT(GUARDHOUSE),
     SAYS1("Each guardhouse has ", 3, " more marines."),
     .modifies[STAT_SHOTS] = plus_figure},
    {"cutlasses", "Cutlasses", REFIT(GUARDHOUSE),
     SAYS1("Marines do ", 150, "% more."),
     .modifies[STAT_MIGHT] = percent_more},
    {"irons", "Leg irons", REFIT(GUARDHOUSE),
     SAYS2("Marines slow whoever they strike for ", 40, " turns, and are ", 50, "% tougher."),
     .reacts[ON_HIT] = slows, .modifies[STAT_STURDINESS] = second_more},

    {"tall-mast", "Tall mast", REFIT(LOOKOUT),
     SAYS1("Lookouts lend ", 70, "% more reach."),
     .modifies[STAT_POWER] = percent_more},
    {"range-tables", "Range tables", REFIT(LOOKOUT), .wide = true,
     SAYS2("Towers within ", 2, " tiles of a lookout do ", 20, "% more."),
     .modifies[STAT_MIGHT] = range_tables},
    {"signal-flags", "Signal flags", REFIT(LOOKOUT),
     SAYS2("Lookouts mark all whom they see for ", 6, " turns, and see ", 15, "% further."),
     .reacts[ON_HIT] = marks, .modifies[STAT_RANGE] = second_more},

    {"great-bell", "Great bell", REFIT(BELL),
     SAYS1("Watch bells are heard ", 1, " tile further."),
     .modifies[STAT_RANGE] = tiles_more},
    {"iron-clapper", "Iron clapper", REFIT(BELL),
     SAYS1("Watch bells do ", 200, "% more."),
     .modifies[STAT_MIGHT] = percent_more},
    {"dirge", "Dirge", REFIT(BELL),
     SAYS2("Watch bells mark their hearers for ", 30, " turns, and ring ", 10, "% sooner."),
     .reacts[ON_HIT] = marks, .modifies[STAT_RELOAD] = second_less},

    {"aged-rum", "Aged rum", REFIT(STILL),
     SAYS1("Rum stills pay ", 80, "% more."),
     .modifies[STAT_POWER] = percent_more},
    {"grog-ration", "Grog ration", REFIT(STILL), .wide = true,
     SAYS2("Towers within ", 2, " tiles of a rum still do ", 30, "% more."),
     .modifies[STAT_MIGHT] = grog_ration},
    {"smugglers-cask", "Smuggler's cask", REFIT(STILL), .wide = true,
     SAYS1("While you have a rum still, each launch pays ", 1, " doubloon."),
     .reacts[ON_LAUNCH] = smugglers_cask},

    {"skids", "Skids", REFIT(PONTOON),
     SAYS1("Pontoon guns can stand on any open ground, and do ", 20, "% more."),
     .modifies = {[STAT_FOOTING] = skids, [STAT_MIGHT] = percent_more}},
    {"bow-chasers", "Bow chasers", REFIT(PONTOON),
     SAYS2("Pontoon guns reach ", 2, " tiles further, and do ", 10, "% more."),
     .modifies = {[STAT_RANGE] = tiles_more, [STAT_MIGHT] = second_more}},
    {"second-deck", "Second deck", REFIT(PONTOON),
     SAYS2("Pontoon guns fire ", 1, " more shot at once, but do ", 10, "% less."),
     .modifies = {[STAT_SHOTS] = plus_figure, [STAT_MIGHT] = second_less}},
};
/* clang-format on */

const RelicTable refits = {rows, COUNT_OF(rows)};
