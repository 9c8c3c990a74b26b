/* --saves: the unfinished games, each with the command that resumes it. */
#include "cli/commands.h"
#include "cli/output.h"
#include "match/aside.h"
#include "match/save_slot.h"
#include "voyage/game_records.h"

Status command_saves(const Options *options, Error *error)
{
    (void)options;
    Text out = {0};
    for (int32_t kind = GAME_KINDS - 1; kind >= 0; kind--) {
        Saved saved = save_slot_peek((GameKind)kind);
        if (saved.state != SAVED_NOTHING)
            text_addf(&out, "Your %s%s: %s\n", game_kind_id(kind),
                      saved.state == SAVED_GAME ? "" : " cannot be read", saved.about.text);
    }
    AsideGames games = aside_list(INT32_MAX);
    if (games.count > 0)
        text_addf(&out, "%sSet aside:\n", out.length ? "\n" : "");
    for (int32_t i = 0; i < games.count; i++)
        text_addf(&out, "skerry --restore %-3d # %s, %s\n", games.items[i].number,
                  games.items[i].date, games.items[i].about.bytes);
    aside_list_free(&games);
    if (out.length == 0)
        text_add(&out, "No game is unfinished.\n");
    return status_of(output_finish(&out, error));
}
