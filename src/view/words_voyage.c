#include "view/words_voyage.h"

#include "gen/options.h"

void words_aboard(const Game *game, Text *out)
{
    const Setup *ship = &game->setup;
    for (int32_t slot = 0; slot < ship->kit_count; slot++)
        text_addf(out, "%s%s", slot == 0 ? AS_DIM "Aboard: \t" : ", ",
                  tower_info[ship->kit[slot]].name);
    for (int32_t i = 0; i < game->battle.relics.count; i++) {
        text_add(out, ", ");
        relic_add_name(out, &game->battle.relics.items[i]);
    }
    text_add(out, "\n\n");
}

void words_relics(const Game *game, Text *out)
{
    const Relics *relics = &game->battle.relics;
    for (int32_t i = 0; i < relics->count; i++) {
        const Held *held = &relics->items[i];
        text_add(out, AS_TITLE);
        relic_add_name(out, held);
        text_addf(out, "\n" AS_DIM "  \t%s\n", relic_at(held->relic)->description);
    }
    for (int32_t level = LEVEL_NORMAL + 1; level <= game->setup.level; level++)
        text_addf(out, AS_BAD "%s\n" AS_DIM "  \t%s\n", level_info[level].name,
                  level_info[level].description);
}

/* What each style of lane looks like from the sea. */
static const char *const lane_looks[LANES_COUNT] = {
    [LANES_SPELUNKY] = "switchbacks", [LANES_ROOMS] = "a ruined fort",
    [LANES_WALK] = "goat tracks",     [LANES_ASTAR] = "valley paths",
    [LANES_DFS] = "a maze",           [LANES_CELLULAR] = "thickets",
    [LANES_BEZIER] = "winding lanes", [LANES_WAYPOINT] = "long straights",
};

static void write_lie_of_land(const Island *island, const Battle *battle, Text *out)
{
    const Routes *routes = battle->routes;
    int32_t style = island_options_of(&island->map).lanes;
    bool fords = false;
    text_addf(out, "%s, %s, %d dock%s, %d route%s", biome_name(biome_of(&island->map)),
              style >= 0 && style < LANES_COUNT ? lane_looks[style] : "old tracks",
              routes->dock_count, routes->dock_count == 1 ? "" : "s", routes->route_count,
              routes->route_count == 1 ? "" : "s");
    for (int32_t i = 0; i < routes->route_count; i++)
        fords |= routes->routes[i].fords;
    text_addf(out, "%s\n" AS_DIM "Tides " AS_TEXT "\t", fords ? ", a ford" : "");
    size_t bare = out->length;
    for (int32_t wave = 0; wave < battle->waves.count; wave++)
        if (battle->waves.items[wave].tide == TIDE_LOW)
            text_addf(out, "%s %d", out->length == bare ? "low in wave" : "", wave + 1);
    text_add(out, out->length == bare ? "always high\n" : "\n");
}

void words_island(const Island *island, const Battle *battle, Text *out)
{
    bool comes[PIRATE_COUNT] = {0};
    for (int32_t i = 0; i < battle->crews.count; i++)
        comes[battle->crews.items[i].kind] = true;
    write_lie_of_land(island, battle, out);
    const char *gap = AS_DIM "Crews " AS_TEXT "\t";
    for (int32_t kind = 0; kind < CAPTAIN_FIRST; kind++) {
        if (comes[kind]) {
            text_addf(out, "%s%s", gap, pirate_info[kind].plural);
            gap = ", ";
        }
    }
    text_add(out, "\n");
    if (island->captain != NONE)
        text_addf(out, AS_DIM "Led by" AS_BAD " \t%s. " AS_TEXT "%s\n",
                  pirate_info[island->captain].name, pirate_info[island->captain].description);
    const PrizeInfo *prize = &prize_info[island->prize];
    const Effect *relic = island->relic != NONE ? relic_at(island->relic) : NULL;
    text_addf(out, AS_DIM "Prize " AS_GOLD "\t%s. " AS_TEXT "%s\n",
              relic ? relic->name : prize->name, relic ? relic->description : prize->description);
    if (relic && prize->danger != 100)
        text_addf(out, AS_DIM "Risk  " AS_TEXT "\tcrews have %+d%% health\n", prize->danger - 100);
}
