/* The event loop on a pty, under a small app that reports all that happens to it. */
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/mem.h"
#include "base/rng.h"
#include "support/gradient.h"
#include "support/pty.h"
#include "term/loop.h"

enum { TICK_MS = 10 };

/* Its keys: q quits, r runs, g paints a gradient, ! crashes, and x calls exit(). */
typedef struct {
    char keys[40];
    int32_t ticks, pauses;
    bool running, gradient, quit;
    int64_t tick_at;
} Toy;

static void toy_draw(void *state, Canvas *canvas)
{
    const Toy *toy = state;
    Style plain = canvas->tier == COLORS_NONE ? (Style){0} : (Style){3, 4, 0};
    canvas_fill(canvas, canvas_rect(canvas), ' ', plain);
    char line[160];
    snprintf(line, sizeof line, "%dx%d pauses %d keys <%s> ticks %d.", canvas->width,
             canvas->height, toy->pauses, toy->keys, toy->ticks);
    for (int32_t x = 0; line[x]; x++)
        canvas_put(canvas, (Point){x, 0}, line[x], plain);
    Rng rng = {(uint64_t)toy->ticks};
    for (int32_t i = 0; i < 8 * canvas->width; i++)
        canvas->cells[canvas->width + i].glyph = (char)rng_between(&rng, 'a', 'z');
    if (toy->gradient)
        gradient_paint(canvas, (Rect){0, 1, canvas->width, canvas->height - 1}, toy->ticks);
}

static void toy_press(void *state, Key key)
{
    Toy *toy = state;
    size_t length = strlen(toy->keys);
    snprintf(toy->keys + length, sizeof toy->keys - length, "%s", key_label(key.code).text);
    toy->quit = key.code == 'q';
    toy->running |= key.code == 'r';
    toy->gradient |= key.code == 'g';
    if (key.code == '!')
        abort();
    if (key.code == 'x')
        exit(3);
}

static AppRequest toy_advance(void *state, int64_t now)
{
    Toy *toy = state;
    bool ticks = toy->running && now >= toy->tick_at;
    if (ticks)
        toy->ticks++, toy->tick_at = now + TICK_MS;
    return (AppRequest){
        .quit = toy->quit, .redraw = ticks, .wake_at = toy->running ? toy->tick_at : LOOP_NEVER};
}

static void toy_pause(void *state)
{
    Toy *toy = state;
    toy->running = false;
    toy->pauses++;
    scratch_write("paused", "", 0);
}

static void toy_leave(void *state)
{
    (void)state;
    scratch_write("left", "", 0);
}

static int run_toy(const void *options)
{
    Toy toy = {0};
    App app = {&toy, toy_draw, toy_press, toy_advance, toy_pause, toy_leave};
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setenv("LINES", "10", true);
    setenv("COLUMNS", "20", true);
    return loop_run(&app, options, NULL) ? 0 : 1;
}

static Pty *start_with(Point size, int (*function)(const void *), TerminalOptions options)
{
    run_ok("rm -f left paused");
    Pty *pty = pty_start_function(size, function, &options);
    pty_expect(pty, "ticks 0.");
    return pty;
}

static Pty *start_toy(void)
{
    return start_with((Point){80, 24}, run_toy, (TerminalOptions){.mouse = true});
}

static void await_file(const char *name)
{
    run_ok("for i in $(seq 1000); do [ -e %s ] && exit; sleep 0.02; done; false", name);
}

static void every_ending_saves_and_restores(void **state)
{
    (void)state;
    const struct {
        const char *keys;
        int signal;
    } endings[] = {{"q", 0}, {"\003", 0}, {"", SIGTERM}, {"", SIGHUP}, {"", SIGINT}, {"", SIGQUIT}};
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        Pty *pty = start_toy();
        pty_press(pty, "r");
        assert_false(pty_is_restored(pty));
        kill(pty->pid, endings[i].signal);
        pty_finish(pty, endings[i].keys);
        run_ok("test -e left");
    }
}

static void a_crash_restores_the_terminal(void **state)
{
    (void)state;
    for (int32_t crashes = 0; crashes < 2; crashes++) {
        Pty *pty = start_toy();
        pty_type(pty, crashes ? "!" : "x");
        assert_int_equal(pty_wait(pty), crashes ? 128 + SIGABRT : 3);
        assert_true(pty_is_restored(pty));
        pty_free(pty);
    }
}

/* As a child of the login, it gets no SIGHUP: it must notice the hangup for itself. */
static int run_under_a_deaf_parent(const void *options)
{
    signal(SIGHUP, SIG_IGN);
    int status = 0;
    if (fork() == 0)
        _exit(run_toy(options));
    wait(&status);
    return status != 0;
}

static void a_vanished_terminal_saves_without_a_signal(void **state)
{
    (void)state;
    Pty *pty = start_with((Point){80, 24}, run_under_a_deaf_parent, (TerminalOptions){0});
    pty_hang_up(pty);
    assert_int_equal(pty_wait(pty), 0);
    run_ok("test -e left");
    pty_free(pty);
}

/* A shell with job control: `f` brings the stopped job back, and `t` ends it where it is. */
static int run_as_a_job(const void *options)
{
    signal(SIGTTOU, SIG_IGN);
    pid_t job = fork();
    if (job == 0) {
        setpgid(0, 0);
        tcsetpgrp(STDIN_FILENO, getpid());
        signal(SIGTTOU, SIG_DFL);
        _exit(run_toy(options));
    }
    int status = 0;
    for (char line[8]; waitpid(job, &status, WUNTRACED) == job && WIFSTOPPED(status);) {
        tcsetpgrp(STDIN_FILENO, getpid());
        if (write(STDOUT_FILENO, "Stopped\n", 8) < 0 || read(STDIN_FILENO, line, sizeof line) < 1)
            return 1;
        if (line[0] == 'f')
            tcsetpgrp(STDIN_FILENO, job);
        else
            kill(job, SIGTERM);
        kill(job, SIGCONT);
    }
    return status != 0;
}

static void ctrl_z_gives_the_terminal_back_and_resumes_paused(void **state)
{
    (void)state;
    Pty *pty = start_with((Point){80, 24}, run_as_a_job, (TerminalOptions){.mouse = true});
    pty_press(pty, "r");
    pty_type(pty, "\032");
    pty_expect(pty, "Stopped");
    assert_true(pty_is_restored(pty));
    pty_set_size(pty, (Point){70, 20});
    pty_type(pty, "f\n");
    pty_expect(pty, "70x20 pauses 1 keys <r>");
    pty_type(pty, "\032");
    pty_expect_gone(pty, "pauses");
    pty_expect(pty, "Stopped");
    pty_finish(pty, "t\n");
    run_ok("test -e left");
}

static void ctrl_z_without_a_shell_and_ctrl_s_do_not_freeze(void **state)
{
    (void)state;
    Pty *pty = start_toy();
    pty_type(pty, "\023a\032b");
    pty_expect(pty, "pauses 1 keys <ab>");
    pty_finish(pty, "q");
}

static void the_size_is_the_devices(void **state)
{
    (void)state;
    Pty *pty = start_with((Point){0, 0}, run_toy, (TerminalOptions){0});
    pty_expect(pty, "80x24 pauses 0");
    pty_resize(pty, (Point){300, 100});
    pty_expect(pty, "300x100 pauses 0");
    pty_resize(pty, (Point){SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT});
    pty_expect(pty, "40x12 pauses 0");
    pty_finish(pty, "q");
}

static void a_screen_too_small_pauses_and_takes_no_keys(void **state)
{
    (void)state;
    const Point sizes[] = {{39, 12}, {2, 1}, {40, 11}};
    Pty *pty = start_toy();
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(pty, sizes[i]);
        pty_press(pty, "a\r");
    }
    pty_expect(pty, "Needs 40x12, has 40x11");
    pty_resize(pty, (Point){80, 24});
    assert_true(pty_number_after(pty, "pauses ") > 0 && pty_shows(pty, "keys <>"));
    pty_resize(pty, (Point){20, 5});
    pty_finish(pty, "q");
    run_ok("test -e left");
}

static void typed_ahead_keys_keep_their_order(void **state)
{
    (void)state;
    Pty *pty = start_toy();
    pty_type(pty, "awb\033[Awc\033");
    pty_expect(pty, "keys <awbUpwcEsc>");
    pty_finish(pty, "q");
}

/* Nothing is read from the terminal, so its buffer fills or its answers stop. */
static void a_stalled_link_pauses_and_still_saves(void **state)
{
    (void)state;
    for (int32_t answers = 0; answers < 2; answers++) {
        Pty *pty = start_toy();
        pty->mute = !answers;
        if (answers)
            pty_press(pty, "");
        size_t before = pty->output.length;
        pty_type(pty, "r");
        await_file("paused");
        kill(pty->pid, SIGTERM);
        await_file("left");
        assert_int_equal(pty_wait(pty), 0);
        assert_true(pty_is_restored(pty));
        assert_true(!answers || pty->output.length - before < 8 * 1024);
        pty_free(pty);
    }
}

static int run_in_direct_color(const void *options)
{
    setenv("TERM", "xterm-direct", true);
    return run_toy(options);
}

/* One frame of this is more than the pty and a pipe hold together. */
static void a_link_that_stalls_within_a_frame_still_saves(void **state)
{
    (void)state;
    for (int32_t hangs_up = 0; hangs_up < 2; hangs_up++) {
        Pty *pty = start_with((Point){240, 67}, run_in_direct_color, (TerminalOptions){0});
        pty_press(pty, "");
        pty_type(pty, "gr");
        await_file("paused");
        if (hangs_up)
            pty_hang_up(pty);
        else
            kill(pty->pid, SIGTERM);
        await_file("left");
        assert_int_equal(pty_wait(pty), 0);
        assert_true(hangs_up || pty_is_restored(pty));
        pty_free(pty);
    }
}

static void a_terminal_that_never_answers_is_not_waited_for(void **state)
{
    (void)state;
    Pty *pty = start_toy();
    pty->mute = true;
    pty_type(pty, "r");
    while (pty_number_after(pty, "ticks ") < 40 && pty_read(pty, 10000))
        continue;
    assert_true(pty_number_after(pty, "ticks ") >= 40 && pty_shows(pty, "pauses 0"));
    pty_finish(pty, "q");
}

static int run_then_read_a_line(const void *options)
{
    char line[16] = "";
    if (run_toy(options) != 0 || write(STDOUT_FILENO, "Prompt\n", 7) < 0)
        return 1;
    return read(STDIN_FILENO, line, sizeof line - 1) < 0 || strcmp(line, "ls\n") != 0;
}

static void an_answer_on_its_way_never_reaches_the_shell(void **state)
{
    (void)state;
    Pty *pty = start_with((Point){80, 24}, run_then_read_a_line, (TerminalOptions){0});
    pty_press(pty, "");
    pty->mute = true;
    pty_press(pty, "a");
    pty_type(pty, "q");
    await_file("left");
    pty_type(pty, "\033[0n");
    pty_expect(pty, "Prompt");
    pty_finish(pty, "ls\n");
}

static void an_idle_app_is_silent(void **state)
{
    (void)state;
    Pty *pty = start_toy();
    pty_press(pty, "a");
    assert_false(pty_read(pty, 300));
    pty_finish(pty, "q");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ending_saves_and_restores),
        cmocka_unit_test(a_crash_restores_the_terminal),
        cmocka_unit_test(a_vanished_terminal_saves_without_a_signal),
        cmocka_unit_test(ctrl_z_gives_the_terminal_back_and_resumes_paused),
        cmocka_unit_test(ctrl_z_without_a_shell_and_ctrl_s_do_not_freeze),
        cmocka_unit_test(the_size_is_the_devices),
        cmocka_unit_test(a_screen_too_small_pauses_and_takes_no_keys),
        cmocka_unit_test(typed_ahead_keys_keep_their_order),
        cmocka_unit_test(a_stalled_link_pauses_and_still_saves),
        cmocka_unit_test(a_link_that_stalls_within_a_frame_still_saves),
        cmocka_unit_test(a_terminal_that_never_answers_is_not_waited_for),
        cmocka_unit_test(an_answer_on_its_way_never_reaches_the_shell),
        cmocka_unit_test(an_idle_app_is_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
