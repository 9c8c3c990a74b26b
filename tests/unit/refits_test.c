/* Each refit does what its description says, to its own tower and no other, and stacks. */
#include "support/claims.h"
#include "support/games.h"
#include "support/test.h"

static const TowerFigures *figures_of(int32_t kind)
{
    return &tower_on_site(kind)->figures;
}

static int32_t might_of(int32_t kind)
{
    return might(tower_on_site(kind));
}

/* A tower's might is kept in whole percent, and the scene gives it in hundredths. */
static int32_t whole_percent(int32_t might)
{
    return might - might % 100;
}

static int32_t struck_in_a_crowd(int32_t kind)
{
    for (int32_t i = 0; i < 30; i++)
        dummy(PIRATE_DECKHAND);
    tower_on_site(kind);
    drill_run(1);
    int32_t struck = 0;
    for (int32_t i = 0; i < drill.pirates.count; i++)
        struck += wounds(&drill.pirates.items[i]) > 0;
    return struck;
}

static int32_t shells_lobbed(int32_t kind)
{
    shot(kind, dummy(PIRATE_DECKHAND));
    return drill.shells.count;
}

static int32_t turns_of(StatusKind status, int32_t kind)
{
    return inflicted(status, tower_on_site(kind), walker(PIRATE_DECKHAND));
}

/* A musket's reload is too short to show a percent, so this gives the percent itself. */
static int32_t reload_percent_among(int32_t kind, int32_t count)
{
    for (int32_t side = 0; side < count; side++)
        tower_at(kind, point_step(SITE, (Direction)side));
    return MODIFIED(&drill, STAT_RELOAD, 100, .kind = TOWER_MUSKET, .at = SITE);
}

/* A ball that is fired north at the lane ends at the jungle, if it is fired from below it. */
static int32_t ball_fired_from(int32_t x)
{
    tower_at(TOWER_CANNON, (Point){x, UPPER + 2})->figures.damage = 1000;
    return wounds_after(1, drill_dummy(PIRATE_DECKHAND, x, UPPER));
}

static int32_t ball_through(int32_t others)
{
    for (int32_t i = 0; i < others; i++)
        dummy(PIRATE_DECKHAND);
    const Pirate *pirate = dummy(PIRATE_DECKHAND);
    tower_on_site(TOWER_CANNON)->figures.damage = 1000;
    return wounds_after(1, pirate);
}

static int32_t tiles_dragged(void)
{
    const Pirate *pirate = dummy(PIRATE_DECKHAND);
    shot(TOWER_HARPOON, pirate);
    return MARK.x - pirate->anchor.x;
}

static void claim_guns(void)
{
    STACKS("file-fire", reload_percent_among(TOWER_MUSKET, 1), less(was, said(0)));
    CLAIM("file-fire", reload_percent_among(TOWER_MUSKET, 8), less(was, said(1) * said(0)));
    UNMOVED("file-fire", reload_percent_among(TOWER_CANNON, 1));
    STACKS("rifling", figures_of(TOWER_MUSKET)->range, was + said(0) * RANGE_UNIT);
    STACKS("rifling", might_of(TOWER_MUSKET), more(was, said(1)));
    STACKS("buck-and-ball", struck_in_a_crowd(TOWER_MUSKET), was + said(0));
    STACKS("buck-and-ball", might_of(TOWER_MUSKET), less(was, said(1)));

    STACKS("rebound", ball_fired_from(DRILL_JUNGLE.x), was + share(1000, said(0)));
    UNMOVED("rebound", ball_fired_from(DRILL_JUNGLE.x + 2));
    STACKS("double-shot", might_of(TOWER_CANNON), more(was, said(0)));
    STACKS("double-shot", figures_of(TOWER_CANNON)->reload, sooner(was, -said(1)));
    STACKS("raking-fire", ball_through(2), more(was, 2 * said(0)));
    CLAIM("raking-fire", ball_through(said(1) + 2), more(was, said(1) * said(0)));
    UNMOVED("raking-fire", ball_through(0));

    STACKS("point-blank", might(tower_at(TOWER_SWIVEL, point_step(MARK, NORTH_EAST))),
           more(was, said(0)));
    UNMOVED("point-blank", might_of(TOWER_SWIVEL));
    STACKS("long-swivel", figures_of(TOWER_SWIVEL)->range, more(was, said(0)));
    STACKS("steel-hail", might_of(TOWER_SWIVEL), more(was, said(0)));
    CLAIM("steel-hail", shot(TOWER_SWIVEL, dummy(PIRATE_IRONSIDES)),
          more(listed(TOWER_SWIVEL, GRADE_FIRST)->damage, said(0)));

    STACKS("capstan", tiles_dragged(), was + said(0));
    STACKS("capstan", figures_of(TOWER_HARPOON)->reload, sooner(was, said(1)));
    STACKS("twin-irons", struck_in_a_crowd(TOWER_HARPOON), was + said(0));
    STACKS("twin-irons", might_of(TOWER_HARPOON), less(was, said(1)));
    CLAIM("barbs", turns_of(STATUS_MARK, TOWER_HARPOON), said(0));
    STACKS("barbs", hurt_by(tower_on_site(TOWER_HARPOON), under(STATUS_MARK, dummy(PIRATE_RAT))),
           more(was, said(1)));

    CLAIM("skids", site_check(&drill, TOWER_PONTOON, DRILL_PEAK, NULL), true);
    UNMOVED("skids", site_check(&drill, TOWER_PONTOON, DRILL_JUNGLE, NULL));
    STACKS("skids", might_of(TOWER_PONTOON), more(was, said(0)));
    STACKS("bow-chasers", figures_of(TOWER_PONTOON)->range, was + said(0) * RANGE_UNIT);
    STACKS("bow-chasers", might_of(TOWER_PONTOON), more(was, said(1)));
    STACKS("second-deck", struck_in_a_crowd(TOWER_PONTOON), was + said(0));
    STACKS("second-deck", might_of(TOWER_PONTOON), less(was, said(1)));
}

/* The tower throws one pot, and no more. */
static const Pirate *potted(int32_t kind)
{
    const Pirate *pirate = dummy(PIRATE_DECKHAND);
    shot(kind, pirate);
    drill.towers.items[0].stun = TIMER_MAX;
    drill_run(SHELL_FLIGHT - 1);
    return pirate;
}

static int32_t tar_is_wet_after(int32_t turns)
{
    wounds_after(turns, potted(TOWER_TAR));
    return battle_spot_has(&drill, MARK, SPOT_TAR);
}

static void claim_shells_and_pots(void)
{
    STACKS("wide-bore", figures_of(TOWER_BOMBARD)->splash, more(was, said(0)));
    STACKS("twin-mortars", shells_lobbed(TOWER_BOMBARD), was + said(0));
    STACKS("twin-mortars", might_of(TOWER_BOMBARD), whole_percent(less(was, said(1))));
    CLAIM("heated-shell", kindled(tower_on_site(TOWER_BOMBARD)), share(HEAVY, said(0)));
    STACKS("heated-shell", might_of(TOWER_BOMBARD), more(was, said(1)));

    CLAIM("stockholm-tar", tar_is_wet_after(2000), true);
    STACKS("stockholm-tar", figures_of(TOWER_TAR)->range, was + said(0) * RANGE_UNIT);
    STACKS("hot-tar", hurt(in_tar(walker(PIRATE_DECKHAND))), more(was, said(0)));
    UNMOVED("hot-tar", hurt(in_tar(walker(PIRATE_PARROT))));
    STACKS("deep-tar", speed(in_tar(under(STATUS_SLOW, walker(PIRATE_RAT)))), less(was, said(0)));

    STACKS("naphtha", might_of(TOWER_FIRE), more(was, said(0)));
    STACKS("naphtha", scorched(walker(PIRATE_DECKHAND)), more(was, said(0)));
    STACKS("slow-match", potted(TOWER_FIRE)->statuses[STATUS_BURN] + 1, more(was, said(0)));
    STACKS("staff-sling", figures_of(TOWER_FIRE)->range, was + said(0) * RANGE_UNIT);
    STACKS("staff-sling", shells_lobbed(TOWER_FIRE), was + said(0));
}

static int32_t reach_lent(void)
{
    const Tower *musket = tower_at(TOWER_MUSKET, point_step(SITE, EAST));
    int32_t before = musket->figures.range;
    tower_on_site(TOWER_LOOKOUT);
    return musket->figures.range - before;
}

static int32_t might_near(int32_t kind, int32_t tiles)
{
    tower_at(kind, point_stride(SITE, WEST, tiles));
    return might_of(TOWER_MUSKET);
}

static int32_t mark_from_being_seen(void)
{
    const Pirate *pirate = dummy(PIRATE_DECKHAND);
    shot(TOWER_LOOKOUT, pirate);
    return pirate->statuses[STATUS_MARK];
}

static int32_t gold_from_a_still(void)
{
    tower_on_site(TOWER_STILL);
    return gain_at_the_launch(0);
}

static int32_t doubloons_from_stills(int32_t stills)
{
    for (int32_t i = 0; i < stills; i++)
        tower_at(TOWER_STILL, point_stride(SITE, WEST, i));
    drill_run(0);
    return drill.stores.doubloons;
}

static void claim_the_rest(void)
{
    STACKS("recruits", tower_marines(tower_on_site(TOWER_GUARDHOUSE)), was + said(0));
    STACKS("cutlasses", might_of(TOWER_GUARDHOUSE), more(was, said(0)));
    CLAIM("irons", turns_of(STATUS_SLOW, TOWER_GUARDHOUSE), said(0));
    STACKS("irons", figures_of(TOWER_GUARDHOUSE)->power, more(was, said(1)));

    STACKS("tall-mast", reach_lent(), more(was, said(0)));
    STACKS("range-tables", might_near(TOWER_LOOKOUT, said(0)), more(was, said(1)));
    UNMOVED("range-tables", might_near(TOWER_LOOKOUT, said(0) + 1));
    CLAIM("signal-flags", mark_from_being_seen(), said(0) - 1);
    STACKS("signal-flags", figures_of(TOWER_LOOKOUT)->range, more(was, said(1)));

    STACKS("great-bell", figures_of(TOWER_BELL)->range, was + said(0) * RANGE_UNIT);
    STACKS("iron-clapper", blow_from(tower_on_site(TOWER_BELL), walker(PIRATE_DECKHAND), 100),
           more(was, said(0)));
    CLAIM("dirge", turns_of(STATUS_MARK, TOWER_BELL), said(0));
    STACKS("dirge", figures_of(TOWER_BELL)->reload, sooner(was, said(1)));

    STACKS("aged-rum", gold_from_a_still(), more(was, said(0)));
    STACKS("grog-ration", might_near(TOWER_STILL, said(0)), more(was, said(1)));
    UNMOVED("grog-ration", might_near(TOWER_STILL, said(0) + 1));
    STACKS("smugglers-cask", doubloons_from_stills(2), was + said(0));
    UNMOVED("smugglers-cask", doubloons_from_stills(0));
}

static void every_refit_gives_its_figure_and_stacks(void **state)
{
    (void)state;
    claims_begin(CLAIMS_REFITS);
    claim_guns();
    claim_shells_and_pots();
    claim_the_rest();
    claims_end(NULL);
}

/* All that comes of a short fight by two towers of a kind, and all that they could have done. */
static uint64_t fight_hash(int32_t refit, int32_t kind, int32_t grade)
{
    Setup setup = setup_default();
    drill_begin_as(&setup, &(Relics){&(Held){refit, .copies = 1}, refit != NONE, 1});
    uint64_t hash = hash_int(HASH_START, battle_price(&drill, kind));
    hash = hash_int(hash, site_check(&drill, kind, DRILL_PEAK, NULL));
    drill_tower(kind, grade, DRILL_JUNGLE.x, UPPER + 1);
    const Tower *tower = drill_tower(kind, grade, DRILL_JUNGLE.x, UPPER + 2);
    for (int32_t i = 0; i < 4; i++)
        drill_dummy(i % 2 ? PIRATE_BOSUN : PIRATE_DECKHAND, DRILL_JUNGLE.x, UPPER);
    drill_walker(PIRATE_DECKHAND, DRILL_JUNGLE.x - 2, UPPER);
    drill_run(2 * SHELL_FLIGHT);
    drill.relics.count = 0;
    return hash_bytes(hash ^ battle_hash(&drill), (const uint8_t *)&tower->figures,
                      sizeof tower->figures);
}

static void a_refit_changes_its_own_tower_and_no_other(void **state)
{
    (void)state;
    for (int32_t i = 0; i < TOWER_BARRICADE * SPECIALITIES; i++) {
        int32_t kind = i / SPECIALITIES, grade = GRADE_SPECIAL_A + i % SPECIALITIES;
        uint64_t plain = fight_hash(NONE, kind, grade);
        for (int32_t relic = 0; relic < relic_count(); relic++)
            if (relic_is_refit(relic) && (int32_t)relic_at(relic)->tower != kind &&
                fight_hash(relic, kind, grade) != plain)
                fail_msg("%s changes a %s", relic_id(relic), grade_name(kind, grade));
    }
}

static void each_tower_has_three_refits(void **state)
{
    (void)state;
    int32_t refits[TOWER_COUNT] = {0};
    for (int32_t relic = 0; relic < relic_count(); relic++) {
        assert_int_equal(relic_is_refit(relic), relic_family(relic) == FAMILY_OF_REFITS);
        refits[relic_at(relic)->tower] += relic_is_refit(relic);
    }
    for (int32_t kind = 0; kind < TOWER_BARRICADE; kind++)
        figure_check("refits", tower_id(kind), refits[kind], 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_refit_gives_its_figure_and_stacks),
        cmocka_unit_test(a_refit_changes_its_own_tower_and_no_other),
        cmocka_unit_test(each_tower_has_three_refits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
