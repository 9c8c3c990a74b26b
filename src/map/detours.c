/*
 * A search spreads along the lane from every tile of the route at once. Where two of its fronts
 * meet, they close a loop, and Green's theorem tells what the loop goes round: each step south
 * "sweeps" the tiles west of it that are not lane, each step north takes them back, and over a
 * closed loop only the enclosed ones are left.
 */
#include "map/detours.h"

#include <string.h>

#include "base/mem.h"
#include "map/bfs.h"

/* A way that is this many times as long as the route is not counted as a branch. */
enum { STRETCH_MAX = 3 };
enum { ENCLOSED_MIN = 3, MEETINGS_MAX = 8 };

/* How the search came to a tile. Sweeps wrap round, since only their differences count. */
typedef struct {
    int32_t source; /* the place on the route that it left */
    uint32_t swept; /* since the dock */
    bool forded;
} Trail;

/* Two tiles side by side, reached from an earlier and a later place on the route. */
typedef struct {
    Point early, late;
    uint32_t enclosed;
    int32_t length; /* of the whole way through them */
} Meeting;

struct Detours {
    const Map *map;
    int32_t lane_width;
    uint16_t *west; /* by tile: how many of those west of it are not lane */
    Trail *trails;  /* by tile */
    Bfs search;
    Meeting meetings[MEETINGS_MAX + 1]; /* the shortest round each obstacle, shortest first */
    int32_t meeting_count;
};

Detours *detours_new(const Map *map, int32_t lane_width)
{
    Detours *detours = mem_zeroed(1, sizeof *detours);
    detours->map = map;
    detours->lane_width = lane_width;
    detours->west = mem_resize(NULL, map_area(map), sizeof *detours->west);
    detours->trails = mem_resize(NULL, map_area(map), sizeof *detours->trails);
    detours->search = bfs_new(map);
    for (int32_t y = 0, index = 0; y < map->height; y++) {
        for (int32_t x = 0, count = 0; x < map->width; x++, index++) {
            detours->west[index] = (uint16_t)count;
            count += !tile_is_lane((Tile)map->tiles[index]);
        }
    }
    return detours;
}

void detours_free(Detours *detours)
{
    bfs_free(&detours->search);
    free(detours->west);
    free(detours->trails);
    free(detours);
}

static uint32_t step_sweep(const Detours *detours, Point from, Point to)
{
    Point upper = from.y < to.y ? from : to;
    return (uint32_t)((to.y - from.y) * detours->west[map_index(detours->map, upper)]);
}

static bool encloses_enough(const Detours *detours, uint32_t enclosed)
{
    uint32_t least = (uint32_t)int_max(ENCLOSED_MIN, detours->lane_width * detours->lane_width);
    return enclosed >= least && -enclosed >= least;
}

static uint32_t route_sweep(const Detours *detours, const Route *route)
{
    uint32_t swept = 0;
    for (int32_t i = 1; i < route->length; i++)
        swept += step_sweep(detours, route->tiles[i - 1], route->tiles[i]);
    return swept;
}

bool detours_differ(const Detours *detours, const Route *a, const Route *b)
{
    return encloses_enough(detours, route_sweep(detours, a) - route_sweep(detours, b));
}

static Trail *trail_at(const Detours *detours, Point at)
{
    return &detours->trails[map_index(detours->map, at)];
}

/* One step back towards the route, from a tile that is not on it. */
static Point step_back(const Detours *detours, Point at)
{
    int32_t wanted = bfs_steps(&detours->search, at) - 1;
    Direction side = NORTH;
    while (bfs_steps(&detours->search, point_step(at, side)) != wanted)
        side++;
    return point_step(at, side);
}

static void lay_trails(Detours *detours, const Route *trunk, Tide tide)
{
    Bfs *search = &detours->search;
    bfs_clear(search);
    uint32_t swept = 0;
    for (int32_t i = 0; i < trunk->length; i++) {
        swept += step_sweep(detours, trunk->tiles[int_max(i - 1, 0)], trunk->tiles[i]);
        *trail_at(detours, trunk->tiles[i]) = (Trail){i, swept, false};
        bfs_start(search, trunk->tiles[i]);
    }
    bfs_run(search, tide == TIDE_LOW ? TILES_LANE : TILES_DRY_LANE, DIRECTIONS_STRAIGHT,
            STRETCH_MAX * trunk->length / 2);
    for (int32_t i = trunk->length; i < search->count; i++) {
        Point at = bfs_point(search, i), back = step_back(detours, at);
        Trail trail = *trail_at(detours, back);
        trail.swept += step_sweep(detours, back, at);
        trail.forded |= map_tile(detours->map, at) == TILE_FORD;
        *trail_at(detours, at) = trail;
    }
}

static void keep_if_short(Detours *detours, Meeting meeting)
{
    Meeting *kept = detours->meetings;
    int32_t slot = 0;
    while (slot < detours->meeting_count &&
           encloses_enough(detours, kept[slot].enclosed - meeting.enclosed))
        slot++;
    if (slot == detours->meeting_count)
        detours->meeting_count = int_min(slot + 1, MEETINGS_MAX);
    else if (kept[slot].length <= meeting.length)
        return;
    for (; slot > 0 && kept[slot - 1].length > meeting.length; slot--)
        kept[slot] = kept[slot - 1];
    kept[slot] = meeting;
}

static void try_meeting(Detours *detours, const Route *trunk, Tide tide, Point early, Point late)
{
    const Trail *out = trail_at(detours, early), *back = trail_at(detours, late);
    /* A loop that leaves the route and rejoins it at the same tile is not a detour. */
    if (back->source - out->source <= detours->lane_width)
        return;
    uint32_t enclosed = out->swept + step_sweep(detours, early, late) - back->swept;
    if (!encloses_enough(detours, enclosed) || (tide == TIDE_LOW && !out->forded && !back->forded))
        return;
    int32_t length = out->source + bfs_steps(&detours->search, early) +
                     bfs_steps(&detours->search, late) + trunk->length - 1 - back->source;
    keep_if_short(detours, (Meeting){early, late, enclosed, length});
}

static Route sketch(const Detours *detours, const Route *trunk, const Meeting *meeting)
{
    Route route = {.dock = trunk->dock, .length = meeting->length};
    route.tiles = mem_resize(NULL, (size_t)route.length, sizeof(Point));
    int32_t leaves = trail_at(detours, meeting->early)->source;
    int32_t rejoins = trail_at(detours, meeting->late)->source;
    int32_t middle = leaves + bfs_steps(&detours->search, meeting->early);
    int32_t tail = route.length - (trunk->length - rejoins);
    memcpy(route.tiles, trunk->tiles, (size_t)(leaves + 1) * sizeof(Point));
    memcpy(route.tiles + tail, trunk->tiles + rejoins,
           (size_t)(route.length - tail) * sizeof(Point));
    Point at = meeting->early;
    for (int32_t i = middle - 1; i > leaves; i--, at = step_back(detours, at))
        route.tiles[i] = at;
    at = meeting->late;
    for (int32_t i = middle; i < tail; i++, at = step_back(detours, at))
        route.tiles[i] = at;
    return route;
}

int32_t detours_find(Detours *detours, const Route *trunk, Tide tide, Route *sketches, int32_t most)
{
    lay_trails(detours, trunk, tide);
    detours->meeting_count = 0;
    for (int32_t i = 0; i < detours->search.count; i++) {
        Point at = bfs_point(&detours->search, i);
        for (int32_t side = 0; side < DIRECTIONS_STRAIGHT; side++) {
            Point next = point_step(at, (Direction)side);
            if (bfs_steps(&detours->search, next))
                try_meeting(detours, trunk, tide, at, next);
        }
    }
    int32_t count = int_min(detours->meeting_count, most);
    for (int32_t i = 0; i < count; i++) {
        sketches[i] = sketch(detours, trunk, &detours->meetings[i]);
        sketches[i].fords = tide == TIDE_LOW;
    }
    return count;
}
