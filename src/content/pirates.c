/* The table of pirates, bosses and guardians, and that of elites. */
#include "content/pirates.h"

enum { FLAGSHIP = HABIT_LEADS | HABIT_UNSTOPPABLE | HABIT_PLUNDERS };

/* clang-format off */
const PirateInfo pirate_info[PIRATE_COUNT] = {
    /*  health armour speed bounty carries  gait  habits  {flock}  {cost gap}  {ploys} */
    [PIRATE_DECKHAND] = {"deckhand", "Deckhand", "deckhands", 'd',
        "A plain pirate. Takes a chest and runs for his boat.",
          36,  0, 100,  4, 1, GAIT_LANE,    0,               { 8, 4, 3}, {10, 2}, {0}},
    [PIRATE_RAT] = {"rat", "Rat", "rats", 'r',
        "Swarms. Carries nothing, but gnaws at your gold.",
          15,  0, 135,  2, 0, GAIT_LANE,    HABIT_GNAWS,     {12, 3, 6}, { 5, 1}, {0}},
    [PIRATE_BOSUN] = {"bosun", "Bosun", "bosuns", 'b',
        "Slow, in armour that shrugs off small shot.",
          70,  6,  76, 10, 1, GAIT_LANE,    0,               { 6, 6, 2}, {26, 4}, {0}},
    [PIRATE_MONKEY] = {"monkey", "Monkey", "monkeys", 'm',
        "Leaves the lane and cuts across country.",
          25,  0,  84, 11, 1, GAIT_COUNTRY, 0,               {12, 1, 1}, {28, 7}, {0}},
    [PIRATE_WADER] = {"wader", "Wader", "waders", 'w',
        "Takes to the shallows, and crosses fords at any tide.",
          40,  0,  80, 11, 1, GAIT_WADE,    0,               { 8, 4, 3}, {28, 6}, {0}},
    [PIRATE_PARROT] = {"parrot", "Parrot", "parrots", 'p',
        "Flies straight, above shells and tar. Slow with a chest.",
          20,  0,  72, 12, 1, GAIT_FLY,     0,               {10, 6, 4}, {32, 8}, {0}},
    [PIRATE_SURGEON] = {"surgeon", "Surgeon", "surgeons", 's',
        "Heals those around him.",
          50,  0,  96, 13, 1, GAIT_LANE,    HABIT_HEALS,     { 6, 6, 8}, {32, 8}, {0}},
    [PIRATE_FIFER] = {"fifer", "Fifer", "fifers", 'f',
        "Hastens his flock, which panics when he falls.",
          55,  0, 100,  9, 1, GAIT_LANE,    HABIT_LEADS | HABIT_HASTENS,
                                                             { 6, 6, 8}, {23, 8}, {0}},
    [PIRATE_GRENADIER] = {"grenadier", "Grenadier", "grenadiers", 'g',
        "Wrecks barricades, and stuns towers near the lane.",
          58,  2,  88, 13, 1, GAIT_LANE,    HABIT_BOMBS,     { 8, 4, 2}, {32, 7}, {0}},
    [PIRATE_LURKER] = {"lurker", "Lurker", "lurkers", 'l',
        "Unseen until spotted, hurt or carrying a chest.",
          26,  0,  96,  7, 1, GAIT_LANE,    HABIT_LURKS,     {10, 2, 0}, {17, 5}, {0}},
    [PIRATE_KEG] = {"keg", "Keg", "kegs", 'k',
        "Rolls along, and bursts into rats.",
          64,  2,  84,  6, 1, GAIT_LANE,    HABIT_BURSTS,    { 6, 8, 1}, {26, 6}, {0}},
    [PIRATE_ZOMBIE] = {"zombie", "Zombie", "zombies", 'z',
        "Rises once, unless he dies burning.",
          48,  0,  72,  6, 1, GAIT_LANE,    HABIT_RISES,     { 4, 4, 8}, {15, 2}, {0}},

    [PIRATE_IRONSIDES] = {"ironsides", "Captain Ironsides", "Captain Ironsides", 'i',
        "Armoured, and proof against tar, holds, drags and panic.",
         330,  8,  64, 60, 2, GAIT_LANE,    HABIT_LEADS | HABIT_UNSTOPPABLE,
         {2, 0, 0}, {0}, {PLOY_SALVO, PLOY_WARD}},
    [PIRATE_AVARICE] = {"avarice", "Captain Avarice", "Captain Avarice", 'a',
        "The quickest captain. She carries off four chests at once.",
         300,  0,  92, 60, 4, GAIT_LANE,    HABIT_LEADS,
         {2, 0, 0}, {0}, {PLOY_PILFER, PLOY_DASH}},
    [PIRATE_HOLLOW] = {"hollow", "Captain Hollow", "Captain Hollow", 'h',
        "Whoever falls near him rises once, and so does he.",
         240,  2,  84, 60, 3, GAIT_LANE,    HABIT_LEADS | HABIT_RAISES | HABIT_RISES,
         {2, 4, 6}, {0}, {PLOY_RAISE, PLOY_WARD}},
    [PIRATE_VESPER] = {"vesper", "Captain Vesper", "Captain Vesper", 'v',
        "She walks in smoke, and is never where you aimed.",
         280,  0,  88, 60, 3, GAIT_LANE,    HABIT_LEADS,
         {2, 0, 0}, {0}, {PLOY_SMOKE, PLOY_LEAP}},
    [PIRATE_THORN] = {"thorn", "Captain Thorn", "Captain Thorn", 't',
        "The jungle follows her, and closes round the lane.",
         300,  2,  80, 60, 3, GAIT_LANE,    HABIT_LEADS,
         {2, 4, 6}, {0}, {PLOY_THICKET, PLOY_MEND}},
    [PIRATE_QUARREL] = {"quarrel", "Captain Quarrel", "Captain Quarrel", 'q',
        "A sapper. He bombs towers, and brings the hills down.",
         320,  4,  76, 60, 3, GAIT_LANE,    HABIT_LEADS | HABIT_BOMBS,
         {2, 0, 0}, {0}, {PLOY_QUAKE, PLOY_BOARDERS}},

    [PIRATE_NEMESIS] = {"nemesis", "The Nemesis", "The Nemesis", 'n',
        "Hauled up the lane on rollers. Sink her, or lose it all.",
         700,  6,  64, 200, 10, GAIT_LANE,  FLAGSHIP,
         {0, 0, 0}, {0}, {PLOY_BOARDERS, PLOY_SALVO, PLOY_WARD}},
    [PIRATE_UNDERTOW] = {"undertow", "The Undertow", "The Undertow", 'u',
        "A wreck that sails on land. Sink her, or lose it all.",
         640,  0,  68, 200, 10, GAIT_LANE,  FLAGSHIP | HABIT_RAISES,
         {0, 0, 0}, {0}, {PLOY_QUAKE, PLOY_WARD, PLOY_RAISE}},

    [PIRATE_CRAB] = {"crab", "Giant crab", "giant crabs", 'c',
        "Guards a near cache. Slow, in a thick shell.",
          70,  7,  40,  0, 1, GAIT_COUNTRY, 0,                               {2, 0, 0}, {0}, {0}},
    [PIRATE_JAGUAR] = {"jaguar", "Jaguar", "jaguars", 'j',
        "The quickest guardian, and unseen until spotted.",
          90,  0,  88,  0, 1, GAIT_COUNTRY, HABIT_LURKS,                     {2, 0, 0}, {0}, {0}},
    [PIRATE_IDOL] = {"idol", "Obsidian idol", "obsidian idols", 'o',
        "Guards the richest caches. Stuns towers; never stops.",
         240,  3,  36,  0, 2, GAIT_COUNTRY, HABIT_BOMBS | HABIT_UNSTOPPABLE, {2, 0, 0}, {0}, {0}},
};

const EliteInfo elite_info[ELITE_COUNT] = {
    /*                                                                  count health speed */
    [ELITE_NONE] =   {"plain",  "",                                       100, 100, 100, 0, 0},
    [ELITE_BRUTE] =  {"hulking", "Few, with nearly three times the health.", 35, 280,  90, 0, 0},
    [ELITE_SWIFT] =  {"swift",  "Frail, and a third faster.",             100,  70, 135, 0, 0},
    [ELITE_GRIM] =   {"grim",   "Proof against tar, holds, drags and panic.",  70, 120, 100, HABIT_UNSTOPPABLE, 0},
    [ELITE_GREEDY] = {"greedy", "Each carries off one more chest.",        80, 115, 100, 0, 1},
};
/* clang-format on */

const char *pirate_id(int32_t kind)
{
    return kind == NONE ? "none" : pirate_info[kind].id;
}

const char *elite_id(int32_t elite)
{
    return elite_info[elite].id;
}

int32_t pirate_kind_ploys(int32_t kind)
{
    int32_t count = 0;
    while (count < PLOYS_MAX && pirate_info[kind].ploys[count] != PLOY_NONE)
        count++;
    return count;
}

void pirate_add_count(Text *text, int32_t kind, int32_t elite, int32_t count)
{
    const PirateInfo *info = &pirate_info[kind];
    if (pirate_kind_is_boss(kind)) {
        text_add(text, info->name);
        return;
    }
    text_addf(text, "%d ", count);
    if (elite != ELITE_NONE)
        text_addf(text, "%s ", elite_id(elite));
    text_add(text, count == 1 ? info->id : info->plural);
}
