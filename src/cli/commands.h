/* A function for each command. */
#ifndef SKERRY_CLI_COMMANDS_H
#define SKERRY_CLI_COMMANDS_H

#include "cli/options.h"

/* The program's exit status. */
typedef enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE, STATUS_UNDECIDED } Status;

/*
 * A command that fails sets the error, which is then printed as "skerry: cause". Standard output is
 * flushed and checked after it returns.
 */
typedef Status CommandFunction(const Options *options, Error *error);

CommandFunction command_play; /* all that is played on screen, --watch and --replay included */
CommandFunction command_plain;
CommandFunction command_bot;
CommandFunction command_verify;
CommandFunction command_dump;
CommandFunction command_check;
CommandFunction command_edit;
CommandFunction command_scores;
CommandFunction command_saves;
CommandFunction command_help;
CommandFunction command_version;

static inline Status status_of(bool succeeded)
{
    return succeeded ? STATUS_OK : STATUS_FAILED;
}

#endif
