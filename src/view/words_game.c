#include "view/words_game.h"

#include <string.h>

#include "format/display.h"
#include "view/words_voyage.h"
#include "voyage/game_records.h"

void words_status(const Game *game, Text *out)
{
    const Battle *battle = &game->battle;
    text_addf(out, "Wave %d/%d, Gold %d, Chests %d, Turn %d", battle->wave + 1, battle->waves.count,
              battle->gold, game_chests(game), battle->turn);
}

void words_course(const Game *game, int32_t island, Text *out)
{
    text_addf(out, "%s: ", map_name(&game->chart.islands[island].map));
    words_island_ahead(game, island, MEDIUM_PLAIN, out);
}

void words_undone(const Undo *undo, Text *out)
{
    text_addf(out, "Undone: %s.", verb_info[undo->verb].id);
}

void words_refusal(const char *reason, Medium medium, Text *out)
{
    if (medium == MEDIUM_PLAIN) {
        bool stopped = strchr(".?!", reason[strlen(reason) - 1]);
        text_addf(out, "No: %s%s", reason, stopped ? "" : ".");
    } else {
        bool small = *reason >= 'a' && *reason <= 'z';
        text_addf(out, AS_BAD "%c%s", *reason + (small ? 'A' - 'a' : 0), reason + 1);
    }
}

/* A flagship that gets away takes every chest, so an island that is won has seen her sunk. */
void words_sinking(const Game *game, Medium medium, Text *out)
{
    const Battle *battle = &game->battle;
    if (battle->phase == PHASE_WON && battle->setup.captain >= FLAGSHIP_FIRST)
        text_addf(out, "%s is sunk.%s", pirate_info[battle->setup.captain].name,
                  medium == MEDIUM_PLAIN ? "\n" : " ");
}

void words_outcome(const Game *game, Medium medium, Text *out)
{
    game_describe(game, out);
    text_addf(out, "%sScore %d.\n", medium == MEDIUM_PLAIN ? "\n" : " ", game_score(game));
}

static void write_score(const Game *game, int32_t rank, Medium medium, Text *out)
{
    if (medium == MEDIUM_PLAIN) {
        if (rank > 0)
            text_addf(out, "That is number %d among your scores.\n", rank);
        return;
    }
    text_addf(out, AS_GOLD "Score %d" AS_TEXT, game_score(game));
    if (rank == 1)
        text_add(out, ", your best");
    else if (rank > 1)
        text_addf(out, ", number %d of your best", rank);
    if (*game->seed.text)
        text_addf(out, AS_DIM "  seed %s", game->seed.text);
    text_add(out, "\n");
}

static void write_path(const char *label, const Path *path, Text *out)
{
    Path shown;
    text_escape(shown.text, sizeof shown.text, path->text);
    text_addf(out, "%s%s\n", label, shown.text);
}

void words_old_scores(const Ending *ending, Medium medium, Text *out)
{
    if (!*ending->old_scores.text)
        return;
    text_add(out, AS_BAD "The old scores could not be read, and are set aside");
    if (medium == MEDIUM_PLAIN)
        write_path(" as ", &ending->old_scores, out);
    else
        text_add(out, ".\n");
}

void words_level_opened(int32_t level, Medium medium, Text *out)
{
    if (medium == MEDIUM_PLAIN)
        text_addf(out, "Infamy %d is open.\n", level_infamy(level));
    else
        text_addf(out, AS_GOOD "You can now sail at %s. " AS_TEXT "%s\n", level_rank(level),
                  level_info[level].description);
}

void words_ending(const Game *game, const Ending *ending, Medium medium, Text *out)
{
    write_score(game, ending->recorded ? ending->rank : 0, medium, out);
    if (!ending->recorded)
        return;
    if (medium == MEDIUM_SCREEN)
        words_old_scores(ending, medium, out);
    if (ending->unlocked != NONE)
        words_level_opened(ending->unlocked, medium, out);
    if (medium == MEDIUM_PLAIN) {
        write_path("Log: ", &ending->log, out);
        write_path("Replay: ", &ending->replay, out);
    }
}

void words_unfinished(GameKind kind, const Saved *saved, Text *out)
{
    text_addf(out, "You have an unfinished %s%s: %s.\n", game_kind_id((int32_t)kind),
              saved->state == SAVED_GAME ? "" : " that cannot be read", saved->about.text);
}

void words_save_fault(const Error *fault, Text *out)
{
    text_addf(out, AS_BAD "Not saved: %s", fault->text);
}

void words_farewell(const SaveSlot *slot, Medium medium, Text *out)
{
    const char *option = medium == MEDIUM_PLAIN ? " --plain" : "";
    if (slot->aside)
        text_addf(out, "Saved apart from another game. Resume with: skerry%s --restore %d\n",
                  option, slot->aside);
    else if (lock_is_wanted(&slot->lock))
        text_add(out, "Saved. Another login has taken over. To see your games: skerry --saves\n");
    else
        text_addf(out, "Saved. Resume with: skerry%s --continue\n", option);
}
