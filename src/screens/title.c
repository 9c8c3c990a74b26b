/* The title screen, and its questions about unfinished games. */
#include "format/fresh_seed.h"
#include "format/scores.h"
#include "gen/island.h"
#include "screens/helm.h"
#include "screens/screen.h"
#include "view/sea_chart.h"
#include "voyage/game_records.h"

enum { TITLE_WIDTH = 46, LOGO_ROOM = 22, SCORES_SHOWN = 10 };

static const char logo[] =
    AS_GOLD "       ____  _\n" AS_GOLD "      / ___|| | __ ___  _ __  _ __  _   _\n" AS_GOLD
            "      \\___ \\| |/ // _ \\| '__|| '__|| | | |\n" AS_GOLD
            "       ___) |   <|  __/| |   | |   | |_| |\n" AS_GOLD
            "      |____/|_|\\_\\\\___||_|   |_|    \\__, |\n" AS_DIM
            "      Ten chests. Six islands.      " AS_GOLD "|___/\n\n";

static bool fresh_island(Map *map, Error *error)
{
    IslandOptions options = island_options_default();
    options.seed = seed_fresh();
    return island_generate(&options, map, error);
}

static void read_scores(Play *play)
{
    Harbour *harbour = &play->harbour;
    Scores scores;
    Error error;
    text_truncate(&harbour->scores, 0);
    if (!scores_read(&scores, &error))
        text_addf(&harbour->scores, AS_BAD "%s\n", error.text);
    for (int32_t kind = GAME_KINDS - 1; kind >= 0; kind--) {
        text_addf(&harbour->scores, "\n" AS_GOLD "Best %s\n",
                  kind == GAME_VOYAGE ? "voyages" : "skirmishes");
        scores_tabulate(&scores, (GameKind)kind, SCORES_SHOWN, &harbour->scores);
    }
    harbour->level_most = scores.level;
    play->newcomer = scores.games == 0;
}

static void open_lobby(Play *play, ScreenId screen)
{
    Harbour *harbour = &play->harbour;
    if (!harbour->scenery.tiles && !fresh_island(&harbour->scenery, NULL))
        harbour->scenery = map_new(1, 1);
    play->lobby = screen;
    play->stance.choice = play->stance.scroll = 0;
}

void play_open_title(Play *play)
{
    Harbour *harbour = &play->harbour;
    helm_release(play);
    read_scores(play);
    for (GameKind kind = 0; kind < GAME_KINDS; kind++)
        harbour->saved[kind] = session_peek(kind);
    aside_list_free(&harbour->aside);
    harbour->aside = aside_list(MENU_ITEMS_MAX);
    if (!session_newest(&harbour->newest))
        harbour->newest = GAME_VOYAGE;
    open_lobby(play, SCREEN_TITLE);
}

void play_open_game(Play *play, Game *game)
{
    Saved *saved = &play->harbour.saved[game->kind];
    *saved = session_peek((GameKind)game->kind);
    if (saved->state == SAVED_NOTHING) {
        helm_take(play, HELM_PLAYER, game);
        return;
    }
    game_free(&play->pending);
    play->pending = *game;
    *game = (Game){0};
    open_lobby(play, SCREEN_CONFIRM);
}

void choice_title(Play *play, const Choice *choice)
{
    (void)choice;
    play_open_title(play);
}

static void start_voyage(Play *play, Seed seed, int32_t level)
{
    Game game;
    game_start_voyage(&game, &seed, level);
    play_open_game(play, &game);
}

/* The value is the GameKind. */
void choice_new_game(Play *play, const Choice *choice)
{
    if (choice->value == GAME_VOYAGE) {
        start_voyage(play, seed_fresh(), play->harbour.level);
        return;
    }
    Map map = {0};
    Game game;
    Error error;
    if (fresh_island(&map, &error) && game_start_skirmish(&game, &map, play->harbour.level, &error))
        play_open_game(play, &game);
    else
        play_refuse(play, error.text);
    map_free(&map);
}

static void start_daily(Play *play, const Choice *choice)
{
    (void)choice;
    start_voyage(play, seed_today(), play->harbour.level);
}

/* The value is the GameKind. */
static void resume(Play *play, const Choice *choice)
{
    Session session;
    Error error;
    if (session_resume(&session, (GameKind)choice->value, &error))
        play_open_session(play, &session);
    else
        play_refuse(play, error.text);
}

static void cycle_level(Play *play, const Choice *choice)
{
    (void)choice;
    Harbour *harbour = &play->harbour;
    harbour->level = (harbour->level + 1) % (harbour->level_most + 1);
    text_add(play_message(play), level_info[harbour->level].description);
}

static void open_scores(Play *play, const Choice *choice)
{
    (void)choice;
    play->lobby = SCREEN_SCORES;
    play->stance.scroll = 0;
}

static void open_aside(Play *play, const Choice *choice)
{
    (void)choice;
    open_lobby(play, SCREEN_ASIDE);
}

static void fit_items(Menu *menu)
{
    for (int32_t i = 0; i < menu->count; i++)
        menu->width = int_max(menu->width, page_width(menu->items[i].bytes) + MENU_NUMBER_WIDTH);
}

static void offer_saved(const Play *play, GameKind kind, Dialog *dialog)
{
    const Saved *saved = &play->harbour.saved[kind];
    if (saved->state == SAVED_GAME)
        text_addf(dialog_add(dialog, (Choice){.run = resume, .value = (int32_t)kind}),
                  AS_TITLE "Continue" AS_DIM ": \t%s", saved->about.text);
    else if (saved->state == SAVED_UNREADABLE)
        text_addf(&dialog->menu.intro, AS_BAD "%s\n\n", saved->about.text);
}

static void offer_title(const Play *play, Dialog *dialog)
{
    const Harbour *harbour = &play->harbour;
    dialog->menu.width = TITLE_WIDTH;
    if (play->screen.height >= LOGO_ROOM && play->screen.width >= TITLE_WIDTH + 4)
        text_add(&dialog->menu.intro, logo);
    else
        text_add(&dialog->menu.title, "Skerry");
    offer_saved(play, harbour->newest, dialog);
    offer_saved(play, harbour->newest == GAME_VOYAGE ? GAME_SKIRMISH : GAME_VOYAGE, dialog);
    text_add(dialog_add(dialog, (Choice){.run = choice_new_game, .value = GAME_VOYAGE}),
             AS_TITLE "New voyage");
    text_add(dialog_add(dialog, (Choice){.run = choice_new_game, .value = GAME_SKIRMISH}),
             AS_TITLE "Skirmish" AS_DIM ": one island");
    text_add(dialog_add(dialog, (Choice){.run = start_daily}),
             AS_TITLE "Daily voyage" AS_DIM ": the same for all");
    Text *level = dialog_add(dialog, (Choice){.run = cycle_level});
    text_addf(level, AS_TITLE "Level: " AS_GOLD "%s", level_rank(harbour->level));
    text_add(dialog_add(dialog, (Choice){.run = open_scores}), AS_TITLE "Scores");
    if (harbour->aside.count > 0)
        text_add(dialog_add(dialog, (Choice){.run = open_aside}), AS_TITLE "Games set aside");
    fit_items(&dialog->menu);
}

static void draw_lobby(Play *play, Canvas *canvas)
{
    Rect room = {0, 0, canvas->width, canvas->height - 1};
    sea_chart_draw_map(canvas, play_look(play, canvas), room, &play->harbour.scenery);
    dialog_draw(play, canvas, room);
    dialog_draw_keys(play, canvas, play->lobby == SCREEN_TITLE ? NULL : "back", true);
}

static void start_pending(Play *play, const Choice *choice)
{
    (void)choice;
    helm_take(play, HELM_PLAYER, &play->pending);
}

/* The choice that loses nothing comes first. */
static void offer_confirm(const Play *play, Dialog *dialog)
{
    int32_t kind = play->pending.kind;
    const Saved *saved = &play->harbour.saved[kind];
    dialog->menu.width = TITLE_WIDTH;
    dialog->weighty = true;
    text_addf(&dialog->menu.title, "Start a new %s?", game_kind_id(kind));
    if (saved->state == SAVED_GAME) {
        text_addf(&dialog->menu.intro, "You have an unfinished %s: %s.\n\n", game_kind_id(kind),
                  saved->about.text);
        text_add(dialog_add(dialog, (Choice){.run = resume, .value = kind}),
                 AS_TITLE "Continue it");
        text_add(dialog_add(dialog, (Choice){.run = start_pending}),
                 AS_TITLE "Set it aside " AS_TEXT "and start the new one\n" AS_DIM
                          "The title screen can bring it back.");
    } else {
        text_addf(&dialog->menu.intro, AS_BAD "%s\n\n", saved->about.text);
        text_add(dialog_add(dialog, (Choice){.run = choice_quit}), AS_TITLE "Quit");
        text_add(dialog_add(dialog, (Choice){.run = start_pending}),
                 AS_TITLE "Start " AS_TEXT "and keep that file under another name");
    }
}

/* The value is the game's number. */
static void restore(Play *play, const Choice *choice)
{
    Session session;
    Error error;
    if (session_restore(&session, choice->value, &error))
        play_open_session(play, &session);
    else
        play_refuse(play, error.text);
}

static void offer_aside(const Play *play, Dialog *dialog)
{
    const AsideGames *games = &play->harbour.aside;
    dialog->menu.width = TITLE_WIDTH;
    text_add(&dialog->menu.title, "Games set aside");
    text_add(&dialog->menu.intro, "The one that you choose changes places with your present game "
                                  "of its kind.\n\n");
    for (const AsideGame *game = games->items; game < games->items + games->count; game++)
        text_addf(dialog_add(dialog, (Choice){.run = restore, .value = game->number}),
                  AS_DIM "%s  " AS_TITLE "\t%s", game->date, game->about.bytes);
    fit_items(&dialog->menu);
}

static bool go_back(Play *play, Action action)
{
    if (action == ACTION_BACK)
        play_open_title(play);
    return action == ACTION_BACK;
}

const Screen title_screen = {draw_lobby, offer_title, NULL};
const Screen aside_screen = {draw_lobby, offer_aside, go_back};
const Screen confirm_screen = {draw_lobby, offer_confirm, go_back};
