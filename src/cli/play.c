/* All that is played on the screen: a new game, a saved one, the bot's, or a recording. */
#include "cli/games.h"
#include "cli/output.h"
#include "cli/screen.h"

static Status open_replay(const Options *options, Play *play, Error *error)
{
    Playback playback = {0};
    if (!playback_open(&playback, options->file, error))
        return STATUS_FAILED;
    play_open_replay(play, &playback);
    return STATUS_OK;
}

static Status open_saved(const Options *options, Play *play, Error *error)
{
    Session session;
    Status status = games_resume(options, &session, error);
    if (status == STATUS_OK)
        play_open_session(play, &session);
    return status;
}

static Status open_new(const Options *options, Play *play, Error *error)
{
    Game game;
    Status status = games_start(options, &game, error);
    if (status == STATUS_OK && options->command == COMMAND_WATCH)
        play_open_watch(play, &game);
    else if (status == STATUS_OK)
        play_open_game(play, &game);
    return status;
}

static Status open_asked(const Options *options, Play *play, Error *error)
{
    if (options->command == COMMAND_REPLAY)
        return open_replay(options, play, error);
    if (options->command == COMMAND_CONTINUE)
        return open_saved(options, play, error);
    if (options->command == COMMAND_WATCH || options->skirmish || options->has_seed ||
        options->has_level)
        return open_new(options, play, error);
    play_open_title(play);
    return STATUS_OK;
}

static Status play_on_screen(const Options *options, const ScreenSetup *setup, Error *error)
{
    Play *play = play_new(&setup->play);
    App app = play_app(play);
    Status status = open_asked(options, play, error);
    if (status == STATUS_OK)
        status = status_of(loop_run(&app, &setup->loop, error));
    Text farewell = {0};
    bool saved = play_close(play, &farewell, status == STATUS_OK ? error : NULL);
    if (status == STATUS_OK)
        status = status_of(saved && output_write(&farewell, error));
    text_free(&farewell);
    return status;
}

Status command_play(const Options *options, Error *error)
{
    TerminalKind terminal = loop_probe(error);
    /*
     * With no terminal, go on so that a bad map or replay is reported first; the loop then fails.
     * Resuming must stop here, since it would take the save from a login that is playing it.
     */
    if (terminal == TERMINAL_NONE && options->command == COMMAND_CONTINUE)
        return STATUS_FAILED;
    if (terminal == TERMINAL_LINES &&
        (options->command == COMMAND_WATCH || options->command == COMMAND_REPLAY))
        return status_of(FAIL(error, "watching needs a terminal that can move its cursor"));
    if (terminal == TERMINAL_LINES)
        return command_plain(options, error);
    ScreenSetup setup;
    return screen_setup(options, &setup, error) ? play_on_screen(options, &setup, error)
                                                : STATUS_FAILED;
}
