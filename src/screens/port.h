/* The port after an island: its wares, and what is aboard already. */
#ifndef SKERRY_SCREENS_PORT_H
#define SKERRY_SCREENS_PORT_H

#include "screens/viewer.h"

extern const ScreenType port_screen;

#endif
