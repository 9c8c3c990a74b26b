/* What to say when options cannot be met. */
#ifndef SKERRY_GEN_ADVICE_H
#define SKERRY_GEN_ADVICE_H

#include "gen/land.h"

/* Names an option at fault, and a value for it that has been tried on this land and fits. */
void advice_give(const IslandOptions *options, const Land *land, Error *error);

#endif
