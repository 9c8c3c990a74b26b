#include "recording/review.h"

#include <stdio.h>

#include "voyage/game_records.h"

/* How far the orders have taken the game. It is followed by the orders alone, with no rules. */
typedef struct {
    int32_t island; /* an index into the chart, or NONE if an order sailed off it */
    int32_t visit, waves;
    int32_t landed; /* the turn */
} Progress;

/* A tile is one character here, so that a page holds the map and the orders' tiles can be found. */
static void write_map(const Map *map, Text *out)
{
    enum { RULER_STEP = 5 };
    text_add(out, "    0");
    for (int32_t x = RULER_STEP; x < map->width; x += RULER_STEP)
        text_addf(out, "%*s%d", RULER_STEP - snprintf(NULL, 0, "%d", x - RULER_STEP), "", x);
    for (Point at = {0, 0}; at.y < map->height; at.y++) {
        text_addf(out, "\n%3d ", at.y);
        for (at.x = 0; at.x < map->width; at.x++)
            text_add_bytes(out, tile_info[map_tile(map, at)].glyph, 1);
    }
    text_add(out, "\n");
}

static void write_island(const Game *game, Progress progress, Text *out)
{
    text_add(out, "\n");
    if (game->kind == GAME_VOYAGE)
        text_addf(out, "Island %d: ", progress.visit + 1);
    if (progress.island == NONE) {
        text_add(out, "not on the chart\n");
        return;
    }
    const Island *island = &game->chart.islands[progress.island];
    text_add(out, map_name(&island->map));
    if (island->captain != NONE)
        text_addf(out, ", against %s", pirate_info[island->captain].name);
    if (island->prize != PRIZE_NONE)
        text_addf(out, ". Prize: %s",
                  island->prize == PRIZE_RELIC ? relic_at(island->relic)->name
                                               : prize_info[island->prize].name);
    text_add(out, "\n");
    write_map(&island->map, out);
    text_add(out, "\n  Turn  Order\n");
}

static Progress sail(const Chart *chart, Progress from, const TimedOrder *timed)
{
    int32_t courses[CHART_BREADTH];
    int32_t count = from.island == NONE ? 0 : chart_courses(chart, from.island, courses);
    int32_t island = timed->order.choice < count ? courses[timed->order.choice] : NONE;
    return (Progress){island, from.visit + 1, 0, timed->turn};
}

/* Adds what an order meant, where the file tells. */
static void write_remark(const OrderList *list, const GameOrder *order, Progress *progress,
                         Text *out)
{
    if (order->verb == GAME_FIGHT && order->order.verb == VERB_LAUNCH)
        text_addf(out, " (wave %d)", ++progress->waves);
    if (order->verb == GAME_LEAVE)
        text_add(out, " (the island was held)");
    if (order->verb != GAME_PICK || progress->visit >= list->saved.visit_count)
        return;
    Offer taken = list->saved.visits[progress->visit].taken;
    if (taken.tower != NONE || taken.relic != NONE)
        text_addf(out, " (%s)", offer_name(&taken));
}

static Progress write_orders(const OrderList *list, Text *out)
{
    const Game *start = &list->start;
    Progress progress = {game_position(start), start->visit_count - 1,
                         start->battle.wave + (start->battle.phase != PHASE_BUILD),
                         game_turns(start) - start->battle.turn};
    write_island(start, progress, out);
    for (int32_t i = 0; i < list->orders.count; i++) {
        const TimedOrder *timed = &list->orders.items[i];
        text_addf(out, "%6d  %s", timed->turn - progress.landed,
                  game_order_text(&timed->order).text);
        write_remark(list, &timed->order, &progress, out);
        text_add(out, "\n");
        if (timed->order.verb == GAME_SAIL) {
            progress = sail(&start->chart, progress, timed);
            write_island(start, progress, out);
        }
    }
    return progress;
}

static void write_saved_result(const Game *saved, Text *out)
{
    for (int32_t i = 0; i < game_islands_cleared(saved); i++) {
        const Visit *visit = &saved->visits[i];
        text_addf(out, "%s: %d killed, %d chests left, score %d.\n",
                  map_name(&saved->chart.islands[visit->island].map), visit->kills, visit->chests,
                  visit->score);
    }
    text_add(out, "As it was saved: ");
    game_describe(saved, out);
    text_add(out, "\n");
}

static void write_outcome(const Outcome *outcome, Text *out)
{
    if (outcome->scored)
        text_addf(out, "The scores say: %s, with %d chests left and a score of %d.\n",
                  outcome->won ? "won" : "lost", outcome->chests, outcome->points);
    if (outcome->log.length > 0)
        text_addf(out, "Its log says:\n\n%s", outcome->log.bytes);
    else if (!outcome->scored)
        text_add(out, "The file holds no more, and no score or log of this game was found.\n");
}

void review_write(const OrderList *list, Text *out)
{
    const Game *start = &list->start;
    text_add(out, "An earlier release recorded only this game's orders, and today's rules cannot\n"
                  "be shown to make the same game of them. This is all that was kept.\n\n");
    text_addf(out, "A %s, level %s", game_kind_id(start->kind), level_rank(start->setup.level));
    if (*start->seed.text)
        text_addf(out, ", seed %s", start->seed.text);
    for (int32_t i = 0; i < start->setup.kit_count; i++)
        text_addf(out, "%s%s", i == 0 ? ".\nTowers: " : ", ", tower_info[start->setup.kit[i]].name);
    text_add(out, ".\n");
    Progress last = write_orders(list, out);
    text_addf(out, "\nResult\nThe orders end at turn %d of this island, with %d wave%s launched.\n",
              list->last_turn - last.landed, last.waves, last.waves == 1 ? "" : "s");
    if (list->from_save)
        write_saved_result(&list->saved, out);
    else
        write_outcome(&list->outcome, out);
}
