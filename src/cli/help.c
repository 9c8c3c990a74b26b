/* --help, laid out from the option table, and --version. */
#include "cli/commands.h"

#include <string.h>

#include "cli/output.h"

enum { HELP_COLUMN = 30, HELP_WIDTH = 79 };

static const char usage[] =
    "Usage: skerry [options]\n"
    "A roguelike tower defense: guard a hoard from pirates, island by "
    "island.\n"
    "\n"
    "  skerry                      the title screen; ? in a game lists the keys\n"
    "  skerry --seed gull          a voyage that a friend can sail too\n"
    "  skerry --skirmish           one island, at once\n"
    "  skerry --dump > island.txt  an island as text, which --map plays\n";

static const char *const headings[GROUP_COUNT] = {
    [GROUP_COMMANDS] = "Commands",
    [GROUP_GAME] = "What to play or print",
    [GROUP_MAP] = "Any one map, new or loaded",
    [GROUP_ISLAND] = "A new island (the seed chooses what is not given)",
    [GROUP_DUMP] = "Dumps",
    [GROUP_SCREEN] = "Display",
};

/* How much of the text fits on a line, in whole words. */
static size_t fitting_length(const char *text)
{
    size_t length = strlen(text);
    if (length > HELP_WIDTH - HELP_COLUMN)
        for (length = HELP_WIDTH - HELP_COLUMN; text[length] != ' ';)
            length--;
    return length;
}

static void write_option(const OptionInfo *info, Text *out)
{
    size_t start = out->length;
    text_addf(out, "  --%s", info->name);
    if (info->value)
        text_addf(out, " %s", info->value);
    int column = (int)(out->length - start);
    if (column >= HELP_COLUMN - 1) {
        text_add(out, "\n");
        column = 0;
    }
    for (const char *rest = info->help; *rest; column = 0) {
        size_t length = fitting_length(rest);
        text_addf(out, "%*s%.*s\n", HELP_COLUMN - column, "", (int)length, rest);
        rest += length + (rest[length] == ' ');
    }
}

Status command_help(const Options *options, Error *error)
{
    (void)options;
    Text help = {0};
    text_add(&help, usage);
    for (const OptionInfo *info = option_table; info->name; info++) {
        if (info == option_table || info->group != info[-1].group)
            text_addf(&help, "\n%s:\n", headings[info->group]);
        write_option(info, &help);
    }
    text_add(&help, "\nThe manual is `man skerry`, and the file formats are in `man 5 skerry`.\n");
    return status_of(output_finish(&help, error));
}

Status command_version(const Options *options, Error *error)
{
    (void)options;
    Text version = {0};
    text_add(&version, "skerry " SKERRY_VERSION "\n");
    return status_of(output_finish(&version, error));
}
