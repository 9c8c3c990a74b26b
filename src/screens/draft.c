#include "screens/draft.h"

#include "screens/chart.h"
#include "screens/offer_trials.h"
#include "screens/scene.h"
#include "screens/sheet.h"
#include "view/drawings.h"
#include "view/words.h"

enum { MENU_WIDTH = 68, CARDS_WIDTH_MOST = 96, MAP_ROWS_KEPT = 16 };

_Static_assert(OFFERS_MAX + 2 <= MENU_ITEMS_MAX, "the menu has room for pass and redraw");

typedef struct {
    Dialog dialog; /* the offers, then pass, then redraw */
    OfferTrials trials;
} DraftScreen;

static bool lies_over_battle(const Viewer *viewer)
{
    return viewer_game(viewer)->stage != STAGE_DRAFT;
}

/* A save from another release may hold any number of offers. */
static bool has_cards(const Viewer *viewer)
{
    return sheet_is_roomy(viewer) && viewer_game(viewer)->offer_count == DRAFT_OFFERS;
}

/* A draft that was waiting behind this one opens at once, and must not get a second Enter. */
static void answer(void *state, Viewer *viewer, const Choice *choice)
{
    DraftScreen *screen = state;
    const Game *game = viewer_game(viewer);
    bool over_battle = lies_over_battle(viewer), picks = choice->order.verb == GAME_PICK;
    const char *name = picks ? offer_name(&game->offers[choice->order.choice]) : NULL;
    if (!viewer_order(viewer, choice->order))
        return;
    screen->dialog.chosen = 0;
    if (!over_battle || choice->order.verb == GAME_REDRAW)
        return;
    if (name)
        text_addf(viewer_message(viewer), AS_GOOD "Aboard: %s.", name);
    else
        text_addf(viewer_message(viewer), AS_GOLD "Passed up, for %d doubloons.", PASS_DOUBLOONS);
    if (game_has_draft(game))
        guard_raise(&viewer->guard);
    else
        viewer_pop(viewer);
}

/* A card has what it is at its head, and what it means for this build at its foot. */
static void write_head(const Offer *offer, Text *out)
{
    words_offer_sort(offer, out);
    text_add(out, "\n");
    words_offer_about(offer, out);
}

static void write_foot(const DraftScreen *screen, const Viewer *viewer, int32_t index, Text *out)
{
    const Game *game = viewer_game(viewer);
    words_offer_bearing(game, &game->offers[index], out);
    text_add(out, "\n");
    if (offer_trials_apply(viewer->match, index))
        offer_trials_write(&screen->trials, game, index, out);
}

static void write_title(const Game *game, Text *out)
{
    text_add(out, game->stage == STAGE_DRAFT ? "Plunder: take one" : "An offer: take one");
    if (game->drafts_due > 0)
        text_addf(out, AS_DIM " (%d more)", game->drafts_due);
}

static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    const DraftScreen *screen = state;
    const Game *game = viewer_game(viewer);
    choices->menu.width = MENU_WIDTH;
    choices->needs_enter = true;
    write_title(game, &choices->menu.title);
    for (int32_t i = 0; i < game->offer_count; i++) {
        Text *label = choices_add(choices, (Choice){answer, {.verb = GAME_PICK, .choice = i}, 0});
        if (!has_cards(viewer))
            text_addf(label, AS_TITLE "%s\n", offer_name(&game->offers[i]));
        if (has_cards(viewer) || i == screen->dialog.chosen) {
            write_head(&game->offers[i], label);
            write_foot(screen, viewer, i, label);
        }
    }
    int32_t price = game_redraw_price(game);
    text_addf(choices_add(choices, (Choice){.run = answer, .order.verb = GAME_PASS}),
              AS_TITLE "Pass" AS_GOLD " +%d doubloons", PASS_DOUBLOONS);
    bool open = price <= game->battle.stores.doubloons;
    text_addf(choices_add(choices, (Choice){.run = answer, .order.verb = GAME_REDRAW}),
              "%sRedraw%s for %d" AS_DIM " of your %d", open ? AS_TITLE : AS_DIM,
              open ? AS_GOLD : AS_DIM, price, game->battle.stores.doubloons);
}

static int32_t card_width(Rect row)
{
    return row.width / DRAFT_OFFERS;
}

/* With its border, and without an emblem. */
static int32_t cards_height(const Menu *menu, Rect row)
{
    int32_t width = page_box_inside((Rect){.width = card_width(row)}).width, height = 0;
    for (int32_t i = 0; i < DRAFT_OFFERS; i++)
        height = int_max(height, page_height(menu->items[i].bytes, width));
    return height + 2;
}

/* With so many `spare` rows, it has an emblem too. */
static void draw_face(const DraftScreen *screen, const Viewer *viewer, Canvas *canvas,
                      int32_t index, Rect face, int32_t spare)
{
    const Offer *offer = &viewer_game(viewer)->offers[index];
    Look look = viewer_look(viewer, canvas);
    if (spare >= EMBLEM_HEIGHT) {
        Rect top = sheet_cut_top(&face, EMBLEM_HEIGHT + (spare > EMBLEM_HEIGHT + 1));
        drawing_of_offer(canvas, look, (Point){top.x + (top.width - EMBLEM_WIDTH) / 2, top.y},
                         offer);
    }
    Text head = {0}, foot = {0};
    write_head(offer, &head);
    write_foot(screen, viewer, index, &foot);
    page_draw(canvas, look, sheet_cut_bottom(&face, page_height(foot.bytes, face.width)),
              foot.bytes, 0);
    page_draw(canvas, look, face, head.bytes, 0);
    text_free(&head);
    text_free(&foot);
}

static void draw_cards(DraftScreen *screen, const Viewer *viewer, Canvas *canvas, const Menu *menu,
                       Rect row)
{
    Look look = viewer_look(viewer, canvas);
    int32_t width = card_width(row), left = row.x + row.width % DRAFT_OFFERS / 2;
    for (int32_t i = 0; i < DRAFT_OFFERS; i++) {
        const Offer *offer = &viewer_game(viewer)->offers[i];
        bool chosen = i == menu->chosen && !viewer_is_spectator(viewer);
        Rect frame = screen->dialog.places[i] = (Rect){left + i * width, row.y, width, row.height};
        Text title = {0};
        text_addf(&title, "%s%d %s%s", chosen ? AS_CHOSEN : AS_KEY, i + 1, chosen ? "" : AS_TITLE,
                  offer_name(offer));
        Rect face =
            page_draw_card(canvas, look, frame, title.bytes, page_ink(offer_ink(offer)), chosen);
        text_free(&title);
        draw_face(screen, viewer, canvas, i, face, row.height - cards_height(menu, row));
        if (chosen)
            canvas->cursor = (Point){face.x + 1, frame.y};
    }
}

/* The row under the cards. Each button has the width of a card, and the first place has `label`. */
static void draw_buttons(Dialog *dialog, const Viewer *viewer, Canvas *canvas, const Menu *menu,
                         Rect row, const char *label)
{
    static const Action actions[] = {ACTION_PASS, ACTION_REDRAW};
    Look look = viewer_look(viewer, canvas);
    int32_t width = card_width(row);
    page_draw(canvas, look, row, label, 0);
    for (int32_t i = 0; i < COUNT_OF(actions); i++) {
        int32_t item = DRAFT_OFFERS + i;
        Rect place = dialog->places[item] = (Rect){row.x + (i + 1) * width + 1, row.y, width, 1};
        bool chosen = item == menu->chosen;
        Text button = {0};
        text_addf(&button, "%s%s " AS_TEXT "%s", chosen ? AS_CHOSEN ">" : AS_KEY " ",
                  viewer_key(viewer, actions[i]), menu->items[item].bytes);
        page_draw(canvas, look, place, button.bytes, 0);
        text_free(&button);
        if (chosen)
            canvas->cursor = (Point){place.x, place.y};
    }
}

/* The cards take the foot of the map, and have emblems only if most of it is left above them. */
static void draw_over_battle(DraftScreen *screen, Viewer *viewer, Canvas *canvas, const Menu *menu)
{
    Dialog *dialog = &screen->dialog;
    Look look = viewer_look(viewer, canvas);
    Rect map = scene_draw_behind(viewer, canvas, NULL);
    Rect room = {0, 1, canvas->width, canvas->height - 2};
    if (!has_cards(viewer)) {
        dialog_draw_menu(dialog, menu, canvas, look, menu_frame(menu, room));
        return;
    }
    /* They cover the battle's own hints and message, so the message is told again above them. */
    Rect row = {0, 0, int_min(canvas->width, CARDS_WIDTH_MOST), 0};
    int32_t height = cards_height(menu, row) + 1;
    height += room.height - height >= MAP_ROWS_KEPT ? EMBLEM_HEIGHT : 0;
    Rect foot = sheet_cut_bottom(&room, int_min(height, room.height));
    page_draw(canvas, look, foot, "", 0);
    if (viewer->message.length > 0)
        page_draw_bar(canvas, look, sheet_cut_bottom(&room, 1), viewer->message.bytes, "");
    foot = (Rect){int_max(map.width - row.width, 0) / 2, foot.y, row.width, foot.height};
    Text label = {0};
    text_addf(&label, AS_GOLD " %s", menu->title.bytes);
    draw_buttons(dialog, viewer, canvas, menu, sheet_cut_bottom(&foot, 1), label.bytes);
    text_free(&label);
    draw_cards(screen, viewer, canvas, menu, foot);
}

static void draw_at_sea(DraftScreen *screen, const Viewer *viewer, Canvas *canvas, const Menu *menu)
{
    Dialog *dialog = &screen->dialog;
    Look look = viewer_look(viewer, canvas);
    Rect body = sheet_begin(viewer, canvas, menu->title.bytes);
    if (!has_cards(viewer)) {
        dialog_draw_menu(dialog, menu, canvas, look, menu_frame(menu, body));
        return;
    }
    int32_t below = 1 + sheet_build_height(viewer, body.width);
    int32_t least = cards_height(menu, body);
    int32_t height = int_clamp(body.height - below, least, least + EMBLEM_HEIGHT + 2);
    draw_cards(screen, viewer, canvas, menu, sheet_cut_top(&body, height));
    draw_buttons(dialog, viewer, canvas, menu, sheet_cut_top(&body, 1), "");
    sheet_draw_build(viewer, canvas, page_draw_box(canvas, look, body, "Aboard"));
}

static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    Choices choices = dialog_list(state, viewer);
    Text hints = {0};
    if (lies_over_battle(viewer))
        viewer_hint(viewer, ACTION_BACK, "later", &hints);
    viewer_hint_pair(viewer, ACTION_LEFT, ACTION_RIGHT, "move", &hints);
    chart_ahead_hints(viewer, &hints);
    if (lies_over_battle(viewer)) {
        draw_over_battle(state, viewer, canvas, &choices.menu);
        dialog_draw_hints(viewer, canvas, "take", &hints, !has_cards(viewer));
    } else {
        draw_at_sea(state, viewer, canvas, &choices.menu);
        sheet_draw_keys(viewer, canvas, "take", &hints);
    }
    menu_free(&choices.menu);
}

static bool press(void *state, Viewer *viewer, Press press)
{
    Action action = press.action;
    if (action == ACTION_PASS || action == ACTION_REDRAW)
        answer(state, viewer,
               &(Choice){.order.verb = action == ACTION_PASS ? GAME_PASS : GAME_REDRAW});
    else if ((action == ACTION_BACK || action == ACTION_OFFER) && lies_over_battle(viewer))
        viewer_pop(viewer);
    else
        return chart_ahead_press(state, viewer, press);
    return true;
}

void draft_work(void *state, const Viewer *viewer, int64_t now, AppRequest *request)
{
    DraftScreen *screen = state;
    int32_t done = screen->trials.done;
    if (!offer_trials_work(&screen->trials, viewer->match))
        return;
    request->wake_at = now;
    request->redraw |= screen->trials.done != done;
}

static void open_draft(void *state, Viewer *viewer)
{
    (void)viewer;
    *(DraftScreen *)state = (DraftScreen){.dialog.list = list};
}

static void close_draft(void *state)
{
    DraftScreen *screen = state;
    offer_trials_free(&screen->trials);
}

/* Its note is also set when it is the stage's own screen, which must not then be opened twice. */
static bool load(void *state, Viewer *viewer, const Notes *notes)
{
    bool is_stage = viewer->screens.count == 1;
    return dialog_load(state, viewer, notes) &&
           (is_stage || (lies_over_battle(viewer) && game_has_draft(viewer_game(viewer))));
}

const ScreenType draft_screen = {
    .size = sizeof(DraftScreen),
    .note = "draft",
    .open = open_draft,
    .close = close_draft,
    .draw = draw,
    .press = press,
    .store = dialog_store,
    .load = load,
};
