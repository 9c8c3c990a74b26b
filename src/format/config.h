/* The player's settings in config.json. Keys, actions and themes are not looked up here. */
#ifndef SKERRY_FORMAT_CONFIG_H
#define SKERRY_FORMAT_CONFIG_H

#include "base/error.h"

enum { CONFIG_MAX_BYTES = 64 * 1024, CONFIG_MAX_BINDINGS = 256, CONFIG_NAME_MAX = 31 };

typedef struct {
    char action[CONFIG_NAME_MAX + 1];
    char key[CONFIG_NAME_MAX + 1]; /* empty for an action that is to have no key */
} ConfigBinding;

typedef struct {
    int32_t count;
    ConfigBinding items[CONFIG_MAX_BINDINGS];
} ConfigKeys;

/* {0} is the defaults. */
typedef struct {
    char path[512];                  /* where it came from, for messages about its names */
    char theme[CONFIG_NAME_MAX + 1]; /* empty if not given */
    bool mouse;
    bool low_bandwidth;
    bool never_pauses; /* "auto_pause" is false */
    ConfigKeys keys, editor_keys;
} Config;

/* Reads $XDG_CONFIG_HOME/skerry/config.json. With no such file, or no home, gives the defaults. */
bool config_load(Config *config, Error *error);

/* Errors start with `path`. */
bool config_parse(Config *config, const char *path, const char *bytes, size_t length, Error *error);

#endif
