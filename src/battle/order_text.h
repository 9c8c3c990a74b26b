/*
 * The text form of an order, which is one of
 *
 *     build TOWER X Y      upgrade X Y [SPECIALITY]      sell X Y      aim X Y AIM
 *     dig X Y              bend X Y                      mound X Y     clear X Y
 *     fire NAME X Y        dare                          undo          launch
 */
#ifndef SKERRY_BATTLE_ORDER_TEXT_H
#define SKERRY_BATTLE_ORDER_TEXT_H

#include "battle/order.h"

typedef struct {
    char text[64];
} OrderText;

OrderText order_text(const Order *order);

/* Takes any case, and any run of spaces, tabs or commas between words. */
bool order_parse(Order *order, const char *text, Error *error);

#endif
