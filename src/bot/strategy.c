#include "bot/strategy.h"

#include <string.h>

#define ONLY_PREFIX "only:"

enum { CAMP_RADIUS = 5 };

const char *mechanic_id(int32_t mechanic)
{
    static const char *const ids[MECHANIC_COUNT] = {"none",   "drafts", "port",
                                                    "powder", "spades", "dares"};
    return ids[mechanic];
}

bool strategy_parse(Strategy *strategy, const char *name, Error *error)
{
    static const char *const names[BOT_ONLY] = {"random", "greedy", "shopper", "planner", "camper"};
    for (BotKind kind = 0; kind < BOT_ONLY; kind++)
        if (strcmp(name, names[kind]) == 0) {
            *strategy = (Strategy){.kind = kind};
            return true;
        }
    if (strncmp(name, ONLY_PREFIX, strlen(ONLY_PREFIX)) != 0)
        return FAIL(
            error,
            "no bot is called '%s': try random, greedy, shopper, planner, camper or only:TOWER",
            name);
    const char *id = name + strlen(ONLY_PREFIX);
    *strategy = (Strategy){.kind = BOT_ONLY};
    if (id_find(tower_id, 0, TOWER_BARRICADE - 1, id, &strategy->tower))
        return true;
    error_set(error, "no kit holds a tower called '%s': try", id);
    for (int32_t kind = 0; error && kind < TOWER_BARRICADE; kind++)
        error_set(error, "%s%s %s", error->text, kind ? "," : "", tower_id(kind));
    return false;
}

bool strategy_deny(Strategy *strategy, const char *name, Error *error)
{
    int32_t mechanic;
    if (strategy->kind != BOT_PLANNER)
        return FAIL(error, "--without goes with --bot planner, and no other bot");
    if (!id_find(mechanic_id, MECHANIC_DRAFTS, MECHANIC_COUNT - 1, name, &mechanic))
        return FAIL(error, "no mechanic is called '%s': try drafts, port, powder, spades or dares",
                    name);
    strategy->without = (Mechanic)mechanic;
    return true;
}

bool strategy_allows(Strategy strategy, const Battle *battle, int32_t kind)
{
    /* The barricade needs no place in the kit, and is counted with the earthworks. */
    if (kind == TOWER_BARRICADE)
        return strategy.kind != BOT_ONLY && strategy.without != MECHANIC_SPADES;
    return (strategy.kind != BOT_ONLY || kind == strategy.tower) &&
           setup_carries(&battle->setup, kind);
}

Rect strategy_area(Strategy strategy, const Battle *battle)
{
    if (strategy.kind == BOT_CAMPER)
        return range_bounds(battle->routes->hoard, CAMP_RADIUS * RANGE_UNIT, battle->map.width,
                            battle->map.height);
    return (Rect){0, 0, battle->map.width, battle->map.height};
}
