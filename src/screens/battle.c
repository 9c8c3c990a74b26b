#include "screens/battle.h"

#include "battle/query.h"
#include "bot/sites.h"
#include "screens/card.h"
#include "screens/controls.h"
#include "screens/panel.h"
#include "screens/scene.h"
#include "view/words_game.h"

enum { SITES_OFFERED = 40 };

/* Each of these counts only while the same key is pressed again. */
typedef struct {
    int32_t site_rank; /* of the site that was last jumped to */
    bool warned;       /* a launch into defeat was held back */
} BattleScreen;

static bool is_site_jump(Action action)
{
    return action == ACTION_NEXT_SITE || action == ACTION_PREVIOUS_SITE;
}

static void jump_to_site(BattleScreen *screen, Viewer *viewer, int32_t step)
{
    Site sites[SITES_OFFERED];
    int32_t kind = viewer_chosen_tower(viewer);
    int32_t count = sites_best(viewer_battle(viewer), kind, sites, SITES_OFFERED);
    if (count == 0) {
        text_addf(viewer_message(viewer), AS_BAD "No free site suits a %s.", tower_info[kind].name);
        return;
    }
    bool again = is_site_jump(viewer->last_action);
    screen->site_rank = again ? (screen->site_rank + step + count) % count : 0;
    viewer->cursor = sites[screen->site_rank].at;
}

static void choose_slot(Viewer *viewer, int32_t slot)
{
    int32_t carried = viewer_battle(viewer)->setup.kit_count;
    if (slot >= carried && slot != KIT_MAX) {
        text_addf(viewer_message(viewer), AS_BAD "You carry only %d kinds of tower.", carried);
        return;
    }
    viewer->slot = slot;
    const TowerInfo *tower = &tower_info[viewer_chosen_tower(viewer)];
    text_addf(viewer_message(viewer), AS_TITLE "%s" AS_TEXT ": %s", tower->name,
              tower->description);
}

/* What Enter orders where there is no tower under the cursor. */
static Order cursor_order(const Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    Point at = viewer->cursor;
    if (map_tile(&battle->map, at) == TILE_CACHE && !battlefield_is_fogged(battle, at))
        return (Order){.verb = VERB_DIG, .at = at};
    return order_build(viewer_chosen_tower(viewer), at);
}

static void confirm(Viewer *viewer)
{
    if (battle_tower_at(viewer_battle(viewer), viewer->cursor))
        viewer_push(viewer, &card_screen);
    else
        viewer_order(viewer, game_order_of(cursor_order(viewer)));
}

static void undo(Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    Undo last = battle->undos.count > 0 ? battle->undos.items[battle->undos.count - 1] : (Undo){0};
    if (!viewer_order(viewer, game_order_of((Order){.verb = VERB_UNDO})))
        return;
    viewer->cursor = last.tower.at;
    words_undone(&last, viewer_message(viewer));
}

/* A key that is typed ahead comes before the forecast is ready, so this waits for it. */
static bool launch_ends_voyage(Viewer *viewer)
{
    const Game *game = viewer_game(viewer);
    if (game->battle.phase != PHASE_BUILD || game->visit_count <= 1)
        return false;
    match_finish_sizing(viewer->match);
    viewer_catch_up(viewer);
    const Forecast *forecast = forecaster_finish(&viewer->match->forecaster, game);
    return forecast && forecast->fatal;
}

/* One stray key should not end a voyage that has islands behind it, so that takes two. */
static void launch(BattleScreen *screen, Viewer *viewer)
{
    bool insisted = screen->warned && viewer->last_action == ACTION_LAUNCH;
    screen->warned = !insisted && launch_ends_voyage(viewer);
    if (screen->warned)
        text_addf(viewer_message(viewer),
                  AS_BAD "This ends the voyage. " AS_KEY "%s" AS_TEXT " again launches.",
                  viewer_key(viewer, ACTION_LAUNCH));
    else if (viewer_order(viewer, game_order_of((Order){.verb = VERB_LAUNCH})) &&
             panel_covers_map(viewer))
        viewer->options.panel_toggled = false;
}

static bool press(void *state, Viewer *viewer, Press press)
{
    Action action = controls_click(viewer, press);
    if (action >= ACTION_CHOOSE_1 && action <= ACTION_BARRICADE)
        choose_slot(viewer, (int32_t)(action - ACTION_CHOOSE_1));
    else if (is_site_jump(action))
        jump_to_site(state, viewer, action == ACTION_NEXT_SITE ? 1 : -1);
    else if (action == ACTION_CONFIRM)
        confirm(viewer);
    else if (action == ACTION_UNDO)
        undo(viewer);
    else if (action == ACTION_LAUNCH)
        launch(state, viewer);
    else
        return controls_clock(viewer, action) || controls_view(viewer, action) ||
               action == ACTION_BACK;
    return true;
}

/* While a wave runs, the forecast of an order would be out of date as soon as it was made. */
static bool intent(const void *state, const Viewer *viewer, Order *order)
{
    (void)state;
    *order = cursor_order(viewer);
    return viewer_battle(viewer)->phase == PHASE_BUILD || viewer_is_paused(viewer);
}

const ScreenType battle_screen = {
    .size = sizeof(BattleScreen),
    .clock_runs = true,
    .draw = scene_draw,
    .press = press,
    .intent = intent,
};
