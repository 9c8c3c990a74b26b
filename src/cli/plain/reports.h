/* What plain play can tell about an island and its battle. Each appends whole lines of a page. */
#ifndef SKERRY_CLI_PLAIN_REPORTS_H
#define SKERRY_CLI_PLAIN_REPORTS_H

#include "bot/forecast.h"
#include "view/page.h"
#include "voyage/game.h"

typedef void Report(const Game *game, Text *out);

/* What a question is about. A battle or an island that is past gives no answer. */
typedef enum { TOPIC_GAME, TOPIC_ISLAND, TOPIC_BATTLE } Topic;

/* If the topic is past, says so and returns true. */
bool report_if_past(const Game *game, Topic topic, Text *out);

/* Says the words if nothing has been appended since `start`. */
void report_if_empty(size_t start, const char *words, Text *out);

Report report_status, report_map, report_routes, report_caches, report_kit;
Report report_manifest, report_waves, report_towers, report_pirates;

/* The island's terms in brief, and in full. */
Report report_fleet, report_fleet_and_boss;
/* These two add nothing if there is nothing to tell. The deeds are those of the last wave. */
Report report_boss_ashore, report_deeds;

/* These want a forecast whose margin is ready. A verdict is the same in brief. */
void report_forecast(const Forecast *forecast, Text *out);
void report_verdict(const Forecast *forecast, Text *out);
void report_fates(const Battle *battle, const Forecast *forecast, Text *out);

/* What is on a tile. A tower's card, or what each tower of the kit would cover from a free site. */
void report_tile(const Battle *battle, Point at, Text *out);

#endif
