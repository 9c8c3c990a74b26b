/* --scores: the best voyages and skirmishes. */
#include "format/scores.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "view/words_game.h"

static void write_table(const Scores *scores, GameKind kind, const char *title, Text *out)
{
    if (scores->best[kind].count == 0)
        return;
    text_addf(out, "%s%s\n", out->length ? "\n" : "", title);
    scores_tabulate_builds(scores, kind, out);
}

Status command_scores(const Options *options, Error *error)
{
    (void)options;
    Scores scores;
    if (!scores_read(&scores, error))
        return status_of(FAIL(error, "%s; the next game to end will set it aside", error->text));
    Text out = {0};
    write_table(&scores, GAME_VOYAGE, "Voyages", &out);
    write_table(&scores, GAME_SKIRMISH, "Skirmishes", &out);
    if (out.length == 0)
        text_add(&out, "No game has ended yet.\n");
    if (scores.level > LEVEL_NORMAL) {
        text_add(&out, "\n");
        words_level_opened(scores.level, MEDIUM_PLAIN, &out);
    }
    return status_of(output_finish(&out, error));
}
