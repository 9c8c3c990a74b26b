/*
 * The middle lines of the lanes, drawn a step at a time on a grid of nodes. A node is a tile on all
 * but large maps, where it stands for a square of them, so that any size is as quick to plan.
 *
 * Each node drawn casts a shadow `reach` nodes round it. A lane may enter a shadow only if it is
 * its own, and it has not turned back since casting it. That one rule keeps lanes apart, so a style
 * can wander as it likes and never draw a lane that is not valid.
 */
#ifndef SKERRY_GEN_PLAN_H
#define SKERRY_GEN_PLAN_H

#include "base/rng.h"
#include "gen/brief.h"

/* What it costs to cross a node. Low, flat land is cheapest. */
enum {
    COST_EASY = 10,
    COST_LAND_MAX = 48,
    COST_SHALLOWS = 64,
    COST_PEAK = 80,
    COST_SEA = 96,
    COST_OFFING = 128, /* water near the edge, where a lane would square off the coast */
};
enum { PLAN_LANES_MAX = ISLAND_DOCKS_MAX + 2, PLAN_HIDEOUTS_MAX = 16 };

/* What a style wants on the ground. */
typedef enum { COVER_NATURAL, COVER_BARE, COVER_JUNGLE, COVER_ROCK } Cover;

typedef enum { ROLE_MAIN, ROLE_FEEDER, ROLE_SPLIT, ROLE_FORD } Role;

typedef struct {
    Point at;
    Direction heading; /* of the step to it; NOWHERE on a dock */
    int32_t run;       /* how many steps in a row have gone that way */
} Node;

/* The main lane and the feeders start at docks. The others' last nodes lie on the main lane. */
typedef struct {
    Role role;
    int32_t first;
    int32_t leaves, joins; /* nodes of the main lane, or -1 */
    int32_t reach;         /* that it was drawn with */
} Lane;

/* Where the lane being drawn must end, and how many nodes the plan may have when it does. */
typedef struct {
    Point at;
    int32_t least, most;
} Goal;

typedef struct Search Search;

typedef struct {
    const Brief *brief;
    const Land *land;
    int32_t width, height;
    int32_t zoom;    /* tiles from node to node */
    int32_t spacing; /* the brief's, in nodes */
    Point origin;    /* the tile of the first node */
    Rect bounds;
    uint8_t *costs;
    int32_t *shadows; /* by place: one more than the first node that shades it, or 0 */
    uint8_t *cover;   /* by place, or NULL if it is all natural */
    Search *search;
    Rng rng;
    int64_t work;       /* steps drawn and searched so far, by which retries are bounded */
    int64_t work_limit; /* past which every search fails */

    /* Chosen afresh for each attempt. */
    int32_t aim; /* the tiles of middle line that should give the brief's length */
    int32_t reach;
    int32_t ceiling; /* the dearest node that may be crossed */
    bool fussy;      /* whether to turn down a lane that is valid but dull */
    Point pitch;     /* the size of a chunk */
    Point stretch;   /* a fraction more, so that some chunks are a node larger than the rest */
    Point phase;     /* which of them are */
    Direction seaward;
    Point hoard;
    Goal goal;

    Node *nodes;
    int32_t count, capacity;
    Lane lanes[PLAN_LANES_MAX];
    int32_t lane_count;
    Point hideouts[PLAN_HIDEOUTS_MAX]; /* where the style would have the caches */
    int32_t hideout_count;
} Plan;

Plan plan_new(const Brief *brief, const Land *land);
void plan_free(Plan *plan);

/* The least reach that leaves a tile between lanes of the brief's width. */
int32_t plan_reach_min(const Plan *plan);
/* A reach less than the one that drew the lanes leaves more room for those to come. */
void plan_set_reach(Plan *plan, int32_t reach);

void plan_open_lane(Plan *plan, Role role, int32_t leaves);
/* Rubs out all but the first `count` lanes. */
void plan_keep_lanes(Plan *plan, int32_t count);
/* Rubs out all but the first `count` nodes. */
void plan_rewind(Plan *plan, int32_t count);

/* Draws a node with no checks: a dock, or a step at a junction. */
void plan_put(Plan *plan, Point at, Direction heading);
/* These draw on from the head. They are false, and draw nothing, where the way is shut. */
bool plan_step(Plan *plan, Direction heading);
bool plan_line(Plan *plan, Point to);

/* The cover, for a style to fill in. */
uint8_t *plan_cover(Plan *plan);

static inline int32_t plan_index(const Plan *plan, Point at)
{
    return at.y * plan->width + at.x;
}

static inline bool plan_contains(const Plan *plan, Point at)
{
    return rect_contains((Rect){0, 0, plan->width, plan->height}, at);
}

static inline Point plan_tile(const Plan *plan, Point at)
{
    return point_add(plan->origin, point_times(at, plan->zoom));
}

static inline int32_t plan_cost(const Plan *plan, Point at)
{
    return plan->costs[plan_index(plan, at)];
}

static inline bool plan_is_wet(const Plan *plan, Point at)
{
    return plan_cost(plan, at) >= COST_SHALLOWS && plan_cost(plan, at) != COST_PEAK;
}

static inline int32_t plan_shadow(const Plan *plan, Point at)
{
    return plan_contains(plan, at) ? plan->shadows[plan_index(plan, at)] : 0;
}

static inline Point plan_head(const Plan *plan)
{
    return plan->nodes[plan->count - 1].at;
}

static inline Direction plan_heading(const Plan *plan)
{
    return plan->nodes[plan->count - 1].heading;
}

static inline const Lane *plan_lane(const Plan *plan)
{
    return &plan->lanes[plan->lane_count - 1];
}

/* One past a lane's last node. */
static inline int32_t plan_lane_end(const Plan *plan, int32_t lane)
{
    return lane + 1 < plan->lane_count ? plan->lanes[lane + 1].first : plan->count;
}

static inline bool plan_passable(const Plan *plan, Point at)
{
    return rect_contains(plan->bounds, at) && plan_cost(plan, at) <= plan->ceiling;
}

static inline bool plan_at_goal(const Plan *plan)
{
    return point_equal(plan_head(plan), plan->goal.at) && plan->count >= plan->goal.least &&
           plan->count <= plan->goal.most;
}

/* Whether the lane may enter a node, if it goes there from its head without turning back. */
static inline bool plan_allows(const Plan *plan, Point at)
{
    if (!plan_passable(plan, at))
        return false;
    int32_t caster = plan->shadows[plan_index(plan, at)] - 1;
    return caster < 0 || (caster >= plan_lane(plan)->first &&
                          point_manhattan(at, plan->nodes[caster].at) ==
                              point_manhattan(at, plan_head(plan)) + plan->count - 1 - caster);
}

#endif
