/* Each kind of event is told where it happens, with the members that rules/events.h promises. */
#include "support/scenes.h"
#include "support/test.h"

static bool checked[EVENT_DEFEAT + 1];

/* The last event of this kind, as "from>at tower pirate amount" with what it lacks left out. */
static void assert_last(EventKind kind, const char *expected)
{
    Text found = {0};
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
        if (event->amount)
            text_addf(&found, " %d", event->amount);
    }
    assert_string_equal(text_string(&found), expected);
    text_free(&found);
    checked[kind] = true;
}

#define EVENT(scene, kind, expected) (drill_begin(), (void)(scene), assert_last(kind, expected))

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
    EVENT(shot(TOWER_MUSKET, dummy(PIRATE_DECKHAND)), EVENT_SHOT, "15,2>15,4 musket 36");
    EVENT(shot(TOWER_CANNON, dummy(PIRATE_DECKHAND)), EVENT_SHOT, "15,2>15,6 cannon 49");
    EVENT(shot(TOWER_SWIVEL, dummy(PIRATE_DECKHAND)), EVENT_CONE, "15,2>15,4 swivel 27");
    EVENT(shot(TOWER_BELL, dummy(PIRATE_DECKHAND)), EVENT_RING, "15,2 bell 29");
    EVENT(bombard_for(8), EVENT_SPLASH, "15,2>15,4 bombard 12");
    EVENT(explode(alight(PIRATE_DECKHAND)), EVENT_SPLASH, "15,4 deckhand 15");
    EVENT(shot(TOWER_HARPOON, dummy(PIRATE_BOSUN)), EVENT_DRAG, "15,4>14,4 bosun");
    EVENT(bounty_on(dummy(PIRATE_BOSUN)), EVENT_DEATH, "15,4 bosun 10");
    EVENT(bounty_on(dummy(PIRATE_ZOMBIE)), EVENT_RISE, "15,4 zombie");
    EVENT(heal(), EVENT_HEAL, "14,4 surgeon");
    EVENT(shot(TOWER_MUSKET, dummy(PIRATE_IDOL)), EVENT_GRENADE, "15,4>15,2 musket idol");
    EVENT(breach(), EVENT_BREACH, "16,4 barricade");
    EVENT(ground_ignite(&drill, DRILL_JUNGLE, (Flame){0}, false, &drill_events), EVENT_FIRE,
          "20,3");
    EVENT(panic_at_the_death_of(dummy(PIRATE_FIFER)), EVENT_PANIC, "15,4 fifer");
    EVENT(bounty_on(dummy(PIRATE_FIFER)), EVENT_PANIC, "");
    EVENT(land_three(), EVENT_BOAT, "1,4 rat 3");
    EVENT(gain_from(walker(PIRATE_AVARICE)), EVENT_THEFT, "4,10 avarice 4");
    EVENT(gain_from(walker(PIRATE_RAT)), EVENT_GNAW, "4,10 rat 2");
    EVENT(bounty_on(thief(PIRATE_BOSUN)), EVENT_DROP, "15,4 bosun 1");
    EVENT(gain_from(walker(PIRATE_AVARICE)), EVENT_LOSS, "1,4 avarice 4");
    EVENT(strand(), EVENT_STRANDED, "15,7 monkey");
    EVENT(drill_order("dig 18 7") && drill_order("launch"), EVENT_PRIZE, "18,7 75");
    EVENT(tower_on_site(TOWER_STILL) && drill_order("launch"), EVENT_INCOME, "15,2 still 17");
    EVENT(end_wave(3), EVENT_WAVE_START, "4,10 3");
    EVENT(end_wave(3), EVENT_WAVE_END, "4,10 3");
    EVENT(end_wave(7), EVENT_VICTORY, "");
    EVENT(end_wave(8), EVENT_VICTORY, "4,10");
    EVENT(lose_the_last_chest(), EVENT_DEFEAT, "4,10 bosun");
    for (int32_t kind = 0; kind < COUNT_OF(checked); kind++)
        figure_check("every kind of event has a scene", "", checked[kind] ? kind : NONE, kind);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kind_of_event_is_told)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
