#include "screens/hud.h"

#include <ctype.h>
#include <string.h>

#include "battle/query.h"
#include "format/display.h"
#include "screens/clock.h"
#include "screens/foresight.h"
#include "view/words.h"

/* Below this width the top row may have no room to say that the game is paused. */
enum { STATUS_WIDTH = 48 };
enum { NAME_COLUMNS = 20 };

void hud_draw_status(const Play *play, Canvas *canvas)
{
    const Game *game = play_game(play);
    const Battle *battle = &game->battle;
    Text left = {0}, right = {0};
    text_addf(&left,
              "Wave %d/%d" BAR_GAP AS_GOLD "Gold %d" BAR_GAP "%sChests %d" BAR_GAP AS_TEXT
              "Turn %d",
              battle->wave + 1, battle->waves.count, battle->gold,
              battle->hoard < battle->chests ? AS_BAD : AS_TEXT, game_chests(game), battle->turn);
    text_add(&right, AS_TITLE);
    display_cut(&right, map_name(&battle->map), NAME_COLUMNS);
    if (game->kind == GAME_VOYAGE)
        text_addf(&right, AS_TEXT " %d/%d", game->visit_count, chart_length(&game->chart));
    text_addf(&right, "\n" AS_DIM "%s tide\n",
              battle_wave(battle)->tide == TIDE_LOW ? "Low" : "High");
    if (play->pause != PAUSE_NONE)
        text_add(&right, AS_CHOSEN "Paused");
    else
        text_add(&right, clock_speed_mark((Speed)play->stance.speed));
    page_draw_row(canvas, play_look(play, canvas), 0, &left, &right);
}

static void write_site(const Play *play, Text *out)
{
    const Battle *battle = play_battle(play);
    int32_t kind = play_chosen_tower(play);
    text_addf(out, AS_TITLE "%s" AS_TEXT ": ", tower_info[kind].name);
    words_site(battle, kind, play->stance.cursor, out);
    if (tower_info[kind].grades[GRADE_FIRST].figures.range > 0)
        text_addf(out, " of %d", play->lane_tiles);
    text_add(out, "\n");
    play_hint(play, ACTION_CONFIRM, "build", out);
}

static bool can_upgrade(const Tower *tower)
{
    return tower->grade < GRADE_SPECIAL_A &&
           grade_follows(tower->kind, tower->grade, tower->grade + 1);
}

static void write_cursor(const Play *play, Text *out)
{
    const Battle *battle = play_battle(play);
    Point at = play->stance.cursor;
    bool in_charge = !play_is_spectator(play) && !battle_is_over(battle);
    if (in_charge && site_check(battle, play_chosen_tower(play), at, NULL)) {
        write_site(play, out);
        return;
    }
    words_tile(battle, at, out);
    text_add(out, "\n");
    if (in_charge && battle_tower_at(battle, at))
        play_hint(play, ACTION_CONFIRM,
                  can_upgrade(battle_tower_at(battle, at)) ? "upgrade" : "its card", out);
    else if (in_charge && order_check(battle, &(Order){.verb = VERB_DIG, .at = at}, NULL))
        play_hint(play, ACTION_CONFIRM, "dig", out);
    else if (in_charge)
        play_hint(play, ACTION_NEXT_SITE, "best site", out);
}

static void write_outlook(const Play *play, Text *out)
{
    const Battle *battle = play_battle(play);
    if (battle->phase == PHASE_BUILD) {
        text_add(out, AS_DIM "Next " AS_TEXT);
        words_crews(battle, battle->wave, out);
        text_add(out, "\n");
    }
    foresight_write(play, out);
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

static void write_slot(const Play *play, int32_t slot, Naming naming, Text *out)
{
    const Battle *battle = play_battle(play);
    bool barricade = slot == KIT_MAX;
    int32_t kind = barricade ? TOWER_BARRICADE : battle->setup.kit[slot];
    bool chosen = kind == play_chosen_tower(play);
    int32_t price = battle_price(battle, kind);
    const char *key =
        play_key(play, barricade ? ACTION_BARRICADE : ACTION_CHOOSE_1 + (uint32_t)slot);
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

/* With as many of their names as there is room for. */
static void write_kit(const Play *play, int32_t width, int32_t reserved, Text *out)
{
    for (Naming naming = NAME_ALL; naming <= NAME_NONE; naming++) {
        text_truncate(out, 0);
        for (int32_t slot = 0; slot < play_battle(play)->setup.kit_count; slot++)
            write_slot(play, slot, naming, out);
        write_slot(play, KIT_MAX, naming, out);
        if (page_bar_width(out->bytes, width) + reserved < width)
            return;
    }
}

static void write_spectator_keys(const Play *play, Text *out)
{
    const char *what = !play->replaying ? "The planner" : play->playback.of_par ? "Par" : "Replay";
    text_addf(out, AS_CHOSEN " %s%s \n", what, play->played_out ? ": the end" : "");
    if (play->replaying && play->helm != HELM_NOBODY)
        play_hint(play, ACTION_BACK, "back", out);
    play_hint(play, ACTION_PAUSE, "pause", out);
    if (play->replaying)
        text_addf(out, AS_KEY "%s %s " AS_TEXT "wave\n", play_key(play, ACTION_PAGE_UP),
                  play_key(play, ACTION_PAGE_DOWN));
    text_addf(out, AS_KEY "%s %s " AS_TEXT "speed\n", play_key(play, ACTION_SLOWER),
              play_key(play, ACTION_FASTER));
    play_hint(play, ACTION_STEP, "step", out);
}

static void draw_keys(const Play *play, Canvas *canvas)
{
    const Battle *battle = play_battle(play);
    Text left = {0}, right = {0};
    if (play_is_spectator(play))
        play_hint(play, ACTION_QUIT, "quit", &right);
    else if (battle_is_over(battle))
        play_hint(play, ACTION_CONFIRM, "go on", &right);
    else if (battle->phase == PHASE_BUILD)
        play_hint(play, ACTION_LAUNCH, "launch", &right);
    else
        play_hint(play, ACTION_PAUSE, play->pause != PAUSE_NONE ? "resume" : "pause", &right);
    play_hint(play, ACTION_HELP, "help", &right);
    int32_t reserved = page_bar_width(text_string(&right), canvas->width) + 2;
    if (play_is_spectator(play))
        write_spectator_keys(play, &left);
    else if (!battle_is_over(battle))
        write_kit(play, canvas->width, reserved, &left);
    page_draw_row(canvas, play_look(play, canvas), canvas->height - 1, &left, &right);
}

void hud_draw_bars(const Play *play, Canvas *canvas)
{
    Text left = {0}, right = {0};
    if (play->pause != PAUSE_NONE && canvas->width < STATUS_WIDTH)
        text_add(&left, AS_CHOSEN "Paused" AS_TEXT " ");
    if (play->message.length > 0)
        text_add(&left, play->message.bytes);
    else if (!battle_is_over(play_battle(play)) || play->gazing)
        write_cursor(play, &left);
    write_outlook(play, &right);
    page_draw_row(canvas, play_look(play, canvas), canvas->height - 2, &left, &right);
    draw_keys(play, canvas);
}
