/* Standard output, where a failed write is an error and a closed pipe ends the program quietly. */
#ifndef SKERRY_CLI_OUTPUT_H
#define SKERRY_CLI_OUTPUT_H

#include "base/error.h"

/* Writes the text, which may stay in a buffer, and empties it. */
bool output_write(Text *text, Error *error);
bool output_flush(Error *error);

#endif
