#include "bot/strategy.h"

#include <string.h>

#define ONLY_PREFIX "only:"

enum { CAMP_RADIUS = 5 };

bool strategy_parse(Strategy *strategy, const char *name, Error *error)
{
    static const char *const names[BOT_ONLY] = {"random", "greedy", "planner", "camper"};
    for (BotKind kind = 0; kind < BOT_ONLY; kind++)
        if (strcmp(name, names[kind]) == 0) {
            *strategy = (Strategy){kind, NONE};
            return true;
        }
    if (strncmp(name, ONLY_PREFIX, strlen(ONLY_PREFIX)) != 0)
        return FAIL(error,
                    "no bot is called '%s': try random, greedy, planner, camper or only:TOWER",
                    name);
    const char *id = name + strlen(ONLY_PREFIX);
    *strategy = (Strategy){BOT_ONLY, NONE};
    if (id_find(tower_id, 0, TOWER_BARRICADE - 1, id, &strategy->tower))
        return true;
    error_set(error, "no kit holds a tower called '%s': try", id);
    for (int32_t kind = 0; error && kind < TOWER_BARRICADE; kind++)
        error_set(error, "%s%s %s", error->text, kind ? "," : "", tower_id(kind));
    return false;
}

bool strategy_allows(Strategy strategy, const Battle *battle, int32_t kind)
{
    if (strategy.kind == BOT_ONLY && kind != strategy.tower)
        return false;
    /* The barricade is the one kind that needs no place in the kit. */
    return kind == TOWER_BARRICADE || setup_carries(&battle->setup, kind);
}

Rect strategy_area(Strategy strategy, const Battle *battle)
{
    if (strategy.kind == BOT_CAMPER)
        return range_bounds(battle->routes->hoard, CAMP_RADIUS * RANGE_UNIT, battle->map.width,
                            battle->map.height);
    return (Rect){0, 0, battle->map.width, battle->map.height};
}
