/*
 * Claims: that what an effect's description says is what happens. A claim plays one scene on the
 * drill ground without the effect and with it. It takes its figures from the numerals of the
 * description, as a player would, so it holds when a figure is tuned and fails when a hook strays.
 */
#ifndef SKERRY_SUPPORT_CLAIMS_H
#define SKERRY_SUPPORT_CLAIMS_H

#include "support/scenes.h"

typedef enum { CLAIMS_RELICS, CLAIMS_REFITS, CLAIMS_LEVELS, CLAIMS_SHIPS, CLAIMS_LAWS } ClaimTable;

/* The claims that follow are of the rows of this table. */
void claims_begin(ClaimTable table);
/*
 * Fails if any claim did, if a row has had none that shows it doing something, if one of its
 * numerals has not been read, or if a refit has not been shown to stack. `idle` is the id of a row
 * that is meant to do nothing, or NULL.
 */
void claims_end(const char *idle);

/* What the scene gave without the effect. */
extern int32_t was;
/* The nth numeral, from 0, in the description of the effect that is being claimed for. */
int32_t said(int32_t nth);

/* `expected` may use `was` and `said`. A level is set against the one below it. */
#define CLAIM(id, scene, expected)                                                                 \
    (claim_stage(id, 0), was = (scene), claim_stage(id, 1), claim_found(scene),                    \
     claim_check(#scene, expected))

#define UNMOVED(id, scene) CLAIM(id, scene, was)

/* A claim, and then that a second copy does the same again, or adds as much as the first did. */
#define STACKS(id, scene, expected)                                                                \
    (CLAIM(id, scene, expected), claim_stage(id, 2), claim_found(scene),                           \
     claim_check(#scene, expected))

/* For the macros. */
void claim_stage(const char *id, int32_t copies);
void claim_found(int32_t figure);
void claim_check(const char *scene, int32_t expected);

#endif
