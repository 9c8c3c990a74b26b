/* The effect system itself, with effects that are made up here. */
#include "rules/land.h"
#include "rules/manifest.h"
#include "rules/victims.h"
#include "support/scenes.h"
#include "support/test.h"

enum { HELD_MAX = 200 };

/* Puts effects in force on the drill as if they were relics, with so many copies of each. */
static void hold(const Effect *effects, int32_t count, int32_t copies)
{
    ActiveEffect active[HELD_MAX];
    drill.relics.count = 0;
    for (int32_t i = 0; i < count; i++) {
        relics_add(&drill.relics, (Held){i, .copies = copies});
        active[i] = (ActiveEffect){&effects[i], i};
    }
    hooks_bind(&drill, active, count);
}

static int32_t append_digit(const Self *self, const Subject *of, int32_t value)
{
    (void)of;
    return 10 * value + self->figures[0];
}

static void append_digit_to_gold(Self *self, const Incident *on)
{
    on->battle->gold = append_digit(self, NULL, on->battle->gold);
}

#define DIGIT(digit)                                                                               \
    {                                                                                              \
        .figures = {digit}, .modifies[STAT_SALE] = append_digit,                                   \
        .reacts[ON_LAUNCH] = append_digit_to_gold                                                  \
    }

static void assert_hooks_spell(int32_t digits)
{
    assert_int_equal(battle_stat(&drill, STAT_SALE, 0), digits);
    assert_int_equal(gain_at_the_launch(0), digits);
    assert_int_equal(battle_stat(&drill, STAT_PORT_PRICE, 7), 7);
}

static void hooks_run_in_the_order_bound_and_once_for_each_copy(void **state)
{
    (void)state;
    static const Effect effects[] = {DIGIT(3), {.id = "idle"}, DIGIT(1), DIGIT(2)};
    drill_begin();
    hold(effects, 4, 1);
    assert_hooks_spell(312);
    drill_begin();
    hold(effects, 4, 2);
    drill.relics.items[2].copies = 3;
    assert_hooks_spell(3311122);
}

static void binding_replaces_what_was_in_force(void **state)
{
    (void)state;
    static const Effect effect = DIGIT(4);
    drill_begin_with("ledger", "hard-bargains");
    hooks_bind(&drill, &(ActiveEffect){&effect, NONE}, 1);
    assert_hooks_spell(4);
}

static void relics_run_in_the_order_of_their_table_however_they_were_gained(void **state)
{
    (void)state;
    static const int32_t gained[] = {5, 2, 9, 2, 0}, held[][2] = {{0, 1}, {2, 2}, {5, 1}, {9, 1}};
    drill_begin();
    for (int32_t i = 0; i < COUNT_OF(gained); i++)
        battle_grant(&drill, gained[i]);
    assert_int_equal(drill.relics.count, COUNT_OF(held));
    for (int32_t i = 0; i < COUNT_OF(held); i++) {
        assert_int_equal(drill.relics.items[i].relic, held[i][0]);
        assert_int_equal(drill.relics.items[i].copies, held[i][1]);
    }
}

static void count_one(Self *self, const Incident *on)
{
    (void)on;
    self->counter++;
}

static int32_t add_counter(const Self *self, const Subject *of, int32_t value)
{
    (void)of;
    return value + self->counter;
}

static const Effect tally_stick = {.reacts[ON_KILL] = count_one,
                                   .modifies[STAT_BOUNTY] = add_counter};

static int32_t coppers_added(void)
{
    return coppers_on(dummy(PIRATE_DECKHAND)) - 100 * pirate_info[PIRATE_DECKHAND].bounty;
}

static void copies_share_a_counter_and_each_draws_on_it(void **state)
{
    (void)state;
    drill_begin();
    hold(&tally_stick, 1, 3);
    assert_int_equal(coppers_added(), 3 * 1);
    assert_int_equal(coppers_added(), 3 * 2);
    assert_int_equal(drill.relics.items[0].counter, 2);
    drill.relics.items[0].counter = TALLY_MAX;
    drill.relics.items[0].copies = 1;
    drill_kill(dummy(PIRATE_DECKHAND));
    assert_int_equal(drill.relics.items[0].counter, TALLY_MAX);
}

static void a_copy_of_a_battle_has_the_hooks_and_a_counter_of_its_own(void **state)
{
    (void)state;
    Battle copy = {0};
    drill_begin();
    hold(&tally_stick, 1, 1);
    drill_kill(dummy(PIRATE_DECKHAND));
    battle_copy(&copy, &drill);
    drill_kill(dummy(PIRATE_DECKHAND));
    assert_int_equal(battle_stat(&drill, STAT_BOUNTY, 0), 2);
    drill_begin();
    assert_int_equal(battle_stat(&copy, STAT_BOUNTY, 0), 1);
    battle_copy(&copy, &drill);
    assert_int_equal(battle_stat(&copy, STAT_BOUNTY, 0), 0);
    battle_free(&copy);
}

static int32_t ten_for_each(const Self *self, const Subject *of, int32_t value)
{
    (void)of;
    return value + 10 * self->counter;
}

static void a_towers_figures_follow_a_counter(void **state)
{
    (void)state;
    static const Effect growing = {.reacts = {[ON_LAUNCH] = count_one, [ON_BEAT] = count_one},
                                   .modifies[STAT_MIGHT] = ten_for_each};
    drill_begin();
    hold(&growing, 1, 1);
    const Tower *musket = drill_tower(TOWER_MUSKET, GRADE_FIRST, 15, UPPER - 1);
    dummy(PIRATE_DECKHAND);
    assert_int_equal(musket->figures.boost, 10);
    drill_run(1);
    assert_int_equal(musket->figures.boost, 20);
}

static void nobody_is_near_between_turns(void **state)
{
    (void)state;
    drill_begin();
    Point at = pirate_tile(dummy(PIRATE_DECKHAND));
    drill_run(1);
    Victims near;
    victims_near(&near, &drill, at, RANGE_MAX);
    assert_int_equal(near.count, 0);
}

static void any_number_of_effects_are_in_force_each_with_its_own_counter(void **state)
{
    (void)state;
    static const int32_t counts[] = {31, 32, 33, 64, 65, HELD_MAX};
    static Effect effects[HELD_MAX];
    for (int32_t i = 0; i < HELD_MAX; i++)
        effects[i] = tally_stick;
    for (const int32_t *count = counts; count < counts + COUNT_OF(counts); count++) {
        drill_begin();
        hold(effects, *count, 1);
        for (int32_t i = 0; i < *count; i++)
            drill.relics.items[i].counter = i;
        assert_int_equal(coppers_added(), *count * (*count + 1) / 2);
        for (int32_t i = 0; i < *count; i++)
            assert_int_equal(drill.relics.items[i].counter, i + 1);
    }
}

static void hit_again(Self *self, const Incident *on)
{
    (void)self;
    hit_deal(on->battle, on->pirate, on->hit, on->events);
}

static void a_chain_of_reactions_stops_three_deep(void **state)
{
    (void)state;
    static const Effect echo = {.reacts[ON_HIT] = hit_again};
    drill_begin();
    hold(&echo, 1, 1);
    for (int32_t again = 0; again < 2; again++)
        assert_int_equal(blow(dummy(PIRATE_DECKHAND), 1), 1 + 3);
    hold(&echo, 1, 2);
    assert_int_equal(blow(dummy(PIRATE_DECKHAND), 1), 1 + 2 + 4 + 8);
}

static void a_pirate_whom_a_reaction_kills_dies_once(void **state)
{
    (void)state;
    static const Effect echo = {.reacts[ON_HIT] = hit_again};
    drill_begin();
    hold(&echo, 1, 1);
    assert_int_equal(coppers_added(), 0);
    assert_int_equal(battle_wave(&drill)->kills, 1);
}

static void count_and_kill_the_next(Self *self, const Incident *on)
{
    self->counter++;
    if (on->pirate == drill.pirates.items)
        hit_deal(on->battle, on->pirate + 1, on->hit, on->events);
}

static void a_counter_keeps_what_a_reaction_within_its_own_has_added(void **state)
{
    (void)state;
    static const Effect ricochet = {.reacts[ON_KILL] = count_and_kill_the_next};
    drill_begin();
    hold(&ricochet, 1, 1);
    Pirate *first = dummy(PIRATE_DECKHAND);
    dummy(PIRATE_DECKHAND);
    drill_kill(first);
    assert_int_equal(drill.relics.items[0].counter, 2);
}

/* What a hook is told, in words. Each spy's figure is its Stat, or STAT_COUNT plus its Trigger. */
static Text told[HOOK_SLOTS];

/* It keeps each different line once. */
static void tell(const Self *self, const Subject *of, int32_t number)
{
    Text line = {0}, *lines = &told[self->figures[0]];
    text_add(&line, "[");
    if (of->pirate)
        text_addf(&line, "%s ", pirate_id(of->pirate->kind));
    if (of->tower)
        text_addf(&line, "%s ", tower_id(of->tower->kind));
    if (of->hit)
        text_addf(&line, "hit:%d ", of->hit->damage);
    if (of->kind)
        text_addf(&line, "kind:%d ", of->kind);
    if (of->at.x)
        text_addf(&line, "at:%d,%d ", of->at.x, of->at.y);
    text_addf(&line, "%d]", number);
    if (!strstr(text_string(lines), line.bytes))
        text_add(lines, line.bytes);
    text_free(&line);
}

static int32_t spy_on_stat(const Self *self, const Subject *of, int32_t value)
{
    assert_ptr_equal(of->battle, &drill);
    tell(self, of, value);
    return value;
}

static void spy_on_trigger(Self *self, const Incident *on)
{
    assert_ptr_equal(on->battle, &drill);
    Trigger trigger = (Trigger)(self->figures[0] - FIRST_TRIGGER_SLOT);
    assert_ptr_equal(on->events,
                     trigger <= ON_MANIFEST || trigger == ON_POWDER ? NULL : &drill_events);
    tell(self, &(Subject){.pirate = on->pirate, .tower = on->tower, .hit = on->hit}, on->amount);
}

static void spies_bind(void)
{
    static Effect spies[COUNT_OF(told)];
    for (int32_t slot = 0; slot < COUNT_OF(spies); slot++)
        spies[slot].figures[0] = slot;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        spies[stat].modifies[stat] = spy_on_stat;
    for (Trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        spies[trigger_slot(trigger)].reacts[trigger] = spy_on_trigger;
    hold(spies, COUNT_OF(spies), 1);
}

/* A short wave in which everything happens once. */
static void play_everything(void)
{
    drill_begin();
    spies_bind();
    drill.waves.count = drill.crews.count = 0;
    manifest_draw(&drill);
    drill.crews.count = 1;
    drill.crews.items[0] = (Crew){.kind = PIRATE_BOSUN, .count = 2, .from = {1, UPPER}};
    land_derive(&drill);
    battle_has_forecast(&drill);
    cache_at(2);
    sale();
    tower_at(TOWER_CANNON, (Point){10, LOWER - 1});
    assert_true(drill_order("build bombard 15 2") && drill_order("build barricade 3 4"));
    drill.gold = 77;
    fright(1);
    drill.pirates.count = 0;
    drill_thief(at_health(1, dummy(PIRATE_GRENADIER)));
    drill_walker(PIRATE_AVARICE, 5, LOWER);
    pirate_is_hidden(&drill, &(Pirate){.kind = PIRATE_LURKER});
    drill_fire(POWDER_FLARE, drill.routes->hoard);
    drill_run_out();
}

/* A # in the line stands for the next of the figures. */
typedef struct {
    const char *line;
    int32_t figures[2];
} Promise;

static void assert_told(int32_t slot, const Promise *promise)
{
    Text line = {0};
    const int32_t *figure = promise->figures;
    for (const char *at = promise->line ? promise->line : "something"; *at; at++)
        if (*at == '#')
            text_addf(&line, "%d", *figure++);
        else
            text_addf(&line, "%c", *at);
    if (!strstr(text_string(&told[slot]), text_string(&line)))
        fail_msg("hook %d was to be told %s, but was told %s", slot, line.bytes,
                 text_string(&told[slot]));
    text_free(&line);
    text_free(&told[slot]);
}

/* Only a port asks for its prices; ports_test.c shows that it does. */
static void assert_stats_told(void)
{
    const TowerFigures *bombard = listed(TOWER_BOMBARD, GRADE_FIRST);
    const PirateInfo *grenadier = &pirate_info[PIRATE_GRENADIER];
    const PirateInfo *avarice = &pirate_info[PIRATE_AVARICE];
    const Promise stats[STAT_COUNT] = {
        [STAT_PRICE_RISE] = {"[#]", {PRICE_RISE_PERCENT}},
        [STAT_SALE] = {"[#]", {SALE_PERCENT}},
        [STAT_CACHE_PAY] = {"[#]", {100}},
        [STAT_WAVE_BONUS] = {"[#]", {GOLD_WAVE_BONUS}},
        [STAT_PORT_PRICE] = {.line = ""},
        [STAT_BOUNTY] = {"[grenadier #]", {100 * grenadier->bounty}},
        [STAT_PRICE] = {"[kind:2 #]", {100}},
        [STAT_FOOTING] = {"[kind:2 at:15,2 #]", {1}},
        [STAT_HEIGHT_RANGE] = {"[kind:2 at:15,2 #]", {RANGE_PER_HEIGHT}},
        [STAT_RANGE] = {"[kind:2 at:15,2 #]", {bombard->range + RANGE_PER_HEIGHT}},
        [STAT_RELOAD] = {"[kind:2 at:15,2 #]", {100}},
        [STAT_MIGHT] = {"[kind:2 at:15,2 #]", {100}},
        [STAT_SHOTS] = {"[kind:2 at:15,2 #]", {bombard->count}},
        [STAT_SPLASH] = {"[kind:2 at:15,2 #]", {bombard->splash}},
        [STAT_POWER] = {"[kind:2 at:15,2 #]", {bombard->power}},
        [STAT_DURATION] = {"[kind:2 at:15,2 #]", {bombard->duration}},
        [STAT_TRAITS] = {"[kind:2 at:15,2 #]", {(int32_t)bombard->traits}},
        [STAT_STURDINESS] = {"[kind:12 at:3,4 #]", {listed(TOWER_BARRICADE, GRADE_FIRST)->power}},
        [STAT_FIRING] = {"[bombard #]", {100}},
        [STAT_SHELL_FLIGHT] = {"[bombard #]", {SHELL_FLIGHT}},
        [STAT_REBOUND] = {"[cannon #]", {0}},
        [STAT_IN_SIGHT] = {"[grenadier bombard #]", {1}},
        [STAT_BONUS] = {"[grenadier bombard hit:# #]", {bombard->damage, 0}},
        [STAT_DAMAGE] = {"[grenadier bombard hit:# #]", {bombard->damage, 10000}},
        [STAT_ARMOUR] = {"[grenadier bombard hit:# #]", {bombard->damage, grenadier->armour}},
        [STAT_POWDER_MIGHT] = {"[#]", {100}},
        [STAT_HEALTH] = {"[kind:2 #]", {100}},
        [STAT_SPEED] = {"[avarice #]", {avarice->speed}},
        [STAT_LADEN] = {"[avarice #]", {LADEN_PERCENT}},
        [STAT_HOMEWARD_SPEED] = {"[avarice #]", {share(avarice->speed, LADEN_PERCENT)}},
        [STAT_HARDENING] = {"[deckhand #]", {20}},
        [STAT_HIDDEN] = {"[lurker #]", {1}},
        [STAT_CARRIES] = {"[avarice #]", {avarice->carries}},
        [STAT_CHEST_RECALL] = {"[grenadier #]", {0}},
        [STAT_FOG] = {"[#]", {1}},
        [STAT_SIGHT] = {"[#]", {SIGHT_RANGE}},
        [STAT_ROUTE_OPEN] = {"[#]", {1}},
        [STAT_CAPTAIN] = {"[#]", {NONE}},
        [STAT_FORECAST] = {"[#]", {1}},
    };
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        assert_told((int32_t)stat, &stats[stat]);
}

/* A battle arrives before spies can be bound to it; relics_test.c shows that trigger. */
static void every_stat_and_trigger_is_reached_with_what_it_promises(void **state)
{
    (void)state;
    const int32_t damage = listed(TOWER_BOMBARD, GRADE_FIRST)->damage;
    const int32_t haul = pirate_info[PIRATE_AVARICE].carries;
    const Promise triggers[TRIGGER_COUNT] = {
        [ON_ARRIVAL] = {.line = ""},
        [ON_SURVEY] = {.line = "[0]"},
        [ON_MANIFEST] = {.line = "[0][1][2][3][4][5][6][7]"},
        [ON_LAUNCH] = {.line = "[77]"},
        [ON_LAND] = {.line = "[bosun 0][bosun 1]"},
        [ON_BEAT] = {.line = "[avarice 0]"},
        [ON_HIT] = {"[grenadier bombard hit:# 0]", {damage}},
        [ON_KILL] = {"[grenadier bombard hit:# 0]", {damage}},
        [ON_DEATH] = {.line = "[grenadier 0]"},
        [ON_HACK] = {.line = "[bosun barricade 0]"},
        [ON_HOARD] = {.line = "[avarice 0]"},
        [ON_THEFT] = {"[avarice #]", {haul}},
        [ON_LOSS] = {"[avarice #]", {haul}},
        [ON_POWDER] = {.line = "[0]"},
        [ON_WAVE_END] = {.line = "[0]"},
    };
    play_everything();
    assert_stats_told();
    for (Trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        assert_told(trigger_slot(trigger), &triggers[trigger]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hooks_run_in_the_order_bound_and_once_for_each_copy),
        cmocka_unit_test(binding_replaces_what_was_in_force),
        cmocka_unit_test(relics_run_in_the_order_of_their_table_however_they_were_gained),
        cmocka_unit_test(copies_share_a_counter_and_each_draws_on_it),
        cmocka_unit_test(a_copy_of_a_battle_has_the_hooks_and_a_counter_of_its_own),
        cmocka_unit_test(a_towers_figures_follow_a_counter),
        cmocka_unit_test(nobody_is_near_between_turns),
        cmocka_unit_test(any_number_of_effects_are_in_force_each_with_its_own_counter),
        cmocka_unit_test(a_chain_of_reactions_stops_three_deep),
        cmocka_unit_test(a_pirate_whom_a_reaction_kills_dies_once),
        cmocka_unit_test(a_counter_keeps_what_a_reaction_within_its_own_has_added),
        cmocka_unit_test(every_stat_and_trigger_is_reached_with_what_it_promises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
