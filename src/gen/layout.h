/*
 * The middle lines of the lanes, drawn a step at a time on a grid of nodes. A node is one tile,
 * except on large maps, where it is a square of tiles so that the grid stays small.
 *
 * Each node drawn claims the square within `clearance` of it. A lane may enter a claim only if the
 * claim is its own and it has not turned back since making it. That one rule keeps lanes apart, so
 * no style can draw lanes that touch.
 */
#ifndef SKERRY_GEN_LAYOUT_H
#define SKERRY_GEN_LAYOUT_H

#include "base/rng.h"
#include "gen/frontier.h"
#include "gen/spec.h"

/* What it costs to cross a node. Low, flat land is cheapest. */
enum {
    COST_EASY = 10,
    COST_LAND_MAX = 48,
    COST_SHALLOWS = 64,
    COST_PEAK = 80,
    COST_SEA = 96,
    COST_OUTER_SEA = 128, /* water near the edge, where a lane would square off the coast */
};
enum { LAYOUT_LANES_MAX = ISLAND_DOCKS_MAX + 2, CACHE_SITES_MAX = 16 };

/* What a style wants on the ground. */
typedef enum { COVER_NATURAL, COVER_BARE, COVER_JUNGLE, COVER_ROCK } Cover;

typedef enum { ROLE_MAIN, ROLE_FEEDER, ROLE_SPLIT, ROLE_FORD } LaneRole;

typedef struct {
    Point at;
    Direction heading; /* of the step to it; NOWHERE on a dock */
    int32_t run;       /* how many steps in a row have gone that way */
} Node;

/* The main lane and the feeders start at docks. The others' last nodes lie on the main lane. */
typedef struct {
    LaneRole role;
    int32_t first;
    int32_t leaves, joins; /* nodes of the main lane, or -1 */
    int32_t clearance;     /* that it was drawn with */
} Lane;

/* Where the lane being drawn must end, and how many nodes the layout may have when it does. */
typedef struct {
    Point at;
    int32_t least, most;
} Goal;

typedef struct {
    const LaneSpec *spec;
    const Land *land;
    int32_t width, height;
    int32_t node_size; /* tiles from node to node */
    int32_t spacing;   /* the spec's, in nodes */
    Point origin;      /* the tile of the first node */
    Rect bounds;
    uint8_t *costs;
    int32_t *claims;   /* by place: one more than the first node to claim it, or 0 */
    uint8_t *cover;    /* by place, or NULL if it is all natural */
    Frontier frontier; /* kept from one path search to the next */
    int32_t turn_cost; /* what a path search adds for each turn */
    Rng rng;
    int64_t work;       /* steps drawn and searched so far, by which retries are bounded */
    int64_t work_limit; /* past which every search fails */

    /* Chosen afresh for each attempt. */
    int32_t target_length; /* the tiles of middle line that should give the spec's length */
    int32_t clearance;
    int32_t cost_max;     /* of a node that may be crossed */
    bool strict;          /* whether to reject a lane that is valid but poor */
    Point chunk_size;     /* in whole nodes */
    Point chunk_fraction; /* a fraction more, so that some chunks are a node larger */
    Point chunk_phase;    /* decides which chunks those are */
    Direction seaward;
    Point hoard;
    Goal goal;

    Node *nodes;
    int32_t count, capacity;
    Lane lanes[LAYOUT_LANES_MAX];
    int32_t lane_count;
    Point cache_sites[CACHE_SITES_MAX]; /* where the style wants the caches */
    int32_t cache_site_count;
} Layout;

Layout layout_new(const LaneSpec *spec, const Land *land);
void layout_free(Layout *layout);

/* The least clearance that leaves a tile between lanes of the spec's width. */
int32_t layout_clearance_min(const Layout *layout);
/* Makes every claim again at this size. A smaller one leaves more room for later lanes. */
void layout_set_clearance(Layout *layout, int32_t clearance);

void layout_open_lane(Layout *layout, LaneRole role, int32_t leaves);
/* Erases all but the first `count` lanes. */
void layout_keep_lanes(Layout *layout, int32_t count);
/* Erases all but the first `count` nodes. */
void layout_rewind(Layout *layout, int32_t count);

/* Draws a node with no checks: a dock, or a step at a junction. */
void layout_put(Layout *layout, Point at, Direction heading);
/* These extend the lane from its head, or last node. If blocked, they draw nothing and fail. */
bool layout_step(Layout *layout, Direction heading);
bool layout_line(Layout *layout, Point to);

/* The cover, for a style to fill in. */
uint8_t *layout_cover(Layout *layout);

static inline int32_t layout_index(const Layout *layout, Point at)
{
    return at.y * layout->width + at.x;
}

static inline bool layout_contains(const Layout *layout, Point at)
{
    return rect_contains((Rect){0, 0, layout->width, layout->height}, at);
}

static inline Point layout_tile(const Layout *layout, Point at)
{
    return point_add(layout->origin, point_times(at, layout->node_size));
}

static inline int32_t layout_cost(const Layout *layout, Point at)
{
    return layout->costs[layout_index(layout, at)];
}

static inline bool layout_is_water(const Layout *layout, Point at)
{
    return layout_cost(layout, at) >= COST_SHALLOWS && layout_cost(layout, at) != COST_PEAK;
}

static inline int32_t layout_claim(const Layout *layout, Point at)
{
    return layout_contains(layout, at) ? layout->claims[layout_index(layout, at)] : 0;
}

static inline Point layout_head(const Layout *layout)
{
    return layout->nodes[layout->count - 1].at;
}

static inline Direction layout_heading(const Layout *layout)
{
    return layout->nodes[layout->count - 1].heading;
}

static inline const Lane *layout_lane(const Layout *layout)
{
    return &layout->lanes[layout->lane_count - 1];
}

/* One past a lane's last node. */
static inline int32_t layout_lane_end(const Layout *layout, int32_t lane)
{
    return lane + 1 < layout->lane_count ? layout->lanes[lane + 1].first : layout->count;
}

static inline bool layout_passable(const Layout *layout, Point at)
{
    return rect_contains(layout->bounds, at) && layout_cost(layout, at) <= layout->cost_max;
}

static inline bool layout_at_goal(const Layout *layout)
{
    return point_equal(layout_head(layout), layout->goal.at) &&
           layout->count >= layout->goal.least && layout->count <= layout->goal.most;
}

/* Whether the lane may enter a node, if it goes there from its head without turning back. */
static inline bool layout_allows(const Layout *layout, Point at)
{
    if (!layout_passable(layout, at))
        return false;
    int32_t owner = layout->claims[layout_index(layout, at)] - 1;
    return owner < 0 || (owner >= layout_lane(layout)->first &&
                         point_manhattan(at, layout->nodes[owner].at) ==
                             point_manhattan(at, layout_head(layout)) + layout->count - 1 - owner);
}

/* Whether a step of the lane being drawn is right beside an earlier lane's claim. */
static inline bool layout_is_crowded(const Layout *layout, Point at, Direction heading)
{
    Point side = direction_offset(direction_turn(heading, 1));
    uint32_t earlier = (uint32_t)layout_lane(layout)->first;
    return (uint32_t)layout_claim(layout, point_add(at, side)) - 1 < earlier ||
           (uint32_t)layout_claim(layout, point_sub(at, side)) - 1 < earlier;
}

#endif
