#include "screens/aside.h"

#include "match/aside.h"
#include "screens/lobby.h"

typedef struct {
    Dialog dialog;
    AsideGames games;
} AsideScreen;

/* The choice's value is the game's number. */
static void restore(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state;
    Match match;
    Error error;
    if (match_restore(&match, choice->value, &error))
        viewer_show(viewer, &match);
    else
        viewer_refuse(viewer, error.text);
}

static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    (void)viewer;
    const AsideScreen *screen = state;
    choices->menu.width = LOBBY_WIDTH;
    text_add(&choices->menu.title, "Games set aside");
    text_add(&choices->menu.intro, "The one that you choose changes places with your present game "
                                   "of its kind.\n\n");
    for (int32_t i = 0; i < screen->games.count; i++) {
        const AsideGame *game = &screen->games.items[i];
        text_addf(choices_add(choices, (Choice){.run = restore, .value = game->number}),
                  AS_DIM "%s  " AS_TITLE "\t%s", game->date, game->about.bytes);
    }
    lobby_fit(&choices->menu);
}

static void open_aside(void *state, Viewer *viewer)
{
    (void)viewer;
    *(AsideScreen *)state = (AsideScreen){{.list = list}, aside_list(MENU_DIGITS)};
}

static void close_aside(void *state)
{
    AsideScreen *screen = state;
    aside_list_free(&screen->games);
}

const ScreenType aside_screen = {
    .size = sizeof(AsideScreen),
    .open = open_aside,
    .close = close_aside,
    .draw = lobby_draw,
    .press = lobby_press,
};
