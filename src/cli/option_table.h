/* Every option, for the parser and for --help. A test holds the manual and completions to it. */
#ifndef SKERRY_CLI_OPTION_TABLE_H
#define SKERRY_CLI_OPTION_TABLE_H

#include "cli/options.h"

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

/* In the order of --help. The last row has no name. */
extern const OptionInfo option_table[];

#endif
