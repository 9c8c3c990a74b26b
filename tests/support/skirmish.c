/* Maps, setups and orders for battles that are played at random. */
#include "support/skirmish.h"

#include "battle/records.h"
#include "battle/restore.h"
#include "support/grids.h"
#include "support/islands.h"

Setup setup_random(Rng *rng)
{
    Setup setup = setup_default();
    int32_t kinds[TOWER_BARRICADE];
    for (int32_t i = 0; i < TOWER_BARRICADE; i++)
        kinds[i] = i;
    rng_shuffle(rng, kinds, TOWER_BARRICADE);
    memcpy(setup.kit, kinds, sizeof setup.kit);
    setup.kit_count = KIT_MAX;
    setup.level = rng_below(rng, level_count());
    setup.depth = rng_below(rng, 6);
    setup.captain = rng_between(rng, CAPTAIN_FIRST, GUARDIAN_FIRST - 1);
    setup.ship = rng_below(rng, ship_count());
    setup.orders = rng_below(rng, 1 << POWDER_COUNT);
    setup.fleet = rng_between(rng, NONE, fleet_count() - 1);
    setup.law = rng_between(rng, NONE, law_count() - 1);
    setup.scale = 25 << rng_below(rng, 7);
    return setup;
}

bool battle_start_at_random(Battle *battle, const Map *map, const Setup *setup, Rng *rng)
{
    Relics relics = {0};
    for (int32_t i = rng_below(rng, 10); i > 0; i--)
        relics_add(&relics, (Held){rng_below(rng, relic_count()), .copies = 1});
    bool started = battle_start_with(battle, map, setup, &relics, NULL);
    free(relics.items);
    return started;
}

static Point point_near_route(const Battle *battle, Rng *rng, int32_t tiles)
{
    const Route *route = &battle->routes->routes[rng_below(rng, battle->routes->route_count)];
    Point at = route->tiles[rng_below(rng, route->length)];
    at.x += rng_between(rng, -tiles, tiles);
    at.y += rng_between(rng, -tiles, tiles);
    return (Point){int_max(at.x, 0), int_max(at.y, 0)};
}

static Order order_random_fire(const Battle *battle, Rng *rng)
{
    int32_t kind = rng_below(rng, POWDER_COUNT);
    if (powder_info[kind].target == TARGET_TOWER && battle->towers.count > 0)
        return order_fire(kind, battle->towers.items[rng_below(rng, battle->towers.count)].at);
    if (battle->pirates.count == 0 || rng_percent(rng, 25))
        return order_fire(kind, point_near_route(battle, rng, 0));
    return order_fire(kind, battle->pirates.items[rng_below(rng, battle->pirates.count)].anchor);
}

Order order_random(const Battle *battle, Rng *rng)
{
    static const int32_t between[VERB_COUNT] = {
        [VERB_BUILD] = 12, [VERB_UPGRADE] = 8, [VERB_SELL] = 1,  [VERB_AIM] = 2,
        [VERB_DIG] = 6,    [VERB_BEND] = 4,    [VERB_MOUND] = 1, [VERB_CLEAR] = 2,
        [VERB_DARE] = 1,   [VERB_FIRE] = 1,    [VERB_UNDO] = 2};
    static const int32_t during[VERB_COUNT] = {
        [VERB_BUILD] = 8, [VERB_UPGRADE] = 6, [VERB_SELL] = 1, [VERB_AIM] = 1, [VERB_DIG] = 1,
        [VERB_BEND] = 1,  [VERB_DARE] = 1,    [VERB_FIRE] = 8, [VERB_UNDO] = 1};
    Verb verb = (Verb)rng_weighted(rng, battle->phase == PHASE_WAVE ? during : between, VERB_COUNT);
    if (!verb_has(verb, VERB_HAS_TILE))
        return (Order){.verb = verb};
    if (verb == VERB_FIRE)
        return order_random_fire(battle, rng);
    if (verb == VERB_DIG || verb_has(verb, VERB_SPENDS_SPADE))
        return (Order){verb, .at = point_near_route(battle, rng, verb == VERB_BEND ? 1 : 3)};
    if (verb == VERB_BUILD || battle->towers.count == 0) {
        int32_t slot = rng_below(rng, battle->setup.kit_count + 2);
        int32_t kind = slot < battle->setup.kit_count ? battle->setup.kit[slot] : TOWER_BARRICADE;
        return order_build(kind, point_near_route(battle, rng, 3));
    }
    const Tower *tower = &battle->towers.items[rng_below(rng, battle->towers.count)];
    if (verb == VERB_AIM)
        return (Order){.verb = verb, .at = tower->at, .aim = rng_below(rng, AIM_COUNT)};
    if (verb == VERB_SELL)
        return (Order){.verb = verb, .at = tower->at};
    if (tower->grade == GRADE_FIRST)
        return (Order){.verb = verb, .at = tower->at, .grade = GRADE_SECOND};
    return order_upgrade(tower, GRADE_SPECIAL_A + rng_below(rng, 2));
}

Map map_of_everything(void)
{
    return grid_drawn("  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~  \n"
                      " ~..,,,,&&&,,;;;;,,,,,,,,,....~~~ \n"
                      " =###########################.~~~ \n"
                      " ~..,,#,&&&,;^^^;,,((,,,~+~,#..~~ \n"
                      " ~..,,#,&&,,;^/^;,,,,,,~~+~,#,.~~ \n"
                      " ~..,,#,,,,,;^^>;,,&&,,~~+~,###=  \n"
                      " ~..,,#,,>,,;;;;;,&&&&,,~+~,#,.~~ \n"
                      " ~..,,#,,,,,,,,,,,,&&,,,~+~,#,.~~ \n"
                      " ~..,,#######################,.~~ \n"
                      " ~..,,,,,,,,,,,#,,,,,,,,,,,,,,.~~ \n"
                      " ~..,(,,&&,,,,,#,,,,;;;;,,,,,,.~~ \n"
                      " ~..,,,,&&,,,,,#,,,;^^^^;,,>,,.~~ \n"
                      " ~.,############,,,;;;;;;,,,,,.~~ \n"
                      " ~.,#,,,,,,,,,,,,,,,,,,,,,,,,,.~~ \n"
                      " =###,,,&&&,,,,,,,,,,,,,,,,,,,.~~ \n"
                      " ~.,#################$,,,,,,,..~~ \n"
                      " ~.............................~~ \n"
                      "  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~  \n");
}

static void map_fill(Map *map, Rect rect, Tile tile)
{
    for (int32_t y = rect.y; y < rect.y + rect.height; y++)
        for (int32_t x = rect.x; x < rect.x + rect.width; x++)
            map_set_tile(map, (Point){x, y}, tile);
}

Map map_winding(int32_t side, int32_t width)
{
    enum { VERGE = 3 };
    Map map = map_new(side, side);
    map_set_field(&map, "ground-cost", "1000");
    map_fill(&map, (Rect){1, 1, side - 2, side - 2}, TILE_MEADOW);
    int32_t pitch = width + VERGE, left = VERGE, right = side - VERGE - width, y = VERGE;
    bool eastward = true;
    for (; y + pitch + width < side - VERGE; y += pitch, eastward = !eastward) {
        map_fill(&map, (Rect){left, y, right - left + width, width}, TILE_LANE);
        map_fill(&map, (Rect){eastward ? right : left, y, width, pitch + width}, TILE_LANE);
    }
    map_set_tile(&map, (Point){eastward ? left : right, y + width - 1}, TILE_HOARD);
    map_fill(&map, (Rect){1, VERGE, VERGE - 1, width}, TILE_DOCK);
    return map;
}

Map map_generated(int32_t number)
{
    IslandOptions options = islands_seeded(number);
    options.lanes = number % LANES_COUNT;
    options.biome = number / LANES_COUNT % BIOME_COUNT;
    Map map;
    if (!island_generate(&options, &map, NULL))
        abort();
    return map;
}

static void fields_copy(const Fields *fields, void *to, const void *from)
{
    for (int32_t i = 0; i < fields->count; i++)
        field_set(&fields->items[i], to, field_get(&fields->items[i], from));
}

bool battle_reload(Battle *to, const Battle *from, Error *error)
{
    *to = (Battle){0};
    fields_copy(&setup_fields, &to->setup, &from->setup);
    fields_copy(&battle_fields, to, from);
    for (const RecordList *list = battle_lists; list < battle_lists + BATTLE_LISTS; list++) {
        records_reset(to, list, records_count(from, list));
        for (int32_t i = 0; i < records_count(from, list); i++)
            fields_copy(&list->fields, records_at(to, list, i), records_at(from, list, i));
    }
    return battle_restore(to, battle_first_map(from), routes_find(battle_first_map(from)), error);
}
