/* Each tower and each pirate has, in play, the figures that are stated here. */
#include "rules/hooks.h"
#include "support/scenes.h"
#include "support/test.h"

/* A scene with one new tower on the SITE. */
typedef int32_t Scene(Tower *tower);

static void check_grades(int32_t kind, const char *what, Scene *scene, const int32_t *expected)
{
    for (int32_t grade = 0; grade < GRADE_COUNT; grade++) {
        const GradeInfo *info = &tower_info[kind].grades[grade];
        drill_begin();
        figure_check(what, info->id ? info->id : tower_id(kind),
                     scene(drill_tower(kind, grade, SITE.x, SITE.y)), expected[grade]);
    }
}

/* Takes the tower away, so that it does not count as its own neighbour or copy. */
static Tower removed(const Tower *tower)
{
    Tower was = *tower;
    defence_remove(&drill, tower);
    return was;
}

static int32_t price(Tower *tower)
{
    Tower was = removed(tower);
    return battle_upgrade_price(&drill, &was, was.grade);
}

static int32_t reach(Tower *tower)
{
    Tower was = removed(tower);
    return battle_figures(&drill, was.kind, was.grade, DRILL_SHALLOWS).range;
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
    for (int32_t turns = 1; turns < 60; turns++) {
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
    /* clang-format off */
    static const struct {
        int32_t price[GRADE_COUNT], reach[GRADE_COUNT], damage[GRADE_COUNT], reload[GRADE_COUNT];
    } stated[TOWER_BARRICADE] = {
        [TOWER_MUSKET] =     {{40, 45,  95,  95}, {32, 35, 65, 35}, { 9, 16,  62, 15}, { 7,  6, 14,  6}},
        [TOWER_CANNON] =     {{65, 65, 120, 120}, {45, 50, 50, 50}, {20, 38,  54, 48}, {20, 19, 18, 18}},
        [TOWER_BOMBARD] =    {{70, 75, 135, 135}, {52, 56, 56, 62}, {18, 36,  54, 32}, {28, 27, 27, 27}},
        [TOWER_SWIVEL] =     {{50, 55, 110, 110}, {23, 25, 25, 27}, { 6, 12,  13, 18}, { 7,  7,  7,  7}},
        [TOWER_HARPOON] =    {{60, 65, 120, 100}, {36, 40, 44, 44}, {30, 68, 130, 88}, {20, 19, 19, 15}},
        [TOWER_TAR] =        {{50, 45,  85,  85}, {30, 35, 38, 38}, { 0,  0,   0, 16}, {24, 18, 16, 16}},
        [TOWER_FIRE] =       {{65, 70, 125, 115}, {30, 33, 36, 36}, { 2,  4,   6,  6}, {28, 26, 26, 24}},
        [TOWER_GUARDHOUSE] = {{55, 60, 110, 110}, {23, 23, 23, 23}, { 4,  7,  12, 13}, { 8,  8,  8,  8}},
        [TOWER_LOOKOUT] =    {{35, 25,  80,  75}, {45, 55, 55, 55}, { 0,  0,   0,  0}, { 4,  4,  4,  4}},
        [TOWER_BELL] =       {{50, 50, 105, 115}, {25, 30, 36, 32}, { 2,  5,  16,  8}, {40, 34, 30, 28}},
        [TOWER_STILL] =      {{60, 55,  60,  70}, { 0,  0,  0, 25}, { 0,  0,   0,  0}, { 0,  0,  0,  4}},
        [TOWER_PONTOON] =    {{55, 60, 120, 110}, {44, 48, 66, 52}, {20, 34,  56, 36}, {12, 11, 24, 10}},
    };
    /* clang-format on */
    for (int32_t kind = 0; kind < TOWER_BARRICADE; kind++) {
        check_grades(kind, "price", price, stated[kind].price);
        check_grades(kind, "reach", reach, stated[kind].reach);
        check_grades(kind, "damage", damage, stated[kind].damage);
        check_grades(kind, "reload", reload, stated[kind].reload);
    }
    FIGURE(battle_price(&drill, TOWER_BARRICADE), 25);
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
    for (int32_t i = 0; i < 12; i++)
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
    assert_int_equal(tower_at(TOWER_BELL, (Point){tower->at.x - 3, 2})->figures.range, 25 + 4);
    return tower_at(TOWER_BELL, (Point){tower->at.x + 2, 4})->figures.range - 25;
}

static int32_t reload_of_a_bell_beside(Tower *tower)
{
    return tower_at(TOWER_BELL, point_step(tower->at, EAST))->figures.reload;
}

#define TRAIT(kind, scene, ...) check_grades(kind, #scene, scene, (int32_t[]){__VA_ARGS__})

static void each_trait_has_its_figure_at_each_grade(void **state)
{
    (void)state;
    TRAIT(TOWER_MUSKET, strikes_of_a_crowd, 1, 1, 1, 3);
    TRAIT(TOWER_CANNON, slows, 0, 0, 20, 0);
    TRAIT(TOWER_CANNON, burns, 0, 0, 0, 20);
    TRAIT(TOWER_CANNON, heat, 0, 0, 0, 4);
    TRAIT(TOWER_BOMBARD, splashes, 5, 9, 9, 5);
    TRAIT(TOWER_BOMBARD, stuns, 0, 0, 10, 0);
    TRAIT(TOWER_HARPOON, drags, 1, 1, 2, 1);
    TRAIT(TOWER_HARPOON, bleeds, 0, 0, 8, 0);
    TRAIT(TOWER_TAR, splashes, 5, 9, 13, 9);
    TRAIT(TOWER_TAR, tars, 40, 55, 55, 55);
    TRAIT(TOWER_TAR, marks, 0, 0, 55, 0);
    TRAIT(TOWER_FIRE, splashes, 5, 5, 9, 5);
    TRAIT(TOWER_FIRE, burns, 24, 28, 28, 28);
    TRAIT(TOWER_FIRE, heat, 3, 6, 7, 7);
    TRAIT(TOWER_GUARDHOUSE, strikes_of_a_crowd, 2 * 2, 3 * 2, 5 * 2, 4 * 2);
    TRAIT(TOWER_GUARDHOUSE, strength, 2 * 60, 3 * 90, 5 * 110, 4 * 120);
    TRAIT(TOWER_LOOKOUT, lends_reach, 7, 13, 13, 13);
    TRAIT(TOWER_LOOKOUT, marks, 0, 0, 6, 0);
    TRAIT(TOWER_LOOKOUT, reload_of_a_bell_beside, 40, 40, 40, 30);
    TRAIT(TOWER_BELL, scares, 8, 12, 12, 8);
    TRAIT(TOWER_BELL, bleeds, 0, 0, 0, 8);
    TRAIT(TOWER_STILL, earns, 17, 34, 62, 40);
    TRAIT(TOWER_STILL, slows, 0, 0, 0, 16);
    TRAIT(TOWER_PONTOON, splashes, 0, 0, 9, 0);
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
    house->health = 100;
    drill_run(turns);
    return house->health;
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
    FIGURE(turns_to_muster(), 60);
    FIGURE(marines_mended_in(10), 110);
    FIGURE(marines_mended_in(30), 120);
    FIGURE(is_pressed(at_health(35000, dummy(PIRATE_ZOMBIE))), true);
    FIGURE(is_pressed(at_health(35001, dummy(PIRATE_ZOMBIE))), false);
    FIGURE(is_pressed(at_health(35000, dummy(PIRATE_IRONSIDES))), false);
}

static int32_t chests_taken_by(int32_t kind)
{
    drill_pirate(kind, drill.routes->hoard.x, drill.routes->hoard.y);
    drill_run(1);
    return 10 - drill.hoard;
}

static void each_pirate_has_the_figures_of_the_almanac(void **state)
{
    (void)state;
    /* clang-format off */
    static const struct {
        int32_t health, armour, speed, bounty, chests;
    } stated[PIRATE_COUNT] = {
        [PIRATE_DECKHAND] =  { 36, 0, 100,  4, 1}, [PIRATE_RAT] =     { 15, 0, 135,  2, 0},
        [PIRATE_BOSUN] =     { 70, 6,  76, 10, 1}, [PIRATE_MONKEY] =  { 25, 0,  84, 11, 1},
        [PIRATE_WADER] =     { 40, 0,  80, 11, 1}, [PIRATE_PARROT] =  { 20, 0,  72, 12, 1},
        [PIRATE_SURGEON] =   { 50, 0,  96, 13, 1}, [PIRATE_FIFER] =   { 55, 0, 100,  9, 1},
        [PIRATE_GRENADIER] = { 58, 2,  88, 13, 1}, [PIRATE_LURKER] =  { 26, 0,  96,  7, 1},
        [PIRATE_KEG] =       { 64, 2,  84,  6, 1}, [PIRATE_ZOMBIE] =  { 48, 0,  72,  6, 1},
        [PIRATE_IRONSIDES] = {330, 8,  64, 60, 2}, [PIRATE_AVARICE] = {300, 0,  92, 60, 4},
        [PIRATE_HOLLOW] =    {240, 2,  84, 60, 2}, [PIRATE_CRAB] =    { 70, 7,  40,  0, 1},
        [PIRATE_JAGUAR] =    { 90, 0,  88,  0, 1}, [PIRATE_IDOL] =    {240, 3,  36,  0, 2},
    };
    /* clang-format on */
    for (int32_t kind = 0; kind < PIRATE_COUNT; kind++) {
        const char *id = pirate_id(kind);
        drill_begin();
        figure_check("chests", id, chests_taken_by(kind), stated[kind].chests);
        figure_check("health", id, drill_pirate(kind, 2, UPPER)->health, stated[kind].health);
        figure_check("armour", id, 100 - blow(walker(kind), 100), stated[kind].armour);
        figure_check("speed", id, speed(walker(kind)), stated[kind].speed);
        figure_check("bounty", id, bounty_on(walker(kind)), stated[kind].bounty);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
