/*
 * The lines that lie over the map's first and last rows, which are mostly sea. The top one tells
 * who is coming. The bottom one has the message, a tip, or what is under the cursor.
 */
#ifndef SKERRY_SCREENS_BANNERS_H
#define SKERRY_SCREENS_BANNERS_H

#include "screens/viewer.h"
#include "view/captions.h"

/* If the whole map is in view, what the captions keep shows through. */
void banners_draw(const Viewer *viewer, const Captions *captions, bool with_cursor);

#endif
