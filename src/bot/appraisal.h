/*
 * A rough model of a defence, from the towers' figures alone. Each threat meets some firepower on
 * its way, and the risk is the sum of each one's share over the firepower that it meets. So a
 * tower is worth most against whoever the others neglect.
 */
#ifndef SKERRY_BOT_APPRAISAL_H
#define SKERRY_BOT_APPRAISAL_H

#include "bot/threats.h"

typedef struct {
    int64_t against[THREATS_MAX];
} Firepower;

/* Of all the battle's towers. It notes their fire and delay in the threats's tiles. */
Firepower appraise_defence(Threats *threats, const Battle *battle);

/* What one tower would add to the defence last appraised, by its own fire and by delaying. */
Firepower appraise_tower(const Threats *threats, const Battle *battle, const TowerFigures *figures,
                         Point at);

int64_t appraise_risk(const Threats *threats, const Firepower *firepower);

/*
 * How much each threat's risk would be eased by such a tower reaching one more tile of its way.
 */
void appraise_needs(const Threats *threats, const Firepower *firepower, const TowerFigures *figures,
                    int64_t needs[THREATS_MAX]);

#endif
