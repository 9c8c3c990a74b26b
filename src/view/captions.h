/* Words on the map, each put near its tile where it hides least. */
#ifndef SKERRY_VIEW_CAPTIONS_H
#define SKERRY_VIEW_CAPTIONS_H

#include "battle/battle.h"
#include "view/board.h"

typedef struct {
    const Board *board;
    uint8_t *costs; /* of hiding each cell of the board's frame */
} Captions;

Captions captions_new(const Board *board, const Battle *battle);
void captions_free(Captions *captions);

/* Keeps a tile from being hidden, as lanes, caches, towers and pirates are from the start. */
void captions_keep(Captions *captions, Point tile);
bool captions_is_kept(const Captions *captions, Point cell);

/* Writes ASCII within `slack` cells of a tile. False if nothing there may be hidden. */
bool captions_put(Captions *captions, Point tile, int32_t slack, const char *words, Ink ink);

#endif
