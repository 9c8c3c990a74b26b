/*
 * Each relic and each level gives the figure that its description promises. A claim plays one scene
 * without it and with it, and a test fails for one that has no claim.
 */
#include "support/games.h"
#include "support/scenes.h"
#include "support/test.h"

#include <stdio.h>

/* The ids that have had a claim, each between spaces. */
static Text claimed;

static void claim_note(const char *id, int32_t without, int32_t with)
{
    if (without != with)
        text_addf(&claimed, " %s ", id);
}

static void assert_all_claimed(IdOf *id_of)
{
    for (int32_t i = 0; id_of(i); i++) {
        char word[60];
        snprintf(word, sizeof word, " %s ", id_of(i));
        if (!strstr(text_string(&claimed), word))
            fail_msg("no claim shows what%sdoes", word);
    }
    text_free(&claimed);
}

#define RELIC(id, scene, without, with)                                                            \
    (FIGURE(scene, without), drill_begin_with(id, "normal"),                                       \
     figure_check(#scene, id, scene, with), claim_note(id, without, with))

/* A level is set against the one below it, or the easy level against the normal one. */
#define LEVEL(id, scene, without, with)                                                            \
    (drill_begin_with(NULL, level_id(int_abs(level_named(id) - 1))),                               \
     figure_check(#scene, "short of " id, scene, without), drill_begin_with(NULL, id),             \
     figure_check(#scene, id, scene, with), claim_note(id, without, with))

static int32_t heat_after_a_shot_into_tar(int32_t kind)
{
    ground_tar(&drill, MARK, 100);
    shot(kind, dummy(PIRATE_DECKHAND));
    return drill.pirates.items[0].heat;
}

static int32_t first_shot_in_turn(int32_t turn)
{
    tower_on_site(TOWER_MUSKET);
    drill_run(turn - 1);
    return wounds_after(1, dummy(PIRATE_DECKHAND));
}

static int32_t wait_after_a_shot_at(int32_t health)
{
    shot(TOWER_CANNON, at_health(health, dummy(PIRATE_DECKHAND)));
    return drill.towers.items[0].wait;
}

static int32_t flight_of_a_shell(void)
{
    tower_on_site(TOWER_BOMBARD);
    return turns_until_hurt(dummy(PIRATE_DECKHAND));
}

static int32_t reaches(int32_t kind, Point from, Point to)
{
    return battle_reaches(&drill, &tower_at(kind, from)->figures, from, to);
}

static int32_t blow_of_100_from(Point at)
{
    return blow_from(tower_at(TOWER_MUSKET, at), dummy(PIRATE_DECKHAND), 100);
}

static int32_t blow_of_100_with_a_neighbour(int32_t kind, int32_t tiles)
{
    Tower *musket = tower_on_site(TOWER_MUSKET);
    tower_at(kind, (Point){SITE.x + tiles, SITE.y + tiles});
    return blow_from(musket, dummy(PIRATE_DECKHAND), 100);
}

/* A bell reloads in 40 turns. Its neighbours are given by their initials. */
static int32_t reload_of_a_bell_among(const char *initials, int32_t tiles)
{
    const Tower *bell = tower_on_site(TOWER_BELL);
    for (int32_t i = 0; initials[i]; i++) {
        int32_t kind = 0;
        while (tower_info[kind].initial != initials[i])
            kind++;
        Point side = direction_offset((Direction)i);
        tower_at(kind, (Point){SITE.x + tiles * side.x, SITE.y + tiles * side.y});
    }
    return bell->figures.reload;
}

static int32_t slowing_from_a_blow(Pirate *pirate)
{
    blow(pirate, 1);
    return pirate->statuses[STATUS_SLOW];
}

static void claim_relics_of_damage(void)
{
    RELIC("tinderbox", heat_after_a_shot_into_tar(TOWER_MUSKET), 0, 3);
    RELIC("tinderbox", heat_after_a_shot_into_tar(TOWER_LOOKOUT), 0, 0);
    RELIC("saltpetre", blow(alight(PIRATE_BOSUN), 20), 14, 20);
    RELIC("saltpetre", blow(dummy(PIRATE_BOSUN), 20), 14, 14);
    RELIC("saltpetre", blast_at_the_death_of(alight(PIRATE_DECKHAND)), 0, 30000);
    RELIC("saltpetre", blast_at_the_death_of(dummy(PIRATE_DECKHAND)), 0, 0);
    RELIC("powder-horn", first_shot_in_turn(19), 9, 9);
    RELIC("powder-horn", first_shot_in_turn(20), 9, 18);
    RELIC("ramrod", wait_after_a_shot_at(20), 20, 10);
    RELIC("ramrod", wait_after_a_shot_at(21), 20, 20);
    RELIC("ramrod", bounty_on(dummy(PIRATE_DECKHAND)), 4, 4); /* no tower has killed him */
    RELIC("short-fuse", flight_of_a_shell(), 8, 1);
    RELIC("short-fuse", reaches(TOWER_BOMBARD, SITE, point_step(SITE, SOUTH)), false, true);
    RELIC("sextant", tower_on_site(TOWER_MUSKET)->figures.range, 32 + 4, 32 + 8);
    RELIC("sextant", tower_at(TOWER_MUSKET, DRILL_PEAK)->figures.range, 32 + 16, 32 + 32);
    RELIC("plumb-line", blow_of_100_from(SITE), 100, 112);
    RELIC("plumb-line", blow_of_100_from(DRILL_PEAK), 100, 148);
    RELIC("plumb-line", blow_of_100_from(DRILL_SHALLOWS), 100, 100);
    RELIC("hermits-lamp", blow_of_100_with_a_neighbour(TOWER_STILL, 3), 100, 130);
    RELIC("hermits-lamp", blow_of_100_with_a_neighbour(TOWER_STILL, 2), 100, 100);
    RELIC("hermits-lamp", blow_of_100_with_a_neighbour(TOWER_BARRICADE, 2), 100, 130);
    RELIC("drum", reload_of_a_bell_among("MMW", 1), 40, 36);
    RELIC("drum", reload_of_a_bell_among("MC", 1), 40, 32);
    RELIC("drum", reload_of_a_bell_among("MCBS", 1), 40, 28);
    RELIC("drum", reload_of_a_bell_among("MC", 2), 40, 40);
    RELIC("fowling-net", shot(TOWER_CANNON, dummy(PIRATE_PARROT)), 0, 20);
    RELIC("fowling-net", slowing_from_a_blow(dummy(PIRATE_PARROT)), 0, 12);
    RELIC("fowling-net", slowing_from_a_blow(dummy(PIRATE_DECKHAND)), 0, 0);
    RELIC("glass-eye", shot(TOWER_MUSKET, dummy(PIRATE_LURKER)), 0, 9);
    RELIC("glass-eye", reaches(TOWER_MUSKET, (Point){19, 2}, (Point){21, 2}), false, true);
    RELIC("bayonet", blow(under(STATUS_STUN, walker(PIRATE_DECKHAND)), 100), 100, 150);
    RELIC("bayonet", blow(under(STATUS_PANIC, walker(PIRATE_DECKHAND)), 100), 100, 150);
    RELIC("bayonet", blow(under(STATUS_SLOW, walker(PIRATE_DECKHAND)), 100), 100, 100);
    RELIC("bayonet", shot(TOWER_GUARDHOUSE, walker(PIRATE_DECKHAND)), 4, 6);
}

static int32_t stun_from_a_grenade(void)
{
    shot(TOWER_MUSKET, dummy(PIRATE_GRENADIER));
    return drill.towers.items[0].stun;
}

static int32_t may_build_at(Point at)
{
    return site_check(&drill, TOWER_MUSKET, at, NULL);
}

static int32_t wounds_from_hacking(int32_t turns)
{
    tower_at(TOWER_BARRICADE, point_step(MARK, EAST));
    return wounds_after(turns, walker(PIRATE_BOSUN));
}

static int32_t low_tides(void)
{
    int32_t count = 0;
    for (int32_t wave = 0; wave < 6; wave++)
        count += drill.waves.items[wave].tide == TIDE_LOW;
    return count;
}

static int32_t takes_to_the_water(int32_t kind)
{
    const Pirate *pirate = drill_walker(kind, 1, UPPER);
    drill_run(10);
    return map_tile(&drill.map, pirate->anchor) == TILE_SHALLOWS;
}

static void claim_relics_of_the_land(void)
{
    RELIC("sandbags", stun_from_a_grenade(), 20, 0);
    RELIC("sandbags", tower_at(TOWER_BARRICADE, MARK)->health, 200, 400);
    RELIC("sandbags", tower_on_site(TOWER_GUARDHOUSE)->health, 120, 240);
    RELIC("machete", may_build_at(DRILL_JUNGLE), false, true);
    RELIC("machete", may_build_at(DRILL_ROCK), false, false);
    RELIC("machete", may_build_at(SITE), true, true);
    RELIC("stilts", may_build_at(DRILL_SHALLOWS), false, true);
    RELIC("stilts", may_build_at(DRILL_JUNGLE), false, false);
    RELIC("stilts", may_build_at(SITE), true, true);
    RELIC("caltrops", wounds_from_hacking(4), 0, 4);
    RELIC("caltrops", wounds_from_hacking(5), 0, 8);
    RELIC("moonstone", low_tides(), 2, 0);
    RELIC("moonstone", takes_to_the_water(PIRATE_WADER), true, false);
    RELIC("treasure-map", sight_from_the_lane(), 3, 9);
    RELIC("treasure-map", cache_at(2).gold, 60, 90);
}

/* The nth of a crew of deckhands, who land together by the manifest. */
static Pirate *of_a_crew(int32_t nth, int32_t count)
{
    drill.crews.items[0].count = count;
    drill.crews.items[0].delay = 0;
    drill_run(1);
    return &drill.pirates.items[nth - 1];
}

static int32_t left_beside_hollow(void)
{
    Pirate *deckhand = dummy(PIRATE_DECKHAND);
    dummy(PIRATE_HOLLOW);
    drill_run(1);
    return left_after_killing(deckhand);
}

static int32_t healing(void)
{
    dummy(PIRATE_SURGEON);
    return -wounds_after(1, at_health(1, dummy(PIRATE_DECKHAND)));
}

static int32_t hoard_after_killing(Pirate *pirate)
{
    drill_kill(pirate);
    return drill.hoard;
}

static void claim_relics_of_pirates(void)
{
    RELIC("gibbet", panic_at_the_death_of(thief(PIRATE_DECKHAND)), 0, 20);
    RELIC("gibbet", panic_at_the_death_of(dummy(PIRATE_DECKHAND)), 0, 0);
    RELIC("black-spot", blow(of_a_crew(1, 2), 10), 10, 13);
    RELIC("black-spot", blow(of_a_crew(2, 2), 10), 10, 10);
    RELIC("black-spot", panic_at_the_death_of(of_a_crew(1, 2)), 0, 20);
    RELIC("grave-salt", left_after_killing(dummy(PIRATE_ZOMBIE)), 1, 0);
    RELIC("grave-salt", left_after_killing(dummy(PIRATE_KEG)), 4, 0);
    RELIC("grave-salt", left_beside_hollow(), 2, 1);
    RELIC("grave-salt", healing(), 12000, 0);
    RELIC("cursed-coin", wounds_after(8, thief(PIRATE_BOSUN)), 0, 2000);
    RELIC("cursed-coin", wounds_after(8, dummy(PIRATE_BOSUN)), 0, 0);
    RELIC("cursed-coin", wounds_after(8, drill_thief(drill_pirate(PIRATE_BOSUN, 15, UPPER))), 0, 1);
    RELIC("lead-lining", speed(thief(PIRATE_DECKHAND)), 80, 64);
    RELIC("lead-lining", speed(dummy(PIRATE_DECKHAND)), 100, 100);
    RELIC("anchor-chain", hoard_after_killing(thief(PIRATE_DECKHAND)), 9, 10);
}

static void claim_relics_of_gold(void)
{
    RELIC("ships-cat", gain_from(walker(PIRATE_RAT)), -2, 2);
    RELIC("ships-cat", gain_from(under(STATUS_BLESSED, walker(PIRATE_RAT))), -2, 2);
    RELIC("ships-cat", gain_from(walker(PIRATE_DECKHAND)), 0, 0);
    RELIC("ledger", gain_at_the_launch(250), 0, 25);
    RELIC("ledger", gain_at_the_launch(1000), 0, 30);
    RELIC("fair-scales", sale(), 20, 40);
    RELIC("brass-mould", price_of_cannon(1), 65, 65);
    RELIC("brass-mould", price_of_cannon(2), 97, 65);
    RELIC("brass-mould", price_of_cannon(3), 130, 97);
    RELIC("marque", bounty_on(thief(PIRATE_DECKHAND)), 4, 8);
    RELIC("marque", bounty_on(dummy(PIRATE_FIFER)), 9, 18);
    RELIC("marque", bounty_on(dummy(PIRATE_DECKHAND)), 4, 4);
    RELIC("insurance", gain_from(walker(PIRATE_DECKHAND)), 0, 60);
    RELIC("insurance", gain_from(walker(PIRATE_AVARICE)), 0, 4 * 60);
}

static void every_relic_gives_its_figure(void **state)
{
    (void)state;
    claim_relics_of_damage();
    claim_relics_of_the_land();
    claim_relics_of_pirates();
    claim_relics_of_gold();
    assert_all_claimed(relic_id);
}

/* Starts the drill again, with the waves that its level draws. */
static const Crew *crews_of_wave(int32_t wave, int32_t *count)
{
    Setup setup = drill.setup;
    drill_begin_on(map_clone(&drill.map), &setup);
    return battle_crews(&drill, wave - 1, count);
}

/* The first wave is two crews of deckhands. This counts the rats who land after the last of one. */
static int32_t rats_behind_crew(int32_t nth)
{
    int32_t count, rats = 0;
    const Crew *crews = crews_of_wave(1, &count), *ahead = &crews[nth - 1];
    for (const Crew *crew = crews; crew < crews + count; crew++)
        if (crew->kind == PIRATE_RAT && crew->delay == ahead->delay + ahead->span + 4)
            rats += crew->count;
    return rats;
}

static int32_t captains_in_wave(int32_t wave)
{
    int32_t count, captains = 0;
    const Crew *crews = crews_of_wave(wave, &count);
    for (const Crew *crew = crews; crew < crews + count; crew++)
        captains += pirate_kind_is_boss(crew->kind) ? crew->count : 0;
    return captains;
}

static int32_t captain_in_place_of(int32_t captain)
{
    int32_t count;
    drill.setup.captain = captain;
    const Crew *crews = crews_of_wave(8, &count);
    return crews[count - 1].kind;
}

static void every_level_gives_its_figure(void **state)
{
    (void)state;
    LEVEL("easy", of_a_crew(1, 2)->health, 36, 27);
    LEVEL("easy", sale(), 20, 40);
    LEVEL("normal", of_a_crew(1, 2)->health, 27, 36);
    LEVEL("strong-backs", speed(thief(PIRATE_DECKHAND)), 80, 100);
    LEVEL("strong-backs", speed(thief(PIRATE_PARROT)), 32, 32);
    LEVEL("hard-bargains", sale(), 20, 10);
    LEVEL("thick-fog", sight_from_the_lane(), 3, 2);
    LEVEL("mates", of_a_crew(1, 2)->health, 36, 72);
    LEVEL("mates", of_a_crew(2, 2)->health, 36, 36);
    LEVEL("mates", of_a_crew(1, 1)->health, 36, 36);
    LEVEL("mates", panic_at_the_death_of(of_a_crew(1, 2)), 0, 20);
    LEVEL("shortage", price_of_cannon(3), 130, 195);
    LEVEL("iron-nerve", fright(2), 14, 7);
    LEVEL("second-wind", speed(at_health(49999, dummy(PIRATE_DECKHAND))), 100, 120);
    LEVEL("second-wind", speed(at_health(50000, dummy(PIRATE_DECKHAND))), 100, 100);
    LEVEL("no-forecast", battle_has_forecast(&drill), true, false);
    LEVEL("stowaways", rats_behind_crew(1), 0, 4);
    LEVEL("stowaways", rats_behind_crew(2), 0, 4);
    LEVEL("armada", captains_in_wave(8), 0, 1);
    LEVEL("armada", captains_in_wave(7), 0, 0);
    for (int32_t captain = CAPTAIN_FIRST; captain < GUARDIAN_FIRST; captain++)
        LEVEL("armada", captain_in_place_of(captain), captain, captain);
    assert_all_claimed(level_id);
}

static void infamy_keeps_the_rules_below_it_and_a_relic_has_the_last_word(void **state)
{
    (void)state;
    drill_begin_with(NULL, "armada");
    assert_int_equal(speed(thief(PIRATE_DECKHAND)), 100);
    drill_begin_with(NULL, "armada");
    assert_int_equal(sale(), 10);
    drill_begin_with("fair-scales", "armada");
    assert_int_equal(sale(), 40);
}

static void a_relic_that_is_granted_is_in_force_at_once_and_copies_multiply(void **state)
{
    (void)state;
    static const int32_t damage[] = {1000, 1300, 1690};
    drill_begin();
    Tower *musket = tower_on_site(TOWER_MUSKET);
    for (int32_t copies = 0; copies < COUNT_OF(damage); copies++) {
        assert_int_equal(blow_from(musket, dummy(PIRATE_DECKHAND), 1000), damage[copies]);
        battle_grant(&drill, relic_named("hermits-lamp"));
    }
    Text name = {0};
    relic_add_name(&name, &drill.relics.items[0]);
    assert_string_equal(name.bytes, "Hermit's lamp x3");
    text_free(&name);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_relic_gives_its_figure),
        cmocka_unit_test(every_level_gives_its_figure),
        cmocka_unit_test(infamy_keeps_the_rules_below_it_and_a_relic_has_the_last_word),
        cmocka_unit_test(a_relic_that_is_granted_is_in_force_at_once_and_copies_multiply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
