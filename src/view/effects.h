/* Shots, splashes and deaths: events turned into marks that last a frame or a few. */
#ifndef SKERRY_VIEW_EFFECTS_H
#define SKERRY_VIEW_EFFECTS_H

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
    Spark sparks[SPARKS_MAX];
    int32_t count;
} Effects;

/* Starts a new frame: drops the marks whose time is up. */
void effects_age(Effects *effects);
void effects_add(Effects *effects, const Battle *battle, const Event *event);

/* Draws those under the pieces: all but the flashes. */
void effects_draw(const Effects *effects, const Board *board);
bool effects_flash_at(const Effects *effects, Point tile);

#endif
