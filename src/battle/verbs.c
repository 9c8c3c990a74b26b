#include "battle/verbs.h"

enum { ON_TILE = VERB_HAS_TILE | VERB_UNDOABLE };

const VerbInfo verb_info[VERB_COUNT] = {
    [VERB_BUILD] = {"build", "build TOWER X Y", "Builds a tower or a barricade.", ON_TILE, NULL},
    [VERB_UPGRADE] = {"upgrade", "upgrade X Y [SPECIALITY]", "Raises a tower by one level.",
                      ON_TILE, NULL},
    [VERB_SELL] = {"sell", "sell X Y", "Sells a tower.", ON_TILE, "Towers are sold between waves."},
    [VERB_AIM] = {"aim", "aim X Y first|last|strongest|crowd|thief", "Tells a tower whom to pick.",
                  ON_TILE, "Towers are aimed between waves."},
    [VERB_DIG] = {"dig", "dig X Y", "Digs a cache at the launch, and wakes its guardian.", ON_TILE,
                  "Caches are dug between waves."},
    [VERB_UNDO] = {"undo", "undo", "Takes back the last order since the last wave.", 0,
                   "Nothing can be undone during a wave."},
    [VERB_LAUNCH] = {"launch", "launch", "Starts the next wave.", 0, "This wave is not over yet."},
};

const char *verb_id(int32_t verb)
{
    return verb_info[verb].id;
}
