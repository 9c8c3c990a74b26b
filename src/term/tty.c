#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24, MAX_WIDTH = 1000, MAX_HEIGHT = 500 };

/* On macOS, poll does not work on /dev/tty, so that is the last resort. */
static int open_keys(void)
{
    if (isatty(STDIN_FILENO))
        return dup(STDIN_FILENO);
    bool readable = (fcntl(STDOUT_FILENO, F_GETFL) & O_ACCMODE) == O_RDWR;
    return readable ? dup(STDOUT_FILENO) : open("/dev/tty", O_RDONLY);
}

bool tty_open(Tty *tty, Error *error)
{
    *tty = (Tty){.in = -1, .out = STDOUT_FILENO};
    if (isatty(tty->out))
        tty->in = open_keys();
    return tty->in >= 0 || FAIL(error, "play needs a terminal: over SSH use `ssh -t`; "
                                       "--dump and --plain need none");
}

void tty_close(Tty *tty)
{
    close(tty->in);
    text_free(&tty->enter_codes);
    text_free(&tty->leave_codes);
    text_free(&tty->unsent);
}

/* The shell shares this descriptor's flags, so it is non-blocking only for the one call. */
static ssize_t write_now(int descriptor, const char *bytes, size_t count)
{
    int flags = fcntl(descriptor, F_GETFL);
    fcntl(descriptor, F_SETFL, flags | O_NONBLOCK);
    ssize_t written = write(descriptor, bytes, count);
    bool full = written < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(descriptor, F_SETFL, flags);
    return full ? 0 : written;
}

static bool is_ready_for(int descriptor, short event)
{
    return poll(&(struct pollfd){descriptor, event, 0}, 1, 0) > 0;
}

/* A serial line reports no size. */
static bool read_size(const Tty *tty, struct winsize *size)
{
    return ioctl(tty->out, TIOCGWINSZ, size) == 0 && size->ws_col > 0 && size->ws_row > 0;
}

bool tty_enter(Tty *tty)
{
    /* In the background, tcflow stops the job until `fg`. Before then the modes are the shell's. */
    if (!tty->entered && (tcflow(tty->in, TCOON) != 0 || tcgetattr(tty->in, &tty->old_modes) != 0))
        return false;
    /* Flow control lets Ctrl-S freeze the game, so it stays on only where the line relies on it. */
    struct termios modes = tty->old_modes;
    if (!tty->needs_flow_control && read_size(tty, &(struct winsize){0}))
        modes.c_iflag &= ~(tcflag_t)IXON;
    modes.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | BRKINT | PARMRK);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG | IEXTEN);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    if (tcsetattr(tty->in, TCSANOW, &modes) != 0)
        return false;
    if (!tty->entered) {
        text_truncate(&tty->unsent, 0);
        text_add(&tty->unsent, text_string(&tty->enter_codes));
    }
    tty->entered = true;
    return true;
}

void tty_leave(Tty *tty)
{
    if (!tty->entered)
        return;
    tty->entered = false;
    const char *codes = text_string(&tty->leave_codes);
    size_t length = tty->leave_codes.length;
    /* If output is stuck, drop it and send the codes again, or they would wait behind it. */
    if (write_now(tty->out, codes, length) < (ssize_t)length || !is_ready_for(tty->out, POLLOUT)) {
        tcflush(tty->out, TCOFLUSH);
        tcflow(tty->out, TCOOFF); /* on Linux, only this lets TCOON undo an XOFF */
        tcflow(tty->out, TCOON);
        write_now(tty->out, codes, length);
    }
    tcsetattr(tty->in, TCSANOW, &tty->old_modes);
}

Point tty_size(const Tty *tty)
{
    struct winsize size;
    if (!read_size(tty, &size))
        return (Point){USUAL_WIDTH, USUAL_HEIGHT};
    return (Point){int_min(size.ws_col, MAX_WIDTH), int_min(size.ws_row, MAX_HEIGHT)};
}

bool tty_is_ready(const Tty *tty)
{
    return tty->unsent.length == 0 && is_ready_for(tty->out, POLLOUT);
}

bool tty_send(Tty *tty)
{
    Text *unsent = &tty->unsent;
    if (unsent->length == 0)
        return true;
    ssize_t written = write_now(tty->out, unsent->bytes, unsent->length);
    if (written < 0)
        return false;
    text_remove(unsent, 0, (size_t)written);
    return true;
}

ssize_t tty_receive(const Tty *tty, uint8_t *bytes, size_t size)
{
    if (!is_ready_for(tty->in, POLLIN))
        return 0;
    ssize_t count = read(tty->in, bytes, size);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return 0;
    return count > 0 ? count : -1;
}
