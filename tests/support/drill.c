/* The drill ground. */
#include "support/drill.h"

#include "support/grids.h"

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

void drill_begin_on(Map map, const Setup *setup)
{
    battle_free(&drill);
    if (!battle_start(&drill, &map, setup, NULL))
        abort();
    map_free(&map);
    drill.gold = DRILL_GOLD;
    drill_events.count = 0;
    LIST_RESERVE(drill.towers, ROOM);
    LIST_RESERVE(drill.pirates, ROOM);
}

/* One deckhand who is very late keeps the wave from ending. */
void drill_begin_with(int32_t relic, int32_t level)
{
    Setup setup = setup_default();
    setup.relics = relic == NO_RELIC ? 0 : relic_bit(relic);
    setup.level = level;
    drill_begin_on(drill_map(), &setup);
    drill.crews.count = 1;
    drill.crews.items[0] = (Crew){.count = 1, .from = {1, UPPER}, .delay = TIMER_MAX};
}

void drill_begin(void)
{
    drill_begin_with(NO_RELIC, LEVEL_NORMAL);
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
    pirate->stun = TIMER_MAX;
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
    for (; drill.pirates.count > 0 && drill.phase == PHASE_WAVE; turns++)
        battle_step(&drill, &drill_events);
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
    Tower musket = {.figures.traits = TRAIT_PIERCES};
    crowd_sort(&drill.arena->crowd, &drill);
    pirate_strike(&drill, pirate, &musket, pirate->health, &drill_events);
    deaths_settle(&drill, &drill_events);
}

bool drill_order(const char *text)
{
    Order order;
    return order_parse(&order, text, NULL) && order_apply(&drill, &order, &drill_events, NULL);
}

int32_t drill_count(EventKind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < drill_events.count; i++)
        count += drill_events.items[i].kind == kind;
    return count;
}
