#include "battle/verbs.h"

enum { ON_TILE = VERB_HAS_TILE | VERB_UNDOABLE, SPADEWORK = ON_TILE | VERB_SPENDS_SPADE };

const VerbInfo verb_info[VERB_COUNT] = {
    [VERB_BUILD] = {"build", "build TOWER X Y", "Builds a tower or a barricade.", ON_TILE, NULL},
    [VERB_UPGRADE] = {"upgrade", "upgrade X Y [SPECIALITY]", "Raises a tower by one level.",
                      ON_TILE, NULL},
    [VERB_SELL] = {"sell", "sell X Y", "Sells a tower.", ON_TILE, "Towers are sold between waves."},
    [VERB_AIM] = {"aim", "aim X Y auto|first|last|strongest|crowd|thief",
                  "Tells a tower whom to pick. After wave 1, that takes a wave to learn.", ON_TILE,
                  "Towers are aimed between waves."},
    [VERB_DIG] = {"dig", "dig X Y", "Digs a cache at the launch, and wakes its guardian.", ON_TILE,
                  "Caches are dug between waves."},
    [VERB_BEND] = {"bend", "bend X Y", "Pushes a straight of lane out into a U, for a spade.",
                   SPADEWORK, "Spades are used between waves."},
    [VERB_MOUND] = {"mound", "mound X Y",
                    "Raises ground or shallows, for a spade. A tower there does a fifth more.",
                    SPADEWORK, "Spades are used between waves."},
    [VERB_CLEAR] = {"clear", "clear X Y",
                    "Clears jungle and rock on a tile and round it, for a spade.", SPADEWORK,
                    "Spades are used between waves."},
    [VERB_DARE] = {"dare", "dare",
                   "Invites one more crew to this wave and every later one, for pay.",
                   VERB_UNDOABLE, "Dares are made between waves."},
    [VERB_FIRE] = {"fire", "fire NAME X Y", "Gives a powder order during a wave, for a charge.",
                   VERB_HAS_TILE, NULL},
    [VERB_UNDO] = {"undo", "undo", "Takes back the last order since the last wave.", 0,
                   "Nothing can be undone during a wave."},
    [VERB_LAUNCH] = {"launch", "launch", "Starts the next wave.", 0, "This wave is not over yet."},
};

const char *verb_id(int32_t verb)
{
    return verb_info[verb].id;
}
