/* All that is played on the screen: a new game, a saved one, the bot's, or a recording. */
#include "cli/games.h"
#include "cli/output.h"
#include "cli/screen.h"
#include "screens/app.h"
#include "screens/new_game.h"
#include "screens/text_page.h"

static Status open_new(const Options *options, Viewer *viewer, Error *error)
{
    Game game;
    Status status = games_start(options, &game, error);
    if (status == STATUS_OK)
        new_game_open(viewer, &game);
    return status;
}

static Status start_planner(const Options *options, Match *match, Error *error)
{
    Game game;
    Status status = games_start(options, &game, error);
    if (status == STATUS_OK)
        match_start_bot(match, &game, (Strategy){.kind = BOT_PLANNER});
    return status;
}

static bool open_replay(const char *path, Viewer *viewer, Error *error)
{
    Playback playback;
    if (!playback_open(&playback, path, error))
        return false;
    Text review = playback.review;
    playback.review = (Text){0};
    if (playback_has_game(&playback)) {
        Match match;
        match_start_playback(&match, &playback);
        viewer_show(viewer, &match);
    }
    playback_close(&playback);
    if (review.length > 0)
        text_page_open(viewer, "Review", &review);
    return true;
}

/* A review is only text, and so needs no screen. If there is none, `error` stands as it is. */
static bool print_review(const char *path, Error *error)
{
    Playback playback;
    bool printed = playback_open(&playback, path, error) && playback.review.length > 0 &&
                   output_print(&playback.review, error);
    playback_close(&playback);
    return printed;
}

/* A call that names no game leaves the viewer on the title. */
static Status open_asked(const Options *options, Viewer *viewer, Error *error)
{
    Match match;
    Status status;
    if (options->command == COMMAND_REPLAY)
        return status_of(open_replay(options->file, viewer, error));
    if (options->command == COMMAND_CONTINUE)
        status = games_resume(options, &match, error);
    else if (options->command == COMMAND_WATCH)
        status = start_planner(options, &match, error);
    else if (options->skirmish || options->has_seed || options->has_level || options->ship != NONE)
        return open_new(options, viewer, error);
    else
        return STATUS_OK;
    if (status == STATUS_OK)
        viewer_show(viewer, &match);
    return status;
}

static Status play_on_screen(const Options *options, const ScreenSetup *setup, Error *error)
{
    Viewer *viewer = viewer_new(&setup->viewer);
    App app = viewer_app(viewer);
    Status status = open_asked(options, viewer, error);
    if (status == STATUS_OK)
        status = status_of(loop_run(&app, &setup->loop, error));
    Text farewell = {0};
    bool saved = viewer_close(viewer, &farewell, status == STATUS_OK ? error : NULL);
    if (status == STATUS_OK)
        status = status_of(saved && output_write(&farewell, error));
    text_free(&farewell);
    return status;
}

Status command_play(const Options *options, Error *error)
{
    TerminalKind terminal = loop_probe(error);
    /*
     * With no terminal, go on so that a bad map is reported first; the loop then fails.
     * Resuming must stop here, since it would take the save from a login that is playing it.
     */
    if (terminal == TERMINAL_NONE && options->command == COMMAND_CONTINUE)
        return STATUS_FAILED;
    bool watching = options->command == COMMAND_WATCH || options->command == COMMAND_REPLAY;
    if (terminal == TERMINAL_LINES && watching)
        error_set(error, "watching needs a terminal that can move its cursor");
    if (terminal != TERMINAL_SCREEN && options->command == COMMAND_REPLAY)
        return status_of(print_review(options->file, error));
    if (terminal == TERMINAL_LINES && watching)
        return STATUS_FAILED;
    if (terminal == TERMINAL_LINES)
        return command_plain(options, error);
    ScreenSetup setup;
    return screen_setup(options, &setup, error) ? play_on_screen(options, &setup, error)
                                                : STATUS_FAILED;
}
