/* Paths, and where Skerry's own files belong. */
#ifndef SKERRY_FORMAT_PATH_H
#define SKERRY_FORMAT_PATH_H

#include "base/error.h"

typedef struct {
    char text[4096];
} Path;

/* Its length includes the last slash. */
int path_folder_length(const char *path);

/* These two return false with the cause in errno. */

/* The first `length` bytes of `start`, then `rest`. */
bool path_join(Path *path, const char *start, int length, const char *rest);
/* What a symbolic link leads to, whether or not that exists; any other path as it is. */
bool path_follow_links(Path *target, const char *path);

/* Where `name` belongs under $XDG_STATE_HOME/skerry or $XDG_CONFIG_HOME/skerry. Nothing is made. */
bool path_in_state(Path *path, const char *name, Error *error);
bool path_in_config(Path *path, const char *name, Error *error);

#endif
