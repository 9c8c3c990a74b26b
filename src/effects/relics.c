/* Each relic is a row of the table at the end, and the hooks that the row names. */
#include "effects/relics.h"

#include "effects/common.h"
#include "rules/death.h"
#include "rules/figures.h"
#include "rules/ground.h"
#include "rules/hit.h"

enum { NET_TURNS = 12 };

/* A tower that throws shells, or that stops pirates, has one of these traits at some grade. */
enum {
    OF_SHELLS = TRAIT_CLOSE_BLIND | TRAIT_TARS | TRAIT_SCORCHES,
    OF_HOLDS = TRAIT_STUNS | TRAIT_SCARES | TRAIT_RECRUITS,
};

static bool is_attack(const Hit *hit)
{
    return hit->kind == HIT_DIRECT && hit->damage > 0;
}

static void tinderbox(Self *self, const Incident *on)
{
    Point at = pirate_tile(on->pirate);
    if (is_attack(on->hit) && !pirate_flies(on->pirate) &&
        battle_spot_has(on->battle, at, SPOT_TAR))
        ground_ignite(on->battle, at, hit_flame(on->battle, on->hit), false, on->events);
}

static int32_t saltpetre_strips(const Self *self, const Subject *of, int32_t armour)
{
    return pirate_is(of->pirate, STATUS_BURN) ? 0 : armour;
}

static void saltpetre_primes(Self *self, const Incident *on)
{
    on->pirate->state |= STATE_PRIMED;
}

static int32_t powder_horn(const Self *self, const Subject *of, int32_t percent)
{
    return -of->tower->wait >= self->figures[0] ? more_by(percent, self->figures[1]) : percent;
}

static void ramrod(Self *self, const Incident *on)
{
    if (on->tower && on->tower->wait > 0)
        on->tower->wait = more_by(on->tower->wait, -self->figures[0]);
}

static int32_t short_fuse_lands(const Self *self, const Subject *of, int32_t turns)
{
    return 1;
}

static int32_t short_fuse_lobs(const Self *self, const Subject *of, int32_t traits)
{
    return traits & ~TRAIT_CLOSE_BLIND;
}

static int32_t plumb_line(const Self *self, const Subject *of, int32_t damage)
{
    if (!of->tower)
        return damage;
    int32_t fall =
        battle_height(of->battle, of->tower->at) - battle_height(of->battle, of->pirate->anchor);
    return more_by(damage, self->figures[0] * int_max(fall, 0));
}

static int32_t hermits_lamp(const Self *self, const Subject *of, int32_t might)
{
    bool alone = !battle_kinds_near(of->battle, of->at, self->figures[0]);
    return alone ? more_by(might, self->figures[1]) : might;
}

static int32_t drum(const Self *self, const Subject *of, int32_t reload)
{
    uint32_t others = battle_kinds_near(of->battle, of->at, 1) & ~(1U << of->kind);
    int32_t sooner = self->figures[0] * __builtin_popcount(others);
    return more_by(reload, -int_min(sooner, self->figures[1]));
}

static int32_t fowling_net_reaches(const Self *self, const Subject *of, int32_t traits)
{
    return traits | TRAIT_HITS_FLIERS;
}

static void fowling_net_slows(Self *self, const Incident *on)
{
    if (is_attack(on->hit) && pirate_flies(on->pirate))
        pirate_afflict(on->battle, on->pirate, STATUS_SLOW, NET_TURNS);
}

static int32_t glass_eye_spots(const Self *self, const Subject *of, int32_t habits)
{
    return habits & ~HABIT_LURKS;
}

static int32_t glass_eye_sees(const Self *self, const Subject *of, int32_t traits)
{
    return traits | TRAIT_LOBS;
}

static int32_t machete(const Self *self, const Subject *of, int32_t can_stand)
{
    return can_stand || map_tile(&of->battle->map, of->at) == TILE_JUNGLE;
}

static int32_t stilts(const Self *self, const Subject *of, int32_t can_stand)
{
    return can_stand || map_tile(&of->battle->map, of->at) == TILE_SHALLOWS;
}

static void caltrops(Self *self, const Incident *on)
{
    Hit hit = hit_piercing(HIT_EFFECT, on->tower, self->figures[0]);
    if (battle_on_beat(on->battle))
        hit_deal(on->battle, on->pirate, &hit, on->events);
}

static int32_t bayonet(const Self *self, const Subject *of, int32_t damage)
{
    bool helpless = pirate_is(of->pirate, STATUS_STUN) || pirate_is(of->pirate, STATUS_PANIC);
    return helpless ? more_by(damage, self->figures[0]) : damage;
}

/* A leader's fall has panicked them already. */
static void gibbet(Self *self, const Incident *on)
{
    if (on->pirate->chests > 0 && !pirate_leads(on->battle, on->pirate))
        death_panic(on->battle, on->pirate, on->events);
}

static void black_spot(Self *self, const Incident *on)
{
    if (on->amount > 0)
        return;
    on->pirate->state |= STATE_MATE;
    pirate_afflict(on->battle, on->pirate, STATUS_MARK, TIMER_MAX);
}

static int32_t grave_salt(const Self *self, const Subject *of, int32_t habits)
{
    return habits & ~(HABIT_RISES | HABIT_RAISES | HABIT_HEALS | HABIT_BURSTS);
}

static void cursed_coin(Self *self, const Incident *on)
{
    Pirate *pirate = on->pirate;
    if (pirate->chests == 0)
        return;
    /* The share is given as a boost, so that it is not rounded to whole points. */
    Hit hit = hit_piercing(HIT_EFFECT, NULL, pirate->full_health);
    hit.boost = self->figures[0] - 100;
    hit_deal(on->battle, pirate, &hit, on->events);
}

static void ships_cat(Self *self, const Incident *on)
{
    Hit hit = {HIT_EFFECT, .damage = HEALTH_MAX, .traits = TRAIT_PIERCES | TRAIT_LAYS_TO_REST};
    if (pirate_has(on->battle, on->pirate, HABIT_GNAWS))
        hit_deal(on->battle, on->pirate, &hit, on->events);
}

static int32_t moonstone_floods(const Self *self, const Subject *of, int32_t tide)
{
    return TIDE_HIGH;
}

static int32_t moonstone_grounds(const Self *self, const Subject *of, int32_t gait)
{
    return gait == GAIT_WADE ? GAIT_LANE : gait;
}

static void ledger(Self *self, const Incident *on)
{
    int32_t interest = percent_of(on->amount, self->figures[0]);
    tally_add(&on->battle->gold, int_min(interest, self->figures[1]));
}

static int32_t brass_mould(const Self *self, const Subject *of, int32_t copies)
{
    return int_max(copies - 1, 0);
}

static int32_t marque(const Self *self, const Subject *of, int32_t bounty)
{
    bool wanted = of->pirate->chests > 0 || pirate_leads(of->battle, of->pirate);
    return wanted ? more_by(bounty, self->figures[0]) : bounty;
}

static void insurance(Self *self, const Incident *on)
{
    tally_add(&on->battle->gold, self->figures[0] * on->amount);
}

/* clang-format off */
const Effect relic_info[] = {
    {"tinderbox", "Tinderbox",
     SAYS("Any hit on a pirate who stands in tar sets it alight."),
     .needs = TRAIT_TARS,
     .reacts[ON_HIT] = tinderbox},
    {"saltpetre", "Saltpetre",
     SAYS("Burning pirates have no armour, and explode if they die."),
     .needs = TRAIT_IGNITES,
     .modifies[STAT_ARMOUR] = saltpetre_strips, .reacts[ON_KILL] = saltpetre_primes},
    {"powder-horn", "Powder horn",
     SAYS2("A tower that has waited ", 20, " turns hits ", 100, "% harder."),
     .modifies[STAT_FIRING] = powder_horn},
    {"ramrod", "Ramrod",
     SAYS1("Each kill takes ", 50, "% off what is left of the tower's reload."),
     .reacts[ON_KILL] = ramrod},
    {"short-fuse", "Short fuse",
     SAYS("Shells and pots land at once, and can be lobbed up close."),
     .needs = OF_SHELLS,
     .modifies = {[STAT_SHELL_FLIGHT] = short_fuse_lands, [STAT_TRAITS] = short_fuse_lobs}},
    {"sextant", "Sextant",
     SAYS1("Height adds ", 100, "% more range."),
     .modifies[STAT_HEIGHT_RANGE] = percent_more},
    {"plumb-line", "Plumb line",
     SAYS1("Hits do ", 12, "% more for each height that they fall."),
     .modifies[STAT_DAMAGE] = plumb_line},
    {"hermits-lamp", "Hermit's lamp",
     SAYS2("A tower with no other within ", 2, " tiles does ", 30, "% more."),
     .modifies[STAT_MIGHT] = hermits_lamp},
    {"drum", "Drum",
     SAYS2("Towers reload ", 10, "% sooner per other kind they touch, to ", 30, "%."),
     .modifies[STAT_RELOAD] = drum},
    {"fowling-net", "Fowling net",
     SAYS("Every tower can hit fliers, and a hit slows them."),
     .modifies[STAT_TRAITS] = fowling_net_reaches, .reacts[ON_HIT] = fowling_net_slows},
    {"glass-eye", "Glass eye",
     SAYS("Nothing lurks unseen, and jungle and ridges hide nobody."),
     .modifies = {[STAT_HABITS] = glass_eye_spots, [STAT_TRAITS] = glass_eye_sees}},
    {"sandbags", "Sandbags",
     SAYS1("No tower is stunned. Barricades and marines last ", 100, "% more."),
     .modifies = {[STAT_GRENADE_STUN] = switch_off, [STAT_STURDINESS] = percent_more}},
    {"machete", "Machete",
     SAYS("Towers can be built in the treetops, with more range."),
     .modifies[STAT_FOOTING] = machete},
    {"stilts", "Stilts",
     SAYS("Any tower can be built in the shallows."),
     .modifies[STAT_FOOTING] = stilts},
    {"caltrops", "Caltrops",
     SAYS1("Barricades do ", 4, " damage a beat to those who hack at them."),
     .reacts[ON_HACK] = caltrops},
    {"bayonet", "Bayonet",
     SAYS1("Held, stunned and panicking pirates take ", 50, "% more damage."),
     .needs = OF_HOLDS,
     .modifies[STAT_DAMAGE] = bayonet},
    {"gibbet", "Gibbet",
     SAYS("Killing a thief panics those around him."),
     .reacts[ON_DEATH] = gibbet},
    {"black-spot", "Black spot",
     SAYS("The first of each crew lands marked. His fall panics them."),
     .reacts[ON_LAND] = black_spot},
    {"grave-salt", "Grave salt",
     SAYS("Nobody rises, nobody is healed, and kegs hold no rats."),
     .modifies[STAT_HABITS] = grave_salt},
    {"cursed-coin", "Cursed coin",
     SAYS1("A thief loses ", 1, "% of his health each beat."),
     .reacts[ON_BEAT] = cursed_coin},
    {"lead-lining", "Lead lining",
     SAYS1("Pirates go ", 20, "% slower on their way home."),
     .modifies[STAT_HOMEWARD_SPEED] = percent_less},
    {"anchor-chain", "Anchor chain",
     SAYS("A dropped chest is hauled back to the hoard at once."),
     .modifies[STAT_CHEST_RECALL] = switch_on},
    {"ships-cat", "Ship's cat",
     SAYS("Rats that reach the hoard are eaten, and pay their bounty."),
     .reacts[ON_HOARD] = ships_cat},
    {"moonstone", "Moonstone",
     SAYS("The tide is always high, and waders keep out of the water."),
     .modifies = {[STAT_TIDE] = moonstone_floods, [STAT_GAIT] = moonstone_grounds}},
    {"treasure-map", "Treasure map",
     SAYS1("There is no fog, and caches pay ", 50, "% more."),
     .modifies = {[STAT_FOG] = switch_off, [STAT_CACHE_GOLD] = percent_more}},
    {"ledger", "Ledger",
     SAYS2("Each launch pays ", 10, "% of your unspent gold, up to ", 30, "."),
     .reacts[ON_LAUNCH] = ledger},
    {"fair-scales", "Fair scales",
     SAYS1("Selling returns ", 100, "% of what you paid."),
     .modifies[STAT_SALE] = set_to_figure},
    {"brass-mould", "Brass mould",
     SAYS("Prices start to rise only with the third copy of a tower."),
     .modifies[STAT_COPIES] = brass_mould},
    {"marque", "Letter of marque",
     SAYS1("Thieves and leaders pay ", 100, "% more bounty."),
     .modifies[STAT_BOUNTY] = marque},
    {"insurance", "Insurance",
     SAYS1("Each chest that is lost pays ", 60, " gold."),
     .reacts[ON_LOSS] = insurance},
};
/* clang-format on */

int32_t relic_count(void)
{
    return COUNT_OF(relic_info);
}

const char *relic_id(int32_t relic)
{
    return relic == NONE ? "none" : relic < relic_count() ? relic_info[relic].id : NULL;
}

void relic_add_name(Text *text, const Held *held)
{
    const Effect *relic = &relic_info[held->relic];
    text_add(text, relic->name);
    if (held->copies > 1)
        text_addf(text, " x%d", held->copies);
    if (relic->counts)
        text_addf(text, " (%s: %d)", relic->counts, held->counter);
}

const Held *relics_find(const Relics *relics, int32_t relic)
{
    for (int32_t i = 0; i < relics->count; i++)
        if (relics->items[i].relic == relic)
            return &relics->items[i];
    return NULL;
}

Relics relics_clone(const Relics *relics)
{
    Relics clone = {0};
    for (int32_t i = 0; i < relics->count; i++)
        relics_add(&clone, relics->items[i]);
    return clone;
}

void relics_add(Relics *relics, Held held)
{
    int32_t place = 0;
    while (place < relics->count && relics->items[place].relic < held.relic)
        place++;
    if (place == relics->count || relics->items[place].relic != held.relic)
        LIST_INSERT(*relics, place, ((Held){.relic = held.relic}));
    Held *own = &relics->items[place];
    own->copies = int_min(own->copies + held.copies, COPIES_MAX);
    own->counter = int_max(own->counter, held.counter);
}
