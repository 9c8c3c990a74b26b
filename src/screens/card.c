#include "screens/card.h"

#include "battle/query.h"
#include "screens/controls.h"
#include "screens/dialog.h"
#include "screens/scene.h"
#include "view/words.h"

enum { CARD_WIDTH = 44, CARD_GAP = 3 };

static void order_and_close(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state;
    if (viewer_order(viewer, choice->order))
        viewer_pop(viewer);
}

/* The label is dim if the order would be refused; choosing it then says why. */
static Text *add_order(const Battle *battle, Choices *choices, ChoiceRun *run, Order order)
{
    Text *label = choices_add(choices, (Choice){.run = run, .order = game_order_of(order)});
    text_add(label, order_check(battle, &order, NULL) ? AS_TITLE : AS_DIM);
    return label;
}

static void add_upgrade(const Battle *battle, const Tower *tower, int32_t grade, Choices *choices)
{
    Text *label = add_order(battle, choices, order_and_close, order_upgrade(tower, grade));
    words_upgrade_price(battle, tower, grade, label);
    text_add(label, "\n");
    words_upgrade(battle, tower, grade, label);
}

static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    (void)state;
    const Battle *battle = viewer_battle(viewer);
    const Tower *tower = battle_tower_at(battle, viewer->cursor);
    choices->menu.width = CARD_WIDTH;
    words_tower_name(tower, &choices->menu.title);
    words_tower(tower, &choices->menu.intro);
    words_tower_refits(battle, tower->kind, &choices->menu.intro);
    text_add(&choices->menu.intro, "\n");
    for (int32_t grade = 0; grade < GRADE_COUNT; grade++)
        if (grade_follows(tower->kind, tower->grade, grade))
            add_upgrade(battle, tower, grade, choices);
    /* Enter twice upgrades a tower, so on one that is finished it must do no harm. */
    if (choices->menu.count == 0)
        text_add(choices_add(choices, (Choice){.run = choice_close}),
                 AS_TITLE "Keep it" AS_DIM ": it has no more upgrades");
    if (figures_take_aim(&tower->figures)) {
        Order aim = {.verb = VERB_AIM, .at = tower->at, .aim = (tower->aim + 1) % AIM_COUNT};
        text_addf(add_order(battle, choices, choice_order, aim), "Aim: %s%s\n" AS_DIM "%s",
                  aim_info[tower->aim].id, tower->drilling ? ", once this wave is over" : "",
                  aim_info[tower->aim].description);
    }
    Order sell = {.verb = VERB_SELL, .at = tower->at};
    text_addf(add_order(battle, choices, order_and_close, sell), "Sell " AS_GOLD "+%dg",
              battle_sale_value(battle, tower));
}

static void open_card(void *state, Viewer *viewer)
{
    (void)viewer;
    *(Dialog *)state = (Dialog){.list = list};
}

/* It goes beside the tower, on the side with more room, so that the reach stays in view. */
static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    Point tower;
    Rect room = scene_draw_behind(viewer, canvas, &tower);
    int32_t right = room.width - tower.x - 2 - CARD_GAP, left = tower.x - CARD_GAP;
    if (int_max(left, right) >= SCREEN_MIN_WIDTH - 2 * CARD_GAP) {
        room.x = left > right ? 0 : room.width - right;
        room.width = int_max(left, right);
    }
    dialog_draw(state, viewer, canvas, room);
    dialog_draw_keys(viewer, canvas, "close", false);
}

/* Undo, upgrade and launch close the card, and then do what they do on the map. */
static bool press(void *state, Viewer *viewer, Press press)
{
    Dialog *dialog = state;
    switch (press.action) {
    case ACTION_NEXT_TOWER:
        dialog->chosen = 0;
        return controls_view(viewer, press.action);
    case ACTION_BACK:
        viewer_pop(viewer);
        return true;
    case ACTION_UNDO:
    case ACTION_UPGRADE:
    case ACTION_LAUNCH:
        viewer_pop(viewer);
        return viewer_press(viewer, press);
    default:
        return dialog_answer(dialog, viewer, press);
    }
}

static bool intent(const void *state, const Viewer *viewer, Order *order)
{
    Choice choice = dialog_chosen(state, viewer);
    *order = choice.order.order;
    return choice.run != choice_close;
}

static bool load(void *state, Viewer *viewer, const Notes *notes)
{
    const Battle *battle = viewer_battle(viewer);
    return !battle_is_over(battle) && battle_tower_at(battle, viewer->cursor) &&
           dialog_load(state, viewer, notes);
}

const ScreenType card_screen = {
    .size = sizeof(Dialog),
    .note = "card",
    .open = open_card,
    .draw = draw,
    .press = press,
    .intent = intent,
    .store = dialog_store,
    .load = load,
};
