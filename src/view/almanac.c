#include "view/almanac.h"

#include <strings.h>

#include "base/mem.h"
#include "view/almanac_rules.h"
#include "view/words_build.h"

const char *const chapter_names[CHAPTER_COUNT] = {"Rules",  "Towers", "Pirates", "Relics",
                                                  "Land",   "Levels", "Ships",   "Refits",
                                                  "Powder", "Fleets", "Laws",    "Bosses"};

enum { NAME_COLUMNS = 16 };

static const char *const tile_notes[TILE_COUNT] = {
    [TILE_SHALLOWS] = "waders cross it, and pontoon guns stand in it",
    [TILE_BEACH] = "height 1",
    [TILE_MEADOW] = "height 2",
    [TILE_UPLAND] = "height 3",
    [TILE_HILL] = "height 4",
    [TILE_PEAK] = "height 5",
    [TILE_JUNGLE] = "blocks the way and the view, until it burns",
    [TILE_ROCK] = "blocks the way and the view",
    [TILE_LANE] = "where pirates walk; arrows show the coming wave's way",
    [TILE_FORD] = "a lane at low tide; ~+ when it is under water",
    [TILE_DOCK] = "where pirates land, and where chests are lost",
    [TILE_HOARD] = "your chests; nothing is built within two tiles",
    [TILE_CACHE] = "buried gold, perhaps a lost chest, and a guardian",
};

static const struct {
    const char *name, *description;
} marks[] = {
    {"- ", "fog"},
    {"M2", "a tower and its level"},
    {"d ", "a pirate; yellow, red or underlined when he is wounded"},
    {"$ ", "a thief, or a chest that he has dropped"},
    {"@@", "your marines"},
    {"::", "tar"},
    {"}{", "fire"},
    {"D ", "an elite pirate, in capitals"},
    {"<I>", "a captain; (I) while he is warded, and \\_N_/ is a flagship"},
    {"! ", "where a boss's ploy is about to strike"},
    {"@%", "smoke"},
    {"O~", "a powder keg; O* once it is lit"},
    {"M!", "a tower that has been rallied"},
    {"+1", "a mound"},
    {",'", "ground that you have dug"},
    {"xd", "in the forecast, where the last of a crew falls"},
    {"$>", "in the forecast, the track of a thief who gets away"},
};

void almanac_figures(const TowerFigures *figures, Text *out)
{
    size_t start = out->length;
    if (figures->damage > 0)
        text_addf(out, "damage %d, ", figures->damage);
    if (figures->damage > 0 && figures->count > 1)
        text_addf(out, "x%d, ", figures->count);
    if (figures->damage > 0 && figures->boost != 0)
        text_addf(out, "%+d%%, ", figures->boost);
    if (figures->range > 0)
        text_addf(out, "reach %d.%d, ", figures->range / RANGE_UNIT, figures->range % RANGE_UNIT);
    if (figures->reload > 1)
        text_addf(out, "reload %d, ", figures->reload);
    if (figures_wound_fliers(figures))
        text_add(out, "hits fliers, ");
    if (figures->traits & TRAIT_EARNS)
        text_addf(out, "earns %d a wave, ", figures->power);
    if (out->length > start)
        text_truncate(out, out->length - 2);
    else
        text_addf(out, "strength %d", figures->power);
}

void almanac_order_figures(int32_t kind, Text *out)
{
    static const char *const targets[] = {[TARGET_AREA] = "aimed anywhere",
                                          [TARGET_LINE] = "aimed along a lane",
                                          [TARGET_LANE] = "put on the lane",
                                          [TARGET_TOWER] = "given to a tower"};
    const PowderInfo *order = &powder_info[kind];
    text_addf(out, "1 powder, %s", targets[order->target]);
    if (order->range > 0)
        text_addf(out, ", reach %d.%d", order->range / RANGE_UNIT, order->range % RANGE_UNIT);
}

void almanac_tower(int32_t kind, Text *out)
{
    const TowerInfo *tower = &tower_info[kind];
    text_addf(out, AS_KEY "%c " AS_TITLE "\t%s  " AS_TEXT "%s\n", tower->initial, tower->name,
              tower->description);
    for (int32_t index = 0; index < GRADE_COUNT; index++) {
        const GradeInfo *grade = &tower->grades[index];
        if (grade->cost == 0)
            continue;
        text_addf(out, "  %d " AS_GOLD "%3dg " AS_TEXT "\t", grade_level(index), grade->cost);
        if (grade->name) {
            text_addf(out, AS_TITLE "%s  " AS_TEXT "%s\n", grade->name, grade->description);
            text_add(out, "         \t");
        }
        text_add(out, AS_DIM);
        almanac_figures(&grade->figures, out);
        text_add(out, "\n");
    }
}

void almanac_ploys(int32_t kind, const char *label, Text *out)
{
    for (int32_t i = 0; i < pirate_kind_ploys(kind); i++) {
        const PloyInfo *ploy = &ploy_info[pirate_info[kind].ploys[i]];
        text_addf(out, "%s" AS_BAD "\t%s. " AS_TEXT "%s\n", label, ploy->name, ploy->description);
    }
}

void almanac_pirate(int32_t kind, Text *out)
{
    const PirateInfo *pirate = &pirate_info[kind];
    int32_t pace = pirate->speed * 100 / FINE;
    text_addf(out, AS_KEY "%c " AS_TITLE "\t%s  " AS_TEXT "%s\n", pirate->initial, pirate->name,
              pirate->description);
    text_addf(out, AS_DIM "  \thealth %d, armour %d, %d.%d tiles in 10 turns, bounty %d\n",
              pirate->health, pirate->armour, pace / 10, pace % 10, pirate->bounty);
    almanac_ploys(kind, "  ", out);
}

static void write_entry(const char *name, const char *description, Text *out)
{
    text_addf(out, AS_TITLE "%-*s " AS_TEXT "\t%s\n", NAME_COLUMNS, name, description);
}

/* Starts a further line of an entry, under its description. */
static void write_indent(Text *out)
{
    text_addf(out, "%*s \t" AS_DIM, NAME_COLUMNS, "");
}

static void write_relic(int32_t relic, Text *out)
{
    const Effect *effect = relic_at(relic);
    text_addf(out, AS_TITLE "%-*s " AS_TEXT "\t%s", NAME_COLUMNS, effect->name,
              effect->description);
    if (effect->sort == SORT_RARE || effect->sort == SORT_CURSED)
        text_addf(out, " %s(%s)", sort_ink((int32_t)effect->sort), sort_id((int32_t)effect->sort));
    text_add(out, "\n");
}

static void write_ship(int32_t index, Text *out)
{
    const ShipInfo *ship = &ship_info[index];
    write_entry(ship->rule.name, ship->rule.description, out);
    write_indent(out);
    for (int32_t slot = 0; slot < SHIP_KIT; slot++)
        text_addf(out, "%s%s", slot > 0 ? ", " : "", tower_info[ship->kit[slot]].name);
    text_addf(out, "; %s; %d chests\n", powder_info[ship->order].name, ship->chests);
    write_indent(out);
    text_addf(out, "%s\n", ship->pitch);
}

static void write_order(int32_t kind, Text *out)
{
    write_entry(powder_info[kind].name, powder_info[kind].description, out);
    write_indent(out);
    almanac_order_figures(kind, out);
    text_add(out, "\n");
}

static void write_fleet(int32_t index, Text *out)
{
    const FleetInfo *fleet = &fleet_info[index];
    write_entry(fleet->name, fleet->description, out);
    write_indent(out);
    for (int32_t i = 0; i < fleet->count; i++)
        text_addf(out, "%s%s", i > 0 ? ", " : "", pirate_info[fleet->kinds[i]].plural);
    text_add(out, "\n");
}

static void write_elite(int32_t elite, Text *out)
{
    write_entry(elite_info[elite].id, elite_info[elite].description, out);
}

static void write_law(int32_t index, Text *out)
{
    const LawInfo *law = &law_info[index];
    write_entry(law->rule.name, law->rule.description, out);
    if (law->omen) {
        write_indent(out);
        text_addf(out, AS_KEY "%s " AS_DIM "%s\n", law->omen_glyph, law->omen);
    }
    if (law->mark) {
        write_indent(out);
        text_addf(out, AS_KEY "%s " AS_DIM "%s\n", law->glyph, law->mark);
    }
}

static void write_towers(Text *out)
{
    for (int32_t kind = 0; kind < TOWER_COUNT; kind++) {
        text_add(out, kind > 0 ? "\n" : "");
        almanac_tower(kind, out);
    }
}

static void write_pirates(Text *out)
{
    text_add(out, AS_DIM "Health is at full strength; the manifest has each crew's own.\n\n");
    for (int32_t kind = 0; kind < CAPTAIN_FIRST; kind++)
        almanac_pirate(kind, out);
    text_add(out, "\n" AS_GOLD "Elites\n");
    for (int32_t elite = ELITE_NONE + 1; elite < ELITE_COUNT; elite++)
        write_elite(elite, out);
    text_add(out, "\n" AS_GOLD "Guardians\n");
    for (int32_t kind = GUARDIAN_FIRST; kind < PIRATE_COUNT; kind++)
        almanac_pirate(kind, out);
}

static void write_bosses(Text *out)
{
    text_add(out, AS_DIM "A boss comes with an island's last wave. Each time that he loses an "
                         "equal part of his health, he stops, gives warning, and uses his next "
                         "ploy.\n");
    for (int32_t kind = CAPTAIN_FIRST; kind < GUARDIAN_FIRST; kind++) {
        if (kind == CAPTAIN_FIRST || kind == FLAGSHIP_FIRST)
            text_addf(out, "\n" AS_GOLD "%s", kind == CAPTAIN_FIRST ? "Captains" : "Flagships");
        text_add(out, "\n");
        almanac_pirate(kind, out);
    }
}

static void write_family(int32_t family, Text *out)
{
    words_family(family, 0, out);
    text_add(out, "\n");
    for (int32_t relic = 0; relic < relic_count(); relic++)
        if ((int32_t)relic_family(relic) == family)
            write_relic(relic, out);
}

static void write_relics(Text *out)
{
    text_add(out, AS_DIM "Relics of one family feed each other. A cursed one has a cost.\n");
    for (int32_t family = 0; family < FAMILY_COUNT; family++) {
        text_add(out, "\n");
        write_family(family, out);
    }
}

static void write_refits(Text *out)
{
    text_add(out, AS_DIM "A refit changes one kind of tower for the whole voyage. Copies stack.\n");
    for (int32_t kind = 0; kind < TOWER_BARRICADE; kind++) {
        text_addf(out, "\n" AS_KEY "%s\n", tower_info[kind].name);
        for (int32_t relic = 0; relic < relic_count(); relic++)
            if (relic_is_refit(relic) && (int32_t)relic_at(relic)->tower == kind)
                write_relic(relic, out);
    }
}

typedef void EntryWriter(int32_t index, Text *out);

static void write_table(const char *preface, EntryWriter *write, int32_t count, Text *out)
{
    text_addf(out, AS_DIM "%s\n\n", preface);
    for (int32_t index = 0; index < count; index++)
        write(index, out);
}

static void write_ships(Text *out)
{
    write_table("Each has a kit of towers, a powder order, and a rule with a price.", write_ship,
                ship_count(), out);
}

static void write_powder(Text *out)
{
    write_table("Each charge buys one order during a wave. Bosses lose less health to them.",
                write_order, POWDER_COUNT, out);
}

static void write_fleets(Text *out)
{
    write_table("An island is held against one fleet, which the chart names.", write_fleet,
                fleet_count(), out);
}

static void write_laws(Text *out)
{
    write_table("Most islands have one rule of their own, which the chart names.", write_law,
                law_count(), out);
}

static void write_land(Text *out)
{
    for (Tile tile = TILE_SHALLOWS; tile < TILE_COUNT; tile++)
        text_addf(out, AS_KEY "%s  " AS_TITLE "%-9s" AS_TEXT "\t%s\n", tile_info[tile].glyph,
                  tile_info[tile].name, tile_notes[tile]);
    for (int32_t i = 0; i < COUNT_OF(marks); i++)
        text_addf(out, AS_KEY "%-4s" AS_TEXT "\t%s\n", marks[i].name, marks[i].description);
}

static void write_levels(Text *out)
{
    text_add(out, AS_DIM "A win opens the next infamy, which keeps the rules before it.\n\n");
    for (int32_t level = 0; level < level_count(); level++) {
        if (level_infamy(level) > 0)
            text_addf(out, AS_KEY "%2d ", level_infamy(level));
        else
            text_add(out, "   ");
        write_entry(level_info[level].name, level_info[level].description, out);
    }
}

void almanac_chapter(Chapter chapter, Text *out)
{
    static void (*const writers[CHAPTER_COUNT])(Text *) = {
        almanac_rules, write_towers, write_pirates, write_relics, write_land, write_levels,
        write_ships,   write_refits, write_powder,  write_fleets, write_laws, write_bosses};
    writers[chapter](out);
}

static void look_up_in(const char *word, IdOf *id_of, int32_t first, int32_t count,
                       EntryWriter *write, Text *out)
{
    for (int32_t index = first; index < count; index++)
        if (strcasecmp(word, id_of(index)) == 0)
            write(index, out);
}

bool almanac_look_up(const char *word, Text *out)
{
    size_t start = out->length;
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        if (strcasecmp(word, chapter_names[chapter]) == 0) {
            almanac_chapter(chapter, out);
            return true;
        }
    }
    look_up_in(word, tower_id, 0, TOWER_COUNT, almanac_tower, out);
    look_up_in(word, pirate_id, 0, PIRATE_COUNT, almanac_pirate, out);
    look_up_in(word, elite_id, ELITE_NONE + 1, ELITE_COUNT, write_elite, out);
    look_up_in(word, ship_id, 0, ship_count(), write_ship, out);
    look_up_in(word, powder_id, 0, POWDER_COUNT, write_order, out);
    look_up_in(word, fleet_id, 0, fleet_count(), write_fleet, out);
    look_up_in(word, law_id, 0, law_count(), write_law, out);
    look_up_in(word, relic_id, 0, relic_count(), write_relic, out);
    if (out->length == start) {
        look_up_in(word, family_id, 0, FAMILY_COUNT, write_family, out);
        almanac_rule(word, out);
    }
    return out->length > start;
}
