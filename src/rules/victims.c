#include "rules/victims.h"

void victims_add(Victims *victims, const Battle *battle, const Bucket *bucket)
{
    if (!bucket)
        return;
    const Member *members = &battle->arena->crowd.members.items[bucket->first];
    for (int32_t i = 0; i < bucket->count && victims->count < VICTIMS_MAX; i++) {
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
        victims_add(victims, battle, &crowd->buckets.items[crowd->found.items[i]]);
}
