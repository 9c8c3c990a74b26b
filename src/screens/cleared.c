#include "screens/cleared.h"

#include "screens/results.h"

static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    (void)state;
    const Game *game = viewer_game(viewer);
    choices->menu.width = RESULTS_WIDTH;
    text_addf(&choices->menu.title, AS_GOOD "%s is held", map_name(&game->battle.map));
    results_write_visits(viewer, &choices->menu.intro);
    if (viewer_is_spectator(viewer))
        return;
    int32_t chests = game_chests(game);
    text_addf(choices_add(choices, (Choice){.run = choice_order, .order.verb = GAME_LEAVE}),
              AS_TITLE "Sail on " AS_DIM "with %d chest%s", chests, chests == 1 ? "" : "s");
    results_add_par(viewer, choices);
}

static void open_cleared(void *state, Viewer *viewer)
{
    (void)viewer;
    *(Dialog *)state = (Dialog){.list = list};
}

const ScreenType cleared_screen = {
    .size = sizeof(Dialog),
    .open = open_cleared,
    .draw = results_draw,
    .press = results_press,
    .store = dialog_store,
    .load = dialog_load,
};
