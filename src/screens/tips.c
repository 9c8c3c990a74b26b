#include "screens/tips.h"

#include <string.h>

#include "battle/query.h"
#include "screens/tools.h"
#include "view/words_wave.h"

/* A warning or a lesson gives way to what is under the cursor after so many keys. */
enum { KEYS_TO_READ = 5, EASY_MARGIN = 25 };

static bool is_building(const Viewer *viewer)
{
    return viewer_battle(viewer)->phase == PHASE_BUILD;
}

static bool before_first_wave(const Viewer *viewer)
{
    return is_building(viewer) && viewer_battle(viewer)->wave == 0;
}

static bool has_no_tower(const Viewer *viewer)
{
    return before_first_wave(viewer) && viewer_battle(viewer)->towers.count == 0;
}

static bool can_still_build(const Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    return before_first_wave(viewer) && battle_price(battle, battle->setup.kit[0]) <= battle->gold;
}

/* It goes by the last forecast begun, so that the tip does not flicker after each order. */
static bool will_lose_chests(const Viewer *viewer)
{
    return is_building(viewer) && forecaster_applies(viewer_game(viewer)) &&
           viewer->match->forecaster.forecast.tally.lost > 0;
}

static bool will_lose_first_wave(const Viewer *viewer)
{
    return before_first_wave(viewer) && will_lose_chests(viewer);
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

static bool has_fought(const Viewer *viewer)
{
    return is_building(viewer) && viewer_battle(viewer)->wave > 0;
}

static bool has_offer(const Viewer *viewer)
{
    return is_building(viewer) && game_has_draft(viewer_game(viewer));
}

static bool needs_powder(const Viewer *viewer)
{
    return has_fought(viewer) && will_lose_chests(viewer) &&
           viewer_battle(viewer)->stores.powder > 0;
}

static bool boss_is_near(const Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    return is_building(viewer) && battle->setup.captain != NONE &&
           battle->wave + 2 >= battle->waves.count;
}

static bool has_spade(const Viewer *viewer)
{
    return has_fought(viewer) && viewer_battle(viewer)->stores.spades > 0;
}

static bool has_margin(const Viewer *viewer)
{
    return has_fought(viewer) && forecaster_applies(viewer_game(viewer));
}

static bool can_afford_dare(const Viewer *viewer)
{
    const Margin *margin = &viewer->match->forecaster.forecast.margin;
    return has_margin(viewer) && !dare_is_taken(viewer_battle(viewer)) &&
           margin->percent >= EASY_MARGIN;
}

/* Each * in the text stands for the next of the keys. */
typedef struct {
    bool (*applies)(const Viewer *viewer);
    const char *text;
    Action keys[4];
} Tip;

/* On a newcomer's first island, the first of these that applies is shown for as long as it does. */
static const Tip first_steps[] = {
    {has_no_tower,
     "Pirates will come by boat for your $$. * finds a good site; * builds.",
     {ACTION_NEXT_SITE, ACTION_CONFIRM}},
    {can_still_build,
     "Build more: * to * choose a tower, * takes one back, * launches the wave.",
     {ACTION_CHOOSE_1, ACTION_CHOOSE_4, ACTION_UNDO, ACTION_LAUNCH}},
    {will_lose_first_wave,
     "The forecast is exact: $> is a thief's way home. * takes a tower back.",
     {ACTION_UNDO}},
    {before_first_wave,
     "The forecast is exact: x is where a crew's last man falls. * launches.",
     {ACTION_LAUNCH}},
    {has_thief, "A thief, $, has a chest! It is only lost if he gets it to the dock.", {0}},
    {in_first_wave,
     "* pauses, * steps, and * hurries. You can build at any time.",
     {ACTION_PAUSE, ACTION_STEP, ACTION_FASTER}},
};

/*
 * Each is given once in a game, in this order, and only one between two waves. Saves hold their
 * numbers, so a new one takes the next number wherever it goes.
 */
static const struct {
    int32_t number;
    Tip tip;
} lessons[] = {
    {0,
     {has_offer, "The offer waits until you leave the island. * opens it again.", {ACTION_OFFER}}},
    {1,
     {boss_is_near,
      "A boss winds up and strikes as his health falls. Keep some powder for him.",
      {0}}},
    {2,
     {needs_powder,
      "The forecast is for doing nothing. In the wave, * aims powder and * fires.",
      {ACTION_POWDER, ACTION_CONFIRM}}},
    {3,
     {has_fought,
      "Spend your bounty: * finds the best upgrade, * the next, and * buys.",
      {ACTION_UPGRADE, ACTION_NEXT_SITE, ACTION_CONFIRM}}},
    {11,
     {has_fought,
      "Mix your towers to harry: a pirate takes more for each other kind that hit him.",
      {0}}},
    {4,
     {has_margin, "The forecast's % is your margin: how much tougher the pirates could be.", {0}}},
    {5,
     {has_spade,
      "* takes a spade, to bend the lane past your guns. * finds the best place.",
      {ACTION_SPADE, ACTION_NEXT_SITE}}},
    {6,
     {can_afford_dare,
      "Holding easily? * shows a dare: one more crew in every wave, for doubloons.",
      {ACTION_DARE}}},
    {7,
     {has_fought,
      "* shows who is coming and what beats them; * shows the way they will take.",
      {ACTION_MANIFEST, ACTION_OVERLAY}}},
    {8,
     {has_fought,
      "* chooses a barricade, which turns a crew or holds it under your guns.",
      {ACTION_BARRICADE}}},
    {9,
     {has_fought,
      "A cache, ><, pays if you dig it with *, but wakes its guardian.",
      {ACTION_CONFIRM}}},
    {10,
     {has_fought,
      "High ground adds reach. * has the almanac, and * saves and quits.",
      {ACTION_HELP, ACTION_QUIT}}},
};

static bool has_warning(const Viewer *viewer, Text *out)
{
    return viewer->tips.keys < KEYS_TO_READ && words_warning(viewer_battle(viewer), out);
}

/* A lesson waits for the forecast, on which the choice depends, and for the line to be free. */
static bool is_time_to_teach(const Viewer *viewer)
{
    const Forecast *forecast = match_forecast(viewer->match);
    bool foreseen = !match_has_forecast(viewer->match) || (forecast && forecast->margin.ready);
    Text warning = {0};
    bool warned = has_warning(viewer, &warning);
    text_free(&warning);
    return foreseen && !warned && viewer->notice == NOTICE_NONE && !viewer->tips.has_taught;
}

void tips_settle(Viewer *viewer)
{
    Tips *tips = &viewer->tips;
    if (tips->shown &&
        (tips->keys >= tips->shown_until || !is_building(viewer) || !tools_build(viewer)))
        tips->shown = 0;
    if (!viewer->learner || !viewer->match->kept || !tools_build(viewer) ||
        !is_time_to_teach(viewer))
        return;
    for (int32_t i = 0; i < COUNT_OF(lessons); i++) {
        int32_t bit = 1 << lessons[i].number;
        if (!(tips->given & bit) && lessons[i].tip.applies(viewer)) {
            *tips = (Tips){.shown = i + 1,
                           .shown_until = tips->keys + KEYS_TO_READ,
                           .given = tips->given | bit,
                           .keys = tips->keys,
                           .has_taught = true};
            return;
        }
    }
}

static void write_with_keys(const Viewer *viewer, const char *text, const Action *keys, Text *out)
{
    for (const char *star; (star = strchr(text, '*')); text = star + 1)
        text_addf(out, "%.*s" AS_KEY "%s" AS_TEXT, (int)(star - text), text,
                  viewer_key(viewer, *keys++));
    text_add(out, text);
}

static const Tip *tip_shown(const Viewer *viewer)
{
    bool first_island =
        viewer->newcomer && viewer->match->kept && viewer_game(viewer)->visit_count == 1;
    for (int32_t i = 0; i < COUNT_OF(first_steps) && first_island; i++)
        if (first_steps[i].applies(viewer))
            return &first_steps[i];
    return viewer->tips.shown ? &lessons[viewer->tips.shown - 1].tip : NULL;
}

bool tips_write(const Viewer *viewer, Text *out)
{
    if (!viewer_is_at_map(viewer) || !tools_build(viewer))
        return false;
    if (has_warning(viewer, out))
        return true;
    const Tip *tip = tip_shown(viewer);
    if (tip)
        write_with_keys(viewer, tip->text, tip->keys, out);
    return tip != NULL;
}
