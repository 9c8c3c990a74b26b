/* Games that a bot plays and that are recorded, and a way to edit what was packed. */
#ifndef SKERRY_SUPPORT_RECORDINGS_H
#define SKERRY_SUPPORT_RECORDINGS_H

#include "match/save.h"
#include "voyage/pilot.h"

typedef struct {
    Game game;
    Recorder recorder;
    Notes notes;
} Recorded;

/* Takes over a game that has just started. */
Recorded recorded_begin(Game game);
Recorded recorded_load(const char *path);
void recorded_free(Recorded *recorded);

/* Ends any wave, and lets the greedy bot play that many more, or fewer if the game ends. */
void recorded_play(Recorded *recorded, int32_t waves);
/* Lets the planner play the voyage of the first seed that it wins on easy, and gives its number. */
Recorded recorded_victory(int32_t *seed);
/* Gives an order, which must be taken, and then plays up to `turns` turns. */
void recorded_order(Recorded *recorded, const char *order, int32_t turns);

/* These take names in the scratch folder. */
Path scratch_path(const char *name);
void recorded_write_replay(const Recorded *recorded, const char *name);
void recorded_write_save(const Recorded *recorded, const char *name);

/*
 * Copies the file `from` to `to`, with one packed value put through a jq filter, which must change
 * it. `where` is a jq path within the first part, such as ".clips[1].data".
 */
void recording_edit(const char *from, const char *to, const char *where, const char *filter);

#endif
