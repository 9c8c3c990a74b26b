#include "cli/plain/reports_voyage.h"

#include <string.h>

#include "view/words.h"

void report_stores(const Game *game, Text *out)
{
    words_stores(game, MEDIUM_PLAIN, out);
    text_add(out, ".\n");
}

void report_ship(const Game *game, Text *out)
{
    words_build(game, out);
    report_stores(game, out);
}

void report_relics(const Game *game, Text *out)
{
    size_t start = out->length;
    words_relics(game, out);
    report_if_empty(start, "You carry no relic.", out);
}

void report_chart(const Game *game, Text *out)
{
    size_t start = out->length;
    int32_t courses[CHART_BREADTH];
    int32_t count = chart_courses(&game->chart, game_position(game), courses);
    for (int32_t i = 0; i < count; i++) {
        text_addf(out, "%d. ", i + 1);
        words_course(game, courses[i], out);
    }
    report_if_empty(start, "No island lies beyond this one.", out);
}

/* The courses are numbered too, so each ware has its verb before its number. */
static void write_port(const Game *game, Text *out)
{
    Text wares = {0};
    words_offers(game, &wares);
    text_add(out, "You are in port. ");
    report_stores(game, out);
    for (char *rest, *line = strtok_r(wares.bytes, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest))
        text_addf(out, "buy %s\n", line);
    text_add(out, "Shop with: buy N. Then leave, to meet what lies at sea.\n");
    text_free(&wares);
}

static void write_draft(const Game *game, Text *out)
{
    if (game->stage == STAGE_BATTLE)
        text_add(out, "An offer is open. It waits until you answer it, or leave the island.\n");
    words_offers(game, out);
    text_addf(out, "You may pass, for %d doubloons, or redraw, which takes %d of your %d.\n",
              PASS_DOUBLOONS, game_redraw_price(game), game->battle.stores.doubloons);
    text_add(out, "Take one with: pick N\n");
}

void report_offers(const Game *game, Text *out)
{
    if (game_has_draft(game)) {
        write_draft(game, out);
    } else if (game->stage == STAGE_PORT) {
        write_port(game, out);
    } else if (game->stage == STAGE_ENCOUNTER) {
        words_offers(game, out);
        report_stores(game, out);
        text_add(out, "Answer with: pick N\n");
    } else {
        text_add(out, "No offer, port or event is open.\n");
    }
}

void report_waiting_offer(const Game *game, Text *out)
{
    if (!game_has_draft(game))
        return;
    if (game->drafts_due == 0)
        text_add(out, "An offer is waiting");
    else
        text_addf(out, "%d offers are waiting", 1 + game->drafts_due);
    text_addf(out, "%s. Hear it with: offer\n",
              battle_is_over(&game->battle) ? ", and leaving would pass it up" : "");
}

/* A script from before there were ports expects the chart after its pick, so a port ends in it. */
void report_sea(const Game *game, Text *out)
{
    if (game->stage != STAGE_CHART)
        report_offers(game, out);
    if (game->stage != STAGE_PORT && game->stage != STAGE_CHART)
        return;
    report_chart(game, out);
    text_add(out, "Set your course with: sail N\n");
}

void report_landing(const Game *game, Text *out)
{
    const Map *map = &game->battle.map;
    const Effect *ship = &ship_info[game->setup.ship].rule;
    text_add(out, map_name(map));
    if (game->kind == GAME_VOYAGE)
        text_addf(out, ", island %d of %d", game->visit_count, chart_length(&game->chart));
    if (*game->seed.text)
        text_addf(out, ", seed %s", game->seed.text);
    text_addf(out, ". Level: %s. %d by %d tiles. Par keeps %d of %d chests.\n",
              level_rank(game->setup.level), map->width, map->height, game->par.chests,
              game->kind == GAME_VOYAGE ? CHESTS_MAX : game->first_setup.chests);
    if (game->visit_count == 1)
        text_addf(out, "Ship: %s. %s\n", ship->name, ship->description);
    report_fleet(game, out);
    report_stores(game, out);
}
