/* Each level is a row of the table at the end, and the hooks that the row names. */
#include "effects/levels.h"

#include "effects/common.h"
#include "rules/manifest.h"

static int32_t sell_in_full(const Self *self, const Subject *of, int32_t percent)
{
    return 100;
}

static int32_t strong_backs(const Self *self, const Subject *of, int32_t percent)
{
    return pirate_flies(of->pirate) ? percent : 100;
}

static int32_t thick_fog(const Self *self, const Subject *of, int32_t range)
{
    return self->figures[0] * RANGE_UNIT;
}

static void mates(Self *self, const Incident *on)
{
    Pirate *pirate = on->pirate;
    if (on->amount > 0 || on->battle->crews.items[pirate->crew].count == 1)
        return;
    pirate->state |= STATE_MATE;
    pirate->full_health = int_min(more_by(pirate->full_health, self->figures[0]), HEALTH_MAX);
    pirate->health = pirate->full_health;
}

static int32_t second_wind(const Self *self, const Subject *of, int32_t speed)
{
    bool hurt = 2 * of->pirate->health < of->pirate->full_health;
    return hurt ? more_by(speed, self->figures[0]) : speed;
}

static void stowaways(Self *self, const Incident *on)
{
    Battle *battle = on->battle;
    for (int32_t i = 0, end = battle->crews.count; i < end; i++) {
        Crew crew = battle->crews.items[i];
        Crew rats = {crew.wave, .route = crew.route, .delay = crew.delay + crew.span + BEAT,
                     .poverty = crew.poverty};
        if (crew.wave == on->amount && !pirate_kind_escorts(crew.kind))
            manifest_add(battle, rats, PIRATE_RAT, self->figures[0]);
    }
}

static int32_t armada(const Self *self, const Subject *of, int32_t captain)
{
    if (captain != NONE)
        return captain;
    return CAPTAIN_FIRST + (int32_t)(map_seed(&of->battle->map) % CAPTAIN_COUNT);
}

/* clang-format off */
const Effect level_info[] = {
    {"easy", "Fair winds", .rank = "easy",
     SAYS1("Pirates have ", 25, "% less health, and selling returns all."),
     .modifies = {[STAT_HEALTH] = percent_less, [STAT_SALE] = sell_in_full}},
    {"normal", "Open sea", .rank = "normal",
     SAYS("The usual rules.")},
    {"strong-backs", "Strong backs", .rank = "infamy 1",
     SAYS("Pirates on foot go home as fast as they came."),
     .modifies[STAT_LADEN] = strong_backs},
    {"hard-bargains", "Hard bargains", .rank = "infamy 2",
     SAYS1("Selling returns only ", 25, "%."),
     .modifies[STAT_SALE] = set_to_figure},
    {"thick-fog", "Thick fog", .rank = "infamy 3",
     SAYS1("From the lanes you see only ", 2, " tiles."),
     .modifies[STAT_SIGHT] = thick_fog},
    {"mates", "First mates", .rank = "infamy 4",
     SAYS1("A mate with ", 100, "% more health leads each crew."),
     .reacts[ON_LAND] = mates},
    {"shortage", "Shortage", .rank = "infamy 5",
     SAYS1("The price of each copy rises ", 100, "% faster."),
     .modifies[STAT_PRICE_RISE] = percent_more},
    {"iron-nerve", "Iron nerve", .rank = "infamy 6",
     SAYS1("Pirates harden to holds, drags and panic ", 100, "% faster."),
     .modifies[STAT_HARDENING] = percent_more},
    {"second-wind", "Second wind", .rank = "infamy 7",
     SAYS1("Pirates below half health run ", 20, "% faster."),
     .modifies[STAT_SPEED] = second_wind},
    {"no-forecast", "Dead reckoning", .rank = "infamy 8",
     SAYS("There is no forecast."),
     .modifies[STAT_FORECAST] = switch_off},
    {"stowaways", "Stowaways", .rank = "infamy 9",
     SAYS1("Behind each boat, ", 4, " rats come ashore."),
     .reacts[ON_MANIFEST] = stowaways},
    {"armada", "Armada", .rank = "infamy 10",
     SAYS("A captain sails with the last wave of every island."),
     .modifies[STAT_CAPTAIN] = armada},
};
/* clang-format on */

int32_t level_count(void)
{
    return COUNT_OF(level_info);
}

const char *level_id(int32_t level)
{
    return level < level_count() ? level_info[level].id : NULL;
}
