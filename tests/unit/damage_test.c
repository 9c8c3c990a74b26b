/* Every sort of damage takes one path, so that a bonus of 30% is 30% for every tower. */
#include "support/drill.h"
#include "support/games.h"
#include "support/test.h"

enum { TURNS = 400, TARGET_X = 15 };

/* What one tower does in TURNS to a deckhand who cannot die, move or be bled much. */
static int32_t damage_done(const char *relic, int32_t kind, int32_t grade, StatusKind status)
{
    drill_begin_with(relic, "normal");
    const Tower *tower = drill_tower(kind, grade, TARGET_X, UPPER - 2);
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
    assert_more_for_every_tower("hermits-lamp", STATUS_STUN, 30);
    assert_more_for_every_tower("bayonet", STATUS_STUN, 50);
    assert_more_for_every_tower(NULL, STATUS_MARK, 30);
}

static int32_t first_pot(const char *relic)
{
    drill_begin_with(relic, "normal");
    Tower *pot = drill_tower(TOWER_FIRE, GRADE_FIRST, TARGET_X, UPPER - 2);
    drill_run(30);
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
    assert_true(plain > tower_info[TOWER_FIRE].grades[GRADE_FIRST].figures.damage);
    assert_int_equal(first_pot("powder-horn"), 2 * plain);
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

static void a_blast_has_the_bonuses_of_its_tower_and_its_victim(void **state)
{
    (void)state;
    assert_int_equal(blast_on_a_bystander(NULL), 300);
    assert_int_equal(blast_on_a_bystander("hermits-lamp"), 390);
    assert_int_equal(blast_on_a_bystander("bayonet"), 450);
}

static void a_hit_needs_no_tower(void **state)
{
    (void)state;
    drill_begin_with("plumb-line", "normal");
    Pirate *bosun = drill_walker(PIRATE_BOSUN, TARGET_X, UPPER);
    Hit hit = {HIT_DIRECT, .damage = 20, .traits = TRAIT_SLOWS | TRAIT_MARKS, .duration = 9};
    hit_deal(&drill, bosun, &hit, NULL);
    assert_int_equal(wounds(bosun), 26 - pirate_info[PIRATE_BOSUN].armour);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bonus_is_the_same_share_for_every_tower),
        cmocka_unit_test(a_harder_firing_lights_a_hotter_fire),
        cmocka_unit_test(a_blast_has_the_bonuses_of_its_tower_and_its_victim),
        cmocka_unit_test(a_hit_needs_no_tower),
        cmocka_unit_test(the_tinderbox_lights_only_tar_that_is_stood_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
