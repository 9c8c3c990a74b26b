#include <string.h>

#include "base/mem.h"
#include "battle/query.h"
#include "screens/foresight.h"
#include "screens/hud.h"

static bool before_wave(const Play *play, int32_t wave)
{
    return play_battle(play)->phase == PHASE_BUILD && play_battle(play)->wave == wave;
}

static bool has_no_tower(const Play *play)
{
    return before_wave(play, 0) && play_battle(play)->towers.count == 0;
}

static bool will_lose_chests(const Play *play)
{
    return play_battle(play)->phase == PHASE_BUILD && foresight_is_on(play) &&
           play->forecast.tally.lost > 0;
}

static bool can_still_build(const Play *play)
{
    const Battle *battle = play_battle(play);
    return before_wave(play, 0) && battle_price(battle, battle->setup.kit[0]) <= battle->gold;
}

static bool has_thief(const Play *play)
{
    const Battle *battle = play_battle(play);
    return battle->phase == PHASE_WAVE && battle->hoard < battle->chests;
}

static bool in_first_wave(const Play *play)
{
    return play_battle(play)->phase == PHASE_WAVE && play_battle(play)->wave == 0;
}

/* The first that applies is shown, with each * replaced by the next of its keys. */
static const struct {
    bool (*applies)(const Play *play); /* if NULL, it is for the time before `wave` */
    int32_t wave;
    const char *text;
    Action keys[4];
} prompts[] = {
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

static void write_with_keys(const Play *play, const char *text, const Action *keys, Text *out)
{
    for (const char *star; (star = strchr(text, '*')); text = star + 1)
        text_addf(out, "%.*s" AS_KEY "%s" AS_TEXT, (int)(star - text), text,
                  play_key(play, *keys++));
    text_add(out, text);
}

static bool can_hit_fliers(const Battle *battle)
{
    for (int32_t i = 0; i < battle->towers.count; i++)
        if (figures_wound_fliers(&battle->towers.items[i].figures))
            return true;
    return false;
}

/* Every player is told of what one look at the manifest would have saved him from. */
static bool write_warning(const Battle *battle, Text *out)
{
    for (int32_t i = 0; i < battle->crews.count && battle->phase == PHASE_BUILD; i++) {
        const Crew *crew = &battle->crews.items[i];
        const PirateInfo *pirate = &pirate_info[crew->kind];
        int32_t ahead = crew->wave - battle->wave;
        if (ahead == 0 && crew->kind >= CAPTAIN_FIRST)
            text_addf(out, AS_BAD "%s: " AS_TEXT "%s", pirate->name, pirate->description);
        else if ((ahead == 0 || ahead == 1) && pirate->gait == GAIT_FLY && !can_hit_fliers(battle))
            text_addf(out,
                      AS_BAD "Wave %d has %s" AS_TEXT
                             ", and nothing that you have built hits fliers.",
                      crew->wave + 1, pirate->plural);
        else
            continue;
        return true;
    }
    return false;
}

void prompt_write(const Play *play, Text *out)
{
    if (play_is_spectator(play) || write_warning(play_battle(play), out))
        return;
    if (!play->newcomer || play_game(play)->visit_count > 1)
        return;
    for (int32_t i = 0; i < COUNT_OF(prompts); i++) {
        if (prompts[i].applies ? prompts[i].applies(play) : before_wave(play, prompts[i].wave)) {
            write_with_keys(play, prompts[i].text, prompts[i].keys, out);
            return;
        }
    }
}
