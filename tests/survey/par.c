/* Sizes skirmishes in every style and biome, and plays each one's proof back. */
#include <stdio.h>

#include "base/mem.h"
#include "support/games.h"

/* The game is tuned on lower seeds than these. */
enum { FIRST_SEED = 100000, SEEDS_DEFAULT = 1000, SEEDS_MAX = 1000000 };

static int compare_ints(const void *a, const void *b)
{
    return int_sign(*(const int32_t *)a - *(const int32_t *)b);
}

/* Sorts the values, and returns their median. */
static int32_t print_spread(const char *what, int32_t *values, int32_t count)
{
    qsort(values, (size_t)count, sizeof *values, compare_ints);
    printf("| %s | %d | %d | %d |\n", what, values[0], values[count / 2], values[count - 1]);
    return values[count / 2];
}

int main(int argc, char **argv)
{
    int32_t count = SEEDS_DEFAULT, proved = 0, shrunk = 0;
    if (argc > 1 && !text_to_int(argv[1], 1, SEEDS_MAX, &count)) {
        fprintf(stderr, "usage: par [SKIRMISHES, from 1 to %d]\n", SEEDS_MAX);
        return 2;
    }
    int32_t *strengths = mem_zeroed(3 * (size_t)count, sizeof *strengths);
    int32_t *chests = strengths + count, *turns = chests + count;
    for (int32_t i = 0; i < count; i++) {
        Game game = games_skirmish(FIRST_SEED + i, LEVEL_NORMAL);
        Game proof = games_prove(&game);
        proved += proof.stage == STAGE_WON && proof.battle.chests == proof.par.chests;
        strengths[i] = proof.par.strength;
        chests[i] = proof.par.chests;
        turns[i] = proof.par.turns;
        game_free(&proof);
        game_free(&game);
    }
    printf("\n| Par on %d skirmishes | Least | Median | Most |\n| --- | --- | --- | --- |\n",
           count);
    int32_t median = print_spread("Strength of the waves, %", strengths, count);
    print_spread("Chests kept", chests, count);
    print_spread("Turns", turns, count);
    while (2 * strengths[shrunk] < median)
        shrunk++;
    printf("\n%d proofs played back to a win. %d islands' waves were under half the median.\n",
           proved, shrunk);
    free(strengths);
    return proved < count || shrunk > 0;
}
