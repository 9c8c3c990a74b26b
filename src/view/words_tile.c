#include "view/words_tile.h"

#include "battle/query.h"
#include "bot/sites.h"
#include "gen/scenery.h"
#include "rules/tuning.h"
#include "view/almanac.h"
#include "view/terrain.h"
#include "view/words_island.h"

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
    if (pirate->elite != ELITE_NONE)
        text_addf(out, ", %s", elite_id(pirate->elite));
    text_add(out, pirate->chests > 0 ? ", thief" : "");
    for (StatusKind status = 0; status < STATUS_COUNT; status++)
        if (status_info[status].word && pirate_feels(pirate, status))
            text_addf(out, ", %s", status_info[status].word);
    for (int32_t i = 0; i < COUNT_OF(states); i++)
        if (states[i].holds)
            text_addf(out, ", %s", states[i].word);
    int32_t kinds = __builtin_popcount((uint32_t)pirate->harried);
    if (kinds > 0)
        text_addf(out, ", harried by %d kind%s", kinds, kinds == 1 ? "" : "s");
}

void words_cache(const Cache *cache, Text *out)
{
    text_addf(out, AS_TITLE "Cache" AS_TEXT "%s: " AS_GOLD "%dg",
              cache->digging ? ", being dug" : "", cache->gold);
    if (cache->doubloons > 0)
        text_addf(out, ", %d doubloon%s", cache->doubloons, cache->doubloons == 1 ? "" : "s");
    text_addf(out, "%s" AS_TEXT ", wakes %s", cache->chests > 0 ? " and a chest" : "",
              pirate_info[cache->guardian].name);
}

/* What the law, spades and powder have left on a tile, each after a comma. */
static void write_marks(const Battle *battle, Point at, Text *out)
{
    int32_t mounds = terrain_mounds(battle, at);
    if (terrain_law_name(battle, at))
        text_addf(out, ", " AS_GOLD "%s" AS_TEXT, terrain_law_name(battle, at));
    if (mounds > 0)
        text_addf(out, ", %d mound%s", mounds, mounds == 1 ? "" : "s");
    for (int32_t i = 0; i < battle->charges.count; i++)
        if (battle->charges.items[i].kind == POWDER_KEG &&
            point_equal(battle->charges.items[i].at, at))
            text_add(out, ", a powder keg");
}

static void write_standing(const Battle *battle, const Tower *tower, Text *out)
{
    words_tower_name(tower, out);
    text_addf(out, AS_TEXT ", %d kill%s", tower->kills, tower->kills == 1 ? "" : "s");
    if (battle->phase == PHASE_BUILD && tower_share_of_wave(battle, tower) > 0)
        text_addf(out, ", %d%% of the last wave", tower_share_of_wave(battle, tower));
    text_addf(out, "%s%s", tower->rallied ? ", rallied" : "", tower->stun > 0 ? ", stunned" : "");
    write_marks(battle, tower->at, out);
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
    write_marks(battle, at, out);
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
        write_standing(battle, tower, out);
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
    write_marks(battle, at, out);
    if (figures.damage > 0 && figures.boost != 0)
        text_addf(out, ", damage %+d%%", figures.boost);
    if (figures.range > 0)
        text_addf(out, ", reach %d.%d, covers " AS_TITLE "%d" AS_TEXT, figures.range / RANGE_UNIT,
                  figures.range % RANGE_UNIT, site_cover(battle, kind, GRADE_FIRST, at));
}

static bool figures_hurt(const TowerFigures *figures)
{
    return figures->damage > 0;
}

/* Whether it would be a new kind among some that hurt, but fewer than harrying counts. */
static bool adds_to_harrying(const Battle *battle, int32_t kind)
{
    uint32_t kinds = 0;
    for (int32_t i = 0; i < battle->towers.count; i++)
        if (figures_hurt(&battle->towers.items[i].figures))
            kinds |= 1U << battle->towers.items[i].kind;
    return figures_hurt(&tower_info[kind].grades[GRADE_FIRST].figures) && kinds &&
           !(kinds >> kind & 1) && __builtin_popcount(kinds) <= HARRY_KINDS_MAX;
}

void words_site_notes(const Battle *battle, int32_t kind, Point at, Text *out)
{
    if (point_chebyshev(at, battle->routes->hoard) <= VAULT_TILES)
        text_add(out, AS_TEXT ", " AS_GOLD "vault: no spades");
    if (adds_to_harrying(battle, kind))
        text_add(out, AS_TEXT ", " AS_GOOD "adds harrying");
}

void words_tower_name(const Tower *tower, Text *out)
{
    const TowerInfo *info = &tower_info[tower->kind];
    text_addf(out, AS_TITLE "%s %d", info->name, grade_level(tower->grade));
    if (info->grades[tower->grade].name)
        text_addf(out, ": %s", info->grades[tower->grade].name);
}

/* With those that only refits are likely to make the player look at. */
static void write_figures(const TowerFigures *figures, Text *out)
{
    almanac_figures(figures, out);
    if (figures->attack == ATTACK_SHELL)
        text_addf(out, ", splash %d.%d", figures->splash / RANGE_UNIT,
                  figures->splash % RANGE_UNIT);
    if (figures->traits & TRAIT_IGNITES)
        text_addf(out, ", burns for %d", figures->power);
    if (figures->attack == ATTACK_MARINES)
        text_addf(out, ", marines of %d health", figures->power);
    if (figures->duration > 0)
        text_addf(out, ", lasts %d", figures->duration);
}

void words_tower_refits(const Battle *battle, int32_t kind, Text *out)
{
    size_t start = out->length;
    for (int32_t i = 0; i < battle->relics.count; i++) {
        const Held *held = &battle->relics.items[i];
        if (!relic_is_refit(held->relic) || (int32_t)relic_at(held->relic)->tower != kind)
            continue;
        text_add(out, out->length == start ? AS_DIM "Refits: " AS_GOLD "\t" : ", ");
        relic_add_name(out, held);
    }
    text_add(out, out->length > start ? "\n" : "");
}

void words_tower(const Tower *tower, Text *out)
{
    const TowerInfo *info = &tower_info[tower->kind];
    const char *speciality = info->grades[tower->grade].description;
    text_addf(out, "%s\n" AS_DIM, speciality ? speciality : info->description);
    write_figures(&tower->figures, out);
    if (tower->damage > 0)
        text_addf(out, "\n" AS_DIM "%d killed, %d damage dealt", tower->kills, tower->damage);
    text_add(out, "\n");
}

void words_upgrade_price(const Battle *battle, const Tower *tower, int32_t grade, Text *out)
{
    const char *name = tower_info[tower->kind].grades[grade].name;
    int32_t price = battle_upgrade_price(battle, tower, grade);
    text_addf(out, "%s %s%dg", name ? name : "Upgrade", price > battle->gold ? AS_BAD : AS_GOLD,
              price);
}

void words_upgrade(const Battle *battle, const Tower *tower, int32_t grade, Text *out)
{
    const GradeInfo *info = &tower_info[tower->kind].grades[grade];
    TowerFigures figures = battle_figures(battle, tower->kind, grade, tower->at);
    if (info->description)
        text_addf(out, "%s ", info->description);
    text_add(out, AS_DIM);
    write_figures(&figures, out);
}
