/* A made-up picture that is as hard on colours as any can be. */
#ifndef SKERRY_SUPPORT_GRADIENT_H
#define SKERRY_SUPPORT_GRADIENT_H

#include "view/canvas.h"

/* Up to 256x128, each cell gets a 24-bit pair of its own, which no other of 256 frames has. */
void gradient_paint(Canvas *canvas, Rect rect, int32_t frame);

#endif
