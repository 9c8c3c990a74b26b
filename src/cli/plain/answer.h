/* The table of plain play's commands, which --plain answers and its help lists. */
#ifndef SKERRY_CLI_PLAIN_ANSWER_H
#define SKERRY_CLI_PLAIN_ANSWER_H

#include "cli/plain/talk.h"

/* A line that cannot act changes nothing, and is answered with "No: " and the reason. */
void answer_line(Talk *talk, const char *line);

#endif
