/* A tower's card: upgrade it, give it an order, or sell it. Time stands still while it is open. */
#include "battle/query.h"
#include "screens/helm.h"
#include "screens/scene.h"
#include "screens/screen.h"
#include "view/words.h"

enum { CARD_WIDTH = 44, CARD_GAP = 3 };

static void order_and_close(Play *play, const Choice *choice)
{
    if (helm_order(play, choice->order))
        play->stance.card = false;
}

/* The label starts dim if the order would be refused; choosing it then says why. */
static Text *add_order(const Play *play, Dialog *dialog, ChoiceRun *run, Order order)
{
    Text *label = dialog_add(dialog, (Choice){.run = run, .order = game_order_of(order)});
    text_add(label, order_check(play_battle(play), &order, NULL) ? AS_TITLE : AS_DIM);
    return label;
}

static void offer_upgrade(const Play *play, const Tower *tower, int32_t grade, Dialog *dialog)
{
    const Battle *battle = play_battle(play);
    const char *name = tower_info[tower->kind].grades[grade].name;
    int32_t price = battle_upgrade_price(battle, tower, grade);
    Text *label = add_order(play, dialog, order_and_close, order_upgrade(tower, grade));
    text_addf(label, "%s %s%dg\n", name ? name : "Upgrade", price > battle->gold ? AS_BAD : AS_GOLD,
              price);
    words_upgrade(battle, tower, grade, label);
}

static void offer(const Play *play, Dialog *dialog)
{
    const Battle *battle = play_battle(play);
    const Tower *tower = battle_tower_at(battle, play->stance.cursor);
    dialog->menu.width = CARD_WIDTH;
    words_tower_name(tower, &dialog->menu.title);
    words_tower(tower, &dialog->menu.intro);
    text_add(&dialog->menu.intro, "\n");
    for (int32_t grade = 0; grade < GRADE_COUNT; grade++)
        if (grade_follows(tower->kind, tower->grade, grade))
            offer_upgrade(play, tower, grade, dialog);
    if (figures_take_aim(&tower->figures)) {
        Order aim = {.verb = VERB_AIM, .at = tower->at, .aim = (tower->aim + 1) % AIM_COUNT};
        text_addf(add_order(play, dialog, choice_order, aim), "Aim: %s\n" AS_DIM "%s",
                  aim_info[tower->aim].id, aim_info[tower->aim].description);
    }
    text_addf(add_order(play, dialog, order_and_close, (Order){.verb = VERB_SELL, .at = tower->at}),
              "Sell " AS_GOLD "+%dg", battle_sale_value(battle, tower));
}

/* Beside the tower, on the side with more room, so that its reach stays in view. */
static void draw(Play *play, Canvas *canvas)
{
    Point tower;
    Rect room = scene_draw_backdrop(play, canvas, &tower);
    int32_t right = room.width - tower.x - 2 - CARD_GAP, left = tower.x - CARD_GAP;
    if (int_max(left, right) >= SCREEN_MIN_WIDTH - 2 * CARD_GAP) {
        room.x = left > right ? 0 : room.width - right;
        room.width = int_max(left, right);
    }
    dialog_draw(play, canvas, room);
    dialog_draw_keys(play, canvas, "close", false);
}

static bool act(Play *play, Action action)
{
    if (action == ACTION_NEXT_TOWER) {
        play->stance.choice = 0;
        return battle_act_on_view(play, action);
    }
    /* These leave the card and go on to do what they do on the map. */
    bool passes = action == ACTION_UNDO || action == ACTION_LAUNCH;
    if (action != ACTION_BACK && !passes)
        return false;
    play->stance.card = false;
    return !passes || battle_screen.act(play, action);
}

const Screen card_screen = {draw, offer, act};
