/* Every sort of damage takes one path, so that a bonus of 30% is 30% for every tower. */
#include "support/games.h"
#include "support/scenes.h"
#include "support/test.h"

enum { TURNS = 400, TARGET_X = 15 };

static int32_t said_of(const char *relic, int32_t nth)
{
    return numeral(relic_at(relic_named(relic))->description, nth);
}

/* What one tower does in TURNS to a deckhand who cannot die or move, leaving out what it bleeds. */
static int32_t damage_done(const char *relic, int32_t kind, int32_t grade, StatusKind status)
{
    drill_begin_with(relic, "normal");
    Tower *tower = drill_tower(kind, grade, TARGET_X, UPPER - 2);
    tower->figures.traits &= ~(uint32_t)TRAIT_BLEEDS;
    Pirate *pirate = drill_dummy(PIRATE_DECKHAND, TARGET_X, UPPER);
    pirate->grit = GRIT_MAX;
    pirate->statuses[status] = TIMER_MAX;
    for (int32_t turn = 0; turn < TURNS; turn++) {
        pirate->health = DUMMY_HEALTH;
        drill_run(1);
    }
    return tower->damage;
}

/* Only whole points are counted, so the total may be short of the true one by under a point. */
static void assert_more_for_every_tower(const char *relic, StatusKind status, int32_t percent)
{
    int32_t armed = 0;
    for (int32_t kind = 0; kind < TOWER_BARRICADE; kind++)
        for (int32_t grade = 0; grade < GRADE_COUNT; grade++) {
            if (tower_info[kind].grades[grade].figures.damage == 0)
                continue;
            int32_t plain = damage_done(NULL, kind, grade, STATUS_STUN);
            int32_t more = damage_done(relic, kind, grade, status);
            if (plain == 0 || more != plain * (100 + percent) / 100)
                fail_msg("%s, grade %d: %d became %d", tower_id(kind), grade, plain, more);
            armed++;
        }
    assert_true(armed > 30);
}

static void a_bonus_is_the_same_share_for_every_tower(void **state)
{
    (void)state;
    assert_more_for_every_tower("hermits-lamp", STATUS_STUN, said_of("hermits-lamp", 1));
    assert_more_for_every_tower("bayonet", STATUS_STUN, said_of("bayonet", 0));
    assert_more_for_every_tower(NULL, STATUS_MARK, status_info[STATUS_MARK].damage);
}

static int32_t first_pot(const char *relic)
{
    drill_begin_with(relic, "normal");
    Tower *pot = drill_tower(TOWER_FIRE, GRADE_FIRST, TARGET_X, UPPER - 2);
    pot->figures.damage = pot->figures.power = 100;
    drill_run(100);
    drill_dummy(PIRATE_DECKHAND, TARGET_X, UPPER);
    drill_run(1);
    pot->stun = TIMER_MAX;
    drill_run(60);
    return pot->damage;
}

static void a_harder_firing_lights_a_hotter_fire(void **state)
{
    (void)state;
    int32_t plain = first_pot(NULL);
    assert_true(plain > 100);
    assert_int_equal(first_pot("powder-horn"), more(plain, said_of("powder-horn", 1)));
}

static int32_t blast_on_a_bystander(const char *relic)
{
    drill_begin_with(relic, "normal");
    Tower *pot = drill_tower(TOWER_FIRE, GRADE_FIRST, TARGET_X, UPPER - 2);
    const Pirate *bystander = drill_dummy(PIRATE_BOSUN, TARGET_X + 1, UPPER);
    Pirate *primed = drill_pirate(PIRATE_DECKHAND, TARGET_X, UPPER);
    primed->health = primed->full_health = 1000;
    primed->state |= STATE_PRIMED;
    pirate_ignite(primed, (Flame){FIRE_TURNS, 0, map_index(&drill.map, pot->at)});
    drill_kill(primed);
    assert_int_equal(pot->damage, wounds(bystander));
    return wounds(bystander);
}

static void a_blast_is_credited_to_its_tower_but_has_none_of_its_bonuses(void **state)
{
    (void)state;
    assert_int_equal(blast_on_a_bystander(NULL), share(1000, BLAST_PERCENT));
    assert_int_equal(blast_on_a_bystander("hermits-lamp"), share(1000, BLAST_PERCENT));
    assert_int_equal(blast_on_a_bystander("bayonet"), share(1000, BLAST_PERCENT));
}

static void the_bonuses_of_relics_add_up_and_a_mark_multiplies_them(void **state)
{
    (void)state;
    drill_begin_with("bayonet", "normal");
    battle_grant(&drill, relic_named("whale-oil"));
    assert_int_equal(hurt(under(STATUS_MARK, alight(PIRATE_DECKHAND))),
                     more(more(HEAVY, status_info[STATUS_MARK].damage),
                          said_of("bayonet", 0) + said_of("whale-oil", 0)));
}

static void each_tower_keeps_what_it_did_before_this_wave(void **state)
{
    (void)state;
    drill_begin();
    Tower *musket = tower_on_site(TOWER_MUSKET);
    hurt_by(musket, at_health(7, walker(PIRATE_DECKHAND)));
    drill_run(1);
    drill_end_wave();
    assert_true(musket->damage == 7 && musket->damage_before == 0);
    blow_from(musket, walker(PIRATE_DECKHAND), 5);
    assert_true(musket->damage == 12 && musket->damage_before == 7 && musket->kills_before == 1);
    assert_true(drill.waves.items[0].damage == 7 && drill.waves.items[1].damage == 5);
}

static void a_hit_needs_no_tower(void **state)
{
    (void)state;
    drill_begin_with("plumb-line", "normal");
    Pirate *bosun = drill_walker(PIRATE_BOSUN, TARGET_X, UPPER);
    Hit hit = {HIT_DIRECT, .damage = 100, .traits = TRAIT_SLOWS | TRAIT_MARKS, .duration = 9};
    hit_deal(&drill, bosun, &hit, NULL);
    assert_int_equal(wounds(bosun),
                     100 + status_info[STATUS_MARK].damage - pirate_info[PIRATE_BOSUN].armour);
    assert_int_equal(bosun->statuses[STATUS_SLOW], 9);
}

static int32_t fires_from_a_shot_at(int32_t kind, Point at, bool tarred)
{
    drill_begin_with("tinderbox", "normal");
    const Tower *musket = drill_tower(TOWER_MUSKET, GRADE_FIRST, at.x - 1, UPPER - 1);
    drill_dummy(kind, at.x, at.y);
    if (tarred)
        ground_tar(&drill, at, 100);
    drill_run(1);
    assert_true(musket->damage > 0);
    return drill_count(EVENT_FIRE);
}

static void the_tinderbox_lights_only_tar_that_is_stood_in(void **state)
{
    (void)state;
    Point lane = {TARGET_X, UPPER};
    assert_int_equal(fires_from_a_shot_at(PIRATE_DECKHAND, lane, true), 1);
    assert_int_equal(fires_from_a_shot_at(PIRATE_DECKHAND, lane, false), 0);
    assert_int_equal(fires_from_a_shot_at(PIRATE_PARROT, lane, true), 0);
    assert_int_equal(fires_from_a_shot_at(PIRATE_PARROT, DRILL_JUNGLE, false), 0);
}

static Tower *tower_in_row(int32_t kind)
{
    Point at = {TARGET_X - TOWER_BARRICADE / 2 + kind, UPPER + 4};
    Tower *standing = battle_tower_at(&drill, at);
    return standing ? standing : tower_at(kind, at);
}

static void assert_harrying_grows_to_its_limit(int32_t victim, int32_t percent)
{
    drill_begin();
    Pirate *pirate = dummy(victim);
    pirate->state |= STATE_SHREDDED;
    for (int32_t kind = 0; kind <= HARRY_KINDS_MAX + 1; kind++) {
        int32_t expected = more(1000, percent * int_min(kind, HARRY_KINDS_MAX));
        assert_int_equal(blow_from(tower_in_row(kind), pirate, 1000), expected);
        assert_int_equal(blow_from(tower_in_row(kind), pirate, 1000), expected);
    }
}

static void each_other_kind_that_has_hurt_him_adds_up_to_a_limit_and_more_for_a_boss(void **state)
{
    (void)state;
    assert_harrying_grows_to_its_limit(PIRATE_DECKHAND, HARRY_PERCENT);
    assert_harrying_grows_to_its_limit(PIRATE_AVARICE, HARRY_BOSS_PERCENT);
}

static void harrying_goes_by_kinds_works_both_ways_and_stays_with_its_pirate(void **state)
{
    (void)state;
    drill_begin();
    Tower *musket = tower_in_row(TOWER_MUSKET), *cannon = tower_in_row(TOWER_CANNON);
    Pirate *pirate = dummy(PIRATE_DECKHAND);
    blow(pirate, HEAVY);
    assert_int_equal(hurt_by(musket, pirate), HEAVY);
    assert_int_equal(hurt_by(tower_on_site(TOWER_MUSKET), pirate), HEAVY);
    assert_int_equal(hurt_by(cannon, pirate), more(HEAVY, HARRY_PERCENT));
    assert_int_equal(hurt_by(musket, pirate), more(HEAVY, HARRY_PERCENT));
    assert_int_equal(hurt_by(cannon, dummy(PIRATE_DECKHAND)), HEAVY);
}

static int32_t taken_by(Hit hit, Pirate *pirate)
{
    int32_t before = pirate->health;
    hit_deal(&drill, pirate, &hit, NULL);
    return before - pirate->health;
}

static void a_share_of_health_neither_harries_nor_gains_by_it(void **state)
{
    (void)state;
    static const HitKind kinds[] = {HIT_SHARE, HIT_BLAST, HIT_POWDER};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        drill_begin();
        Pirate *pirate = dummy(PIRATE_DECKHAND);
        Hit tenth = hit_of_share(kinds[i], pirate, 10);
        tenth.tower = tower_in_row(TOWER_CANNON);
        assert_int_equal(taken_by(tenth, pirate), share(DUMMY_HEALTH, 10));
        assert_int_equal(hurt_by(tower_in_row(TOWER_MUSKET), pirate), HEAVY);
        assert_int_equal(taken_by(tenth, pirate), share(DUMMY_HEALTH, 10));
    }
}

static void a_pirate_is_bled_once_whoever_does_it_and_harrying_adds_nothing(void **state)
{
    (void)state;
    drill_begin();
    Pirate *pirate = dummy(PIRATE_DECKHAND);
    hurt_by(tower_in_row(TOWER_MUSKET), pirate);
    Hit whaler = {HIT_DIRECT, tower_in_row(TOWER_HARPOON), 100, .traits = TRAIT_BLEEDS};
    Hit knell = {HIT_DIRECT, tower_in_row(TOWER_BELL), 100, .traits = TRAIT_BLEEDS};
    assert_int_equal(taken_by(whaler, pirate),
                     more(100, HARRY_PERCENT) + share(DUMMY_HEALTH - HEAVY, BLEED_PERCENT));
    assert_int_equal(taken_by(whaler, pirate), more(100, HARRY_PERCENT));
    assert_int_equal(taken_by(knell, pirate), more(100, 2 * HARRY_PERCENT));
    assert_int_equal(taken_by(knell, dummy(PIRATE_DECKHAND)),
                     100 + share(DUMMY_HEALTH, BLEED_PERCENT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bonus_is_the_same_share_for_every_tower),
        cmocka_unit_test(a_harder_firing_lights_a_hotter_fire),
        cmocka_unit_test(a_blast_is_credited_to_its_tower_but_has_none_of_its_bonuses),
        cmocka_unit_test(the_bonuses_of_relics_add_up_and_a_mark_multiplies_them),
        cmocka_unit_test(each_tower_keeps_what_it_did_before_this_wave),
        cmocka_unit_test(a_hit_needs_no_tower),
        cmocka_unit_test(the_tinderbox_lights_only_tar_that_is_stood_in),
        cmocka_unit_test(each_other_kind_that_has_hurt_him_adds_up_to_a_limit_and_more_for_a_boss),
        cmocka_unit_test(harrying_goes_by_kinds_works_both_ways_and_stays_with_its_pirate),
        cmocka_unit_test(a_share_of_health_neither_harries_nor_gains_by_it),
        cmocka_unit_test(a_pirate_is_bled_once_whoever_does_it_and_harrying_adds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
