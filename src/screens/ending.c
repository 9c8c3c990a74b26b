/* The dialogs over a battle that has ended: an island held, and a game won or lost. */
#include "format/display.h"
#include "screens/helm.h"
#include "screens/scene.h"
#include "screens/screen.h"
#include "voyage/game_records.h"

enum { CLEARED_WIDTH = 44, ENDING_WIDTH = 54, ROOMY_HEIGHT = 18, NAME_COLUMNS = 18 };

static void watch_par(Play *play, const Choice *choice)
{
    (void)choice;
    Playback playback = {0};
    playback_open_par(&playback, &play->session.game);
    helm_begin_replay(play, &playback);
}

static void watch_replay(Play *play, const Choice *choice)
{
    (void)choice;
    Playback playback = {0};
    Error error;
    if (playback_open(&playback, play->session.ending.replay.text, &error))
        helm_begin_replay(play, &playback);
    else
        play_refuse(play, error.text);
}

static void offer_par(const Play *play, Dialog *dialog)
{
    int32_t chests = play_game(play)->par.chests;
    if (chests > 0)
        text_addf(dialog_add(dialog, (Choice){.run = watch_par}),
                  AS_TITLE "Watch par" AS_DIM ": a plain bot's game here");
}

static bool is_cramped(const Play *play)
{
    return page_box_inside(play->screen).width < CLEARED_WIDTH ||
           play->screen.height < ROOMY_HEIGHT;
}

static void write_visits(const Play *play, Text *out)
{
    const Game *game = play_game(play);
    if (is_cramped(play))
        return;
    text_addf(out, AS_DIM "%*s Kills Lost Par lost Score\n", NAME_COLUMNS, "");
    for (int32_t i = 0; i < game->visit_count; i++) {
        const Visit *visit = &game->visits[i];
        display_pad(out, map_name(&game->chart.islands[visit->island].map), NAME_COLUMNS);
        text_addf(out, " %5d %s%4d" AS_TEXT " %8d %5d\n", visit->kills,
                  visit->lost > visit->par ? AS_BAD : AS_GOOD, visit->lost, visit->par,
                  visit->score);
    }
    text_add(out, "\n");
}

static void offer_cleared(const Play *play, Dialog *dialog)
{
    const Game *game = play_game(play);
    dialog->menu.width = CLEARED_WIDTH;
    text_addf(&dialog->menu.title, AS_GOOD "%s is held", map_name(&game->battle.map));
    write_visits(play, &dialog->menu.intro);
    if (play_is_spectator(play))
        return;
    text_addf(dialog_add(dialog, (Choice){.run = choice_order, .order.verb = GAME_LEAVE}),
              AS_TITLE "Sail on " AS_DIM "with %d chest%s", game_chests(game),
              game_chests(game) == 1 ? "" : "s");
    offer_par(play, dialog);
}

static void write_score(const Play *play, Text *out)
{
    const Game *game = play_game(play);
    const Ending *ending = &play->session.ending;
    bool own = ending->recorded && !play->replaying;
    text_addf(out, AS_GOLD "Score %d" AS_TEXT, game_score(game));
    if (own && ending->rank == 1)
        text_add(out, ", your best");
    else if (own && ending->rank > 1)
        text_addf(out, ", number %d of your best", ending->rank);
    if (*game->seed.text)
        text_addf(out, AS_DIM "  seed %s", game->seed.text);
    text_add(out, "\n");
    if (own && *ending->old_scores.text)
        text_add(out, AS_BAD "The old scores could not be read, and are set aside.\n");
    if (own && ending->unlocked != NONE)
        text_addf(out, AS_GOOD "You can now sail at %s. " AS_TEXT "%s\n",
                  level_rank(ending->unlocked), level_info[ending->unlocked].description);
    text_add(out, "\n");
}

/* Each saves first, since the score may not be on disk yet. */
static void play_again(Play *play, const Choice *choice)
{
    helm_save(play);
    play->harbour.level = play->session.game.ship.level;
    play->newcomer = false;
    choice_new_game(play, choice);
}

static void back_to_title(Play *play, const Choice *choice)
{
    helm_save(play);
    choice_title(play, choice);
}

static void offer_ending(const Play *play, Dialog *dialog)
{
    const Game *game = play_game(play);
    dialog->menu.width = ENDING_WIDTH;
    dialog->weighty = true;
    text_add(&dialog->menu.title, game->stage == STAGE_WON ? AS_GOOD "Victory" : AS_BAD "Defeat");
    game_describe(game, &dialog->menu.intro);
    text_add(&dialog->menu.intro, is_cramped(play) ? "\n" : "\n\n");
    write_visits(play, &dialog->menu.intro);
    write_score(play, &dialog->menu.intro);
    if (play_is_spectator(play))
        return;
    if (play->helm == HELM_TRIAL) {
        text_add(dialog_add(dialog, (Choice){.run = choice_quit}), AS_TITLE "Back to the editor");
        offer_par(play, dialog);
        return;
    }
    text_add(dialog_add(dialog, (Choice){.run = back_to_title}), AS_TITLE "Title screen");
    text_addf(dialog_add(dialog, (Choice){.run = play_again, .value = game->kind}),
              AS_TITLE "New %s", game_kind_id(game->kind));
    offer_par(play, dialog);
    if (play->session.ending.recorded)
        text_add(dialog_add(dialog, (Choice){.run = watch_replay}), AS_TITLE "Watch your game");
}

static void draw(Play *play, Canvas *canvas)
{
    dialog_draw(play, canvas, scene_draw_backdrop(play, canvas, NULL));
    if (!play_is_spectator(play))
        dialog_draw_keys(play, canvas, "see the map", false);
}

static bool act(Play *play, Action action)
{
    play->gazing = action == ACTION_BACK;
    return play->gazing;
}

const Screen cleared_screen = {draw, offer_cleared, act};
const Screen ending_screen = {draw, offer_ending, act};
