#include "screens/viewer.h"

#include "battle/query.h"
#include "format/scores.h"
#include "term/key_help.h"
#include "view/almanac.h"
#include "view/words_game.h"
#include "view/words_wave.h"
#include "voyage/draft.h"

enum { GAMES_TO_LEARN = 3 };

Viewer *viewer_new(const ViewerSettings *settings)
{
    Viewer *viewer = mem_zeroed(1, sizeof *viewer);
    Scores scores;
    scores_read(&scores, NULL);
    viewer->settings = *settings;
    viewer->newcomer = scores.games == 0;
    viewer->learner = scores.games < GAMES_TO_LEARN;
    viewer->level = LEVEL_NORMAL;
    return viewer;
}

void viewer_free(Viewer *viewer)
{
    while (viewer) {
        Viewer *inner = viewer->inner;
        viewer_reset(viewer);
        free(viewer->screens.items);
        free(viewer->feed.news.items);
        map_free(&viewer->backdrop);
        text_free(&viewer->message);
        forecaster_free(&viewer->intent_forecast);
        for (int32_t i = 0; i < LOG_LINES; i++)
            text_free(&viewer->log.lines[i]);
        free(viewer);
        viewer = inner;
    }
}

void *viewer_push(Viewer *viewer, const ScreenType *type)
{
    Screen screen = {type, type->size > 0 ? mem_zeroed(1, type->size) : NULL};
    LIST_ADD(viewer->screens, screen);
    if (type->open)
        type->open(screen.state, viewer);
    return screen.state;
}

void viewer_pop(Viewer *viewer)
{
    Screen screen = viewer->screens.items[--viewer->screens.count];
    if (screen.type->close)
        screen.type->close(screen.state);
    free(screen.state);
}

void viewer_pop_all(Viewer *viewer)
{
    while (viewer->screens.count > 0)
        viewer_pop(viewer);
}

bool viewer_press(Viewer *viewer, Press press)
{
    const Screen *top = viewer_top(viewer);
    return top->type->press(top->state, viewer, press);
}

void viewer_reset(Viewer *viewer)
{
    viewer_pop_all(viewer);
    if (viewer->match)
        match_close(viewer->match);
    free(viewer->match);
    viewer->match = NULL;
    viewer->stage = NULL;
    viewer->feed.news.count = 0;
}

/* A free site near the middle of the first route, so that the first frame shows a reach. */
static Point first_cursor(const Battle *battle, int32_t kind)
{
    const Route *route = &battle->routes->routes[0];
    Point middle = route->tiles[route->length / 2];
    Rect near = rect_around(middle, 1);
    FOR_EACH_POINT(at, near)
        if (site_check(battle, kind, at, NULL))
            return at;
    return middle;
}

/* Forgets all that belonged to the battle that was shown before this one. */
static void begin_battle(Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    viewer->slot = 0;
    viewer->cursor = first_cursor(battle, viewer_chosen_tower(viewer));
    viewer->tool = (Order){.verb = VERB_BUILD};
    viewer->notice = NOTICE_LAW;
    viewer->tips = (Tips){.given = viewer->tips.given};
    viewer->offer_is_new = false;
    viewer->sparks.count = viewer->log.count = 0;
    forecaster_reset(&viewer->intent_forecast);
}

/* A note that is missing, or out of range for this battle, changes nothing. */
static void load_notes(Viewer *viewer)
{
    const Notes *notes = &viewer->match->notes;
    const Map *map = &viewer_battle(viewer)->map;
    ViewOptions *options = &viewer->options;
    Clock *clock = &viewer->match->clock;
    viewer->cursor.x = notes_get(notes, "x", 0, map->width - 1, viewer->cursor.x);
    viewer->cursor.y = notes_get(notes, "y", 0, map->height - 1, viewer->cursor.y);
    viewer->slot = notes_get(notes, "slot", 0, KIT_MAX, viewer->slot);
    viewer->tips.given = notes_get(notes, "tips", 0, INT32_MAX, 0);
    clock->speed = (Speed)notes_get(notes, "speed", 0, SPEED_COUNT - 1, (int32_t)clock->speed);
    options->overlay =
        (Overlay)notes_get(notes, "overlay", 0, OVERLAY_COVERAGE, (int32_t)options->overlay);
    options->isometric = notes_get(notes, "isometric", 0, 1, options->isometric);
    options->panel_toggled = notes_get(notes, "panel", 0, 1, options->panel_toggled);
    options->panel_scroll = notes_get(notes, "scroll", 0, INT16_MAX, 0);
    options->help_tab = notes_get(notes, "chapter", 0, CHAPTER_COUNT, options->help_tab);
}

void viewer_store(Viewer *viewer)
{
    Notes *notes = &viewer->match->notes;
    const ViewOptions *options = &viewer->options;
    notes_set(notes, "x", viewer->cursor.x);
    notes_set(notes, "y", viewer->cursor.y);
    notes_set(notes, "slot", viewer->slot);
    notes_set(notes, "tips", viewer->tips.given);
    notes_set(notes, "speed", (int32_t)viewer->match->clock.speed);
    notes_set(notes, "overlay", (int32_t)options->overlay);
    notes_set(notes, "isometric", options->isometric);
    notes_set(notes, "panel", options->panel_toggled);
    notes_set(notes, "scroll", options->panel_scroll);
    notes_set(notes, "chapter", options->help_tab);
    for (int32_t i = 0; i < viewer->screens.count; i++) {
        const Screen *screen = &viewer->screens.items[i];
        if (screen->type->note)
            notes_set(notes, screen->type->note, 1);
        if (screen->type->store)
            screen->type->store(screen->state, notes);
    }
}

void viewer_show(Viewer *viewer, Match *match)
{
    viewer_reset(viewer);
    viewer->match = mem_clone(match, 1, sizeof *match);
    *match = (Match){0};
    match_subscribe(viewer->match, &viewer->feed);
    viewer->match->alarm.wanted = viewer->settings.auto_pause;
    begin_battle(viewer);
    load_notes(viewer);
}

void viewer_show_inner(Viewer *viewer, Match *match)
{
    Viewer *inner = viewer_new(&viewer->settings);
    inner->is_inner = true;
    inner->options = viewer->options;
    inner->area = viewer->area;
    inner->camera = viewer->camera;
    viewer_show(inner, match);
    viewer->inner = inner;
}

/* The first boat lands one turn after a cache is dug, too soon for its prize to be read. */
static bool yields_to_message(const Viewer *viewer, const Event *event)
{
    return event->kind == EVENT_BOAT && viewer->message_is_prize && viewer->message.length > 0;
}

static void tell_event(Viewer *viewer, const Event *event)
{
    Text line = {0};
    if (!words_event(event, &line)) {
        text_free(&line);
        return;
    }
    if (!yields_to_message(viewer, event)) {
        text_add(viewer_message(viewer), line.bytes);
        viewer->message_is_prize = event->kind == EVENT_PRIZE;
    }
    Text *oldest = &viewer->log.lines[viewer->log.count++ % LOG_LINES];
    text_free(oldest);
    *oldest = line;
}

/* Each tool but a tower is for one phase, so it is put away when that ends. */
static void change_phase(Viewer *viewer, Notice notice)
{
    viewer->tool = (Order){.verb = VERB_BUILD};
    viewer->notice = notice;
    viewer->tips.keys = 0;
    viewer->tips.has_taught = false;
    if (viewer->slot == KIT_MAX)
        viewer->slot = 0;
}

static void follow_event(Viewer *viewer, const Event *event)
{
    const Battle *battle = viewer_battle(viewer);
    bool rare = event->kind == EVENT_POWDER || event->kind == EVENT_PLOY;
    if (rare || !viewer->settings.low_bandwidth)
        sparks_add(&viewer->sparks, battle, event);
    tell_event(viewer, event);
    /* The screen that opens says so itself, and needs the row for its keys. */
    if (event->kind == EVENT_VICTORY || event->kind == EVENT_DEFEAT)
        viewer_message(viewer);
    if (event->kind == EVENT_WAVE_START)
        change_phase(viewer, NOTICE_NONE);
    if (event->kind == EVENT_WAVE_END && !battle_is_over(battle)) {
        change_phase(viewer, NOTICE_SHARES);
        viewer_message(viewer);
        viewer->offer_is_new = draft_follows(battle, battle->wave);
    }
}

static void tell_alarm(Viewer *viewer, const Event *cause)
{
    Text *message = viewer_message(viewer);
    if (cause->kind == EVENT_WARNING) {
        text_addf(message, AS_TITLE "%s: " AS_TEXT "%s\n", ploy_info[cause->amount].name,
                  ploy_info[cause->amount].description);
    } else {
        words_event(cause, message);
        if (match_has_forecast(viewer->match))
            text_add(message, AS_TEXT " Act, or the thief gets away.");
        text_add(message, "\n");
    }
    if (viewer_battle(viewer)->stores.powder > 0)
        viewer_hint(viewer, ACTION_POWDER, "aim powder", message);
}

/* A spectator is told of each order, and the cursor goes to where it was given. */
static void follow_order(Viewer *viewer, const GameOrder *order)
{
    forecaster_reset(&viewer->intent_forecast);
    if (viewer_is_spectator(viewer)) {
        viewer->notice = NOTICE_NONE;
        text_add(viewer_message(viewer), game_order_text(order).text);
        if (order->verb == GAME_FIGHT && verb_has(order->order.verb, VERB_HAS_TILE))
            viewer->cursor = order->order.at;
    }
    if (order->verb == GAME_SAIL)
        begin_battle(viewer);
}

static void follow(Viewer *viewer, const News *news)
{
    switch (news->kind) {
    case NEWS_FRAME:
        sparks_age(&viewer->sparks);
        break;
    case NEWS_ORDER:
        follow_order(viewer, &news->order);
        break;
    case NEWS_EVENT:
        follow_event(viewer, &news->event);
        break;
    case NEWS_BONUS:
        text_addf(viewer_message(viewer), AS_GOLD "Hard ground to hold: %d more gold.", news->gold);
        break;
    case NEWS_SEEK:
        begin_battle(viewer);
        break;
    case NEWS_FAULT:
        viewer_refuse(viewer, viewer->match->playback_fault.text);
        break;
    }
}

void viewer_catch_up(Viewer *viewer)
{
    for (int32_t i = 0; i < viewer->feed.news.count; i++)
        follow(viewer, &viewer->feed.news.items[i]);
    viewer->feed.news.count = 0;
    if (viewer->match->alarm.is_new)
        tell_alarm(viewer, &viewer->match->alarm.cause);
    viewer->match->alarm.is_new = false;
    const char *notice = match_take_notice(viewer->match);
    if (notice)
        text_addf(viewer_message(viewer), AS_BAD "%s", notice);
}

bool viewer_order(Viewer *viewer, GameOrder order)
{
    Error error;
    bool given = match_order(viewer->match, &order, &error);
    viewer_catch_up(viewer);
    if (!given)
        viewer_refuse(viewer, error.text);
    return given;
}

bool viewer_intent(const Viewer *viewer, Order *order)
{
    const Screen *top = viewer_top(viewer);
    return top->type->intent && top->type->intent(top->state, viewer, order) &&
           order_check(viewer_battle(viewer), order, NULL);
}

void viewer_forecast_intent(Viewer *viewer, int64_t now, AppRequest *request)
{
    const Game *game = viewer_game(viewer);
    Forecaster *forecaster = &viewer->intent_forecast;
    Order order;
    if (!match_forecast(viewer->match) || !viewer_intent(viewer, &order))
        return;
    if (forecaster_work(forecaster, game, &order))
        request->redraw |= forecaster->forecast.ready;
    else if (forecaster_refine(forecaster, game, &order))
        request->redraw |= forecaster->forecast.margin.ready;
    else
        return;
    request->wake_at = now;
}

const Forecast *viewer_intent_forecast(const Viewer *viewer)
{
    Order order;
    if (!viewer_intent(viewer, &order))
        return NULL;
    return forecaster_result(&viewer->intent_forecast, viewer_game(viewer), &order);
}

Text *viewer_message(Viewer *viewer)
{
    text_truncate(&viewer->message, 0);
    return &viewer->message;
}

void viewer_refuse(Viewer *viewer, const char *reason)
{
    words_refusal(reason, MEDIUM_SCREEN, viewer_message(viewer));
}

void viewer_hint(const Viewer *viewer, Action action, const char *label, Text *out)
{
    key_help_hint(&viewer->settings.keys, (int32_t)action, label, out);
}

void viewer_hint_pair(const Viewer *viewer, Action first, Action second, const char *label,
                      Text *out)
{
    text_addf(out, AS_KEY "%s %s " AS_TEXT "%s\n", viewer_key(viewer, first),
              viewer_key(viewer, second), label);
}
