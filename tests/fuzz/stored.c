/* Saves, replays and scores: whatever loads must play, and a save must load again once written. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/playback.h"
#include "format/rules_mark.h"
#include "format/scores.h"
#include "support/run.h"
#include "support/sessions.h"

enum { STEPS_MAX = 400 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

/* Inputs that were recorded under other rules would be refused before they were read. */
static void renew_mark(Text *file)
{
    static const char key[] = "\"rules\":\"";
    char *found = strstr(file->bytes, key);
    if (found && strlen(found) > strlen(key) + strlen(RULES_MARK))
        memcpy(found + strlen(key), RULES_MARK, sizeof RULES_MARK - 1);
}

static void try_as_save(const char *path)
{
    Session session = {0};
    if (!save_read(path, &session.game, &session.replay, &session.notes, NULL))
        return;
    sample_exercise(&session.game);
    Path again = state_path("again.json");
    assert_true(save_write(again.text, &session.game, &session.replay, &session.notes, NULL));
    session_close(&session);
    Error error;
    if (!save_read(again.text, &session.game, &session.replay, &session.notes, &error)) {
        puts(error.text);
        abort();
    }
    session_close(&session);
}

static void try_as_replay(const char *path)
{
    Playback playback;
    if (!playback_open(&playback, path, NULL))
        return;
    /* Without their hashes, changed recordings play on instead of stopping at the first order. */
    for (int32_t i = 0; i < playback.replay.entries.count; i++)
        playback.replay.entries.items[i].after.hash = 0;
    for (int32_t i = 0; i < STEPS_MAX && playback_step(&playback, NULL, NULL) < PLAYED_END; i++)
        continue;
    playback_last_wave(&playback, NULL);
    playback_close(&playback);
}

static void try_as_scores(void)
{
    Scores scores;
    Text table = {0};
    if (scores_read(&scores, NULL))
        scores_tabulate(&scores, GAME_VOYAGE, SCORES_KEPT, &table);
    text_free(&table);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    static bool started;
    if (!started)
        started = state_reset(NULL) == 0;
    Text file = {0};
    memcpy(text_extend(&file, count), bytes, count);
    renew_mark(&file);
    scratch_write(STATE_FOLDER "scores.json", file.bytes, count);
    text_free(&file);
    Path path = state_path("scores.json");
    try_as_save(path.text);
    try_as_replay(path.text);
    try_as_scores();
    return 0;
}
