#include "screens/play.h"

#include "base/mem.h"
#include "format/scores.h"
#include "screens/clock.h"
#include "screens/helm.h"
#include "screens/screen.h"
#include "screens/stance.h"
#include "term/key_help.h"

ScreenId play_screen(const Play *play)
{
    const Game *game = play_game(play);
    if (play->stance.help)
        return SCREEN_HELP;
    if (play->lobby != SCREEN_BATTLE)
        return play->lobby;
    if (game->stage == STAGE_DRAFT || game->stage == STAGE_CHART)
        return game->stage == STAGE_DRAFT ? SCREEN_DRAFT : SCREEN_CHART;
    if (battle_is_over(&game->battle) && !play->gazing)
        return game_is_over(game) ? SCREEN_ENDING : SCREEN_CLEARED;
    return play->stance.card ? SCREEN_CARD : SCREEN_BATTLE;
}

const Screen *screen_shown(const Play *play)
{
    static const Screen *const screens[SCREEN_COUNT] = {
        [SCREEN_BATTLE] = &battle_screen,   [SCREEN_CARD] = &card_screen,
        [SCREEN_TITLE] = &title_screen,     [SCREEN_SCORES] = &scores_screen,
        [SCREEN_CONFIRM] = &confirm_screen, [SCREEN_HELP] = &help_screen,
        [SCREEN_CLEARED] = &cleared_screen, [SCREEN_DRAFT] = &draft_screen,
        [SCREEN_CHART] = &chart_screen,     [SCREEN_ENDING] = &ending_screen,
        [SCREEN_ASIDE] = &aside_screen,
    };
    return screens[play_screen(play)];
}

Text *play_message(Play *play)
{
    text_truncate(&play->message, 0);
    return &play->message;
}

void play_refuse(Play *play, const char *reason)
{
    bool small = *reason >= 'a' && *reason <= 'z';
    text_addf(play_message(play), AS_BAD "%c%s", *reason + (small ? 'A' - 'a' : 0), reason + 1);
}

void play_hint(const Play *play, Action action, const char *label, Text *out)
{
    key_help_hint(&play->settings.keys, (int32_t)action, label, out);
}

/* Over the top of whatever is shown, for as long as it is true. */
static void draw_save_fault(const Play *play, Canvas *canvas)
{
    Text page = {0};
    text_addf(&page, AS_BAD "Not saved: %s", play->save_fault.text);
    Rect rows = {0, 1, canvas->width, int_min(page_height(page.bytes, canvas->width), 3)};
    page_draw(canvas, play_look(play, canvas), rows, page.bytes, 0);
    text_free(&page);
}

static void draw(void *state, Canvas *canvas)
{
    Play *play = state;
    play->screen = canvas_rect(canvas);
    screen_shown(play)->draw(play, canvas);
    if (*play->save_fault.text)
        draw_save_fault(play, canvas);
}

static bool act_as_spectator(Play *play, Action action)
{
    bool seeks = action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN || action == ACTION_LAUNCH;
    if (play->replaying && seeks)
        helm_seek(play, action != ACTION_PAGE_UP);
    else if (play->replaying && play->helm != HELM_NOBODY &&
             (action == ACTION_BACK || action == ACTION_CONFIRM))
        helm_end_replay(play);
    else
        return clock_act(play, action) || battle_act_on_view(play, action);
    return true;
}

static bool act(Play *play, Action action)
{
    const Screen *screen = screen_shown(play);
    if (action == ACTION_QUIT) {
        play->quit = true;
    } else if (action == ACTION_HELP) {
        play->stance.help = !play->stance.help;
        play->stance.scroll = 0;
    } else if (play_is_spectator(play) && !play->stance.help) {
        return act_as_spectator(play, action);
    } else if (!screen->act || !screen->act(play, action)) {
        return screen->offer && dialog_act(play, action);
    }
    return true;
}

static bool has_dialog(const Play *play)
{
    return !play_is_spectator(play) && screen_shown(play)->offer;
}

static void click(Play *play, Point cell)
{
    if (has_dialog(play))
        dialog_click(play, cell);
    else if (!play_is_spectator(play) && play_screen(play) == SCREEN_BATTLE)
        battle_click(play, cell);
}

static void press(void *state, Key key)
{
    Play *play = state;
    Action action = (Action)keymap_action(&play->settings.keys, key.code);
    KeyCode digit = key_in_us_layout(key.code);
    if (!guard_admits(&play->guard) && action != ACTION_QUIT)
        return;
    play_message(play);
    if (action != ACTION_NEXT_SITE && action != ACTION_PREVIOUS_SITE)
        play->site_rank = NONE;
    play->warned &= action == ACTION_LAUNCH;
    if (key.code == PRESS_CLICK)
        click(play, key.at);
    else if (action == ACTION_NONE && digit >= '1' && digit <= '9' && has_dialog(play))
        dialog_choose(play, (int32_t)digit - '1');
    else if (!act(play, action))
        key_help_idle(&play->settings.keys, key.code,
                      play_is_spectator(play) ? "while you watch" : "here", ACTION_HELP,
                      play_message(play));
}

static AppWish advance(void *state, int64_t now)
{
    Play *play = state;
    AppWish wish = clock_advance(play, now);
    guard_advance(&play->guard, now, &wish);
    return wish;
}

static void impose_pause(void *state)
{
    Play *play = state;
    if (play->pause == PAUSE_NONE)
        play->pause = PAUSE_IMPOSED;
    helm_save(play);
}

static void leave(void *state)
{
    helm_save(state);
}

App play_app(Play *play)
{
    return (App){.state = play,
                 .draw = draw,
                 .press = press,
                 .advance = advance,
                 .pause = impose_pause,
                 .leave = leave};
}

Play *play_new(const PlaySettings *settings)
{
    Play *play = mem_zeroed(1, sizeof *play);
    play->settings = *settings;
    Scores scores;
    scores_read(&scores, NULL);
    play->newcomer = scores.games == 0;
    play->harbour.level = LEVEL_NORMAL;
    return play;
}

void play_open_session(Play *play, Session *session)
{
    helm_release(play);
    play->session = *session;
    *session = (Session){0};
    play->helm = HELM_PLAYER;
    play->pause = PAUSE_IMPOSED;
    play->stance.speed = SPEED_NORMAL;
    helm_land(play);
    stance_load(&play->stance, &play->session.notes, play_battle(play));
}

void play_open_trial(Play *play, Game *game)
{
    play->newcomer = false;
    helm_take(play, HELM_TRIAL, game);
}

void play_open_watch(Play *play, Game *game)
{
    helm_take(play, HELM_BOT, game);
}

void play_open_replay(Play *play, Playback *playback)
{
    helm_begin_replay(play, playback);
    play->stance.speed = SPEED_NORMAL;
}

static void write_farewell(const Session *session, Text *farewell)
{
    if (!game_is_over(&session->game)) {
        session_write_farewell(session, "", farewell);
        return;
    }
    game_describe(&session->game, farewell);
    text_addf(farewell, " Score %d.\n", game_score(&session->game));
}

bool play_close(Play *play, Text *farewell, Error *error)
{
    bool saved = !*play->save_fault.text;
    if (!saved)
        error_set(error, "the game was not saved: %s", play->save_fault.text);
    else if (play->helm == HELM_PLAYER && farewell)
        write_farewell(&play->session, farewell);
    helm_release(play);
    playback_close(&play->playback);
    game_free(&play->pending);
    map_free(&play->harbour.scenery);
    text_free(&play->harbour.scores);
    aside_list_free(&play->harbour.aside);
    forecast_free(&play->forecast);
    forecast_free(&play->preview.forecast);
    battle_free(&play->preview.changed);
    events_free(&play->events);
    text_free(&play->message);
    for (int32_t i = 0; i < LOG_LINES; i++)
        text_free(&play->log[i]);
    free(play);
    return saved;
}
