/* A* with a binary heap. Its marks are dated, so that no search pays to clear the last one's. */
#include "gen/search.h"

#include "base/mem.h"
#include "gen/lanes/styles.h"

/* Running close beside another lane costs this much more. */
enum { CROWDING_COST = 24, VISITS_MAX = 1 << 18 };

/*
 * What each step still to go is reckoned to cost. A branch's is a high guess, which finds a cheap
 * way, if not the cheapest, in far fewer visits.
 */
enum { ESTIMATE_OF_MAIN = COST_EASY, ESTIMATE_OF_BRANCH = 3 * COST_EASY };

typedef struct {
    uint32_t date;
    int32_t cost, steps;
    uint8_t heading;
    bool closed;
} Visit;

struct Search {
    Visit *visits; /* by place */
    uint32_t date;
    uint64_t *heap; /* the estimate, then y, then x, so that no two tie */
    int32_t count, capacity;
};

Search *search_new(size_t area)
{
    Search *search = mem_zeroed(1, sizeof *search);
    search->visits = mem_zeroed(area, sizeof *search->visits);
    return search;
}

void search_free(Search *search)
{
    free(search->visits);
    free(search->heap);
    free(search);
}

static void heap_push(Search *search, int32_t estimate, Point at)
{
    if (search->count == search->capacity)
        search->heap =
            mem_reserve(search->heap, &search->capacity, search->count + 128, sizeof(uint64_t));
    uint64_t item = (uint64_t)estimate << 32 | (uint32_t)(at.y << 16 | at.x);
    int32_t slot = search->count++;
    for (; slot > 0 && search->heap[(slot - 1) / 2] > item; slot = (slot - 1) / 2)
        search->heap[slot] = search->heap[(slot - 1) / 2];
    search->heap[slot] = item;
}

static Point heap_pop(Search *search)
{
    uint64_t *heap = search->heap, top = heap[0], last = heap[--search->count];
    int32_t slot = 0;
    for (int32_t child = 1; child < search->count; slot = child, child = 2 * child + 1) {
        child += heap[child + 1] < heap[child]; /* `last` is still there to be read */
        if (heap[child] >= last)
            break;
        heap[slot] = heap[child];
    }
    heap[slot] = last;
    return (Point){(int32_t)(top & UINT16_MAX), (int32_t)(top >> 16 & UINT16_MAX)};
}

bool search_is_crowded(const Plan *plan, Point at, Direction heading)
{
    Point side = direction_offset(direction_turn(heading, 1));
    uint32_t earlier = (uint32_t)plan_lane(plan)->first;
    return (uint32_t)plan_shadow(plan, point_add(at, side)) - 1 < earlier ||
           (uint32_t)plan_shadow(plan, point_sub(at, side)) - 1 < earlier;
}

static int32_t step_cost(const Plan *plan, Point at, Direction heading)
{
    int32_t cost = plan_cost(plan, at);
    Role role = plan_lane(plan)->role;
    if (role == ROLE_FORD)
        cost = plan_is_wet(plan, at) ? COST_EASY : cost + COST_EASY;
    return role != ROLE_MAIN && search_is_crowded(plan, at, heading) ? cost + CROWDING_COST : cost;
}

static void try_neighbours(Plan *plan, Point at, Point to, int32_t steps_max)
{
    Search *search = plan->search;
    Visit from = search->visits[plan_index(plan, at)];
    int32_t turn_cost = lane_styles[plan->brief->style]->turn_cost;
    int32_t estimate = plan->lane_count == 1 ? ESTIMATE_OF_MAIN : ESTIMATE_OF_BRANCH;
    for (Direction heading = NORTH; heading <= WEST; heading++) {
        Point next = point_step(at, heading);
        int32_t left = point_manhattan(next, to);
        if (from.steps + left >= steps_max || !plan_allows(plan, next))
            continue;
        Visit *visit = &search->visits[plan_index(plan, next)];
        if (visit->date == search->date && visit->closed)
            continue;
        int32_t cost =
            from.cost + step_cost(plan, next, heading) + (heading == from.heading ? 0 : turn_cost);
        if (visit->date != search->date || cost < visit->cost) {
            *visit = (Visit){search->date, cost, from.steps + 1, (uint8_t)heading, false};
            heap_push(search, cost + left * estimate, next);
        }
    }
}

/* The way is known from its end, so it is turned round in place and then drawn. */
static bool draw_way(Plan *plan, Point to)
{
    Visit *visits = plan->search->visits;
    Point at = to;
    for (uint8_t onward = NOWHERE;;) {
        Visit *visit = &visits[plan_index(plan, at)];
        Direction inward = (Direction)visit->heading;
        visit->heading = onward;
        if (visit->steps == 0)
            break;
        onward = (uint8_t)inward;
        at = point_sub(at, direction_offset(inward));
    }
    int32_t count = plan->count;
    while (!point_equal(plan_head(plan), to)) {
        if (!plan_step(plan, (Direction)visits[plan_index(plan, plan_head(plan))].heading)) {
            plan_rewind(plan, count);
            return false;
        }
    }
    return true;
}

bool search_line(Plan *plan, Point to)
{
    if (plan->work > plan->work_limit)
        return false;
    Search *search = plan->search;
    int32_t steps_max = plan->goal.most - plan->count - point_manhattan(to, plan->goal.at);
    search->date++;
    search->count = 0;
    search->visits[plan_index(plan, plan_head(plan))] =
        (Visit){.date = search->date, .heading = (uint8_t)plan_heading(plan)};
    heap_push(search, 0, plan_head(plan));
    for (int32_t visits = 0; search->count > 0 && visits < VISITS_MAX; visits++) {
        Point at = heap_pop(search);
        Visit *visit = &search->visits[plan_index(plan, at)];
        if (point_equal(at, to))
            return draw_way(plan, to);
        if (visit->closed)
            continue;
        visit->closed = true;
        plan->work += 4;
        try_neighbours(plan, at, to, steps_max);
    }
    return false;
}
