/* The table of towers. */
#include "content/towers.h"

#include <stddef.h>

enum {
    HARPOON = TRAIT_PIERCES | TRAIT_DRAGS | TRAIT_HITS_FLIERS,
    MORTAR = TRAIT_LOBS | TRAIT_CLOSE_BLIND,
    TAR_POT = TRAIT_LOBS | TRAIT_TARS,
    FIRE_POT = TRAIT_LOBS | TRAIT_IGNITES,
    LOOKOUT = TRAIT_LOBS | TRAIT_LENDS_RANGE | TRAIT_HITS_FLIERS,
    LONG_GUN = TRAIT_LOBS | TRAIT_HITS_FLIERS,
    BELL = TRAIT_LOBS | TRAIT_HITS_FLIERS | TRAIT_PIERCES,
};

#define PLAIN NULL, NULL, NULL

/* clang-format off */
const TowerInfo tower_info[TOWER_COUNT] = {
    /*   cost  attack          range damage reload count splash power duration */
    [TOWER_MUSKET] = {"musket", "Musket", 'M', FOOTING_GROUND,
        "Cheap and quick. One target, on foot or on the wing.", {
        { 40, {ATTACK_SHOT,     32,   9,   7,   1,   0,   0,   0, .traits = TRAIT_HITS_FLIERS}, PLAIN},
        { 45, {ATTACK_SHOT,     35,  16,   6,   1,   0,   0,   0, .traits = TRAIT_HITS_FLIERS}, PLAIN},
        { 95, {ATTACK_SHOT,     65,  62,  14,   1,   0,   0,   0, .traits = TRAIT_HITS_FLIERS | TRAIT_PIERCES},
            "sharpshooter", "Sharpshooter", "Slow shots from afar that go through armour."},
        { 95, {ATTACK_SHOT,     35,  15,   6,   3,   0,   0,   0, .traits = TRAIT_HITS_FLIERS},
            "volley", "Volley", "Fires on three pirates at once."}}},
    [TOWER_CANNON] = {"cannon", "Cannon", 'C', FOOTING_GROUND,
        "A ball through a whole line. Aim it down a straight.", {
        { 65, {ATTACK_LINE,     45,  20,  20,   1,   0,   0,   0, .traits = 0}, PLAIN},
        { 65, {ATTACK_LINE,     50,  38,  19,   1,   0,   0,   0, .traits = 0}, PLAIN},
        {120, {ATTACK_LINE,     50,  54,  18,   1,   0,   0,  20, .traits = TRAIT_SLOWS},
            "chainshot", "Chain shot", "Hobbles everyone that it passes through."},
        {120, {ATTACK_LINE,     50,  48,  18,   1,   0,   4,  20, .traits = TRAIT_IGNITES},
            "hotshot", "Hot shot", "Sets the whole line alight, and any tar under it."}}},
    [TOWER_BOMBARD] = {"bombard", "Bombard", 'B', FOOTING_GROUND,
        "Lobs over ridges, lands late and splashes. Blind up close.", {
        { 70, {ATTACK_SHELL,    52,  18,  28,   1,  12,   0,   0, .traits = MORTAR}, PLAIN},
        { 75, {ATTACK_SHELL,    56,  36,  27,   1,  15,   0,   0, .traits = MORTAR}, PLAIN},
        {135, {ATTACK_SHELL,    56,  54,  27,   1,  15,   0,  10, .traits = MORTAR | TRAIT_STUNS},
            "earthshaker", "Earthshaker", "Its shells stun everyone they splash."},
        {135, {ATTACK_SHELL,    62,  32,  27,   3,  12,   0,   0, .traits = MORTAR},
            "barrage", "Barrage", "Three shells, walked along the lane."}}},
    [TOWER_SWIVEL] = {"swivel", "Swivel gun", 'S', FOOTING_GROUND,
        "A short cone of shot. Put it on a corner. Weak on armour.", {
        { 50, {ATTACK_CONE,     23,   6,   7,   1,   0,   0,   0, .traits = TRAIT_HITS_FLIERS}, PLAIN},
        { 55, {ATTACK_CONE,     25,  12,   7,   1,   0,   0,   0, .traits = TRAIT_HITS_FLIERS}, PLAIN},
        {110, {ATTACK_RING,     25,  13,   7,   1,   0,   0,   0, .traits = TRAIT_HITS_FLIERS},
            "carousel", "Carousel", "Fires all the way round at once."},
        {110, {ATTACK_CONE,     27,  18,   7,   1,   0,   0,   0, .traits = TRAIT_HITS_FLIERS | TRAIT_SHREDS},
            "langrage", "Langrage", "Scrap iron that strips armour off for good."}}},
    [TOWER_HARPOON] = {"harpoon", "Harpoon", 'H', FOOTING_GROUND,
        "Pierces armour, and drags back any catch but a thief.", {
        { 60, {ATTACK_SHOT,     36,  30,  20,   1,   0,   1,   0, .traits = HARPOON}, PLAIN},
        { 65, {ATTACK_SHOT,     40,  68,  19,   1,   0,   1,   0, .traits = HARPOON}, PLAIN},
        {120, {ATTACK_SHOT,     44, 130,  19,   1,   0,   2,   0, .traits = HARPOON | TRAIT_BLEEDS},
            "whaler", "Whaler", "Its first blow also takes a quarter of a catch's health."},
        {100, {ATTACK_SHOT,     44,  88,  15,   1,   0,   1,   0, .traits = HARPOON | TRAIT_DISARMS},
            "boathook", "Boathook", "Knocks the chest from a thief below half health."}}},
    [TOWER_TAR] = {"tar", "Tar pot", 'T', FOOTING_GROUND,
        "Tars the lane, to slow all who cross it. Tar burns.", {
        { 50, {ATTACK_SHELL,    30,   0,  24,   1,  10,   0,  40, .traits = TAR_POT}, PLAIN},
        { 45, {ATTACK_SHELL,    35,   0,  18,   1,  15,   0,  55, .traits = TAR_POT}, PLAIN},
        { 85, {ATTACK_SHELL,    38,   0,  16,   1,  20,   0,  55, .traits = TAR_POT | TRAIT_MARKS},
            "feathers", "Tar and feathers", "Those it splashes are marked, and take more from all."},
        { 85, {ATTACK_SHELL,    38,  16,  16,   1,  15,   0,  55, .traits = TAR_POT | TRAIT_SHREDS},
            "pitch", "Boiling pitch", "Scalds, and gets under armour for good."}}},
    [TOWER_FIRE] = {"fire", "Fire pot", 'F', FOOTING_GROUND,
        "Fire ignores armour and spreads by crowd, tar and jungle.", {
        { 65, {ATTACK_SHELL,    30,   2,  28,   1,  10,   3,  24, .traits = FIRE_POT}, PLAIN},
        { 70, {ATTACK_SHELL,    33,   4,  26,   1,  10,   6,  28, .traits = FIRE_POT}, PLAIN},
        {125, {ATTACK_SHELL,    36,   6,  26,   1,  15,   7,  28, .traits = FIRE_POT | TRAIT_SCORCHES},
            "wildfire", "Wildfire", "The ground itself burns on after each pot."},
        {115, {ATTACK_SHELL,    36,   6,  24,   1,  10,   7,  28, .traits = FIRE_POT | TRAIT_PRIMES},
            "powder", "Powder pot", "Those it splashes explode if they die alight."}}},
    [TOWER_GUARDHOUSE] = {"guardhouse", "Guardhouse", 'G', FOOTING_GROUND,
        "Marines hold the nearest lane, and bunch the crowd.", {
        { 55, {ATTACK_MARINES,  23,   4,   8,   2,   0,  60,   0, .traits = TRAIT_LOBS}, PLAIN},
        { 60, {ATTACK_MARINES,  23,   7,   8,   3,   0,  90,   0, .traits = TRAIT_LOBS}, PLAIN},
        {110, {ATTACK_MARINES,  23,  12,   8,   5,   0, 110,   0, .traits = TRAIT_LOBS | TRAIT_PIERCES},
            "pikemen", "Pikemen", "Five marines, whose pikes go through armour."},
        {110, {ATTACK_MARINES,  23,  13,   8,   4,   0, 120,   0, .traits = TRAIT_LOBS | TRAIT_RECRUITS},
            "pressgang", "Press gang", "Takes the badly wounded alive, for twice the bounty."}}},
    [TOWER_LOOKOUT] = {"lookout", "Lookout", 'L', FOOTING_GROUND,
        "Clears fog, spots lurkers, lends range within two tiles.", {
        { 35, {ATTACK_WATCH,    45,   0,   4,   1,  29,   7,   0, .traits = LOOKOUT}, PLAIN},
        { 25, {ATTACK_WATCH,    55,   0,   4,   1,  29,  13,   0, .traits = LOOKOUT}, PLAIN},
        { 80, {ATTACK_WATCH,    55,   0,   4,   1,  29,  13,   6, .traits = LOOKOUT | TRAIT_MARKS},
            "spotter", "Spotter", "Marks all in its reach, to take more from every hit."},
        { 75, {ATTACK_WATCH,    55,   0,   4,   1,  29,  13,   0, .traits = LOOKOUT | TRAIT_LENDS_SPEED},
            "signals", "Signal mast", "Towers within two tiles also reload a quarter sooner."}}},
    [TOWER_BELL] = {"bell", "Watch bell", 'W', FOOTING_GROUND,
        "Sends all who hear it running the wrong way for a moment.", {
        { 50, {ATTACK_RING,     25,   2,  40,   1,   0,   0,   8, .traits = BELL | TRAIT_SCARES}, PLAIN},
        { 50, {ATTACK_RING,     30,   5,  34,   1,   0,   0,  12, .traits = BELL | TRAIT_SCARES}, PLAIN},
        {105, {ATTACK_RING,     36,  16,  30,   1,   0,   0,  12, .traits = BELL | TRAIT_SCARES | TRAIT_DISARMS},
            "alarm", "Great alarm", "Thieves below half health drop their chests at it."},
        {115, {ATTACK_RING,     32,   8,  28,   1,   0,   0,   8, .traits = BELL | TRAIT_SCARES | TRAIT_BLEEDS | TRAIT_LAYS_TO_REST},
            "knell", "Death knell", "Takes a quarter of a new hearer's health. None rise again."}}},
    [TOWER_STILL] = {"still", "Rum still", 'R', FOOTING_GROUND,
        "Pays at each launch. It must stand within two of a lane.", {
        { 60, {ATTACK_NONE,      0,   0,   0,   0,   0,  17,   0, .traits = TRAIT_EARNS}, PLAIN},
        { 55, {ATTACK_NONE,      0,   0,   0,   0,   0,  34,   0, .traits = TRAIT_EARNS}, PLAIN},
        { 60, {ATTACK_NONE,      0,   0,   0,   0,   0,  62,   0, .traits = TRAIT_EARNS | TRAIT_INVESTS},
            "cellar", "Cellar", "Also pays a tenth of your unspent gold, up to 30."},
        { 70, {ATTACK_WATCH,    25,   0,   4,   1,   0,  40,  16, .traits = TRAIT_EARNS | TRAIT_LOBS | TRAIT_SLOWS},
            "grogshop", "Grog shop", "Passers-by stop for a drink, and stagger on slowly."}}},
    [TOWER_PONTOON] = {"pontoon", "Pontoon gun", 'P', FOOTING_SHALLOWS,
        "A long gun in the shallows. It fires over banks and jungle.", {
        { 55, {ATTACK_SHOT,     44,  20,  12,   1,   0,   0,   0, .traits = LONG_GUN}, PLAIN},
        { 60, {ATTACK_SHOT,     48,  34,  11,   1,   0,   0,   0, .traits = LONG_GUN}, PLAIN},
        {120, {ATTACK_SHELL,    66,  56,  24,   1,  15,   0,   0, .traits = MORTAR},
            "ketch", "Bomb ketch", "Lobs shells that splash, far inland."},
        {110, {ATTACK_SHOT,     52,  36,  10,   1,   0,   0,   0, .traits = LONG_GUN | TRAIT_HUNTS_THIEVES},
            "cutter", "Revenue cutter", "Hits thieves three times as hard."}}},
    [TOWER_BARRICADE] = {"barricade", "Barricade", 'X', FOOTING_LANE,
        "Turns a crew, or holds it. It is mended after each wave.", {
        { 35, {ATTACK_NONE,      0,   0,   0,   1,   0, 200,   0, .traits = 0}, PLAIN}}},
};
/* clang-format on */

const AimInfo aim_info[AIM_COUNT] = {
    [AIM_AUTO] = {"auto", "Thieves, then bosses and healers, then wherever it hits most."},
    [AIM_FIRST] = {"first", "Whoever is nearest the hoard, or a thief nearest his boat."},
    [AIM_LAST] = {"last", "Whoever has furthest to go."},
    [AIM_STRONGEST] = {"strongest", "Whoever has the most health."},
    [AIM_CROWD] = {"crowd", "The thickest of the crowd."},
    [AIM_THIEF] = {"thief", "Thieves before anyone else."},
};

const char *tower_id(int32_t kind)
{
    return kind == NONE ? "none" : tower_info[kind].id;
}

const char *aim_id(int32_t aim)
{
    return aim_info[aim].id;
}

static int32_t kind_of_code(int32_t code)
{
    return (code - GRADE_SPECIAL_A) / SPECIALITIES;
}

const char *grade_code_id(int32_t code)
{
    if (code < GRADE_SPECIAL_A)
        return code == GRADE_FIRST ? "first" : "second";
    int32_t kind = kind_of_code(code);
    return speciality_id(kind, code - kind * SPECIALITIES);
}

int32_t grade_code(int32_t kind, int32_t grade)
{
    if (kind < 0 || kind >= TOWER_COUNT || grade < 0 || grade >= GRADE_COUNT ||
        tower_info[kind].grades[grade].cost == 0)
        return NONE;
    return grade + (grade < GRADE_SPECIAL_A ? 0 : kind * SPECIALITIES);
}

int32_t grade_of_code(int32_t kind, int32_t code)
{
    if (code < GRADE_SPECIAL_A)
        return code;
    return kind_of_code(code) == kind ? code - kind * SPECIALITIES : NONE;
}
