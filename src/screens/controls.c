#include "screens/controls.h"

#include "screens/panel.h"
#include "screens/scene.h"
#include "view/board.h"

static void move_cursor(Viewer *viewer, Action action)
{
    Point from = viewer->cursor;
    viewer->cursor =
        board_move_cursor(&viewer_battle(viewer)->map, from, (int32_t)(action - ACTION_UP));
    if (point_equal(from, viewer->cursor))
        text_add(viewer_message(viewer), AS_DIM "The map ends here.");
}

static void jump_to_tower(Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    /* A spot holds its tower's index plus one, or 0: either way, the tower to go to. */
    int32_t next = battle->spots[map_index(&battle->map, viewer->cursor)].tower;
    if (battle->towers.count == 0)
        viewer_refuse(viewer, "there are no towers yet");
    else
        viewer->cursor = battle->towers.items[next % battle->towers.count].at;
}

static void cycle_overlay(Viewer *viewer)
{
    static const char *const captions[OVERLAY_COUNT] = {
        [OVERLAY_TRAILS] = "No overlay.",
        [OVERLAY_ROUTES] = "Routes: the ways that this wave takes.",
        [OVERLAY_FLOW] = "Flow: the way to the hoard from each tile.",
        [OVERLAY_COVERAGE] = "Coverage: the guns that reach each lane tile.",
    };
    viewer->options.overlay = (viewer->options.overlay + 1) % OVERLAY_NONE;
    text_add(viewer_message(viewer), captions[viewer->options.overlay]);
}

static void toggle_isometric(Viewer *viewer)
{
    viewer->options.isometric = !viewer->options.isometric;
    viewer->camera = BOARD_RECENTRE;
}

static void scroll_panel(Viewer *viewer, int32_t half_screens)
{
    int32_t lines = half_screens * viewer->area.height / 2;
    viewer->options.panel_scroll = int_clamp(viewer->options.panel_scroll + lines, 0, INT16_MAX);
}

bool controls_view(Viewer *viewer, Action action)
{
    ViewOptions *options = &viewer->options;
    if (action >= ACTION_UP && action <= ACTION_FAR_LEFT)
        move_cursor(viewer, action);
    else if (action == ACTION_NEXT_TOWER)
        jump_to_tower(viewer);
    else if (action == ACTION_OVERLAY)
        cycle_overlay(viewer);
    else if (action == ACTION_ISOMETRIC)
        toggle_isometric(viewer);
    else if (action == ACTION_MANIFEST || (action == ACTION_BACK && panel_covers_map(viewer)))
        options->panel_toggled = !options->panel_toggled;
    else if (action == ACTION_BACK && options->overlay != OVERLAY_TRAILS)
        options->overlay = OVERLAY_TRAILS;
    else if ((action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN) && panel_is_shown(viewer))
        scroll_panel(viewer, action == ACTION_PAGE_UP ? -1 : 1);
    else
        return false;
    return true;
}

static void step_once(Viewer *viewer)
{
    if (!viewer_is_spectator(viewer) && viewer_battle(viewer)->phase != PHASE_WAVE) {
        viewer_refuse(viewer, "no wave is under way");
        return;
    }
    clock_pause(&viewer->match->clock);
    sparks_age(&viewer->sparks);
    while (match_step(viewer->match) == PLAYED_WORK)
        continue;
}

static void change_speed(Viewer *viewer, int32_t steps)
{
    Clock *clock = &viewer->match->clock;
    clock_change_speed(clock, steps);
    text_add(viewer_message(viewer), speed_info[clock->speed].description);
}

bool controls_clock(Viewer *viewer, Action action)
{
    if (action == ACTION_PAUSE)
        clock_toggle_pause(&viewer->match->clock);
    else if (action == ACTION_STEP)
        step_once(viewer);
    else if (action == ACTION_FASTER || action == ACTION_SLOWER)
        change_speed(viewer, action == ACTION_FASTER ? 1 : -1);
    else
        return false;
    return true;
}

Action controls_click(Viewer *viewer, Press press)
{
    if (press.key.code != PRESS_CLICK)
        return press.action;
    Point tile;
    if (panel_covers_map(viewer)) {
        viewer->options.panel_toggled = false;
    } else if (scene_pick(viewer, press.key.at, &tile)) {
        if (point_equal(tile, viewer->cursor))
            return ACTION_CONFIRM;
        viewer->cursor = tile;
    }
    return ACTION_NONE;
}
