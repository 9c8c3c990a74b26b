/* --replay --verify: plays a recording back unseen, checking every hash in it. */
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "format/file.h"
#include "format/playback.h"

static bool report(const Playback *playback, Error *error)
{
    Text out = {0};
    Moment end = moment_of(&playback->game);
    text_addf(&out, "Verified: %d orders, %d turns, score %d, hash %016" PRIx64 ".\n",
              playback->next, end.turn, game_score(&playback->game), end.hash);
    game_describe(&playback->game, &out);
    text_add(&out, "\n");
    return output_finish(&out, error);
}

Status command_verify(const Options *options, Error *error)
{
    Playback playback;
    if (!playback_open(&playback, options->file, error))
        return STATUS_FAILED;
    Played played;
    do
        played = playback_step(&playback, NULL, error);
    while (played < PLAYED_END);
    bool verified = played == PLAYED_END
                        ? report(&playback, error)
                        : FAIL(error, "%s: %s", file_label(options->file), error->text);
    playback_close(&playback);
    return status_of(verified);
}
