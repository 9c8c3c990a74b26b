/* The questions that are answered by trying things out: each gives its words and its data. */
#ifndef SKERRY_CLI_PLAIN_ADVICE_H
#define SKERRY_CLI_PLAIN_ADVICE_H

#include "cli/plain/talk.h"

/* The best sites for a kind of tower, or with NONE a few for each of the kit. */
void advise_sites(Talk *talk, int32_t kind);
void advise_spades(Talk *talk);
void advise_dare(Talk *talk);

/* Each powder order that is aboard, and then advise_shots. */
void advise_powder(Talk *talk);
/* The best target of each order that can be fired now, and the forecast if it were. */
void advise_shots(Talk *talk);

/* The forecast in full: what its margin means, and each crew's fate. */
void advise_forecast(Talk *talk);

#endif
