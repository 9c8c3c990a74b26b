#include "editor/generator.h"

#include <string.h>

#include "base/mem.h"
#include "format/fresh_seed.h"
#include "gen/island.h"
#include "gen/scenery.h"

/* How much of the map a setting makes anew. */
typedef enum { REMAKES_ISLAND, REMAKES_LANES, REMAKES_SCENERY, REMAKES_NOTHING } Remakes;

typedef struct {
    const char *name;
    const char *first; /* its value when first changed, if it was left to the seed */
    Remakes remakes;
    const char *help;
} Setting;

static const Setting settings[] = {
    {"biome", NULL, REMAKES_ISLAND, "the kind of island"},
    {"scale", NULL, REMAKES_ISLAND, "tiles across the largest hills"},
    {"octaves", NULL, REMAKES_ISLAND, "layers of finer and finer noise"},
    {"persistence", NULL, REMAKES_ISLAND, "how strong each next layer is"},
    {"lacunarity", NULL, REMAKES_ISLAND, "how much finer each layer is"},
    {"relief", NULL, REMAKES_ISLAND, "how high the land rises"},
    {"sea-level", NULL, REMAKES_ISLAND, "the share that is under water"},
    {"smooth", NULL, REMAKES_ISLAND, "passes of smoothing"},
    {"lanes", NULL, REMAKES_LANES, "how the lane is laid"},
    {"length", "75", REMAKES_LANES, "tiles from the dock to the hoard"},
    {"hoard", "centre", REMAKES_LANES, "where the hoard lies"},
    {"docks", "1", REMAKES_LANES, "places where crews land"},
    {"branches", "none", REMAKES_LANES, "a split, a ford or both"},
    {"lane-width", "2", REMAKES_LANES, "tiles across the lane"},
    {"scatter", "10", REMAKES_SCENERY, "percent of tiles with scenery"},
    {"ground-cost", "64", REMAKES_NOTHING, "lane steps worth one off it"},
};

IslandOptions generator_options(const Map *map)
{
    IslandOptions options = island_options_of(map);
    if (!options.seed.text[0])
        options.seed = seed_fresh();
    return options;
}

/* Whether the map's land is still what its header makes, with no stroke of paint on it. */
static bool is_as_generated(const Map *map)
{
    IslandOptions options = island_options_of(map);
    Map made;
    if (!options.seed.text[0] || !island_generate(&options, &made, NULL))
        return false;
    bool same = memcmp(made.tiles, map->tiles, map_area(map)) == 0;
    map_free(&made);
    return same;
}

static bool has_generated_name(const Map *map)
{
    IslandOptions given = island_options_of(map), options = island_resolve(&given);
    Map named = {0};
    island_set_name(&named, &options);
    bool same = strcmp(map_name(&named), map_name(map)) == 0;
    map_free(&named);
    return same;
}

static bool is_generated_field(const char *key)
{
    for (int32_t i = 0; island_option_name(i); i++)
        if (strcmp(key, island_option_name(i)) == 0)
            return true;
    return strcmp(key, "target-length") == 0 || strcmp(key, "fallback") == 0;
}

/*
 * Copies the fields that the generator does not set. A generated name changes with the seed, but a
 * name that the author typed stays.
 */
static void keep_authors_fields(const Map *old, Map *map)
{
    const char *seed = map_field(old, "seed");
    bool renames = seed && strcmp(seed, map_field(map, "seed")) != 0 && has_generated_name(old);
    for (const MapField *field = old->fields; field < old->fields + old->field_count; field++)
        if (!is_generated_field(field->key) && !(renames && strcmp(field->key, "name") == 0))
            map_set_field(map, field->key, field->value);
}

static void generate(Editor *editor, const IslandOptions *options, Remakes remakes)
{
    Map map;
    Error error;
    bool painted = !is_as_generated(&editor->map), keeps_land = remakes == REMAKES_LANES;
    if (painted && keeps_land ? !island_lay_lanes(&editor->map, options, &map, &error)
                              : !island_generate(options, &map, &error)) {
        editor_refuse(editor, error.text);
        return;
    }
    keep_authors_fields(&editor->map, &map);
    editor_replace_map(editor, map);
    if (painted && !keeps_land)
        text_addf(editor_message(editor), AS_KEY "%s" AS_TEXT " brings back what was painted.",
                  editor_key(editor, EDIT_UNDO));
}

static void roll_island(Editor *editor, IslandOptions *options)
{
    options->seed = seed_fresh();
    options->reroll = NOT_GIVEN;
    generate(editor, options, REMAKES_ISLAND);
}

static void roll_lanes(Editor *editor, IslandOptions *options)
{
    options->reroll = int_max(options->reroll, 0);
    island_option_step(options, "reroll", 1);
    generate(editor, options, REMAKES_LANES);
}

void generator_new_island(Editor *editor)
{
    IslandOptions options = generator_options(&editor->map);
    roll_island(editor, &options);
}

void generator_new_lanes(Editor *editor)
{
    IslandOptions options = generator_options(&editor->map);
    roll_lanes(editor, &options);
}

/* The value that is given, or else the one that the seed chooses. Empty if that is not known. */
static MapField value_of(const IslandOptions *options, const Setting *setting)
{
    IslandOptions resolved = island_resolve(options);
    MapField field;
    island_option_get(&resolved, setting->name, field.value, sizeof field.value);
    return field;
}

static void change_setting(Editor *editor, int32_t steps)
{
    const Setting *setting = &settings[editor->setting];
    IslandOptions *options = &editor->options;
    MapField old = value_of(options, setting);
    island_option_set(options, setting->name, old.value[0] ? old.value : setting->first, NULL);
    island_option_step(options, setting->name, old.value[0] ? steps : 0);
    if (setting->remakes <= REMAKES_LANES) {
        generate(editor, options, setting->remakes);
        return;
    }
    MapField new = value_of(options, setting);
    map_set_field(&editor->map, setting->name, new.value);
    if (setting->remakes == REMAKES_SCENERY)
        scenery_scatter(&editor->map, options->scatter);
    editor_map_changed(editor);
}

static void undo_or_redo(Editor *editor, int32_t by)
{
    editor_move_in_history(editor, by);
    editor->options = generator_options(&editor->map);
}

bool generator_act(Editor *editor, EditAction action)
{
    static const int32_t steps[EDIT_COUNT] = {
        [EDIT_UP] = 1, [EDIT_DOWN] = -1, [EDIT_FAR_UP] = 5, [EDIT_FAR_DOWN] = -5};
    static const int32_t sideways[EDIT_COUNT] = {
        [EDIT_RIGHT] = 1, [EDIT_LEFT] = -1, [EDIT_FAR_RIGHT] = 5, [EDIT_FAR_LEFT] = -5};
    if (sideways[action])
        editor->setting =
            (editor->setting + sideways[action] + COUNT_OF(settings)) % COUNT_OF(settings);
    else if (steps[action])
        change_setting(editor, steps[action]);
    else if (action == EDIT_NEW_ISLAND)
        roll_island(editor, &editor->options);
    else if (action == EDIT_NEW_LANES)
        roll_lanes(editor, &editor->options);
    else if (action == EDIT_UNDO || action == EDIT_REDO)
        undo_or_redo(editor, action == EDIT_UNDO ? -1 : 1);
    else if (action == EDIT_BACK || action == EDIT_CONFIRM || action == EDIT_SETTINGS)
        editor->mode = MODE_PAINT;
    else
        return false;
    editor_commit(editor);
    return true;
}

/* The settings come in pages of what fits, so that the row moves only now and then. */
void generator_write_row(const Editor *editor, int32_t width, Text *out)
{
    for (int32_t i = 0; i < COUNT_OF(settings); i++) {
        MapField field = value_of(&editor->options, &settings[i]);
        Text part = {0};
        text_addf(&part, "%s %s %s%s ", i == editor->setting ? AS_CHOSEN : AS_DIM, settings[i].name,
                  i == editor->setting ? "" : AS_TEXT, field.value[0] ? field.value : "any");
        bool full = page_width(text_string(out)) + page_width(part.bytes) > width;
        if (full && i <= editor->setting)
            text_truncate(out, 0);
        bool ends = full && i > editor->setting;
        text_add(out, ends ? AS_KEY ">" : part.bytes);
        text_free(&part);
        if (ends)
            return;
    }
}

void generator_write_help(const Editor *editor, Text *out)
{
    text_add(out, settings[editor->setting].help);
}
