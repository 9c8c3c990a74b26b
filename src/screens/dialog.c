#include "screens/helm.h"
#include "screens/screen.h"

Text *dialog_add(Dialog *dialog, Choice choice)
{
    dialog->choices[dialog->menu.count] = choice;
    return menu_add(&dialog->menu);
}

static Dialog dialog_make(const Play *play)
{
    Dialog dialog = {0};
    screen_shown(play)->offer(play, &dialog);
    dialog.menu.chosen = int_clamp(play->stance.choice, 0, dialog.menu.count - 1);
    return dialog;
}

void dialog_draw(Play *play, Canvas *canvas, Rect room)
{
    Dialog dialog = dialog_make(play);
    play->dialog = menu_frame(&dialog.menu, room);
    menu_draw(&dialog.menu, canvas, play_look(play, canvas), play->dialog);
    menu_free(&dialog.menu);
}

void dialog_draw_keys(const Play *play, Canvas *canvas, const char *back_label, bool with_message)
{
    Text left = {0}, right = {0};
    if (play->guard.turned_away) {
        text_add(&left, AS_GOLD "Let go of the keys for a moment.");
    } else if (play->message.length > 0 && with_message) {
        text_add(&left, play->message.bytes);
    } else if (!play_is_spectator(play)) {
        play_hint(play, ACTION_CONFIRM, "choose", &left);
        if (back_label)
            play_hint(play, ACTION_BACK, back_label, &left);
        text_addf(&left, AS_KEY "%s %s " AS_TEXT "move", play_key(play, ACTION_UP),
                  play_key(play, ACTION_DOWN));
    }
    play_hint(play, ACTION_QUIT, "quit", &right);
    play_hint(play, ACTION_HELP, "help", &right);
    page_draw_row(canvas, play_look(play, canvas), canvas->height - 1, &left, &right);
}

/* Points at a choice, and takes it if `surely` or if it is not a weighty one. */
static void point_at(Play *play, const Dialog *dialog, int32_t index, bool surely)
{
    if (index >= dialog->menu.count) {
        play_refuse(play, "there is no such choice");
        return;
    }
    play->stance.choice = index;
    if (surely || !dialog->weighty)
        dialog->choices[index].run(play, &dialog->choices[index]);
    else
        text_addf(play_message(play), AS_KEY "%s " AS_TITLE "confirms choice %d.",
                  play_key(play, ACTION_CONFIRM), index + 1);
}

static int32_t step_of(Action action)
{
    if (action == ACTION_DOWN || action == ACTION_RIGHT || action == ACTION_NEXT_SITE)
        return 1;
    return action == ACTION_UP || action == ACTION_LEFT || action == ACTION_PREVIOUS_SITE ? -1 : 0;
}

bool dialog_act(Play *play, Action action)
{
    Dialog dialog = dialog_make(play);
    const Menu *menu = &dialog.menu;
    bool taken = true;
    if (action == ACTION_CONFIRM)
        point_at(play, &dialog, menu->chosen, true);
    else if (action >= ACTION_CHOOSE_1 && action <= ACTION_CHOOSE_6)
        point_at(play, &dialog, (int32_t)(action - ACTION_CHOOSE_1), false);
    else if (step_of(action) != 0 && menu->count > 0)
        play->stance.choice = (menu->chosen + step_of(action) + menu->count) % menu->count;
    else
        taken = false;
    menu_free(&dialog.menu);
    return taken;
}

GameOrder dialog_chosen_order(const Play *play)
{
    Dialog dialog = dialog_make(play);
    menu_free(&dialog.menu);
    return dialog.choices[dialog.menu.chosen].order;
}

void dialog_choose(Play *play, int32_t index)
{
    Dialog dialog = dialog_make(play);
    point_at(play, &dialog, index, false);
    menu_free(&dialog.menu);
}

void dialog_click(Play *play, Point cell)
{
    Dialog dialog = dialog_make(play);
    int32_t index = menu_pick(&dialog.menu, play->dialog, cell);
    if (index >= 0)
        point_at(play, &dialog, index, index == dialog.menu.chosen);
    menu_free(&dialog.menu);
}

void choice_order(Play *play, const Choice *choice)
{
    helm_order(play, choice->order);
}

void choice_quit(Play *play, const Choice *choice)
{
    (void)choice;
    play->quit = true;
}
