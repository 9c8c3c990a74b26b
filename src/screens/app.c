#include "screens/app.h"

#include "screens/battle.h"
#include "screens/build.h"
#include "screens/card.h"
#include "screens/chart.h"
#include "screens/cleared.h"
#include "screens/draft.h"
#include "screens/ending.h"
#include "screens/event.h"
#include "screens/help.h"
#include "screens/port.h"
#include "screens/title.h"
#include "screens/watch.h"
#include "term/key_help.h"
#include "view/words_game.h"

enum { FADE_MS = 100 };

/* The screens that a save can hold open over the game, from the bottom. */
static const ScreenType *const saved_screens[] = {&card_screen, &draft_screen, &chart_ahead_screen,
                                                  &build_screen, &help_screen};

/*
 * The screen at the bottom of the stack. No screen opens the one that follows it: it gives an order
 * or shows another match, and that leads here.
 */
static const ScreenType *stage_screen(const Game *game)
{
    static const ScreenType *const screens[STAGE_COUNT] = {
        [STAGE_SIZING] = &battle_screen,   [STAGE_BATTLE] = &battle_screen,
        [STAGE_DRAFT] = &draft_screen,     [STAGE_PORT] = &port_screen,
        [STAGE_ENCOUNTER] = &event_screen, [STAGE_CHART] = &chart_screen,
        [STAGE_WON] = &ending_screen,      [STAGE_LOST] = &ending_screen,
    };
    bool cleared = game->stage == STAGE_BATTLE && battle_is_over(&game->battle);
    return cleared ? &cleared_screen : screens[game->stage];
}

static void push_saved(Viewer *viewer, const ScreenType *type)
{
    void *state = viewer_push(viewer, type);
    if (type->load && !type->load(state, viewer, &viewer->match->notes))
        viewer_pop(viewer);
}

/* A match that has just been shown opens as its notes say that it was left. */
static void open_first_stage(Viewer *viewer, const ScreenType *stage)
{
    Screens above = viewer->screens;
    viewer->screens = (Screens){0};
    push_saved(viewer, stage);
    if (viewer_is_spectator(viewer))
        viewer_push(viewer, &watch_screen);
    for (int32_t i = 0; i < COUNT_OF(saved_screens); i++)
        if (notes_get(&viewer->match->notes, saved_screens[i]->note, 0, 1, 0))
            push_saved(viewer, saved_screens[i]);
    for (int32_t i = 0; i < above.count; i++)
        LIST_ADD(viewer->screens, above.items[i]);
    free(above.items);
}

static void change_stage(Viewer *viewer, const ScreenType *stage)
{
    viewer_pop_all(viewer);
    viewer_push(viewer, stage);
    if (viewer_is_spectator(viewer))
        viewer_push(viewer, &watch_screen);
    else if (viewer->stage == &battle_screen)
        guard_raise(&viewer->guard);
}

/* Brings the viewer up to date with its match, or with having none. */
static void settle(Viewer *viewer)
{
    if (!viewer->match) {
        if (viewer->screens.count == 0)
            viewer_push(viewer, &title_screen);
        return;
    }
    viewer_catch_up(viewer);
    const ScreenType *stage = stage_screen(viewer_game(viewer));
    if (!viewer->stage)
        open_first_stage(viewer, stage);
    else if (viewer->stage != stage)
        change_stage(viewer, stage);
    viewer->stage = stage;
    const Screen *top = viewer_top(viewer);
    if (top->type->settle)
        top->type->settle(top->state, viewer);
}

/* The viewer that has the terminal, up to date. */
static Viewer *front_viewer(Viewer *outer)
{
    if (outer->inner && outer->inner->going_back) {
        viewer_free(outer->inner);
        outer->inner = NULL;
    }
    Viewer *viewer = outer->inner ? outer->inner : outer;
    settle(viewer);
    return viewer;
}

static void store_notes(Viewer *viewer)
{
    Notes *notes = &viewer->match->notes;
    for (int32_t i = 0; i < COUNT_OF(saved_screens); i++)
        notes_set(notes, saved_screens[i]->note, 0);
    viewer_store(viewer);
}

static void save(void *state)
{
    Viewer *viewer = state;
    if (!viewer->match)
        return;
    settle(viewer);
    store_notes(viewer);
    match_save(viewer->match, NULL);
}

static const Error *save_fault(const Viewer *viewer)
{
    return viewer->match && *viewer->match->save_fault.text ? &viewer->match->save_fault : NULL;
}

/* It covers the top of any screen, until a save succeeds. */
static void draw_save_fault(const Viewer *viewer, Canvas *canvas)
{
    enum { ROWS_MAX = 3 };
    Text page = {0};
    words_save_fault(save_fault(viewer), &page);
    Rect rows = {0, 1, canvas->width, int_min(page_height(page.bytes, canvas->width), ROWS_MAX)};
    page_draw(canvas, viewer_look(viewer, canvas), rows, page.bytes, 0);
    text_free(&page);
}

static void draw(void *state, Canvas *canvas)
{
    Viewer *outer = state, *viewer = front_viewer(outer);
    const Screen *top = viewer_top(viewer);
    outer->area = viewer->area = canvas_rect(canvas);
    top->type->draw(top->state, viewer, canvas);
    if (save_fault(outer))
        draw_save_fault(outer, canvas);
}

/* Quit and help work on every screen, and a spectator can see the build between battles. */
static bool dispatch(Viewer *viewer, Press press)
{
    if (press.action == ACTION_QUIT)
        viewer->quit = true;
    else if (press.action == ACTION_HELP && viewer_top(viewer)->type != &help_screen)
        viewer_push(viewer, &help_screen);
    else if (viewer_top(viewer)->type == &watch_screen && viewer->stage != &battle_screen)
        return build_press(viewer, press) || viewer_press(viewer, press);
    else
        return viewer_press(viewer, press);
    return true;
}

static void press(void *state, Key key)
{
    Viewer *viewer = front_viewer(state);
    const Keymap *keys = &viewer->settings.keys;
    Action action = (Action)keymap_action(keys, key.code);
    if (!guard_admits(&viewer->guard) && action != ACTION_QUIT)
        return;
    viewer_message(viewer);
    if (!dispatch(viewer, (Press){key, action}) && key.code != PRESS_CLICK)
        key_help_unbound(keys, key.code, viewer_is_spectator(viewer) ? "while you watch" : "here",
                         ACTION_HELP, viewer_message(viewer));
    viewer->last_action = action;
    front_viewer(state);
}

static void wake_by(AppRequest *request, int64_t time)
{
    if (time < request->wake_at)
        request->wake_at = time;
}

static void advance_match(Viewer *viewer, int64_t now, AppRequest *request)
{
    if (viewer->match->save_due)
        store_notes(viewer);
    Progress progress = match_advance(viewer->match, now, !viewer_top(viewer)->type->clock_runs);
    request->redraw |= progress.changed;
    wake_by(request, progress.wake_at);
    settle(viewer);
}

/* No frame comes after a wave's last turn to age its sparks, so they fade by themselves. */
static void fade_sparks(Viewer *viewer, int64_t now, AppRequest *request)
{
    if (viewer->sparks.count == 0 || viewer_battle(viewer)->phase == PHASE_WAVE ||
        match_is_running(viewer->match)) {
        viewer->fade_at = 0;
        return;
    }
    if (viewer->fade_at == 0) {
        viewer->fade_at = now + FADE_MS;
    } else if (now >= viewer->fade_at) {
        sparks_age(&viewer->sparks);
        viewer->fade_at = now + FADE_MS;
        request->redraw = true;
    }
    wake_by(request, viewer->fade_at);
}

static AppRequest advance(void *state, int64_t now)
{
    Viewer *viewer = front_viewer(state);
    AppRequest request = {.quit = viewer->quit, .wake_at = LOOP_NEVER};
    if (viewer->match && !viewer->quit) {
        advance_match(viewer, now, &request);
        fade_sparks(viewer, now, &request);
        viewer_forecast_intent(viewer, now, &request);
    }
    if (!viewer->quit && viewer_top(viewer)->type == &draft_screen)
        draft_work(viewer_top(viewer)->state, viewer, now, &request);
    guard_advance(&viewer->guard, now, &request);
    return request;
}

static void pause_and_save(void *state)
{
    Viewer *viewer = front_viewer(state);
    if (viewer->match)
        clock_pause(&viewer->match->clock);
    save(state);
}

App viewer_app(Viewer *viewer)
{
    return (App){.state = viewer,
                 .draw = draw,
                 .press = press,
                 .advance = advance,
                 .pause = pause_and_save,
                 .leave = save};
}

static void write_farewell(const Match *match, Text *out)
{
    if (game_is_over(&match->game))
        words_outcome(&match->game, MEDIUM_SCREEN, out);
    else
        words_farewell(&match->slot, MEDIUM_SCREEN, out);
}

bool viewer_close(Viewer *viewer, Text *farewell, Error *error)
{
    const Error *fault = save_fault(viewer);
    bool saved = !fault || FAIL(error, "the game was not saved: %s", fault->text);
    if (saved && farewell && viewer->match && viewer->match->kept)
        write_farewell(viewer->match, farewell);
    viewer_free(viewer);
    return saved;
}
