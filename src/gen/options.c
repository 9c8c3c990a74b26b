/* Reads and writes island options as text, from one table. */
#include "gen/options.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/mem.h"
#include "base/noise.h"

typedef enum { FORM_SEED, FORM_SIZE, FORM_HOARD, FORM_WORD, FORM_NUMBER, FORM_FRACTION } Form;

typedef struct {
    const char *name;
    Form form;
    size_t offset; /* of its number in IslandOptions */
    int32_t least, most, step;
    const char *(*word)(int32_t value);
} Option;

static const char *biome_word(int32_t value)
{
    return biome_name((Biome)value);
}

static const char *lanes_word(int32_t value)
{
    return lane_style_name((LaneStyle)value);
}

static const char *branches_word(int32_t value)
{
    return (const char *const[]){"none", "split", "ford", "both"}[value];
}

#define AT(field) offsetof(IslandOptions, field)

static const Option table[] = {
    {"seed", FORM_SEED, 0, 0, 0, 0, NULL},
    {"size", FORM_SIZE, 0, 0, 0, 0, NULL},
    {"biome", FORM_WORD, AT(biome), 0, BIOME_COUNT - 1, 1, biome_word},
    {"lanes", FORM_WORD, AT(lanes), 0, LANES_COUNT - 1, 1, lanes_word},
    {"length", FORM_NUMBER, AT(length), 1, MAP_SIDE_MAX *MAP_SIDE_MAX, 5, NULL},
    {"hoard", FORM_HOARD, AT(hoard), HOARD_CENTRE, HOARD_FAR, 1, NULL},
    {"docks", FORM_NUMBER, AT(docks), 1, ISLAND_DOCKS_MAX, 1, NULL},
    {"branches", FORM_WORD, AT(branches), 0, BRANCH_BOTH, 1, branches_word},
    {"chunk", FORM_NUMBER, AT(chunk), 2, MAP_SIDE_MAX / 2, 1, NULL},
    {"lane-width", FORM_NUMBER, AT(lane_width), 1, LANE_WIDTH_MAX, 1, NULL},
    {"scale", FORM_NUMBER, AT(terrain.scale), 2, MAP_SIDE_MAX, 2, NULL},
    {"octaves", FORM_NUMBER, AT(terrain.octaves), 1, NOISE_OCTAVES_MAX, 1, NULL},
    {"persistence", FORM_FRACTION, AT(terrain.persistence), 0, 100, 5, NULL},
    {"lacunarity", FORM_FRACTION, AT(terrain.lacunarity), 100, 400, 20, NULL},
    {"relief", FORM_FRACTION, AT(terrain.relief), 0, 400, 20, NULL},
    {"sea-level", FORM_FRACTION, AT(terrain.sea_level), 0, 90, 5, NULL},
    {"smooth", FORM_NUMBER, AT(terrain.smooth), 0, 20, 1, NULL},
    {"ground-cost", FORM_NUMBER, AT(ground_cost), 1, GROUND_COST_MAX, 8, NULL},
    {"scatter", FORM_NUMBER, AT(scatter), 0, 100, 5, NULL},
    {"reroll", FORM_NUMBER, AT(reroll), 0, 1000000, 1, NULL},
};

static const Option *find_option(const char *name)
{
    for (int32_t i = 0; i < COUNT_OF(table); i++)
        if (strcmp(table[i].name, name) == 0)
            return &table[i];
    return NULL;
}

static int32_t number_of(const IslandOptions *options, const Option *option)
{
    int32_t number;
    memcpy(&number, (const char *)options + option->offset, sizeof number);
    return number;
}

static void set_number(IslandOptions *options, const Option *option, int32_t number)
{
    memcpy((char *)options + option->offset, &number, sizeof number);
}

IslandOptions island_options_default(void)
{
    IslandOptions options = {.width = ISLAND_WIDTH_DEFAULT, .height = ISLAND_HEIGHT_DEFAULT};
    for (int32_t i = 0; i < COUNT_OF(table); i++)
        if (table[i].offset)
            set_number(&options, &table[i], NOT_GIVEN);
    return options;
}

const char *island_option_name(int32_t index)
{
    return index < COUNT_OF(table) ? table[index].name : NULL;
}

/* Two numbers with one of the `separators` between them. */
static bool read_pair(const char *text, const char *separators, Point *pair)
{
    char first[16];
    size_t length = strcspn(text, separators);
    if (!text[length] || length >= sizeof first)
        return false;
    snprintf(first, sizeof first, "%.*s", (int)length, text);
    const char *second = text + length + 1;
    return text_to_int(first, 0, INT32_MAX, &pair->x) &&
           text_to_int(second + strspn(second, " "), 0, INT32_MAX, &pair->y);
}

/* A decimal such as 2, 0.5 or .125, to the nearest hundredth. */
static bool read_hundredths(const char *text, int32_t *hundredths)
{
    static const char digits[] = "0123456789";
    size_t whole = strspn(text, digits);
    const char *tail = text + whole + (text[whole] == '.');
    size_t places = strspn(tail, digits);
    if (tail[places] || whole + places == 0 || whole > 5)
        return false;
    int32_t thousandths = 0;
    for (size_t i = 0; i < whole; i++)
        thousandths = thousandths * 10 + (text[i] - '0');
    for (size_t i = 0; i < 3; i++)
        thousandths = thousandths * 10 + (i < places ? tail[i] - '0' : 0);
    *hundredths = (thousandths + 5) / 10;
    return true;
}

static bool set_size(IslandOptions *options, const char *text, Error *error)
{
    Point size;
    if (!read_pair(text, "xX", &size) || size.x < ISLAND_WIDTH_MIN || size.y < ISLAND_HEIGHT_MIN ||
        size.x > MAP_SIDE_MAX || size.y > MAP_SIDE_MAX)
        return FAIL(error, "size must be WxH from %dx%d to %dx%d, not '%s'", ISLAND_WIDTH_MIN,
                    ISLAND_HEIGHT_MIN, MAP_SIDE_MAX, MAP_SIDE_MAX, text);
    options->width = size.x;
    options->height = size.y;
    return true;
}

static bool set_hoard(IslandOptions *options, const char *text, Error *error)
{
    Point at;
    if (strcasecmp(text, "centre") == 0 || strcasecmp(text, "center") == 0) {
        options->hoard = HOARD_CENTRE;
    } else if (strcasecmp(text, "far") == 0) {
        options->hoard = HOARD_FAR;
    } else if (read_pair(text, ",", &at)) {
        options->hoard = HOARD_AT;
        options->hoard_at = at;
    } else {
        return FAIL(error, "hoard must be centre, far or X,Y, not '%s'", text);
    }
    return true;
}

static bool set_word(IslandOptions *options, const Option *option, const char *text, Error *error)
{
    for (int32_t value = 0; value <= option->most; value++) {
        if (strcasecmp(text, option->word(value)) == 0) {
            set_number(options, option, value);
            return true;
        }
    }
    Text words = {0};
    for (int32_t value = 0; value < option->most; value++)
        text_addf(&words, "%s%s", value ? ", " : "", option->word(value));
    error_set(error, "%s must be %s or %s, not '%s'", option->name, text_string(&words),
              option->word(option->most), text);
    text_free(&words);
    return false;
}

static bool set_amount(IslandOptions *options, const Option *option, const char *text, Error *error)
{
    int32_t number = 0, least = option->least, most = option->most;
    if (option->form == FORM_NUMBER && !text_to_int(text, least, most, &number))
        return FAIL(error, "%s must be a whole number from %d to %d, not '%s'", option->name, least,
                    most, text);
    if (option->form == FORM_FRACTION &&
        (!read_hundredths(text, &number) || number < least || number > most))
        return FAIL(error, "%s must be a number from %d.%d to %d.%d, not '%s'", option->name,
                    least / 100, least % 100 / 10, most / 100, most % 100 / 10, text);
    set_number(options, option, number);
    return true;
}

bool island_option_set(IslandOptions *options, const char *name, const char *value, Error *error)
{
    const Option *option = find_option(name);
    if (!option)
        return FAIL(error, "%s is not an island option", name);
    switch (option->form) {
    case FORM_SEED:
        return seed_parse(&options->seed, value, error) ||
               FAIL(error, "seed must have from 1 to %d characters", SEED_MAX);
    case FORM_SIZE:
        return set_size(options, value, error);
    case FORM_HOARD:
        return set_hoard(options, value, error);
    case FORM_WORD:
        return set_word(options, option, value, error);
    default:
        return set_amount(options, option, value, error);
    }
}

bool island_option_get(const IslandOptions *options, const char *name, char *value, size_t size)
{
    const Option *option = find_option(name);
    int32_t number = option && option->offset ? number_of(options, option) : 0;
    value[0] = '\0';
    if (!option || number == NOT_GIVEN)
        return false;
    if (option->form == FORM_SEED)
        snprintf(value, size, "%s", options->seed.text);
    else if (option->form == FORM_SIZE)
        snprintf(value, size, "%dx%d", options->width, options->height);
    else if (option->form == FORM_HOARD && number == HOARD_AT)
        snprintf(value, size, "%d,%d", options->hoard_at.x, options->hoard_at.y);
    else if (option->form == FORM_HOARD)
        snprintf(value, size, "%s", number == HOARD_FAR ? "far" : "centre");
    else if (option->form == FORM_WORD)
        snprintf(value, size, "%s", option->word(number));
    else if (option->form == FORM_FRACTION)
        snprintf(value, size, "%d.%02d", number / 100, number % 100);
    else
        snprintf(value, size, "%d", number);
    return value[0] != '\0';
}

void island_option_step(IslandOptions *options, const char *name, int32_t steps)
{
    const Option *option = find_option(name);
    if (!option || !option->offset || number_of(options, option) == NOT_GIVEN)
        return;
    int32_t number = number_of(options, option) + steps * option->step;
    set_number(options, option, int_clamp(number, option->least, option->most));
}

IslandOptions island_options_of(const Map *map)
{
    IslandOptions options = island_options_default();
    for (int32_t i = 0; i < map->field_count; i++)
        island_option_set(&options, map->fields[i].key, map->fields[i].value, NULL);
    options.width = map->width;
    options.height = map->height;
    return options;
}

const char *lane_style_name(LaneStyle style)
{
    static const char *const names[LANES_COUNT] = {
        [LANES_SPELUNKY] = "spelunky", [LANES_ROOMS] = "rooms",       [LANES_WALK] = "walk",
        [LANES_ASTAR] = "astar",       [LANES_DFS] = "dfs",           [LANES_CELLULAR] = "cellular",
        [LANES_BEZIER] = "bezier",     [LANES_WAYPOINT] = "waypoint",
    };
    return names[style];
}

int32_t island_side(int32_t width, int32_t height)
{
    return int_min(int_sqrt((int64_t)width * height), int_min(width, height) * 3 / 2);
}
