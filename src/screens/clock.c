#include "screens/clock.h"

#include "screens/foresight.h"
#include "screens/helm.h"

/* Faster speeds play more turns to a frame, so that none sends more than ten frames a second. */
static const struct {
    int32_t period, turns;
    const char *mark, *name;
} speeds[] = {
    [SPEED_SLOW] = {200, 1, "-", "Half speed."},
    [SPEED_NORMAL] = {100, 1, ">", "Normal speed."},
    [SPEED_DOUBLE] = {100, 2, ">>", "Double speed."},
    [SPEED_QUAD] = {100, 4, ">>>", "Four times normal speed."},
    [SPEED_INSTANT] = {0, 20, ">>|", "Waves end at once."},
};

/* In milliseconds. A save waits for the disk, so the frame goes out ahead of it. */
enum { SAVE_DELAY = 10, ORDER_LINGER = 400, CHOICE_LINGER = 2500, EFFECT_PERIOD = 100 };

const char *clock_speed_mark(Speed speed)
{
    return speeds[speed].mark;
}

static bool is_running(const Play *play)
{
    if (play->pause != PAUSE_NONE || play->stance.help)
        return false;
    if (play_is_spectator(play))
        return !play->played_out;
    return play_screen(play) == SCREEN_BATTLE && play_battle(play)->phase == PHASE_WAVE;
}

/* Plays a frame's worth of the game, and returns how long to leave it on the screen. */
static int32_t play_frame(Play *play)
{
    int32_t period = speeds[play->stance.speed].period, turns = speeds[play->stance.speed].turns;
    Played played = PLAYED_TURN;
    for (int32_t turn = 0; turn < turns && played == PLAYED_TURN; turn++)
        played = helm_step(play);
    if (played == PLAYED_WORK || period == 0)
        return 0;
    if (play_is_spectator(play) && play_screen(play) != SCREEN_BATTLE)
        return CHOICE_LINGER / turns;
    return played == PLAYED_ORDER ? ORDER_LINGER / turns : period;
}

static void advance_frames(Play *play, int64_t now, AppWish *wish)
{
    bool running = is_running(play);
    bool fading = play->sparks.count > 0 && play_battle(play)->phase != PHASE_WAVE;
    if (!running && !fading)
        return;
    if (now >= play->frame_due) {
        sparks_age(&play->sparks);
        int32_t wait = running ? play_frame(play) : EFFECT_PERIOD;
        /* Counting from when the frame was due keeps the pace even, unless it is far behind. */
        play->frame_due = (now - play->frame_due < wait ? play->frame_due : now) + wait;
        wish->redraw |= wait > 0 || !is_running(play) || play->forecast_stale;
    }
    if (play->frame_due < wish->wake_at)
        wish->wake_at = play->frame_due;
}

static void advance_save(Play *play, int64_t now, AppWish *wish)
{
    if (!play->session.save_due) {
        play->save_due = 0;
        return;
    }
    if (play->save_due == 0)
        play->save_due = now + SAVE_DELAY;
    if (now >= play->save_due) {
        helm_save(play);
        play->save_due = 0;
        wish->redraw = true;
    } else if (play->save_due < wish->wake_at) {
        wish->wake_at = play->save_due;
    }
}

/* One slice of sizing up the island or of the forecast. False if there was none to do. */
static bool work(Play *play, AppWish *wish)
{
    if (!play_is_spectator(play) && play->session.game.stage == STAGE_SIZING) {
        wish->redraw |= !helm_size_up(play);
        return true;
    }
    return foresight_work(play, &wish->redraw);
}

AppWish clock_advance(Play *play, int64_t now)
{
    AppWish wish = {.quit = play->quit, .wake_at = LOOP_NEVER};
    if (play->quit || play->lobby != SCREEN_BATTLE)
        return wish;
    advance_frames(play, now, &wish);
    advance_save(play, now, &wish);
    if (work(play, &wish))
        wish.wake_at = now;
    return wish;
}

static void step_once(Play *play)
{
    if (!play_is_spectator(play) && play_battle(play)->phase != PHASE_WAVE) {
        play_refuse(play, "no wave is under way");
        return;
    }
    if (play->pause == PAUSE_NONE)
        play->pause = PAUSE_IMPOSED;
    sparks_age(&play->sparks);
    while (helm_step(play) == PLAYED_WORK)
        continue;
}

static void change_speed(Play *play, int32_t change)
{
    play->stance.speed = int_clamp(play->stance.speed + change, SPEED_SLOW, SPEED_INSTANT);
    play->frame_due = 0;
    text_add(play_message(play), speeds[play->stance.speed].name);
}

bool clock_act(Play *play, Action action)
{
    if (action == ACTION_PAUSE)
        play->pause = play->pause == PAUSE_NONE ? PAUSE_ASKED : PAUSE_NONE;
    else if (action == ACTION_STEP)
        step_once(play);
    else if (action == ACTION_FASTER || action == ACTION_SLOWER)
        change_speed(play, action == ACTION_FASTER ? 1 : -1);
    else
        return false;
    return true;
}
