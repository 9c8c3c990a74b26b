#include "support/stopwatch.h"

#include <stdio.h>
#include <time.h>

/* Reading the clock is a system call, so a round must be far longer than that. */
static const double round_nanoseconds = 2e6;

double stopwatch_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double time_calls(void (*job)(void *context), void *context, int64_t calls)
{
    double start = stopwatch_now();
    for (int64_t i = 0; i < calls; i++)
        job(context);
    return stopwatch_now() - start;
}

double stopwatch_best(void (*job)(void *context), void *context, int32_t rounds)
{
    int64_t calls = 1;
    double best = time_calls(job, context, calls);
    while (best < round_nanoseconds) {
        calls *= 2;
        best = time_calls(job, context, calls);
    }
    for (int32_t round = 1; round < rounds; round++) {
        double taken = time_calls(job, context, calls);
        best = taken < best ? taken : best;
    }
    return best / (double)calls;
}

void stopwatch_heading(const char *title)
{
    printf("\n%s\n", title);
}

static void print_time(double time)
{
    static const char *const units[] = {"ns", "us", "ms", "s"};
    int32_t unit = 0;
    for (; unit < 3 && time >= 1000; unit++)
        time /= 1000;
    printf("%7.2f %-2s", time, units[unit]);
}

void stopwatch_row(const char *what, double nanoseconds, const char *per)
{
    stopwatch_versus(what, nanoseconds, per, NULL, 0);
}

void stopwatch_versus(const char *what, double nanoseconds, const char *per, const char *peer,
                      double peer_nanoseconds)
{
    printf("  %-34s", what);
    print_time(nanoseconds);
    printf(" %-*s", peer ? 9 : 0, per);
    if (peer) {
        printf(" %-10s", peer);
        print_time(peer_nanoseconds);
        printf(" %6.1fx", peer_nanoseconds / nanoseconds);
    }
    putchar('\n');
    fflush(stdout);
}
