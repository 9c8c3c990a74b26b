#include "screens/port.h"

#include "screens/chart.h"
#include "screens/sheet.h"
#include "view/drawings.h"
#include "view/words.h"
#include "voyage/deals.h"

enum { WARES_WIDTH = 50, NAME_COLUMNS = 18, TAG_COLUMNS = 17, PRICE_COLUMNS = 7, ABOUT_ROWS = 7 };

_Static_assert(OFFERS_MAX + 2 <= MENU_ITEMS_MAX, "the menu has room for the chart and the way out");

static void buy(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state;
    const char *name = offer_name(&viewer_game(viewer)->offers[choice->order.choice]);
    if (viewer_order(viewer, choice->order))
        text_addf(viewer_message(viewer), AS_GOOD "Bought: %s.", name);
}

static void see_chart(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state, (void)choice;
    viewer_push(viewer, &chart_ahead_screen);
}

/* A price that cannot be met is in brackets, which shows with no colour too. */
static void write_price(const Offer *ware, bool open, int32_t columns, Text *out)
{
    Text price = {0};
    if (ware->gone)
        text_add(&price, "sold");
    else if (ware->chests < 0)
        text_addf(&price, open ? "chest+%d " : "(chest+%d)", -ware->stores.doubloons);
    else
        text_addf(&price, open ? "%d " : "(%d)", -ware->stores.doubloons);
    bool dear = ware->chests < 0;
    text_addf(out, "%s%*s",
              !open  ? AS_DIM
              : dear ? AS_BAD
                     : AS_GOLD,
              int_max(columns, 0), price.bytes);
    text_free(&price);
}

static void write_row(const Game *game, const Offer *ware, bool with_tag, Text *out)
{
    bool open = deal_check(game, ware, NULL);
    text_addf(out, "%s%-*s", open ? AS_TITLE : AS_DIM, NAME_COLUMNS, offer_name(ware));
    Text tag = {0};
    if (with_tag && !ware->gone)
        words_offer_tag(ware, &tag);
    text_add(out, text_string(&tag));
    int32_t spare = with_tag ? TAG_COLUMNS - page_width(text_string(&tag)) : 0;
    write_price(ware, open, PRICE_COLUMNS + spare, out);
    text_free(&tag);
}

static void write_about(const Game *game, const Offer *ware, Text *out)
{
    Error error;
    words_offer_about(ware, out);
    if (!deal_check(game, ware, &error)) {
        text_addf(out, AS_BAD "%s", error.text);
        return;
    }
    words_offer_bearing(game, ware, out);
    if (ware->chests < 0)
        text_addf(out, "\n" AS_BAD "You pawn a chest for it, and pay %d doubloons.",
                  -ware->stores.doubloons);
}

static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    const Dialog *dialog = state;
    const Game *game = viewer_game(viewer);
    bool roomy = sheet_is_roomy(viewer);
    choices->menu.width = WARES_WIDTH;
    choices->needs_enter = true;
    text_add(&choices->menu.title, "Wares" AS_DIM ", priced in doubloons");
    for (int32_t i = 0; i < game->offer_count; i++) {
        Text *label = choices_add(choices, (Choice){buy, {.verb = GAME_BUY, .choice = i}, 0});
        write_row(game, &game->offers[i], viewer->area.width >= WARES_WIDTH, label);
        if (!roomy && i == dialog->chosen) {
            text_add(label, "\n");
            write_about(game, &game->offers[i], label);
        }
    }
    text_add(choices_add(choices, (Choice){.run = see_chart}), AS_KEY "See the chart ahead");
    text_add(choices_add(choices, (Choice){.run = choice_order, .order.verb = GAME_LEAVE}),
             AS_KEY "Leave port");
}

static void draw_ware(const Viewer *viewer, Canvas *canvas, Rect frame, int32_t chosen)
{
    const Game *game = viewer_game(viewer);
    Look look = viewer_look(viewer, canvas);
    Text title = {0}, page = {0};
    Ink ink = INK_DIM;
    if (chosen < game->offer_count) {
        const Offer *ware = &game->offers[chosen];
        text_addf(&title, "%s" AS_DIM ", ", offer_name(ware));
        words_offer_sort(ware, &title);
        write_about(game, ware, &page);
        ink = page_ink(offer_ink(ware));
    } else {
        text_add(&title, "The way on");
        text_add(&page, "An event comes next, and then the choice of an island. Doubloons that you "
                        "do not spend stay with you.");
    }
    page_draw(canvas, look, page_draw_card(canvas, look, frame, title.bytes, ink, false),
              page.bytes, 0);
    text_free(&title);
    text_free(&page);
}

/* The harbour gives way to a build that needs its room. */
static void draw_side(const Viewer *viewer, Canvas *canvas, Rect frame)
{
    Look look = viewer_look(viewer, canvas);
    if (sheet_build_height(viewer, frame.width) + SCENE_HEIGHT <= frame.height) {
        Rect top = sheet_cut_top(&frame, SCENE_HEIGHT);
        drawing_of_port(canvas, look, (Point){top.x + (top.width - SCENE_WIDTH + 1) / 2, top.y});
    }
    sheet_draw_build(viewer, canvas, page_draw_box(canvas, look, frame, "Aboard"));
}

static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    Rect body = sheet_begin(viewer, canvas, "In port");
    Choices choices = dialog_list(state, viewer);
    if (sheet_is_roomy(viewer)) {
        draw_side(viewer, canvas, sheet_cut_right(&body, body.width - WARES_WIDTH));
        int32_t rows = int_max(body.height - choices.menu.count - 2, ABOUT_ROWS);
        draw_ware(viewer, canvas, sheet_cut_bottom(&body, rows), choices.menu.chosen);
    }
    dialog_draw_menu(state, &choices.menu, canvas, viewer_look(viewer, canvas), body);
    bool buys = choices.items[choices.menu.chosen].run == buy;
    menu_free(&choices.menu);
    Text hints = {0};
    viewer_hint(viewer, ACTION_LAUNCH, "leave", &hints);
    chart_ahead_hints(viewer, &hints);
    sheet_draw_keys(viewer, canvas, buys ? "buy" : "choose", &hints);
}

static bool press(void *state, Viewer *viewer, Press press)
{
    if (press.action != ACTION_LAUNCH)
        return chart_ahead_press(state, viewer, press);
    viewer_order(viewer, (GameOrder){.verb = GAME_LEAVE});
    return true;
}

static void open_port(void *state, Viewer *viewer)
{
    (void)viewer;
    *(Dialog *)state = (Dialog){.list = list};
}

const ScreenType port_screen = {
    .size = sizeof(Dialog),
    .open = open_port,
    .draw = draw,
    .press = press,
    .store = dialog_store,
    .load = dialog_load,
};
