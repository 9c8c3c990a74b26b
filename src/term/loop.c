#include "term/loop.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/mem.h"
#include "term/input.h"
#include "term/pace.h"
#include "term/signals.h"
#include "term/terminfo.h"

enum {
    STALL_MS = 2000,      /* a frame held back for this long pauses the game */
    LAST_ANSWER_MS = 300, /* the wait, on leaving, for a terminal that may never answer */
};

typedef struct {
    const App *app;
    Tty tty;
    Terminal *terminal;
    Input *input;
    Canvas canvas;
    Pace pace;
    AppRequest request;
    bool done;
    bool frame_due, frame_urgent; /* an urgent frame shows what a key did */
    int64_t blocked_since; /* when the link first held back the frame that is due, or LOOP_NEVER */
    bool stalled;          /* it has been held back for STALL_MS, and the app was paused */
} Loop;

static int64_t clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int timeout_until(int64_t time)
{
    int64_t now = clock_now();
    return time == LOOP_NEVER ? -1 : time <= now ? 0 : (int)earlier(time - now, INT32_MAX);
}

static void advance_app(Loop *loop)
{
    loop->request = loop->app->advance(loop->app->state, clock_now());
    loop->frame_due |= loop->request.redraw;
    loop->done |= loop->request.quit;
}

static void pause_app(Loop *loop)
{
    loop->app->pause(loop->app->state);
    loop->frame_due = true;
    advance_app(loop);
}

static bool is_too_small(const Canvas *canvas)
{
    return canvas->width < SCREEN_MIN_WIDTH || canvas->height < SCREEN_MIN_HEIGHT;
}

static void draw_too_small(Canvas *canvas)
{
    const Style plain = {color_from_rgb((Rgb){255, 255, 255}), color_from_rgb((Rgb){0, 0, 0}), 0};
    char text[80];
    snprintf(text, sizeof text, "Too small: paused.\nNeeds %dx%d, has %dx%d.\nq saves and quits.",
             SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT, canvas->width, canvas->height);
    canvas_fill(canvas, canvas_rect(canvas), ' ', plain);
    Point at = {0, 0};
    for (const char *glyph = text; *glyph; glyph++) {
        if (*glyph != '\n')
            canvas_put(canvas, at, *glyph, plain);
        at = *glyph == '\n' ? (Point){0, at.y + 1} : point_step(at, EAST);
    }
}

static void send_frame(Loop *loop, bool may_ping)
{
    Text *unsent = &loop->tty.unsent;
    loop->canvas.cursor = (Point){0, 0};
    if (is_too_small(&loop->canvas))
        draw_too_small(&loop->canvas);
    else
        loop->app->draw(loop->app->state, &loop->canvas);
    terminal_draw(loop->terminal, &loop->canvas, unsent);
    if (unsent->length > 0 && may_ping && !loop->pace.awaiting && terminfo_is_ansi()) {
        text_add(unsent, INPUT_PING);
        pace_pinged(&loop->pace, clock_now());
    }
    if (unsent->length > 0)
        pace_sent(&loop->pace, unsent->length, loop->frame_urgent, clock_now());
    loop->frame_due = loop->frame_urgent = loop->stalled = false;
    loop->done |= !tty_send(&loop->tty);
}

/* Draws the frame that is due if the link can take it. Returns when to try again. */
static int64_t offer_frame(Loop *loop)
{
    int64_t now = clock_now();
    int64_t allowed_at = pace_next_frame(&loop->pace, loop->frame_urgent, now);
    if (allowed_at == LOOP_NEVER || !tty_is_ready(&loop->tty)) {
        loop->blocked_since = earlier(loop->blocked_since, now);
        if (!loop->stalled && now >= loop->blocked_since + STALL_MS) {
            loop->stalled = true;
            pause_app(loop);
        }
        return loop->stalled ? LOOP_NEVER : loop->blocked_since + STALL_MS;
    }
    loop->blocked_since = LOOP_NEVER;
    if (now < allowed_at)
        return allowed_at;
    send_frame(loop, true);
    return LOOP_NEVER;
}

static void fit_canvas(Loop *loop)
{
    Point size = tty_size(&loop->tty);
    canvas_free(&loop->canvas);
    loop->canvas = canvas_new(size.x, size.y, terminal_tier(loop->terminal));
    terminal_forget(loop->terminal);
    loop->frame_due = loop->frame_urgent = true;
}

static void repaint(Loop *loop)
{
    fit_canvas(loop);
    if (is_too_small(&loop->canvas))
        pause_app(loop);
}

/* A background job is stopped inside tty_enter. A signal to end it must get it out, to save. */
static void enter_screen(Loop *loop)
{
    do
        loop->done |= signals_take() & SIGNAL_QUIT;
    while (!loop->done && !tty_enter(&loop->tty) && errno == EINTR);
    loop->done |= !loop->tty.entered;
    fit_canvas(loop);
}

static bool read_input(Loop *loop)
{
    uint8_t bytes[INPUT_FEED_MAX];
    ssize_t count = tty_receive(&loop->tty, bytes, sizeof bytes);
    if (count >= 0)
        input_feed(loop->input, bytes, (size_t)count, clock_now());
    return count >= 0;
}

/* Waits for the answer to the last ping, which would otherwise be typed into the shell. */
static void leave_screen(Loop *loop)
{
    Pace *pace = &loop->pace;
    int64_t deadline = pace->pinged_at + (pace->has_answered ? STALL_MS : LAST_ANSWER_MS);
    while (loop->tty.entered && pace->awaiting) {
        InputKind kind = input_next(loop->input).kind;
        struct pollfd keys = {loop->tty.in, POLLIN, 0};
        if (kind == INPUT_ANSWER)
            pace_answered(pace, clock_now());
        else if (kind == INPUT_NOTHING &&
                 (clock_now() >= deadline || poll(&keys, 1, timeout_until(deadline)) <= 0 ||
                  !read_input(loop)))
            break;
    }
    tty_leave(&loop->tty);
}

static void resume(Loop *loop)
{
    enter_screen(loop);
    loop->pace.awaiting &= !loop->pace.has_answered; /* the shell may have read the answer */
    pause_app(loop);
}

static void suspend(Loop *loop)
{
    leave_screen(loop);
    signals_stop_job();
    resume(loop);
}

static void press(Loop *loop, Key key)
{
    /* Keys are getting through, so the answer may have been lost: allow another ping. */
    if (loop->stalled && loop->pace.has_answered && clock_now() > loop->pace.pinged_at + STALL_MS)
        loop->pace.awaiting = false;
    if (is_too_small(&loop->canvas)) {
        loop->done |= key_in_us_layout(key.code) == 'q';
        return;
    }
    loop->app->press(loop->app->state, key);
    loop->frame_due = loop->frame_urgent = true;
    advance_app(loop);
}

static void handle_input(Loop *loop)
{
    while (!loop->done && !input_is_empty(loop->input)) {
        InputEvent event = input_next(loop->input);
        if (event.kind == INPUT_KEY)
            press(loop, event.key);
        else if (event.kind == INPUT_ANSWER)
            pace_answered(&loop->pace, clock_now());
        else if (event.kind == INPUT_REPAINT)
            repaint(loop);
        else if (event.kind == INPUT_SUSPEND)
            suspend(loop);
        else
            loop->done = true;
    }
}

static void handle_signals(Loop *loop)
{
    uint32_t signals = signals_take();
    if (signals & SIGNAL_QUIT)
        loop->done = true;
    else if (signals & SIGNAL_SUSPEND)
        suspend(loop);
    else if (signals & SIGNAL_RESUME)
        resume(loop);
    else if (signals & SIGNAL_RESIZE)
        repaint(loop);
}

/* Sleeps until something happens or `wake_at` comes, and does the reading and writing. */
static void wait_for_events(Loop *loop, int64_t wake_at)
{
    bool needs_room = loop->tty.unsent.length > 0 || (loop->frame_due && !tty_is_ready(&loop->tty));
    struct pollfd watched[] = {
        {signals_descriptor(), POLLIN, 0},
        {loop->tty.in, POLLIN, 0},
        {loop->tty.out, needs_room ? POLLOUT : 0, 0},
    };
    wake_at = earlier(wake_at, input_deadline(loop->input));
    poll(watched, COUNT_OF(watched), timeout_until(wake_at));
    loop->done |= (watched[1].revents | watched[2].revents) & (POLLHUP | POLLERR | POLLNVAL);
    loop->done |= !tty_send(&loop->tty) || !read_input(loop);
}

static void run_app(Loop *loop)
{
    enter_screen(loop);
    if (loop->done)
        return;
    send_frame(loop, false); /* no ping, since a `q` typed ahead would not wait for its answer */
    if (is_too_small(&loop->canvas))
        loop->app->pause(loop->app->state);
    advance_app(loop);
    while (!loop->done) {
        int64_t retry_at = loop->frame_due ? offer_frame(loop) : LOOP_NEVER;
        if (loop->done)
            break;
        wait_for_events(loop, earlier(retry_at, loop->request.wake_at));
        handle_signals(loop);
        handle_input(loop);
        if (!loop->done && clock_now() >= loop->request.wake_at)
            advance_app(loop);
    }
}

TerminalKind loop_probe(Error *error)
{
    Tty tty;
    if (!tty_open(&tty, error))
        return TERMINAL_NONE;
    tty_close(&tty);
    return terminfo_find().name ? TERMINAL_SCREEN : TERMINAL_LINES;
}

static bool run_on_terminal(Loop *loop, const TerminalOptions *options, Error *error)
{
    loop->terminal = terminal_open(options, error);
    if (!loop->terminal)
        return false;
    input_learn_keys(loop->input);
    loop->tty.needs_flow_control = terminfo_needs_flow_control();
    terminfo_write_enter_codes(options->mouse, &loop->tty.enter_codes);
    terminfo_write_leave_codes(options->mouse, &loop->tty.leave_codes);
    run_app(loop);
    loop->app->leave(loop->app->state);
    leave_screen(loop);
    canvas_free(&loop->canvas);
    terminal_close(loop->terminal);
    return true;
}

bool loop_run(const App *app, const TerminalOptions *options, Error *error)
{
    Loop loop = {
        .app = app, .blocked_since = LOOP_NEVER, .pace = {.low_bandwidth = options->low_bandwidth}};
    if (!tty_open(&loop.tty, error))
        return false;
    bool ran = signals_catch(&loop.tty, error);
    if (ran) {
        loop.input = input_new(options->mouse);
        ran = run_on_terminal(&loop, options, error);
        input_free(loop.input);
        signals_release();
    }
    tty_close(&loop.tty);
    return ran;
}
