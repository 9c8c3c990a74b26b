#include "screens/tips.h"

#include <string.h>

#include "battle/query.h"
#include "view/words_wave.h"

static bool before_wave(const Viewer *viewer, int32_t wave)
{
    return viewer_battle(viewer)->phase == PHASE_BUILD && viewer_battle(viewer)->wave == wave;
}

static bool has_no_tower(const Viewer *viewer)
{
    return before_wave(viewer, 0) && viewer_battle(viewer)->towers.count == 0;
}

/* It goes by the last forecast begun, so that the tip does not flicker after each order. */
static bool will_lose_chests(const Viewer *viewer)
{
    return viewer_battle(viewer)->phase == PHASE_BUILD && forecaster_applies(viewer_game(viewer)) &&
           viewer->match->forecaster.forecast.tally.lost > 0;
}

static bool can_still_build(const Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    return before_wave(viewer, 0) && battle_price(battle, battle->setup.kit[0]) <= battle->gold;
}

static bool has_thief(const Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    return battle->phase == PHASE_WAVE && battle->hoard < battle->chests;
}

static bool in_first_wave(const Viewer *viewer)
{
    return viewer_battle(viewer)->phase == PHASE_WAVE && viewer_battle(viewer)->wave == 0;
}

/* The first that applies is shown, with each * replaced by the next of its keys. */
static const struct {
    bool (*applies)(const Viewer *viewer); /* if NULL, it is for the time before `wave` */
    int32_t wave;
    const char *text;
    Action keys[4];
} tips[] = {
    {has_no_tower,
     0,
     "Pirates will come by boat for your $$. * finds a good site; * builds.",
     {ACTION_NEXT_SITE, ACTION_CONFIRM}},
    {can_still_build,
     0,
     "Build more: * to * choose a tower, * takes one back, * launches the wave.",
     {ACTION_CHOOSE_1, ACTION_CHOOSE_4, ACTION_UNDO, ACTION_LAUNCH}},
    {will_lose_chests,
     0,
     "The forecast, bottom right, is exact; after -> comes what * would make of it.",
     {ACTION_CONFIRM}},
    {NULL,
     0,
     "The forecast (bottom right) says how it will go. * launches the wave.",
     {ACTION_LAUNCH}},
    {has_thief, 0, "A thief, $, has a chest! It is only lost if he gets it to the dock.", {0}},
    {in_first_wave,
     0,
     "* pauses, * steps, and * hurries. You can build at any time.",
     {ACTION_PAUSE, ACTION_STEP, ACTION_FASTER}},
    {NULL,
     1,
     "Spend your bounty: * jumps to a tower, and * there upgrades it.",
     {ACTION_NEXT_TOWER, ACTION_CONFIRM}},
    {NULL,
     2,
     "* shows who is coming and what beats them; * shows the way they will take.",
     {ACTION_MANIFEST, ACTION_OVERLAY}},
    {NULL,
     3,
     "High ground adds reach. * has the almanac, and * saves and quits.",
     {ACTION_HELP, ACTION_QUIT}},
    {NULL,
     4,
     "* chooses a barricade for the lane. A cache, ><, is gold if you dare dig it.",
     {ACTION_BARRICADE}},
};

static void write_with_keys(const Viewer *viewer, const char *text, const Action *keys, Text *out)
{
    for (const char *star; (star = strchr(text, '*')); text = star + 1)
        text_addf(out, "%.*s" AS_KEY "%s" AS_TEXT, (int)(star - text), text,
                  viewer_key(viewer, *keys++));
    text_add(out, text);
}

void tips_write(const Viewer *viewer, Text *out)
{
    if (viewer_is_spectator(viewer) || words_warning(viewer_battle(viewer), out))
        return;
    if (!viewer->newcomer || !viewer->match->kept || viewer_game(viewer)->visit_count > 1)
        return;
    for (int32_t i = 0; i < COUNT_OF(tips); i++) {
        if (tips[i].applies ? tips[i].applies(viewer) : before_wave(viewer, tips[i].wave)) {
            write_with_keys(viewer, tips[i].text, tips[i].keys, out);
            return;
        }
    }
}
