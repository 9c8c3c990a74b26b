/* Preloaded, this makes libtermkey set up curses' terminal, as it does without unibilium. */
#define _GNU_SOURCE 1 /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */
#include <dlfcn.h>
#include <termkey.h>

int setupterm(const char *name, int descriptor, int *found);

int termkey_start(TermKey *tk)
{
    int found, (*start)(TermKey *);
    setupterm("xterm", 1, &found);
    *(void **)&start = dlsym(RTLD_NEXT, "termkey_start");
    return start(tk);
}
