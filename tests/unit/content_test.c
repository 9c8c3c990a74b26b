/* Each tower and each pirate has, in play, the figures that its row lists. */
#include "rules/victims.h"
#include "support/scenes.h"
#include "support/test.h"

/* A scene with one new tower on the SITE. */
typedef int32_t Scene(Tower *tower);

/* Plays a scene at each grade. `expected` may use `grade`, and `row`, which has its figures. */
#define GRADES(kind, scene, expected)                                                              \
    for (int32_t grade = 0; grade < GRADE_COUNT; grade++) {                                        \
        const TowerFigures *row = listed(kind, grade);                                             \
        (void)row;                                                                                 \
        check_grade(kind, grade, #scene, scene, expected);                                         \
    }

static void check_grade(int32_t kind, int32_t grade, const char *what, Scene *scene,
                        int32_t expected)
{
    drill_begin();
    figure_check(what, grade_name(kind, grade), scene(drill_tower(kind, grade, SITE.x, SITE.y)),
                 expected);
}

/* Takes the tower away, so that it does not count as its own neighbour or copy. */
static Tower removed(const Tower *tower)
{
    Tower gone = *tower;
    defence_remove(&drill, tower);
    return gone;
}

static int32_t price(Tower *tower)
{
    Tower gone = removed(tower);
    return battle_upgrade_price(&drill, &gone, gone.grade);
}

static int32_t reach(Tower *tower)
{
    Tower gone = removed(tower);
    return battle_figures(&drill, gone.kind, gone.grade, DRILL_SHALLOWS).range;
}

/* The hits of the last attack that was awaited. */
static struct {
    int32_t count, damage;
} attack;

static void attack_note(Self *self, const Incident *on)
{
    (void)self;
    if (on->hit->kind != HIT_DIRECT)
        return;
    attack.count++;
    attack.damage = on->hit->damage;
}

/* Returns the turns until an attack lands, or 0 if none does. */
static int32_t await_attack(void)
{
    static const Effect spy = {.reacts[ON_HIT] = attack_note};
    hooks_bind(&drill, &(ActiveEffect){&spy, NONE}, 1);
    attack.count = attack.damage = 0;
    for (int32_t turns = 1; turns < 200; turns++) {
        drill_run(1);
        if (attack.count > 0)
            return turns;
    }
    return 0;
}

static Pirate *struck(Pirate *pirate)
{
    await_attack();
    return pirate;
}

static int32_t damage(Tower *tower)
{
    (void)tower;
    struck(dummy(PIRATE_DECKHAND));
    return attack.damage;
}

static int32_t reload(Tower *tower)
{
    damage(tower);
    pirate_place(&drill.pirates.items[0], MARK);
    return await_attack();
}

static void each_tower_has_the_figures_of_the_almanac(void **state)
{
    (void)state;
    for (int32_t kind = 0; kind < TOWER_BARRICADE; kind++) {
        GRADES(kind, price, cost_of(kind, grade));
        GRADES(kind, reach, row->range);
        GRADES(kind, damage, row->damage);
        GRADES(kind, reload, row->reload);
    }
    FIGURE(battle_price(&drill, TOWER_BARRICADE), cost_of(TOWER_BARRICADE, GRADE_FIRST));
}

/* The turn of the attack has been taken off already. */
static int32_t turns_of(StatusKind status)
{
    int32_t left = struck(walker(PIRATE_CRAB))->statuses[status];
    return left > 0 ? left + 1 : 0;
}

#define STATUS_SCENE(name, status)                                                                 \
    static int32_t name(Tower *tower)                                                              \
    {                                                                                              \
        (void)tower;                                                                               \
        return turns_of(status);                                                                   \
    }
STATUS_SCENE(slows, STATUS_SLOW)
STATUS_SCENE(stuns, STATUS_STUN)
STATUS_SCENE(scares, STATUS_PANIC)
STATUS_SCENE(marks, STATUS_MARK)

static int32_t burns(Tower *tower)
{
    tower->figures.traits &= ~(uint32_t)TRAIT_SCORCHES;
    return turns_of(STATUS_BURN);
}

static int32_t heat(Tower *tower)
{
    (void)tower;
    return struck(dummy(PIRATE_DECKHAND))->heat;
}

static int32_t drags(Tower *tower)
{
    (void)tower;
    return MARK.x - struck(dummy(PIRATE_DECKHAND))->anchor.x;
}

/* In percent of a deckhand's health, leaving out the hit itself. */
static int32_t bleeds(Tower *tower)
{
    return (wounds(struck(dummy(PIRATE_DECKHAND))) - tower->figures.damage) / 1000;
}

static int32_t tars(Tower *tower)
{
    (void)tower;
    struck(dummy(PIRATE_DECKHAND));
    return drill.patches.items[0].left + 1;
}

/* The tiles that one shell covers: 5 make a cross, 9 a square, and 13 a cross two tiles long. */
static int32_t splashes(Tower *tower)
{
    for (int32_t i = 0; i < 5 * 5; i++)
        drill_dummy(PIRATE_DECKHAND, MARK.x - 2 + i % 5, MARK.y - 1 + i / 5);
    tower->stun = TIMER_MAX;
    if (tower->figures.attack == ATTACK_SHELL)
        LIST_ADD(drill.shells, ((Shell){SITE, point_step(MARK, SOUTH), .flight = 1, .left = 1}));
    await_attack();
    return attack.count;
}

static int32_t strikes_of_a_crowd(Tower *tower)
{
    (void)tower;
    for (int32_t i = 0; i < VICTIMS_MAX; i++)
        dummy(PIRATE_DECKHAND);
    await_attack();
    return attack.count;
}

static int32_t strength(Tower *tower)
{
    return tower->health;
}

static int32_t earns(Tower *tower)
{
    (void)tower;
    return gain_at_the_launch(0);
}

static int32_t lends_reach(Tower *tower)
{
    int32_t own = listed(TOWER_BELL, GRADE_FIRST)->range;
    assert_int_equal(tower_at(TOWER_BELL, (Point){tower->at.x - 3, 2})->figures.range,
                     own + RANGE_PER_HEIGHT);
    return tower_at(TOWER_BELL, (Point){tower->at.x + 2, 4})->figures.range - own;
}

static int32_t reload_of_a_bell_beside(Tower *tower)
{
    return tower_at(TOWER_BELL, point_step(tower->at, EAST))->figures.reload;
}

static int32_t only_with(const TowerFigures *row, Trait trait, int32_t figure)
{
    return row->traits & trait ? figure : 0;
}

/* Of the five by five round its middle. */
static int32_t tiles_within(int32_t range)
{
    int32_t tiles = 0;
    for (int32_t i = 0; range > 0 && i < 5 * 5; i++)
        tiles +=
            point_distance_squared((Point){2, 2}, (Point){i % 5, i / 5}) * 100 <= range * range;
    return tiles;
}

static void each_trait_has_its_figure_at_each_grade(void **state)
{
    (void)state;
    int32_t bell = listed(TOWER_BELL, GRADE_FIRST)->reload;
    GRADES(TOWER_MUSKET, strikes_of_a_crowd, row->count);
    GRADES(TOWER_CANNON, slows, only_with(row, TRAIT_SLOWS, row->duration));
    GRADES(TOWER_CANNON, burns, only_with(row, TRAIT_IGNITES, row->duration));
    GRADES(TOWER_CANNON, heat, row->power);
    GRADES(TOWER_BOMBARD, splashes, tiles_within(row->splash));
    GRADES(TOWER_BOMBARD, stuns, row->duration);
    GRADES(TOWER_HARPOON, drags, row->power);
    GRADES(TOWER_HARPOON, bleeds, only_with(row, TRAIT_BLEEDS, BLEED_PERCENT));
    GRADES(TOWER_TAR, splashes, tiles_within(row->splash));
    GRADES(TOWER_TAR, tars, row->duration);
    GRADES(TOWER_TAR, marks, only_with(row, TRAIT_MARKS, row->duration));
    GRADES(TOWER_FIRE, splashes, tiles_within(row->splash));
    GRADES(TOWER_FIRE, burns, row->duration);
    GRADES(TOWER_FIRE, heat, row->power);
    GRADES(TOWER_GUARDHOUSE, strikes_of_a_crowd, row->count * HELD_PER_MARINE);
    GRADES(TOWER_GUARDHOUSE, strength, row->count * row->power);
    GRADES(TOWER_LOOKOUT, lends_reach, row->power);
    GRADES(TOWER_LOOKOUT, marks, row->duration);
    GRADES(TOWER_LOOKOUT, reload_of_a_bell_beside,
           sooner(bell, only_with(row, TRAIT_LENDS_SPEED, 100 - LENT_RELOAD_PERCENT)));
    GRADES(TOWER_BELL, scares, row->duration);
    GRADES(TOWER_BELL, bleeds, only_with(row, TRAIT_BLEEDS, BLEED_PERCENT));
    GRADES(TOWER_STILL, earns, row->power);
    GRADES(TOWER_STILL, slows, row->duration);
    GRADES(TOWER_PONTOON, splashes, tiles_within(row->splash));
}

/* The grades for which a scene gives anything, as "M1234 C3": 3 and 4 are the specialities. */
static void assert_only(Scene *scene, const char *expected)
{
    Text found = {0};
    for (int32_t kind = 0; kind < TOWER_BARRICADE; kind++) {
        size_t start = found.length;
        for (int32_t grade = 0; grade < GRADE_COUNT; grade++) {
            drill_begin();
            if (!scene(drill_tower(kind, grade, SITE.x, SITE.y)))
                continue;
            if (found.length == start)
                text_addf(&found, "%s%c", start > 0 ? " " : "", tower_info[kind].initial);
            text_addf(&found, "%d", grade + 1);
        }
    }
    assert_string_equal(text_string(&found), expected);
    text_free(&found);
}

static int32_t touches_fliers(Tower *tower)
{
    (void)tower;
    struck(dummy(PIRATE_PARROT));
    return attack.count;
}

static int32_t ignores_armour(Tower *tower)
{
    tower->figures.power = tower->figures.attack == ATTACK_MARINES ? tower->figures.power : 0;
    int32_t done = wounds(struck(dummy(PIRATE_BOSUN)));
    return done > 0 && done >= attack.count * attack.damage;
}

static int32_t fires_over_jungle(Tower *tower)
{
    return battle_reaches(&drill, &tower->figures, (Point){19, 2}, (Point){21, 2});
}

static int32_t is_blind_up_close(Tower *tower)
{
    return tower->figures.range > 0 &&
           !battle_reaches(&drill, &tower->figures, SITE, point_step(SITE, SOUTH));
}

static void only_these_towers_have_each_common_trait(void **state)
{
    (void)state;
    assert_only(touches_fliers, "M1234 S1234 H1234 L1234 W1234 P124");
    assert_only(ignores_armour, "M3 S4 H1234 T4 G3 W1234");
    assert_only(fires_over_jungle, "B1234 T1234 F1234 G1234 L1234 W1234 R4 P1234");
    assert_only(is_blind_up_close, "B1234 P3");
    assert_only(slows, "C3 T1234 R4");
    assert_only(stuns, "B3");
    assert_only(scares, "W1234");
    assert_only(marks, "T3 L3");
    assert_only(burns, "C4 F1234");
    assert_only(drags, "H1234");
}

static int32_t turns_to_muster(void)
{
    Tower *house = tower_on_site(TOWER_GUARDHOUSE);
    int32_t turns = 0;
    house->health = 1;
    dummy(PIRATE_DECKHAND);
    for (; turns == 0 || tower_marines(house) == 0; turns++)
        drill_run(1);
    return turns;
}

static int32_t marines_mended_in(int32_t turns)
{
    Tower *house = tower_on_site(TOWER_GUARDHOUSE);
    house->health -= 20;
    drill_run(turns);
    return house->health + 20 - tower_full_health(house);
}

static int32_t is_pressed(Pirate *pirate)
{
    drill_tower(TOWER_GUARDHOUSE, GRADE_SPECIAL_B, SITE.x, SITE.y);
    wounds_after(1, pirate);
    return drill.pirates.count == 0;
}

static void marines_work_by_these_figures(void **state)
{
    (void)state;
    const int32_t weak = share(DUMMY_HEALTH, RECRUIT_PERCENT);
    FIGURE(turns_to_muster(), MARINES_MUSTER_TURNS);
    FIGURE(marines_mended_in(10), 10);
    FIGURE(marines_mended_in(30), 20);
    FIGURE(is_pressed(at_health(weak, dummy(PIRATE_ZOMBIE))), true);
    FIGURE(is_pressed(at_health(weak + 1, dummy(PIRATE_ZOMBIE))), false);
    FIGURE(is_pressed(at_health(weak, dummy(PIRATE_IRONSIDES))), false);
}

static void each_pirate_has_the_figures_of_the_almanac(void **state)
{
    (void)state;
    for (int32_t kind = 0; kind < PIRATE_COUNT; kind++) {
        const PirateInfo *row = &pirate_info[kind];
        drill_begin();
        figure_check("chests", row->id, chests_taken_by(kind), row->carries);
        figure_check("health", row->id, drill_pirate(kind, 2, UPPER)->health, row->health);
        figure_check("armour", row->id, 100 - blow(walker(kind), 100), row->armour);
        figure_check("speed", row->id, speed(walker(kind)), row->speed);
        figure_check("bounty", row->id, bounty_on(walker(kind)), row->bounty);
    }
}

/* The first of a crew of deckhands, or of kegs, who are such an elite. */
static Pirate *elite_of(int32_t kind, int32_t elite)
{
    drill_begin();
    drill.crews.items[0].kind = kind;
    drill.crews.items[0].elite = elite;
    return drill_pirate(kind, drill.routes->hoard.x, drill.routes->hoard.y);
}

static void each_elite_has_its_figures_and_a_crew_of_them_pays_the_same(void **state)
{
    (void)state;
    const PirateInfo *plain = &pirate_info[PIRATE_DECKHAND];
    for (int32_t elite = 0; elite < ELITE_COUNT; elite++) {
        const EliteInfo *row = &elite_info[elite];
        Pirate *pirate = elite_of(PIRATE_DECKHAND, elite);
        figure_check("health", row->id, pirate->health, share(plain->health, row->health));
        figure_check("speed", row->id, speed(pirate), share(plain->speed, row->speed));
        drill_run(1);
        figure_check("chests", row->id, pirate->chests, plain->carries + row->carries);
        pirate_afflict(&drill, pirate, STATUS_PANIC, 10);
        figure_check("panic", row->id, pirate_is(pirate, STATUS_PANIC), elite != ELITE_GRIM);
        figure_check("bounty", row->id, coppers_on(pirate), plain->bounty * 10000 / row->count);
        drill_kill(elite_of(PIRATE_KEG, elite));
        figure_check("rats", row->id, drill.pirates.items[1].elite, ELITE_NONE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tower_has_the_figures_of_the_almanac),
        cmocka_unit_test(each_trait_has_its_figure_at_each_grade),
        cmocka_unit_test(only_these_towers_have_each_common_trait),
        cmocka_unit_test(marines_work_by_these_figures),
        cmocka_unit_test(each_pirate_has_the_figures_of_the_almanac),
        cmocka_unit_test(each_elite_has_its_figures_and_a_crew_of_them_pays_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
