/* Parses the command line, runs the command, and reports how it went. */
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/parse.h"
#include "format/display.h"

static CommandFunction *const commands[COMMAND_COUNT] = {
    [COMMAND_PLAY] = command_play,       [COMMAND_CONTINUE] = command_play,
    [COMMAND_WATCH] = command_play,      [COMMAND_REPLAY] = command_play,
    [COMMAND_PLAIN] = command_plain,     [COMMAND_BOT] = command_bot,
    [COMMAND_VERIFY] = command_verify,   [COMMAND_SCORES] = command_scores,
    [COMMAND_DUMP] = command_dump,       [COMMAND_CHECK] = command_check,
    [COMMAND_EDIT] = command_edit,       [COMMAND_HELP] = command_help,
    [COMMAND_VERSION] = command_version, [COMMAND_SAVES] = command_saves,
};

static Status run(int argc, char **argv, Error *error)
{
    Options options;
    if (!options_parse(&options, argc, argv, error))
        return STATUS_USAGE;
    Status status = commands[options.command](&options, error);
    if (!output_flush(status == STATUS_OK ? error : NULL) && status == STATUS_OK)
        return STATUS_FAILED;
    return status;
}

static void complain(const Error *error)
{
    Text line = {0};
    text_addf(&line, "skerry: %s\n", error->text);
    display_write(stderr, line.bytes, line.length);
    text_free(&line);
}

int main(int argc, char **argv)
{
    /* A limit on file sizes is then a failed write, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    setlocale(LC_CTYPE, "");
    Error error = {""};
    Status status = run(argc, argv, &error);
    if (status != STATUS_OK && error.text[0])
        complain(&error);
    return (int)status;
}
