#include "screens/lobby.h"

#include "format/fresh_seed.h"
#include "gen/island.h"
#include "view/sea_chart.h"

bool lobby_fresh_island(Map *map, Error *error)
{
    IslandOptions options = island_options_default();
    options.seed = seed_fresh();
    return island_generate(&options, map, error);
}

void lobby_fit(Menu *menu)
{
    for (int32_t i = 0; i < menu->count; i++)
        menu->width = int_max(menu->width, page_width(menu->items[i].bytes) + MENU_NUMBER_WIDTH);
}

void lobby_draw_dialog(Dialog *dialog, Viewer *viewer, Canvas *canvas, const char *back_label)
{
    if (!viewer->backdrop.tiles && !lobby_fresh_island(&viewer->backdrop, NULL))
        viewer->backdrop = map_new(1, 1);
    Rect room = {0, 0, canvas->width, canvas->height - 1};
    sea_chart_draw_map(canvas, viewer_look(viewer, canvas), room, &viewer->backdrop);
    dialog_draw(dialog, viewer, canvas, room);
    dialog_draw_keys(viewer, canvas, back_label, true);
}

void lobby_draw(void *state, Viewer *viewer, Canvas *canvas)
{
    lobby_draw_dialog(state, viewer, canvas, "back");
}

/* Going back opens the title afresh, since it may not be beneath, and the saves may have changed.
 */
bool lobby_press(void *state, Viewer *viewer, Press press)
{
    if (press.action != ACTION_BACK)
        return dialog_answer(state, viewer, press);
    viewer_reset(viewer);
    return true;
}

void choice_resume(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state;
    Match match;
    Error error;
    if (match_resume(&match, (GameKind)choice->value, &error))
        viewer_show(viewer, &match);
    else
        viewer_refuse(viewer, error.text);
}
