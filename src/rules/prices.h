/* What towers cost and sell for, and what pirates pay. */
#ifndef SKERRY_RULES_PRICES_H
#define SKERRY_RULES_PRICES_H

#include "rules/state.h"

/* Of the next copy of a kind. An upgrade too costs more for each that has gone as far. */
int32_t battle_price(const Battle *battle, int32_t kind);
int32_t battle_upgrade_price(const Battle *battle, const Tower *tower, int32_t grade);
int32_t battle_sale_value(const Battle *battle, const Tower *tower);

/* Pays the bounty on him, and returns the whole pieces of gold that it came to. */
int32_t bounty_pay(Battle *battle, const Pirate *pirate);

#endif
