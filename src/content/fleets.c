#include "content/fleets.h"

#include "base/arith.h"

enum { ALWAYS = INT32_MAX };

/* clang-format off */
const FleetInfo fleet_info[] = {
    {"raiders", "Raiders", "Plain cut-throats, with some armour among them.", 0, 1,
     3, {PIRATE_DECKHAND, PIRATE_RAT, PIRATE_BOSUN}},
    {"revellers", "Revellers", "They come in a rush, behind a fife and a keg.", 0, 1,
     3, {PIRATE_DECKHAND, PIRATE_FIFER, PIRATE_KEG}},
    {"castaways", "Castaways", "Half starved, and half of them dead already.", 0, 1,
     3, {PIRATE_DECKHAND, PIRATE_ZOMBIE, PIRATE_SURGEON}},
    {"ironclads", "Ironclads", "Armour, bombs and surgeons. Small shot is wasted.", 1, ALWAYS,
     3, {PIRATE_BOSUN, PIRATE_GRENADIER, PIRATE_SURGEON}},
    {"plague", "The plague ship", "Swarms, and more inside them. Bring splash and fire.", 1, ALWAYS,
     3, {PIRATE_ZOMBIE, PIRATE_RAT, PIRATE_KEG}},
    {"shadows", "Shadows", "Quick and unseen. Bring lookouts, or blind fire.", 1, ALWAYS,
     3, {PIRATE_DECKHAND, PIRATE_LURKER, PIRATE_FIFER}},
    {"menagerie", "The menagerie", "Over the hills and through the air. Guard the hoard.", 1, ALWAYS,
     4, {PIRATE_DECKHAND, PIRATE_RAT, PIRATE_MONKEY, PIRATE_PARROT}},
    {"smugglers", "Smugglers", "They slip in by the shallows, and out of sight.", 1, ALWAYS,
     3, {PIRATE_KEG, PIRATE_LURKER, PIRATE_WADER}},
    {"falconers", "Falconers", "Armour on the lane, and parrots over it.", 1, ALWAYS,
     3, {PIRATE_BOSUN, PIRATE_FIFER, PIRATE_PARROT}},
    {"wreckers", "Wreckers", "They bomb towers, and send monkeys round the back.", 1, ALWAYS,
     3, {PIRATE_GRENADIER, PIRATE_KEG, PIRATE_MONKEY}},
    {"drowned", "The drowned", "They wade ashore, are mended, and rise again.", 2, ALWAYS,
     4, {PIRATE_ZOMBIE, PIRATE_SURGEON, PIRATE_WADER, PIRATE_LURKER}},
    {"deserters", "Deserters", "Drilled by the navy: fifes, bombs and surgeons.", 2, ALWAYS,
     4, {PIRATE_DECKHAND, PIRATE_GRENADIER, PIRATE_FIFER, PIRATE_SURGEON}},
    {"bilge", "The bilge", "Whatever lives below the waterline.", 2, ALWAYS,
     4, {PIRATE_BOSUN, PIRATE_RAT, PIRATE_LURKER, PIRATE_ZOMBIE}},
    {"armada", "The armada", "A navy of its own, with something for every gap.", 4, ALWAYS,
     5, {PIRATE_DECKHAND, PIRATE_BOSUN, PIRATE_FIFER, PIRATE_SURGEON, PIRATE_PARROT}},
    {"brethren", "The brethren", "Every dirty trick on the coast, all at once.", 4, ALWAYS,
     5, {PIRATE_KEG, PIRATE_GRENADIER, PIRATE_LURKER, PIRATE_ZOMBIE, PIRATE_RAT}},
};
/* clang-format on */

int32_t fleet_count(void)
{
    return COUNT_OF(fleet_info);
}

const char *fleet_id(int32_t fleet)
{
    return fleet == NONE ? "none" : fleet < fleet_count() ? fleet_info[fleet].id : NULL;
}

bool fleet_has(int32_t fleet, int32_t kind)
{
    for (int32_t i = 0; i < fleet_info[fleet].count; i++)
        if ((int32_t)fleet_info[fleet].kinds[i] == kind)
            return true;
    return false;
}

bool fleets_differ(int32_t one, int32_t other)
{
    int32_t shared = 0;
    for (int32_t i = 0; i < fleet_info[one].count; i++)
        shared += fleet_has(other, (int32_t)fleet_info[one].kinds[i]);
    return 2 * shared <= int_min(fleet_info[one].count, fleet_info[other].count);
}
