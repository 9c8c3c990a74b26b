/* --edit: opens a file in the editor, or starts one from the island options. */
#include "cli/maps.h"
#include "cli/output.h"
#include "cli/screen.h"
#include "editor/editor.h"
#include "editor/keys.h"

typedef struct {
    Map map;
    Origin origin;
} Opened;

/* Stops maps_each without an error, so the caller must test whether it got a map. */
static bool take_first(void *context, const Map *map, bool last, Error *error)
{
    (void)error;
    Opened *opened = context;
    opened->map = map_clone(map);
    if (!last)
        opened->origin = ORIGIN_FIRST_OF;
    return false;
}

static bool changes_the_map(const Options *options)
{
    const IslandOptions *island = &options->island;
    return options->has_seed || island->hoard != NOT_GIVEN || island->ground_cost != NOT_GIVEN ||
           island->scatter != NOT_GIVEN;
}

static bool fits(int32_t width, int32_t height, const char *what, Error *error)
{
    return (width <= MAP_PLAY_SIDE_MAX && height <= MAP_PLAY_SIDE_MAX) ||
           FAIL(error, "%s: the editor takes maps up to %dx%d, and this is %dx%d", what,
                MAP_PLAY_SIDE_MAX, MAP_PLAY_SIDE_MAX, width, height);
}

static Status open_map(const Options *options, Opened *opened, Error *error)
{
    Options source = *options;
    if (file_is_standard_input(options->file) || file_exists(options->file))
        source.map = options->file;
    if (source.map && options->generator_option) {
        error_set(error, "--%s applies only to a new file, and %s exists",
                  options->generator_option, file_label(options->file));
        return STATUS_USAGE;
    }
    if (!fits(options->island.width, options->island.height, "--size", error))
        return STATUS_USAGE;
    opened->origin = source.map && !changes_the_map(options) ? ORIGIN_FILE : ORIGIN_OPTIONS;
    Status status = maps_each(&source, take_first, opened, error);
    if (!opened->map.tiles)
        return status;
    return status_of(fits(opened->map.width, opened->map.height, file_label(options->file), error));
}

static bool edit(const Options *options, const Opened *opened, Error *error)
{
    ScreenSetup setup;
    Keymap keys = keymap_default(&editor_keys);
    if (!screen_setup(options, &setup, error) ||
        !keymap_configure(&keys, &setup.config.editor_keys, setup.config.path, error))
        return false;
    if (loop_probe(NULL) != TERMINAL_SCREEN)
        return FAIL(error, "the editor needs a terminal that can move its cursor (over SSH, try "
                           "ssh -t); --dump writes a map that any text editor can change");
    Editor *editor = editor_new(&opened->map, options->file, opened->origin, &keys, &setup.viewer);
    App app = editor_app(editor);
    Text summary = {0};
    bool ran = loop_run(&app, &setup.loop, error);
    bool closed = editor_close(editor, &summary, error) && ran && output_write(&summary, error);
    text_free(&summary);
    return closed;
}

Status command_edit(const Options *options, Error *error)
{
    Opened opened = {0};
    Status status = open_map(options, &opened, error);
    if (status == STATUS_OK)
        status = status_of(edit(options, &opened, error));
    map_free(&opened.map);
    return status;
}
