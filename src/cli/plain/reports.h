/* What plain play can tell about a game. Each appends whole lines of a page. */
#ifndef SKERRY_CLI_PLAIN_REPORTS_H
#define SKERRY_CLI_PLAIN_REPORTS_H

#include "view/page.h"
#include "voyage/game.h"

typedef void Report(const Game *game, Text *out);

/* What a question is about. A battle or an island that is past gives no answer. */
typedef enum { TOPIC_GAME, TOPIC_ISLAND, TOPIC_BATTLE } Topic;

/* If the topic is past, says so and returns true. */
bool report_if_past(const Game *game, Topic topic, Text *out);

Report report_island, report_map, report_routes, report_caches, report_kit;
Report report_manifest, report_waves, report_forecast, report_towers, report_pirates;
Report report_relics, report_chart;

/* Where the game stands, and the order that it waits for. */
Report report_situation;

void report_sites(const Battle *battle, int32_t kind, int32_t most, Text *out);
/* What is on a tile. A tower's card, or what each tower of the kit would cover from a free site. */
void report_tile(const Battle *battle, Point at, Text *out);

#endif
