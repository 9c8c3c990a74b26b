/* What happens at sea between islands. The player knows them as events. */
#ifndef SKERRY_VOYAGE_ENCOUNTERS_H
#define SKERRY_VOYAGE_ENCOUNTERS_H

#include "voyage/draft.h"

enum { ENCOUNTER_CHOICES = 2 };

/* An Offer, with goods that are yet to be drawn. */
typedef struct {
    const char *label;
    Goods goods;
    const char *family; /* the id of the one that a relic is to be of, or NULL for any */
    bool surrenders;    /* one of the player's relics, drawn at random */
    int32_t doubloons, powder, spades, chests, gold, danger;
} EncounterChoice;

typedef struct {
    const char *id, *title;
    const char *story; /* about three lines */
    EncounterChoice choices[ENCOUNTER_CHOICES];
    const char *refusal; /* the label of the last offer, which is always of nothing */
} EncounterInfo;

extern const EncounterInfo encounter_info[];
int32_t encounter_count(void);
IdOf encounter_id;

/* Picks one that this voyage has not met, and lays its choices out as the game's offers. */
void encounter_open(Game *game);

/* The words on one of the open encounter's offers. */
const char *encounter_label(const Game *game, int32_t offer);

#endif
