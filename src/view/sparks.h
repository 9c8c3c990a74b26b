/* Shots, splashes and deaths: events turned into marks that last a frame or a few. */
#ifndef SKERRY_VIEW_SPARKS_H
#define SKERRY_VIEW_SPARKS_H

#include "battle/battle.h"
#include "view/board.h"

/* A crowded turn shows no more than this, which bounds what a frame sends. */
enum { SPARKS_MAX = 64 };

typedef enum {
    SPARK_TRACE, /* one character over the terrain */
    SPARK_BLAST, /* the whole tile */
    SPARK_FLASH, /* recolours the tower that fired */
} SparkKind;

typedef struct {
    SparkKind kind;
    Point at;
    char glyph;
    int32_t frames;
} Spark;

/* Start from {0}. */
typedef struct {
    Spark items[SPARKS_MAX];
    int32_t count;
} Sparks;

/* Starts a new frame: drops the marks whose time is up. */
void sparks_age(Sparks *sparks);
void sparks_add(Sparks *sparks, const Battle *battle, const Event *event);

/* Draws the marks that go under the pieces, which is all but the flashes. */
void sparks_draw(const Sparks *sparks, const Board *board);
bool sparks_flash_at(const Sparks *sparks, Point tile);

#endif
