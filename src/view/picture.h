/* A whole map as lines of text, in any view: what --dump prints below the header. */
#ifndef SKERRY_VIEW_PICTURE_H
#define SKERRY_VIEW_PICTURE_H

#include "view/theme.h"

typedef enum { PICTURE_MAP, PICTURE_FLOW, PICTURE_ROUTES, PICTURE_ISO } PictureView;

/* Takes whole lines, and returns false to stop the drawing. */
typedef bool PictureSink(void *context, const Text *lines);

/* Draws in strips, so that a huge map needs little memory. False if the sink stopped it. */
bool picture_print(const Map *map, PictureView view, Look look, PictureSink *sink, void *context);

/* Lines that explain the marks a view adds to the map's own; each starts with a letter. */
const char *picture_legend(PictureView view);

#endif
