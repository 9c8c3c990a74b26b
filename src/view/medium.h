/* Where words are to be shown. */
#ifndef SKERRY_VIEW_MEDIUM_H
#define SKERRY_VIEW_MEDIUM_H

/* The screen says things in bars and menus. --plain says them in sentences, which scripts read. */
typedef enum { MEDIUM_SCREEN, MEDIUM_PLAIN } Medium;

#endif
