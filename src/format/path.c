#include "format/path.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LINKS_MAX = 40 };

int path_folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

bool path_join(Path *path, const char *start, int length, const char *rest)
{
    Path joined;
    int needed = snprintf(joined.text, sizeof joined.text, "%.*s%s", length, start, rest);
    if (needed >= (int)sizeof joined.text) {
        errno = ENAMETOOLONG;
        return false;
    }
    *path = joined;
    return true;
}

/* realpath() would refuse a link to a file that has yet to be written. */
bool path_follow_links(Path *target, const char *path)
{
    if (!path_join(target, "", 0, path))
        return false;
    for (int32_t i = 0; i < LINKS_MAX; i++) {
        Path link = {0};
        if (readlink(target->text, link.text, sizeof link.text - 1) < 0)
            return true;
        int kept = link.text[0] == '/' ? 0 : path_folder_length(target->text);
        if (!path_join(target, target->text, kept, link.text))
            return false;
    }
    errno = ELOOP;
    return false;
}

/* The XDG specification says to ignore a variable that is empty or relative. */
static bool xdg_path(Path *path, const char *variable, const char *in_home, const char *name,
                     Error *error)
{
    const char *base = getenv(variable);
    if (base && base[0] == '/')
        in_home = "";
    else
        base = getenv("HOME");
    if (!base || !base[0])
        return FAIL(error, "neither %s nor HOME is set", variable);
    int needed = snprintf(path->text, sizeof path->text, "%s%s/skerry/%s", base, in_home, name);
    return needed < (int)sizeof path->text ||
           FAIL(error, "%s is too long", *in_home ? "HOME" : variable);
}

bool path_in_state(Path *path, const char *name, Error *error)
{
    return xdg_path(path, "XDG_STATE_HOME", "/.local/state", name, error);
}

bool path_in_config(Path *path, const char *name, Error *error)
{
    return xdg_path(path, "XDG_CONFIG_HOME", "/.config", name, error);
}
