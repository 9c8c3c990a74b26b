#include "screens/draft.h"

#include "screens/dialog.h"
#include "screens/scene.h"
#include "view/words.h"
#include "view/words_game.h"

enum { DRAFT_WIDTH = 68 };

static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    (void)state;
    const Game *game = viewer_game(viewer);
    choices->menu.width = DRAFT_WIDTH;
    choices->needs_enter = true;
    text_add(&choices->menu.title, "Plunder: take one");
    words_build_names(game, &choices->menu.intro);
    for (int32_t i = 0; i < game->offer_count; i++) {
        GameOrder pick = {.verb = GAME_PICK, .choice = i};
        Text *label = choices_add(choices, (Choice){.run = choice_order, .order = pick});
        words_offer(game->offers[i], MEDIUM_SCREEN, label);
        text_add(label, i + 1 < game->offer_count ? "\n " : "");
    }
}

static void open_draft(void *state, Viewer *viewer)
{
    (void)viewer;
    *(Dialog *)state = (Dialog){.list = list};
}

static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    dialog_draw(state, viewer, canvas, scene_draw_behind(viewer, canvas, NULL));
    dialog_draw_keys(viewer, canvas, NULL, false);
}

const ScreenType draft_screen = {
    .size = sizeof(Dialog),
    .open = open_draft,
    .draw = draw,
    .press = dialog_answer,
    .store = dialog_store,
    .load = dialog_load,
};
