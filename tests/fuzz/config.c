/* config.json. What loads must give a key map in which each key does one thing. */
#include "format/config.h"

#include <stdlib.h>

#include "screens/keys.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Config config;
    Error error;
    Keymap keymap = keymap_default(&game_keys);
    if (!config_parse(&config, "config.json", (const char *)data, size, &error) ||
        !keymap_configure(&keymap, &config.keys, config.path, &error))
        return 0;
    for (int32_t action = 1; action < ACTION_COUNT; action++) {
        KeyCode key;
        for (int32_t i = 0; (key = keymap_key(&keymap, action, i)); i++)
            if (keymap_action(&keymap, key) != action || key_named(key_label(key).text) != key)
                abort();
    }
    return 0;
}
