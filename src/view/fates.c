#include "view/fates.h"

#include "battle/query.h"
#include "view/overlay.h"

enum { TRACK_SPACING = 6, CAPTION_SLACK = 5 };

/* The wave's crews, as many as have a fate. */
static const Crew *fated_crews(const Battle *battle, const Forecast *forecast, int32_t *count)
{
    const Crew *crews = battle_crews(battle, battle->wave, count);
    *count = int_min(*count, forecast->fates.count);
    return crews;
}

static bool is_finished(const Fate *fate)
{
    return fate->fallen > 0 && fate->thieves == 0;
}

const Crew *fates_crew_at(const Battle *battle, const Forecast *forecast, Point at)
{
    int32_t count;
    const Crew *crews = fated_crews(battle, forecast, &count);
    for (int32_t i = count - 1; i >= 0; i--)
        if (is_finished(&forecast->fates.items[i]) &&
            point_equal(forecast->fates.items[i].last_fall, at))
            return &crews[i];
    return NULL;
}

/* The marks are spaced by the tiles, so that crews who share a way share its marks. */
static void draw_escape(const Board *board, const Track *track)
{
    for (int32_t i = 1; i + 1 < track->count; i++) {
        Point at = track->items[i];
        char arrow = overlay_heading(at, track->items[i + 1]);
        if ((at.x + at.y) % TRACK_SPACING == 0)
            board_put(board, at, arrow == '<' ? "<$" : (char[]){'$', arrow},
                      look_ink(board->look, INK_ESCAPE));
    }
}

void fates_draw(const Board *board, const Battle *battle, const Forecast *forecast)
{
    int32_t count;
    const Crew *crews = fated_crews(battle, forecast, &count);
    Track track = {0};
    for (int32_t i = 0; i < count; i++) {
        if (forecast->fates.items[i].thieves == 0)
            continue;
        crew_track(battle, &crews[i], true, &track);
        draw_escape(board, &track);
    }
    free(track.items);
    for (int32_t i = 0; i < count; i++)
        if (is_finished(&forecast->fates.items[i]))
            board_put(board, forecast->fates.items[i].last_fall,
                      (char[]){'x', pirate_info[crews[i].kind].initial},
                      look_ink(board->look, INK_FALL));
}

static void caption_escape(Captions *captions, Point boat, const Crew *crew, const Fate *fate)
{
    Text words = {0};
    text_add(&words, " ");
    pirate_add_count(&words, crew->kind, ELITE_NONE, fate->thieves);
    text_addf(&words, " escape%s, %d%% health ", fate->thieves == 1 ? "s" : "",
              int_max(int_scale(100, fate->health, int_max(fate->full, 1)), 1));
    captions_put(captions, boat, CAPTION_SLACK, words.bytes, INK_BAD);
    text_free(&words);
}

/* Crews of one kind share a caption, which has the health of the healthiest. */
void fates_caption(Captions *captions, const Battle *battle, const Forecast *forecast)
{
    int32_t count;
    const Crew *crews = fated_crews(battle, forecast, &count);
    Track track = {0};
    for (int32_t kind = 0; kind < PIRATE_COUNT; kind++) {
        Fate all = {.full = 1};
        const Crew *healthiest = NULL;
        for (int32_t i = 0; i < count; i++) {
            const Fate *fate = &forecast->fates.items[i];
            if (crews[i].kind != kind || fate->thieves == 0)
                continue;
            all.thieves += fate->thieves;
            if ((int64_t)fate->health * all.full >= (int64_t)all.health * fate->full) {
                all.health = fate->health;
                all.full = fate->full;
                healthiest = &crews[i];
            }
        }
        if (!healthiest)
            continue;
        crew_track(battle, healthiest, true, &track);
        caption_escape(captions, track.items[track.count - 1], healthiest, &all);
    }
    free(track.items);
}
