#include "cli/parse.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "effects/levels.h"
#include "format/fresh_seed.h"

/* getopt_long returns this plus the option's row. */
enum { FIRST_ROW = 256, NAME_MAX_LENGTH = 24 };

/* A bit for each row of the table. */
typedef uint64_t OptionSet;

static int32_t row_named(const char *name)
{
    int32_t row = 0;
    while (option_table[row].name && strcmp(option_table[row].name, name) != 0)
        row++;
    return row;
}

static bool is_given(OptionSet given, const char *name)
{
    return given >> row_named(name) & 1;
}

/* Levenshtein's distance, for words of up to NAME_MAX_LENGTH letters. */
static int32_t edit_distance(const char *typed, const char *name)
{
    int32_t costs[NAME_MAX_LENGTH + 1] = {0}, length = (int32_t)strlen(name);
    for (int32_t i = 0; i <= length; i++)
        costs[i] = i;
    for (; *typed; typed++) {
        int32_t diagonal = costs[0]++;
        for (int32_t i = 1; i <= length; i++) {
            int32_t changed = diagonal + (*typed != name[i - 1]);
            diagonal = costs[i];
            costs[i] = int_min(changed, 1 + int_min(costs[i], costs[i - 1]));
        }
    }
    return costs[length];
}

static bool fail_unknown(const char *word, Error *error)
{
    char typed[NAME_MAX_LENGTH + 1];
    const char *bare = word + strspn(word, "-");
    snprintf(typed, sizeof typed, "%.*s", (int)strcspn(bare, "="), bare);
    const char *nearest = strcmp(typed, "infamy") == 0 ? "level" : NULL;
    int32_t least = strlen(typed) > 3 ? 3 : 1;
    for (const OptionInfo *info = option_table; info->name; info++) {
        int32_t distance = edit_distance(typed, info->name);
        if (distance < least) {
            least = distance;
            nearest = info->name;
        }
    }
    if (nearest)
        return FAIL(error, "unknown option '%s'; did you mean --%s?", word, nearest);
    return FAIL(error, "unknown option '%s'; see skerry --help", word);
}

static bool fail_for_value(int32_t row, Error *error)
{
    const OptionInfo *info = &option_table[row];
    return info->value ? FAIL(error, "--%s needs a value: %s", info->name, info->value)
                       : FAIL(error, "--%s takes no value", info->name);
}

static Command command_of(const OptionInfo *info)
{
    return info->group == GROUP_COMMANDS ? (Command)__builtin_ctz(info->commands) : COMMAND_PLAY;
}

static bool take_option(Options *options, const OptionInfo *info, const char *value, Error *error)
{
    if (command_of(info) > options->command)
        options->command = command_of(info);
    if (info->group == GROUP_ISLAND)
        options->generator_option = info->name;
    Error cause;
    return !info->set || info->set((char *)options + info->field, info, value, &cause) ||
           FAIL(error, "--%s", cause.text);
}

static bool read_arguments(Options *options, OptionSet *given, int argc, char *const *argv,
                           Error *error)
{
    struct option longs[OPTIONS_MAX] = {{0}};
    for (int32_t row = 0; option_table[row].name; row++)
        longs[row] = (struct option){option_table[row].name, option_table[row].value != NULL, NULL,
                                     FIRST_ROW + row};
    optind = 0;
    for (int word = 1, code; (code = getopt_long(argc, argv, "+:h", longs, NULL)) != -1;
         word = optind) {
        if (code == ':' || code == '?')
            return optopt >= FIRST_ROW ? fail_for_value(optopt - FIRST_ROW, error)
                                       : fail_unknown(argv[word], error);
        int32_t row = code == 'h' ? row_named("help") : code - FIRST_ROW;
        /* In `--seed --dump` the value was forgotten, but `--seed=--dump` gives one. */
        if (optind == word + 2 && strncmp(optarg, "--", 2) == 0)
            return fail_for_value(row, error);
        if (!take_option(options, &option_table[row], optarg, error))
            return false;
        *given |= (OptionSet)1 << row;
    }
    return optind >= argc ||
           FAIL(error, "unexpected argument '%s'; a map file goes after --map", argv[optind]);
}

static bool fail_to_apply(const OptionInfo *info, Command command, Error *error)
{
    for (const OptionInfo *chosen = option_table; chosen->name; chosen++)
        if (command != COMMAND_PLAY && command_of(chosen) == command)
            return FAIL(error, "--%s cannot be used with --%s", info->name, chosen->name);
    if (info->commands == 1U << COMMAND_BOT)
        return FAIL(error, "--%s needs --bot", info->name);
    if (info->commands >> COMMAND_PLAIN & 1)
        return FAIL(error, "--%s needs --dump or --plain", info->name);
    return FAIL(error, "--%s needs --dump%s", info->name,
                info->group == GROUP_DUMP ? "" : ", --check or --bot");
}

static bool check_applies(const Options *options, OptionSet given, int32_t row, Error *error)
{
    const OptionInfo *info = &option_table[row];
    Command command = options->command;
    if (!(info->commands >> command & 1))
        return fail_to_apply(info, command, error);
    bool shapes_map = info->group == GROUP_MAP || info->group == GROUP_ISLAND;
    if (options->resume && (shapes_map || info->group == GROUP_GAME))
        return FAIL(error, "--%s cannot be used with --%s", info->name,
                    options->restore ? "restore" : "continue");
    bool voyage = option_table[row_named("skirmish")].commands >> command & 1 && !options->skirmish;
    if (shapes_map && voyage)
        return FAIL(error, "--%s needs --skirmish or --dump: a voyage chooses its own islands",
                    info->name);
    if (is_given(given, "map") && info->group == GROUP_ISLAND)
        return FAIL(error, "--%s cannot be used with --map: it shapes a new island", info->name);
    return true;
}

static bool check_format(const Options *options, Error *error)
{
    if (options->format == FORMAT_TEXT)
        return true;
    if (options->command == COMMAND_PLAIN)
        return options->format == FORMAT_JSON ||
               FAIL(error, "--format png cannot be used with --plain");
    const char *format = options->format == FORMAT_PNG ? "png" : "json";
    if (options->color == COLOR_ALWAYS || options->theme)
        return FAIL(error, "--%s cannot be used with --format %s",
                    options->theme ? "theme" : "color always", format);
    if (options->view == PICTURE_ISO ||
        (options->view == PICTURE_ROUTES && options->format == FORMAT_PNG))
        return FAIL(error, "--view %s cannot be used with --format %s",
                    options->view == PICTURE_ISO ? "iso" : "routes", format);
    if (options->format == FORMAT_PNG && options->count > 1)
        return FAIL(error, "--count cannot be used with --format png: a file holds one picture");
    return true;
}

static bool check_together(const Options *options, OptionSet given, Error *error)
{
    if (options->daily && is_given(given, "seed"))
        return FAIL(error, "--daily cannot be used with --seed");
    if (options->restore && is_given(given, "continue"))
        return FAIL(error, "--restore cannot be used with --continue");
    if (options->command == COMMAND_VERIFY && !options->file)
        return FAIL(error, "--verify needs --replay FILE");
    if (options->command == COMMAND_CHECK && !options->map && !options->has_seed)
        return FAIL(error, "--check needs --map FILE, or --seed for a new island");
    if (options->map && options->command != COMMAND_BOT && is_given(given, "count"))
        return FAIL(error, "--count cannot be used with --map: every map in the file is taken");
    return check_format(options, error);
}

bool options_parse(Options *options, int argc, char *const *argv, Error *error)
{
    *options = (Options){
        .island = island_options_default(), .level = LEVEL_NORMAL, .ship = NONE, .count = 1};
    OptionSet given = 0;
    if (!read_arguments(options, &given, argc, argv, error))
        return false;
    if (options->command >= COMMAND_HELP)
        return true;
    options->resume |= options->restore > 0;
    options->skirmish |= options->map != NULL;
    options->has_level = is_given(given, "level");
    options->has_seed = options->daily || is_given(given, "seed");
    if (!is_given(given, "seed"))
        options->island.seed = options->daily ? seed_today() : seed_fresh();
    for (int32_t row = 0; option_table[row].name; row++)
        if (given >> row & 1 && !check_applies(options, given, row, error))
            return false;
    return check_together(options, given, error);
}
