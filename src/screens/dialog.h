/*
 * A box of numbered choices, for the screens that are one. The state of such a screen is a Dialog,
 * or starts with one, so that the functions here can serve as those of its ScreenType.
 */
#ifndef SKERRY_SCREENS_DIALOG_H
#define SKERRY_SCREENS_DIALOG_H

#include "screens/viewer.h"
#include "view/menu.h"

typedef struct Choice Choice;

/* `state` is the screen's. */
typedef void ChoiceRun(void *state, Viewer *viewer, const Choice *choice);

struct Choice {
    ChoiceRun *run;
    GameOrder order; /* for choice_order */
    int32_t value;
};

typedef struct {
    Menu menu;
    Choice items[MENU_ITEMS_MAX];
    bool needs_enter; /* a digit only points at a choice, so that a stray one decides nothing */
} Choices;

/* Lists the choices. They are listed afresh for each frame and key, and so are never stale. */
typedef void ChoicesList(const void *state, const Viewer *viewer, Choices *choices);

typedef struct {
    ChoicesList *list; /* set when the screen opens */
    int32_t chosen;
    Rect frame;                  /* of the box, as last drawn */
    Rect places[MENU_ITEMS_MAX]; /* of each choice, as last drawn, for clicks */
} Dialog;

/* Adds a choice, and returns its label to be filled in. */
Text *choices_add(Choices *choices, Choice choice);

ChoiceRun choice_order, choice_close, choice_quit;

/* The choices as they are now, for a screen that draws them itself. The caller frees their menu. */
Choices dialog_list(const Dialog *dialog, const Viewer *viewer);

/* Draws a menu of the dialog's choices in exactly this frame. */
void dialog_draw_menu(Dialog *dialog, const Menu *menu, Canvas *canvas, Look look, Rect frame);

/* Draws the box in the middle of `room`. */
void dialog_draw(Dialog *dialog, const Viewer *viewer, Canvas *canvas, Rect room);

/* Draws the bottom row: the keys or, if `with_message` and there is one, the message. */
void dialog_draw_keys(const Viewer *viewer, Canvas *canvas, const char *back_label,
                      bool with_message);

/* The same with further `hints`, as parts for a bar, after the one for Enter. It frees them. */
void dialog_draw_hints(const Viewer *viewer, Canvas *canvas, const char *confirm_label, Text *hints,
                       bool with_message);

/* The choice that Enter would take. There must be one. */
Choice dialog_chosen(const Dialog *dialog, const Viewer *viewer);

bool dialog_answer(void *state, Viewer *viewer, Press press);
void dialog_store(const void *state, Notes *notes);
bool dialog_load(void *state, Viewer *viewer, const Notes *notes);

#endif
