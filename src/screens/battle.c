#include "screens/battle.h"

#include "battle/query.h"
#include "bot/places.h"
#include "screens/card.h"
#include "screens/controls.h"
#include "screens/draft.h"
#include "screens/panel.h"
#include "screens/scene.h"
#include "screens/tips.h"
#include "screens/tools.h"
#include "view/words_game.h"

typedef struct {
    Places places;     /* for the chosen tool, as they were last found */
    int32_t rank;      /* of the one that the cursor was put on */
    Point put;         /* where it was left */
    int32_t turn;      /* at which they were found */
    bool tried;        /* the wave was played with each */
    Upgrades upgrades; /* in place of `places`, while the tool is an upgrade */
    bool warned;       /* a launch into defeat was held back */
} BattleScreen;

static bool is_place_jump(Action action)
{
    return action == ACTION_NEXT_SITE || action == ACTION_PREVIOUS_SITE;
}

/* A level with no forecast gets no trials either, and a running wave has no time for them. */
static bool can_try_places(const Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    return battle_has_forecast(battle) && places_can_be_tried(battle) &&
           !match_is_running(viewer->match);
}

static void go_to_place(BattleScreen *screen, Viewer *viewer, int32_t rank)
{
    screen->rank = 0;
    if (screen->places.count > 0) {
        screen->rank = (rank + screen->places.count) % screen->places.count;
        viewer->cursor = screen->places.items[screen->rank].at;
    }
    screen->put = viewer->cursor;
}

static void find_places(BattleScreen *screen, Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    screen->places = places_guess(battle, tools_order(viewer));
    screen->turn = battle->turn;
    screen->tried = can_try_places(viewer);
    if (screen->tried) {
        match_finish_sizing(viewer->match);
        places_try(battle, tools_order(viewer), &screen->places);
    }
    go_to_place(screen, viewer, 0);
}

static void jump_to_place(BattleScreen *screen, Viewer *viewer, int32_t step)
{
    if (viewer->tool.verb == VERB_DARE)
        tools_put_away(viewer);
    Order tool = tools_order(viewer);
    bool just_aimed = tool.verb == VERB_FIRE && viewer->last_action == ACTION_POWDER;
    if (screen->places.count > 0 && (is_place_jump(viewer->last_action) || just_aimed) &&
        point_equal(viewer->cursor, screen->put)) {
        go_to_place(screen, viewer, screen->rank + step);
        return;
    }
    find_places(screen, viewer);
    if (screen->places.count == 0)
        text_addf(viewer_message(viewer), AS_BAD "%s: no place suits it%s.", tool_name(&tool),
                  tool.verb == VERB_FIRE ? " yet" : "");
}

static void find_upgrades(BattleScreen *screen, Viewer *viewer)
{
    const Game *game = viewer_game(viewer);
    Forecaster *forecaster = &viewer->match->forecaster;
    screen->upgrades = upgrades_guess(&game->battle);
    if (screen->upgrades.count < 2 || !can_try_places(viewer))
        return;
    match_finish_sizing(viewer->match);
    const Forecast *forecast = forecaster_finish(forecaster, game);
    while (forecaster_refine(forecaster, game, NULL))
        continue;
    if (forecast)
        upgrades_try(&game->battle, forecast->margin.percent, &screen->upgrades);
}

static void jump_to_upgrade(BattleScreen *screen, Viewer *viewer, int32_t step)
{
    bool goes_on = viewer->tool.verb == VERB_UPGRADE &&
                   (is_place_jump(viewer->last_action) || viewer->last_action == ACTION_UPGRADE);
    if (!goes_on)
        find_upgrades(screen, viewer);
    int32_t count = screen->upgrades.count;
    if (count == 0) {
        tools_put_away(viewer);
        viewer_refuse(viewer, "there is no upgrade that you can afford");
        return;
    }
    screen->places.count = 0;
    screen->rank = goes_on ? (screen->rank + step + count) % count : 0;
    viewer->tool = screen->upgrades.items[screen->rank];
    viewer->cursor = viewer->tool.at;
}

/* Until the player moves it, the aim of powder follows the best target. */
static void keep_aim(BattleScreen *screen, Viewer *viewer)
{
    bool stale =
        screen->turn != viewer_battle(viewer)->turn || screen->tried < can_try_places(viewer);
    bool follows = screen->rank == 0 && point_equal(viewer->cursor, screen->put);
    if (viewer->tool.verb == VERB_FIRE && stale && follows)
        find_places(screen, viewer);
}

/* What Enter orders, unless it opens a tower's card. */
static Order cursor_order(const Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    Point at = viewer->cursor;
    if (tools_build(viewer) && map_tile(&battle->map, at) == TILE_CACHE &&
        !battlefield_is_fogged(battle, at))
        return (Order){.verb = VERB_DIG, .at = at};
    return tools_order(viewer);
}

/* Powder is scarce, so it is put away after each shot and a second Enter cannot waste any. */
static void confirm(Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    Order order = cursor_order(viewer);
    if (tools_build(viewer) && battle_tower_at(battle, viewer->cursor)) {
        viewer_push(viewer, &card_screen);
        return;
    }
    if (!viewer_order(viewer, game_order_of(order)))
        return;
    if (!verb_has(order.verb, VERB_SPENDS_SPADE) || battle->stores.spades == 0)
        tools_put_away(viewer);
    if (order.verb == VERB_DARE)
        text_addf(viewer_message(viewer),
                  AS_GOLD "The dare is taken, and paid. " AS_KEY "%s" AS_TEXT " takes it back.",
                  viewer_key(viewer, ACTION_UNDO));
    else if (order.verb == VERB_FIRE)
        text_addf(viewer_message(viewer), AS_TITLE "%s" AS_TEXT ": the order is given.",
                  tool_name(&order));
}

static void undo(Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    Undo last = battle->undos.count > 0 ? battle->undos.items[battle->undos.count - 1] : (Undo){0};
    if (!viewer_order(viewer, game_order_of((Order){.verb = VERB_UNDO})))
        return;
    if (verb_has((Verb)last.verb, VERB_HAS_TILE))
        viewer->cursor = last.tower.at;
    words_undone(&last, viewer_message(viewer));
}

static void open_offer(Viewer *viewer)
{
    if (game_has_draft(viewer_game(viewer)))
        viewer_push(viewer, &draft_screen);
    else
        viewer_refuse(viewer, "no offer is waiting");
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

static bool choose_tool(BattleScreen *screen, Viewer *viewer, Action action)
{
    if ((action == ACTION_BACK && panel_covers_map(viewer)) || !tools_choose(viewer, action))
        return false;
    if (action == ACTION_POWDER && viewer->tool.verb == VERB_FIRE)
        find_places(screen, viewer);
    return true;
}

static bool press(void *state, Viewer *viewer, Press press)
{
    Action action = controls_click(viewer, press);
    viewer->notice = NOTICE_NONE;
    tally_add(&viewer->tips.keys, 1);
    int32_t step = action == ACTION_PREVIOUS_SITE ? -1 : 1;
    if (action == ACTION_UPGRADE || (is_place_jump(action) && viewer->tool.verb == VERB_UPGRADE))
        jump_to_upgrade(state, viewer, step);
    else if (is_place_jump(action))
        jump_to_place(state, viewer, step);
    else if (action == ACTION_CONFIRM)
        confirm(viewer);
    else if (action == ACTION_UNDO)
        undo(viewer);
    else if (action == ACTION_LAUNCH)
        launch(state, viewer);
    else if (action == ACTION_OFFER)
        open_offer(viewer);
    else
        return choose_tool(state, viewer, action) || controls_clock(viewer, action) ||
               controls_view(viewer, action) || action == ACTION_BACK;
    return true;
}

/* The guard keeps keys that were meant for the wave from answering the offer that it earned. */
static void settle(void *state, Viewer *viewer)
{
    bool earned = viewer->offer_is_new && game_has_draft(viewer_game(viewer));
    viewer->offer_is_new = false;
    if (earned) {
        guard_raise(&viewer->guard);
        open_offer(viewer);
        return;
    }
    keep_aim(state, viewer);
    tips_settle(viewer);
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
    .settle = settle,
    .draw = scene_draw,
    .press = press,
    .intent = intent,
};
