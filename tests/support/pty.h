/*
 * Runs the real program on a pseudo-terminal and reads its screen. Everything waits for what it
 * expects, not for the clock, and fails the test with a picture of the screen if it never comes.
 */
#ifndef SKERRY_SUPPORT_PTY_H
#define SKERRY_SUPPORT_PTY_H

#include <sys/types.h>
#include <termios.h>

#include "support/emulator.h"
#include "support/run.h"

typedef struct {
    pid_t pid;
    int master;
    struct termios first_modes;
    Emulator emulator;
    Text output; /* every byte that the program has written */
    size_t shown;
    bool mute;   /* set it to leave the program's pings unanswered */
    bool closed; /* the program has let go of the terminal */
} Pty;

/*
 * Runs `env LINE` at 80x24 with TERM=xterm-256color, in the scratch folder, which is also $HOME:
 * pty_start("TERM=vt100 skerry --skirmish --seed %d", 7).
 */
PRINTF_LIKE(1) Pty *pty_start(const char *format, ...);
PRINTF_LIKE(2) Pty *pty_start_at(Point size, const char *format, ...);

/* The same for a function, which runs in a child and returns its status. */
Pty *pty_start_function(Point size, int (*function)(const void *context), const void *context);

/* A cmocka set-up function that removes the scratch folder's saves and settings. */
int pty_clean_home(void **state);

/* These return at once. */
void pty_type(Pty *pty, const char *keys);
void pty_set_size(Pty *pty, Point size);

/*
 * Types, and waits for a whole frame drawn after the last key, so that the screen can be asserted
 * on. It asks for that frame with Ctrl-L, so the program must have started and must go on running.
 */
void pty_press(Pty *pty, const char *keys);
void pty_click(Pty *pty, Point cell);
void pty_resize(Pty *pty, Point size);

/*
 * Waits until the text is on the screen, and returns where. The rest of its frame may be to come.
 */
Point pty_expect(Pty *pty, const char *text);
void pty_expect_gone(Pty *pty, const char *text);

/* Takes in output for up to `milliseconds`, or until some has come. False if none did. */
bool pty_read(Pty *pty, int32_t milliseconds);

/* These look at the screen as it is now. */
const char *pty_screen(Pty *pty);
bool pty_shows(Pty *pty, const char *text);
int32_t pty_number_after(Pty *pty, const char *label);

/* Closes the terminal's end, as a dropped connection does. */
void pty_hang_up(Pty *pty);

/* Waits for the program to end. Returns its status, or 128 plus the signal that ended it. */
int pty_wait(Pty *pty);

/* Whether the modes, screen, cursor, colours, mouse and paste are as they were at the start. */
bool pty_is_restored(Pty *pty);

/* Ends the program if it still runs. */
void pty_free(Pty *pty);

/* Types the keys, which must end the program with status 0 and the terminal restored, and frees. */
void pty_finish(Pty *pty, const char *keys);

/* Milliseconds on a steady clock. */
double pty_clock(void);

#endif
