/* How a command that uses the screen is set up: from its options, and then from config.json. */
#ifndef SKERRY_CLI_SCREEN_H
#define SKERRY_CLI_SCREEN_H

#include "cli/commands.h"
#include "screens/viewer.h"

typedef struct {
    Config config;
    TerminalOptions loop;
    ViewerSettings viewer;
} ScreenSetup;

bool screen_setup(const Options *options, ScreenSetup *setup, Error *error);

#endif
