/* --plain: a game over standard input and output, which is saved however they end. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/games.h"
#include "cli/plain/answer.h"
#include "cli/plain/moves.h"
#include "cli/plain/state.h"
#include "format/display.h"
#include "format/lines.h"
#include "term/signals.h"
#include "view/words_game.h"
#include "voyage/game_records.h"

typedef struct {
    Talk talk;
    Lines lines;
    bool prompting;
    const Game *unstarted; /* while it is asked whether this is to displace a saved one */
    bool reply_due;        /* JSON has one line at the start, and then one for each that is read */
    bool failed;           /* to read or write, for the reason in `error` */
    Error *error;
} Plain;

static volatile sig_atomic_t signalled, input, nowhere;

/*
 * A flag alone would be missed by a read that is just about to block, so the input ends too. The
 * alarm comes back here each second, to break any write to a link that has stalled.
 */
static void on_signal(int number)
{
    int cause = errno;
    signalled = number;
    dup2((int)nowhere, (int)input);
    alarm(1);
    errno = cause;
}

static void catch_signals(FILE *file)
{
    input = fileno(file);
    nowhere = open("/dev/null", O_RDONLY | O_CLOEXEC);
    signals_on_ending(&(struct sigaction){.sa_handler = on_signal});
}

static bool speaks_json(const Plain *plain)
{
    return plain->talk.data != NULL;
}

static void write_json_reply(Plain *plain, const char *text, Text *out)
{
    Talk *talk = &plain->talk;
    json_t *state = plain->unstarted ? state_encode(plain->unstarted, NULL)
                                     : state_encode(&talk->match.game, talk_forecast(talk));
    if (plain->unstarted)
        json_object_set_new(state, "stage", json_string("unfinished"));
    json_object_update(state, talk->data);
    json_object_clear(talk->data);
    json_append_line(json_pack("{sb ss so}", "ok", !talk->refused, "text", text, "state", state),
                     out);
}

/* Empties the page, and returns what is to be written of it. */
static Text take_reply(Plain *plain)
{
    Text bare = {0}, json = {0};
    page_strip(text_string(&plain->talk.page), &bare);
    text_truncate(&plain->talk.page, 0);
    if (!speaks_json(plain))
        return bare;
    if (plain->reply_due)
        write_json_reply(plain, text_string(&bare), &json);
    plain->reply_due = plain->talk.refused = false;
    text_free(&bare);
    return json;
}

/* It does not use cli/output.h, which would end the program at a closed pipe before the save. */
static void speak(Plain *plain)
{
    Text reply = take_reply(plain);
    if ((!display_write(stdout, text_string(&reply), reply.length) || fflush(stdout) != 0) &&
        !signalled) {
        error_set(plain->error, "cannot write to standard output: %s", strerror(errno));
        plain->failed = true;
    }
    clearerr(stdout);
    text_free(&reply);
}

/* A bot is owed a reply even to a line that is not text, so it is refused and taken as blank. */
static bool hear(Plain *plain)
{
    Error cause;
    if (lines_next(&plain->lines, &cause))
        return true;
    if (!speaks_json(plain) || signalled || !lines_skip(&plain->lines))
        return FAIL(plain->error, "%s", cause.text);
    talk_refuse(&plain->talk, cause.text);
    return true;
}

/* Says what is waiting and reads the reply. NULL when there will be none. */
static const char *converse(Plain *plain)
{
    if (signalled)
        return NULL;
    if (plain->prompting)
        text_add(&plain->talk.page, "> ");
    speak(plain);
    if (plain->failed)
        return NULL;
    bool heard = hear(plain);
    plain->reply_due = heard && !signalled && !plain->lines.ended;
    if (plain->reply_due)
        return text_string(&plain->lines.line);
    /* A terminal that cannot be read has gone away, which is no fault of the input. */
    plain->failed = !heard && !signalled && !(plain->prompting && ferror(plain->lines.file));
    if (plain->prompting)
        text_add(&plain->talk.page, "\n");
    return NULL;
}

static bool is_word(const char *line, const char *word)
{
    line += strspn(line, " \t");
    size_t length = strcspn(line, " \t");
    return length == strlen(word) && strncasecmp(line, word, length) == 0 &&
           !line[length + strspn(line + length, " \t")];
}

typedef enum { REPLY_NEW, REPLY_CONTINUE, REPLY_NEITHER } Reply;

static Reply ask_to_start_over(Plain *plain, GameKind kind, const Saved *saved)
{
    bool readable = saved->state == SAVED_GAME;
    words_unfinished(kind, saved, &plain->talk.page);
    text_add(&plain->talk.page,
             readable ? "Type continue to go on with it, or new to set it aside.\n"
                      : "Type new to start another, and keep that file under another name.\n");
    for (const char *line; (line = converse(plain));) {
        bool anew = is_word(line, "new");
        if (anew || (readable && is_word(line, "continue"))) {
            talk_acknowledge(&plain->talk, anew ? "new" : "continue", "");
            return anew ? REPLY_NEW : REPLY_CONTINUE;
        }
        if (!speaks_json(plain))
            break;
        talk_refuse(&plain->talk, readable ? "answer new or continue first" : "answer new first");
    }
    return REPLY_NEITHER;
}

static Status begin(Plain *plain, const Options *options, Error *error)
{
    Match *match = &plain->talk.match;
    if (options->resume)
        return games_resume(options, match, error);
    Game game;
    Status status = games_start(options, &game, error);
    if (status != STATUS_OK)
        return status;
    GameKind kind = (GameKind)game.kind;
    const char *kind_name = game_kind_id(game.kind);
    Saved saved = save_slot_peek(kind);
    plain->unstarted = &game;
    Reply reply = saved.state == SAVED_NOTHING ? REPLY_NEW : ask_to_start_over(plain, kind, &saved);
    plain->unstarted = NULL;
    if (reply == REPLY_NEW) {
        match_start(match, &game);
        return STATUS_OK;
    }
    game_free(&game);
    if (reply == REPLY_CONTINUE) {
        signals_hold();
        return status_of(match_resume(match, kind, error));
    }
    return status_of(
        FAIL(error, "the unfinished %s is kept; to set it aside, first answer 'new'", kind_name));
}

static void play(Plain *plain)
{
    Talk *talk = &plain->talk;
    match_subscribe(&talk->match, &talk->feed);
    text_add(&talk->page, "Type help for the commands. To begin: sites, build, launch.\n");
    talk_autosave(talk);
    if (talk->match.slot.displaced)
        text_addf(&talk->page,
                  "The other game is set aside. To get it back: skerry --plain --restore %d\n",
                  talk->match.slot.displaced);
    moves_open(talk);
    for (const char *line; !talk->quit && !game_is_over(&talk->match.game);) {
        talk_autosave(talk);
        if (!(line = converse(plain)))
            break;
        /* So that a script can open with `new`, whether or not the question is put. */
        if (plain->lines.number > 1 || !is_word(line, "new"))
            answer_line(talk, line);
        else
            talk_acknowledge(talk, "new", "");
    }
}

static void end(Plain *plain)
{
    Match *match = &plain->talk.match;
    Text *page = &plain->talk.page;
    if (!match_save(match, plain->error))
        plain->failed = true;
    else if (match->ending.recorded)
        words_ending(&match->game, &match->ending, MEDIUM_PLAIN, page);
    else
        words_farewell(&match->slot, MEDIUM_PLAIN, page);
    words_old_scores(&match->ending, MEDIUM_PLAIN, page);
    /* A reader who has stalled must not keep the game from another login. */
    save_slot_release(&match->slot);
    speak(plain);
    match_close(match);
}

Status command_plain(const Options *options, Error *error)
{
    bool map_on_input = options->map && file_is_standard_input(options->map);
    FILE *file = map_on_input ? fopen("/dev/tty", "r") : stdin;
    if (!file)
        return status_of(FAIL(error, "with --map - the orders come from the terminal, and there "
                                     "is none; put the map in a file"));
    bool json = options->format == FORMAT_JSON;
    Plain plain = {.talk.data = json ? json_object() : NULL,
                   .lines = {.file = file, .name = file_label("-")},
                   .prompting = !json && isatty(fileno(file)),
                   .reply_due = true,
                   .error = error};
    Status status = begin(&plain, options, error);
    if (status == STATUS_OK) {
        catch_signals(file);
        play(&plain);
        end(&plain);
        status = status_of(!plain.failed);
    }
    talk_free(&plain.talk);
    lines_free(&plain.lines);
    if (map_on_input)
        fclose(file);
    return status;
}
