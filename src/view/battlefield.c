#include "view/battlefield.h"

#include "battle/query.h"
#include "view/fates.h"
#include "view/overlay.h"
#include "view/pieces.h"

static bool keeps_to_lane(const Crew *crew)
{
    return crew->route != NONE && pirate_info[crew->kind].gait == GAIT_LANE;
}

typedef void StepDrawer(const Board *board, const Crew *crew, Point at, Point next);

static void follow_way(const Board *board, const Battle *battle, const Crew *crew, StepDrawer *draw)
{
    Point at = crew->from;
    for (Direction step; (step = crew_direction(battle, crew, false, at)) != NOWHERE;) {
        Point next = point_step(at, step);
        draw(board, crew, at, next);
        at = next;
    }
}

/* A crew on a lane shows its route's letter, and one that leaves the lane shows its initial. */
static void draw_route_step(const Board *board, const Crew *crew, Point at, Point next)
{
    bool on_lane = keeps_to_lane(crew);
    char mark = on_lane ? overlay_route_mark(crew->route) : pirate_info[crew->kind].initial;
    Ink ink = on_lane ? overlay_route_ink(crew->route) : INK_PIRATE;
    overlay_step(board, at, next, mark, ink);
}

static void draw_trail_step(const Board *board, const Crew *crew, Point at, Point next)
{
    enum { TRAIL_SPACING = 3 };
    Tile tile = map_tile(board->map, at);
    char arrow = overlay_heading(at, next);
    if (!tile_is_lane(tile) && !point_equal(at, crew->from))
        board_write(board, at, (char[]){pirate_info[crew->kind].initial, arrow});
    else if (tile != TILE_DOCK && tile != TILE_CACHE && (at.x + at.y) % TRAIL_SPACING == 0)
        board_write(board, at, (char[]){arrow, arrow});
}

/* Before a wave, a light trail shows where its crews will walk. */
static void draw_trails(const Board *board, const Battle *battle)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (int32_t i = 0; i < count && battle->phase == PHASE_BUILD; i++)
        follow_way(board, battle, &crews[i], draw_trail_step);
}

/* It follows the way and not the route's tiles, which know nothing of bends and barricades. */
static void letter_route(const Board *board, const Battle *battle, int32_t route)
{
    const WayTile *way = way_find(battle, GAIT_LANE, route, TIDE_LOW, false);
    Point at = battle->routes->routes[route].tiles[0];
    for (Direction step; (step = way_direction(way[map_index(&battle->map, at)])) != NOWHERE;) {
        at = point_step(at, step);
        board_write(board, at, (char[]){' ', overlay_route_mark(route)});
    }
}

/* Routes that nobody takes this wave are lettered but not coloured. */
static void draw_routes(const Board *board, const Battle *battle)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (int32_t route = battle->routes->route_count - 1; route >= 0; route--)
        letter_route(board, battle, route);
    for (int32_t i = 0; i < count; i++)
        if (!keeps_to_lane(&crews[i]))
            follow_way(board, battle, &crews[i], draw_route_step);
    for (int32_t route = battle->routes->route_count - 1; route >= 0; route--)
        for (int32_t i = 0; i < count; i++)
            if (keeps_to_lane(&crews[i]) && crews[i].route == route)
                follow_way(board, battle, &crews[i], draw_route_step);
}

/* The flow field of a deckhand, over all the land that has been seen. Towers block it. */
static void draw_flow(const Board *board, const Battle *battle)
{
    Flow *flow = flow_new(battle->map.width, battle->map.height);
    FlowCosts costs = flow_lane_costs(&battle->map, (Tide)battle_wave(battle)->tide);
    flow_weigh(flow, &battle->map, &costs);
    for (int32_t i = 0; i < battle->towers.count; i++)
        if (battle->towers.items[i].kind != TOWER_BARRICADE)
            flow_set_weight(flow, battle->towers.items[i].at, FLOW_BLOCKED);
    flow_flood(flow, &battle->routes->hoard, 1);
    /* On the lane he also heeds barricades and the law, as only his own way knows. */
    const WayTile *way = way_find(battle, GAIT_LANE, 0, (Tide)battle_wave(battle)->tide, false);
    Rect tiles = board_visible(board);
    FOR_EACH_POINT(at, tiles) {
        Direction step = way_direction(way[map_index(&battle->map, at)]);
        if (step == NOWHERE || !tile_is_lane(map_tile(&battle->map, at)))
            step = flow_direction(flow, at);
        if (!battlefield_is_fogged(battle, at))
            overlay_arrow(board, at, step);
    }
    flow_free(flow);
}

static int32_t guns_reaching(const Battle *battle, Point at)
{
    int32_t guns = 0;
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        guns += tower->figures.damage > 0 && battle_reaches(battle, &tower->figures, tower->at, at);
    }
    return guns;
}

static void draw_coverage(const Board *board, const Battle *battle)
{
    Rect tiles = board_visible(board);
    FOR_EACH_POINT(at, tiles) {
        Tile tile = map_tile(&battle->map, at);
        if (tile != TILE_LANE && tile != TILE_FORD)
            continue;
        int32_t guns = guns_reaching(battle, at);
        if (guns == 0)
            board_write(board, at, " 0");
        else
            board_put(board, at, (char[]){' ', guns > 9 ? '+' : (char)('0' + guns)},
                      look_tile(board->look, board->biome, TILE_LANE, LIGHT_REACH));
    }
}

static void draw_overlay(const Board *board, const Battle *battle, Overlay overlay)
{
    if (overlay == OVERLAY_TRAILS)
        draw_trails(board, battle);
    else if (overlay == OVERLAY_ROUTES)
        draw_routes(board, battle);
    else if (overlay == OVERLAY_FLOW)
        draw_flow(board, battle);
    else if (overlay == OVERLAY_COVERAGE)
        draw_coverage(board, battle);
}

static void light_plan(const Board *board, Point at)
{
    bool lane = tile_is_lane(map_tile(board->map, at));
    board_tint(board, at, look_ink(board->look, lane ? INK_PLAN_LANE : INK_PLAN));
}

static void draw_changes(const Board *board, const Battle *battle, const Battle *before)
{
    Rect tiles = board_visible(board);
    FOR_EACH_POINT(at, tiles)
        if (map_tile(&battle->map, at) != map_tile(&before->map, at))
            light_plan(board, at);
}

static void draw_aim(const Board *board, const Battle *battle, const Order *order)
{
    Rect bounds = charge_bounds(battle, order->powder, order->at);
    FOR_EACH_POINT(at, bounds)
        if (charge_covers(battle, order->powder, order->at, at))
            light_plan(board, at);
}

static void draw_threat(const Board *board, const Battle *battle)
{
    const Pirate *boss = battle_boss(battle);
    Ploy ploy = boss ? boss_warning(boss) : PLOY_NONE;
    if (ploy == PLOY_NONE)
        return;
    Rect bounds = rect_around(pirate_tile(boss), ploy_info[ploy].tiles);
    FOR_EACH_POINT(at, bounds)
        if (map_contains(&battle->map, at) && ploy_covers(ploy, pirate_tile(boss), at))
            board_put(board, at, tile_is_lane(map_tile(&battle->map, at)) ? "##" : "! ",
                      look_ink(board->look, INK_THREAT));
}

void battlefield_draw(const Board *board, const Battle *battle, const BattlefieldExtras *extras)
{
    terrain_draw(board, battle, extras->reach);
    draw_threat(board, battle);
    if (extras->before)
        draw_changes(board, battle, extras->before);
    if (extras->aimed)
        draw_aim(board, battle, extras->aimed);
    draw_overlay(board, battle, extras->overlay);
    if (extras->forecast)
        fates_draw(board, battle, extras->forecast);
    pieces_draw_ground(board, battle);
    if (extras->sparks)
        sparks_draw(extras->sparks, board);
    pieces_draw_standing(board, battle, extras->sparks);
}

void battlefield_print(const Battle *battle, Text *out)
{
    Canvas canvas = canvas_new(2 * battle->map.width, battle->map.height, COLORS_NONE);
    Board board = board_new(&canvas, THEME_DAY, &battle->map, battle->heights);
    battlefield_draw(&board, battle, &(BattlefieldExtras){.overlay = OVERLAY_NONE});
    canvas_print(&canvas, out);
    canvas_free(&canvas);
}
