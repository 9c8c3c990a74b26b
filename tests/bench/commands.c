/* Times the real program on each command that needs no screen, on small and large inputs. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/mem.h"
#include "support/run.h"
#include "support/stopwatch.h"

/* A file that one line writes is there for the later ones. */
static const char *const lines[] = {
    "--version",
    "--dump --seed 9001 >one",
    "--dump --seed 9001 --count 10000 >many",
    "--dump --seed 9001 --count 10000 --format json",
    "--dump --seed 9001 --count 10000 --color always",
    "--dump --map many",
    "--dump --seed 9001 --size 512x512 >large",
    "--dump --seed 9001 --size 4096x4096 >huge",
    "--dump --map huge",
    "--dump --map huge --color always",
    "--dump --map huge --view routes",
    "--dump --map huge --view flow",
    "--dump --map large --view iso",
    "--dump --map huge --format json",
    "--dump --map huge --format json --view flow",
    "--dump --map huge --format png >huge.png",
    "--dump --map huge.png",
    "--check --map one",
    "--check --map large",
    "--bot greedy --map one",
    "--bot greedy --map large",
    "--bot greedy --seed 9001",
    "--bot planner --seed 9001",
};

static double nanoseconds_of(struct timeval time)
{
    return (double)time.tv_sec * 1e9 + (double)time.tv_usec * 1e3;
}

static bool time_line(const char *line)
{
    char text[200];
    snprintf(text, sizeof text, "exec >/dev/null; cd \"$0\"; exec \"$SKERRY\" %s", line);
    const char *folder = scratch_folder();
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", text, folder, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status;
    struct rusage usage;
    wait4(child, &status, 0, &usage);
    snprintf(text, sizeof text, "in %ld MB", (usage.ru_maxrss + 512) / 1024);
    stopwatch_row(line, nanoseconds_of(usage.ru_utime) + nanoseconds_of(usage.ru_stime), text);
    return status == 0;
}

int main(void)
{
    stopwatch_heading("Whole commands: processor time and peak memory");
    bool succeeded = true;
    for (int32_t i = 0; i < COUNT_OF(lines); i++)
        succeeded &= time_line(lines[i]);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
