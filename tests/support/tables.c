#include "support/tables.h"

#include <math.h>
#include <stdio.h>

/* What a player is taken to spend on thought, in seconds. */
enum { THOUGHT_PER_WAVE = 20, THOUGHT_PER_CHOICE = 10, THOUGHT_PER_ISLAND = 30 };
enum { RELICS_LISTED = 10 };

typedef LIST_OF(double) Samples;

static int compare_doubles(const void *a, const void *b)
{
    double one = *(const double *)a, other = *(const double *)b;
    return (one > other) - (one < other);
}

/* It frees them. With none, the median is not a number, and so meets no target. */
static double median_of(Samples *samples)
{
    double median = NAN;
    if (samples->count > 0) {
        qsort(samples->items, (size_t)samples->count, sizeof(double), compare_doubles);
        median = samples->items[samples->count / 2];
    }
    free(samples->items);
    *samples = (Samples){0};
    return median;
}

static double percent(int64_t part, int64_t whole)
{
    return whole ? 100.0 * (double)part / (double)whole : 0;
}

static int32_t row_wins(const Row *row)
{
    int32_t wins = 0;
    for (const Logbook *log = row->logs; log < row->logs + row->count; log++)
        wins += log->won;
    return wins;
}

static double row_rate(const Row *row)
{
    return percent(row_wins(row), row->count);
}

static const Row *row_find(const Row *rows, int32_t count, const char *group)
{
    for (int32_t i = 0; i < count; i++)
        if (strcmp(rows[i].group, group) == 0)
            return &rows[i];
    return NULL;
}

static void print_heading(const char *columns)
{
    printf("\n| %s |\n| --- |", columns);
    for (const char *bar = strchr(columns, '|'); bar; bar = strchr(bar + 1, '|'))
        fputs(" --- |", stdout);
    putchar('\n');
}

/* Returns 1 if it is missed. */
static int32_t print_target(const char *what, double figure, const char *unit, Goal goal)
{
    bool met = goal.strict ? figure > goal.least && figure < goal.most
                           : figure >= goal.least && figure <= goal.most;
    printf("| %s | %.1f%s | %s | %s |\n", what, figure, unit, goal.words ? goal.words : "",
           !goal.words ? ""
           : met       ? "yes"
                       : "NO");
    return goal.words && !met;
}

static int32_t print_wins(const Row *rows, int32_t count)
{
    const Row *whole = row_find(rows, count, "infamy5");
    int32_t missed = 0;
    for (const Row *row = rows; row < rows + count; row++) {
        char what[96];
        snprintf(what, sizeof what, "%s wins", row->name);
        missed += print_target(what, row_rate(row), "%", row->goal);
        if (whole && row->entrant.strategy.without != MECHANIC_NONE)
            missed += print_target("which costs it", row_rate(whole) - row_rate(row), " points",
                                   (Goal){"10 or more", 10, .most = INFINITY});
        if (strcmp(row->group, "shopper") != 0)
            continue;
        int32_t learned = 0;
        for (const Logbook *log = row->logs; log < row->logs + row->count; log++)
            learned += log->cleared >= 2;
        missed += print_target("and clears two islands", percent(learned, row->count), "%",
                               (Goal){"80% or more", 80, .most = INFINITY});
    }
    return missed;
}

static int32_t wins_holding(const Row *row, int32_t relic)
{
    int32_t wins = 0;
    for (const Logbook *log = row->logs; log < row->logs + row->count; log++)
        wins += log->won && log->held[relic];
    return wins;
}

/* A family leads a win only if it has more relics there than any other. */
static int32_t wins_led(const Row *row, Family family)
{
    int32_t wins = 0;
    for (const Logbook *log = row->logs; log < row->logs + row->count; log++) {
        int32_t rivals = 0;
        for (Family other = 0; other < FAMILY_COUNT; other++)
            rivals += other != family && log->families[other] >= log->families[family];
        wins += log->won && rivals == 0;
    }
    return wins;
}

static int32_t print_variety(const Row *row)
{
    int32_t commonest = 0, fewest_led = INT32_MAX, overlap = 0;
    for (int32_t relic = 0; relic < relic_count(); relic++)
        commonest = int_max(commonest, wins_holding(row, relic));
    for (Family family = 0; family < FAMILY_COUNT; family++)
        fewest_led = int_min(fewest_led, wins_led(row, family));
    for (const Logbook *log = row->logs; log < row->logs + row->count; log++)
        overlap = int_max(overlap, log->overlap);
    int32_t missed =
        print_target("Wins that hold the commonest relic or refit",
                     percent(commonest, row_wins(row)), "%", (Goal){"35% or less", .most = 35});
    missed += print_target("Wins led by the theme that leads fewest", fewest_led, "",
                           (Goal){"some", 1, .most = INFINITY});
    return missed + print_target("Most kinds that two islands on offer share", overlap, "%",
                                 (Goal){"50% or less", .most = 50});
}

static double damage_for_gold(const Logbook *log, int32_t island)
{
    return (double)log->damage[island] / int_max(log->spent[island], 1);
}

static int32_t print_voyages(const Row *row)
{
    Samples growth = {0}, choices = {0}, waves = {0}, minutes = {0};
    for (const Logbook *log = row->logs; log < row->logs + row->count; log++) {
        double seconds = THOUGHT_PER_WAVE * log->waves + THOUGHT_PER_CHOICE * log->choices +
                         THOUGHT_PER_ISLAND * log->cleared;
        for (int32_t i = 0; i < log->waves; i++) {
            LIST_ADD(waves, log->wave_milliseconds[i] / 1000.0);
            seconds += log->wave_milliseconds[i] / 1000.0;
        }
        if (!log->won)
            continue;
        LIST_ADD(growth, damage_for_gold(log, log->cleared - 1) / damage_for_gold(log, 0));
        LIST_ADD(choices, log->choices);
        LIST_ADD(minutes, seconds / 60);
    }
    int32_t missed =
        print_target("Damage for gold, last island over first, in the median win",
                     median_of(&growth), " times", (Goal){"4 or more", 4, .most = INFINITY});
    missed += print_target("Choices in the median win", median_of(&choices), "",
                           (Goal){"20 or more", 20, .most = INFINITY});
    missed += print_target("The median wave", median_of(&waves), " s",
                           (Goal){"25 s or less", .most = 25});
    char what[128];
    snprintf(what, sizeof what,
             "The median win, with thought: %d s a wave, %d s a choice and %d s an island",
             THOUGHT_PER_WAVE, THOUGHT_PER_CHOICE, THOUGHT_PER_ISLAND);
    return missed + print_target(what, median_of(&minutes), " min",
                                 (Goal){"under 45 min", .most = 45, .strict = true});
}

static int32_t print_aims(const Row *row)
{
    int32_t threatened = 0, rescued = 0;
    for (const Logbook *log = row->logs; log < row->logs + row->count; log++) {
        threatened += log->threatened;
        rescued += log->rescued;
    }
    char what[96];
    snprintf(what, sizeof what, "Of `greedy`'s %d threatened waves, one change of aim rescues",
             threatened);
    return print_target(what, percent(rescued, threatened), "%", (Goal){"under 5%", -1, 5, true});
}

static void print_losses(const Row *row)
{
    printf("| %s |", row->name);
    for (int32_t island = 0; island < VOYAGE_LENGTH; island++) {
        int32_t lost = 0, to_boss = 0;
        for (const Logbook *log = row->logs; log < row->logs + row->count; log++) {
            lost += !log->won && log->cleared == island;
            to_boss += log->lost_to_boss && log->cleared == island;
        }
        printf(to_boss ? " %d (%d)" : " %d", lost, to_boss);
        fputs(island + 1 < VOYAGE_LENGTH ? "," : " |", stdout);
    }
    for (int32_t island = 0; island < VOYAGE_LENGTH; island++) {
        Samples margins = {0};
        for (const Logbook *log = row->logs; log < row->logs + row->count; log++)
            if (island < log->margin_count)
                LIST_ADD(margins, log->margins[island]);
        if (margins.count)
            printf("%s %+.0f", island ? "," : "", median_of(&margins));
    }
    puts(" |");
}

static void print_habits(const Row *row)
{
    int32_t orders[VERB_COUNT] = {0}, barricades = 0, purchases = 0, milliseconds = 0, islands = 0;
    for (const Logbook *log = row->logs; log < row->logs + row->count; log++) {
        for (Verb verb = 0; verb < VERB_COUNT; verb++)
            orders[verb] += log->orders[verb];
        barricades += log->barricades;
        purchases += log->purchases;
        milliseconds += log->processor_milliseconds;
        islands += log->cleared + !log->won;
    }
    const int32_t counts[] = {orders[VERB_DARE],  orders[VERB_DIG],   orders[VERB_BEND],
                              orders[VERB_MOUND], orders[VERB_CLEAR], barricades,
                              orders[VERB_FIRE],  purchases};
    printf("| %s |", row->name);
    for (int32_t i = 0; i < COUNT_OF(counts); i++)
        printf(" %.1f |", (double)counts[i] / islands);
    printf(" %.2f |\n", milliseconds / 1000.0 / row->count);
}

static void print_relics(const Row *row)
{
    bool listed[LOGGED_RELICS] = {0};
    fputs("\nMost often in the planner's wins:", stdout);
    for (int32_t place = 0; place < RELICS_LISTED; place++) {
        int32_t top = NONE;
        for (int32_t relic = 0; relic < relic_count(); relic++)
            if (!listed[relic] &&
                (top == NONE || wins_holding(row, relic) > wins_holding(row, top)))
                top = relic;
        listed[top] = true;
        printf("%s %s %.0f%%", place ? "," : "", relic_id(top),
               percent(wins_holding(row, top), row_wins(row)));
    }
    fputs(".\n\nIn none of them:", stdout);
    int32_t unheld = 0;
    for (int32_t relic = 0; relic < relic_count(); relic++)
        if (wins_holding(row, relic) == 0)
            printf("%s %s", unheld++ ? "," : "", relic_id(relic));
    printf("%s.\n\nWins led by each theme:", unheld ? "" : " none");
    for (Family family = 0; family < FAMILY_COUNT; family++)
        printf("%s %s %d", family ? "," : "", family_id((int32_t)family), wins_led(row, family));
    puts(".");
}

static void print_towers(const Row *row)
{
    int64_t gold[TOWER_COUNT] = {0}, total = 0;
    int32_t wins[TOWER_COUNT][GRADE_COUNT] = {0};
    for (const Logbook *log = row->logs; log < row->logs + row->count; log++)
        for (int32_t kind = 0; kind < TOWER_COUNT; kind++) {
            gold[kind] += log->gold[kind];
            total += log->gold[kind];
            for (int32_t grade = 0; grade < GRADE_COUNT; grade++)
                wins[kind][grade] += log->won && log->built[kind][grade];
        }
    print_heading("Tower | Planner's gold | Its wins that built it | And each speciality");
    for (int32_t kind = 0; kind < TOWER_COUNT; kind++) {
        const GradeInfo *grades = tower_info[kind].grades;
        printf("| %s | %.1f%% | %d |", tower_info[kind].name, percent(gold[kind], total),
               wins[kind][GRADE_FIRST]);
        if (grades[GRADE_SPECIAL_A].name)
            printf(" %s %d, %s %d", grades[GRADE_SPECIAL_A].name, wins[kind][GRADE_SPECIAL_A],
                   grades[GRADE_SPECIAL_B].name, wins[kind][GRADE_SPECIAL_B]);
        puts(" |");
    }
}

int32_t tables_print(const Row *rows, int32_t count)
{
    const Row *planner = row_find(rows, count, "planner"),
              *greedy = row_find(rows, count, "greedy");
    print_heading("What | Measured | Target | Met");
    int32_t missed = print_wins(rows, count);
    missed += planner ? print_variety(planner) : 0;
    missed += planner ? print_voyages(planner) : 0;
    missed += greedy ? print_aims(greedy) : 0;
    print_heading(
        "Bot | Losses by island (to a boss) | Median margin in each island's last wave, %");
    for (int32_t i = 0; i < count; i++)
        print_losses(&rows[i]);
    print_heading("For each island | Dares | Caches | Bends | Mounds | Clearings | Barricades | "
                  "Powder | Wares | Seconds a voyage");
    for (int32_t i = 0; i < count; i++)
        print_habits(&rows[i]);
    if (planner) {
        print_relics(planner);
        print_towers(planner);
    }
    return missed;
}
