#include "view/field_overlay.h"

#include "battle/query.h"
#include "view/overlay.h"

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

/* A crew on a lane shows its route's letter, and one with a way of its own shows its initial. */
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

/* Before a wave, a light trail shows the ways that it will take. */
static void draw_trails(const Board *board, const Battle *battle)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (int32_t i = 0; i < count && battle->phase == PHASE_BUILD; i++)
        follow_way(board, battle, &crews[i], draw_trail_step);
}

/* Routes that nobody takes this wave are lettered but not coloured. */
static void draw_routes(const Board *board, const Battle *battle)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (int32_t index = battle->routes->route_count - 1; index >= 0; index--) {
        const Route *route = &battle->routes->routes[index];
        for (int32_t i = 1; i + 1 < route->length; i++)
            board_write(board, route->tiles[i], (char[]){' ', overlay_route_mark(index)});
    }
    for (int32_t i = 0; i < count; i++)
        if (!keeps_to_lane(&crews[i]))
            follow_way(board, battle, &crews[i], draw_route_step);
    for (int32_t route = battle->routes->route_count - 1; route >= 0; route--)
        for (int32_t i = 0; i < count; i++)
            if (keeps_to_lane(&crews[i]) && crews[i].route == route)
                follow_way(board, battle, &crews[i], draw_route_step);
}

/* A deckhand's field over all the land that has been seen, with the towers in his way. */
static void draw_flow(const Board *board, const Battle *battle)
{
    Flow *flow = flow_new(battle->map.width, battle->map.height);
    FlowCosts costs = flow_lane_costs(&battle->map, (Tide)battle_wave(battle)->tide);
    flow_weigh(flow, &battle->map, &costs);
    for (int32_t i = 0; i < battle->towers.count; i++)
        if (battle->towers.items[i].kind != TOWER_BARRICADE)
            flow_set_weight(flow, battle->towers.items[i].at, FLOW_BLOCKED);
    flow_flood(flow, &battle->routes->hoard, 1);
    Rect tiles = board_visible(board);
    FOR_EACH_POINT(at, tiles)
        if (!field_is_fogged(battle, at))
            overlay_arrow(board, at, flow_direction(flow, at));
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

void field_overlay_draw(const Board *board, const Battle *battle, Overlay overlay)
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
