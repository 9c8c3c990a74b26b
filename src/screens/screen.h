/* The screens, and the dialogs that most of them consist of. */
#ifndef SKERRY_SCREENS_SCREEN_H
#define SKERRY_SCREENS_SCREEN_H

#include "screens/state.h"
#include "view/menu.h"

typedef struct Choice Choice;
typedef void ChoiceRun(Play *play, const Choice *choice);

struct Choice {
    ChoiceRun *run;
    GameOrder order; /* for choice_order */
    int32_t value;
};

typedef struct {
    Menu menu;
    Choice choices[MENU_ITEMS_MAX];
    bool weighty; /* a digit only points at a choice, and Enter takes it */
} Dialog;

typedef struct {
    void (*draw)(Play *play, Canvas *canvas);
    /* Fills in the dialog, if the screen has one. It is made afresh for each frame and key. */
    void (*offer)(const Play *play, Dialog *dialog);
    /* Has the first look at a key, and returns whether it took it. May be NULL. */
    bool (*act)(Play *play, Action action);
} Screen;

extern const Screen battle_screen, card_screen, title_screen, scores_screen, confirm_screen,
    aside_screen, help_screen, cleared_screen, draft_screen, chart_screen, ending_screen;

const Screen *screen_shown(const Play *play);

/* Adds a choice, and returns its label to be filled in. */
Text *dialog_add(Dialog *dialog, Choice choice);

/* These work on the dialog of the screen that is shown. */
void dialog_draw(Play *play, Canvas *canvas, Rect room);
bool dialog_act(Play *play, Action action);
GameOrder dialog_chosen_order(const Play *play);
void dialog_choose(Play *play, int32_t index);
void dialog_click(Play *play, Point cell);

/* The bottom row under a dialog: its keys, or the message where no other row shows that. */
void dialog_draw_keys(const Play *play, Canvas *canvas, const char *back_label, bool with_message);

ChoiceRun choice_order, choice_quit, choice_title, choice_new_game;

/* What Enter would order, where there is no tower under the cursor. */
Order battle_cursor_order(const Play *play);
void battle_click(Play *play, Point cell);
/* The keys that only change the view, which work over an ended battle too. */
bool battle_act_on_view(Play *play, Action action);

#endif
