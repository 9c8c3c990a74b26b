/* Kills a game at random moments, and loads its save each time. Takes the number of kills. */
#include <stdio.h>
#include <stdlib.h>

#include "support/matches.h"

int main(int argc, char **argv)
{
    int32_t count = 500;
    if (argc > 1 && !text_to_int(argv[1], 1, INT32_MAX, &count)) {
        fputs("usage: kills [COUNT]\n", stderr);
        return EXIT_FAILURE;
    }
    state_reset(NULL);
    int32_t losses = kills_count_losses(count);
    printf("%d SIGKILLs while saving: %d left no save that loads\n", count, losses);
    return losses == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
