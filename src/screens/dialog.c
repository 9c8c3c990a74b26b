#include "screens/dialog.h"

Text *choices_add(Choices *choices, Choice choice)
{
    choices->items[choices->menu.count] = choice;
    return menu_add(&choices->menu);
}

void choice_order(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state;
    viewer_order(viewer, choice->order);
}

void choice_close(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state, (void)choice;
    viewer_pop(viewer);
}

void choice_quit(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state, (void)choice;
    viewer->quit = true;
}

Choices dialog_list(const Dialog *dialog, const Viewer *viewer)
{
    Choices choices = {0};
    dialog->list(dialog, viewer, &choices);
    choices.menu.chosen = int_clamp(dialog->chosen, 0, choices.menu.count - 1);
    return choices;
}

void dialog_draw_menu(Dialog *dialog, const Menu *menu, Canvas *canvas, Look look, Rect frame)
{
    dialog->frame = frame;
    for (int32_t i = 0; i < menu->count; i++)
        dialog->places[i] = menu_place(menu, frame, i);
    menu_draw(menu, canvas, look, frame);
}

void dialog_draw(Dialog *dialog, const Viewer *viewer, Canvas *canvas, Rect room)
{
    Choices choices = dialog_list(dialog, viewer);
    dialog_draw_menu(dialog, &choices.menu, canvas, viewer_look(viewer, canvas),
                     menu_frame(&choices.menu, room));
    menu_free(&choices.menu);
}

void dialog_draw_hints(const Viewer *viewer, Canvas *canvas, const char *confirm_label, Text *hints,
                       bool with_message)
{
    Text left = {0}, right = {0};
    if (viewer->guard.turned_away) {
        text_add(&left, AS_GOLD "Let go of the keys for a moment.");
    } else if (viewer->message.length > 0 && with_message) {
        bool ended = viewer->message.bytes[viewer->message.length - 1] == '\n';
        text_addf(&left, "%s%s%s", viewer->message.bytes, ended ? "" : "\n", text_string(hints));
    } else if (!viewer_is_spectator(viewer)) {
        viewer_hint(viewer, ACTION_CONFIRM, confirm_label, &left);
        text_add(&left, text_string(hints));
    }
    viewer_hint(viewer, ACTION_QUIT, "quit", &right);
    viewer_hint(viewer, ACTION_HELP, "help", &right);
    page_draw_row(canvas, viewer_look(viewer, canvas), canvas->height - 1, &left, &right);
    text_free(hints);
}

void dialog_draw_keys(const Viewer *viewer, Canvas *canvas, const char *back_label,
                      bool with_message)
{
    Text hints = {0};
    if (back_label)
        viewer_hint(viewer, ACTION_BACK, back_label, &hints);
    viewer_hint_pair(viewer, ACTION_UP, ACTION_DOWN, "move", &hints);
    dialog_draw_hints(viewer, canvas, "choose", &hints, with_message);
}

Choice dialog_chosen(const Dialog *dialog, const Viewer *viewer)
{
    Choices choices = dialog_list(dialog, viewer);
    menu_free(&choices.menu);
    return choices.items[choices.menu.chosen];
}

/* Points at a choice, and takes it unless it needs Enter and has not been `confirmed`. */
static void choose(Dialog *dialog, Viewer *viewer, const Choices *choices, int32_t index,
                   bool confirmed)
{
    if (index >= choices->menu.count) {
        viewer_refuse(viewer, "there is no such choice");
        return;
    }
    dialog->chosen = index;
    if (confirmed || !choices->needs_enter)
        choices->items[index].run(dialog, viewer, &choices->items[index]);
    else
        text_addf(viewer_message(viewer), AS_KEY "%s " AS_TITLE "confirms choice %d.",
                  viewer_key(viewer, ACTION_CONFIRM), index + 1);
}

/* There are actions for six choices, and a digit that is bound to nothing reaches the rest. */
static int32_t index_named_by(Press press)
{
    if (press.action >= ACTION_CHOOSE_1 && press.action <= ACTION_CHOOSE_6)
        return (int32_t)(press.action - ACTION_CHOOSE_1);
    KeyCode digit = key_in_us_layout(press.key.code);
    bool free_digit = press.action == ACTION_NONE && digit >= '1' && digit <= '9';
    return free_digit ? (int32_t)digit - '1' : NONE;
}

static int32_t index_at(const Dialog *dialog, int32_t count, Point cell)
{
    for (int32_t i = 0; i < count; i++)
        if (rect_contains(dialog->places[i], cell))
            return i;
    return NONE;
}

static int32_t step_of(Action action)
{
    if (action == ACTION_DOWN || action == ACTION_RIGHT || action == ACTION_NEXT_SITE)
        return 1;
    return action == ACTION_UP || action == ACTION_LEFT || action == ACTION_PREVIOUS_SITE ? -1 : 0;
}

bool dialog_answer(void *state, Viewer *viewer, Press press)
{
    Dialog *dialog = state;
    Choices choices = dialog_list(dialog, viewer);
    const Menu *menu = &choices.menu;
    bool click = press.key.code == PRESS_CLICK, taken = true;
    int32_t index = click ? index_at(dialog, menu->count, press.key.at) : index_named_by(press);
    if (index >= 0)
        choose(dialog, viewer, &choices, index, click && index == menu->chosen);
    else if (press.action == ACTION_CONFIRM && menu->count > 0)
        choose(dialog, viewer, &choices, menu->chosen, true);
    else if (step_of(press.action) != 0 && menu->count > 0)
        dialog->chosen = (menu->chosen + step_of(press.action) + menu->count) % menu->count;
    else
        taken = false;
    menu_free(&choices.menu);
    return taken;
}

void dialog_store(const void *state, Notes *notes)
{
    const Dialog *dialog = state;
    notes_set(notes, "choice", dialog->chosen);
}

bool dialog_load(void *state, Viewer *viewer, const Notes *notes)
{
    (void)viewer;
    Dialog *dialog = state;
    dialog->chosen = notes_get(notes, "choice", 0, MENU_ITEMS_MAX - 1, 0);
    return true;
}
