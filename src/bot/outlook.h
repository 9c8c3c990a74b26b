/*
 * Looks ahead: would the island's later waves be held with one more dare, by the towers that their
 * gold will buy? Those towers also tell the planner where its guns will be.
 */
#ifndef SKERRY_BOT_OUTLOOK_H
#define SKERRY_BOT_OUTLOOK_H

#include "bot/rehearsal.h"

/* Start from {0}. */
typedef struct {
    bool safe;         /* the answer */
    uint32_t culprits; /* a bit for each PirateKind that would get away */
    Battle vision;     /* at the last wave */

    Battle future; /* at the last wave before that one to have been rehearsed */
    bool dared;
    Rehearsal rehearsal;
} Outlook;

/*
 * The awaited wave must not be the last. Without `dare`, it asks for as much room to spare as a
 * dare would take.
 */
void outlook_start(Outlook *outlook, Buyer *buyer, const Battle *battle, bool dare);

/* Does a slice. True once it has the answer. */
bool outlook_work(Outlook *outlook, Buyer *buyer);

void outlook_free(Outlook *outlook);

#endif
