/* What plain play can tell of the ship, of what is on offer, and of the sea. */
#ifndef SKERRY_CLI_PLAIN_REPORTS_VOYAGE_H
#define SKERRY_CLI_PLAIN_REPORTS_VOYAGE_H

#include "cli/plain/reports.h"

Report report_stores, report_ship, report_relics, report_chart;

/* The open draft, port or event, and the orders that answer it. */
Report report_offers;
/* One line if a draft is waiting during a battle, and otherwise nothing. */
Report report_waiting_offer;
/* All that there is to decide between islands, at the present stage. */
Report report_sea;

/* The island, its terms, and on the first one the ship. */
Report report_landing;

#endif
