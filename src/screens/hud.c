#include "screens/hud.h"

#include "battle/query.h"
#include "screens/toolbar.h"
#include "view/words_wave.h"

enum { ROOMY_WIDTH = 70, TWO_FULL_VERDICTS = 105 };

static void draw_status(const Viewer *viewer, Canvas *canvas)
{
    const Game *game = viewer_game(viewer);
    const Battle *battle = &game->battle;
    Text left = {0}, right = {0};
    text_addf(&left, "Wave %d/%d" BAR_GAP AS_GOLD "Gold %d" BAR_GAP "%sChests %d\n",
              battle->wave + 1, battle->waves.count, battle->gold,
              battle->hoard < battle->chests ? AS_BAD : AS_TEXT, game_chests(game));
    text_addf(&left, "Powder %d\nSpades %d\nDoubloons %d\n", battle->stores.powder,
              battle->stores.spades, battle->stores.doubloons);
    text_addf(&right, AS_DIM "Turn %d " AS_TEXT "%s", battle->turn,
              speed_info[viewer->match->clock.speed].mark);
    page_draw_row(canvas, viewer_look(viewer, canvas), 0, &left, &right);
}

/* From the longest way to tell the forecast to the shortest. */
static const struct {
    bool label;
    Brevity now, then;
    bool margin_now, margin_then;
} forms[] = {
    {true, BREVITY_FULL, BREVITY_FULL, true, true},
    {true, BREVITY_SHORT, BREVITY_SHORT, true, true},
    {true, BREVITY_SHORT, BREVITY_TERSE, true, true},
    {true, BREVITY_TERSE, BREVITY_TERSE, true, true},
    {false, BREVITY_TERSE, BREVITY_TERSE, true, true},
    {false, BREVITY_TERSE, BREVITY_TERSE, false, true},
    {false, BREVITY_TERSE, BREVITY_TERSE, false, false},
};

static void write_verdict(const Viewer *viewer, const Forecast *forecast, Brevity brevity,
                          bool with_margin, Text *out)
{
    bool known =
        !match_is_running(viewer->match) && forecast_has_margin(forecast, viewer_battle(viewer));
    words_verdict(forecast, brevity, with_margin && known, out);
}

/* How the wave will go, and after the arrow, how it would if Enter were pressed. */
static void write_forecast(const Viewer *viewer, int32_t columns, Text *out)
{
    const Forecast *now = match_forecast(viewer->match), *then = viewer_intent_forecast(viewer);
    if (!now) {
        if (viewer_game(viewer)->stage == STAGE_SIZING)
            text_add(out, AS_DIM "sizing up the island...");
        else if (match_has_forecast(viewer->match))
            text_add(out, AS_DIM "Forecast:");
        return;
    }
    /* Room is left for a second verdict that is on its way, so that the first does not jump. */
    bool crowded = viewer_intent(viewer, &(Order){0}) && columns < TWO_FULL_VERDICTS;
    for (int32_t i = crowded; i < COUNT_OF(forms); i++) {
        text_truncate(out, 0);
        text_add(out, forms[i].label ? AS_DIM "Forecast: " : "");
        write_verdict(viewer, now, forms[i].now, forms[i].margin_now || !then, out);
        if (then) {
            text_add(out, AS_TEXT " -> ");
            write_verdict(viewer, then, forms[i].then, forms[i].margin_then, out);
        }
        if (page_width(out->bytes) <= columns)
            return;
    }
}

/* The last of them are the last to be dropped. */
static void write_wave_keys(const Viewer *viewer, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    if (!viewer_is_at_map(viewer))
        return;
    if (battle->phase == PHASE_WAVE) {
        viewer_hint(viewer, ACTION_PAUSE, viewer_is_paused(viewer) ? "resume" : "pause", out);
        return;
    }
    if (!dare_is_taken(battle))
        viewer_hint(viewer, ACTION_DARE, "dare", out);
    viewer_hint(viewer, ACTION_LAUNCH, "launch", out);
}

/* Between waves a pause that a launch would lift holds nothing up. */
static bool shows_pause(const Viewer *viewer)
{
    bool waits = !viewer_is_spectator(viewer) && viewer_battle(viewer)->phase != PHASE_WAVE;
    return waits ? viewer->match->clock.pause == PAUSE_ASKED : viewer_is_paused(viewer);
}

/* Nothing else is ever written at the left of this row. */
static void draw_forecast(const Viewer *viewer, Canvas *canvas)
{
    Text left = {0}, right = {0}, kept = {0};
    if (canvas->width >= ROOMY_WIDTH)
        write_wave_keys(viewer, &kept);
    if (viewer_is_at_map(viewer) && viewer_battle(viewer)->wave > 0)
        viewer_hint(viewer, ACTION_UPGRADE, "upgrade", &right);
    write_wave_keys(viewer, &right);
    if (shows_pause(viewer)) {
        text_add(&kept, AS_CHOSEN "Paused");
        text_add(&right, AS_CHOSEN "Paused");
    }
    write_forecast(viewer, canvas->width - page_bar_width(text_string(&kept), canvas->width) - 3,
                   &left);
    text_free(&kept);
    page_draw_row(canvas, viewer_look(viewer, canvas), canvas->height - 2, &left, &right);
}

void hud_draw(const Viewer *viewer, Canvas *canvas)
{
    draw_status(viewer, canvas);
    draw_forecast(viewer, canvas);
    toolbar_draw(viewer, canvas);
}
