/* The program's options, and the table of them that the parser and --help read. */
#ifndef SKERRY_CLI_OPTIONS_H
#define SKERRY_CLI_OPTIONS_H

#include "gen/options.h"
#include "term/loop.h"
#include "view/picture.h"

/* Where two commands can be combined, the later one in this list is run. */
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
    const char *without; /* the mechanic that the bot is denied */
    const char *map;

    /* Its seed is always set: to --seed, to today's date for --daily, or else to a fresh one. */
    IslandOptions island;
    bool has_seed;                /* --seed or --daily */
    const char *generator_option; /* one that was given and applies only to a new island */
    bool daily;
    bool skirmish;   /* --skirmish or --map */
    bool resume;     /* --continue or --restore */
    int32_t restore; /* 0 unless given */
    bool has_level;
    int32_t level; /* a Level */
    int32_t ship;  /* an index into ship_info, or NONE */
    int32_t count; /* 1 unless given */

    DumpFormat format;
    PictureView view;
    ColorChoice color;
    const char *theme;
    bool low_bandwidth;
    bool mouse;
} Options;

enum { OPTIONS_MAX = 64, COUNT_MAX = 1000000000 };

typedef enum {
    GROUP_COMMANDS, /* each selects the first Command that it applies to */
    GROUP_GAME,
    GROUP_MAP,
    GROUP_ISLAND,
    GROUP_DUMP,
    GROUP_SCREEN,
    GROUP_COUNT,
} OptionGroup;

typedef struct OptionInfo OptionInfo;

/* An error starts with the option's name, without its dashes. */
typedef bool OptionSetter(void *field, const OptionInfo *info, const char *value, Error *error);

struct OptionInfo {
    const char *name;
    const char *value; /* as help shows it: a placeholder, or choices joined by '|'; else NULL */
    OptionGroup group;
    uint32_t commands; /* a bit for each Command that it applies to */
    OptionSetter *set; /* may be NULL */
    size_t field;      /* the offset in Options of what it sets */
    const char *help;
};

/*
 * In the order of --help; the last row has no name. A test checks the manual and the completions
 * against it.
 */
extern const OptionInfo option_table[];

#endif
