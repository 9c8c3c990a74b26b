#include "screens/ships.h"

#include "screens/new_game.h"
#include "screens/sheet.h"
#include "view/drawings.h"
#include "view/words_build.h"
#include "voyage/game_records.h"

enum { LIST_WIDTH = 46 };

typedef struct {
    Dialog dialog;
    GameKind kind;
} ShipsScreen;

/* The choice's value is the ship. */
static void set_sail(void *state, Viewer *viewer, const Choice *choice)
{
    const ShipsScreen *screen = state;
    new_game_open_fresh(viewer, screen->kind, choice->value);
}

static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    const ShipsScreen *screen = state;
    choices->menu.width = LIST_WIDTH;
    choices->needs_enter = true;
    text_addf(&choices->menu.title, "A ship for your %s", game_kind_id((int32_t)screen->kind));
    for (int32_t index = 0; index < int_min(ship_count(), MENU_ITEMS_MAX); index++) {
        const ShipInfo *ship = &ship_info[index];
        Text *label = choices_add(choices, (Choice){.run = set_sail, .value = index});
        text_addf(label, AS_TITLE "%-14s%s%s", ship->rule.name, family_ink((int32_t)ship->family),
                  family_id((int32_t)ship->family));
        if (!sheet_is_roomy(viewer) && index == screen->dialog.chosen) {
            text_addf(label, "\n%s\n" AS_DIM, ship->rule.description);
            for (int32_t slot = 0; slot < SHIP_KIT; slot++)
                text_addf(label, "%s, ", tower_info[ship->kit[slot]].name);
            text_add(label, powder_info[ship->order].name);
        }
    }
}

static void write_ship(const ShipInfo *ship, Text *out)
{
    text_addf(out, "%s%s\n\n", family_ink((int32_t)ship->family), ship->pitch);
    text_addf(out, AS_DIM "Rule   " AS_GOLD "\t%s\n\n", ship->rule.description);
    for (int32_t slot = 0; slot < SHIP_KIT; slot++) {
        const TowerInfo *tower = &tower_info[ship->kit[slot]];
        text_addf(out, AS_DIM "%-7s" AS_TITLE "\t%s. " AS_TEXT "%s\n", slot == 0 ? "Towers" : "",
                  tower->name, tower->description);
    }
    text_addf(out, "\n" AS_DIM "Powder " AS_TITLE "\t%s. " AS_TEXT "%s\n",
              powder_info[ship->order].name, powder_info[ship->order].description);
}

static void draw_roomy(Dialog *dialog, const Viewer *viewer, Canvas *canvas, Rect body)
{
    Look look = viewer_look(viewer, canvas);
    Choices choices = dialog_list(dialog, viewer);
    int32_t chosen = choices.menu.chosen;
    Rect top = sheet_cut_top(&body, SCENE_HEIGHT + 1);
    Rect sea = sheet_cut_right(&top, top.width - LIST_WIDTH);
    dialog_draw_menu(dialog, &choices.menu, canvas, look, top);
    menu_free(&choices.menu);
    drawing_of_ship(canvas, look, (Point){sea.x + (sea.width - SCENE_WIDTH) / 2, sea.y + 1},
                    chosen);

    const ShipInfo *ship = &ship_info[chosen];
    Text title = {0}, page = {0};
    text_addf(&title, "%s" AS_DIM ": %d chests, and finds more %s relics", ship->rule.name,
              ship->chests, family_id((int32_t)ship->family));
    write_ship(ship, &page);
    Ink ink = page_ink(family_ink((int32_t)ship->family));
    page_draw(canvas, look, page_draw_card(canvas, look, body, title.bytes, ink, false), page.bytes,
              0);
    text_free(&title);
    text_free(&page);
}

static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    Rect body = sheet_clear(viewer, canvas);
    if (sheet_is_roomy(viewer))
        draw_roomy(state, viewer, canvas, body);
    else
        dialog_draw(state, viewer, canvas, body);
    dialog_draw_keys(viewer, canvas, "back", true);
}

static bool press(void *state, Viewer *viewer, Press press)
{
    if (press.action != ACTION_BACK)
        return dialog_answer(state, viewer, press);
    viewer_pop(viewer);
    return true;
}

const ScreenType ships_screen = {.size = sizeof(ShipsScreen), .draw = draw, .press = press};

/* After a game it starts on the ship that has just been sailed. */
void choice_ship(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state;
    int32_t ship = viewer->match ? viewer_game(viewer)->setup.ship : SHIP_SLOOP;
    ShipsScreen *screen = viewer_push(viewer, &ships_screen);
    *screen = (ShipsScreen){{.list = list, .chosen = ship}, (GameKind)choice->value};
}

void choice_new_game(void *state, Viewer *viewer, const Choice *choice)
{
    if (viewer->newcomer)
        new_game_open_fresh(viewer, (GameKind)choice->value, SHIP_SLOOP);
    else
        choice_ship(state, viewer, choice);
}
