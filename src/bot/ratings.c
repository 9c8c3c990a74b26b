#include "bot/ratings.h"

#include "base/hash.h"

/* A relic's counter changes the key only when it doubles, or each wave would need new ratings. */
static uint64_t ratings_key(const Battle *battle)
{
    uint64_t key = hash_int(hash_int(HASH_START, battle->setup.level), battle->hooks.hooked.count);
    for (int32_t i = 0; i < battle->relics.count; i++) {
        const Held *held = &battle->relics.items[i];
        key = hash_int(hash_int(key, held->relic), held->copies);
        key = hash_int(key, __builtin_clz((uint32_t)held->counter + 1));
    }
    return key;
}

void ratings_renew(Ratings *ratings, const Battle *battle)
{
    uint64_t key = ratings_key(battle);
    if (key == ratings->key)
        return;
    ratings_free(ratings);
    ratings->key = key;
    testbed_start(&ratings->testbed, battle);
}

bool ratings_measure(Ratings *ratings, int32_t kind, int32_t pirate)
{
    if (ratings->measured[kind][pirate])
        return false;
    ratings->measured[kind][pirate] = true;
    for (int32_t grade = 0; grade < GRADE_COUNT; grade++) {
        if (tower_info[kind].grades[grade].cost == 0)
            continue;
        TowerGrade tower = {kind, grade};
        GradeRatings *rated = &ratings->grades[kind][grade];
        rated->against[pirate] = testbed_rate(&ratings->testbed, tower, pirate);
        rated->figures = testbed_figures(&ratings->testbed, tower);
        rated->income = testbed_income(&ratings->testbed, tower);
    }
    return true;
}

void ratings_free(Ratings *ratings)
{
    testbed_free(&ratings->testbed);
    memset(ratings, 0, sizeof *ratings);
}
