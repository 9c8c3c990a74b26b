#include "format/game_log.h"

#include "format/display.h"
#include "format/map_text.h"

enum { NAME_COLUMNS = 20 };

static void write_heading(const Game *game, const char *date, Text *out)
{
    text_addf(out, "Skerry %s, ended %s\n", game->kind == GAME_VOYAGE ? "voyage" : "skirmish",
              date);
    game_describe(game, out);
    text_addf(out, "\n\nScore   %d\nTurns   %d\nLevel   %s\n", game_score(game), game_turns(game),
              level_rank(game->setup.level));
    if (*game->seed.text)
        text_addf(out, "Seed    %s\n", game->seed.text);
}

static void write_relics(const Relics *relics, bool refits, Text *out)
{
    const char *gap = refits ? "\nRefits  " : "\nRelics  ";
    for (int32_t i = 0; i < relics->count; i++) {
        const Held *held = &relics->items[i];
        if (relic_is_refit(held->relic) != refits)
            continue;
        text_add(out, gap);
        relic_add_name(out, held);
        gap = ", ";
    }
}

static void write_build(const Setup *setup, const Relics *relics, Text *out)
{
    int32_t orders[POWDER_ORDERS_MAX];
    text_addf(out, "Ship    %s", ship_info[setup->ship].rule.name);
    for (int32_t i = 0; i < setup->kit_count; i++)
        text_addf(out, "%s%s", i == 0 ? "\nTowers  " : ", ", tower_info[setup->kit[i]].name);
    for (int32_t i = 0, count = setup_orders(setup, orders); i < count; i++)
        text_addf(out, "%s%s", i == 0 ? "\nOrders  " : ", ", powder_info[orders[i]].name);
    write_relics(relics, false, out);
    write_relics(relics, true, out);
    text_add(out, "\n");
}

static void write_visits(const Game *game, Text *out)
{
    text_add(out,
             "\nIsland                Waves  Kills  Lost  Par lost  Chests  Score  Then took\n");
    for (const Visit *visit = game->visits; visit < game->visits + game->visit_count; visit++) {
        display_pad(out, map_name(&game->chart.islands[visit->island].map), NAME_COLUMNS);
        text_addf(out, "  %5d  %5d  %4d  %8d  %6d  %5d", visit->waves, visit->kills, visit->lost,
                  visit->par, visit->chests, visit->score);
        if (offer_has_goods(&visit->taken))
            text_addf(out, "  %s", offer_name(&visit->taken));
        text_add(out, "\n");
    }
}

static void write_towers(const Battle *battle, Text *out)
{
    if (battle->towers.count > 0)
        text_add(out, "\nThe last defence      Level       At  Gold  Kills  Damage\n");
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        const TowerInfo *info = &tower_info[tower->kind];
        const char *speciality = info->grades[tower->grade].name;
        text_addf(out, "%-20s  %5d  %3d,%-3d  %4d  %5d  %6d\n",
                  speciality ? speciality : info->name, grade_level(tower->grade), tower->at.x,
                  tower->at.y, tower->paid, tower->kills, tower->damage);
    }
}

void game_log_write(const Game *game, const char *date, Text *out)
{
    write_heading(game, date, out);
    write_build(&game->setup, &game->battle.relics, out);
    write_visits(game, out);
    write_towers(&game->battle, out);
    text_add(out, "\n");
    map_text_write(battle_first_map(&game->battle), out);
}
