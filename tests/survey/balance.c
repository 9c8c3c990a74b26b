/* Plays voyages with every bot, and prints the balance tables in Markdown. */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/mem.h"
#include "support/games.h"

/* The game is tuned on lower seeds than these. */
enum { FIRST_SEED = 200000, SEEDS_DEFAULT = 200, SEEDS_MAX = 10000, TURNS_MAX = 10000 };

typedef struct {
    const char *bot;
    int32_t level;
    const char *target;
} Entrant;

static const Entrant entrants[] = {
    {"random", LEVEL_NORMAL, "under 5%"},         {"greedy", LEVEL_EASY, ""},
    {"greedy", LEVEL_NORMAL, "25% to 60%"},       {"planner", LEVEL_NORMAL, "over 90%"},
    {"planner", LEVEL_NORMAL + 10, "10% to 50%"}, {"camper", LEVEL_NORMAL, "20% or less"},
};

enum { PLANNER_ROW = 3, ROWS = COUNT_OF(entrants) + TOWER_BARRICADE };

/* Nothing but counts, so that two tallies add up as arrays. */
typedef struct {
    int64_t wins[ROWS], islands[ROWS];
    /* Of the planner at the normal level. */
    int64_t gold[TOWER_COUNT];
    int64_t wins_with[TOWER_COUNT][GRADE_COUNT];
    int64_t islands_of_turns[TURNS_MAX];
} Tally;

typedef struct {
    char name[32];
    Strategy strategy;
    int32_t level;
    const char *target;
} Row;

static Row row_at(int32_t index)
{
    Row row = {.level = LEVEL_NORMAL, .target = "20% or less"};
    if (index < COUNT_OF(entrants)) {
        row = (Row){.level = entrants[index].level, .target = entrants[index].target};
        snprintf(row.name, sizeof row.name, "%s", entrants[index].bot);
    } else {
        snprintf(row.name, sizeof row.name, "only:%s", tower_info[index - COUNT_OF(entrants)].id);
    }
    strategy_parse(&row.strategy, row.name, NULL);
    return row;
}

static void watch_planner(Game *game, Tally *tally)
{
    bool built[TOWER_COUNT][GRADE_COUNT] = {0};
    Pilot pilot = pilot_board(game, row_at(PLANNER_ROW).strategy);
    while (!game_is_over(game)) {
        GameOrder move_order;
        Move move = pilot_move(&pilot, game, &move_order);
        const Order *order = &move_order.order;
        int32_t gold = game->battle.gold;
        if (move == MOVE_TURN)
            game_turn(game, NULL);
        if (move != MOVE_ORDER || !game_order(game, &move_order, NULL, NULL))
            continue;
        if (move_order.verb == GAME_FIGHT && order->verb <= VERB_UPGRADE) {
            tally->gold[order->tower] += gold - game->battle.gold;
            built[order->tower][order->grade] = true;
        }
    }
    pilot_free(&pilot);
    for (int32_t kind = 0; kind < TOWER_COUNT; kind++)
        for (int32_t grade = 0; grade < GRADE_COUNT; grade++)
            tally->wins_with[kind][grade] += built[kind][grade] && game->stage == STAGE_WON;
    for (int32_t i = 0; i < game_islands_cleared(game); i++)
        tally->islands_of_turns[int_min(game->visits[i].turns, TURNS_MAX - 1)]++;
}

static void play_seed(int32_t seed, Tally *tally)
{
    for (int32_t index = 0; index < ROWS; index++) {
        Row row = row_at(index);
        Game game = games_voyage(seed, row.level);
        if (index == PLANNER_ROW)
            watch_planner(&game, tally);
        else
            pilot_play(&game, row.strategy);
        tally->wins[index] += game.stage == STAGE_WON;
        tally->islands[index] += game_islands_cleared(&game);
        game_free(&game);
    }
}

/* A child plays the odd seeds, and leaves its tally in a temporary file. */
static bool play_seeds(int32_t seeds, Tally *tally)
{
    FILE *file = tmpfile();
    pid_t child = file ? fork() : -1;
    if (child < 0)
        return false;
    for (int32_t i = child == 0; i < seeds; i += 2)
        play_seed(FIRST_SEED + i, tally);
    if (child == 0)
        _exit(fwrite(tally, sizeof *tally, 1, file) != 1 || fflush(file) != 0);
    int status;
    if (waitpid(child, &status, 0) < 0 || status != 0)
        return false;
    rewind(file);
    int64_t count;
    for (int64_t *sum = (int64_t *)tally; fread(&count, sizeof count, 1, file) == 1; sum++)
        *sum += count;
    return fclose(file) == 0;
}

static double percent(int64_t part, int64_t whole)
{
    return whole ? 100.0 * (double)part / (double)whole : 0;
}

static void print_bots(const Tally *tally, int32_t seeds)
{
    printf("Voyages on seeds %d to %d.\n\n", FIRST_SEED, FIRST_SEED + seeds - 1);
    puts("| Bot | Level | Won | Target | Islands cleared |\n| --- | --- | --- | --- | --- |");
    for (int32_t index = 0; index < ROWS; index++) {
        Row row = row_at(index);
        printf("| `%s` | %s | %.1f%% | %s | %.1f |\n", row.name, level_rank(row.level),
               percent(tally->wins[index], seeds), row.target,
               (double)tally->islands[index] / seeds);
    }
}

static void print_towers(const Tally *tally)
{
    int64_t gold = 0;
    for (int32_t kind = 0; kind < TOWER_COUNT; kind++)
        gold += tally->gold[kind];
    puts("\n| Tower | Planner's gold | Its wins that built it | And each speciality |\n"
         "| --- | --- | --- | --- |");
    for (int32_t kind = 0; kind < TOWER_COUNT; kind++) {
        const int64_t *wins = tally->wins_with[kind];
        const GradeInfo *grades = tower_info[kind].grades;
        printf("| %s | %.1f%% | %d |", tower_info[kind].name, percent(tally->gold[kind], gold),
               (int)wins[GRADE_FIRST]);
        if (grades[GRADE_SPECIAL_A].name)
            printf(" %s %d, %s %d", grades[GRADE_SPECIAL_A].name, (int)wins[GRADE_SPECIAL_A],
                   grades[GRADE_SPECIAL_B].name, (int)wins[GRADE_SPECIAL_B]);
        puts(" |");
    }
}

static int32_t turns_at_percentile(const Tally *tally, int32_t percentile)
{
    int64_t left = tally->islands[PLANNER_ROW] * percentile / 100;
    int32_t turns = 0;
    while (turns < TURNS_MAX - 1 && (left -= tally->islands_of_turns[turns]) >= 0)
        turns++;
    return turns;
}

int main(int argc, char **argv)
{
    static Tally tally;
    int32_t seeds = SEEDS_DEFAULT;
    if (argc > 1 && !text_to_int(argv[1], 1, SEEDS_MAX, &seeds)) {
        fprintf(stderr, "usage: balance [SEEDS, from 1 to %d]\n", SEEDS_MAX);
        return 2;
    }
    if (!play_seeds(seeds, &tally)) {
        fputs("balance: the second process failed\n", stderr);
        return 1;
    }
    print_bots(&tally, seeds);
    print_towers(&tally);
    printf("\nThe planner's median island is %d turns (target 1,800 to 3,000); "
           "four in five are %d to %d.\n",
           turns_at_percentile(&tally, 50), turns_at_percentile(&tally, 10),
           turns_at_percentile(&tally, 90));
    return 0;
}
