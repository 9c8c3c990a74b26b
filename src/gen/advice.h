/* What to say when options cannot be met. */
#ifndef SKERRY_GEN_ADVICE_H
#define SKERRY_GEN_ADVICE_H

#include "gen/land.h"

/* Sets an error that names an option at fault, and a value for it that fitted when tried. */
void advice_for_options(const IslandOptions *options, const Land *land, Error *error);

#endif
