/* Each kind of event is told where it happens, with the members that rules/events.h promises. */
#include "support/scenes.h"
#include "support/test.h"

static bool checked[EVENT_KINDS];

/* The last event of this kind, as "from>at tower pirate" with what it lacks left out. */
static void assert_last(EventKind kind, const char *expected, int32_t amount)
{
    Text found = {0};
    int32_t found_amount = 0;
    for (int32_t i = 0; i < drill_events.count; i++) {
        const Event *event = &drill_events.items[i];
        if (event->kind != kind)
            continue;
        text_truncate(&found, 0);
        if (!point_equal(event->from, event->at))
            text_addf(&found, "%d,%d>", event->from.x, event->from.y);
        text_addf(&found, "%d,%d", event->at.x, event->at.y);
        if (event->tower != NONE)
            text_addf(&found, " %s", tower_id(event->tower));
        if (event->pirate != NONE)
            text_addf(&found, " %s", pirate_id(event->pirate));
        found_amount = event->amount;
    }
    assert_string_equal(text_string(&found), expected);
    figure_check("amount", expected, found_amount, amount);
    text_free(&found);
    checked[kind] = true;
}

#define EVENT(scene, kind, expected, amount)                                                       \
    (drill_begin(), (void)(scene), assert_last(kind, expected, amount))

/* Of the one tower. */
#define RANGE drill.towers.items[0].figures.range

static void fire_a_short_ball(void)
{
    tower_on_site(TOWER_CANNON)->figures.range = 49;
    wounds_after(1, dummy(PIRATE_DECKHAND));
}

static void wound_ironsides(int32_t turns)
{
    wounds_after(turns, at_health(1, dummy(PIRATE_IRONSIDES)));
}

static void bombard_for(int32_t turns)
{
    tower_on_site(TOWER_BOMBARD);
    wounds_after(turns, dummy(PIRATE_DECKHAND));
}

static void explode(Pirate *pirate)
{
    pirate->state |= STATE_PRIMED;
    drill_kill(pirate);
}

static void heal(void)
{
    drill_dummy(PIRATE_SURGEON, 14, UPPER);
    wounds_after(1, at_health(1, dummy(PIRATE_DECKHAND)));
}

static void breach(void)
{
    tower_at(TOWER_BARRICADE, point_step(MARK, EAST))->health = 1;
    wounds_after(1, walker(PIRATE_DECKHAND));
}

static void land_three(void)
{
    drill.crews.items[0] = (Crew){.kind = PIRATE_RAT, .count = 3, .from = {1, UPPER}};
    drill_run(1);
}

static void strand(void)
{
    Point at = {15, 7};
    for (Direction side = 0; side < (Direction)DIRECTIONS_STRAIGHT; side++)
        tower_at(TOWER_STILL, point_step(at, side));
    gain_from(drill_walker(PIRATE_MONKEY, at.x, at.y));
}

static void end_wave(int32_t wave)
{
    drill.wave = wave - 1;
    drill_end_wave();
}

static void lose_the_last_chest(void)
{
    drill.chests = drill.hoard = 1;
    gain_from(walker(PIRATE_BOSUN));
}

static void every_kind_of_event_is_told(void **state)
{
    (void)state;
    EVENT(shot(TOWER_MUSKET, dummy(PIRATE_DECKHAND)), EVENT_SHOT, "15,2>15,4 musket", RANGE);
    EVENT(fire_a_short_ball(), EVENT_SHOT, "15,2>15,6 cannon", 49);
    EVENT(shot(TOWER_SWIVEL, dummy(PIRATE_DECKHAND)), EVENT_CONE, "15,2>15,4 swivel", RANGE);
    EVENT(shot(TOWER_BELL, dummy(PIRATE_DECKHAND)), EVENT_RING, "15,2 bell", RANGE);
    EVENT(bombard_for(SHELL_FLIGHT), EVENT_SPLASH, "15,2>15,4 bombard",
          listed(TOWER_BOMBARD, GRADE_FIRST)->splash);
    EVENT(explode(alight(PIRATE_DECKHAND)), EVENT_SPLASH, "15,4 deckhand", BLAST_RANGE);
    EVENT(shot(TOWER_HARPOON, dummy(PIRATE_BOSUN)), EVENT_DRAG, "15,4>14,4 bosun", 0);
    EVENT(bounty_on(dummy(PIRATE_BOSUN)), EVENT_DEATH, "15,4 bosun",
          pirate_info[PIRATE_BOSUN].bounty);
    EVENT(bounty_on(dummy(PIRATE_ZOMBIE)), EVENT_RISE, "15,4 zombie", 0);
    EVENT(heal(), EVENT_HEAL, "14,4 surgeon", 0);
    EVENT(shot(TOWER_MUSKET, dummy(PIRATE_IDOL)), EVENT_GRENADE, "15,4>15,2 musket idol", 0);
    EVENT(breach(), EVENT_BREACH, "16,4 barricade", 0);
    EVENT(ground_ignite(&drill, DRILL_JUNGLE, (Flame){0}, false, &drill_events), EVENT_FIRE, "20,3",
          0);
    EVENT(panic_at_the_death_of(dummy(PIRATE_FIFER)), EVENT_PANIC, "15,4 fifer", 0);
    EVENT(bounty_on(dummy(PIRATE_FIFER)), EVENT_PANIC, "", 0);
    EVENT(land_three(), EVENT_BOAT, "1,4 rat", 3);
    EVENT(gain_from(walker(PIRATE_AVARICE)), EVENT_THEFT, "4,10 avarice",
          pirate_info[PIRATE_AVARICE].carries);
    EVENT(gain_from(walker(PIRATE_RAT)), EVENT_GNAW, "4,10 rat", GOLD_GNAWED);
    EVENT(bounty_on(thief(PIRATE_BOSUN)), EVENT_DROP, "15,4 bosun", 1);
    EVENT(gain_from(walker(PIRATE_AVARICE)), EVENT_LOSS, "1,4 avarice",
          pirate_info[PIRATE_AVARICE].carries);
    EVENT(strand(), EVENT_STRANDED, "15,7 monkey", 0);
    EVENT(drill_order("dig 18 7") && drill_order("launch"), EVENT_PRIZE, "18,7",
          CACHE_GOLD + 3 * CACHE_GOLD_PER_TILE);
    EVENT(tower_on_site(TOWER_STILL) && drill_order("launch"), EVENT_INCOME, "15,2 still",
          listed(TOWER_STILL, GRADE_FIRST)->power);
    EVENT(wound_ironsides(1), EVENT_WARNING, "15,4 ironsides",
          (int32_t)pirate_info[PIRATE_IRONSIDES].ploys[0]);
    EVENT(wound_ironsides(WINDUP_TURNS), EVENT_PLOY, "15,4 ironsides",
          (int32_t)pirate_info[PIRATE_IRONSIDES].ploys[0]);
    EVENT((drill_fire(POWDER_FLARE, MARK), drill_run(1)), EVENT_POWDER, "15,4", POWDER_FLARE);
    EVENT(end_wave(3), EVENT_WAVE_START, "4,10", 3);
    EVENT(end_wave(3), EVENT_WAVE_END, "4,10", 3);
    EVENT(end_wave(WAVE_COUNT - 1), EVENT_VICTORY, "", 0);
    EVENT(end_wave(WAVE_COUNT), EVENT_VICTORY, "4,10", 0);
    EVENT(lose_the_last_chest(), EVENT_DEFEAT, "4,10 bosun", 0);
    for (int32_t kind = 0; kind < COUNT_OF(checked); kind++)
        figure_check("every kind of event has a scene", "", checked[kind] ? kind : NONE, kind);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_event_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
