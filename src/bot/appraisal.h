/*
 * Estimates a defence from its towers' ratings and the tiles that they reach. Each threat meets
 * some firepower on its way, and the risk is the sum of each one's share over the firepower that
 * it meets. So a tower is worth most against whoever the others neglect.
 */
#ifndef SKERRY_BOT_APPRAISAL_H
#define SKERRY_BOT_APPRAISAL_H

#include "bot/ratings.h"
#include "bot/threats.h"

typedef struct {
    int64_t against[THREATS_MAX];
} Firepower;

/* Of all the battle's towers. It notes their fire and aid in the threats' path tiles. */
Firepower appraise_defence(Threats *threats, const Ratings *ratings, const Battle *battle);

/* What one tower would add to the defence last appraised, by its own fire and by its aid. */
Firepower appraise_tower(const Threats *threats, const Ratings *ratings, const Battle *battle,
                         const Tower *tower);

int64_t appraise_risk(const Threats *threats, const Firepower *firepower);

/* How much risk such a tower would remove by reaching one more tile of each threat's way. */
void appraise_needs(const Threats *threats, const Firepower *firepower, const GradeRatings *rated,
                    int64_t needs[THREATS_MAX]);

#endif
