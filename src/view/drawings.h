/* Small drawings in ASCII: the ships, the port, and an emblem for each sort of offer. */
#ifndef SKERRY_VIEW_DRAWINGS_H
#define SKERRY_VIEW_DRAWINGS_H

#include "view/theme.h"
#include "voyage/offer.h"

enum { SCENE_WIDTH = 29, SCENE_HEIGHT = 7, EMBLEM_WIDTH = 11, EMBLEM_HEIGHT = 3 };

/* Each is drawn from its top left, over what is there. These three are of a scene's size. */
void drawing_of_ship(Canvas *canvas, Look look, Point at, int32_t ship);
void drawing_of_wreck(Canvas *canvas, Look look, Point at);
void drawing_of_port(Canvas *canvas, Look look, Point at);

void drawing_of_offer(Canvas *canvas, Look look, Point at, const Offer *offer);

#endif
