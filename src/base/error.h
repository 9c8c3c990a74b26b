/* Why something failed, in words for the player. A function that can fail returns false. */
#ifndef SKERRY_BASE_ERROR_H
#define SKERRY_BASE_ERROR_H

#include "base/text.h"

typedef struct {
    char text[1024]; /* one line of printable UTF-8, whatever was formatted into it */
} Error;

/* `error` may be NULL when the reason is not wanted. Its old text may be one of the arguments. */
PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);

/* Sets the error and is false: `return FAIL(error, "no %s", thing);` */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)

#endif
