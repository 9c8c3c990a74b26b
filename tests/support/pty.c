#include "support/pty.h"

#include "support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/mem.h"
#include "term/input.h"

enum { PATIENCE_MS = 15000, POLL_MS = 100 };

double pty_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void set_size(int descriptor, Point size)
{
    struct winsize window = {(uint16_t)size.y, (uint16_t)size.x, 0, 0};
    assert_int_equal(ioctl(descriptor, TIOCSWINSZ, &window), 0);
}

/* The child's state must not depend on how the tests were started, or on cmocka's handlers. */
static void become_login(int slave)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(slave, descriptor);
    close(slave);
    for (int number = SIGHUP; number <= SIGSYS; number++)
        signal(number, SIG_DFL);
    const char *unwanted[] = {"NO_COLOR", "XDG_STATE_HOME", "XDG_CONFIG_HOME",
                              "LANG",     "LC_ALL",         "LC_CTYPE"};
    for (int32_t i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("TERM", "xterm-256color", true);
    setenv("HOME", scratch_folder(), true);
}

Pty *pty_start_function(Point size, int (*function)(const void *context), const void *context)
{
    scratch_folder();
    Pty started = {0}; /* not yet on the heap, where a child that calls exit() would leak it */
    started.master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(started.master >= 0 && grantpt(started.master) == 0 &&
                unlockpt(started.master) == 0);
    fcntl(started.master, F_SETFD, FD_CLOEXEC);
    int slave = open(ptsname(started.master), O_RDWR | O_NOCTTY);
    set_size(slave, size);
    tcgetattr(slave, &started.first_modes);
    started.pid = fork();
    if (started.pid == 0) {
        close(started.master);
        become_login(slave);
        _exit(function(context));
    }
    close(slave);
    Pty *pty = mem_clone(&started, 1, sizeof started);
    emulator_open(&pty->emulator, size.x > 0 ? size : (Point){80, 24});
    return pty;
}

static int run_line(const void *line)
{
    execl("/bin/sh", "sh", "-c",
          "program=${SKERRY:-$PWD/build/skerry}; export SOURCE=\"$PWD\"\n"
          "cd && PATH=\"${program%/*}:$PATH\" && eval \"exec env $0\"",
          (const char *)line, (char *)NULL);
    return EXIT_FAILURE;
}

__attribute__((format(printf, 2, 0))) static Pty *start_line(Point size, const char *format,
                                                             va_list arguments)
{
    char line[4096];
    vsnprintf(line, sizeof line, format, arguments);
    return pty_start_function(size, run_line, line);
}

Pty *pty_start(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Pty *pty = start_line((Point){80, 24}, format, arguments);
    va_end(arguments);
    return pty;
}

Pty *pty_start_at(Point size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Pty *pty = start_line(size, format, arguments);
    va_end(arguments);
    return pty;
}

int pty_clean_home(void **state)
{
    (void)state;
    return run("rm -rf .local .config").status;
}

void pty_type(Pty *pty, const char *keys)
{
    assert_int_equal(write(pty->master, keys, strlen(keys)), strlen(keys));
}

/* Gives the emulator what has come, but for a last control sequence that is not yet whole. */
static void show_output(Pty *pty)
{
    const char *start = pty->output.bytes + pty->shown, *last = strrchr(start, '\033');
    size_t count = pty->output.length - pty->shown;
    if (last && (!last[1] || (last[1] == '[' && !last[2 + strspn(last + 2, "0123456789:;?")])))
        count = (size_t)(last - start);
    Text replies = {0};
    emulator_write(&pty->emulator, start, count, &replies);
    pty->shown += count;
    if (replies.length > 0 && !pty->mute)
        pty->closed |= write(pty->master, replies.bytes, replies.length) < 0;
    text_free(&replies);
}

bool pty_read(Pty *pty, int32_t milliseconds)
{
    if (pty->closed || poll(&(struct pollfd){pty->master, POLLIN, 0}, 1, milliseconds) <= 0)
        return false;
    char bytes[16384];
    ssize_t count = read(pty->master, bytes, sizeof bytes);
    pty->closed = count <= 0;
    if (pty->closed)
        return false;
    memcpy(text_extend(&pty->output, (size_t)count), bytes, (size_t)count);
    show_output(pty);
    return true;
}

static void read_more(Pty *pty, double started, const char *awaited)
{
    if (pty->closed || pty_clock() > started + PATIENCE_MS)
        fail_msg("%s waiting for \"%s\" on this screen:\n%s",
                 pty->closed ? "the program ended while we were" : "gave up", awaited,
                 pty_screen(pty));
    pty_read(pty, POLL_MS);
}

/* Waits for the first of two strings in the output from `from` on, and returns its offset. */
static size_t await_output(Pty *pty, size_t from, const char *one, const char *other)
{
    for (double started = pty_clock();; read_more(pty, started, "a whole frame")) {
        const char *output = text_string(&pty->output);
        const char *found = strstr(output + from, one);
        found = found ? found : strstr(output + from, other);
        if (found)
            return (size_t)(found - output);
    }
}

static size_t await_clearing(Pty *pty, size_t from)
{
    return await_output(pty, from, "\033[H\033[2J", "\033[H\033[J");
}

/* A frame ends with a ping, unless an earlier one was still unanswered: then ask again. */
void pty_press(Pty *pty, const char *keys)
{
    for (;; keys = "") {
        size_t from = pty->shown;
        Text typed = {0};
        text_addf(&typed, "%s\f", keys);
        pty_type(pty, typed.bytes);
        text_free(&typed);
        size_t cleared = await_clearing(pty, from);
        const char *ping = strstr(pty->output.bytes + from, INPUT_PING);
        if (!ping || ping > pty->output.bytes + cleared) {
            await_output(pty, cleared, INPUT_PING, INPUT_PING);
            return;
        }
    }
}

void pty_click(Pty *pty, Point cell)
{
    char reports[64];
    snprintf(reports, sizeof reports, "\033[<0;%d;%dM\033[<0;%d;%dm", cell.x + 1, cell.y + 1,
             cell.x + 1, cell.y + 1);
    pty_press(pty, reports);
}

void pty_set_size(Pty *pty, Point size)
{
    emulator_resize(&pty->emulator, size);
    set_size(pty->master, size);
}

void pty_resize(Pty *pty, Point size)
{
    pty_press(pty, "");
    size_t from = pty->shown;
    pty_set_size(pty, size);
    await_clearing(pty, from);
    pty_press(pty, "");
}

const char *pty_screen(Pty *pty)
{
    return emulator_text(&pty->emulator);
}

bool pty_shows(Pty *pty, const char *text)
{
    return strstr(pty_screen(pty), text);
}

Point pty_expect(Pty *pty, const char *text)
{
    for (double started = pty_clock(); !pty_shows(pty, text);)
        read_more(pty, started, text);
    const char *screen = pty->emulator.text.bytes;
    int32_t offset = (int32_t)(strstr(screen, text) - screen), line = pty->emulator.size.x + 1;
    return (Point){offset % line, offset / line};
}

void pty_expect_gone(Pty *pty, const char *text)
{
    for (double started = pty_clock(); pty_shows(pty, text);)
        read_more(pty, started, text);
}

int32_t pty_number_after(Pty *pty, const char *label)
{
    const char *screen = pty_screen(pty);
    assert_contains(screen, label);
    return (int32_t)strtol(strstr(screen, label) + strlen(label), NULL, 10);
}

void pty_hang_up(Pty *pty)
{
    close(pty->master);
    pty->master = -1;
    pty->closed = true;
}

int pty_wait(Pty *pty)
{
    int status;
    for (double started = pty_clock(); waitpid(pty->pid, &status, WNOHANG) != pty->pid;) {
        if (pty_clock() > started + PATIENCE_MS)
            fail_msg("the program did not end:\n%s", pty_screen(pty));
        if (!pty_read(pty, 1) && pty->closed)
            poll(NULL, 0, 1);
    }
    pty->pid = 0;
    while (pty_read(pty, 0))
        continue;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static bool has_paste_on(const Pty *pty)
{
    const char *mode = "\033[?2004", *last = "l";
    for (const char *at = text_string(&pty->output); (at = strstr(at, mode)); last = at)
        at += strlen(mode);
    return *last == 'h';
}

static bool has_first_modes(const Pty *pty)
{
    const struct termios *first = &pty->first_modes;
    struct termios now;
    return tcgetattr(pty->master, &now) == 0 && now.c_iflag == first->c_iflag &&
           now.c_oflag == first->c_oflag && now.c_lflag == first->c_lflag &&
           memcmp(now.c_cc, first->c_cc, sizeof now.c_cc) == 0;
}

bool pty_is_restored(Pty *pty)
{
    Emulator *emulator = &pty->emulator;
    if (!has_first_modes(pty) || has_paste_on(pty) || emulator->on_second_screen ||
        emulator->cursor_hidden || emulator->reports_mouse)
        return false;
    const char *sample = "\0337\033[1;999H \0338";
    emulator_write(emulator, sample, strlen(sample), NULL);
    ShownCell cell = emulator_cell(emulator, (Point){emulator->size.x - 1, 0});
    return cell.fg == OWN_COLOR && cell.bg == OWN_COLOR && !cell.flags;
}

void pty_free(Pty *pty)
{
    if (pty->pid > 0) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    if (pty->master >= 0)
        close(pty->master);
    emulator_close(&pty->emulator);
    text_free(&pty->output);
    free(pty);
}

void pty_finish(Pty *pty, const char *keys)
{
    pty_type(pty, keys);
    int status = pty_wait(pty);
    if (status != 0 || !pty_is_restored(pty))
        fail_msg("status %d, or the terminal was not restored:\n%s", status, pty_screen(pty));
    pty_free(pty);
}
