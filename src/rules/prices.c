#include "rules/prices.h"

#include "rules/hooks.h"
#include "rules/tuning.h"

enum { COPPERS_PER_PIECE = 100 };

/* The price rises for each of the kind that is at the grade's level already, or above it. */
static int32_t grade_price(const Battle *battle, int32_t kind, int32_t grade)
{
    int32_t copies = 0;
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        copies += tower->kind == kind && grade_level(tower->grade) >= grade_level(grade);
    }
    int32_t rise = battle_stat(battle, STAT_PRICE_RISE, PRICE_RISE_PERCENT);
    int32_t price = percent_of(tower_info[kind].grades[grade].cost, 100 + rise * copies);
    int32_t percent = MODIFIED(battle, STAT_PRICE, 100, .kind = kind, .grade = grade);
    return int_max(percent_of(price, percent), 1);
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

int32_t bounty_pay(Battle *battle, const Pirate *pirate)
{
    int32_t coppers =
        pirate_info[pirate->kind].bounty * (100 - battle->crews.items[pirate->crew].poverty);
    coppers = int_scale(coppers, 100, elite_info[pirate->elite].count);
    coppers = battle->coppers + MODIFIED(battle, STAT_BOUNTY, coppers, .pirate = pirate);
    battle->coppers = coppers % COPPERS_PER_PIECE;
    tally_add(&battle->gold, coppers / COPPERS_PER_PIECE);
    return coppers / COPPERS_PER_PIECE;
}
