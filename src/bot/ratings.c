#include "bot/ratings.h"

#include "base/hash.h"

/*
 * Of the effects that can touch a kind of tower. A relic's counter changes it only when it has
 * grown fourfold, or each wave would need new ratings.
 */
static uint64_t kind_key(const Battle *battle, int32_t kind)
{
    const Setup *setup = &battle->setup;
    uint64_t key = hash_int(hash_int(hash_int(HASH_START, setup->level), setup->ship), setup->law);
    for (int32_t i = 0; i < battle->relics.count; i++) {
        const Held *held = &battle->relics.items[i];
        const Effect *relic = relic_at(held->relic);
        if (relic->sort == SORT_REFIT && !relic->wide && (int32_t)relic->tower != kind)
            continue;
        key = hash_int(hash_int(key, held->relic), held->copies);
        key = hash_int(key, __builtin_clz((uint32_t)held->counter + 1) / 2);
    }
    return key;
}

void ratings_renew(Ratings *ratings, const Battle *battle)
{
    bool changed = false;
    for (int32_t kind = 0; kind < TOWER_COUNT; kind++) {
        uint64_t key = kind_key(battle, kind);
        if (key == ratings->keys[kind])
            continue;
        changed = true;
        ratings->keys[kind] = key;
        memset(ratings->grades[kind], 0, sizeof ratings->grades[kind]);
        memset(ratings->measured[kind], 0, sizeof ratings->measured[kind]);
    }
    if (changed)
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
