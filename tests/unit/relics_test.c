/* Each relic does what its description says. A test fails for one that has no claim. */
#include "support/claims.h"
#include "support/games.h"
#include "support/test.h"

typedef Pirate *Maker(int32_t kind);

/* Kills so many, and lands a fresh deckhand on an island that is as it was. */
static Pirate *after_deaths(int32_t count, Maker *make)
{
    for (; count > 0; count--) {
        drill_kill(make(PIRATE_DECKHAND));
        drill.pirates.count = drill.dropped.count = 0;
        drill.hoard = drill.chests;
    }
    return walker(PIRATE_DECKHAND);
}

static Pirate *panicking(int32_t kind)
{
    return under(STATUS_PANIC, walker(kind));
}

static int32_t heat_after_a_shot_into_tar(int32_t kind)
{
    Pirate *pirate = in_tar(dummy(PIRATE_DECKHAND));
    shot(kind, pirate);
    return pirate->heat;
}

static Pirate *on_burning_lane(Pirate *pirate)
{
    ground_ignite(&drill, in_tar(pirate)->anchor, (Flame){FIRE_TURNS, 0, 0}, false, NULL);
    return pirate;
}

static Pirate *burning_at(int32_t heat)
{
    Pirate *pirate = alight(PIRATE_DECKHAND);
    pirate->heat = heat;
    return pirate;
}

static int32_t heat_after(int32_t beats, const Pirate *pirate)
{
    drill_run(beats * BEAT);
    return pirate->heat;
}

static int32_t heat_left_by(Pirate *pirate)
{
    drill_kill(pirate);
    return battle_spot_has(&drill, MARK, SPOT_FIRE) ? drill.patches.items[0].heat : 0;
}

static void claim_fire(void)
{
    CLAIM("tinderbox", heat_after_a_shot_into_tar(TOWER_MUSKET), said(0));
    UNMOVED("tinderbox", heat_after_a_shot_into_tar(TOWER_LOOKOUT));
    CLAIM("tinderbox", speed(on_burning_lane(walker(PIRATE_DECKHAND))), less(was, said(1)));
    UNMOVED("tinderbox", speed(on_burning_lane(walker(PIRATE_PARROT))));
    UNMOVED("tinderbox", speed(walker(PIRATE_DECKHAND)));
    CLAIM("brimstone", kindled(tower_on_site(TOWER_MUSKET)), share(HEAVY, said(0)));
    CLAIM("bellows", heat_after(2, burning_at(1)), was + 2 * said(0));
    CLAIM("bellows", heat_after(100, burning_at(1)), said(1));
    UNMOVED("bellows", heat_after(1, burning_at(said(1) + 5)));
    UNMOVED("bellows", heat_after(1, dummy(PIRATE_DECKHAND)));
    CLAIM("whale-oil", hurt(alight(PIRATE_DECKHAND)), more(was, said(0)));
    UNMOVED("whale-oil", hurt(walker(PIRATE_DECKHAND)));
    UNMOVED("whale-oil", scorched(walker(PIRATE_DECKHAND)));
    CLAIM("pyre", heat_left_by(burning_at(4)), more(4, said(0)));
    CLAIM("pyre", heat_left_by(burning_at(said(1) - 1)), said(1));
    UNMOVED("pyre", heat_left_by(dummy(PIRATE_DECKHAND)));
    CLAIM("resin", speed(alight(PIRATE_DECKHAND)), less(was, said(0)));
    UNMOVED("resin", speed(walker(PIRATE_DECKHAND)));
    CLAIM("saltpetre", hurt(alight(PIRATE_BOSUN)), HEAVY);
    UNMOVED("saltpetre", hurt(dummy(PIRATE_BOSUN)));
    CLAIM("saltpetre", blast_at_the_death_of(alight(PIRATE_DECKHAND)),
          share(DUMMY_HEALTH, BLAST_PERCENT));
    UNMOVED("saltpetre", blast_at_the_death_of(dummy(PIRATE_DECKHAND)));
    CLAIM("ash-urn", scorched(after_deaths(3 * said(1), alight)), more(was, 3 * said(0)));
    UNMOVED("ash-urn", scorched(after_deaths(said(1) - 1, alight)));
    UNMOVED("ash-urn", scorched(after_deaths(said(1), dummy)));
    UNMOVED("ash-urn", hurt(after_deaths(said(1), alight)));
    CLAIM("devils-lantern", hurt(alight(PIRATE_DECKHAND)), more(was, said(0)));
    CLAIM("devils-lantern", hurt(walker(PIRATE_DECKHAND)), less(was, said(1)));
}

static Pirate *near_a_death(int32_t kind, int32_t tiles)
{
    Pirate *witness = drill_walker(kind, MARK.x + tiles, MARK.y);
    drill_kill(dummy(PIRATE_DECKHAND));
    return witness;
}

static Pirate *with_grit(int32_t grit)
{
    Pirate *pirate = walker(PIRATE_DECKHAND);
    pirate->grit = grit;
    return pirate;
}

static int32_t from_a_shot(StatusKind status, Pirate *pirate)
{
    return inflicted(status, tower_on_site(TOWER_MUSKET), pirate);
}

static void claim_fear(void)
{
    CLAIM("bayonet", hurt(dummy(PIRATE_DECKHAND)), more(was, said(0)));
    CLAIM("bayonet", hurt(panicking(PIRATE_DECKHAND)), more(was, said(0)));
    CLAIM("bayonet", shot(TOWER_GUARDHOUSE, walker(PIRATE_DECKHAND)), more(was, said(0)));
    UNMOVED("bayonet", hurt(under(STATUS_SLOW, walker(PIRATE_DECKHAND))));
    CLAIM("gibbet", panic_at_the_death_of(thief(PIRATE_DECKHAND)), PANIC_TURNS);
    CLAIM("gibbet", panic_at_the_death_of(after_deaths(said(0) - 1, dummy)), PANIC_TURNS);
    UNMOVED("gibbet", panic_at_the_death_of(after_deaths(said(0) - 2, dummy)));
    CLAIM("black-spot", pirate_is(of_a_crew(1, 2), STATUS_MARK), true);
    UNMOVED("black-spot", pirate_is(of_a_crew(2, 2), STATUS_MARK));
    CLAIM("black-spot", panic_at_the_death_of(of_a_crew(1, 2)), PANIC_TURNS);
    CLAIM("grave-salt", near_a_death(PIRATE_BOSUN, said(0))->statuses[STATUS_MARK], said(1));
    UNMOVED("grave-salt", near_a_death(PIRATE_BOSUN, said(0) + 1)->statuses[STATUS_MARK]);
    CLAIM("grave-salt", pirate_rises(near_a_death(PIRATE_ZOMBIE, 1)), false);
    CLAIM("jolly-roger", wounds_after(BEAT, panicking(PIRATE_BOSUN)), share(DUMMY_HEALTH, said(0)));
    UNMOVED("jolly-roger", wounds_after(BEAT, dummy(PIRATE_BOSUN)));
    CLAIM("cold-sweat", hurt(with_grit(GRIT_MAX)), more(was, said(0)));
    CLAIM("cold-sweat", hurt(with_grit(GRIT_MAX / 2)), more(was, said(0) / 2));
    UNMOVED("cold-sweat", hurt(with_grit(0)));
    CLAIM("thumbscrew", grit_from_a_fright(), less(was, said(0)));
    CLAIM("skull-pile", hurt(after_deaths(3 * said(1), dummy)), more(was, 3 * said(0)));
    CLAIM("skull-pile", hurt(after_deaths(2 * said(1) - 1, panicking)), more(was, said(0)));
    UNMOVED("skull-pile", hurt(after_deaths(said(1), walker)));
    CLAIM("drowned-eye", from_a_shot(STATUS_PANIC, with_grit(0)), said(0));
    CLAIM("drowned-eye", from_a_shot(STATUS_PANIC, with_grit(1)) > 0, true);
    UNMOVED("drowned-eye", from_a_shot(STATUS_PANIC, at_health(DUMMY_HEALTH - 1, with_grit(0))));
    CLAIM("drowned-eye", speed(walker(PIRATE_DECKHAND)), more(was, said(1)));
}

static Tower *musket_at(Point at)
{
    return tower_at(TOWER_MUSKET, at);
}

static int32_t reach_from_height(Point at)
{
    return musket_at(at)->figures.range - listed(TOWER_MUSKET, GRADE_FIRST)->range;
}

static int32_t fall_from(Point at)
{
    return battle_height(&drill, at) - battle_height(&drill, MARK);
}

/* A musket on the SITE, with a neighbour so many tiles off on the diagonal. */
static Tower *musket_near(int32_t kind, int32_t tiles)
{
    tower_at(kind, point_stride(SITE, SOUTH_EAST, tiles));
    return musket_at(SITE);
}

static int32_t may_build_at(Point at)
{
    return site_check(&drill, TOWER_MUSKET, at, NULL);
}

static void claim_height(void)
{
    const Point below = point_step(SITE, SOUTH), west = {19, 2}, east = {21, 2};
    CLAIM("sextant", reach_from_height(DRILL_PEAK), more(was, said(0)));
    UNMOVED("sextant", reach_from_height(DRILL_SHALLOWS));
    CLAIM("plumb-line", might(musket_at(SITE)), more(was, fall_from(SITE) * said(0)));
    CLAIM("plumb-line", might(musket_at(DRILL_PEAK)), more(was, fall_from(DRILL_PEAK) * said(0)));
    UNMOVED("plumb-line", might(musket_at(DRILL_SHALLOWS)));
    CLAIM("hermits-lamp", might(musket_near(TOWER_STILL, said(0) + 1)), more(was, said(1)));
    CLAIM("hermits-lamp", might(musket_near(TOWER_BARRICADE, 2)), more(was, said(1)));
    UNMOVED("hermits-lamp", might(musket_near(TOWER_STILL, said(0))));
    CLAIM("machete", may_build_at(DRILL_JUNGLE), true);
    UNMOVED("machete", may_build_at(DRILL_ROCK));
    UNMOVED("machete", may_build_at(SITE));
    CLAIM("machete", might(musket_at(DRILL_JUNGLE)), more(was, said(0)));
    UNMOVED("machete", might(musket_at(SITE)));
    CLAIM("spyglass", might(musket_at((Point){MARK.x - 5, MARK.y - 1})), more(was, 5 * said(0)));
    UNMOVED("spyglass", scorched(walker(PIRATE_DECKHAND)));
    CLAIM("fowling-net", shot(TOWER_CANNON, dummy(PIRATE_PARROT)),
          listed(TOWER_CANNON, GRADE_FIRST)->damage);
    CLAIM("fowling-net", from_a_shot(STATUS_SLOW, walker(PIRATE_DECKHAND)), said(0));
    CLAIM("fowling-net", from_a_shot(STATUS_SLOW, at_health(2 * HEAVY, walker(PIRATE_PARROT))),
          said(0));
    UNMOVED("fowling-net", from_a_shot(STATUS_SLOW, at_health(2 * HEAVY, walker(PIRATE_BOSUN))));
    CLAIM("crows-nest", tower_at(TOWER_BELL, DRILL_PEAK)->figures.reload,
          sooner(was, (HEIGHT_MAX - 1) * said(0)));
    UNMOVED("crows-nest", tower_at(TOWER_BELL, DRILL_SHALLOWS)->figures.reload);
    CLAIM("glass-eye", musket_at(SITE)->figures.range, more(was, said(0)));
    CLAIM("glass-eye", shot(TOWER_MUSKET, dummy(PIRATE_LURKER)) > 0, true);
    CLAIM("glass-eye", reaches(TOWER_MUSKET, west, east), true);
    CLAIM("eagles-egg", musket_at(SITE)->figures.range, was + said(0) * RANGE_UNIT);
    CLAIM("eagles-egg", reaches(TOWER_MUSKET, SITE, below), false);
}

/* There is one to a wave. */
static Tower *musket_after_dares(int32_t dares)
{
    Tower *musket = musket_at(SITE);
    for (; dares > 0; dares--) {
        assert_true(drill_order("dare"));
        if (dares > 1)
            drill_end_wave();
    }
    return musket;
}

static int32_t might_while_holding(int32_t *store, int32_t amount)
{
    Pirate *pirate = walker(PIRATE_DECKHAND);
    *store = amount;
    return hurt(pirate);
}

static void claim_gold(void)
{
    CLAIM("ledger", gain_at_the_launch(50), share(50, said(0)));
    CLAIM("ledger", gain_at_the_launch(100000), said(1));
    CLAIM("fair-scales", sale(), share(cost_of(TOWER_MUSKET, GRADE_FIRST), said(0)));
    CLAIM("fair-scales", cannon_upgrade(), less(was, said(1)));
    UNMOVED("fair-scales", price_of_cannon(1));
    CLAIM("marque", coppers_on(dummy(PIRATE_DECKHAND)), more(was, said(0)));
    CLAIM("marque", coppers_on(thief(PIRATE_DECKHAND)), more(was, said(1)));
    CLAIM("marque", coppers_on(dummy(PIRATE_FIFER)), more(was, said(1)));
    CLAIM("pursers-key", gold_on_arrival(), was + said(0));
    CLAIM("treasure-map", sight_from_the_lane(), drill.map.height - 1 - LOWER);
    CLAIM("treasure-map", cache_at(4).gold, more(was, said(0)));
    CLAIM("treasure-map", cache_at(8).doubloons, more(was, said(0)));
    CLAIM("loaded-dice", might(musket_after_dares(1)), more(was, said(0)));
    CLAIM("loaded-dice", might(musket_after_dares(3)), more(was, 3 * said(0)));
    UNMOVED("loaded-dice", might(musket_after_dares(0)));
    CLAIM("gilded-shot", might_while_holding(&drill.gold, 8 * said(1) - 1), more(was, 7 * said(0)));
    CLAIM("gilded-shot", might_while_holding(&drill.gold, 100000), more(was, said(2)));
    CLAIM("brass-mould", price_of_cannon(3),
          more(cost_of(TOWER_CANNON, GRADE_FIRST), 2 * less(PRICE_RISE_PERCENT, said(0))));
    UNMOVED("brass-mould", price_of_cannon(1));
    CLAIM("necklace", might_while_holding(&drill.stores.doubloons, 3), more(was, 3 * said(0)));
    CLAIM("necklace", might_while_holding(&drill.stores.doubloons, 999), more(was, said(1)));
    CLAIM("usurers-note", gold_on_arrival(), was + said(0));
    CLAIM("usurers-note", coppers_on(dummy(PIRATE_DECKHAND)), less(was, said(1)));
}

static Pirate *at_the_hoard(int32_t kind)
{
    return drill_walker(kind, drill.routes->hoard.x, drill.routes->hoard.y);
}

static int32_t wounds_from_snatching(void)
{
    const Pirate *pirate = walker(PIRATE_DECKHAND);
    drill_kill(drill_thief(drill_pirate(PIRATE_DECKHAND, MARK.x + 1, MARK.y)));
    return wounds_after(8, pirate);
}

/* Of the thieves who fall in a second wave, after as many have in the first. */
static int32_t chests_hauled_home(int32_t thieves)
{
    after_deaths(thieves, thief);
    drill_end_wave();
    for (int32_t i = 0; i < thieves; i++)
        drill_kill(thief(PIRATE_DECKHAND));
    return thieves - drill.dropped.count;
}

static int32_t doubloons_from(const Pirate *pirate)
{
    gain_from(pirate);
    return drill.stores.doubloons;
}

static int32_t might_with_chests(int32_t left, int32_t in_hoard)
{
    drill.chests = left;
    return might_while_holding(&drill.hoard, in_hoard);
}

static void claim_thieves(void)
{
    const int32_t haul = pirate_info[PIRATE_AVARICE].carries;
    CLAIM("cursed-coin", wounds_after(9, at_the_hoard(PIRATE_BOSUN)), share(DUMMY_HEALTH, said(0)));
    CLAIM("cursed-coin", wounds_from_snatching(), share(DUMMY_HEALTH, said(0)));
    CLAIM("lead-lining", speed(thief(PIRATE_DECKHAND)), less(was, said(0)));
    UNMOVED("lead-lining", speed(dummy(PIRATE_DECKHAND)));
    CLAIM("anchor-chain", chests_hauled_home(said(0) + 2), said(0));
    CLAIM("ships-cat", gain_from(walker(PIRATE_RAT)), pirate_info[PIRATE_RAT].bounty);
    CLAIM("ships-cat", gain_from(under(STATUS_BLESSED, walker(PIRATE_RAT))),
          pirate_info[PIRATE_RAT].bounty);
    CLAIM("ships-cat", wounds_after(9, at_the_hoard(PIRATE_BOSUN)), share(DUMMY_HEALTH, said(0)));
    CLAIM("insurance", gain_from(walker(PIRATE_DECKHAND)), said(0));
    CLAIM("insurance", gain_from(walker(PIRATE_AVARICE)), haul * said(0));
    CLAIM("insurance", doubloons_from(walker(PIRATE_AVARICE)), haul * said(1));
    CLAIM("hue-and-cry", might_with_chests(8, 7), more(was, said(0)));
    UNMOVED("hue-and-cry", might_with_chests(8, 8));
    CLAIM("booby-trap", blast_at_the_death_of(thief(PIRATE_BOSUN)), share(DUMMY_HEALTH, said(0)));
    UNMOVED("booby-trap", blast_at_the_death_of(dummy(PIRATE_BOSUN)));
    CLAIM("noose", hurt(after_deaths(4 * said(1) - 1, thief)), more(was, 3 * said(0)));
    UNMOVED("noose", hurt(after_deaths(said(1), dummy)));
    CLAIM("empty-coffer", might_with_chests(7, 5), more(was, 3 * said(0)));
    UNMOVED("empty-coffer", might_with_chests(10, 5));
    CLAIM("fools-gold", hurt(walker(PIRATE_DECKHAND)), more(was, said(0)));
    CLAIM("fools-gold", chests_taken_by(PIRATE_DECKHAND), was + said(1));
    UNMOVED("fools-gold", chests_taken_by(PIRATE_RAT));
}

static int32_t wounds_from_hacking(int32_t turns)
{
    tower_at(TOWER_BARRICADE, point_step(MARK, EAST));
    return wounds_after(turns, walker(PIRATE_BOSUN));
}

static Pirate *on_a_bend(int32_t kind)
{
    drill_dig(VERB_BEND, point_step(MARK, NORTH));
    return drill_dummy(kind, MARK.x, MARK.y - 1);
}

static Tower *musket_after_spades(int32_t spades)
{
    for (int32_t i = 0; i < spades; i++)
        mounded((Point){3 + i, 2});
    return musket_at(SITE);
}

static int32_t gold_between_waves(void)
{
    drill_end_wave();
    return drill.gold - DRILL_GOLD;
}

static void claim_spadework(void)
{
    CLAIM("caltrops", wounds_from_hacking(BEAT), share(DUMMY_HEALTH, said(0)));
    CLAIM("sandbags", tower_at(TOWER_BARRICADE, MARK)->health, more(was, said(0)));
    CLAIM("sandbags", tower_on_site(TOWER_GUARDHOUSE)->figures.power, more(was, said(0)));
    CLAIM("sandbags", might(musket_near(TOWER_BARRICADE, said(1))), more(was, said(2)));
    UNMOVED("sandbags", might(musket_near(TOWER_BARRICADE, said(1) + 1)));
    CLAIM("stilts", may_build_at(DRILL_SHALLOWS), true);
    UNMOVED("stilts", may_build_at(DRILL_JUNGLE));
    CLAIM("stilts", tower_at(TOWER_BELL, DRILL_SHALLOWS)->figures.reload, sooner(was, said(0)));
    CLAIM("stilts", tower_on_site(TOWER_BELL)->figures.reload, sooner(was, said(0)));
    UNMOVED("stilts", tower_at(TOWER_BELL, DRILL_PEAK)->figures.reload);
    CLAIM("mattock", stores_on_arrival().spades, was + said(0));
    CLAIM("mud", speed(on_a_bend(PIRATE_DECKHAND)), less(was, said(0)));
    UNMOVED("mud", speed(on_a_bend(PIRATE_PARROT)));
    UNMOVED("mud", speed(walker(PIRATE_DECKHAND)));
    CLAIM("gabions", might(musket_at(mounded(DRILL_SHALLOWS))) / 100, more(was, said(0)));
    UNMOVED("gabions", might(musket_after_spades(1)));
    CLAIM("stakes", wounds_after(BEAT, on_a_bend(PIRATE_BOSUN)), share(DUMMY_HEALTH, said(0)));
    UNMOVED("stakes", wounds_after(BEAT, dummy(PIRATE_BOSUN)));
    CLAIM("surveyors-chain", might(musket_after_spades(3)), more(was, 3 * said(0)));
    UNMOVED("surveyors-chain", might(musket_after_spades(0)));
    CLAIM("sextons-shovel", stores_on_arrival().spades, was + said(0));
    CLAIM("sextons-shovel", gold_between_waves(), 0);
}

static int32_t flight_of_a_shell(void)
{
    tower_on_site(TOWER_BOMBARD);
    return turns_until_hurt(dummy(PIRATE_DECKHAND));
}

/* The orders are fired at nothing. */
static Tower *after_orders(int32_t orders, Tower *tower)
{
    for (; orders > 0; orders--)
        drill_fire(POWDER_FLARE, DRILL_FAR_CACHE);
    return tower;
}

static Tower *a_wave_later(Tower *tower)
{
    drill_run(1);
    drill_end_wave();
    return tower;
}

static Pirate *fired_on(int32_t kind)
{
    Pirate *pirate = walker(PIRATE_DECKHAND);
    drill_fire(kind, MARK);
    drill_run(1);
    return pirate;
}

static int32_t reload_when_rallied(void)
{
    Tower *cannon = tower_on_site(TOWER_CANNON);
    drill_fire(POWDER_RALLY, SITE);
    cannon->figures.reload = 1000;
    wounds_after(1, dummy(PIRATE_DECKHAND));
    return cannon->wait;
}

static int32_t powder_from(int32_t kills)
{
    drill.stores.powder = 0;
    after_deaths(kills, dummy);
    return drill.stores.powder;
}

static int32_t powder_from_a_launch(void)
{
    drill.stores.powder = 0;
    drill_run(0);
    return drill.stores.powder;
}

static void claim_powder(void)
{
    CLAIM("short-fuse", flight_of_a_shell(), 1);
    CLAIM("short-fuse", reaches(TOWER_BOMBARD, SITE, point_step(SITE, SOUTH)), true);
    CLAIM("short-fuse", tower_on_site(TOWER_TAR)->figures.splash, more(was, said(0)));
    UNMOVED("short-fuse", tower_on_site(TOWER_LOOKOUT)->figures.splash);
    CLAIM("magazine", stores_on_arrival().powder, was + said(0));
    CLAIM("corned-powder", wounds(fired_on(POWDER_GRAPPLE)) / 1000,
          int_min(more(was, said(0)), 100));
    CLAIM("corned-powder", fired_on(POWDER_FLARE)->statuses[STATUS_STUN] + 1, more(was, said(0)));
    CLAIM("corned-powder", reload_when_rallied(), was * 100 / (100 + said(0)));
    CLAIM("linstock", after_orders(2, tower_on_site(TOWER_BELL))->figures.reload,
          sooner(was, said(0)));
    UNMOVED("linstock", tower_on_site(TOWER_BELL)->figures.reload);
    UNMOVED("linstock", a_wave_later(after_orders(1, tower_on_site(TOWER_BELL)))->figures.reload);
    CLAIM("dry-store", might_while_holding(&drill.stores.powder, 3), more(was, 3 * said(0)));
    CLAIM("powder-monkey", powder_from(2 * said(1)), 2 * said(0));
    CLAIM("powder-monkey", powder_from(2 * said(1) - 1), said(0));
    CLAIM("scorch-marks", might(a_wave_later(after_orders(3, musket_at(SITE)))),
          more(was, said(0)));
    CLAIM("scorch-marks", might(after_orders(1, a_wave_later(after_orders(2, musket_at(SITE))))),
          more(was, 2 * said(0)));
    UNMOVED("scorch-marks", might(a_wave_later(musket_at(SITE))));
    CLAIM("blasting-caps", blast_at_the_death_of(dummy(PIRATE_BOSUN)),
          share(DUMMY_HEALTH, said(0)));
    CLAIM("leaky-keg", powder_from_a_launch(), said(0));
    CLAIM("leaky-keg", hurt(walker(PIRATE_DECKHAND)), less(was, said(1)));
}

static int32_t first_shot_in_turn(int32_t turn)
{
    tower_on_site(TOWER_HARPOON);
    drill_run(turn - 1);
    return wounds_after(1, dummy(PIRATE_DECKHAND));
}

static int32_t wait_after_a_shot_at(int32_t health)
{
    shot(TOWER_CANNON, at_health(health, dummy(PIRATE_DECKHAND)));
    return drill.towers.items[0].wait;
}

/* Its neighbours are given by their initials. */
static int32_t reload_of_a_bell_among(const char *initials, int32_t tiles)
{
    const Tower *bell = tower_on_site(TOWER_BELL);
    for (int32_t i = 0; initials[i]; i++) {
        int32_t kind = 0;
        while (tower_info[kind].initial != initials[i])
            kind++;
        tower_at(kind, point_stride(SITE, (Direction)i, tiles));
    }
    return bell->figures.reload;
}

static Pirate *of_elite(Elite elite)
{
    Pirate *pirate = walker(PIRATE_DECKHAND);
    pirate->elite = (int32_t)elite;
    return pirate;
}

static Pirate *unarmoured(int32_t kind)
{
    Pirate *pirate = walker(kind);
    pirate->state |= STATE_SHREDDED;
    return pirate;
}

static int32_t might_at(Tide tide)
{
    drill.waves.items[1].tide = (int32_t)tide;
    return might(a_wave_later(musket_at(SITE)));
}

/* The musket aims at the one who is further on, and whom its shot kills. */
static int32_t wounds_behind_a_kill(int32_t tiles)
{
    const Pirate *behind = drill_dummy(PIRATE_DECKHAND, MARK.x - tiles, MARK.y);
    at_health(1, dummy(PIRATE_DECKHAND));
    musket_at(SITE)->aim = AIM_FIRST;
    return wounds_after(1, behind);
}

static void claim_gunnery(void)
{
    CLAIM("powder-horn", first_shot_in_turn(said(0)), more(was, said(1)));
    UNMOVED("powder-horn", first_shot_in_turn(said(0) - 1));
    CLAIM("ramrod", wait_after_a_shot_at(1), less(was, said(0)));
    UNMOVED("ramrod", wait_after_a_shot_at(DUMMY_HEALTH));
    UNMOVED("ramrod", bounty_on(dummy(PIRATE_DECKHAND))); /* no tower has killed him */
    CLAIM("drum", reload_of_a_bell_among("MMWX", 1), sooner(was, said(0)));
    CLAIM("drum", reload_of_a_bell_among("MC", 1), sooner(was, int_min(2 * said(0), said(1))));
    CLAIM("drum", reload_of_a_bell_among("MCBSHTFP", 1), sooner(was, said(1)));
    UNMOVED("drum", reload_of_a_bell_among("MC", 2));
    CLAIM("crossfire", hurt(under(STATUS_SLOW, walker(PIRATE_DECKHAND))), more(was, said(0)));
    CLAIM("crossfire", hurt(under(STATUS_MARK, under(STATUS_SLOW, alight(PIRATE_DECKHAND)))),
          more(was, 4 * said(0)));
    UNMOVED("crossfire", hurt(walker(PIRATE_DECKHAND)));
    CLAIM("boarding-axe", hurt(of_elite(ELITE_SWIFT)), more(was, said(0)));
    CLAIM("boarding-axe", hurt(unarmoured(PIRATE_CRAB)), more(was, said(0)));
    CLAIM("boarding-axe", hurt(unarmoured(PIRATE_IRONSIDES)), more(was, said(0)));
    UNMOVED("boarding-axe", hurt(unarmoured(PIRATE_ZOMBIE)));
    CLAIM("green-hands", might(musket_at(SITE)), more(was, said(0)));
    UNMOVED("green-hands", might(drill_tower(TOWER_MUSKET, GRADE_SECOND, SITE.x, SITE.y)));
    CLAIM("moonstone", might_at(TIDE_LOW), more(was, said(0)));
    UNMOVED("moonstone", might_at(TIDE_HIGH));
    CLAIM("tally-stick", hurt(after_deaths(3 * said(1), walker)), more(was, 3 * said(0)));
    UNMOVED("tally-stick", hurt(after_deaths(said(1) - 1, walker)));
    CLAIM("ricochet", wounds_behind_a_kill(said(0)), listed(TOWER_MUSKET, GRADE_FIRST)->damage);
    UNMOVED("ricochet", wounds_behind_a_kill(said(0) + 1));
    CLAIM("cracked-barrel", might(musket_at(SITE)), more(was, said(0)));
    CLAIM("cracked-barrel", musket_at(SITE)->figures.range, less(was, said(1)));
}

static void every_relic_gives_its_figure(void **state)
{
    (void)state;
    claims_begin(CLAIMS_RELICS);
    claim_fire();
    claim_fear();
    claim_height();
    claim_gold();
    claim_thieves();
    claim_spadework();
    claim_powder();
    claim_gunnery();
    claims_end(NULL);
}

static void a_relic_that_is_granted_is_in_force_at_once_and_has_copies(void **state)
{
    (void)state;
    int32_t lamp = relic_named("hermits-lamp"), percent = 100;
    drill_begin();
    Tower *musket = tower_on_site(TOWER_MUSKET);
    for (int32_t copies = 0; copies < 3; copies++) {
        assert_int_equal(might(musket), share(HEAVY, percent));
        battle_grant(&drill, lamp);
        percent = more(percent, numeral(relic_at(lamp)->description, 1));
    }
    Text name = {0};
    relic_add_name(&name, &drill.relics.items[0]);
    assert_string_equal(name.bytes, "Hermit's lamp x3");
    text_free(&name);
    battle_revoke(&drill, lamp);
    assert_int_equal(might(musket), HEAVY);
}

static void what_a_relic_brings_to_each_island_it_brings_to_this_one_too(void **state)
{
    (void)state;
    int32_t key = relic_named("pursers-key");
    drill_begin();
    assert_true(drill_order("build musket 15 3"));
    battle_grant(&drill, key);
    assert_true(drill_order("undo"));
    assert_int_equal(drill.gold, DRILL_GOLD + numeral(relic_at(key)->description, 0));
    assert_int_equal(drill.spent, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_relic_gives_its_figure),
        cmocka_unit_test(a_relic_that_is_granted_is_in_force_at_once_and_has_copies),
        cmocka_unit_test(what_a_relic_brings_to_each_island_it_brings_to_this_one_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
