#include "bot/testbed.h"

#include "battle/query.h"
#include "bot/trial.h"
#include "rules/chests.h"
#include "rules/death.h"
#include "rules/defence.h"
#include "rules/hit.h"

enum {
    LANE_TILES = 13,
    CREW_BUDGET = 130, /* about what a crew has in the middle of a battle */
    CREW_MOST = 8,
    GAP_MOST = 3, /* turns between landings; in a real wave other crews fill longer gaps */
    CREW_STRENGTH = 300,
    RUN_TURNS_MAX = 200,
    REFERENCE_DAMAGE = 20,
    AID_MOST = 150,         /* one who is held for long is soon dead, and then takes no more */
    NEIGHBOUR_PERCENT = 25, /* of the towers that share its tiles are taken to stand next to it */
    FIRE_MOST = 1000000,    /* so that no sum over a defence overflows */
};

/* One way in which a tower may meet a crew. A rating is the mean over all of them. */
typedef struct {
    Point site;
    int32_t frailty;
    bool thieves;
} Meeting;

static const Meeting meetings[] = {
    {.site = {5, 1}},
    {.site = {5, 0}, .frailty = 50, .thieves = true},
};

static const Point dock = {0, 2}, hoard = {LANE_TILES - 1, 2};

static Map lane_map(void)
{
    Map map = map_new(LANE_TILES, dock.y + 2);
    Rect whole = {0, 0, map.width, map.height};
    FOR_EACH_POINT(at, whole)
        map_set_tile(&map, at, at.y == dock.y ? TILE_LANE : TILE_BEACH);
    map_set_tile(&map, dock, TILE_DOCK);
    map_set_tile(&map, hoard, TILE_HOARD);
    return map;
}

void testbed_start(Testbed *testbed, const Battle *battle)
{
    testbed_free(testbed);
    Battle *empty = &testbed->empty;
    Map map = lane_map();
    battle_start_with(empty, &map, &battle->setup, &battle->relics, NULL);
    map_free(&map);
    /* The table is copied, since a battle may have effects in force besides its own. */
    hook_table_copy(&empty->hooks, &battle->hooks);
    empty->chests = empty->hoard = CHESTS_MAX;
    empty->gold = empty->crews.count = 0;
    empty->waves.count = 1;
    empty->setup.scale = 100;
    battle_wave(empty)->strength = CREW_STRENGTH;
}

void testbed_free(Testbed *testbed)
{
    battle_free(&testbed->empty);
    battle_free(&testbed->run);
    *testbed = (Testbed){0};
}

/* Begins a run with the tower on the site, whatever its footing. A kind of NONE builds nothing. */
static Battle *run_start(Testbed *testbed, TowerGrade tower, Point site)
{
    Battle *run = &testbed->run;
    battle_copy(run, &testbed->empty);
    if (tower.kind != NONE) {
        defence_insert(run, 0, (Tower){.kind = tower.kind, .grade = tower.grade, .at = site});
        run->towers.items[0].health = tower_full_health(&run->towers.items[0]);
    }
    return run;
}

static void run_launch(Battle *run, int32_t pirate, const Meeting *meeting)
{
    const PirateInfo *info = &pirate_info[pirate];
    Crew crew = {.kind = pirate, .count = 1, .from = dock, .frailty = meeting->frailty};
    if (info->spawn.cost > 0)
        crew.count = int_clamp(CREW_BUDGET / info->spawn.cost, 1, CREW_MOST);
    crew.span = (crew.count - 1) * int_min(info->spawn.gap, GAP_MOST);
    LIST_ADD(run->crews, crew);
    trial_launch(run);
}

/*
 * Plays a turn, and is false once the run is over. To keep it short nobody turns for home: thieves
 * are handed their chests, dropped chests are cleared away, and the hoard is the end of the lane.
 */
static bool run_step(Battle *run, const Meeting *meeting)
{
    battle_step(run, NULL);
    for (int32_t i = 0; i < run->pirates.count; i++) {
        Pirate *pirate = &run->pirates.items[i];
        if (meeting->thieves)
            pirate->chests = pirate_info[pirate->kind].carries;
        if (point_equal(pirate->anchor, hoard))
            pirate->health = 0;
    }
    pirates_remove_gone(run);
    chests_return(run);
    return run->phase == PHASE_WAVE && run->turn < RUN_TURNS_MAX;
}

static bool anyone_in_reach(const Battle *run, const Tower *tower)
{
    for (int32_t i = 0; i < run->pirates.count; i++)
        if (battle_reaches(run, &tower->figures, tower->at, pirate_tile(&run->pirates.items[i])))
            return true;
    return false;
}

/*
 * Damage is divided by the turns for which the tower was busy, with its last reload counted whole.
 * Otherwise one shot more or less would decide the rating of a slow tower.
 */
static int32_t measure_fire(Testbed *testbed, TowerGrade rated, int32_t pirate)
{
    int64_t damage = 0, busy = 1;
    for (const Meeting *meeting = meetings; meeting < meetings + COUNT_OF(meetings); meeting++) {
        Battle *run = run_start(testbed, rated, meeting->site);
        const Tower *tower = &run->towers.items[0];
        int32_t reload_left = 0;
        for (run_launch(run, pirate, meeting); run_step(run, meeting);) {
            busy += tower->wait > 0 || anyone_in_reach(run, tower);
            reload_left = int_max(tower->wait - 1, 0);
        }
        damage += tower->damage;
        busy += reload_left;
    }
    int32_t speed = pirate_speed(&testbed->empty, &(Pirate){.kind = pirate});
    int64_t fire = damage * 100 * FINE / (speed * busy);
    return fire < FIRE_MOST ? (int32_t)fire : FIRE_MOST;
}

/* The reference gun stands for the rest of a defence. It hits all whom a gun could aim at. */
static int64_t reference_fire(Battle *run)
{
    const Hit hit = {HIT_DIRECT, .damage = REFERENCE_DAMAGE};
    int64_t damage = 0;
    crowd_sort(&run->arena->crowd, run->pirates.items, run->pirates.count);
    for (int32_t i = 0; i < run->pirates.count; i++) {
        Pirate *pirate = &run->pirates.items[i];
        int32_t health = pirate->health;
        if (!pirate_is_hidden(run, pirate))
            hit_deal(run, pirate, &hit, NULL);
        damage += health - pirate->health;
    }
    return damage;
}

/* The reference gun's damage. The crew is healed each turn, so that no death cuts a run short. */
static int64_t measure_reference(Testbed *testbed, TowerGrade rated, int32_t pirate)
{
    int64_t damage = 1;
    for (const Meeting *meeting = meetings; meeting < meetings + COUNT_OF(meetings); meeting++) {
        Battle *run = run_start(testbed, rated, meeting->site);
        for (run_launch(run, pirate, meeting); run_step(run, meeting);) {
            for (int32_t i = 0; i < run->pirates.count; i++)
                run->pirates.items[i].health = run->pirates.items[i].full_health = HEALTH_MAX;
            damage += battle_on_beat(run) ? reference_fire(run) : 0;
        }
    }
    return damage;
}

/* The percent that it adds to the figures of the kit's first tower, when that stands next to it. */
static int32_t measure_loan(Testbed *testbed, TowerGrade rated)
{
    int32_t other = testbed->empty.setup.kit[0];
    Point site = meetings[0].site, next = point_step(site, EAST);
    TowerFigures alone = battle_figures(&testbed->empty, other, GRADE_FIRST, next);
    TowerFigures beside = battle_figures(run_start(testbed, rated, site), other, GRADE_FIRST, next);
    if (alone.range == 0)
        return 0;
    return int_scale(figures_strength(&beside, &alone), beside.range, alone.range) - 100;
}

/* Over all the meetings together. */
static int32_t tiles_reached(const Testbed *testbed, TowerGrade rated)
{
    TowerFigures figures = testbed_figures(testbed, rated);
    int32_t tiles = 0;
    for (int32_t i = 0; i < COUNT_OF(meetings); i++)
        for (Point at = dock; at.x < hoard.x; at.x++)
            tiles += battle_reaches(&testbed->empty, &figures, meetings[i].site, at);
    return tiles;
}

Rating testbed_rate(Testbed *testbed, TowerGrade rated, int32_t pirate)
{
    int32_t reached = tiles_reached(testbed, rated), walked = hoard.x * COUNT_OF(meetings);
    if (reached == 0)
        return (Rating){0};
    int64_t *unaided = &testbed->unaided[pirate];
    if (!*unaided)
        *unaided = measure_reference(testbed, (TowerGrade){.kind = NONE}, pirate);
    /* The gain was over the whole lane, and it is credited to the tiles that the tower reaches. */
    int64_t gain = measure_reference(testbed, rated, pirate) - *unaided;
    int64_t aid = gain * 100 * walked / (*unaided * reached);
    aid += percent_of(measure_loan(testbed, rated), NEIGHBOUR_PERCENT);
    return (Rating){.fire = measure_fire(testbed, rated, pirate),
                    .aid = aid < AID_MOST ? int_max((int32_t)aid, 0) : AID_MOST};
}

TowerFigures testbed_figures(const Testbed *testbed, TowerGrade rated)
{
    return battle_figures(&testbed->empty, rated.kind, rated.grade, meetings[0].site);
}

static int32_t gold_after_launch(Testbed *testbed, TowerGrade rated)
{
    Battle *run = run_start(testbed, rated, meetings[0].site);
    trial_launch(run);
    return run->gold;
}

int32_t testbed_income(Testbed *testbed, TowerGrade rated)
{
    int32_t without = gold_after_launch(testbed, (TowerGrade){.kind = NONE});
    return gold_after_launch(testbed, rated) - without;
}

int32_t figures_strength(const TowerFigures *figures, const TowerFigures *usual)
{
    int32_t speed = int_scale(100, usual->reload, int_max(figures->reload, 1));
    int32_t percent = int_scale(speed, 100 + figures->boost, int_max(100 + usual->boost, 1));
    return int_max(percent, 0);
}
