#include "support/scenes.h"

#include "support/test.h"

void figure_check(const char *scene, const char *condition, int32_t found, int32_t expected)
{
    if (found != expected)
        fail_msg("%s%s%s: %d, and not %d", scene, *condition ? ", " : "", condition, found,
                 expected);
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
