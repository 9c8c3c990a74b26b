#include "screens/new_game.h"

#include "format/fresh_seed.h"
#include "screens/lobby.h"
#include "view/words_game.h"
#include "voyage/game_records.h"

typedef struct {
    Dialog dialog;
    Game game;
    Saved saved; /* the game that it would displace */
} Question;

static void play(Viewer *viewer, Game *game)
{
    Match match;
    match_start(&match, game);
    viewer_show(viewer, &match);
}

static void start_anyway(void *state, Viewer *viewer, const Choice *choice)
{
    (void)choice;
    Question *question = state;
    play(viewer, &question->game);
}

/* The choice that changes nothing comes first. */
static void list(const void *state, const Viewer *viewer, Choices *choices)
{
    (void)viewer;
    const Question *question = state;
    int32_t kind = question->game.kind;
    choices->menu.width = LOBBY_WIDTH;
    choices->needs_enter = true;
    text_addf(&choices->menu.title, "Start a new %s?", game_kind_id(kind));
    if (question->saved.state == SAVED_GAME) {
        words_unfinished((GameKind)kind, &question->saved, &choices->menu.intro);
        text_add(&choices->menu.intro, "\n");
        text_add(choices_add(choices, (Choice){.run = choice_resume, .value = kind}),
                 AS_TITLE "Continue it");
        text_add(choices_add(choices, (Choice){.run = start_anyway}),
                 AS_TITLE "Set it aside " AS_TEXT "and start the new one\n" AS_DIM
                          "The title screen can bring it back.");
    } else {
        text_addf(&choices->menu.intro, AS_BAD "%s\n\n", question->saved.about.text);
        text_add(choices_add(choices, (Choice){.run = choice_quit}), AS_TITLE "Quit");
        text_add(choices_add(choices, (Choice){.run = start_anyway}),
                 AS_TITLE "Start " AS_TEXT "and keep that file under another name");
    }
}

static void close_question(void *state)
{
    Question *question = state;
    game_free(&question->game);
}

const ScreenType new_game_screen = {
    .size = sizeof(Question),
    .close = close_question,
    .draw = lobby_draw,
    .press = lobby_press,
};

void new_game_open(Viewer *viewer, Game *game)
{
    Saved saved = save_slot_peek((GameKind)game->kind);
    if (saved.state == SAVED_NOTHING) {
        play(viewer, game);
        return;
    }
    Question *question = viewer_push(viewer, &new_game_screen);
    *question = (Question){{.list = list}, *game, saved};
    *game = (Game){0};
}

void new_game_open_voyage(Viewer *viewer, Seed seed, int32_t ship)
{
    Game game;
    game_start_voyage(&game, &seed, viewer->level, ship);
    new_game_open(viewer, &game);
}

static void open_skirmish(Viewer *viewer, int32_t ship)
{
    Map map = {0};
    Game game;
    Error error;
    if (lobby_fresh_island(&map, &error) &&
        game_start_skirmish(&game, &map, viewer->level, ship, &error))
        new_game_open(viewer, &game);
    else
        viewer_refuse(viewer, error.text);
    map_free(&map);
}

void new_game_open_fresh(Viewer *viewer, GameKind kind, int32_t ship)
{
    if (kind == GAME_VOYAGE)
        new_game_open_voyage(viewer, seed_fresh(), ship);
    else
        open_skirmish(viewer, ship);
}
