#include "format/config.h"

#include <stdio.h>
#include <string.h>

#include "format/file.h"
#include "format/json.h"

static void read_name(Node node, char name[CONFIG_NAME_MAX + 1])
{
    const char *text = node_string(node, "");
    if (strlen(text) > CONFIG_NAME_MAX)
        node_fail(node, "a name has at most %d characters", CONFIG_NAME_MAX);
    snprintf(name, CONFIG_NAME_MAX + 1, "%s", text);
}

/* NULL once there are too many. */
static ConfigBinding *add_binding(Node action, ConfigKeys *keys)
{
    if (keys->count == CONFIG_MAX_BINDINGS) {
        node_fail(action, "there may be at most %d bindings", CONFIG_MAX_BINDINGS);
        return NULL;
    }
    ConfigBinding *binding = &keys->items[keys->count++];
    snprintf(binding->action, sizeof binding->action, "%s", action.key);
    return binding;
}

static void read_key(Node key, ConfigBinding *binding)
{
    if (binding && json_is_integer(key.value)) /* people leave the quotes off a digit */
        binding->key[0] = (char)('0' + node_int(key, 0, 9, 0));
    else if (binding)
        read_name(key, binding->key);
}

/* An action has one key, or a list of them. */
static void read_action(Node action, ConfigKeys *keys)
{
    if (!json_is_array(action.value)) {
        read_key(action, add_binding(action, keys));
        return;
    }
    int32_t count = node_count(action, CONFIG_MAX_BINDINGS);
    if (count == 0)
        add_binding(action, keys);
    for (int32_t i = 0; i < count; i++)
        read_key(node_item(&action, i), add_binding(action, keys));
}

static void read_keys(Node object, ConfigKeys *keys)
{
    const char *name;
    json_t *value;
    if (node_object(object))
        json_object_foreach(object.value, name, value)
            if (!json_is_null(value))
                read_action(node_member(&object, name), keys);
}

/* A misspelt setting that was ignored would look like one that does not work. */
static void read_setting(Node setting, Config *config)
{
    if (strcmp(setting.key, "theme") == 0)
        read_name(setting, config->theme);
    else if (strcmp(setting.key, "mouse") == 0)
        config->mouse = node_bool(setting, false);
    else if (strcmp(setting.key, "low_bandwidth") == 0)
        config->low_bandwidth = node_bool(setting, false);
    else if (strcmp(setting.key, "auto_pause") == 0)
        config->never_pauses = !node_bool(setting, true);
    else if (strcmp(setting.key, "keys") == 0)
        read_keys(setting, &config->keys);
    else if (strcmp(setting.key, "editor_keys") == 0)
        read_keys(setting, &config->editor_keys);
    else
        node_fail(setting, "no such setting; there are theme, mouse, low_bandwidth, auto_pause, "
                           "keys and editor_keys");
}

static bool read_and_close(Document *document, Config *config)
{
    const char *name;
    json_t *value;
    Node root = document_root(document);
    snprintf(config->path, sizeof config->path, "%s", document->name);
    if (node_object(root))
        json_object_foreach(root.value, name, value)
            read_setting(node_member(&root, name), config);
    return document_close(document);
}

bool config_parse(Config *config, const char *path, const char *bytes, size_t length, Error *error)
{
    Document document;
    *config = (Config){0};
    return document_parse(&document, path, bytes, length, error) &&
           read_and_close(&document, config);
}

bool config_load(Config *config, Error *error)
{
    Path path;
    Document document;
    *config = (Config){0};
    if (!path_in_config(&path, "config.json", NULL) || !file_exists(path.text))
        return true;
    return document_open(&document, path.text, CONFIG_MAX_BYTES, error) &&
           read_and_close(&document, config);
}
