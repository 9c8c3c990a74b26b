/* Standard output, where a failed write is an error and a closed pipe ends the program quietly. */
#ifndef SKERRY_CLI_OUTPUT_H
#define SKERRY_CLI_OUTPUT_H

#include "base/error.h"

/* The text may stay in a buffer until the next flush. */
bool output_print(const Text *text, Error *error);
/* Prints the text and empties it. */
bool output_write(Text *text, Error *error);
/* Prints the text and frees it. */
bool output_finish(Text *text, Error *error);
bool output_flush(Error *error);

#endif
