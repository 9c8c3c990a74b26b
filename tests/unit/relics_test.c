/*
 * Each relic and each level of infamy does what its row says. Every probe is run with and without.
 */
#include "support/drill.h"
#include "support/games.h"
#include "support/test.h"

/* Plays a scene on a fresh drill, and returns the figure that a rule should change. */
typedef int32_t Probe(void);

static Pirate *target(int32_t kind)
{
    return drill_dummy(kind, 15, UPPER);
}

static Tower *beside(int32_t kind)
{
    return drill_tower(kind, GRADE_FIRST, 15, UPPER - 2);
}

static int32_t cannon_shot(void)
{
    const Tower *cannon = beside(TOWER_CANNON);
    drill_run(1);
    return cannon->damage;
}

static int32_t fires_from_a_shot_into_tar(void)
{
    ground_tar(&drill, pirate_tile(target(PIRATE_DECKHAND)), 100);
    cannon_shot();
    return drill_count(EVENT_FIRE);
}

static int32_t shot_on_a_burning_bosun(void)
{
    pirate_ignite(target(PIRATE_BOSUN), (Flame){FIRE_TURNS, 0, 0});
    return cannon_shot();
}

static int32_t blasts_from_a_burning_death(void)
{
    Pirate *pirate = target(PIRATE_DECKHAND);
    pirate_ignite(pirate, (Flame){FIRE_TURNS, 0, 0});
    drill_kill(pirate);
    return drill_count(EVENT_SPLASH);
}

static int32_t shot_after_a_rest(void)
{
    const Tower *musket = beside(TOWER_MUSKET);
    drill_run(20);
    target(PIRATE_DECKHAND);
    drill_run(1);
    return musket->damage;
}

static int32_t wait_after_a_kill(void)
{
    target(PIRATE_DECKHAND)->health = 1;
    cannon_shot();
    return drill.towers.items[0].wait;
}

static int32_t first_turn_of_a_bombard_up_close(void)
{
    const Tower *bombard = drill_tower(TOWER_BOMBARD, GRADE_FIRST, 15, UPPER - 1);
    target(PIRATE_DECKHAND);
    drill_run(1);
    return bombard->damage;
}

static int32_t range_on_the_peak(void)
{
    return battle_figures(&drill, TOWER_MUSKET, GRADE_FIRST, DRILL_PEAK).range;
}

static int32_t shot_on_a_deckhand(void)
{
    target(PIRATE_DECKHAND)->statuses[STATUS_STUN] = 0;
    return cannon_shot();
}

static int32_t shot_in_company(void)
{
    drill_tower(TOWER_STILL, GRADE_FIRST, 17, UPPER - 2);
    return shot_on_a_deckhand();
}

static int32_t reload_beside(int32_t kind)
{
    drill_tower(kind, GRADE_FIRST, 16, UPPER - 2);
    return beside(TOWER_CANNON)->figures.reload;
}

static int32_t reload_beside_another_kind(void)
{
    return reload_beside(TOWER_MUSKET);
}

static int32_t reload_beside_its_own_kind(void)
{
    return reload_beside(TOWER_CANNON);
}

static int32_t slowing_shot_on_a_parrot(void)
{
    const Pirate *parrot = target(PIRATE_PARROT);
    int32_t damage = cannon_shot();
    return damage * parrot->statuses[STATUS_SLOW];
}

static int32_t shot_on_a_lurker_behind_rock(void)
{
    const Tower *musket = drill_tower(TOWER_MUSKET, GRADE_FIRST, DRILL_ROCK.x, UPPER + 2);
    drill_dummy(PIRATE_LURKER, DRILL_ROCK.x, UPPER);
    drill_run(1);
    return musket->damage;
}

static int32_t grenades(void)
{
    target(PIRATE_GRENADIER);
    cannon_shot();
    return drill_count(EVENT_GRENADE);
}

static int32_t barricade_strength(void)
{
    return drill_tower(TOWER_BARRICADE, GRADE_FIRST, 15, UPPER)->health;
}

static int32_t may_build_in_jungle(void)
{
    return site_check(&drill, TOWER_MUSKET, DRILL_JUNGLE, NULL);
}

static int32_t may_build_in_shallows(void)
{
    return site_check(&drill, TOWER_MUSKET, DRILL_SHALLOWS, NULL);
}

static int32_t wounds_from_hacking(void)
{
    barricade_strength();
    const Pirate *pirate = drill_walker(PIRATE_DECKHAND, 14, UPPER);
    drill_run(2 * BEAT);
    return wounds(pirate);
}

static int32_t shot_on_one_held(void)
{
    target(PIRATE_DECKHAND);
    return cannon_shot();
}

static int32_t panic_at_the_death_of_a_thief(void)
{
    const Pirate *witness = target(PIRATE_DECKHAND);
    drill_kill(drill_thief(target(PIRATE_DECKHAND)));
    return witness->statuses[STATUS_PANIC];
}

static Pirate *crew_of_two(void)
{
    drill.crews.items[0].count = 2;
    drill.crews.items[0].delay = 0;
    drill_run(1);
    return drill.pirates.items;
}

static int32_t mark_on_the_first_of_a_crew(void)
{
    return crew_of_two()->statuses[STATUS_MARK];
}

static int32_t panic_at_the_death_of_the_first(void)
{
    drill_kill(crew_of_two());
    return drill.pirates.items[1].statuses[STATUS_PANIC];
}

static int32_t health_of_the_first(void)
{
    return crew_of_two()->health;
}

static int32_t left_after_killing(int32_t kind)
{
    drill_kill(target(kind));
    drill_run(1);
    return drill.pirates.count;
}

static int32_t left_of_a_zombie(void)
{
    return left_after_killing(PIRATE_ZOMBIE);
}

static int32_t left_of_a_keg(void)
{
    return left_after_killing(PIRATE_KEG);
}

static int32_t healings(void)
{
    target(PIRATE_SURGEON);
    target(PIRATE_DECKHAND)->health = 1;
    drill_run(HEAL_TURNS);
    return drill_count(EVENT_HEAL);
}

static int32_t wounds_of_a_thief(void)
{
    const Pirate *thief = drill_thief(target(PIRATE_DECKHAND));
    drill_run(BEAT);
    return wounds(thief);
}

static int32_t speed_of_a_thief(void)
{
    return pirate_speed(&drill, drill_thief(target(PIRATE_DECKHAND)));
}

static int32_t hoard_after_killing_a_thief(void)
{
    drill_kill(drill_thief(target(PIRATE_DECKHAND)));
    return drill.hoard;
}

static int32_t gold_after_killing_a_thief(void)
{
    hoard_after_killing_a_thief();
    return drill.gold;
}

static int32_t gain_from_a_rat(void)
{
    drill_pirate(PIRATE_RAT, 5, LOWER);
    drill_run_out();
    return drill.gold > DRILL_GOLD;
}

static int32_t low_tides(void)
{
    int32_t count = 0;
    for (int32_t i = 0; i < drill.waves.count; i++)
        count += drill.waves.items[i].tide == TIDE_LOW;
    return count;
}

static int32_t turns_of_a_wader(void)
{
    drill_pirate(PIRATE_WADER, 1, UPPER);
    return drill_run_out();
}

static int32_t tiles_seen(void)
{
    int32_t count = 0;
    for (size_t i = 0; i < map_area(&drill.map); i++)
        count += drill.spots[i].flags & SPOT_SEEN;
    return count;
}

static int32_t cache_gold(void)
{
    Cache cache;
    return battle_cache(&drill, DRILL_FAR_CACHE, &cache) ? cache.gold : 0;
}

static int32_t gold_after_the_launch(void)
{
    drill_run(0);
    return drill.gold;
}

static int32_t gold_after_a_sale(void)
{
    assert_true(drill_order("build musket 15 3") && drill_order("sell 15 3"));
    return drill.gold;
}

static int32_t price_of_a_second_copy(void)
{
    beside(TOWER_CANNON);
    return battle_price(&drill, TOWER_CANNON);
}

static int32_t gold_after_a_loss(void)
{
    drill_thief(drill_pirate(PIRATE_DECKHAND, 2, UPPER));
    drill_run_out();
    return drill.gold;
}

static int32_t second_fright(void)
{
    Pirate *pirate = target(PIRATE_DECKHAND);
    pirate_yield(&drill, pirate, PANIC_TURNS);
    return pirate_yield(&drill, pirate, PANIC_TURNS);
}

static int32_t speed_of_the_wounded(void)
{
    Pirate *pirate = target(PIRATE_DECKHAND);
    pirate->health = DUMMY_HEALTH / 3;
    return pirate_speed(&drill, pirate);
}

static int32_t forecast_is_withheld(void)
{
    return !battle_has_forecast(&drill);
}

static int32_t mustered(int32_t first_kind, int32_t end_kind)
{
    Setup setup = drill.setup;
    drill_begin_on(map_clone(&drill.map), &setup);
    int32_t count = 0;
    for (const Crew *crew = drill.crews.items; crew < drill.crews.items + drill.crews.count; crew++)
        count += crew->kind >= first_kind && crew->kind < end_kind ? crew->count : 0;
    return count;
}

static int32_t rats_mustered(void)
{
    return mustered(PIRATE_RAT, PIRATE_RAT + 1);
}

static int32_t captains_mustered(void)
{
    return mustered(CAPTAIN_FIRST, GUARDIAN_FIRST);
}

enum { LOWERS = -1, LEAVES, RAISES };

typedef struct {
    const char *id;
    int32_t effect;
    Probe *probe;
} Claim;

static const Claim relic_claims[] = {
    {"tinderbox", RAISES, fires_from_a_shot_into_tar},
    {"saltpetre", RAISES, shot_on_a_burning_bosun},
    {"saltpetre", RAISES, blasts_from_a_burning_death},
    {"powder-horn", RAISES, shot_after_a_rest},
    {"powder-horn", LEAVES, shot_on_a_deckhand},
    {"ramrod", LOWERS, wait_after_a_kill},
    {"short-fuse", RAISES, first_turn_of_a_bombard_up_close},
    {"sextant", RAISES, range_on_the_peak},
    {"plumb-line", RAISES, shot_on_a_deckhand},
    {"hermits-lamp", RAISES, shot_on_a_deckhand},
    {"hermits-lamp", LEAVES, shot_in_company},
    {"drum", LOWERS, reload_beside_another_kind},
    {"drum", LEAVES, reload_beside_its_own_kind},
    {"fowling-net", RAISES, slowing_shot_on_a_parrot},
    {"glass-eye", RAISES, shot_on_a_lurker_behind_rock},
    {"sandbags", LOWERS, grenades},
    {"sandbags", RAISES, barricade_strength},
    {"machete", RAISES, may_build_in_jungle},
    {"stilts", RAISES, may_build_in_shallows},
    {"caltrops", RAISES, wounds_from_hacking},
    {"bayonet", RAISES, shot_on_one_held},
    {"bayonet", LEAVES, shot_on_a_deckhand},
    {"gibbet", RAISES, panic_at_the_death_of_a_thief},
    {"black-spot", RAISES, mark_on_the_first_of_a_crew},
    {"black-spot", RAISES, panic_at_the_death_of_the_first},
    {"grave-salt", LOWERS, left_of_a_zombie},
    {"grave-salt", LOWERS, left_of_a_keg},
    {"grave-salt", LOWERS, healings},
    {"cursed-coin", RAISES, wounds_of_a_thief},
    {"lead-lining", LOWERS, speed_of_a_thief},
    {"anchor-chain", RAISES, hoard_after_killing_a_thief},
    {"ships-cat", RAISES, gain_from_a_rat},
    {"moonstone", LOWERS, low_tides},
    {"moonstone", RAISES, turns_of_a_wader},
    {"treasure-map", RAISES, tiles_seen},
    {"treasure-map", RAISES, cache_gold},
    {"ledger", RAISES, gold_after_the_launch},
    {"fair-scales", RAISES, gold_after_a_sale},
    {"brass-mould", LOWERS, price_of_a_second_copy},
    {"marque", RAISES, gold_after_killing_a_thief},
    {"insurance", RAISES, gold_after_a_loss},
};

/* Each is set against the level below it. */
static const Claim level_claims[] = {
    {"normal", RAISES, health_of_the_first},
    {"normal", LOWERS, gold_after_a_sale},
    {"strong-backs", RAISES, speed_of_a_thief},
    {"hard-bargains", LOWERS, gold_after_a_sale},
    {"thick-fog", LOWERS, tiles_seen},
    {"mates", RAISES, health_of_the_first},
    {"mates", RAISES, panic_at_the_death_of_the_first},
    {"shortage", RAISES, price_of_a_second_copy},
    {"iron-nerve", LOWERS, second_fright},
    {"second-wind", RAISES, speed_of_the_wounded},
    {"no-forecast", RAISES, forecast_is_withheld},
    {"stowaways", RAISES, rats_mustered},
    {"armada", RAISES, captains_mustered},
};

static int32_t probe_with(Probe *probe, const char *relic, const char *level)
{
    drill_begin_with(relic, level);
    return probe();
}

static void assert_effect(const Claim *claim, const char *name, int32_t without, int32_t with)
{
    if (int_sign(with - without) != claim->effect)
        fail_msg("%s: %d without it and %d with it", name, without, with);
}

static void every_relic_does_what_it_says(void **state)
{
    (void)state;
    for (int32_t relic = 0; relic < relic_count(); relic++) {
        int32_t shown = 0;
        for (int32_t i = 0; i < COUNT_OF(relic_claims); i++) {
            const Claim *claim = &relic_claims[i];
            if (relic_named(claim->id) != relic)
                continue;
            int32_t without = probe_with(claim->probe, NULL, "normal");
            assert_effect(claim, claim->id, without, probe_with(claim->probe, claim->id, "normal"));
            shown++;
        }
        assert_true(shown > 0);
    }
}

static void every_level_adds_its_rule(void **state)
{
    (void)state;
    int32_t shown = 1 << LEVEL_EASY;
    for (int32_t i = 0; i < COUNT_OF(level_claims); i++) {
        const Claim *claim = &level_claims[i];
        int32_t level = level_named(claim->id);
        int32_t without = probe_with(claim->probe, NULL, level_id(level - 1));
        assert_effect(claim, claim->id, without, probe_with(claim->probe, NULL, claim->id));
        shown |= 1 << level;
    }
    assert_int_equal(shown, (1 << level_count()) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_relic_does_what_it_says),
        cmocka_unit_test(every_level_adds_its_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
