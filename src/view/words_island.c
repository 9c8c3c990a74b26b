#include "view/words_island.h"

#include <ctype.h>

bool words_island_law(const Battle *battle, Text *out)
{
    if (battle->setup.law == NONE)
        return false;
    const Effect *rule = &law_info[battle->setup.law].rule;
    text_addf(out, AS_GOLD "%s: " AS_TEXT "%s", rule->name, rule->description);
    return true;
}

void words_island_terms(const Battle *battle, Text *out)
{
    if (battle->setup.fleet != NONE)
        text_addf(out, AS_TITLE "%s: " AS_TEXT "%s\n", fleet_info[battle->setup.fleet].name,
                  fleet_info[battle->setup.fleet].description);
    if (words_island_law(battle, out))
        text_add(out, "\n");
    int32_t dares = dares_taken(battle);
    if (dares > 0)
        text_addf(out,
                  AS_BAD "%d dare%s taken. " AS_TEXT
                         "Dared crews come in every wave, and pay no bounty.\n",
                  dares, dares == 1 ? "" : "s");
}

/* Where no port is left, doubloons buy little, and the points are the reason to dare. */
static void write_dare_pay(const Game *game, const Dare *dare, Text *out)
{
    const char *plural = dare->doubloons == 1 ? "" : "s";
    if (game_is_at_last_island(game))
        text_addf(out, "%d points, %d gold and %d doubloon%s", dare->points, dare->gold,
                  dare->doubloons, plural);
    else
        text_addf(out, "%d gold, %d doubloon%s and %d points", dare->gold, dare->doubloons, plural,
                  dare->points);
}

void words_dare_on_offer(const Game *game, Text *out)
{
    Dare dare = dare_next(&game->battle);
    const char *elite = elite_id(dare.elite);
    text_add(out, AS_TITLE);
    pirate_add_count(out, dare.kind, dare.elite, dare.count);
    text_addf(out, AS_TEXT " at %d%% health", dare.health);
    if (dare.waves == 1)
        text_add(out, " in this last wave");
    else
        text_addf(out, " in each of %d waves (%d in the last)", dare.waves, dare.last_count);
    text_add(out, ", for " AS_GOLD);
    write_dare_pay(game, &dare, out);
    text_addf(out, AS_TEXT ". %c%s: " AS_DIM "%s", toupper(*elite), elite + 1,
              elite_info[dare.elite].description);
}

/* His phases divide his health equally, so each has the same number of cells. */
static void write_health(const Pirate *boss, int32_t cells, Text *out)
{
    int32_t phases = pirate_kind_ploys(boss->kind) + 1, each = int_max(cells / phases, 1);
    int64_t whole = int_max(boss->full_health, 1);
    int64_t filled = ((int64_t)boss->health * each * phases + whole - 1) / whole;
    const char *ink = pirate_is(boss, STATUS_WARD) ? AS_KEY : AS_BAD;
    text_add(out, AS_TEXT "[");
    for (int32_t cell = 0; cell < each * phases; cell++)
        text_addf(out, "%s%s%c", cell > 0 && cell % each == 0 ? AS_TEXT "|" : "",
                  cell < filled ? ink : AS_DIM, cell < filled ? '#' : '-');
    text_add(out, AS_TEXT "] ");
}

void words_boss_bar(const Pirate *boss, int32_t cells, Text *out)
{
    const PirateInfo *info = &pirate_info[boss->kind];
    text_addf(out, AS_TITLE "%s ", info->name);
    write_health(boss, cells, out);
    if (boss_warning(boss) != PLOY_NONE)
        text_addf(out, AS_BAD "%s!", ploy_info[boss_warning(boss)].warning);
    else if (pirate_is(boss, STATUS_WARD))
        text_add(out, AS_KEY "warded: powder breaks it");
    else if (pirate_is(boss, STATUS_VEIL))
        text_add(out, AS_DIM "hidden in smoke");
    else if (boss_threshold(boss) > 0)
        text_addf(out, AS_DIM "next: %s", ploy_info[info->ploys[boss->phase]].name);
}

/* Powder and relics do damage too, but a recording keeps only the towers'. */
static int32_t share_of_wave(const Battle *battle, int64_t damage)
{
    int64_t whole = 0;
    for (int32_t i = 0; i < battle->towers.count; i++)
        whole += battle->towers.items[i].damage - battle->towers.items[i].damage_before;
    if (battle->wave > 0 && battle->waves.items[battle->wave - 1].damage > whole)
        whole = battle->waves.items[battle->wave - 1].damage;
    if (whole <= 0 || damage <= 0)
        return 0;
    return damage >= whole ? 100 : int_max((int32_t)((100 * damage + whole / 2) / whole), 1);
}

int32_t tower_share_of_wave(const Battle *battle, const Tower *tower)
{
    return share_of_wave(battle, tower->damage - tower->damage_before);
}

void words_shares(const Battle *battle, int32_t columns, Text *out)
{
    int64_t damage[TOWER_COUNT] = {0};
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        damage[tower->kind] += tower->damage - tower->damage_before;
    }
    size_t start = out->length;
    text_addf(out, AS_DIM "Damage in wave %d:", battle->wave);
    for (int32_t told = 0;; told++) {
        int32_t best = 0;
        for (int32_t kind = 1; kind < TOWER_COUNT; kind++)
            best = damage[kind] > damage[best] ? kind : best;
        size_t before = out->length;
        text_addf(out, AS_TEXT "%s %s " AS_GOLD "%d%%", told ? "," : "", tower_info[best].name,
                  share_of_wave(battle, damage[best]));
        if (damage[best] <= 0 || (told && page_width(out->bytes + start) > columns)) {
            text_truncate(out, before);
            text_add(out, told ? "" : AS_TEXT " none by towers");
            return;
        }
        damage[best] = 0;
    }
}

void words_towers_work(const Battle *battle, Text *out)
{
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        int32_t kills = tower->kills - tower->kills_before;
        if (tower->damage > tower->damage_before)
            text_addf(out, AS_GOLD "%3d%% " AS_TEXT "\t%s at %d,%d" AS_DIM ", %d kill%s\n",
                      tower_share_of_wave(battle, tower), grade_name(tower->kind, tower->grade),
                      tower->at.x, tower->at.y, kills, kills == 1 ? "" : "s");
    }
}
