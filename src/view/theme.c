#include "view/theme.h"

#include <strings.h>

const char *const theme_names[THEME_COUNT] = {"day", "night", "colorblind"};

bool theme_parse(const char *name, Theme *theme, Error *error)
{
    for (Theme each = 0; each < THEME_COUNT; each++) {
        if (strcasecmp(name, theme_names[each]) == 0) {
            *theme = each;
            return true;
        }
    }
    return FAIL(error, "no theme is called '%s': choose %s, %s or %s", name, theme_names[0],
                theme_names[1], theme_names[2]);
}

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };
enum { BOLD = STYLE_BOLD, UNDER = STYLE_UNDERLINE, REVERSE = STYLE_REVERSE };
enum { PAPER = 234 };

typedef struct {
    Style rich;   /* 256 colours */
    Style basic;  /* 8 colours, where bold black is avoided: many terminals make it grey */
    uint8_t bare; /* flags alone */
} InkStyles;

static const InkStyles inks[INK_COUNT] = {
    [INK_TEXT] = {{252, PAPER, 0}, {WHITE, BLACK, 0}, 0},
    [INK_DIM] = {{245, PAPER, 0}, {CYAN, BLACK, 0}, 0},
    [INK_TITLE] = {{231, PAPER, BOLD}, {WHITE, BLACK, BOLD}, BOLD},
    [INK_KEY] = {{81, PAPER, 0}, {CYAN, BLACK, BOLD}, BOLD},
    [INK_GOOD] = {{84, PAPER, 0}, {GREEN, BLACK, BOLD}, 0},
    [INK_BAD] = {{203, PAPER, 0}, {RED, BLACK, BOLD}, BOLD},
    [INK_GOLD] = {{220, PAPER, 0}, {YELLOW, BLACK, BOLD}, 0},
    [INK_CHOSEN] = {{16, 81, 0}, {BLACK, CYAN, 0}, REVERSE},
    [INK_CURSOR] = {{16, 51, BOLD}, {WHITE, MAGENTA, BOLD}, BOLD},
    [INK_CURSOR_BAD] = {{231, 163, BOLD}, {WHITE, RED, BOLD}, BOLD},
    [INK_TOWER] = {{231, 20, BOLD}, {WHITE, BLUE, BOLD}, BOLD | REVERSE},
    [INK_TOWER_FIRING] = {{226, 27, BOLD}, {YELLOW, BLUE, BOLD}, BOLD | REVERSE},
    [INK_TOWER_STUNNED] = {{240, 248, 0}, {WHITE, BLACK, UNDER}, UNDER},
    [INK_TOWER_RALLIED] = {{16, 51, BOLD}, {BLACK, CYAN, 0}, BOLD | REVERSE | UNDER},
    [INK_BARRICADE] = {{231, 52, BOLD}, {WHITE, RED, BOLD}, BOLD | REVERSE},
    [INK_MARINE] = {{231, 20, BOLD}, {WHITE, BLUE, BOLD}, BOLD},
    [INK_PIRATE] = {{231, 16, BOLD}, {WHITE, BLACK, BOLD}, BOLD | REVERSE},
    [INK_PIRATE_HURT] = {{214, 16, BOLD}, {YELLOW, BLACK, BOLD}, BOLD | REVERSE | UNDER},
    [INK_PIRATE_DYING] = {{196, 16, BOLD}, {RED, BLACK, BOLD}, REVERSE | UNDER},
    [INK_PIRATE_PANICKED] = {{51, 16, BOLD}, {CYAN, BLACK, BOLD}, REVERSE},
    [INK_CAPTAIN] = {{231, 124, BOLD}, {WHITE, RED, BOLD}, BOLD | REVERSE},
    [INK_ELITE] = {{231, 54, BOLD}, {WHITE, MAGENTA, BOLD}, BOLD | REVERSE},
    [INK_WARD] = {{16, 123, BOLD}, {BLACK, CYAN, 0}, BOLD | REVERSE},
    [INK_SMOKE] = {{255, 244, 0}, {BLACK, WHITE, 0}, 0},
    [INK_THIEF] = {{226, 160, BOLD}, {YELLOW, RED, BOLD}, BOLD | REVERSE},
    [INK_TREASURE] = {{16, 220, BOLD}, {YELLOW, MAGENTA, BOLD}, BOLD | REVERSE},
    [INK_BOAT] = {{231, 52, BOLD}, {WHITE, BLUE, BOLD}, BOLD},
    [INK_FIRE] = {{226, 202, BOLD}, {YELLOW, RED, BOLD}, BOLD},
    [INK_TAR] = {{244, 238, 0}, {BLACK, YELLOW, 0}, 0},
    [INK_BLAST] = {{202, 227, BOLD}, {RED, WHITE, 0}, BOLD},
    [INK_KEG] = {{214, 16, BOLD}, {YELLOW, BLACK, BOLD}, BOLD | REVERSE},
    [INK_EARTH] = {{223, 94, 0}, {YELLOW, BLACK, BOLD}, BOLD},
    [INK_FLOOD] = {{159, 32, 0}, {WHITE, CYAN, BOLD}, UNDER},
    [INK_FLOODED_LANE] = {{159, 101, 0}, {BLUE, YELLOW, 0}, UNDER},
    [INK_MIRE] = {{107, 237, 0}, {BLACK, GREEN, 0}, UNDER},
    [INK_STONE] = {{54, 189, BOLD}, {BLACK, WHITE, 0}, BOLD | UNDER},
    [INK_PLAN] = {{30, 116, 0}, {BLACK, CYAN, 0}, REVERSE},
    [INK_PLAN_LANE] = {{37, 195, 0}, {BLACK, WHITE, 0}, REVERSE},
    [INK_THREAT] = {{224, 167, 0}, {WHITE, RED, 0}, UNDER},
    [INK_FALL] = {{22, 157, BOLD}, {BLACK, GREEN, 0}, BOLD | UNDER},
    [INK_ESCAPE] = {{226, 124, BOLD}, {WHITE, RED, BOLD}, BOLD | UNDER},
    [INK_FAULT] = {{231, 196, BOLD}, {WHITE, RED, BOLD}, BOLD | REVERSE},
    [INK_FAMILY + 0] = {{208, PAPER, 0}, {RED, BLACK, BOLD}, 0},
    [INK_FAMILY + 1] = {{177, PAPER, 0}, {MAGENTA, BLACK, BOLD}, 0},
    [INK_FAMILY + 2] = {{153, PAPER, 0}, {BLUE, BLACK, BOLD}, 0},
    [INK_FAMILY + 3] = {{220, PAPER, 0}, {YELLOW, BLACK, BOLD}, 0},
    [INK_FAMILY + 4] = {{168, PAPER, 0}, {MAGENTA, BLACK, BOLD}, 0},
    [INK_FAMILY + 5] = {{143, PAPER, 0}, {GREEN, BLACK, BOLD}, 0},
    [INK_FAMILY + 6] = {{230, PAPER, 0}, {WHITE, BLACK, BOLD}, 0},
    [INK_FAMILY + 7] = {{73, PAPER, 0}, {CYAN, BLACK, BOLD}, 0},
    [INK_ROUTE + 0] = {{16, 208, 0}, {BLACK, WHITE, 0}, BOLD | REVERSE},
    [INK_ROUTE + 1] = {{16, 117, 0}, {BLACK, CYAN, 0}, BOLD | REVERSE},
    [INK_ROUTE + 2] = {{16, 218, 0}, {WHITE, MAGENTA, 0}, BOLD | REVERSE},
    [INK_ROUTE + 3] = {{16, 228, 0}, {BLACK, GREEN, 0}, BOLD | REVERSE},
    [INK_ROUTE + 4] = {{231, 91, 0}, {WHITE, RED, 0}, BOLD | REVERSE},
    [INK_ROUTE + 5] = {{231, 30, 0}, {WHITE, BLUE, 0}, BOLD | REVERSE},
};

/*
 * Blue against orange stands in for green against red. Wounds are told by lightness, since the
 * Linux console and PuTTY cannot underline a colour.
 */
static Style without_red_and_green(Style style, Ink ink, ColorTier tier)
{
    bool rich = tier >= COLORS_256;
    if (ink == INK_GOOD)
        style.fg = rich ? 117 : CYAN;
    if (ink == INK_BAD)
        style.fg = rich ? 208 : YELLOW;
    if (ink == INK_FALL)
        style = rich ? (Style){16, 117, BOLD} : (Style){BLACK, CYAN, 0};
    if (ink == INK_PIRATE_HURT)
        style = rich ? (Style){208, 16, BOLD} : (Style){YELLOW, BLACK, 0};
    if (ink == INK_PIRATE_DYING)
        style = rich ? (Style){16, 231, BOLD} : (Style){BLACK, WHITE, 0};
    style.flags |= inks[ink].bare & UNDER;
    return style;
}

Style look_ink(Look look, Ink ink)
{
    if (look.tier == COLORS_NONE)
        return (Style){0, 0, inks[ink].bare};
    Style style = look.tier >= COLORS_256 ? inks[ink].rich : inks[ink].basic;
    return look.theme == THEME_COLORBLIND ? without_red_and_green(style, ink, look.tier) : style;
}

/* A kind of tile at 256 colours. */
typedef struct {
    uint8_t mark, ground, shadow;
} Swatch;

typedef struct {
    Swatch tiles[TILE_LANE + 1]; /* a lane's mark is faint, so that pirates stand out on it */
    Swatch fog;                  /* its shadow is the colour of high ground */
} Palette;

/* clang-format off */
/*    sea            shallows         beach            meadow           upland
      hill           peak             jungle           rock             lane             fog */
static const Palette biome_palettes[BIOME_COUNT] = {
    [BIOME_TROPIC] =
    {{{25, 24, 24},  {38, 31, 31},    {179, 222, 186}, {65, 107, 71},   {22, 64, 28},
      {143, 58, 58}, {255, 245, 242}, {34, 22, 22},    {250, 240, 240}, {95, 137, 137}}, {151, 65, 101}},
    [BIOME_ATOLL] =
    {{{26, 25, 25},  {80, 38, 38},    {180, 223, 187}, {71, 114, 108},  {28, 71, 71},
      {22, 64, 64},  {255, 245, 242}, {77, 28, 28},    {224, 174, 174}, {95, 137, 137}}, {151, 65, 101}},
    [BIOME_VOLCANO] =
    {{{18, 17, 17},  {31, 24, 24},    {240, 245, 243}, {22, 64, 28},    {101, 58, 58},
      {243, 238, 236}, {208, 88, 52}, {34, 22, 22},    {244, 235, 235}, {95, 137, 137}}, {151, 65, 101}},
    [BIOME_MARSH] =
    {{{30, 23, 23},  {73, 30, 30},    {101, 144, 144}, {65, 107, 71},   {22, 64, 64},
      {143, 58, 58}, {255, 245, 242}, {71, 22, 22},    {250, 240, 240}, {131, 95, 95}},  {151, 65, 101}},
    [BIOME_SKERRIES] =
    {{{18, 17, 17},  {67, 24, 24},    {246, 251, 249}, {65, 108, 72},   {72, 29, 29},
      {146, 60, 60}, {255, 245, 242}, {71, 22, 22},    {250, 239, 239}, {95, 137, 137}}, {152, 66, 102}},
    [BIOME_MAINLAND] =
    {{{25, 24, 24},  {38, 31, 31},    {179, 223, 187}, {100, 143, 107}, {58, 100, 64},
      {143, 58, 58}, {245, 253, 249}, {34, 22, 22},    {250, 240, 240}, {131, 95, 95}}, {151, 65, 101}},
};

static const Palette night_palette =
    {{{17, 16, 16},    {25, 17, 17},    {143, 235, 234}, {71, 236, 235},  {77, 237, 236},
      {144, 239, 238}, {255, 242, 240}, {28, 233, 233},  {246, 233, 233}, {131, 95, 95}}, {238, 233, 234}};

/* Height is told by lightness alone. */
static const Palette colorblind_palette =
    {{{18, 17, 17},    {33, 25, 25},    {246, 251, 250}, {242, 247, 246}, {239, 244, 243},
      {247, 241, 240}, {252, 238, 237}, {73, 23, 23},    {250, 235, 235}, {136, 130, 130}}, {103, 60, 103}};
/* clang-format on */

enum { LANE_IN_REACH = 215, COBBLE_IN_REACH = 209, WATER_IN_REACH = 74 };

/* Moves a colour of the 256 toward white or black. */
static uint8_t brighten(uint8_t color, int32_t steps)
{
    if (color >= XTERM_GREYS)
        return (uint8_t)int_clamp(color + 4 * steps, XTERM_GREYS, XTERM_COLORS - 1);
    int32_t result = XTERM_CUBE;
    for (int32_t place = 1; place <= XTERM_CUBE_SIDE * XTERM_CUBE_SIDE; place *= XTERM_CUBE_SIDE)
        result += place * int_clamp((color - XTERM_CUBE) / place % XTERM_CUBE_SIDE + steps, 0,
                                    XTERM_CUBE_SIDE - 1);
    return (uint8_t)result;
}

static bool is_dark(Color color)
{
    int32_t number = (int32_t)color_nearest(color, COLORS_256);
    if (number >= XTERM_GREYS)
        return number < 244;
    int32_t cube = number - XTERM_CUBE;
    return 3 * (cube / 36) + 6 * (cube / 6 % 6) + cube % 6 < 18;
}

static const Palette *palette_of(Theme theme, Biome biome)
{
    if (theme == THEME_DAY)
        return &biome_palettes[biome];
    return theme == THEME_NIGHT ? &night_palette : &colorblind_palette;
}

static Swatch swatch_of(const Palette *palette, Tile tile)
{
    static const Swatch constants[TILE_COUNT] = {[TILE_FORD] = {230, 73, 73},
                                                 [TILE_DOCK] = {223, 94, 94},
                                                 [TILE_HOARD] = {16, 220, 220},
                                                 [TILE_CACHE] = {226, 52, 52}};
    return tile <= TILE_LANE ? palette->tiles[tile] : constants[tile];
}

/* The cube's steps are wide, so a dark colour would go straight to black. */
static uint8_t darken(uint8_t color)
{
    uint8_t darker = brighten(color, -1);
    return darker == XTERM_CUBE ? XTERM_GREYS + 5 : darker;
}

static Style rich_tile(const Palette *palette, Tile tile, Light light)
{
    Swatch swatch = swatch_of(palette, tile), fog = palette->fog;
    uint8_t lit = brighten(swatch.ground, 1);
    switch (light) {
    case LIGHT_SHADOW:
        return (Style){swatch.mark, swatch.shadow, 0};
    case LIGHT_WALL:
        return (Style){swatch.ground, darken(swatch.ground), 0};
    case LIGHT_REACH:
        if (tile == TILE_LANE)
            return (Style){COBBLE_IN_REACH, LANE_IN_REACH, 0};
        if (tile_is_water(tile)) /* brightened as the land is, blue would turn lilac */
            return (Style){swatch.mark, WATER_IN_REACH, 0};
        return (Style){brighten(swatch.mark, 1), lit == fog.shadow ? brighten(lit, 1) : lit, 0};
    case LIGHT_FOG:
        return (Style){tile == TILE_CACHE ? swatch.mark : fog.mark,
                       tile == TILE_HILL ? fog.shadow : fog.ground, 0};
    default:
        return (Style){swatch.mark, swatch.ground, 0};
    }
}

/* Eight colours are too loud to paint the land with, so only water and lanes have a background. */
static Style basic_tile(Tile tile, Light light)
{
    static const Style styles[TILE_COUNT] = {
        [TILE_SEA] = {CYAN, BLUE, 0},           [TILE_SHALLOWS] = {CYAN, BLUE, 0},
        [TILE_BEACH] = {YELLOW, BLACK, 0},      [TILE_MEADOW] = {GREEN, BLACK, 0},
        [TILE_UPLAND] = {GREEN, BLACK, 0},      [TILE_HILL] = {WHITE, BLACK, 0},
        [TILE_PEAK] = {WHITE, BLACK, BOLD},     [TILE_JUNGLE] = {GREEN, BLACK, 0},
        [TILE_ROCK] = {WHITE, BLACK, 0},        [TILE_LANE] = {WHITE, YELLOW, 0},
        [TILE_FORD] = {YELLOW, BLUE, BOLD},     [TILE_DOCK] = {BLACK, YELLOW, 0},
        [TILE_HOARD] = {YELLOW, MAGENTA, BOLD}, [TILE_CACHE] = {RED, BLACK, BOLD},
    };
    if (light == LIGHT_REACH)
        return tile == TILE_LANE ? (Style){YELLOW, WHITE, 0} : (Style){BLACK, GREEN, 0};
    if (light == LIGHT_FOG)
        return (Style){CYAN, BLACK, 0};
    if (light == LIGHT_WALL)
        return (Style){YELLOW, BLACK, 0};
    return styles[tile];
}

Style look_tile(Look look, Biome biome, Tile tile, Light light)
{
    if (look.tier == COLORS_NONE)
        return (Style){0, 0, light == LIGHT_REACH ? REVERSE : 0};
    if (look.tier == COLORS_8)
        return basic_tile(tile, light);
    Style style =
        rich_tile(palette_of(light == LIGHT_LAMP ? THEME_DAY : look.theme, biome), tile, light);
    if (style.fg == style.bg)
        style.fg = look_over(look, style).fg;
    return style;
}

Style look_over(Look look, Style under)
{
    if (look.tier == COLORS_NONE)
        return (Style){0, 0, under.flags | BOLD};
    if (look.tier >= COLORS_256)
        return (Style){is_dark(under.bg) ? 231 : 16, under.bg, 0};
    Color back = color_nearest(under.bg, COLORS_8);
    bool dark = back == BLACK || back == BLUE || back == RED || back == MAGENTA;
    return (Style){dark ? WHITE : BLACK, under.bg, dark ? BOLD : 0};
}
