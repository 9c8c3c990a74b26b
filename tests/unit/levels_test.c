/* Each level does what its description says. A test fails for one that has no claim. */
#include "support/claims.h"
#include "support/test.h"

/* Starts the drill again, with the waves that its level draws. */
static const Crew *crews_of_wave(int32_t wave, int32_t *count)
{
    Setup setup = drill.setup;
    setup.fleet = 0;
    drill_begin_on(map_clone(&drill.map), &setup);
    return battle_crews(&drill, wave - 1, count);
}

/* Those who land just after the last of one of the first wave's crews. */
static int32_t rats_behind_crew(int32_t nth)
{
    int32_t count, rats = 0;
    const Crew *crews = crews_of_wave(1, &count), *ahead = &crews[nth - 1];
    for (const Crew *crew = crews; crew < crews + count; crew++)
        if (crew->kind == PIRATE_RAT && crew->delay == ahead->delay + ahead->span + BEAT)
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
    const Crew *crews = crews_of_wave(WAVE_COUNT, &count);
    return crews[count - 1].kind;
}

static void every_level_gives_its_figure(void **state)
{
    (void)state;
    const int32_t musket = cost_of(TOWER_MUSKET, GRADE_FIRST), half = DUMMY_HEALTH / 2;
    claims_begin(CLAIMS_LEVELS);
    CLAIM("easy", of_a_crew(1, 2)->health, less(was, said(0)));
    CLAIM("easy", sale(), musket);
    CLAIM("normal", of_a_crew(1, 2)->health, pirate_info[PIRATE_DECKHAND].health);
    CLAIM("strong-backs", speed(thief(PIRATE_DECKHAND)), pirate_info[PIRATE_DECKHAND].speed);
    UNMOVED("strong-backs", speed(thief(PIRATE_PARROT)));
    CLAIM("hard-bargains", sale(), share(musket, said(0)));
    CLAIM("thick-fog", sight_from_the_lane(), said(0));
    CLAIM("mates", of_a_crew(1, 2)->health, more(was, said(0)));
    UNMOVED("mates", of_a_crew(2, 2)->health);
    UNMOVED("mates", of_a_crew(1, 1)->health);
    CLAIM("mates", panic_at_the_death_of(of_a_crew(1, 2)), PANIC_TURNS);
    CLAIM("shortage", price_of_cannon(3),
          more(cost_of(TOWER_CANNON, GRADE_FIRST), 2 * more(PRICE_RISE_PERCENT, said(0))));
    CLAIM("iron-nerve", grit_from_a_fright(), more(was, said(0)));
    CLAIM("second-wind", speed(at_health(half - 1, dummy(PIRATE_DECKHAND))), more(was, said(0)));
    UNMOVED("second-wind", speed(at_health(half, dummy(PIRATE_DECKHAND))));
    CLAIM("no-forecast", battle_has_forecast(&drill), false);
    CLAIM("stowaways", rats_behind_crew(1), said(0));
    CLAIM("stowaways", rats_behind_crew(2), said(0));
    CLAIM("armada", captains_in_wave(WAVE_COUNT), 1);
    UNMOVED("armada", captains_in_wave(WAVE_COUNT - 1));
    for (int32_t captain = CAPTAIN_FIRST; captain < GUARDIAN_FIRST; captain++)
        CLAIM("armada", captain_in_place_of(captain), captain);
    claims_end(NULL);
}

static int32_t sale_under(const char *relic, const char *level)
{
    drill_begin_with(relic, level);
    return sale();
}

static void infamy_keeps_the_rules_below_it_and_a_relic_has_the_last_word(void **state)
{
    (void)state;
    assert_int_equal(sale_under(NULL, "armada"), sale_under(NULL, "hard-bargains"));
    assert_true(sale_under(NULL, "armada") < sale_under(NULL, "normal"));
    assert_int_equal(sale_under("fair-scales", "armada"), sale_under("fair-scales", "normal"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_gives_its_figure),
        cmocka_unit_test(infamy_keeps_the_rules_below_it_and_a_relic_has_the_last_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
