#include "view/words_tile.h"

#include "bot/sites.h"
#include "gen/scenery.h"
#include "rules/tuning.h"
#include "view/almanac.h"
#include "view/battlefield.h"

static const Pirate *pirate_on(const Battle *battle, Point at)
{
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        const Pirate *pirate = &battle->pirates.items[i];
        if (point_equal(pirate_tile(pirate), at) && !pirate_is_hidden(battle, pirate))
            return pirate;
    }
    return NULL;
}

void words_pirate(const Pirate *pirate, Text *out)
{
    const PirateInfo *info = &pirate_info[pirate->kind];
    bool rises = pirate_rises(pirate);
    const struct {
        bool holds;
        const char *word;
    } states[] = {
        {(pirate->state & STATE_SHREDDED) && info->armour > 0, "shredded"},
        {pirate->state & STATE_PRIMED, "primed"},
        {pirate->grit >= GRIT_MAX, "hardened"},
        {pirate->state & STATE_MATE, "mate"},
        {rises, "will rise"},
        {!rises && (info->habits & HABIT_RISES), "will not rise"},
        {(pirate->state & STATE_HOMEWARD) && pirate->chests == 0, "leaving"},
    };
    text_addf(out, AS_TITLE "%s" AS_TEXT " %d/%d", info->name, pirate->health, pirate->full_health);
    text_add(out, pirate->chests > 0 ? ", thief" : "");
    for (StatusKind status = 0; status < STATUS_COUNT; status++)
        if (status_info[status].word && pirate_feels(pirate, status))
            text_addf(out, ", %s", status_info[status].word);
    for (int32_t i = 0; i < COUNT_OF(states); i++)
        if (states[i].holds)
            text_addf(out, ", %s", states[i].word);
}

void words_cache(const Cache *cache, Text *out)
{
    text_addf(out, AS_TITLE "Cache" AS_TEXT "%s: " AS_GOLD "%dg%s" AS_TEXT ", wakes %s",
              cache->digging ? ", being dug" : "", cache->gold,
              cache->chests > 0 ? " and a chest" : "", pirate_info[cache->guardian].name);
}

static void write_land(const Battle *battle, Point at, Text *out)
{
    Tile tile = map_tile(&battle->map, at);
    text_add(out, tile_info[tile].name);
    Scenery scenery = scenery_of_mark(battle->map.marks[map_index(&battle->map, at)]);
    if (scenery != SCENERY_COUNT)
        text_addf(out, " (%s)", scenery_info[scenery].name);
    if (tile_is_buildable(tile))
        text_addf(out, ", height %d", tile_info[tile].height);
    else if (tile_is_obstacle(tile))
        text_add(out, ", blocks sight");
    else if (tile == TILE_FORD)
        text_add(out, battle_wave(battle)->tide == TIDE_LOW ? ", open" : ", under water");
    else if (tile == TILE_HOARD)
        text_addf(out, ", %d chest%s", battle->hoard, battle->hoard == 1 ? "" : "s");
    for (int32_t dock = 0; dock < battle->routes->dock_count; dock++)
        if (point_equal(battle->routes->docks[dock], at))
            text_addf(out, " %d", dock + 1);
}

void words_tile(const Battle *battle, Point at, Text *out)
{
    const Tower *tower = battle_tower_at(battle, at);
    const Pirate *pirate = pirate_on(battle, at);
    Cache cache;
    if (tower && tower->kind == TOWER_BARRICADE) {
        text_addf(out, AS_TITLE "%s" AS_TEXT ", strength %d", tower_info[tower->kind].name,
                  tower->health);
    } else if (tower) {
        words_tower_name(tower, out);
        text_addf(out, AS_TEXT ", %d kill%s", tower->kills, tower->kills == 1 ? "" : "s");
    } else if (pirate) {
        words_pirate(pirate, out);
    } else if (battlefield_is_fogged(battle, at)) {
        text_add(out,
                 battle_cache(battle, at, &cache) ? "a cache in the fog: build near it" : "fog");
    } else if (battle_cache(battle, at, &cache)) {
        words_cache(&cache, out);
    } else {
        write_land(battle, at, out);
    }
}

void words_site(const Battle *battle, int32_t kind, Point at, Text *out)
{
    TowerFigures figures = battle_figures(battle, kind, GRADE_FIRST, at);
    text_add(out, tile_info[map_tile(&battle->map, at)].name);
    if (figures.range > 0)
        text_addf(out, ", reach %d.%d, covers " AS_TITLE "%d" AS_TEXT, figures.range / RANGE_UNIT,
                  figures.range % RANGE_UNIT, site_cover(battle, kind, GRADE_FIRST, at));
}

void words_tower_name(const Tower *tower, Text *out)
{
    const TowerInfo *info = &tower_info[tower->kind];
    text_addf(out, AS_TITLE "%s %d", info->name, grade_level(tower->grade));
    if (info->grades[tower->grade].name)
        text_addf(out, ": %s", info->grades[tower->grade].name);
}

void words_tower(const Tower *tower, Text *out)
{
    const TowerInfo *info = &tower_info[tower->kind];
    const char *speciality = info->grades[tower->grade].description;
    text_addf(out, "%s\n" AS_DIM, speciality ? speciality : info->description);
    almanac_figures(&tower->figures, out);
    if (tower->damage > 0)
        text_addf(out, "\n" AS_DIM "%d killed, %d damage dealt", tower->kills, tower->damage);
    text_add(out, "\n");
}

void words_upgrade(const Battle *battle, const Tower *tower, int32_t grade, Text *out)
{
    const GradeInfo *info = &tower_info[tower->kind].grades[grade];
    TowerFigures figures = battle_figures(battle, tower->kind, grade, tower->at);
    if (info->description)
        text_addf(out, "%s ", info->description);
    text_add(out, AS_DIM);
    almanac_figures(&figures, out);
}
