/* A ruined fort: the spelunky route through four rooms by four, each stamped from a template. */
#include <string.h>

#include "gen/lanes/styles.h"

enum { ROOMS_ACROSS = 4, TEMPLATE_WIDTH = 9, TEMPLATE_HEIGHT = 5, TEMPLATES_EACH = 3 };

typedef enum { ROOM_FILLER, ROOM_HALLWAY, ROOM_DROP, ROOM_LANDING, ROOM_KINDS } Room;

/* `#` is wall, `?` may be, `&` may be overgrown. Neighbours share walls, and lanes breach them. */
static const char templates[ROOM_KINDS][TEMPLATES_EACH][TEMPLATE_HEIGHT][TEMPLATE_WIDTH + 1] = {
    [ROOM_FILLER] = {{"#########", "#&......#", "........?", "#......&#", "#####?###"},
                     {"####.####", "#&&.....#", "#&......#", "#.......#", "#########"},
                     {"##?..####", "#.......#", "?........", "#.....&&#", "#########"}},
    [ROOM_HALLWAY] = {{"#########", "#.......#", ".........", "#.......#", "###...###"},
                      {"####?####", "#.......#", ".........", "#.......#", "####?####"},
                      {"######?.#", "#.......#", ".........", "#.......#", "#.?######"}},
    [ROOM_DROP] = {{"#########", "#.......#", ".........", "#.......#", "###...###"},
                   {"#####.?##", "#&......#", ".........", "#.......#", "###?.?###"},
                   {"###...###", "#.......#", ".........", "#.......#", "####.####"}},
    [ROOM_LANDING] = {{"###...###", "#.......#", ".........", "#.......#", "#########"},
                      {"##?..?###", "#.......#", ".........", "#......&#", "####?####"},
                      {"####.####", "#.......#", ".........", "?.......?", "#########"}},
};

/* The first room's middle on one axis, for the best centred fort that holds the hoard. */
static int32_t first_room(int32_t hoard, int32_t pitch, int32_t extent)
{
    int32_t ideal = (extent - (ROOMS_ACROSS - 1) * pitch) / 2;
    return hoard - pitch * int_clamp((hoard - ideal + pitch / 2) / pitch, 0, ROOMS_ACROSS - 1);
}

/* From the middle of the first room to the middle of the last. */
static Rect fort_of(const Plan *plan)
{
    return (Rect){first_room(plan->hoard.x, plan->pitch.x, plan->width),
                  first_room(plan->hoard.y, plan->pitch.y, plan->height),
                  (ROOMS_ACROSS - 1) * plan->pitch.x + 1, (ROOMS_ACROSS - 1) * plan->pitch.y + 1};
}

static bool draw(Plan *plan)
{
    Rect fort = fort_of(plan);
    while (!rect_contains(fort, plan_head(plan)))
        if (!plan_step(plan, plan_heading(plan)))
            return false;
    return spelunky_route(plan, fort);
}

/* A room that the route leaves for the next row is a drop, and one that it so enters a landing. */
static Room room_kind(const Plan *plan, Point middle)
{
    Direction onward = direction_turn(plan->seaward, 2);
    for (int32_t i = 0; i < plan->count; i++) {
        if (!point_equal(plan->nodes[i].at, middle))
            continue;
        if (i + 1 < plan->count && plan->nodes[i + 1].heading == onward)
            return ROOM_DROP;
        return plan->nodes[i].heading == onward ? ROOM_LANDING : ROOM_HALLWAY;
    }
    return ROOM_FILLER;
}

static Cover cover_of(char cell, bool lucky)
{
    if (cell == '#' || (cell == '?' && lucky))
        return COVER_ROCK;
    return cell == '&' && lucky ? COVER_JUNGLE : COVER_BARE;
}

/* Which of a template's `cells` covers a node of a room whose walls are `pitch` apart. */
static int32_t cell_at(int32_t node, int32_t pitch, int32_t cells, bool mirrored)
{
    int32_t wall = int_max(pitch / 16, 1), cell = cells - 1;
    if (node <= pitch - wall)
        cell = node < wall
                   ? 0
                   : 1 + (2 * (node - wall) + 1) * (cells - 2) / (2 * (pitch - 2 * wall + 1));
    return mirrored ? cells - 1 - cell : cell;
}

static void stamp(Plan *plan, Point middle, Room kind)
{
    int32_t which = rng_below(&plan->rng, TEMPLATES_EACH);
    uint64_t luck = rng_next(&plan->rng); /* a bit for each cell, and two for the mirrors */
    bool upright = plan->pitch.y > plan->pitch.x;
    Point pitch = upright ? (Point){plan->pitch.y, plan->pitch.x} : plan->pitch;
    Point corner = {middle.x - plan->pitch.x / 2, middle.y - plan->pitch.y / 2};
    for (int32_t y = 0; y <= pitch.y; y++) {
        int32_t row = cell_at(y, pitch.y, TEMPLATE_HEIGHT, luck >> 62 & 1);
        for (int32_t x = 0; x <= pitch.x; x++) {
            int32_t column = cell_at(x, pitch.x, TEMPLATE_WIDTH, luck >> 63);
            Point at = point_add(corner, upright ? (Point){y, x} : (Point){x, y});
            if (!plan_contains(plan, at) || plan->cover[plan_index(plan, at)] == COVER_ROCK)
                continue;
            plan->cover[plan_index(plan, at)] = (uint8_t)cover_of(
                templates[kind][which][row][column], luck >> (row * TEMPLATE_WIDTH + column) & 1);
        }
    }
}

static void furnish(Plan *plan)
{
    Rect fort = fort_of(plan);
    memset(plan_cover(plan), COVER_NATURAL, (size_t)plan->width * (size_t)plan->height);
    plan->hideout_count = 0;
    for (int32_t room = 0; room < ROOMS_ACROSS * ROOMS_ACROSS; room++) {
        Point middle = {fort.x + room % ROOMS_ACROSS * plan->pitch.x,
                        fort.y + room / ROOMS_ACROSS * plan->pitch.y};
        Room kind = room_kind(plan, middle);
        stamp(plan, middle, kind);
        if (kind == ROOM_FILLER)
            plan->hideouts[plan->hideout_count++] = middle;
    }
}

const LaneStyleInfo rooms_style = {
    .name = "rooms",
    .along = {.least = 200, .most = 270, .steps_max = 12},
    .across = {.least = 134, .most = 140},
    .turn_cost = 40,
    .draw = draw,
    .furnish = furnish,
};
