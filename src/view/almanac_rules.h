/* The almanac's first chapter: the rules in a few lines each. Both append pages. */
#ifndef SKERRY_VIEW_ALMANAC_RULES_H
#define SKERRY_VIEW_ALMANAC_RULES_H

#include "view/page.h"

void almanac_rules(Text *out);

/* The rule with this name, in any case, if there is one. */
void almanac_rule(const char *name, Text *out);

#endif
