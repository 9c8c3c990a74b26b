#include "rules/prices.h"

#include "rules/hooks.h"
#include "rules/tuning.h"

/* The price rises for each of the kind that is at the grade's level already, or above it. */
static int32_t grade_price(const Battle *battle, int32_t kind, int32_t grade)
{
    int32_t copies = 0;
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        copies += tower->kind == kind && grade_level(tower->grade) >= grade_level(grade);
    }
    int32_t rise = battle_stat(battle, STAT_PRICE_RISE, PRICE_RISE_PERCENT);
    copies = battle_stat(battle, STAT_COPIES, copies);
    return percent_of(tower_info[kind].grades[grade].cost, 100 + rise * copies);
}

int32_t battle_price(const Battle *battle, int32_t kind)
{
    return grade_price(battle, kind, GRADE_FIRST);
}

int32_t battle_upgrade_price(const Battle *battle, const Tower *tower, int32_t grade)
{
    return grade_price(battle, tower->kind, grade);
}

int32_t battle_sale_value(const Battle *battle, const Tower *tower)
{
    return percent_of(tower->paid, battle_stat(battle, STAT_SALE, SALE_PERCENT));
}
