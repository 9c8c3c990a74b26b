#include "tui/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"

enum { CRASH = 0 };

static const struct {
    int number;
    uint8_t event;
} caught[] = {
    {SIGHUP, SIGNAL_QUIT},    {SIGINT, SIGNAL_QUIT},     {SIGQUIT, SIGNAL_QUIT},
    {SIGTERM, SIGNAL_QUIT},   {SIGWINCH, SIGNAL_RESIZE}, {SIGTSTP, SIGNAL_SUSPEND},
    {SIGCONT, SIGNAL_RESUME}, {SIGSEGV, CRASH},          {SIGBUS, CRASH},
    {SIGFPE, CRASH},          {SIGILL, CRASH},           {SIGABRT, CRASH},
};

static struct sigaction old_actions[COUNT_OF(caught)];
static stack_t old_stack;
static int events[2];
static Tty *rescued;

static void rescue(void)
{
    if (rescued)
        tty_leave(rescued);
}

static void on_signal(int number)
{
    int old_errno = errno;
    int32_t i = 0;
    while (caught[i].number != number)
        i++;
    if (caught[i].event == CRASH) {
        rescue();
        sigaction(number, &old_actions[i], NULL);
        raise(number);
    } else {
        ssize_t written = write(events[1], &caught[i].event, 1);
        (void)written; /* a full pipe will wake the loop anyway */
    }
    errno = old_errno;
}

bool signals_catch(Tty *tty, Error *error)
{
    static char spare_stack[64 * 1024]; /* so that a stack overflow is rescued too */
    if (pipe(events) != 0)
        return FAIL(error, "cannot watch for signals: %s", strerror(errno));
    fcntl(events[0], F_SETFL, O_NONBLOCK);
    fcntl(events[1], F_SETFL, O_NONBLOCK);
    rescued = tty;
    atexit(rescue);
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, &old_stack);
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
    for (int32_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i].number, &action, &old_actions[i]);
    return true;
}

void signals_release(void)
{
    for (int32_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i].number, &old_actions[i], NULL);
    sigaltstack(&old_stack, NULL);
    rescued = NULL;
    close(events[0]);
    close(events[1]);
}

int signals_descriptor(void)
{
    return events[0];
}

uint32_t signals_take(void)
{
    uint32_t taken = 0;
    for (uint8_t event; read(events[0], &event, 1) == 1;)
        taken |= event;
    return taken;
}

void signals_stop_job(void)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(0, SIGTSTP); /* the whole job, so that `make run` stops with us */
    sigaction(SIGTSTP, &ours, NULL);
}
