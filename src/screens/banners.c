#include "screens/banners.h"

#include <ctype.h>

#include "bot/sites.h"
#include "format/display.h"
#include "screens/tips.h"
#include "screens/toolbar.h"
#include "screens/tools.h"
#include "view/fates.h"
#include "view/words_build.h"
#include "view/words_island.h"
#include "view/words_tile.h"
#include "view/words_wave.h"

enum { NAME_COLUMNS = 20, BOSS_BAR_SHARE = 5, NARROW_WIDTH = 60 };

static void write_site(const Viewer *viewer, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    int32_t kind = viewer_chosen_tower(viewer);
    text_addf(out, AS_TITLE "%s" AS_TEXT ": ", tower_info[kind].name);
    words_site(battle, kind, viewer->cursor, out);
    if (tower_info[kind].grades[GRADE_FIRST].figures.range > 0)
        text_addf(out, " of %d", lane_total(battle));
    words_site_notes(battle, kind, viewer->cursor, out);
    text_add(out, "\n");
    viewer_hint(viewer, ACTION_CONFIRM, "build", out);
}

static bool can_upgrade(const Tower *tower)
{
    return tower->grade < GRADE_SPECIAL_A &&
           grade_follows(tower->kind, tower->grade, tower->grade + 1);
}

static void write_fall(const Viewer *viewer, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    const Forecast *forecast = battle->phase == PHASE_BUILD ? match_forecast(viewer->match) : NULL;
    const Crew *crew = forecast ? fates_crew_at(battle, forecast, viewer->cursor) : NULL;
    if (!crew)
        return;
    text_add(out, crew->count > 1 ? AS_GOOD "the last of " : AS_GOOD);
    pirate_add_count(out, crew->kind, crew->elite, crew->count);
    text_add(out, " falls here\n");
}

static void write_cursor(const Viewer *viewer, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    Point at = viewer->cursor;
    bool in_charge = viewer_is_at_map(viewer);
    if (in_charge && site_check(battle, viewer_chosen_tower(viewer), at, NULL)) {
        write_site(viewer, out);
        return;
    }
    words_tile(battle, at, out);
    text_add(out, "\n");
    write_fall(viewer, out);
    if (in_charge && battle_tower_at(battle, at))
        viewer_hint(viewer, ACTION_CONFIRM,
                    can_upgrade(battle_tower_at(battle, at)) ? "upgrade" : "its card", out);
    else if (in_charge && order_check(battle, &(Order){.verb = VERB_DIG, .at = at}, NULL))
        viewer_hint(viewer, ACTION_CONFIRM, "dig", out);
    else if (in_charge)
        viewer_hint(viewer, ACTION_NEXT_SITE, "best site", out);
}

static void write_upgrade(const Battle *battle, const Order *order, Text *out)
{
    const Tower *tower = battle_tower_at(battle, order->at);
    words_tower_name(tower, out);
    text_add(out, ": ");
    words_upgrade_price(battle, tower, order->grade, out);
    text_add(out, AS_TEXT ". ");
    words_upgrade(battle, tower, order->grade, out);
}

/* What a tool other than a tower would do, or why it cannot be used at the cursor. */
static void write_tool(const Viewer *viewer, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    Order order = tools_order(viewer);
    Error error;
    if (!order_check(battle, &order, &error))
        text_addf(out, AS_DIM "%s", error.text);
    else if (order.verb == VERB_UPGRADE)
        write_upgrade(battle, &order, out);
    else if (order.verb == VERB_DARE)
        words_dare_on_offer(viewer_game(viewer), out);
    else if (order.verb == VERB_FIRE)
        words_powder(battle, order.powder, out);
    else if (order.verb == VERB_BEND)
        text_add(out,
                 "The lane would go round by the lit tiles: two tiles longer, with a site inside.");
    else
        words_tile(battle, order.at, out);
}

/* The bottom line is busy with events in a wave, and with the law on landing. */
static bool tip_is_at_top(const Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    return battle->phase == PHASE_WAVE ||
           (viewer->notice == NOTICE_LAW && battle->setup.law != NONE);
}

static void write_bottom(const Viewer *viewer, int32_t width, bool with_cursor, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    bool has_notice = with_cursor && !battle_is_over(battle);
    if (viewer->message.length > 0)
        text_add(out, viewer->message.bytes);
    else if (has_notice && viewer->notice == NOTICE_SHARES)
        words_shares(battle, width - 1, out);
    else if (has_notice && viewer->notice == NOTICE_LAW)
        words_island_law(battle, out);
    if (out->length > 0 || !with_cursor || (!tip_is_at_top(viewer) && tips_write(viewer, out)))
        return;
    if (tools_build(viewer))
        write_cursor(viewer, out);
    else
        write_tool(viewer, out);
}

/* A law that comes and goes says what it has brought, since a flood can come at low tide. */
static void write_law(const Battle *battle, Text *out)
{
    const LawInfo *law = &law_info[battle->setup.law];
    bool strikes = law_strikes(battle, battle->wave);
    text_addf(out, "%s%s", strikes ? AS_GOLD : AS_DIM, law->rule.name);
    if (strikes && law->strikes && law->mark)
        text_addf(out, ": %c%s", toupper(*law->mark), law->mark + 1);
    text_add(out, "\n");
}

/* The first of them are the first to be dropped. */
static void write_island(const Viewer *viewer, Text *out)
{
    const Game *game = viewer_game(viewer);
    const Battle *battle = &game->battle;
    text_add(out, AS_TITLE);
    display_cut(out, map_name(&battle->map), NAME_COLUMNS);
    if (game->kind == GAME_VOYAGE)
        text_addf(out, AS_TEXT " %d/%d", game->visit_count, chart_length(&game->chart));
    text_addf(out, "\n" AS_DIM "%s tide\n", battle_wave(battle)->tide == TIDE_LOW ? "Low" : "High");
    if (battle->setup.law != NONE)
        write_law(battle, out);
}

/* `room` is what the map leaves of the row, to which the list of crews is cut. */
static void write_top(const Viewer *viewer, int32_t width, int32_t room, Text *left, Text *right)
{
    const Battle *battle = viewer_battle(viewer);
    Text offer = {0};
    if (game_has_draft(viewer_game(viewer)) && viewer_is_at_map(viewer))
        text_addf(&offer, AS_KEY "%s " AS_CHOSEN "Offer waits", viewer_key(viewer, ACTION_OFFER));
    /* A narrow map scrolls under the banner, and its forecast leaves no room for the launch. */
    if (width >= NARROW_WIDTH)
        write_island(viewer, right);
    else if (viewer_is_at_map(viewer) && battle->phase == PHASE_BUILD)
        viewer_hint(viewer, ACTION_LAUNCH, "launch", right);
    if (viewer_is_at_map(viewer))
        viewer_hint(viewer, ACTION_HELP, "help", right);
    text_add(right, text_string(&offer));
    if (battle_boss(battle))
        words_boss_bar(battle_boss(battle), width / BOSS_BAR_SHARE, left);
    else if (tip_is_at_top(viewer))
        tips_write(viewer, left);
    if (left->length == 0 && battle->phase == PHASE_BUILD) {
        text_add(left, AS_DIM "Next: " AS_TEXT);
        int32_t taken = page_width(left->bytes) + page_width(text_string(&offer));
        words_crews(battle, battle->wave, room - taken - 3, left);
    }
    text_free(&offer);
}

/* Whether a cell has no words in it or beside it, nor any within a gap between two parts. */
static bool is_blank(const Canvas *canvas, Rect row, int32_t x)
{
    bool inked[5] = {0};
    for (int32_t i = 0; i < COUNT_OF(inked); i++) {
        Point at = {x + i - 2, row.y};
        inked[i] = rect_contains(row, at) && canvas_cell(canvas, at)->glyph != ' ';
    }
    return !inked[1] && !inked[2] && !inked[3] && !(inked[0] && inked[4]);
}

/* The map stays in view wherever the bar has nothing to say. */
static void draw_over_map(const Board *board, Rect row, const char *left, const char *right)
{
    Cell *cells = canvas_cell(board->canvas, (Point){row.x, row.y});
    Cell *map = mem_clone(cells, (size_t)row.width, sizeof *cells);
    page_draw_bar(board->canvas, board->look, row, left, right);
    for (int32_t x = 0; x < row.width; x++)
        if (!is_blank(board->canvas, row, row.x + x))
            map[x] = cells[x];
    memcpy(cells, map, (size_t)row.width * sizeof *cells);
    free(map);
}

/*
 * A stretch of a row, from a column on, that hides nothing: the first that is wider than `enough`,
 * or else the widest. A map that scrolls keeps nothing from being hidden.
 */
static Rect free_span(const Captions *captions, Rect row, int32_t from, int32_t enough)
{
    const Board *board = captions->board;
    bool whole = board_extent(board).y <= board->frame.height;
    Rect best = {from, row.y, 0, 1};
    for (int32_t x = from, start = from; x < row.x + row.width; x++) {
        bool kept = whole && captions_is_kept(captions, (Point){x, row.y});
        if (kept && best.width > enough)
            break;
        if (kept)
            start = x + 2;
        else if (x + 1 - start > best.width)
            best = (Rect){start, row.y, x + 1 - start, 1};
    }
    return best;
}

/* Words go round the lanes and towers in their row. If they cannot, they cover them, whole. */
static void draw_bar(const Captions *captions, Rect row, int32_t first_width, const char *left,
                     const char *right)
{
    Rect span = free_span(captions, row, row.x, first_width);
    if (first_width >= span.width)
        span = row;
    Rect beyond = free_span(captions, row, span.x + span.width, row.width);
    bool apart = beyond.width > span.width - first_width;
    if (span.x > row.x && first_width > 0)
        canvas_cell(captions->board->canvas, (Point){span.x - 1, span.y})->glyph = ' ';
    draw_over_map(captions->board, span, left, apart ? "" : right);
    if (apart)
        draw_over_map(captions->board, beyond, "", right);
}

/* A first part that is too long for one row takes more, and then has them to itself. */
static void draw_banner(const Captions *captions, bool top, Text *left, Text *right)
{
    const Board *board = captions->board;
    Rect rows = board->frame;
    Text first = {0};
    text_add_bytes(&first, text_string(left), strcspn(text_string(left), "\n"));
    rows.height = int_clamp(page_height(first.bytes, rows.width - 1), 1, rows.height * 2 / 3);
    rows.y += top ? 0 : board->frame.height - rows.height;
    if (rows.height > 1)
        page_draw(board->canvas, board->look, rows, first.bytes, 0);
    else
        draw_bar(captions, rows, page_width(first.bytes), text_string(left), text_string(right));
    text_free(&first);
    text_free(left);
    text_free(right);
}

void banners_draw(const Viewer *viewer, const Captions *captions, bool with_cursor)
{
    const Board *board = captions->board;
    Text left = {0}, right = {0};
    int32_t room = free_span(captions, board->frame, board->frame.x, INT32_MAX).width;
    write_top(viewer, board->frame.width, room, &left, &right);
    draw_banner(captions, true, &left, &right);
    write_bottom(viewer, board->frame.width, with_cursor, &left);
    /* An alarm names the key for powder itself. */
    if (viewer_is_at_map(viewer) && !(viewer_is_paused(viewer) && viewer->message.length > 0))
        toolbar_write_overflow(viewer, board->canvas->width, &right);
    draw_banner(captions, false, &left, &right);
}
