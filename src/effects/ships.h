/* Ships: what a voyage sets out with. Each has a kit, a powder order, and a rule with a price. */
#ifndef SKERRY_EFFECTS_SHIPS_H
#define SKERRY_EFFECTS_SHIPS_H

#include "effects/relics.h"

enum { SHIP_SLOOP, SHIP_KIT = 4 };

typedef struct {
    Effect rule;       /* its id and name are the ship's */
    const char *pitch; /* how she plays */
    TowerKind kit[SHIP_KIT];
    PowderKind order;
    Family family; /* of relics, which her offers lean toward */
    int32_t chests;
} ShipInfo;

extern const ShipInfo ship_info[];
int32_t ship_count(void);
IdOf ship_id;

/* The error lists the ships. Case does not matter. */
bool ship_parse(int32_t *ship, const char *name, Error *error);
/* The one that sails when none is asked for. */
int32_t ship_of_seed(uint64_t seed);

/* Gives a setup the ship, with her kit and her chests. */
void ship_fit_out(Setup *setup, int32_t ship);

/* The PowderKinds that a setup has, with the ship's own first. Returns how many. */
int32_t setup_orders(const Setup *setup, int32_t kinds[POWDER_ORDERS_MAX]);
bool setup_has_order(const Setup *setup, int32_t kind);

#endif
