#include "view/almanac.h"

#include "base/mem.h"

const char *const chapter_names[CHAPTER_COUNT] = {"Rules",  "Towers", "Pirates",
                                                  "Relics", "Land",   "Levels"};

typedef struct {
    const char *name, *description;
} Entry;

static const Entry rules[] = {
    {"Chests",
     "Pirates land at a dock, take a chest each and run. Kill a thief and his chest lies on the "
     "lane until the wave ends, unless another snatches it. One that reaches a dock is lost for "
     "good, and with none left the game is over."},
    {"Time",
     "A wave waits until you launch it, and you can give orders while paused. Before a wave, any "
     "order can be undone. During one you can only build towers and upgrade them, for good. "
     "A beat is four turns."},
    {"Forecast",
     "Nothing is left to dice, so the corner of the screen says exactly what the wave will do, and "
     "after -> what it would do if you pressed Enter. Those who 'get in' reach the hoard; if it "
     "still 'holds', they fall on the way back."},
    {"Gold",
     "Kills pay, and so does the end of a wave. Each copy of a tower or of an upgrade costs more "
     "than the last, and selling returns half. Gold and towers stay on the island; chests and "
     "relics sail on."},
    {"Vault", "Nothing is built within two tiles of the hoard, and only three towers within five."},
    {"Walls", "No tower may cut a dock off from the hoard, or wall a pirate in."},
    {"Height",
     "High ground adds reach, and climbing slows pirates. Ridges, rock and jungle block direct "
     "fire."},
    {"Armour", "It is taken off each hit, but a point always gets through."},
    {"Grit", "Each hold, stun, drag or scare hardens a pirate, until none of them works."},
    {"Statuses",
     "Marked pirates take more damage, shredded ones have lost their armour, and primed ones "
     "explode if they die alight. A mate is a leader. One who is leaving has no chest."},
    {"Tide", "Low tide opens the fords, which are shortcuts to the hoard."},
    {"Barricades",
     "They go on a lane, between waves. Pirates take another branch or break through."},
    {"Fog", "You build only on what you have seen. Towers lift it at the launch."},
    {"Caches",
     "Digging one pays at the launch, and wakes a guardian for that wave. One with an idol also "
     "gives back a chest, if you have lost any."},
    {"Fire", "It spreads through crowds, tar and jungle. Burnt jungle is open ground."},
    {"Morale", "When a leader falls, his flock panics and runs for a while."},
    {"Par",
     "A plain bot first plays each island as a skirmish, with your starting kit. Its game can be "
     "watched."},
};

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

static const Entry marks[] = {
    {"- ", "fog"},
    {"M2", "a tower and its level"},
    {"d ", "a pirate; yellow, red or underlined when he is wounded"},
    {"$ ", "a thief, or a chest that he has dropped"},
    {"@@", "your marines"},
    {"::", "tar"},
    {"}{", "fire"},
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

void almanac_pirate(int32_t kind, Text *out)
{
    const PirateInfo *pirate = &pirate_info[kind];
    int32_t pace = pirate->speed * 100 / FINE;
    text_addf(out, AS_KEY "%c " AS_TITLE "\t%s  " AS_TEXT "%s\n", pirate->initial, pirate->name,
              pirate->description);
    text_addf(out, AS_DIM "  \thealth %d, armour %d, %d.%d tiles in 10 turns, bounty %d\n",
              pirate->health, pirate->armour, pace / 10, pace % 10, pirate->bounty);
}

static void write_effect(const Effect *effect, Text *out)
{
    text_addf(out, AS_TITLE "%-14s " AS_TEXT "\t%s\n", effect->name, effect->description);
}

static void write_rules(Text *out)
{
    for (int32_t i = 0; i < COUNT_OF(rules); i++)
        text_addf(out, AS_TITLE "%-11s" AS_TEXT "\t%s\n", rules[i].name, rules[i].description);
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
    for (int32_t kind = 0; kind < PIRATE_COUNT; kind++) {
        if (kind == CAPTAIN_FIRST || kind == GUARDIAN_FIRST)
            text_addf(out, "\n" AS_GOLD "%s\n", kind == CAPTAIN_FIRST ? "Captains" : "Guardians");
        almanac_pirate(kind, out);
    }
}

static void write_relics(Text *out)
{
    for (int32_t relic = 0; relic < relic_count(); relic++)
        write_effect(relic_at(relic), out);
}

static void write_land(Text *out)
{
    for (Tile tile = TILE_SHALLOWS; tile < TILE_COUNT; tile++)
        text_addf(out, AS_KEY "%s  " AS_TITLE "%-9s" AS_TEXT "\t%s\n", tile_info[tile].glyph,
                  tile_info[tile].name, tile_notes[tile]);
    for (int32_t i = 0; i < COUNT_OF(marks); i++)
        text_addf(out, AS_KEY "%s  " AS_TEXT "\t%s\n", marks[i].name, marks[i].description);
}

static void write_levels(Text *out)
{
    text_add(out, AS_DIM "A win opens the next infamy, which keeps the rules before it.\n\n");
    for (int32_t level = 0; level < level_count(); level++) {
        if (level_infamy(level) > 0)
            text_addf(out, AS_KEY "%2d ", level_infamy(level));
        else
            text_add(out, "   ");
        write_effect(&level_info[level], out);
    }
}

void almanac_chapter(Chapter chapter, Text *out)
{
    static void (*const writers[CHAPTER_COUNT])(Text *) = {
        write_rules, write_towers, write_pirates, write_relics, write_land, write_levels};
    writers[chapter](out);
}
