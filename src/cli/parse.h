/* Parses the command line by the option table, and checks that the options go together. */
#ifndef SKERRY_CLI_PARSE_H
#define SKERRY_CLI_PARSE_H

#include "cli/options.h"

/* False for a usage error, which includes any option that cannot apply to the command. */
bool options_parse(Options *options, int argc, char *const *argv, Error *error);

#endif
