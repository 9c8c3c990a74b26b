#include "rules/crowd.h"

Crowd crowd_new(int32_t width, int32_t height)
{
    size_t area = (size_t)width * (size_t)height;
    return (Crowd){width, height, .bucket_at = mem_zeroed(area, sizeof(uint16_t))};
}

void crowd_free(Crowd *crowd)
{
    free(crowd->bucket_at);
    free(crowd->buckets.items);
    free(crowd->members.items);
    free(crowd->places.items);
    free(crowd->found.items);
}

static void crowd_reset(Crowd *crowd, int32_t pirates)
{
    for (int32_t i = 0; i < crowd->buckets.count; i++) {
        Point at = crowd->buckets.items[i].at;
        crowd->bucket_at[at.y * crowd->width + at.x] = 0;
    }
    LIST_RESERVE(crowd->buckets, pirates);
    LIST_RESERVE(crowd->members, pirates);
    LIST_RESERVE(crowd->places, pirates);
    LIST_RESERVE(crowd->found, pirates);
    crowd->buckets.count = 0;
    crowd->members.count = crowd->places.count = pirates;
}

/* Returns how many were there before him. */
static int32_t crowd_join(Crowd *crowd, const Pirate *pirate)
{
    Point at = pirate_tile(pirate);
    uint16_t *slot = &crowd->bucket_at[at.y * crowd->width + at.x];
    if (!*slot) {
        crowd->buckets.items[crowd->buckets.count++] = (Bucket){.at = at};
        *slot = (uint16_t)crowd->buckets.count;
    }
    Bucket *bucket = &crowd->buckets.items[*slot - 1];
    Point offset = {pirate->fine.x & (FINE - 1), pirate->fine.y & (FINE - 1)};
    bucket->offsets = point_add(bucket->offsets, offset);
    bucket->velocities = point_add(bucket->velocities, pirate->velocity);
    return bucket->count++;
}

void crowd_sort(Crowd *crowd, const Pirate *pirates, int32_t count)
{
    crowd_reset(crowd, count);
    int32_t *places = crowd->places.items;
    for (int32_t i = 0; i < count; i++)
        places[i] = crowd_join(crowd, &pirates[i]);
    for (int32_t i = 0, first = 0; i < crowd->buckets.count; i++) {
        crowd->buckets.items[i].first = first;
        first += crowd->buckets.items[i].count;
    }
    for (int32_t i = 0; i < count; i++) {
        places[i] += crowd_bucket(crowd, pirate_tile(&pirates[i]))->first;
        crowd->members.items[places[i]] = (Member){i, pirates[i].fine};
    }
}

/* Looks through the buckets or through the tiles, whichever are fewer. */
void crowd_search(Crowd *crowd, Point centre, int32_t range)
{
    int32_t *found = crowd->found.items, count = 0;
    int32_t side = range / RANGE_UNIT * 2 + 1;
    if (crowd->buckets.count <= side * side) {
        for (int32_t i = 0; i < crowd->buckets.count; i++) {
            found[count] = i;
            count += in_range(centre, crowd->buckets.items[i].at, range);
        }
    } else {
        Rect box = range_bounds(centre, range, crowd->width, crowd->height);
        for (Point at = {0, box.y}; at.y < box.y + box.height; at.y++)
            for (at.x = box.x; at.x < box.x + box.width; at.x++) {
                int32_t bucket = crowd->bucket_at[at.y * crowd->width + at.x];
                if (bucket && in_range(centre, at, range))
                    found[count++] = bucket - 1;
            }
    }
    crowd->found.count = count;
}
