/* What plain play can tell about a game. Each appends whole lines of a page. */
#ifndef SKERRY_CLI_PLAIN_REPORTS_H
#define SKERRY_CLI_PLAIN_REPORTS_H

#include "format/ending.h"
#include "view/page.h"

typedef void Report(const Game *game, Text *out);

/* What a question is about. The game keeps its last battle, but that is no answer once it is past.
 */
typedef enum { TOPIC_GAME, TOPIC_ISLAND, TOPIC_BATTLE } Topic;

/* If the topic is past, says so and returns true. */
bool report_lapse(const Game *game, Topic topic, Text *out);

Report report_status; /* one line: the wave, gold, chests and turn */
Report report_island, report_map, report_routes, report_caches, report_kit;
Report report_manifest, report_waves, report_forecast, report_towers, report_pirates;
Report report_relics, report_chart;

/* Where the game stands, and the order that it waits for. */
Report report_situation;

void report_sites(const Battle *battle, int32_t kind, int32_t most, Text *out);
/* What is on a tile. A tower's card, or what each tower of the kit would cover from a free site. */
void report_tile(const Battle *battle, Point at, Text *out);
void report_ending(const Ending *ending, Text *out);

#endif
