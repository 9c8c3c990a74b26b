/* The keys of the battle screen, which move and build on the map. */
#include "battle/query.h"
#include "bot/sites.h"
#include "screens/clock.h"
#include "screens/foresight.h"
#include "screens/helm.h"
#include "screens/scene.h"
#include "screens/screen.h"
#include "term/viewport.h"

enum { SITES_OFFERED = 40 };

static void move_cursor(Play *play, Action action)
{
    Point from = play->stance.cursor;
    play->stance.cursor =
        viewport_move(&play_battle(play)->map, from, (int32_t)(action - ACTION_UP));
    if (point_equal(from, play->stance.cursor))
        text_add(play_message(play), AS_DIM "The map ends here.");
}

static void jump_to_tower(Play *play)
{
    const Battle *battle = play_battle(play);
    /* A spot holds its tower's index plus one, or 0: either way, the tower to go to. */
    int32_t next = battle->spots[map_index(&battle->map, play->stance.cursor)].tower;
    if (battle->towers.count == 0)
        play_refuse(play, "there are no towers yet");
    else
        play->stance.cursor = battle->towers.items[next % battle->towers.count].at;
}

static void cycle_overlay(Play *play)
{
    static const char *const captions[OVERLAY_COUNT] = {
        [OVERLAY_TRAILS] = "No overlay.",
        [OVERLAY_ROUTES] = "Routes: the ways that this wave takes.",
        [OVERLAY_FLOW] = "Flow: the way to the hoard from each tile.",
        [OVERLAY_COVERAGE] = "Coverage: the guns that reach each lane tile.",
    };
    play->stance.overlay = (play->stance.overlay + 1) % OVERLAY_NONE;
    text_add(play_message(play), captions[play->stance.overlay]);
}

static void turn_view(Play *play)
{
    play->stance.isometric = !play->stance.isometric;
    play->camera = VIEWPORT_RECENTRE;
}

static void scroll_panel(Play *play, int32_t halves)
{
    int32_t lines = halves * play->screen.height / 2;
    play->stance.scroll = int_clamp(play->stance.scroll + lines, 0, INT16_MAX);
}

bool battle_act_on_view(Play *play, Action action)
{
    Stance *stance = &play->stance;
    if (action >= ACTION_UP && action <= ACTION_FAR_LEFT)
        move_cursor(play, action);
    else if (action == ACTION_NEXT_TOWER)
        jump_to_tower(play);
    else if (action == ACTION_OVERLAY)
        cycle_overlay(play);
    else if (action == ACTION_ISOMETRIC)
        turn_view(play);
    else if (action == ACTION_MANIFEST || (action == ACTION_BACK && panel_covers_map(play)))
        stance->panel = !stance->panel;
    else if (action == ACTION_BACK && stance->overlay != OVERLAY_TRAILS)
        stance->overlay = OVERLAY_TRAILS;
    else if ((action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN) && panel_is_shown(play))
        scroll_panel(play, action == ACTION_PAGE_UP ? -1 : 1);
    else
        return false;
    return true;
}

static void jump_to_site(Play *play, int32_t step)
{
    Site sites[SITES_OFFERED];
    int32_t kind = play_chosen_tower(play);
    int32_t count = sites_best(play_battle(play), kind, sites, SITES_OFFERED);
    if (count == 0) {
        text_addf(play_message(play), AS_BAD "No free site suits a %s.", tower_info[kind].name);
        return;
    }
    play->site_rank = play->site_rank == NONE ? 0 : (play->site_rank + step + count) % count;
    play->stance.cursor = sites[play->site_rank].at;
}

static void choose_slot(Play *play, int32_t slot)
{
    int32_t carried = play_battle(play)->setup.kit_count;
    if (slot >= carried && slot != KIT_MAX) {
        text_addf(play_message(play), AS_BAD "You carry only %d kinds of tower.", carried);
        return;
    }
    play->stance.slot = slot;
    const TowerInfo *tower = &tower_info[play_chosen_tower(play)];
    text_addf(play_message(play), AS_TITLE "%s" AS_TEXT ": %s", tower->name, tower->description);
}

Order battle_cursor_order(const Play *play)
{
    const Battle *battle = play_battle(play);
    Point at = play->stance.cursor;
    if (map_tile(&battle->map, at) == TILE_CACHE && !field_is_fogged(battle, at))
        return (Order){.verb = VERB_DIG, .at = at};
    return order_build(play_chosen_tower(play), at);
}

static void confirm(Play *play)
{
    play->stance.card = battle_tower_at(play_battle(play), play->stance.cursor) != NULL;
    play->stance.choice = 0;
    if (!play->stance.card)
        helm_order(play, game_order_of(battle_cursor_order(play)));
}

static void undo(Play *play)
{
    const Battle *battle = play_battle(play);
    Undo last = battle->undos.count > 0 ? battle->undos.items[battle->undos.count - 1] : (Undo){0};
    if (!helm_order(play, game_order_of((Order){.verb = VERB_UNDO})))
        return;
    play->stance.cursor = last.tower.at;
    text_addf(play_message(play), "Undone: %s.", verb_info[last.verb].id);
}

/* A key that is typed ahead comes before the forecast is ready, so this waits for it. */
static bool launch_is_fatal(Play *play)
{
    if (play_battle(play)->phase != PHASE_BUILD || play_game(play)->visit_count <= 1)
        return false;
    helm_finish_sizing(play);
    const Forecast *forecast = foresight_await(play);
    return forecast && forecast->fatal;
}

/* One stray key should not end a voyage that has islands behind it. */
static bool holds_back(Play *play)
{
    play->warned = !play->warned && launch_is_fatal(play);
    if (play->warned)
        text_addf(play_message(play),
                  AS_BAD "This ends the voyage. " AS_KEY "%s" AS_TEXT " again launches.",
                  play_key(play, ACTION_LAUNCH));
    return play->warned;
}

static void launch(Play *play)
{
    if (holds_back(play) || !helm_order(play, game_order_of((Order){.verb = VERB_LAUNCH})))
        return;
    if (play->pause == PAUSE_IMPOSED)
        play->pause = PAUSE_NONE;
    if (panel_covers_map(play))
        play->stance.panel = false;
}

static bool act(Play *play, Action action)
{
    if (play->gazing && (action == ACTION_CONFIRM || action == ACTION_BACK))
        play->gazing = false;
    else if (play->gazing)
        return battle_act_on_view(play, action);
    else if (action >= ACTION_CHOOSE_1 && action <= ACTION_BARRICADE)
        choose_slot(play, (int32_t)(action - ACTION_CHOOSE_1));
    else if (action == ACTION_NEXT_SITE || action == ACTION_PREVIOUS_SITE)
        jump_to_site(play, action == ACTION_NEXT_SITE ? 1 : -1);
    else if (action == ACTION_CONFIRM)
        confirm(play);
    else if (action == ACTION_UNDO)
        undo(play);
    else if (action == ACTION_LAUNCH)
        launch(play);
    else
        return clock_act(play, action) || battle_act_on_view(play, action) || action == ACTION_BACK;
    return true;
}

/* A first click moves the cursor, and a second on the same tile is Enter. */
void battle_click(Play *play, Point cell)
{
    Point tile;
    if (panel_covers_map(play))
        play->stance.panel = false;
    else if (!scene_pick(play, cell, &tile))
        return;
    else if (point_equal(tile, play->stance.cursor))
        act(play, ACTION_CONFIRM);
    else
        play->stance.cursor = tile;
}

const Screen battle_screen = {scene_draw, NULL, act};
