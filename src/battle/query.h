/* All that the screen and the bots may ask of a battle. */
#ifndef SKERRY_BATTLE_QUERY_H
#define SKERRY_BATTLE_QUERY_H

#include "battle/battle.h"
#include "rules/bosses.h"
#include "rules/caches.h"
#include "rules/charges.h"
#include "rules/dares.h"
#include "rules/figures.h"
#include "rules/landing.h"
#include "rules/prices.h"
#include "rules/sites.h"
#include "rules/spades.h"
#include "rules/status.h"
#include "rules/terrain.h"
#include "rules/ways.h"

#endif
