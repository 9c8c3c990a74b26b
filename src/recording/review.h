/* A game of format 1 that cannot be played back, told in words instead. */
#ifndef SKERRY_RECORDING_REVIEW_H
#define SKERRY_RECORDING_REVIEW_H

#include "recording/order_list.h"

/* Appends each island, every order at its turn, and the result as far as it is known. */
void review_write(const OrderList *list, Text *out);

#endif
