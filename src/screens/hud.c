#include "screens/hud.h"

#include <ctype.h>
#include <string.h>

#include "battle/query.h"
#include "format/display.h"
#include "view/words.h"
#include "view/words_game.h"

/* Below this width the top row may have no room to say that the game is paused. */
enum { STATUS_WIDTH = 48 };
enum { NAME_COLUMNS = 20 };

static void draw_status(const Viewer *viewer, Canvas *canvas)
{
    const Game *game = viewer_game(viewer);
    const Battle *battle = &game->battle;
    Text left = {0}, right = {0};
    words_status(game, MEDIUM_SCREEN, &left);
    text_add(&right, AS_TITLE);
    display_cut(&right, map_name(&battle->map), NAME_COLUMNS);
    if (game->kind == GAME_VOYAGE)
        text_addf(&right, AS_TEXT " %d/%d", game->visit_count, chart_length(&game->chart));
    text_addf(&right, "\n" AS_DIM "%s tide\n",
              battle_wave(battle)->tide == TIDE_LOW ? "Low" : "High");
    if (viewer_is_paused(viewer))
        text_add(&right, AS_CHOSEN "Paused");
    else
        text_add(&right, speed_info[viewer->match->clock.speed].mark);
    page_draw_row(canvas, viewer_look(viewer, canvas), 0, &left, &right);
}

static void write_site(const Viewer *viewer, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    int32_t kind = viewer_chosen_tower(viewer);
    text_addf(out, AS_TITLE "%s" AS_TEXT ": ", tower_info[kind].name);
    words_site(battle, kind, viewer->cursor, out);
    if (tower_info[kind].grades[GRADE_FIRST].figures.range > 0)
        text_addf(out, " of %d", viewer->lane_tiles);
    text_add(out, "\n");
    viewer_hint(viewer, ACTION_CONFIRM, "build", out);
}

static bool can_upgrade(const Tower *tower)
{
    return tower->grade < GRADE_SPECIAL_A &&
           grade_follows(tower->kind, tower->grade, tower->grade + 1);
}

static void write_cursor(const Viewer *viewer, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    Point at = viewer->cursor;
    bool in_charge = !viewer_is_spectator(viewer) && !battle_is_over(battle);
    if (in_charge && site_check(battle, viewer_chosen_tower(viewer), at, NULL)) {
        write_site(viewer, out);
        return;
    }
    words_tile(battle, at, out);
    text_add(out, "\n");
    if (in_charge && battle_tower_at(battle, at))
        viewer_hint(viewer, ACTION_CONFIRM,
                    can_upgrade(battle_tower_at(battle, at)) ? "upgrade" : "its card", out);
    else if (in_charge && order_check(battle, &(Order){.verb = VERB_DIG, .at = at}, NULL))
        viewer_hint(viewer, ACTION_CONFIRM, "dig", out);
    else if (in_charge)
        viewer_hint(viewer, ACTION_NEXT_SITE, "best site", out);
}

/* The verdict and, if it differs, the one that Enter would lead to. */
static void write_forecast(const Viewer *viewer, Text *out)
{
    const Game *game = viewer_game(viewer);
    const Forecast *now = match_forecast(viewer->match);
    if (!now) {
        if (game->stage == STAGE_SIZING)
            text_add(out, AS_DIM "sizing up the island...");
        else if (match_has_forecast(viewer->match))
            text_add(out, AS_DIM "...");
        return;
    }
    words_verdict(now, BREVITY_SHORT, out);
    Order order;
    if (!viewer_intent(viewer, &order))
        return;
    const Forecast *then = forecaster_result(&viewer->intent_forecast, game, &order);
    if (then && strcmp(forecast_verdict(now).text, forecast_verdict(then).text) != 0) {
        text_add(out, AS_TEXT " -> ");
        words_verdict(then, BREVITY_SHORT, out);
    }
}

static void write_wave(const Viewer *viewer, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    if (battle->phase == PHASE_BUILD) {
        text_add(out, AS_DIM "Next " AS_TEXT);
        words_crews(battle, battle->wave, 0, out);
        text_add(out, "\n");
    }
    write_forecast(viewer, out);
}

/* From the longest form of the kit's line to the shortest. */
typedef enum { NAME_ALL, NAME_TOWERS, NAME_BRIEFLY, NAME_CHOSEN, NAME_NONE } Naming;

/* The id with a capital, cut short if it is long: "Swivel", "Guard". */
static void write_brief_name(const TowerInfo *info, Text *out)
{
    enum { WHOLE_MAX = 7, CUT_LENGTH = 5 };
    int length = strlen(info->id) > WHOLE_MAX ? CUT_LENGTH : WHOLE_MAX;
    text_addf(out, "%c%.*s", toupper((unsigned char)*info->id), length - 1, info->id + 1);
}

static bool is_named(Naming naming, bool chosen, bool barricade)
{
    if (chosen)
        return naming != NAME_NONE;
    return barricade ? naming == NAME_ALL : naming < NAME_CHOSEN;
}

static void write_slot(const Viewer *viewer, int32_t slot, Naming naming, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    bool barricade = slot == KIT_MAX;
    int32_t kind = barricade ? TOWER_BARRICADE : battle->setup.kit[slot];
    bool chosen = kind == viewer_chosen_tower(viewer);
    int32_t price = battle_price(battle, kind);
    const char *key =
        viewer_key(viewer, barricade ? ACTION_BARRICADE : ACTION_CHOOSE_1 + (uint32_t)slot);
    const char *ink = chosen ? AS_CHOSEN : price > battle->gold ? AS_DIM : AS_TITLE;
    text_addf(out, "%s%s%s%s", slot > 0 ? AS_TEXT BAR_GAP : "", chosen ? AS_CHOSEN : AS_KEY, key,
              ink);
    const TowerInfo *info = &tower_info[kind];
    if (!is_named(naming, chosen, barricade)) {
        text_addf(out, "%c%d", info->initial, price);
        return;
    }
    text_add(out, " ");
    if (naming == NAME_BRIEFLY)
        write_brief_name(info, out);
    else
        text_add(out, info->name);
    text_addf(out, " %d", price);
}

/* It names as many of the towers as there is room for. */
static void write_kit(const Viewer *viewer, int32_t width, int32_t reserved, Text *out)
{
    for (Naming naming = NAME_ALL; naming <= NAME_NONE; naming++) {
        text_truncate(out, 0);
        for (int32_t slot = 0; slot < viewer_battle(viewer)->setup.kit_count; slot++)
            write_slot(viewer, slot, naming, out);
        write_slot(viewer, KIT_MAX, naming, out);
        if (page_bar_width(out->bytes, width) + reserved < width)
            return;
    }
}

static void write_spectator_keys(const Viewer *viewer, Text *out)
{
    const Match *match = viewer->match;
    const char *what = match->driver == DRIVER_BOT ? "The planner"
                       : match->playback.of_par    ? "Par"
                                                   : "Replay";
    text_addf(out, AS_CHOSEN " %s%s \n", what, match->played_out ? ": the end" : "");
    if (viewer->is_inner)
        viewer_hint(viewer, ACTION_BACK, "back", out);
    viewer_hint(viewer, ACTION_PAUSE, "pause", out);
    if (match->driver == DRIVER_RECORDING)
        viewer_hint_pair(viewer, ACTION_PAGE_UP, ACTION_PAGE_DOWN, "wave", out);
    viewer_hint_pair(viewer, ACTION_SLOWER, ACTION_FASTER, "speed", out);
    viewer_hint(viewer, ACTION_STEP, "step", out);
}

static void draw_keys(const Viewer *viewer, Canvas *canvas)
{
    const Battle *battle = viewer_battle(viewer);
    Text left = {0}, right = {0};
    if (viewer_is_spectator(viewer))
        viewer_hint(viewer, ACTION_QUIT, "quit", &right);
    else if (battle_is_over(battle))
        viewer_hint(viewer, ACTION_CONFIRM, "go on", &right);
    else if (battle->phase == PHASE_BUILD)
        viewer_hint(viewer, ACTION_LAUNCH, "launch", &right);
    else
        viewer_hint(viewer, ACTION_PAUSE, viewer_is_paused(viewer) ? "resume" : "pause", &right);
    viewer_hint(viewer, ACTION_HELP, "help", &right);
    int32_t reserved = page_bar_width(text_string(&right), canvas->width) + 2;
    if (viewer_is_spectator(viewer))
        write_spectator_keys(viewer, &left);
    else if (!battle_is_over(battle))
        write_kit(viewer, canvas->width, reserved, &left);
    page_draw_row(canvas, viewer_look(viewer, canvas), canvas->height - 1, &left, &right);
}

static void draw_message(const Viewer *viewer, Canvas *canvas, bool with_cursor)
{
    Text left = {0}, right = {0};
    if (viewer_is_paused(viewer) && canvas->width < STATUS_WIDTH)
        text_add(&left, AS_CHOSEN "Paused" AS_TEXT " ");
    if (viewer->message.length > 0)
        text_add(&left, viewer->message.bytes);
    else if (with_cursor)
        write_cursor(viewer, &left);
    write_wave(viewer, &right);
    page_draw_row(canvas, viewer_look(viewer, canvas), canvas->height - 2, &left, &right);
}

void hud_draw(const Viewer *viewer, Canvas *canvas, bool with_cursor)
{
    draw_status(viewer, canvas);
    draw_message(viewer, canvas, with_cursor);
    draw_keys(viewer, canvas);
}
