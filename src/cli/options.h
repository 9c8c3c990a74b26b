/* What a call asks for, once its command line is parsed. */
#ifndef SKERRY_CLI_OPTIONS_H
#define SKERRY_CLI_OPTIONS_H

#include "gen/options.h"
#include "term/loop.h"
#include "view/picture.h"

/* Where two can be combined, the later one leads. */
typedef enum {
    COMMAND_PLAY,     /* the title screen, or a new game from a seed or a map */
    COMMAND_CONTINUE, /* --continue or --restore */
    COMMAND_WATCH,
    COMMAND_PLAIN, /* a new game, or with `resume` a saved one */
    COMMAND_BOT,
    COMMAND_REPLAY,
    COMMAND_VERIFY, /* --replay --verify */
    COMMAND_DUMP,
    COMMAND_CHECK,
    COMMAND_EDIT,
    COMMAND_SCORES,
    COMMAND_SAVES,
    COMMAND_HELP,
    COMMAND_VERSION,
    COMMAND_COUNT,
} Command;

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_PNG } DumpFormat;

/* Strings point into argv, and are NULL when not given. */
typedef struct {
    Command command;
    const char *file; /* of --edit or --replay */
    const char *bot;
    const char *map;

    /* Its seed is always set: to --seed, to today's date for --daily, or else to a fresh one. */
    IslandOptions island;
    bool has_seed;                /* --seed or --daily */
    const char *generator_option; /* the name of one given that only a new island can obey */
    bool daily;
    bool skirmish;   /* --skirmish or --map */
    bool resume;     /* --continue or --restore */
    int32_t restore; /* 0 unless given */
    bool has_level;
    int32_t level; /* a Level */
    int32_t count; /* 1 unless given */

    DumpFormat format;
    PictureView view;
    ColorChoice color;
    const char *theme;
    bool low_bandwidth;
    bool mouse;
} Options;

/* False for a wrong call, which includes any option that cannot apply. */
bool options_parse(Options *options, int argc, char *const *argv, Error *error);

#endif
