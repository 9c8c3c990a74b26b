/* The card of the tower under the cursor: upgrade it, aim it or sell it. */
#ifndef SKERRY_SCREENS_CARD_H
#define SKERRY_SCREENS_CARD_H

#include "screens/viewer.h"

extern const ScreenType card_screen;

#endif
