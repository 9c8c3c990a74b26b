#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"

#ifdef SIGRTMAX
#define LAST_SIGNAL SIGRTMAX
#else
#define LAST_SIGNAL (NSIG - 1)
#endif

/* No system numbers a signal higher. */
enum { SIGNAL_NUMBER_MAX = 128 };

static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};
static const int screen_events[] = {SIGWINCH, SIGTSTP, SIGCONT};

/* These do not end a program, or in the case of SIGXFSZ are ignored from the start. */
static const int harmless[] = {
    SIGCHLD, SIGURG, SIGTTIN, SIGTTOU, SIGXFSZ,
#ifdef SIGINFO
    SIGINFO,
#endif
};

static struct sigaction old_actions[SIGNAL_NUMBER_MAX + 1];
static stack_t old_stack;
static int event_pipe[2];
static Tty *tty_to_restore;

static void restore_tty(void)
{
    if (tty_to_restore)
        tty_leave(tty_to_restore);
}

static void on_crash(int number)
{
    restore_tty();
    sigaction(number, &old_actions[number], NULL);
    raise(number);
}

static void on_signal(int number)
{
    int old_errno = errno;
    uint8_t event = number == SIGWINCH  ? SIGNAL_RESIZE
                    : number == SIGTSTP ? SIGNAL_SUSPEND
                    : number == SIGCONT ? SIGNAL_RESUME
                                        : SIGNAL_QUIT;
    ssize_t written = write(event_pipe[1], &event, 1);
    (void)written; /* a full pipe will wake the loop anyway */
    errno = old_errno;
}

static sigset_t ending_signals(void)
{
    sigset_t set;
    sigfillset(&set);
    for (int32_t i = 0; i < COUNT_OF(crashes); i++)
        sigdelset(&set, crashes[i]);
    for (int32_t i = 0; i < COUNT_OF(screen_events); i++)
        sigdelset(&set, screen_events[i]);
    for (int32_t i = 0; i < COUNT_OF(harmless); i++)
        sigdelset(&set, harmless[i]);
    return set;
}

void signals_hold(void)
{
    sigset_t endings = ending_signals();
    sigprocmask(SIG_BLOCK, &endings, NULL);
}

void signals_on_ending(const struct sigaction *action)
{
    sigset_t endings = ending_signals();
    for (int number = 1; number <= LAST_SIGNAL; number++)
        if (sigismember(&endings, number) == 1)
            sigaction(number, action, NULL);
    sigprocmask(SIG_UNBLOCK, &endings, NULL);
}

bool signals_catch(Tty *tty, Error *error)
{
    static char spare_stack[128 * 1024]; /* so that the handler can run after a stack overflow */
    if (pipe(event_pipe) != 0)
        return FAIL(error, "cannot watch for signals: %s", strerror(errno));
    fcntl(event_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(event_pipe[1], F_SETFL, O_NONBLOCK);
    tty_to_restore = tty;
    atexit(restore_tty);
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, &old_stack);
    for (int number = 1; number <= LAST_SIGNAL; number++)
        sigaction(number, NULL, &old_actions[number]);
    struct sigaction crash = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK};
    struct sigaction event = {.sa_handler = on_signal};
    for (int32_t i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i], &crash, NULL);
    for (int32_t i = 0; i < COUNT_OF(screen_events); i++)
        sigaction(screen_events[i], &event, NULL);
    signals_on_ending(&event);
    return true;
}

void signals_release(void)
{
    for (int number = 1; number <= LAST_SIGNAL; number++)
        sigaction(number, &old_actions[number], NULL);
    sigaltstack(&old_stack, NULL);
    tty_to_restore = NULL;
    close(event_pipe[0]);
    close(event_pipe[1]);
}

int signals_descriptor(void)
{
    return event_pipe[0];
}

uint32_t signals_take(void)
{
    uint32_t taken = 0;
    for (uint8_t event; read(event_pipe[0], &event, 1) == 1;)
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
