/* Plays a numbered voyage with a bot, and notes all that the balance survey asks of it. */
#ifndef SKERRY_SUPPORT_LOGBOOK_H
#define SKERRY_SUPPORT_LOGBOOK_H

#include "voyage/pilot.h"

enum { LOGGED_RELICS = 512, LOGGED_WAVES = VOYAGE_LENGTH * WAVE_COUNT };

typedef struct {
    Strategy strategy;
    int32_t level;
    int32_t ship; /* or NONE for the seed's own */
    bool margins; /* finds the margin of each island's last wave, which takes time */
    bool aims;    /* tries every change of aim before each wave that would cost a chest */
} Entrant;

/* Plain data, so that it can be passed between processes. */
typedef struct {
    uint64_t hash;
    bool won, lost_to_boss;
    int32_t ship, cleared, choices;
    int32_t spent[VOYAGE_LENGTH], damage[VOYAGE_LENGTH], chests[VOYAGE_LENGTH];
    int32_t margins[VOYAGE_LENGTH], margin_count;
    bool held[LOGGED_RELICS];
    int32_t families[FAMILY_COUNT]; /* relics held of each */
    int32_t orders[VERB_COUNT], barricades, purchases;
    int32_t gold[TOWER_COUNT];
    bool built[TOWER_COUNT][GRADE_COUNT];
    int32_t wave_milliseconds[LOGGED_WAVES], waves; /* at normal speed */
    int32_t threatened, rescued;                    /* waves, and by one change of aim */
    int32_t overlap; /* the most kinds that two islands on offer share, in percent of the fewer */
    int32_t processor_milliseconds;
} Logbook;

typedef struct {
    uint64_t map;
    Setup setup;
    Sizing *sizing;
} KeptSizing;

/* What voyages on one seed have in common. Start from {0} and the seed's number. */
typedef struct {
    int32_t number;
    LIST_OF(KeptSizing) sizings;
    LIST_OF(Game) starts;
} Waters;

/* The voyage is the very one that pilot_play would give. */
Logbook logbook_sail(Waters *waters, const Entrant *entrant);

void waters_free(Waters *waters);

#endif
