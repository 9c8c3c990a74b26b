#include "cli/screen.h"

#include "screens/keys.h"

static bool choose_theme(const Options *options, const Config *config, Theme *theme, Error *error)
{
    *theme = THEME_DAY;
    if (*config->theme && !theme_parse(config->theme, theme, error))
        return FAIL(error, "%s: %s", config->path, error->text);
    return !options->theme || theme_parse(options->theme, theme, error);
}

bool screen_setup(const Options *options, ScreenSetup *setup, Error *error)
{
    const Config *config = &setup->config;
    if (!config_load(&setup->config, error))
        return false;
    setup->loop =
        (TerminalOptions){.color = options->color,
                          .mouse = options->mouse || config->mouse,
                          .low_bandwidth = options->low_bandwidth || config->low_bandwidth};
    setup->viewer = (ViewerSettings){.keys = keymap_default(&game_keys),
                                     .low_bandwidth = setup->loop.low_bandwidth,
                                     .auto_pause = !config->never_pauses};
    return choose_theme(options, config, &setup->viewer.theme, error) &&
           keymap_configure(&setup->viewer.keys, &config->keys, config->path, error);
}
