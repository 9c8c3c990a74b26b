#include "screens/title.h"

#include "format/fresh_seed.h"
#include "format/scores.h"
#include "match/aside.h"
#include "screens/aside.h"
#include "screens/lobby.h"
#include "screens/new_game.h"
#include "screens/ships.h"
#include "screens/text_page.h"

enum { HEIGHT_FOR_LOGO = 22, SCORES_SHOWN = 10 };

/* What was on disk when it opened. */
typedef struct {
    Dialog dialog;
    Saved saved[GAME_KINDS];
    GameKind newest;
    bool any_aside;
    int32_t level_most;
} Title;

static const char logo[] =
    AS_GOLD "       ____  _\n" AS_GOLD "      / ___|| | __ ___  _ __  _ __  _   _\n" AS_GOLD
            "      \\___ \\| |/ // _ \\| '__|| '__|| | | |\n" AS_GOLD
            "       ___) |   <|  __/| |   | |   | |_| |\n" AS_GOLD
            "      |____/|_|\\_\\\\___||_|   |_|    \\__, |\n" AS_DIM
            "      Ten chests. Six islands.      " AS_GOLD "|___/\n\n";

static void start_daily(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state, (void)choice;
    new_game_open_voyage(viewer, seed_today(), NONE);
}

static void cycle_level(void *state, Viewer *viewer, const Choice *choice)
{
    (void)choice;
    const Title *title = state;
    viewer->level = (viewer->level + 1) % (title->level_most + 1);
    text_add(viewer_message(viewer), level_info[viewer->level].description);
}

static void show_scores(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state, (void)choice;
    Scores scores;
    Error error;
    Text page = {0};
    if (!scores_read(&scores, &error))
        text_addf(&page, AS_BAD "%s\n", error.text);
    for (int32_t kind = GAME_KINDS - 1; kind >= 0; kind--) {
        text_addf(&page, "\n" AS_GOLD "Best %s\n", kind == GAME_VOYAGE ? "voyages" : "skirmishes");
        scores.best[kind].count = int_min(scores.best[kind].count, SCORES_SHOWN);
        scores_tabulate_builds(&scores, (GameKind)kind, &page);
    }
    text_page_open(viewer, "Scores", &page);
}

static void show_aside(void *state, Viewer *viewer, const Choice *choice)
{
    (void)state, (void)choice;
    viewer_push(viewer, &aside_screen);
}

static void add_saved(const Title *title, GameKind kind, Choices *choices)
{
    const Saved *saved = &title->saved[kind];
    if (saved->state == SAVED_GAME)
        text_addf(choices_add(choices, (Choice){.run = choice_resume, .value = (int32_t)kind}),
                  AS_TITLE "Continue" AS_DIM ": \t%s", saved->about.text);
    else if (saved->state == SAVED_UNREADABLE)
        text_addf(&choices->menu.intro, AS_BAD "%s\n\n", saved->about.text);
}

static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    const Title *title = state;
    choices->menu.width = LOBBY_WIDTH;
    if (viewer->area.height >= HEIGHT_FOR_LOGO &&
        page_box_inside(viewer->area).width >= LOBBY_WIDTH)
        text_add(&choices->menu.intro, logo);
    else
        text_add(&choices->menu.title, "Skerry");
    add_saved(title, title->newest, choices);
    add_saved(title, title->newest == GAME_VOYAGE ? GAME_SKIRMISH : GAME_VOYAGE, choices);
    text_add(choices_add(choices, (Choice){.run = choice_new_game, .value = GAME_VOYAGE}),
             AS_TITLE "New voyage");
    text_add(choices_add(choices, (Choice){.run = choice_new_game, .value = GAME_SKIRMISH}),
             AS_TITLE "Skirmish" AS_DIM ": one island");
    text_add(choices_add(choices, (Choice){.run = start_daily}),
             AS_TITLE "Daily voyage" AS_DIM ": the same for all");
    text_addf(choices_add(choices, (Choice){.run = cycle_level}), AS_TITLE "Level: " AS_GOLD "%s",
              level_rank(viewer->level));
    text_add(choices_add(choices, (Choice){.run = show_scores}), AS_TITLE "Scores");
    if (title->any_aside)
        text_add(choices_add(choices, (Choice){.run = show_aside}), AS_TITLE "Games set aside");
    if (viewer->newcomer)
        text_add(choices_add(choices, (Choice){.run = choice_ship, .value = GAME_VOYAGE}),
                 AS_TITLE "Other ships" AS_DIM ": besides the sloop");
    lobby_fit(&choices->menu);
}

static void open_title(void *state, Viewer *viewer)
{
    Title *title = state;
    title->dialog.list = list;
    for (GameKind kind = 0; kind < GAME_KINDS; kind++)
        title->saved[kind] = save_slot_peek(kind);
    if (!save_slot_newest(&title->newest))
        title->newest = GAME_VOYAGE;

    AsideGames aside = aside_list(1);
    title->any_aside = aside.count > 0;
    aside_list_free(&aside);

    Scores scores;
    scores_read(&scores, NULL);
    title->level_most = scores.level;
    viewer->newcomer = scores.games == 0;
}

static void draw(void *state, Viewer *viewer, Canvas *canvas)
{
    lobby_draw_dialog(state, viewer, canvas, NULL);
}

const ScreenType title_screen = {
    .size = sizeof(Title),
    .open = open_title,
    .draw = draw,
    .press = dialog_answer,
};
