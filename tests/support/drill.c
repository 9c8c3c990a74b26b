/* The drill ground. */
#include "support/drill.h"

#include "rules/death.h"
#include "support/games.h"
#include "support/grids.h"
#include "support/test.h"

enum { ROOM = 256 };

Battle drill;
Events drill_events;

static Map drill_map(void)
{
    return grid_drawn("~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\n"
                      "~,,,,,,,,,,,,,,~,,,,&,,,,,,,,~\n"
                      "~,,,,,,,,,,,,,,,,,,,&,,,,,,,,~\n"
                      "~,,,,,,,,,,,,,,,,,,,&,,,,,,,,~\n"
                      "~=#########################,,~\n"
                      "~,,,,,,,(,,,,,,,,,,,,,,,,,#,,~\n"
                      "~,,,,,,,,,,,/,,,,,,,,,,,,,#,,~\n"
                      "~,,,,,,,,,,,,,,,,,>,,,,,,,#,,~\n"
                      "~,,,,,,,,,,,,,,,,,,,,,,,,,#,,~\n"
                      "~,,,,,,,,,,,,,,,,,,,,,,,,,#,,~\n"
                      "~~~~$######################,,~\n"
                      "~,,,,,,,,,,,,,,,,,,,,,,,,,,,,~\n"
                      "~,,,,,,,,,,,,,,,,,,,,,,,,,,,,~\n"
                      "~,,,,,,,,,,,,,,,,,,,,,,,,,,,,~\n"
                      "~,,,,,,,,,,,,,,,,,,,,,,,,,,,,~\n"
                      "~,,,,,,,,,,,,,,,,,,,,,,,,,,,,~\n"
                      "~,,,,,,,,,,,,,,,,,,,,,,,,,,,,~\n"
                      "~,,,,,,,,,,,,,,,,,,,,,,,,,,,,~\n"
                      "~,,,,,,,,,,,,,,,,,>,,,,,,,,,,~\n"
                      "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\n");
}

static void begin(Map map, const Setup *setup, const Relics *relics)
{
    battle_free(&drill);
    if (!battle_start_with(&drill, &map, setup, relics, NULL))
        abort();
    map_free(&map);
    drill.gold = DRILL_GOLD;
    drill_events.count = 0;
    LIST_RESERVE(drill.towers, ROOM);
    LIST_RESERVE(drill.pirates, ROOM);
}

void drill_begin_on(Map map, const Setup *setup)
{
    begin(map, setup, &(Relics){0});
}

/* One deckhand who is very late keeps the wave from ending. */
void drill_empty_boats(void)
{
    drill.crews.count = 1;
    drill.crews.items[0] = (Crew){.count = 1, .from = drill.routes->docks[0], .delay = TIMER_MAX};
}

void drill_begin_as(const Setup *setup, const Relics *relics)
{
    begin(drill_map(), setup, relics);
    drill_empty_boats();
}

void drill_begin_with(const char *relic, const char *level)
{
    Setup setup = setup_default();
    setup.level = level_named(level);
    Held held = {relic ? relic_named(relic) : NONE, .copies = 1};
    drill_begin_as(&setup, &(Relics){&held, relic != NULL, 1});
}

void drill_begin(void)
{
    drill_begin_with(NULL, "normal");
}

Tower *drill_tower(int32_t kind, int32_t grade, int32_t x, int32_t y)
{
    defence_insert(&drill, drill.towers.count, (Tower){.kind = kind, .grade = grade, .at = {x, y}});
    Tower *tower = battle_tower_at(&drill, (Point){x, y});
    tower->health = tower_full_health(tower);
    return tower;
}

static void drill_launch(void)
{
    order_apply(&drill, &(Order){.verb = VERB_LAUNCH}, &drill_events, NULL);
}

Pirate *drill_pirate(int32_t kind, int32_t x, int32_t y)
{
    drill_launch();
    return pirate_land(&drill, kind, 0, (Point){x, y});
}

Pirate *drill_walker(int32_t kind, int32_t x, int32_t y)
{
    Pirate *pirate = drill_pirate(kind, x, y);
    pirate->health = pirate->full_health = DUMMY_HEALTH;
    return pirate;
}

Pirate *drill_dummy(int32_t kind, int32_t x, int32_t y)
{
    Pirate *pirate = drill_walker(kind, x, y);
    pirate->statuses[STATUS_STUN] = TIMER_MAX;
    return pirate;
}

Pirate *drill_thief(Pirate *pirate)
{
    drill.hoard--;
    pirate->chests++;
    pirate->state |= STATE_HOMEWARD;
    return pirate;
}

void drill_run(int32_t turns)
{
    drill_launch();
    while (turns-- > 0)
        battle_step(&drill, &drill_events);
}

int32_t drill_run_out(void)
{
    int32_t turns = 0;
    for (; drill.pirates.count > 0 && drill.phase == PHASE_WAVE; turns++) {
        assert_true(turns < TIMER_MAX);
        battle_step(&drill, &drill_events);
    }
    return turns;
}

void drill_end_wave(void)
{
    drill.pirates.count = 0;
    battle_wave(&drill)->turns = 3 * TIMER_MAX;
    drill_run(1);
}

void drill_kill(Pirate *pirate)
{
    Hit hit = hit_piercing(HIT_DIRECT, NULL, pirate->health);
    crowd_sort(&drill.arena->crowd, drill.pirates.items, drill.pirates.count);
    hit_deal(&drill, pirate, &hit, &drill_events);
    deaths_settle(&drill, &drill_events);
}

bool drill_order(const char *text)
{
    Order order;
    return order_parse(&order, text, NULL) && order_apply(&drill, &order, &drill_events, NULL);
}

void drill_refuses(const char *text, const char *reason)
{
    Order order;
    Error error;
    uint64_t before = battle_hash(&drill);
    if (order_parse(&order, text, &error) && order_apply(&drill, &order, NULL, &error))
        fail_msg("\"%s\" was carried out", text);
    if (!strstr(error.text, reason))
        fail_msg("\"%s\" was refused with: %s", text, error.text);
    assert_int_equal(battle_hash(&drill), before);
}

void drill_dig(Verb verb, Point at)
{
    Error error;
    drill.stores.spades = int_max(drill.stores.spades, 1);
    if (!order_apply(&drill, &(Order){verb, .at = at}, NULL, &error))
        fail_msg("%s %d %d: %s", verb_id((int32_t)verb), at.x, at.y, error.text);
}

void drill_fire(int32_t kind, Point at)
{
    Order order = order_fire(kind, at);
    drill_launch();
    drill.setup.orders |= 1 << kind;
    drill.stores.powder = int_max(drill.stores.powder, 1);
    assert_true(order_apply(&drill, &order, &drill_events, NULL));
}

int32_t drill_count(EventKind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < drill_events.count; i++)
        count += drill_events.items[i].kind == kind;
    return count;
}
