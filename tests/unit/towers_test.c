/* Each tower and speciality does what its row says. content_test.c has their figures. */
#include "support/drill.h"
#include "support/test.h"

/* Long enough for anything to fire once and for its shell to land, but not to fire again. */
enum { ONE_SHELL = SHELL_FLIGHT + 1 };

/* A new drill with one tower beside the upper lane at x = 15. */
static Tower *lone(int32_t kind, int32_t grade)
{
    drill_begin();
    return drill_tower(kind, grade, 15, UPPER - 2);
}

/* A new drill with one tower at the end of the upper straight, looking down it. */
static Tower *enfilade(int32_t kind, int32_t grade)
{
    drill_begin();
    return drill_tower(kind, grade, 27, UPPER);
}

static Pirate *deckhand_at(int32_t x)
{
    return drill_dummy(PIRATE_DECKHAND, x, UPPER);
}

static void musket_hits_one_on_foot_or_on_the_wing(void **state)
{
    (void)state;
    const Tower *musket = lone(TOWER_MUSKET, GRADE_FIRST);
    const Pirate *behind = deckhand_at(15), *ahead = deckhand_at(16);
    drill_run(1);
    assert_int_equal(wounds(ahead), musket->figures.damage);
    assert_int_equal(wounds(behind), 0);
    drill_run(musket->figures.reload);
    assert_int_equal(musket->damage, 2 * musket->figures.damage);

    lone(TOWER_MUSKET, GRADE_FIRST);
    const Pirate *parrot = drill_dummy(PIRATE_PARROT, 15, UPPER);
    drill_run(1);
    assert_true(wounds(parrot) > 0);
}

static void sharpshooter_goes_through_armour_from_afar(void **state)
{
    (void)state;
    const Tower *tower = lone(TOWER_MUSKET, GRADE_SPECIAL_A);
    const Pirate *bosun = drill_dummy(PIRATE_BOSUN, 10, UPPER);
    TowerFigures plain = battle_figures(&drill, TOWER_MUSKET, GRADE_SECOND, tower->at);
    drill_run(1);
    assert_false(battle_reaches(&drill, &plain, tower->at, pirate_tile(bosun)));
    assert_int_equal(wounds(bosun), tower->figures.damage);
}

static void volley_fires_on_three(void **state)
{
    (void)state;
    lone(TOWER_MUSKET, GRADE_SPECIAL_B);
    const Pirate *line[] = {deckhand_at(14), deckhand_at(15), deckhand_at(16), deckhand_at(17)};
    drill_run(1);
    for (int32_t i = 0; i < COUNT_OF(line); i++)
        assert_int_equal(wounds(line[i]) > 0, i > 0);
}

static void cannon_goes_through_a_whole_line(void **state)
{
    (void)state;
    enfilade(TOWER_CANNON, GRADE_FIRST)->aim = AIM_LAST;
    const Pirate *near = deckhand_at(26), *far = deckhand_at(24);
    const Pirate *aside = drill_dummy(PIRATE_DECKHAND, 26, UPPER + 2);
    drill_run(1);
    assert_true(wounds(near) > 0 && wounds(far) > 0);
    assert_int_equal(wounds(aside), 0);
}

static void chain_shot_hobbles(void **state)
{
    (void)state;
    enfilade(TOWER_CANNON, GRADE_SPECIAL_A);
    const Pirate *near = deckhand_at(26), *far = deckhand_at(24);
    int32_t speed = pirate_speed(&drill, far);
    drill_run(1);
    assert_true(pirate_speed(&drill, near) < speed && pirate_speed(&drill, far) < speed);
}

static void hot_shot_lights_the_line_and_its_tar(void **state)
{
    (void)state;
    enfilade(TOWER_CANNON, GRADE_SPECIAL_B);
    const Pirate *near = deckhand_at(26), *far = deckhand_at(23);
    ground_tar(&drill, pirate_tile(far), 100);
    drill_run(BEAT + 1);
    assert_true(near->statuses[STATUS_BURN] > 0 && far->statuses[STATUS_BURN] > 0);
    assert_true(battle_spot_has(&drill, pirate_tile(far), SPOT_FIRE));
}

static void bombard_lobs_over_rock_lands_late_and_splashes(void **state)
{
    (void)state;
    drill_begin();
    const Tower *musket = drill_tower(TOWER_MUSKET, GRADE_FIRST, DRILL_ROCK.x, UPPER + 2);
    const Tower *bombard = drill_tower(TOWER_BOMBARD, GRADE_FIRST, DRILL_ROCK.x, UPPER + 3);
    const Pirate *target = deckhand_at(DRILL_ROCK.x);
    drill_run(SHELL_FLIGHT - 1);
    assert_int_equal(wounds(target), 0);
    assert_int_equal(musket->damage, 0);
    const Pirate *beside = deckhand_at(DRILL_ROCK.x + 1);
    drill_run(1);
    assert_true(wounds(target) > 0 && wounds(beside) > 0);
    assert_false(battle_reaches(&drill, &bombard->figures, bombard->at, musket->at));
}

static void a_shell_leads_a_walker(void **state)
{
    (void)state;
    lone(TOWER_BOMBARD, GRADE_FIRST);
    const Pirate *walker = drill_walker(PIRATE_DECKHAND, 14, UPPER);
    drill_run(ONE_SHELL);
    assert_true(wounds(walker) > 0);
}

static void earthshaker_stuns(void **state)
{
    (void)state;
    lone(TOWER_BOMBARD, GRADE_SPECIAL_A);
    const Pirate *walker = drill_walker(PIRATE_DECKHAND, 14, UPPER);
    drill_run(SHELL_FLIGHT);
    Point stood = walker->fine;
    drill_run(3);
    assert_true(point_equal(walker->fine, stood));
}

static void barrage_walks_three_shells_along_the_lane(void **state)
{
    (void)state;
    lone(TOWER_BOMBARD, GRADE_SPECIAL_B);
    drill_walker(PIRATE_DECKHAND, 15, UPPER);
    drill_run(1);
    assert_int_equal(drill.shells.count, 3);
    const Shell *shells = drill.shells.items;
    assert_true(shells[0].to.x > shells[1].to.x && shells[1].to.x > shells[2].to.x);
}

/* Who is hit, of two on the upper straight and one round the corner: a bit each. */
static int32_t swivel_hits(int32_t grade)
{
    drill_begin();
    drill_tower(TOWER_SWIVEL, grade, 25, UPPER + 1)->aim = AIM_LAST;
    const Pirate *a = deckhand_at(23), *b = deckhand_at(24);
    const Pirate *c = drill_dummy(PIRATE_DECKHAND, 26, UPPER + 2);
    drill_run(1);
    return (wounds(a) > 0) | (wounds(b) > 0) << 1 | (wounds(c) > 0) << 2;
}

static void swivel_hits_a_cone(void **state)
{
    (void)state;
    assert_int_equal(swivel_hits(GRADE_FIRST), 3);
}

static void carousel_hits_all_round(void **state)
{
    (void)state;
    assert_int_equal(swivel_hits(GRADE_SPECIAL_A), 7);
}

static void langrage_strips_armour_for_every_tower(void **state)
{
    (void)state;
    lone(TOWER_SWIVEL, GRADE_SPECIAL_B);
    const Tower *musket = drill_tower(TOWER_MUSKET, GRADE_FIRST, 16, UPPER - 1);
    drill_dummy(PIRATE_BOSUN, 15, UPPER);
    drill_run(1);
    assert_int_equal(musket->damage, musket->figures.damage * (100 + HARRY_PERCENT) / 100);
}

static void harpoon_pierces_and_drags(void **state)
{
    (void)state;
    const Tower *harpoon = lone(TOWER_HARPOON, GRADE_FIRST);
    const Pirate *bosun = drill_dummy(PIRATE_BOSUN, 15, UPPER);
    drill_run(1);
    assert_int_equal(wounds(bosun), harpoon->figures.damage);
    assert_int_equal(pirate_tile(bosun).x, 15 - harpoon->figures.power);
}

static void whaler_takes_a_share(void **state)
{
    (void)state;
    lone(TOWER_HARPOON, GRADE_SPECIAL_A);
    const Pirate *whale = deckhand_at(15);
    drill_run(1);
    assert_true(wounds(whale) > percent_of(DUMMY_HEALTH, BLEED_PERCENT));
}

static void assert_disarms(int32_t kind, int32_t grade)
{
    lone(kind, grade);
    Pirate *thief = drill_thief(deckhand_at(15));
    drill_run(1);
    assert_int_equal(thief->chests, 1);
    assert_in_range(thief->anchor.x, 14, 15); /* too heavy to drag */
    thief->health = thief->full_health / 2;
    drill.towers.items[0].wait = 0;
    Point at = pirate_tile(thief);
    drill_run(1);
    assert_int_equal(thief->chests, 0);
    assert_true(battle_spot_has(&drill, at, SPOT_CHEST));
}

static void boathook_knocks_the_chest_loose(void **state)
{
    (void)state;
    assert_disarms(TOWER_HARPOON, GRADE_SPECIAL_B);
}

static void tar_slows_and_burns(void **state)
{
    (void)state;
    lone(TOWER_TAR, GRADE_FIRST);
    Pirate *pirate = deckhand_at(15);
    int32_t speed = pirate_speed(&drill, pirate);
    drill_run(ONE_SHELL);
    assert_true(pirate_speed(&drill, pirate) < speed);
    assert_true(battle_spot_has(&drill, (Point){16, UPPER}, SPOT_TAR));
    pirate_ignite(pirate, (Flame){FIRE_TURNS, FIRE_HEAT, 0});
    drill_run(2 * BEAT);
    assert_true(battle_spot_has(&drill, (Point){16, UPPER}, SPOT_FIRE));
}

/* What a musket's first shot does to one who has stood by the lone tower for a while. */
static void assert_softens(int32_t kind, int32_t grade, int32_t pirate_kind)
{
    int32_t damage[2];
    for (int32_t special = 0; special < 2; special++) {
        lone(kind, special ? grade : GRADE_SECOND);
        drill_dummy(pirate_kind, 15, UPPER);
        drill_run(ONE_SHELL);
        const Tower *musket = drill_tower(TOWER_MUSKET, GRADE_SECOND, 15, UPPER + 2);
        drill_run(1);
        damage[special] = musket->damage;
    }
    assert_true(damage[1] > damage[0] && damage[0] > 0);
}

static void feathers_mark(void **state)
{
    (void)state;
    assert_softens(TOWER_TAR, GRADE_SPECIAL_A, PIRATE_DECKHAND);
}

static void boiling_pitch_scalds_and_gets_under_armour(void **state)
{
    (void)state;
    assert_softens(TOWER_TAR, GRADE_SPECIAL_B, PIRATE_BOSUN);
    assert_true(drill.towers.items[0].damage > 0);
}

static void fire_ignores_armour_and_spreads_through_a_crowd(void **state)
{
    (void)state;
    const Tower *pot = lone(TOWER_FIRE, GRADE_FIRST);
    const Pirate *bosun = drill_dummy(PIRATE_BOSUN, 15, UPPER);
    drill_run(ONE_SHELL);
    int32_t before = wounds(bosun);
    const Pirate *newcomer = deckhand_at(14);
    drill_run(BEAT);
    assert_int_equal(wounds(bosun) - before, pot->figures.power);
    assert_true(newcomer->statuses[STATUS_BURN] > 0);
}

static void burnt_jungle_opens_ground_and_sight_for_good(void **state)
{
    (void)state;
    drill_begin();
    Point far_end = {DRILL_JUNGLE.x, 1}, west = {19, 2}, east = {21, 2};
    const Tower *pot = drill_tower(TOWER_FIRE, GRADE_FIRST, DRILL_JUNGLE.x, UPPER + 2);
    TowerFigures musket = battle_figures(&drill, TOWER_MUSKET, GRADE_FIRST, west);
    assert_false(battle_reaches(&drill, &musket, west, east));
    deckhand_at(pot->at.x);
    drill_run(ONE_SHELL + 3 * BEAT);
    assert_true(battle_spot_has(&drill, far_end, SPOT_FIRE));
    drill_end_wave();
    assert_true(battle_reaches(&drill, &musket, west, east));
    assert_true(site_check(&drill, TOWER_MUSKET, DRILL_JUNGLE, NULL));
    assert_int_equal(map_tile(battle_first_map(&drill), far_end), TILE_JUNGLE);
}

static void wildfire_leaves_the_lane_burning(void **state)
{
    (void)state;
    for (int32_t grade = GRADE_SECOND; grade <= GRADE_SPECIAL_A; grade++) {
        lone(TOWER_FIRE, grade);
        deckhand_at(15);
        drill_run(ONE_SHELL);
        assert_int_equal(battle_spot_has(&drill, (Point){15, UPPER}, SPOT_FIRE),
                         grade == GRADE_SPECIAL_A);
    }
}

static void powder_pot_makes_the_dead_explode(void **state)
{
    (void)state;
    lone(TOWER_FIRE, GRADE_SPECIAL_B);
    const Pirate *bystander = deckhand_at(15);
    Pirate *victim = deckhand_at(15);
    drill_run(ONE_SHELL);
    drill_kill(victim);
    assert_true(wounds(bystander) >= percent_of(DUMMY_HEALTH, BLAST_PERCENT));
}

static void marines_hold_and_bunch_but_not_for_ever(void **state)
{
    (void)state;
    const Tower *house = lone(TOWER_GUARDHOUSE, GRADE_FIRST);
    const Pirate *first = drill_walker(PIRATE_DECKHAND, 14, UPPER);
    const Pirate *second = drill_walker(PIRATE_DECKHAND, 10, UPPER);
    drill_run(20);
    assert_true(point_equal(pirate_tile(first), house->post));
    assert_true(point_equal(pirate_tile(second), house->post));
    assert_true(wounds(first) > 0 && house->health < tower_full_health(house));
    drill_run(GRIT_MAX);
    assert_true(first->anchor.x > 15 && second->anchor.x > 15);
}

static void shells_fall_on_those_whom_marines_hold(void **state)
{
    (void)state;
    const Tower *bombard = lone(TOWER_BOMBARD, GRADE_FIRST);
    drill_tower(TOWER_GUARDHOUSE, GRADE_FIRST, 15, UPPER + 1);
    drill_walker(PIRATE_DECKHAND, 15, UPPER);
    drill_run(ONE_SHELL);
    assert_true(bombard->damage > 0);
}

static void fallen_marines_muster_again(void **state)
{
    (void)state;
    Tower *house = lone(TOWER_GUARDHOUSE, GRADE_FIRST);
    drill_walker(PIRATE_DECKHAND, 15, UPPER);
    house->health = 1;
    drill_run(1);
    assert_int_equal(tower_marines(house), 0);
    drill_run(MARINES_MUSTER_TURNS);
    assert_int_equal(tower_marines(house), house->figures.count);
}

static void pikemen_are_five_and_pierce(void **state)
{
    (void)state;
    const Tower *house = lone(TOWER_GUARDHOUSE, GRADE_SPECIAL_A);
    const Pirate *bosun = drill_walker(PIRATE_BOSUN, 15, UPPER);
    drill_run(1);
    assert_int_equal(tower_marines(house), 5);
    assert_int_equal(wounds(bosun), house->figures.damage);
}

static void press_gang_takes_the_wounded_for_twice_the_bounty(void **state)
{
    (void)state;
    lone(TOWER_GUARDHOUSE, GRADE_SPECIAL_B);
    drill_walker(PIRATE_DECKHAND, 15, UPPER)->health = percent_of(DUMMY_HEALTH, RECRUIT_PERCENT);
    drill_run(1);
    assert_int_equal(drill.pirates.count, 0);
    assert_int_equal(drill.gold, DRILL_GOLD + 2 * pirate_info[PIRATE_DECKHAND].bounty);
}

static void lookout_clears_fog_spots_lurkers_and_lends_range(void **state)
{
    (void)state;
    drill_begin();
    const Tower *musket = drill_tower(TOWER_MUSKET, GRADE_FIRST, 17, LOWER + 1);
    int32_t range = musket->figures.range;
    drill_tower(TOWER_LOOKOUT, GRADE_FIRST, 18, LOWER + 2);
    assert_true(musket->figures.range > range);
    assert_false(battle_spot_has(&drill, DRILL_FAR_CACHE, SPOT_SEEN));
    const Pirate *lurker = drill_dummy(PIRATE_LURKER, 17, LOWER);
    drill_run(2);
    assert_true(battle_spot_has(&drill, DRILL_FAR_CACHE, SPOT_SEEN));
    assert_true(wounds(lurker) > 0);
}

static void spotter_marks(void **state)
{
    (void)state;
    assert_softens(TOWER_LOOKOUT, GRADE_SPECIAL_A, PIRATE_DECKHAND);
}

static void signal_mast_speeds_its_neighbours(void **state)
{
    (void)state;
    lone(TOWER_LOOKOUT, GRADE_SPECIAL_B);
    const Tower *near = drill_tower(TOWER_CANNON, GRADE_FIRST, 17, UPPER - 2);
    const Tower *far = drill_tower(TOWER_CANNON, GRADE_FIRST, 18, UPPER - 2);
    assert_true(near->figures.reload < far->figures.reload);
}

static void bell_sends_them_back_but_less_each_time(void **state)
{
    (void)state;
    lone(TOWER_BELL, GRADE_FIRST);
    Pirate *walker = drill_walker(PIRATE_DECKHAND, 15, UPPER);
    drill_run(1);
    int32_t first_fright = walker->statuses[STATUS_PANIC];
    drill_run(first_fright);
    assert_true(pirate_tile(walker).x < 15);
    int32_t fright = first_fright + 1;
    for (int32_t rings = 0; fright > 0; rings++) {
        assert_true(rings < GRIT_MAX);
        fright = pirate_yield(&drill, walker, first_fright + 1);
    }
}

static void great_alarm_makes_thieves_drop_their_chests(void **state)
{
    (void)state;
    assert_disarms(TOWER_BELL, GRADE_SPECIAL_A);
}

static void death_knell_takes_a_share_and_none_rise(void **state)
{
    (void)state;
    lone(TOWER_BELL, GRADE_SPECIAL_B);
    Pirate *zombie = drill_dummy(PIRATE_ZOMBIE, 15, UPPER);
    drill_run(1);
    assert_true(wounds(zombie) > percent_of(DUMMY_HEALTH, BLEED_PERCENT));
    drill_kill(zombie);
    assert_int_equal(zombie->health, 0);
}

static void still_pays_at_the_launch_and_needs_a_lane(void **state)
{
    (void)state;
    const Tower *still = lone(TOWER_STILL, GRADE_FIRST);
    assert_true(site_check(&drill, TOWER_STILL, (Point){10, LOWER + 2}, NULL));
    assert_false(site_check(&drill, TOWER_STILL, (Point){10, LOWER + 3}, NULL));
    drill_run(1);
    assert_int_equal(drill.gold, DRILL_GOLD + still->figures.power);
}

static void cellar_pays_interest(void **state)
{
    (void)state;
    const Tower *cellar = lone(TOWER_STILL, GRADE_SPECIAL_A);
    drill.gold = 100;
    drill_run(1);
    assert_int_equal(drill.gold, 100 + INTEREST_PERCENT + cellar->figures.power);
}

static void grog_shop_slows_passers_by(void **state)
{
    (void)state;
    lone(TOWER_STILL, GRADE_SPECIAL_B);
    const Pirate *drinker = deckhand_at(15), *sober = deckhand_at(5);
    drill_run(1);
    assert_true(pirate_speed(&drill, drinker) < pirate_speed(&drill, sober));
    assert_true(drill.gold > DRILL_GOLD);
}

static void pontoon_is_built_in_the_shallows_only(void **state)
{
    (void)state;
    drill_begin();
    assert_true(site_check(&drill, TOWER_PONTOON, DRILL_SHALLOWS, NULL));
    assert_false(site_check(&drill, TOWER_PONTOON, DRILL_PEAK, NULL));
    assert_false(site_check(&drill, TOWER_MUSKET, DRILL_SHALLOWS, NULL));
    drill_tower(TOWER_PONTOON, GRADE_FIRST, DRILL_SHALLOWS.x, DRILL_SHALLOWS.y);
    const Pirate *pirate = deckhand_at(15);
    drill_run(1);
    assert_true(wounds(pirate) > 0);
}

static void bomb_ketch_lobs_shells_that_splash(void **state)
{
    (void)state;
    drill_begin();
    drill_tower(TOWER_PONTOON, GRADE_SPECIAL_A, DRILL_SHALLOWS.x, DRILL_SHALLOWS.y);
    const Pirate *first = deckhand_at(18), *second = deckhand_at(17);
    drill_run(ONE_SHELL);
    assert_true(wounds(first) > 0 && wounds(second) > 0);
}

static void revenue_cutter_hits_thieves_three_times_as_hard(void **state)
{
    (void)state;
    const Tower *cutter = lone(TOWER_PONTOON, GRADE_SPECIAL_B);
    const Pirate *thief = drill_thief(deckhand_at(15));
    drill_run(1);
    assert_int_equal(wounds(thief), 3 * cutter->figures.damage);
}

static void barricade_stops_them_until_they_break_through(void **state)
{
    (void)state;
    drill_begin();
    assert_true(drill_order("build barricade 26 4"));
    const Pirate *pirate = drill_walker(PIRATE_DECKHAND, 24, UPPER);
    drill_run(drill.towers.items[0].health / HACK_DAMAGE - 1);
    assert_true(point_equal(pirate->anchor, (Point){25, UPPER}));
    drill_run(20);
    assert_int_equal(drill_count(EVENT_BREACH), 1);
    assert_int_equal(drill.towers.count, 0);
    assert_true(pirate->anchor.y > UPPER);
}

static void each_aim_picks_its_own(void **state)
{
    (void)state;
    static const int32_t picked[AIM_COUNT] = {
        [AIM_AUTO] = 17,      [AIM_FIRST] = 14, [AIM_LAST] = 12,
        [AIM_STRONGEST] = 15, [AIM_CROWD] = 19, [AIM_THIEF] = 17};
    for (int32_t aim = 0; aim < AIM_COUNT; aim++) {
        drill_begin();
        drill_tower(TOWER_MUSKET, GRADE_SPECIAL_A, 16, UPPER + 3)->aim = aim;
        static const int32_t places[] = {12, 19, 19, 19};
        for (int32_t i = 0; i < COUNT_OF(places); i++)
            deckhand_at(places[i]);
        deckhand_at(15)->health++;
        drill_dummy(PIRATE_DECKHAND, 14, LOWER);
        drill_thief(drill_dummy(PIRATE_DECKHAND, 17, LOWER));
        drill_run(1);
        const Event *shot = &drill_events.items[drill_events.count - 1];
        assert_int_equal(shot->kind, EVENT_SHOT);
        assert_int_equal(shot->at.x, picked[aim]);
    }
}

/* Where a tower with the usual aim fires first. */
static int32_t usual_target(void)
{
    drill_run(1);
    for (int32_t i = 0; i < drill_events.count; i++)
        if (drill_events.items[i].kind == EVENT_SHOT)
            return drill_events.items[i].at.x;
    return drill.shells.items[0].to.x;
}

static void the_usual_aim_is_for_bosses_healers_and_crowds_before_the_foremost(void **state)
{
    (void)state;
    static const int32_t kinds[] = {PIRATE_AVARICE, PIRATE_SURGEON, PIRATE_DECKHAND};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        lone(TOWER_MUSKET, GRADE_FIRST);
        drill_dummy(kinds[i], 14, UPPER);
        deckhand_at(16);
        assert_int_equal(usual_target(), kinds[i] == PIRATE_DECKHAND ? 16 : 14);
    }
    lone(TOWER_BOMBARD, GRADE_FIRST);
    for (int32_t i = 0; i < 4; i++)
        deckhand_at(i ? 13 : 17);
    assert_int_equal(usual_target(), 13);
}

static void height_adds_range_and_a_ridge_blocks_direct_fire(void **state)
{
    (void)state;
    drill_begin();
    Point below = {DRILL_PEAK.x, DRILL_PEAK.y + 1}, lane = {DRILL_PEAK.x, UPPER};
    TowerFigures high = battle_figures(&drill, TOWER_CANNON, GRADE_FIRST, DRILL_PEAK);
    TowerFigures low = battle_figures(&drill, TOWER_CANNON, GRADE_FIRST, below);
    assert_int_equal(high.range - low.range, 3 * RANGE_PER_HEIGHT);
    assert_true(battle_reaches(&drill, &high, DRILL_PEAK, lane));
    assert_false(battle_reaches(&drill, &low, below, lane));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(musket_hits_one_on_foot_or_on_the_wing),
        cmocka_unit_test(sharpshooter_goes_through_armour_from_afar),
        cmocka_unit_test(volley_fires_on_three),
        cmocka_unit_test(cannon_goes_through_a_whole_line),
        cmocka_unit_test(chain_shot_hobbles),
        cmocka_unit_test(hot_shot_lights_the_line_and_its_tar),
        cmocka_unit_test(bombard_lobs_over_rock_lands_late_and_splashes),
        cmocka_unit_test(a_shell_leads_a_walker),
        cmocka_unit_test(earthshaker_stuns),
        cmocka_unit_test(barrage_walks_three_shells_along_the_lane),
        cmocka_unit_test(swivel_hits_a_cone),
        cmocka_unit_test(carousel_hits_all_round),
        cmocka_unit_test(langrage_strips_armour_for_every_tower),
        cmocka_unit_test(harpoon_pierces_and_drags),
        cmocka_unit_test(whaler_takes_a_share),
        cmocka_unit_test(boathook_knocks_the_chest_loose),
        cmocka_unit_test(tar_slows_and_burns),
        cmocka_unit_test(feathers_mark),
        cmocka_unit_test(boiling_pitch_scalds_and_gets_under_armour),
        cmocka_unit_test(fire_ignores_armour_and_spreads_through_a_crowd),
        cmocka_unit_test(burnt_jungle_opens_ground_and_sight_for_good),
        cmocka_unit_test(wildfire_leaves_the_lane_burning),
        cmocka_unit_test(powder_pot_makes_the_dead_explode),
        cmocka_unit_test(marines_hold_and_bunch_but_not_for_ever),
        cmocka_unit_test(shells_fall_on_those_whom_marines_hold),
        cmocka_unit_test(fallen_marines_muster_again),
        cmocka_unit_test(pikemen_are_five_and_pierce),
        cmocka_unit_test(press_gang_takes_the_wounded_for_twice_the_bounty),
        cmocka_unit_test(lookout_clears_fog_spots_lurkers_and_lends_range),
        cmocka_unit_test(spotter_marks),
        cmocka_unit_test(signal_mast_speeds_its_neighbours),
        cmocka_unit_test(bell_sends_them_back_but_less_each_time),
        cmocka_unit_test(great_alarm_makes_thieves_drop_their_chests),
        cmocka_unit_test(death_knell_takes_a_share_and_none_rise),
        cmocka_unit_test(still_pays_at_the_launch_and_needs_a_lane),
        cmocka_unit_test(cellar_pays_interest),
        cmocka_unit_test(grog_shop_slows_passers_by),
        cmocka_unit_test(pontoon_is_built_in_the_shallows_only),
        cmocka_unit_test(bomb_ketch_lobs_shells_that_splash),
        cmocka_unit_test(revenue_cutter_hits_thieves_three_times_as_hard),
        cmocka_unit_test(barricade_stops_them_until_they_break_through),
        cmocka_unit_test(each_aim_picks_its_own),
        cmocka_unit_test(the_usual_aim_is_for_bosses_healers_and_crowds_before_the_foremost),
        cmocka_unit_test(height_adds_range_and_a_ridge_blocks_direct_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
