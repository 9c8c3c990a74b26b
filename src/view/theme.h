/* Every colour in the game: what a thing is, turned into a style for a theme and a colour tier. */
#ifndef SKERRY_VIEW_THEME_H
#define SKERRY_VIEW_THEME_H

#include "gen/biome.h"
#include "map/map.h"
#include "view/canvas.h"

typedef enum { THEME_DAY, THEME_NIGHT, THEME_COLORBLIND, THEME_COUNT } Theme;

extern const char *const theme_names[THEME_COUNT];

/* The error lists the names. */
bool theme_parse(const char *name, Theme *theme, Error *error);

typedef struct {
    Theme theme;
    ColorTier tier;
} Look;

enum { FAMILY_INKS = 8, ROUTE_INKS = 6 };

typedef enum {
    /* Text, in the order of the markup codes in view/page.h. */
    INK_TEXT,
    INK_DIM,
    INK_TITLE,
    INK_KEY,
    INK_GOOD,
    INK_BAD,
    INK_GOLD,
    INK_CHOSEN,
    /* Things on the map. */
    INK_CURSOR,
    INK_CURSOR_BAD,
    INK_TOWER,
    INK_TOWER_FIRING,
    INK_TOWER_STUNNED,
    INK_TOWER_RALLIED,
    INK_BARRICADE,
    INK_MARINE,
    INK_PIRATE,
    INK_PIRATE_HURT,
    INK_PIRATE_DYING,
    INK_PIRATE_PANICKED,
    INK_ELITE,
    INK_CAPTAIN,
    INK_WARD,
    INK_SMOKE,
    INK_THIEF,
    INK_TREASURE,
    INK_BOAT,
    INK_FIRE,
    INK_TAR,
    INK_BLAST,
    INK_KEG,
    INK_EARTH,
    INK_FLOOD,
    INK_FLOODED_LANE,
    INK_MIRE,
    INK_STONE,
    INK_PLAN, /* the tiles that Enter would strike or dig */
    INK_PLAN_LANE,
    INK_THREAT, /* the tiles that a boss is about to strike */
    INK_FALL,   /* in the forecast, where a crew's last man falls */
    INK_ESCAPE, /* and the way of one who gets away */
    INK_FAULT,
    INK_FAMILY, /* the first of FAMILY_INKS: text, in the order of the relics' families */
    INK_ROUTE = INK_FAMILY + FAMILY_INKS, /* the first of ROUTE_INKS */
    INK_COUNT = INK_ROUTE + ROUTE_INKS,
} Ink;

Style look_ink(Look look, Ink ink);

/* How a tile is lit. */
typedef enum {
    LIGHT_PLAIN,
    LIGHT_SHADOW, /* turned from the sun, which is in the north-west */
    LIGHT_WALL,   /* the side of a column in the isometric view */
    LIGHT_REACH,  /* within reach of a tower */
    LIGHT_FOG,
    LIGHT_LAMP, /* as by day, whatever the theme */
    LIGHT_COUNT,
} Light;

Style look_tile(Look look, Biome biome, Tile tile, Light light);

/* A style that shows up well over the background of `under`, and keeps that background. */
Style look_over(Look look, Style under);

#endif
