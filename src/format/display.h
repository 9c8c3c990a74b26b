/* Users' text for display: how wide it is, and what a terminal in this locale can show. */
#ifndef SKERRY_FORMAT_DISPLAY_H
#define SKERRY_FORMAT_DISPLAY_H

#include <stdio.h>

#include "base/text.h"

/* Whether the character is printable, and the locale has it. */
bool display_can_show(int32_t code);

/* The columns that a character takes: 0 for an accent, and 1 for one that cannot be shown. */
int32_t display_width(int32_t code);
int32_t display_columns(const char *text);

/* Appends as much of the text as fits the columns. */
void display_cut(Text *out, const char *text, int32_t columns);
/* The same, and then spaces to fill them. */
void display_pad(Text *out, const char *text, int32_t columns);

/* Appends a path as one word that any POSIX shell reads back, and that is not taken for a flag. */
void display_shell_word(Text *out, const char *path);

/*
 * Writes UTF-8 to a file or a pipe as it is. A terminal gets it in the locale's encoding, with '?'
 * for what that lacks, since it could take the bytes of UTF-8 for control codes.
 */
bool display_write(FILE *file, const char *text, size_t length);

#endif
