/* --dump: maps as text, JSON or a baked PNG, printed as they are made. */
#include "cli/commands.h"

#include <stdlib.h>
#include <unistd.h>

#include "cli/maps.h"
#include "cli/output.h"
#include "format/map_json.h"
#include "format/map_text.h"
#include "format/png.h"
#include "term/terminfo.h"

typedef struct {
    const Options *options;
    Look look;
    Text out;
} Dump;

/* A file has no terminal to ask about colours, so it gets all of them or none. */
static ColorTier choose_tier(ColorChoice choice)
{
    const char *refusal = getenv("NO_COLOR");
    if (choice == COLOR_NEVER || (choice == COLOR_AUTO && refusal && *refusal))
        return COLORS_NONE;
    if (!isatty(STDOUT_FILENO))
        return choice == COLOR_ALWAYS ? COLORS_256 : COLORS_NONE;
    ColorTier tier = terminfo_find().tier;
    return choice == COLOR_ALWAYS && tier == COLORS_NONE ? COLORS_8 : tier;
}

static bool print_lines(void *error, const Text *lines)
{
    return output_print(lines, error);
}

static bool write_picture(Dump *dump, const Map *map, Error *error)
{
    static const char *const names[] = {
        [PICTURE_FLOW] = "flow", [PICTURE_ROUTES] = "routes", [PICTURE_ISO] = "iso"};
    PictureView view = dump->options->view;
    if (view != PICTURE_MAP)
        text_addf(&dump->out, MAP_TEXT_VIEW ": %s\n", names[view]);
    return output_write(&dump->out, error) &&
           picture_print(map, view, dump->look, print_lines, error);
}

static bool dump_text(void *context, const Map *map, bool last, Error *error)
{
    Dump *dump = context;
    map_text_write_header(map, &dump->out);
    if (dump->options->view == PICTURE_MAP && dump->look.tier == COLORS_NONE)
        map_text_write_rows(map, &dump->out);
    else if (!write_picture(dump, map, error))
        return false;
    if (last) {
        map_text_write_legend(&dump->out);
        text_add(&dump->out, picture_legend(dump->options->view));
    }
    return output_write(&dump->out, error);
}

static bool dump_json(void *context, const Map *map, bool last, Error *error)
{
    (void)last;
    const Dump *dump = context;
    map_json_print(map, dump->options->view == PICTURE_FLOW, stdout);
    return !ferror(stdout) || output_flush(error);
}

static bool dump_png(void *context, const Map *map, bool last, Error *error)
{
    Dump *dump = context;
    if (!last)
        return FAIL(error, "a PNG holds one map, and this file has several");
    return map_png_bake(map, &dump->out, error) && output_write(&dump->out, error);
}

Status command_dump(const Options *options, Error *error)
{
    static MapVisitor *const writers[] = {
        [FORMAT_TEXT] = dump_text, [FORMAT_JSON] = dump_json, [FORMAT_PNG] = dump_png};
    if (options->format == FORMAT_PNG && isatty(STDOUT_FILENO)) {
        error_set(error, "--format png is not written to a terminal; add > FILE.png");
        return STATUS_USAGE;
    }
    Dump dump = {options, {THEME_DAY, choose_tier(options->color)}, {0}};
    if (options->theme)
        theme_parse(options->theme, &dump.look.theme, NULL);
    Status status = maps_each(options, writers[options->format], &dump, error);
    text_free(&dump.out);
    return status;
}
