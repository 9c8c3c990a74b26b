/* Plays voyages with every bot, and prints each of the balance targets with its measured figure. */
#include <math.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/tables.h"

/* The game is tuned on seeds below 100000. */
enum { FIRST_SEED = 200000, SEEDS_DEFAULT = 200, SEEDS_MAX = 10000, MARGIN_SEEDS = 20 };

#define USAGE                                                                                      \
    "usage: balance [SEEDS [FIRST]] [solo] [ROWS...]\n"                                            \
    "ROWS are any of: planner ships infamy5 without infamy10 shopper easy greedy random camper\n"  \
    "only, or one ship, mechanic or only:TOWER. With solo it keeps to one process.\n"

typedef struct {
    int32_t seeds, first;
    bool solo;
    char **words; /* that ask for rows; with none, all are played */
    int32_t word_count;
    LIST_OF(Row) rows;
    uint64_t words_used; /* a bit for each */
} Survey;

static bool is_asked_for(Survey *survey, const char *name)
{
    bool asked = survey->word_count == 0;
    for (int32_t i = 0; i < survey->word_count; i++)
        if (strcmp(survey->words[i], name) == 0) {
            survey->words_used |= UINT64_C(1) << i;
            asked = true;
        }
    return asked;
}

/* `detail` is a ship, a mechanic or a bot, by which the row can be asked for alone. */
static void add_row(Survey *survey, const char *group, const char *detail, Row row)
{
    bool in_group = is_asked_for(survey, group);
    if (!is_asked_for(survey, detail) && !in_group)
        return;
    row.group = group;
    row.count = survey->seeds;
    row.logs = mem_zeroed((size_t)row.count, sizeof(Logbook));
    LIST_ADD(survey->rows, row);
}

static Row row_of(const char *bot, int32_t level, Goal goal)
{
    Row row = {.entrant = {.level = level, .ship = NONE}, .goal = goal};
    strategy_parse(&row.entrant.strategy, bot, NULL);
    row.entrant.aims = row.entrant.strategy.kind == BOT_GREEDY;
    snprintf(row.name, sizeof row.name, level == LEVEL_NORMAL ? "`%s`" : "`%s` at %s", bot,
             level_rank(level));
    return row;
}

static void add_group(Survey *survey, const char *group, Row row)
{
    add_row(survey, group, group, row);
}

static void add_planners(Survey *survey)
{
    add_group(survey, "planner",
              row_of("planner", LEVEL_NORMAL, (Goal){"over 85%", 85, INFINITY, true}));
    for (int32_t ship = 0; ship < ship_count(); ship++) {
        Row row = row_of("planner", LEVEL_NORMAL, (Goal){"over 75%", 75, INFINITY, true});
        row.entrant.ship = ship;
        snprintf(row.name, sizeof row.name, "`planner --ship %s`", ship_id(ship));
        add_row(survey, "ships", ship_id(ship), row);
    }
    add_group(survey, "infamy5",
              row_of("planner", LEVEL_NORMAL + 5, (Goal){"50% to 75%", 50, .most = 75}));
    for (int32_t mechanic = MECHANIC_DRAFTS; mechanic < MECHANIC_COUNT; mechanic++) {
        Row row = row_of("planner", LEVEL_NORMAL + 5, (Goal){0});
        row.entrant.strategy.without = (Mechanic)mechanic;
        snprintf(row.name, sizeof row.name, "the same `--without %s`", mechanic_id(mechanic));
        add_row(survey, "without", mechanic_id(mechanic), row);
    }
    add_group(survey, "infamy10",
              row_of("planner", LEVEL_NORMAL + 10, (Goal){"10% to 40%", 10, .most = 40}));
}

static void add_others(Survey *survey)
{
    const Goal seldom = {"20% or less", .most = 20};
    add_group(survey, "shopper",
              row_of("shopper", LEVEL_NORMAL, (Goal){"30% or less", .most = 30}));
    add_group(survey, "easy",
              row_of("shopper", LEVEL_EASY, (Goal){"80% or more", 80, .most = INFINITY}));
    add_group(survey, "greedy", row_of("greedy", LEVEL_NORMAL, (Goal){0}));
    add_group(survey, "random", row_of("random", LEVEL_NORMAL, (Goal){"under 5%", -1, 5, true}));
    add_group(survey, "camper", row_of("camper", LEVEL_NORMAL, seldom));
    for (int32_t kind = 0; kind < TOWER_BARRICADE; kind++) {
        char bot[32];
        snprintf(bot, sizeof bot, "only:%s", tower_id(kind));
        add_row(survey, "only", bot, row_of(bot, LEVEL_NORMAL, seldom));
    }
}

static bool survey_parse(Survey *survey, int argc, char **argv)
{
    *survey = (Survey){SEEDS_DEFAULT, .first = FIRST_SEED};
    int next = 1;
    if (next < argc && text_to_int(argv[next], 1, SEEDS_MAX, &survey->seeds) && ++next < argc)
        next += text_to_int(argv[next], 0, INT32_MAX - SEEDS_MAX, &survey->first);
    survey->solo = next < argc && strcmp(argv[next], "solo") == 0;
    survey->words = argv + next + survey->solo;
    survey->word_count = argc - next - survey->solo;
    if (survey->word_count >= 64)
        return false;
    add_planners(survey);
    add_others(survey);
    return survey->words_used == (UINT64_C(1) << survey->word_count) - 1;
}

/* A ship's row has the planner's own voyage on each seed that would choose that ship. */
static void play_seed(const Survey *survey, int32_t index)
{
    Waters waters = {.number = survey->first + index};
    const Row *rows = survey->rows.items;
    const Logbook *own = strcmp(rows[0].group, "planner") == 0 ? &rows[0].logs[index] : NULL;
    for (const Row *row = rows; row < rows + survey->rows.count; row++) {
        Entrant entrant = row->entrant;
        entrant.margins = index < MARGIN_SEEDS;
        bool played = own && entrant.ship != NONE && entrant.ship == own->ship;
        row->logs[index] = played ? *own : logbook_sail(&waters, &entrant);
    }
    waters_free(&waters);
}

/* Writes the logbooks of the odd seeds to a file, or reads them from it. */
static bool pass_odd_logs(const Survey *survey, FILE *file, bool writing)
{
    for (int32_t row = 0; row < survey->rows.count; row++)
        for (int32_t i = 1; i < survey->seeds; i += 2) {
            Logbook *log = &survey->rows.items[row].logs[i];
            if ((writing ? fwrite(log, sizeof *log, 1, file) : fread(log, sizeof *log, 1, file)) !=
                1)
                return false;
        }
    return fclose(file) == 0;
}

/* A child plays the odd seeds. */
static bool play_in_two(const Survey *survey)
{
    FILE *file = tmpfile();
    pid_t child = file ? fork() : -1;
    if (child < 0)
        return false;
    for (int32_t i = child == 0; i < survey->seeds; i += 2)
        play_seed(survey, i);
    if (child == 0)
        _exit(!pass_odd_logs(survey, file, true));
    int status;
    return waitpid(child, &status, 0) == child && status == 0 && fseek(file, 0, SEEK_SET) == 0 &&
           pass_odd_logs(survey, file, false);
}

int main(int argc, char **argv)
{
    static Survey survey;
    if (!survey_parse(&survey, argc, argv)) {
        fputs(USAGE, stderr);
        return 2;
    }
    for (int32_t i = 0; survey.solo && i < survey.seeds; i++)
        play_seed(&survey, i);
    if (!survey.solo && !play_in_two(&survey)) {
        fputs("balance: the second process failed\n", stderr);
        return 1;
    }
    printf("Voyages on seeds %d to %d. Margins are from the first %d of them.\n", survey.first,
           survey.first + survey.seeds - 1, int_min(survey.seeds, MARGIN_SEEDS));
    int32_t missed = tables_print(survey.rows.items, survey.rows.count);
    printf("\nTargets missed: %d.\n", missed);
    return 0;
}
