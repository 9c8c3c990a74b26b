/* Colours, and the nearest to one that a terminal with fewer can show. */
#ifndef SKERRY_VIEW_COLOR_H
#define SKERRY_VIEW_COLOR_H

#include <stdbool.h>
#include <stdint.h>

/* Each tier can show all the colours of those before it. */
typedef enum { COLORS_NONE, COLORS_8, COLORS_256, COLORS_24_BIT } ColorTier;

/* A number in xterm's palette, from 0 to 255, or a 24-bit colour made by color_from_rgb. */
typedef uint32_t Color;

/* The palette has 16 colours that users may redefine, then a cube of colours, then greys. */
enum { XTERM_CUBE = 16, XTERM_CUBE_SIDE = 6, XTERM_GREYS = 232, XTERM_COLORS = 256 };

typedef struct {
    uint8_t red, green, blue;
} Rgb;

static inline Color color_from_rgb(Rgb rgb)
{
    return (Color)(1 << 24 | rgb.red << 16 | rgb.green << 8 | rgb.blue);
}

static inline bool color_is_rgb(Color color)
{
    return color >= XTERM_COLORS;
}

/* A number in the palette has the colour that xterm gives it. */
Rgb color_to_rgb(Color color);

/* The colour itself if the tier has it. At COLORS_NONE it is always 0. */
Color color_nearest(Color color, ColorTier tier);

#endif
