/* A name is a word from this list and an ending from the biome's. */
#include "gen/names.h"

#include <stdio.h>

#include "base/mem.h"
#include "base/rng.h"

static const char *const words[] = {
    "Albatross", "Amber",    "Anchor",   "Barnacle", "Beacon",    "Bilge",     "Bitter",
    "Black",     "Bone",     "Bosun's",  "Brandy",   "Brine",     "Broken",    "Candle",
    "Capstan",   "Cinder",   "Compass",  "Conch",    "Copper",    "Coral",     "Cormorant",
    "Crab",      "Crooked",  "Curlew",   "Cutlass",  "Dagger",    "Deadman's", "Devil's",
    "Doubloon",  "Drowned",  "Eel",      "Ember",    "Fathom",    "Fiddler's", "Flint",
    "Flotsam",   "Gallows",  "Gannet",   "Ghost",    "Ginger",    "Grog",      "Gull",
    "Hangman's", "Hermit's", "Heron",    "Hollow",   "Hungry",    "Iron",      "Jackdaw",
    "Kelp",      "Kraken",   "Lantern",  "Last",     "Limpet",    "Lonely",    "Lost",
    "Mango",     "Marlin",   "Mermaid",  "Misty",    "Mutiny",    "Nutmeg",    "Osprey",
    "Otter",     "Oyster",   "Parrot",   "Pearl",    "Pelican",   "Petrel",    "Pewter",
    "Powder",    "Puffin",   "Ragged",   "Raven",    "Rum",       "Saffron",   "Salt",
    "Scurvy",    "Seal",     "Serpent",  "Shark",    "Silver",    "Siren",     "Skull",
    "Sorrow",    "Squall",   "Tamarind", "Tern",     "Thunder",   "Turtle",    "Urchin",
    "Whaler's",  "Whisper",  "Widow's",  "Windward", "Wrecker's",
};

void name_island(Map *map, uint64_t seed, Biome biome, LaneStyle style)
{
    const BiomeInfo *info = &biome_info[biome];
    Rng rng = rng_stream(seed, "name");
    const char *word = words[rng_below(&rng, COUNT_OF(words))];
    const char *ending = info->name_endings[rng_below(&rng, COUNT_OF(info->name_endings))];
    char name[32];
    snprintf(name, sizeof name, "%s %s", word, style == LANES_ROOMS ? "Fort" : ending);
    map_set_field(map, "name", name);
}
