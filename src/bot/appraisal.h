/*
 * A rough model of a defence, from the towers' figures alone. Each threat meets some firepower on
 * its way, and the strain is the sum of each one's share over the firepower that it meets. So a
 * tower is worth most against whoever the others neglect.
 */
#ifndef SKERRY_BOT_APPRAISAL_H
#define SKERRY_BOT_APPRAISAL_H

#include "bot/outlook.h"

typedef struct {
    int64_t against[THREATS_MAX];
} Firepower;

/* Of all the battle's towers. It notes their fire and delay in the outlook's stations. */
Firepower appraise_defence(Outlook *outlook, const Battle *battle);

/* What one tower would add to the defence last appraised, by its own fire and by delaying. */
Firepower appraise_tower(const Outlook *outlook, const Battle *battle, const TowerFigures *figures,
                         Point at);

int64_t appraise_strain(const Outlook *outlook, const Firepower *firepower);

/*
 * How much each threat's strain would be eased by such a tower reaching one more tile of its way.
 */
void appraise_needs(const Outlook *outlook, const Firepower *firepower, const TowerFigures *figures,
                    int64_t needs[THREATS_MAX]);

#endif
