/* Who stands where. */
#include "battle/crowd.h"

#include "battle/arena.h"

Crowd crowd_new(const Map *map)
{
    return (Crowd){.width = map->width,
                   .height = map->height,
                   .huddle_at = mem_zeroed(map_area(map), sizeof(uint16_t))};
}

void crowd_free(Crowd *crowd)
{
    free(crowd->huddle_at);
    free(crowd->huddles.items);
    free(crowd->members.items);
    free(crowd->places.items);
    free(crowd->found.items);
    free(crowd->fallen.items);
}

static void crowd_reset(Crowd *crowd, int32_t pirates)
{
    for (int32_t i = 0; i < crowd->huddles.count; i++) {
        Point at = crowd->huddles.items[i].at;
        crowd->huddle_at[at.y * crowd->width + at.x] = 0;
    }
    LIST_RESERVE(crowd->huddles, pirates);
    LIST_RESERVE(crowd->members, pirates);
    LIST_RESERVE(crowd->places, pirates);
    LIST_RESERVE(crowd->found, pirates);
    crowd->huddles.count = crowd->fallen.count = 0;
    crowd->members.count = crowd->places.count = pirates;
}

/* Returns how many were there before him. */
static int32_t crowd_join(Crowd *crowd, const Pirate *pirate)
{
    Point at = pirate_tile(pirate);
    uint16_t *slot = &crowd->huddle_at[at.y * crowd->width + at.x];
    if (!*slot) {
        crowd->huddles.items[crowd->huddles.count++] = (Huddle){.at = at};
        *slot = (uint16_t)crowd->huddles.count;
    }
    Huddle *huddle = &crowd->huddles.items[*slot - 1];
    Point offset = {pirate->fine.x & (FINE - 1), pirate->fine.y & (FINE - 1)};
    huddle->offsets = point_add(huddle->offsets, offset);
    huddle->velocities = point_add(huddle->velocities, pirate->velocity);
    return huddle->count++;
}

void crowd_sort(Crowd *crowd, const Battle *battle)
{
    const Pirate *pirates = battle->pirates.items;
    int32_t count = battle->pirates.count;
    crowd_reset(crowd, count);
    int32_t *places = crowd->places.items;
    for (int32_t i = 0; i < count; i++)
        places[i] = crowd_join(crowd, &pirates[i]);
    for (int32_t i = 0, first = 0; i < crowd->huddles.count; i++) {
        crowd->huddles.items[i].first = first;
        first += crowd->huddles.items[i].count;
    }
    for (int32_t i = 0; i < count; i++) {
        places[i] += crowd_huddle(crowd, pirate_tile(&pirates[i]))->first;
        crowd->members.items[places[i]] = (Member){i, pirates[i].fine};
    }
}

/* Looks through the huddles or through the tiles, whichever are fewer. */
void crowd_search(Crowd *crowd, Point centre, int32_t range)
{
    int32_t *found = crowd->found.items, count = 0;
    int32_t side = range / RANGE_UNIT * 2 + 1;
    if (crowd->huddles.count <= side * side) {
        for (int32_t i = 0; i < crowd->huddles.count; i++) {
            found[count] = i;
            count += in_range(centre, crowd->huddles.items[i].at, range);
        }
    } else {
        Rect box = range_bounds(centre, range, crowd->width, crowd->height);
        for (Point at = {0, box.y}; at.y < box.y + box.height; at.y++)
            for (at.x = box.x; at.x < box.x + box.width; at.x++) {
                int32_t huddle = crowd->huddle_at[at.y * crowd->width + at.x];
                if (huddle && in_range(centre, at, range))
                    found[count++] = huddle - 1;
            }
    }
    crowd->found.count = count;
}

void victims_add(Victims *victims, const Battle *battle, const Huddle *huddle)
{
    if (!huddle)
        return;
    const Member *members = &battle->arena->crowd.members.items[huddle->first];
    for (int32_t i = 0; i < huddle->count && victims->count < VICTIMS_MAX; i++) {
        Pirate *pirate = &battle->pirates.items[members[i].pirate];
        if (pirate->health > 0)
            victims->items[victims->count++] = pirate;
    }
}

void victims_near(Victims *victims, const Battle *battle, Point centre, int32_t range)
{
    Crowd *crowd = &battle->arena->crowd;
    crowd_search(crowd, centre, range);
    victims->count = 0;
    for (int32_t i = 0; i < crowd->found.count && victims->count < VICTIMS_MAX; i++)
        victims_add(victims, battle, &crowd->huddles.items[crowd->found.items[i]]);
}
