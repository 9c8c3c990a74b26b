#include "editor/questions.h"

#include <string.h>

enum { CHOICES = 3, MENU_WIDTH = 44 };

static void clear_lanes(Editor *editor)
{
    paint_lanes_away(&editor->map);
    editor_map_changed(editor);
}

static void clear_to_sea(Editor *editor)
{
    Rect whole = {0, 0, editor->map.width, editor->map.height};
    FOR_EACH_POINT(at, whole)
        map_set_tile(&editor->map, at, TILE_SEA);
    editor_map_changed(editor);
}

static void clear_to_meadow(Editor *editor)
{
    clear_to_sea(editor);
    paint_fill(&editor->map, TILE_MEADOW, editor->cursor);
}

static void save_and_quit(Editor *editor)
{
    editor->quit = editor_save(editor);
}

static void draft_and_quit(Editor *editor)
{
    Error error;
    editor->quit = edited_file_keep_draft(&editor->file, &editor->map, &error);
    if (!editor->quit)
        editor_refuse(editor, error.text);
}

static void discard_and_quit(Editor *editor)
{
    editor->quit = editor->discard = true;
}

typedef struct {
    const char *label;
    void (*run)(Editor *editor);
    bool irreversible; /* so its digit only selects it, and Enter must follow */
} Answer;

typedef struct {
    const char *title, *intro;
    Answer answers[CHOICES];
} Question;

static const Question questions[] = {
    [MODE_CLEAR] = {"Clear",
                    "",
                    {{"The lanes, the docks and the hoard", clear_lanes, false},
                     {"Everything, to open sea", clear_to_sea, false},
                     {"Everything, to meadow", clear_to_meadow, false}}},
    [MODE_QUIT] = {"Quit",
                   "This map is not saved.\n\n",
                   {{"Save it and quit", save_and_quit, false},
                    {"Quit, and keep it as a draft", draft_and_quit, false},
                    {"Quit, and throw the changes away", discard_and_quit, true}}},
};

Menu question_menu(const Editor *editor)
{
    const Question *question = &questions[editor->mode];
    Menu menu = {.chosen = editor->choice, .width = MENU_WIDTH};
    text_add(&menu.title, question->title);
    text_add(&menu.intro, question->intro);
    for (int32_t i = 0; i < CHOICES; i++)
        text_add(menu_add(&menu), question->answers[i].label);
    return menu;
}

/* The answer that a digit or a click selects, or -1. */
static int32_t picked_answer(const Editor *editor, Key key)
{
    KeyCode digit = key_in_us_layout(key.code);
    if (key.code != PRESS_CLICK)
        return digit >= '1' && digit < '1' + CHOICES ? (int32_t)digit - '1' : -1;
    Menu menu = question_menu(editor);
    int32_t item = menu_pick(&menu, menu_frame(&menu, canvas_rect(&editor->screen)), key.at);
    menu_free(&menu);
    return item;
}

void question_press(Editor *editor, Key key)
{
    const Answer *answers = questions[editor->mode].answers;
    int32_t action = keymap_action(&editor->keys, key.code), picked = picked_answer(editor, key);
    if (picked >= 0)
        editor->choice = picked;
    else if (action == EDIT_UP || action == EDIT_DOWN)
        editor->choice = int_clamp(editor->choice + (action == EDIT_UP ? -1 : 1), 0, CHOICES - 1);
    else if (action == EDIT_BACK)
        editor->mode = MODE_PAINT;
    if (picked >= 0 ? !answers[picked].irreversible : action == EDIT_CONFIRM) {
        editor->mode = MODE_PAINT;
        answers[editor->choice].run(editor);
        editor_commit(editor);
    }
}

/* On terminals such as the Wyse, Backspace sends what Left does. */
void question_type_name(Editor *editor, KeyCode key)
{
    char *name = editor->name;
    int32_t length = utf8_count(name);
    if ((key == PRESS_BACKSPACE || key == PRESS_LEFT) && length > 0) {
        name[utf8_prefix(name, length - 1)] = '\0';
    } else if (key_is_character(key) && (length > 0 || key != ' ') && length < NAME_LENGTH_MAX) {
        stpcpy(name + strlen(name), utf8_encode((int32_t)key).text);
    } else if (key == PRESS_ENTER && length > 0) {
        map_set_field(&editor->map, "name", name);
        editor_map_changed(editor);
        editor_commit(editor);
    }
    if (key == PRESS_ENTER || key == PRESS_ESCAPE)
        editor->mode = MODE_PAINT;
}
