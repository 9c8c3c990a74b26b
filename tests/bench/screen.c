/*
 * The real game on a pty: bytes sent, time to answer, wake-ups and memory. It reads Linux's /proc.
 */
#include "support/test.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "base/rng.h"
#include "support/gradient.h"
#include "support/pty.h"
#include "support/stopwatch.h"
#include "support/typist.h"
#include "term/terminal.h"

enum { SEED = 100, STARTS = 20, SETTLED_MS = 300, FRAME_LEAST = 1000 };

enum { FIRST_PAINT_SECONDS = 6 }; /* what --low-bandwidth allows for it */
enum { FIGHTING_KEYS = 200, KEY_PRESSES = 90 * 18 + FIGHTING_KEYS };

/* What a way of playing may send at 80x24, in KB. */
typedef struct {
    const char *name, *options;
    double first_paint, each_second;
} Budget;

static const Budget rich_budget = {"256 colours", "", 16, 4};
static const Budget lean_budget = {"--low-bandwidth", "--low-bandwidth", 5, 0.9};

enum { KEY_TARGET_MS = 5 };

static const char peer[] = "/usr/games/curseofwar";
static const Point usual_size = {80, 24};

static void print_figure(const char *what, double value, const char *unit)
{
    printf("  %-52s %8.2f %s\n", what, value, unit);
}

static void print_against(const char *what, double value, const char *unit, double target)
{
    printf("  %-52s %8.2f %-8s %s %g\n", what, value, unit, value <= target ? "within" : "MISSES",
           target);
}

static double resident_megabytes(const Pty *pty)
{
    return strtod(run_ok("sed -n 's/^VmHWM://p' /proc/%d/status", pty->pid), NULL) / 1024;
}

/* Of all its threads. */
static double wake_ups(const Pty *pty)
{
    const char *sum = "/^voluntary_ctxt_switches/ { sum += $2 } END { print sum }";
    return strtod(run_ok("awk '%s' /proc/%d/task/*/status", sum, pty->pid), NULL);
}

static void settle(Pty *pty, int32_t milliseconds)
{
    while (pty_read(pty, milliseconds))
        continue;
}

/* Milliseconds until output begins. The game sends each frame in one write. */
static double time_answer(Pty *pty, const char *keys)
{
    double start = pty_clock();
    pty_type(pty, keys);
    poll(&(struct pollfd){pty->master, POLLIN, 0}, 1, 1000);
    return pty_clock() - start;
}

static int run_directly(const void *arguments)
{
    char *const *words = arguments;
    return execv(words[0], words);
}

static double time_first_frame(const char *const *words)
{
    double best = 1e9;
    for (int32_t i = 0; i < STARTS; i++) {
        pty_clean_home(NULL);
        double start = pty_clock(), arrival = start;
        Pty *pty = pty_start_function(usual_size, run_directly, words);
        while (pty->output.length < FRAME_LEAST && !pty->closed) {
            poll(&(struct pollfd){pty->master, POLLIN, 0}, 1, 1000);
            arrival = pty_clock();
            pty_read(pty, 0);
        }
        best = arrival - start < best ? arrival - start : best;
        pty_free(pty);
    }
    return best;
}

static void bench_start(void)
{
    const char *game = getenv("SKERRY") ? getenv("SKERRY") : "build/skerry";
    stopwatch_heading("Start at 80x24, from fork to the first frame");
    print_figure("title screen", time_first_frame((const char *[]){game, NULL}), "ms");
    print_figure("skirmish", time_first_frame((const char *[]){game, "--skirmish", NULL}), "ms");
    print_figure("voyage", time_first_frame((const char *[]){game, "--seed", "1", NULL}), "ms");
    if (access(peer, X_OK) == 0)
        print_figure("curseofwar", time_first_frame((const char *[]){peer, NULL}), "ms");
}

static Pty *start_game(Point size, const char *options)
{
    static int32_t games;
    Pty *pty = pty_start_at(size, "XDG_STATE_HOME=$HOME/game%d skerry %s", games++, options);
    pty_expect(pty, *options ? "Wave 1/" : "New voyage");
    return pty;
}

static Pty *start_skirmish(int32_t seed, const char *options)
{
    char all[80];
    snprintf(all, sizeof all, "--skirmish --seed %d %s", seed, options);
    return start_game(usual_size, all);
}

static void report_first_paint(const Budget *budget)
{
    double sum = 0, most = 0;
    for (int32_t seed = SEED; seed < SEED + STARTS; seed++) {
        Pty *pty = start_skirmish(seed, budget->options);
        settle(pty, 20);
        double kilobytes = (double)pty->output.length / 1000;
        sum += kilobytes;
        most = kilobytes > most ? kilobytes : most;
        pty_free(pty);
    }
    printf("\nFirst paint of %d islands at 80x24, %s\n", STARTS, budget->name);
    print_figure("mean", sum / STARTS, "KB");
    print_against("most", most, "KB", budget->first_paint);
}

static void bench_first_paint(void)
{
    report_first_paint(&rich_budget);
    report_first_paint(&lean_budget);
}

static void bench_idle(void)
{
    Pty *pty = start_skirmish(SEED, "");
    pty_press(pty, "\t\r");
    sleep(1);
    settle(pty, SETTLED_MS);
    double wakes = wake_ups(pty);
    size_t bytes = pty->output.length;
    settle(pty, 3000);
    stopwatch_heading("Idle for 3 s");
    print_against("sent", (double)(pty->output.length - bytes), "bytes", 0);
    print_against("woken", wake_ups(pty) - wakes, "times", 0);
    pty_free(pty);
}

typedef struct {
    Pty *pty;
    const char *ending;
    size_t first_byte;
    double seconds; /* 0 until it has ended */
} WaveRun;

static Pty *resume_copy(const char *name, int32_t wave, const char *options)
{
    run_ok("cp -R .local/state %s%d", name, wave);
    Pty *pty = pty_start("XDG_STATE_HOME=$HOME/%s%d skerry --continue %s", name, wave, options);
    pty_expect(pty, "Wave ");
    return pty;
}

/* Rushes through the island, and before each launch starts two more games from a save of it. */
static void reach_waves(const Script *script, WaveRun *rich, WaveRun *lean)
{
    pty_clean_home(NULL);
    run_ok("mkdir -p .config/skerry && echo '{\"auto_pause\": false}' >.config/skerry/config.json");
    Pty *pty = pty_start("skerry --skirmish --seed %d", script->seed);
    pty_expect(pty, "Wave 1/");
    for (int32_t wave = 0; wave < script->wave_count; wave++) {
        Text keys = {0};
        text_add(&keys, script->waves[wave].keys.bytes);
        keys.bytes[keys.length - 1] = 'q';
        pty_finish(pty, keys.bytes);
        text_free(&keys);
        rich[wave].ending = script->waves[wave].ending;
        lean[wave] = rich[wave];
        rich[wave].pty = resume_copy("rich", wave, rich_budget.options);
        lean[wave].pty = resume_copy("lean", wave, lean_budget.options);
        pty = pty_start("skerry --continue");
        pty_expect(pty, "Wave ");
        pty_type(pty, "+++n");
        pty_expect(pty, rich[wave].ending);
        if (script->waves[wave].earns_offer)
            typist_leave_offer(pty);
        pty_type(pty, "---");
    }
    pty_free(pty);
}

static void watch_waves(WaveRun *runs, int32_t count)
{
    sleep(FIRST_PAINT_SECONDS);
    for (int32_t i = 0; i < count; i++) {
        settle(runs[i].pty, 10);
        runs[i].first_byte = runs[i].pty->output.length;
    }
    double start = pty_clock();
    for (int32_t i = 0; i < count; i++)
        pty_type(runs[i].pty, "n");
    for (int32_t left = count; left > 0; poll(NULL, 0, 5)) {
        assert_true(pty_clock() < start + 600 * 1000);
        for (WaveRun *run = runs; run < runs + count; run++) {
            if (run->seconds == 0 && pty_read(run->pty, 0) && pty_shows(run->pty, run->ending)) {
                run->seconds = (pty_clock() - start) / 1000;
                left--;
            }
        }
    }
}

static void report_waves(const Budget *budget, WaveRun *runs, int32_t count)
{
    double bytes = 0, seconds = 0, busiest = 0, frames = 0, resident = 0;
    for (WaveRun *run = runs; run < runs + count; run++) {
        const Text *output = &run->pty->output;
        double sent = (double)(output->length - run->first_byte);
        for (const char *at = output->bytes + run->first_byte; (at = strstr(at, "[5n")); at++)
            frames++;
        bytes += sent;
        seconds += run->seconds;
        busiest = sent / run->seconds > busiest ? sent / run->seconds : busiest;
        double peak = resident_megabytes(run->pty);
        resident = peak > resident ? peak : resident;
        pty_free(run->pty);
    }
    printf("\nA whole island at 80x24, %s\n", budget->name);
    print_figure("length of the waves", seconds, "s");
    print_against("mean", bytes / seconds / 1000, "KB/s", budget->each_second);
    print_figure("busiest wave", busiest / 1000, "KB/s");
    print_figure("frames", frames / seconds, "a second");
    print_figure("most resident", resident, "MB");
}

/* Each wave is played at normal speed in a game of its own, all at once, to save minutes. */
static void bench_waves(void)
{
    Script script = typist_winning_script(SEED);
    int32_t count = script.wave_count;
    WaveRun *runs = mem_zeroed(2 * (size_t)count, sizeof *runs);
    reach_waves(&script, runs, runs + count);
    watch_waves(runs, 2 * count);
    report_waves(&rich_budget, runs, count);
    report_waves(&lean_budget, runs + count, count);
    free(runs);
    typist_free(&script);
}

static void bench_peer(void)
{
    if (access(peer, X_OK) != 0)
        return;
    Pty *pty = pty_start("%s", peer);
    while (pty->output.length < FRAME_LEAST && pty_read(pty, 1000))
        continue;
    for (double end = pty_clock() + 500; pty_clock() < end;)
        pty_read(pty, 10);
    size_t bytes = pty->output.length;
    for (double end = pty_clock() + 5000; pty_clock() < end;)
        pty_read(pty, 10);
    stopwatch_heading("curseofwar, for 5 s");
    print_figure("mean", (double)(pty->output.length - bytes) / 5 / 1000, "KB/s");
    print_figure("most resident", resident_megabytes(pty), "MB");
    pty_free(pty);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/*
 * Every key here changes the screen. Each comes hard on the last one's frame, so it often finds the
 * forecast at work.
 */
static void bench_keys(void)
{
    static double times[KEY_PRESSES];
    const char *building = "\t\r\r\177lhvvvvmm??iiz2", *fighting = ".l.h.v.v.v.v";
    Pty *pty = start_skirmish(SEED, "");
    for (int32_t i = 0; i < KEY_PRESSES; i++) {
        int32_t turn = i - KEY_PRESSES + FIGHTING_KEYS;
        if (turn == 0)
            pty_press(pty, "\t\r n");
        char key = turn < 0 ? building[(size_t)i % strlen(building)]
                            : fighting[(size_t)turn % strlen(fighting)];
        times[i] = time_answer(pty, (char[]){key, '\0'});
        settle(pty, 1);
    }
    pty_free(pty);
    qsort(times, KEY_PRESSES, sizeof *times, compare_times);
    stopwatch_heading("From a key to its frame at 80x24, building and fighting");
    print_figure("median", times[KEY_PRESSES / 2], "ms");
    print_against("99th percentile", times[KEY_PRESSES * 99 / 100], "ms", KEY_TARGET_MS);
}

static double best_answer(Pty *pty, const char *open, const char *close)
{
    double best = 1e9;
    for (int32_t i = 0; i < 5; i++) {
        double time = time_answer(pty, open);
        best = time < best ? time : best;
        settle(pty, 5);
        pty_press(pty, close);
    }
    return best;
}

static void bench_screens(void)
{
    static const struct {
        const char *name, *open, *close;
    } steps[] = {{"move", "l", "h"},     {"site", "\t", "H"},  {"build", "\t\r", "z"},
                 {"routes", "v", "vvv"}, {"flow", "vv", "vv"}, {"iso", "i", "i"},
                 {"panel", "m", "m"},    {"help", "?", "?"},   {"repaint", "\f", ""}};
    const Point terminals[] = {{40, 12}, {80, 24}, {300, 100}};
    const char *const maps[] = {"24x13", "40x21", "512x512"};
    stopwatch_heading("Milliseconds from a key to each screen, best of 5");
    printf("  %-9s %-8s", "terminal", "map");
    for (int32_t step = 0; step < COUNT_OF(steps); step++)
        printf(" %7s", steps[step].name);
    for (int32_t i = 0; i < COUNT_OF(terminals) * COUNT_OF(maps); i++) {
        Point size = terminals[i / COUNT_OF(maps)];
        char options[64];
        snprintf(options, sizeof options, "--skirmish --seed 7 --size %s",
                 maps[i % COUNT_OF(maps)]);
        Pty *pty = start_game(size, options);
        pty_press(pty, "\t\rz"); /* the first order waits for the island to be sized up */
        printf("\n  %3dx%-5d %-8s", size.x, size.y, maps[i % COUNT_OF(maps)]);
        for (int32_t step = 0; step < COUNT_OF(steps); step++)
            printf(" %7.2f", best_answer(pty, steps[step].open, steps[step].close));
        pty_free(pty);
    }
    printf("\n");
}

/* Each frame gives the cells of `changed` colours that no frame has had before. */
static void report_gradient(const char *type, Point size, Rect changed)
{
    enum { FRAMES = 200 };
    setenv("TERM", type, true);
    Terminal *terminal = terminal_open(&(TerminalOptions){.color = COLOR_ALWAYS}, NULL);
    Canvas canvas = canvas_new(size.x, size.y, terminal_tier(terminal));
    Text sent = {0};
    gradient_paint(&canvas, canvas_rect(&canvas), 0);
    terminal_draw(terminal, &canvas, &sent);
    double times[FRAMES], bytes = 0;
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        gradient_paint(&canvas, changed, frame + 1);
        text_truncate(&sent, 0);
        double start = pty_clock();
        terminal_draw(terminal, &canvas, &sent);
        times[frame] = pty_clock() - start;
        bytes += (double)sent.length;
    }
    qsort(times, FRAMES, sizeof *times, compare_times);
    printf("  %-15s %3dx%-3d %7d %9.2f %9.2f %9.1f\n", type, size.x, size.y,
           changed.width * changed.height, times[FRAMES / 2], times[FRAMES - 1],
           bytes / FRAMES / 1000);
    text_free(&sent);
    canvas_free(&canvas);
    terminal_close(terminal);
}

static void bench_gradient(void)
{
    const char *const types[] = {"xterm-direct", "xterm-256color"};
    const Point sizes[] = {{80, 24}, {240, 67}};
    stopwatch_heading("Drawing a frame with its own 24-bit colours in every cell");
    printf("  %-23s %7s %9s %9s %9s\n", "terminal", "changed", "median ms", "worst ms", "mean KB");
    for (int32_t i = 0; i < COUNT_OF(types) * COUNT_OF(sizes); i++) {
        Point size = sizes[i % COUNT_OF(sizes)];
        report_gradient(types[i / COUNT_OF(sizes)], size, (Rect){0, 0, 40, 10});
        report_gradient(types[i / COUNT_OF(sizes)], size, (Rect){0, 0, size.x, size.y});
    }
}

/* With arguments, runs only the parts that they name. */
int main(int argc, char **argv)
{
    const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"start", bench_start},     {"paint", bench_first_paint}, {"idle", bench_idle},
                 {"keys", bench_keys},       {"waves", bench_waves},       {"peer", bench_peer},
                 {"screens", bench_screens}, {"gradient", bench_gradient}};
    setvbuf(stdout, NULL, _IONBF, 0);
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        bool wanted = argc == 1;
        for (int32_t word = 1; word < argc; word++)
            wanted |= strcmp(argv[word], parts[i].name) == 0;
        if (wanted)
            parts[i].run();
    }
    return 0;
}
