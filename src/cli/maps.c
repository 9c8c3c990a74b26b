#include "cli/maps.h"

#include "format/file.h"
#include "format/map_file.h"
#include "gen/island.h"
#include "gen/scenery.h"
#include "map/hoard.h"

typedef struct {
    const Options *options;
    MapFile file;
    int32_t taken;
} Source;

static bool move_hoard(const IslandOptions *island, Map *map, Error *error)
{
    switch (island->hoard) {
    case HOARD_CENTRE:
        return hoard_move_centre(map, error);
    case HOARD_FAR:
        return hoard_move_far(map, error);
    case HOARD_AT:
        return hoard_move(map, island->hoard_at, error);
    default:
        return true;
    }
}

static void copy_to_header(const IslandOptions *island, const char *name, Map *map)
{
    MapField field;
    if (island_option_get(island, name, field.value, sizeof field.value))
        map_set_field(map, name, field.value);
}

static Status apply_options(const Options *options, Map *map, Error *error)
{
    const IslandOptions *island = &options->island;
    if (!move_hoard(island, map, error)) {
        error_set(error, "--hoard: %s", error->text);
        map_free(map);
        return STATUS_USAGE;
    }
    if (options->has_seed)
        copy_to_header(island, "seed", map);
    copy_to_header(island, "hoard", map);
    copy_to_header(island, "ground-cost", map);
    copy_to_header(island, "scatter", map);
    /* A map with too many fields could not be read back from a dump or from a save. */
    if (map->field_count > MAP_FIELDS_MAX) {
        error_set(error, "%s: the options would take its header past the limit of %d lines",
                  file_label(options->map), MAP_FIELDS_MAX);
        map_free(map);
        return STATUS_FAILED;
    }
    if (island->scatter != NOT_GIVEN)
        scenery_scatter(map, island->scatter);
    return STATUS_OK;
}

static Status generate(const Options *options, int32_t index, Map *map, Error *error)
{
    IslandOptions island = options->island;
    island.seed = seed_nth(&island.seed, index);
    if (island_generate(&island, map, error))
        return STATUS_OK;
    if (index > 0 || !options->has_seed)
        error_set(error, "seed %s: %s", island.seed.text, error->text);
    return STATUS_USAGE;
}

static bool source_open(Source *source, const Options *options, Error *error)
{
    *source = (Source){.options = options};
    return !options->map || map_file_open(&source->file, options->map, error);
}

static Status source_next(Source *source, Map *map, Error *error)
{
    if (!source->options->map)
        return generate(source->options, source->taken++, map, error);
    if (!map_file_read(&source->file, map, error))
        return STATUS_FAILED;
    return apply_options(source->options, map, error);
}

static bool source_ended(const Source *source)
{
    return source->options->map ? source->file.ended : source->taken == source->options->count;
}

static void source_close(Source *source)
{
    if (source->options->map)
        map_file_close(&source->file);
}

Status maps_each(const Options *options, MapVisitor *visit, void *context, Error *error)
{
    Source source;
    if (!source_open(&source, options, error))
        return STATUS_FAILED;
    Status status = STATUS_OK;
    while (status == STATUS_OK && !source_ended(&source)) {
        Map map;
        status = source_next(&source, &map, error);
        if (status == STATUS_OK) {
            status = status_of(visit(context, &map, source_ended(&source), error));
            map_free(&map);
        }
    }
    source_close(&source);
    return status;
}

Status maps_first(const Options *options, Map *map, Error *error)
{
    Source source;
    if (!source_open(&source, options, error))
        return STATUS_FAILED;
    Status status = source_next(&source, map, error);
    source_close(&source);
    return status;
}
