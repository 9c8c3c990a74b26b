#include "battle/derive.h"

#include "effects/laws.h"
#include "effects/levels.h"
#include "effects/ships.h"
#include "rules/defence.h"
#include "rules/land.h"

/* Relics come last, so that a relic has the last word on a stat that two effects set. */
static void effects_bind(Battle *battle)
{
    LIST_OF(ActiveEffect) effects = {0};
    int32_t top = battle->setup.level;
    for (int32_t level = int_min(top, LEVEL_NORMAL); level <= top; level++)
        LIST_ADD(effects, ((ActiveEffect){&level_info[level], NONE}));
    LIST_ADD(effects, ((ActiveEffect){&ship_info[battle->setup.ship].rule, NONE}));
    if (battle->setup.law != NONE)
        LIST_ADD(effects, ((ActiveEffect){&law_info[battle->setup.law].rule, NONE}));
    for (int32_t i = 0; i < battle->relics.count; i++)
        LIST_ADD(effects, ((ActiveEffect){relic_at(battle->relics.items[i].relic), i}));
    hooks_bind(battle, effects.items, effects.count);
    free(effects.items);
}

void battle_derive(Battle *battle)
{
    effects_bind(battle);
    land_derive(battle);
    defence_derive(battle);
}

void battle_derive_if_stale(Battle *battle)
{
    if (!battle->stale)
        return;
    battle->stale = false;
    land_survey(battle);
    defence_derive(battle);
}
