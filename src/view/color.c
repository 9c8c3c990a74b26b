#include "view/color.h"

#include "base/arith.h"

enum { BASIC_COLORS = 8, GREY_FIRST = 8, GREY_STEP = 10 };

static const uint8_t cube_levels[XTERM_CUBE_SIDE] = {0, 95, 135, 175, 215, 255};

static const Rgb named_colors[XTERM_CUBE] = {
    {0, 0, 0},     {205, 0, 0},     {0, 205, 0},     {205, 205, 0},   {0, 0, 238}, {205, 0, 205},
    {0, 205, 205}, {229, 229, 229}, {127, 127, 127}, {255, 0, 0},     {0, 255, 0}, {255, 255, 0},
    {92, 92, 255}, {255, 0, 255},   {0, 255, 255},   {255, 255, 255},
};

Rgb color_to_rgb(Color color)
{
    if (color_is_rgb(color))
        return (Rgb){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color};
    if (color < XTERM_CUBE)
        return named_colors[color];
    if (color >= XTERM_GREYS) {
        uint8_t level = (uint8_t)(GREY_FIRST + GREY_STEP * (color - XTERM_GREYS));
        return (Rgb){level, level, level};
    }
    uint32_t place = color - XTERM_CUBE, side = XTERM_CUBE_SIDE;
    return (Rgb){cube_levels[place / side / side], cube_levels[place / side % side],
                 cube_levels[place % side]};
}

static int32_t squared_distance(Rgb from, Color color)
{
    Rgb to = color_to_rgb(color);
    int32_t red = from.red - to.red, green = from.green - to.green, blue = from.blue - to.blue;
    return red * red + green * green + blue * blue;
}

static Color nearer(Rgb rgb, Color a, Color b)
{
    return squared_distance(rgb, b) < squared_distance(rgb, a) ? b : a;
}

static Color nearest_basic(Rgb rgb)
{
    Color best = 0;
    for (Color each = 1; each < BASIC_COLORS; each++)
        best = nearer(rgb, best, each);
    return best;
}

static uint32_t nearest_cube_level(uint8_t value)
{
    uint32_t level = 0;
    while (level + 1 < XTERM_CUBE_SIDE && 2 * value > cube_levels[level] + cube_levels[level + 1])
        level++;
    return level;
}

static Color nearest_in_cube(Rgb rgb)
{
    uint32_t row = nearest_cube_level(rgb.red) * XTERM_CUBE_SIDE + nearest_cube_level(rgb.green);
    return XTERM_CUBE + row * XTERM_CUBE_SIDE + nearest_cube_level(rgb.blue);
}

static Color nearest_grey(Rgb rgb)
{
    int32_t mean = (rgb.red + rgb.green + rgb.blue) / 3;
    int32_t step = (mean - GREY_FIRST + GREY_STEP / 2) / GREY_STEP;
    return (Color)int_min(XTERM_GREYS + step, XTERM_COLORS - 1);
}

Color color_nearest(Color color, ColorTier tier)
{
    if (tier == COLORS_NONE)
        return 0;
    if (tier == COLORS_8)
        return color < BASIC_COLORS ? color : nearest_basic(color_to_rgb(color));
    if (tier == COLORS_24_BIT || !color_is_rgb(color))
        return color;
    /* The first 16 are never chosen, since the user's may not be xterm's. */
    Rgb rgb = color_to_rgb(color);
    return nearer(rgb, nearest_in_cube(rgb), nearest_grey(rgb));
}
