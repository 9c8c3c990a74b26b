/* A terminal emulator, libvterm, that shows what a stream of bytes would put on a screen. */
#ifndef SKERRY_SUPPORT_EMULATOR_H
#define SKERRY_SUPPORT_EMULATOR_H

#include "view/canvas.h"

typedef struct {
    struct VTerm *vterm;
    Point size;
    bool on_second_screen, cursor_hidden, reports_mouse;
    Text text;
} Emulator;

enum { OWN_COLOR = -1 };

typedef struct {
    int32_t glyph;
    int32_t fg, bg; /* 0xRRGGBB, or OWN_COLOR where the terminal's default shows */
    uint8_t flags;  /* as in a Style */
} ShownCell;

/* It must stay where it is until it is closed. */
void emulator_open(Emulator *emulator, Point size);
void emulator_close(Emulator *emulator);
void emulator_resize(Emulator *emulator, Point size);

/* Takes whole sequences, and appends what the terminal says in return to `replies`, if given. */
void emulator_write(Emulator *emulator, const char *bytes, size_t count, Text *replies);

Point emulator_cursor(const Emulator *emulator);
ShownCell emulator_cell(const Emulator *emulator, Point at);

/* A line of UTF-8 for each row, with all its columns. It lasts until the next call. */
const char *emulator_text(Emulator *emulator);

/* How a colour should look, as 0xRRGGBB: a number in the palette is as xterm shows it. */
int32_t emulator_color(const Emulator *emulator, Color color);

#endif
