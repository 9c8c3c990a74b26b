#include "cli/options.h"

#include <string.h>
#include <strings.h>

#include "base/mem.h"
#include "effects/levels.h"
#include "effects/ships.h"
#include "view/theme.h"

static bool set_flag(void *field, const OptionInfo *info, const char *value, Error *error)
{
    (void)info, (void)value, (void)error;
    *(bool *)field = true;
    return true;
}

static bool set_word(void *field, const OptionInfo *info, const char *value, Error *error)
{
    *(const char **)field = value;
    return *value || FAIL(error, "%s needs a %s, not an empty word", info->name, info->value);
}

/* The row lists the choices in the order of the field's enum. */
static bool set_choice(void *field, const OptionInfo *info, const char *value, Error *error)
{
    const char *choice = info->value;
    for (unsigned index = 0; *choice; index++) {
        size_t length = strcspn(choice, "|");
        if (length == strlen(value) && strncasecmp(choice, value, length) == 0) {
            *(unsigned *)field = index;
            return true;
        }
        choice += length + (choice[length] == '|');
    }
    return FAIL(error, "%s must be %s, not '%s'", info->name, info->value, value);
}

static bool set_count(void *field, const OptionInfo *info, const char *value, Error *error)
{
    return text_to_int(value, 1, COUNT_MAX, field) ||
           FAIL(error, "%s must be from 1 to %d, not '%s'", info->name, COUNT_MAX, value);
}

static bool set_level(void *field, const OptionInfo *info, const char *value, Error *error)
{
    int32_t infamy = 0, most = level_infamy(level_count() - 1);
    bool easy = strcasecmp(value, "easy") == 0;
    if (!easy && strcasecmp(value, "normal") != 0 && !text_to_int(value, 0, most, &infamy))
        return FAIL(error, "%s must be easy, normal or 1 to %d, not '%s'", info->name, most, value);
    *(int32_t *)field = easy ? LEVEL_EASY : LEVEL_NORMAL + infamy;
    return true;
}

static bool set_ship(void *field, const OptionInfo *info, const char *value, Error *error)
{
    Error cause;
    return ship_parse(field, value, &cause) || FAIL(error, "%s: %s", info->name, cause.text);
}

static bool set_theme(void *field, const OptionInfo *info, const char *value, Error *error)
{
    Theme theme;
    *(const char **)field = value;
    return theme_parse(value, &theme, NULL) ||
           FAIL(error, "%s must be %s, not '%s'", info->name, info->value, value);
}

static bool set_island(void *field, const OptionInfo *info, const char *value, Error *error)
{
    return island_option_set(field, info->name, value, error);
}

#define FOR(command) (1U << COMMAND_##command)
#define GAMES (FOR(PLAY) | FOR(WATCH) | FOR(PLAIN) | FOR(BOT))
#define MAPS (GAMES | FOR(DUMP) | FOR(CHECK) | FOR(EDIT))
#define SCREENS (FOR(PLAY) | FOR(CONTINUE) | FOR(WATCH) | FOR(REPLAY) | FOR(EDIT))
#define SETS(setter, field) setter, offsetof(Options, field)
#define SETS_NOTHING NULL, 0
#define SETS_ISLAND SETS(set_island, island)

const OptionInfo option_table[] = {
    {"continue", NULL, GROUP_COMMANDS, FOR(CONTINUE) | FOR(PLAIN), SETS(set_flag, resume),
     "resume the newest save"},
    {"restore", "N", GROUP_COMMANDS, FOR(CONTINUE) | FOR(PLAIN), SETS(set_count, restore),
     "resume a game that was set aside"},
    {"saves", NULL, GROUP_COMMANDS, FOR(SAVES), SETS_NOTHING, "list the unfinished games"},
    {"plain", NULL, GROUP_COMMANDS, FOR(PLAIN), SETS_NOTHING, "play in lines of text"},
    {"watch", NULL, GROUP_COMMANDS, FOR(WATCH), SETS_NOTHING, "watch the planner bot play"},
    {"bot", "NAME", GROUP_COMMANDS, FOR(BOT), SETS(set_word, bot),
     "let a bot play unseen, and print a JSON line a game: random, shopper, greedy, planner, "
     "camper or only:TOWER"},
    {"replay", "FILE", GROUP_COMMANDS, FOR(REPLAY) | FOR(VERIFY), SETS(set_word, file),
     "play a recording back"},
    {"verify", NULL, GROUP_COMMANDS, FOR(VERIFY), SETS_NOTHING,
     "with --replay: check it, with no screen"},
    {"dump", NULL, GROUP_COMMANDS, FOR(DUMP), SETS_NOTHING, "print maps"},
    {"check", NULL, GROUP_COMMANDS, FOR(CHECK), SETS_NOTHING,
     "print a map's figures, faults and par"},
    {"edit", "FILE", GROUP_COMMANDS, FOR(EDIT), SETS(set_word, file),
     "paint a map; a new file starts as an island"},
    {"scores", NULL, GROUP_COMMANDS, FOR(SCORES), SETS_NOTHING, "print the best games"},
    {"help", NULL, GROUP_COMMANDS, FOR(HELP), SETS_NOTHING, "print this help"},
    {"version", NULL, GROUP_COMMANDS, FOR(VERSION), SETS_NOTHING, "print the version"},

    {"seed", "S", GROUP_GAME, MAPS, SETS_ISLAND, "any word or number (default: a fresh one)"},
    {"daily", NULL, GROUP_GAME, MAPS, SETS(set_flag, daily), "take today's UTC date as the seed"},
    {"skirmish", NULL, GROUP_GAME, GAMES, SETS(set_flag, skirmish), "one island, not a voyage"},
    {"map", "FILE", GROUP_GAME, MAPS & ~FOR(EDIT), SETS(set_word, map),
     "a text map or a PNG level; - is standard input"},
    {"level", "easy|normal|1..10", GROUP_GAME, GAMES, SETS(set_level, level),
     "how hard; the numbers are levels of infamy"},
    {"ship", "NAME", GROUP_GAME, GAMES, SETS(set_ship, ship),
     "the ship; sloop is the plain one (default: a voyage's seed chooses)"},
    {"without", "drafts|port|powder|spades|dares", GROUP_GAME, FOR(BOT), SETS(set_word, without),
     "with --bot planner: deny it one mechanic"},
    {"count", "N", GROUP_GAME, FOR(BOT) | FOR(DUMP) | FOR(CHECK), SETS(set_count, count),
     "N seeds in a row, for --dump, --check and --bot"},

    {"hoard", "centre|far|X,Y", GROUP_MAP, MAPS, SETS_ISLAND, "where the hoard lies"},
    {"ground-cost", "N", GROUP_MAP, MAPS, SETS_ISLAND,
     "a step off the lane costs N on it (default 64)"},
    {"scatter", "PERCENT", GROUP_MAP, MAPS, SETS_ISLAND, "how much scenery"},

    {"size", "WxH", GROUP_ISLAND, MAPS, SETS_ISLAND, "24x13 to 4096x4096 (default 40x21)"},
    {"biome", "tropic|atoll|volcano|marsh|skerries|mainland", GROUP_ISLAND, MAPS, SETS_ISLAND,
     "the kind of island"},
    {"lanes", "spelunky|rooms|walk|astar|dfs|cellular|bezier|waypoint", GROUP_ISLAND, MAPS,
     SETS_ISLAND, "how the lane is laid (default spelunky)"},
    {"length", "N", GROUP_ISLAND, MAPS, SETS_ISLAND, "tiles from dock to hoard, within 10%"},
    {"docks", "1..3", GROUP_ISLAND, MAPS, SETS_ISLAND, "how many landing places"},
    {"branches", "none|split|ford|both", GROUP_ISLAND, MAPS, SETS_ISLAND,
     "a second way, a shortcut at low tide, or both"},
    {"chunk", "N", GROUP_ISLAND, MAPS, SETS_ISLAND, "tiles across a cell of the lane's grid"},
    {"lane-width", "N", GROUP_ISLAND, MAPS, SETS_ISLAND, "tiles across the lane"},
    {"reroll", "N", GROUP_ISLAND, MAPS, SETS_ISLAND, "other lanes over the same terrain"},
    {"scale", "N", GROUP_ISLAND, MAPS, SETS_ISLAND, "tiles across the largest hills"},
    {"octaves", "N", GROUP_ISLAND, MAPS, SETS_ISLAND, "layers of noise"},
    {"persistence", "F", GROUP_ISLAND, MAPS, SETS_ISLAND,
     "each layer's strength against the last, as 0.5"},
    {"lacunarity", "F", GROUP_ISLAND, MAPS, SETS_ISLAND,
     "each layer's fineness against the last, as 2"},
    {"relief", "F", GROUP_ISLAND, MAPS, SETS_ISLAND, "0 is flat, and 1 has a few peaks"},
    {"sea-level", "F", GROUP_ISLAND, MAPS, SETS_ISLAND, "the share under water, as 0.3"},
    {"smooth", "N", GROUP_ISLAND, MAPS, SETS_ISLAND, "passes of smoothing"},

    {"format", "text|json|png", GROUP_DUMP, FOR(DUMP) | FOR(PLAIN), SETS(set_choice, format),
     "png bakes a flow texture; json with --plain is for bots of your own"},
    {"view", "map|flow|routes|iso", GROUP_DUMP, FOR(DUMP), SETS(set_choice, view),
     "what to draw; only a map loads again"},

    {"color", "auto|always|never", GROUP_SCREEN, SCREENS | FOR(DUMP), SETS(set_choice, color),
     "auto: on a terminal, unless NO_COLOR is set"},
    {"theme", "day|night|colorblind", GROUP_SCREEN, SCREENS | FOR(DUMP), SETS(set_theme, theme),
     "the palette"},
    {"low-bandwidth", NULL, GROUP_SCREEN, SCREENS, SETS(set_flag, low_bandwidth),
     "send few enough bytes for 9600 baud"},
    {"mouse", NULL, GROUP_SCREEN, SCREENS, SETS(set_flag, mouse), "take clicks"},
    {0},
};

_Static_assert(COUNT_OF(option_table) <= OPTIONS_MAX, "a set of options is one 64-bit word");
