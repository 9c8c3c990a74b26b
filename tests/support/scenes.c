#include "support/scenes.h"

#include "support/test.h"

void figure_check(const char *scene, const char *condition, int32_t found, int32_t expected)
{
    if (found != expected)
        fail_msg("%s%s%s: %d, and not %d", scene, *condition ? ", " : "", condition, found,
                 expected);
}

int32_t numeral(const char *text, int32_t nth)
{
    for (char *end; (text = strpbrk(text, "0123456789")); text = end) {
        int32_t number = (int32_t)strtol(text, &end, 10);
        if (nth-- == 0)
            return number;
    }
    return NONE;
}

int32_t share(int32_t value, int32_t percent)
{
    return (int32_t)((int64_t)value * percent / 100);
}

int32_t more(int32_t value, int32_t percent)
{
    return share(value, 100 + percent);
}

int32_t less(int32_t value, int32_t percent)
{
    return share(value, 100 - percent);
}

int32_t sooner(int32_t reload, int32_t percent)
{
    return (reload * (100 - percent) + 50) / 100;
}

const TowerFigures *listed(int32_t kind, int32_t grade)
{
    return &tower_info[kind].grades[grade].figures;
}

int32_t cost_of(int32_t kind, int32_t grade)
{
    return tower_info[kind].grades[grade].cost;
}

Pirate *walker(int32_t kind)
{
    return drill_walker(kind, MARK.x, MARK.y);
}

Pirate *dummy(int32_t kind)
{
    return drill_dummy(kind, MARK.x, MARK.y);
}

Pirate *thief(int32_t kind)
{
    return drill_thief(dummy(kind));
}

Pirate *alight(int32_t kind)
{
    return under(STATUS_BURN, dummy(kind));
}

Pirate *under(StatusKind status, Pirate *pirate)
{
    pirate->statuses[status] = TIMER_MAX;
    return pirate;
}

Pirate *at_health(int32_t health, Pirate *pirate)
{
    pirate->health = health;
    return pirate;
}

Tower *tower_at(int32_t kind, Point at)
{
    return drill_tower(kind, GRADE_FIRST, at.x, at.y);
}

Tower *tower_on_site(int32_t kind)
{
    return tower_at(kind, SITE);
}

int32_t blow_from(Tower *from, Pirate *pirate, int32_t damage)
{
    int32_t before = pirate->health;
    hit_deal(&drill, pirate, &(Hit){HIT_DIRECT, from, .damage = damage}, &drill_events);
    return before - pirate->health;
}

int32_t blow(Pirate *pirate, int32_t damage)
{
    return blow_from(NULL, pirate, damage);
}

int32_t hurt(Pirate *pirate)
{
    return hurt_by(tower_on_site(TOWER_MUSKET), pirate);
}

int32_t hurt_by(Tower *tower, Pirate *pirate)
{
    return blow_from(tower, pirate, HEAVY);
}

int32_t scorched(Pirate *pirate)
{
    int32_t before = pirate->health;
    Hit hit = hit_piercing(HIT_BURN, tower_on_site(TOWER_FIRE), HEAVY);
    hit_deal(&drill, under(STATUS_BURN, pirate), &hit, &drill_events);
    return before - pirate->health;
}

int32_t might(Tower *tower)
{
    return hurt_by(tower, walker(PIRATE_DECKHAND));
}

int32_t inflicted(StatusKind status, Tower *tower, Pirate *pirate)
{
    hurt_by(tower, pirate);
    return pirate->statuses[status];
}

int32_t kindled(Tower *tower)
{
    Pirate *pirate = walker(PIRATE_DECKHAND);
    return inflicted(STATUS_BURN, tower, pirate) > 0 ? pirate->heat : 0;
}

Point mounded(Point at)
{
    drill_dig(VERB_MOUND, at);
    return at;
}

Pirate *in_tar(Pirate *pirate)
{
    ground_tar(&drill, pirate->anchor, TIMER_MAX);
    return pirate;
}

int32_t shot(int32_t kind, const Pirate *pirate)
{
    tower_on_site(kind);
    return wounds_after(1, pirate);
}

int32_t wounds_after(int32_t turns, const Pirate *pirate)
{
    int32_t before = pirate->health;
    drill_run(turns);
    return before - pirate->health;
}

int32_t speed(const Pirate *pirate)
{
    return pirate_speed(&drill, pirate);
}

static const Pirate *witness_of_the_death_of(Pirate *pirate)
{
    Point beside = point_step(pirate_tile(pirate), EAST);
    const Pirate *witness = drill_walker(PIRATE_DECKHAND, beside.x, beside.y);
    drill_kill(pirate);
    return witness;
}

int32_t panic_at_the_death_of(Pirate *pirate)
{
    return witness_of_the_death_of(pirate)->statuses[STATUS_PANIC];
}

int32_t blast_at_the_death_of(Pirate *pirate)
{
    return wounds(witness_of_the_death_of(pirate));
}

int32_t bounty_on(Pirate *pirate)
{
    int32_t before = drill.gold;
    while (pirate->health > 0)
        drill_kill(pirate);
    return drill.gold - before;
}

int32_t coppers_on(Pirate *pirate)
{
    drill.coppers = 0;
    int32_t gold = bounty_on(pirate);
    return 100 * gold + drill.coppers;
}

int32_t left_after_killing(Pirate *pirate)
{
    drill_kill(pirate);
    drill_run(1);
    return drill.pirates.count;
}

int32_t fright(int32_t nth)
{
    Pirate *pirate = walker(PIRATE_DECKHAND);
    while (nth-- > 0) {
        pirate->statuses[STATUS_PANIC] = 0;
        pirate_afflict(&drill, pirate, STATUS_PANIC, 20);
    }
    return pirate->statuses[STATUS_PANIC];
}

int32_t grit_from_a_fright(void)
{
    fright(1);
    return drill.pirates.items[0].grit;
}

int32_t cannon_upgrade(void)
{
    return battle_upgrade_price(&drill, tower_on_site(TOWER_CANNON), GRADE_SECOND);
}

int32_t price_of_cannon(int32_t nth)
{
    int32_t before = 0;
    for (Point at = SITE; nth-- > 0; at.x++) {
        Order order = order_build(TOWER_CANNON, at);
        before = drill.gold;
        assert_true(order_apply(&drill, &order, NULL, NULL));
    }
    return before - drill.gold;
}

int32_t sale(void)
{
    assert_true(drill_order("build musket 15 3"));
    int32_t before = drill.gold;
    assert_true(drill_order("sell 15 3"));
    return drill.gold - before;
}

int32_t gain_at_the_launch(int32_t unspent)
{
    drill.gold = unspent;
    drill_run(0);
    return drill.gold - unspent;
}

int32_t gain_from(const Pirate *pirate)
{
    int32_t before = drill.gold;
    assert_int_equal(pirate->statuses[STATUS_STUN], 0);
    drill_run_out();
    return drill.gold - before;
}

Cache cache_at(int32_t tiles)
{
    Cache cache;
    Point at = {MARK.x, LOWER + tiles};
    map_set_tile(&drill.map, at, TILE_CACHE);
    assert_true(battle_cache(&drill, at, &cache));
    return cache;
}

static Battle arrival(void)
{
    Battle battle;
    assert_true(battle_start_with(&battle, &drill.map, &drill.setup, &drill.relics, NULL));
    Battle numbers = {.gold = battle.gold, .stores = battle.stores};
    battle_free(&battle);
    return numbers;
}

int32_t gold_on_arrival(void)
{
    return arrival().gold;
}

Stores stores_on_arrival(void)
{
    return arrival().stores;
}

int32_t chests_taken_by(int32_t kind)
{
    drill_walker(kind, drill.routes->hoard.x, drill.routes->hoard.y);
    drill_run(1);
    return drill.chests - drill.hoard;
}

Pirate *of_a_crew(int32_t nth, int32_t count)
{
    drill.crews.items[0].count = count;
    drill.crews.items[0].delay = 0;
    drill_run(1);
    return &drill.pirates.items[nth - 1];
}

int32_t reaches(int32_t kind, Point from, Point to)
{
    return battle_reaches(&drill, &tower_at(kind, from)->figures, from, to);
}

int32_t turns_until_hurt(const Pirate *pirate)
{
    int32_t turns = 1;
    while (wounds_after(1, pirate) == 0)
        assert_true(turns++ < 100);
    return turns;
}

int32_t sight_from_the_lane(void)
{
    int32_t tiles = 0;
    while (battle_spot_has(&drill, (Point){MARK.x, LOWER + tiles + 1}, SPOT_SEEN))
        tiles++;
    return tiles;
}
