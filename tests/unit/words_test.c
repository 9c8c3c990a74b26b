/* The words for a pirate and a cache, which the screen and plain play share. */
#include "support/test.h"

#include <stdio.h>

#include "cli/plain/reports.h"
#include "support/drill.h"
#include "view/words.h"

/* Of a game whose battle is the drill. Good until the next call. */
static const char *reported(Report *report)
{
    static Text bare;
    Text page = {0};
    report(&(Game){.battle = drill}, &page);
    text_truncate(&bare, 0);
    page_strip(page.bytes, &bare);
    text_free(&page);
    return bare.bytes;
}

static void report_his_tile(const Game *game, Text *out)
{
    report_tile(&game->battle, pirate_tile(&game->battle.pirates.items[0]), out);
}

static void every_status_is_named_in_the_list_and_on_the_tile(void **state)
{
    (void)state;
    static const struct {
        Pirate pirate;
        const char *words;
    } cases[] = {
        {{.kind = PIRATE_DECKHAND,
          .statuses[STATUS_SPOTTED] = 1,
          .state = STATE_SHREDDED,
          .grit = 1},
         ""},
        {{.chests = 1,
          .state = STATE_HOMEWARD,
          .statuses[STATUS_BURN] = 1,
          .statuses[STATUS_SLOW] = 1},
         ", thief, alight, slowed"},
        {{.kind = PIRATE_IRONSIDES, .statuses[STATUS_SLOW] = 1}, ""},
        {{.statuses[STATUS_PANIC] = 1, .statuses[STATUS_STUN] = 1}, ", panicked, stunned"},
        {{.statuses[STATUS_HASTE] = 1, .statuses[STATUS_MARK] = 1}, ", hastened, marked"},
        {{.kind = PIRATE_BOSUN, .state = STATE_SHREDDED | STATE_PRIMED}, ", shredded, primed"},
        {{.kind = PIRATE_LURKER, .statuses[STATUS_SPOTTED] = 1}, ", spotted"},
        {{.grit = GRIT_MAX, .state = STATE_MATE | STATE_HOMEWARD}, ", hardened, mate, leaving"},
        {{.statuses[STATUS_BLESSED] = 1}, ", will rise"},
        {{.kind = PIRATE_ZOMBIE}, ", will rise"},
        {{.kind = PIRATE_ZOMBIE, .statuses[STATUS_BURN] = 1}, ", alight, will not rise"},
        {{.kind = PIRATE_ZOMBIE, .state = STATE_CANNOT_RISE}, ", will not rise"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        drill_begin();
        Pirate *pirate = drill_pirate(PIRATE_DECKHAND, 10, UPPER);
        *pirate = cases[i].pirate;
        pirate->fine = tile_centre((Point){10, UPPER});
        pirate->health = 3;
        pirate->full_health = 9;
        char line[100];
        snprintf(line, sizeof line, "10,%d: %s 3/9%s\n", UPPER, pirate_info[pirate->kind].name,
                 cases[i].words);
        assert_string_equal(reported(report_pirates), line);
        assert_string_equal(reported(report_his_tile), line);
    }
}

static void a_cache_is_listed_though_a_pirate_stands_on_it(void **state)
{
    (void)state;
    drill_begin();
    drill_dummy(PIRATE_MONKEY, DRILL_NEAR_CACHE.x, DRILL_NEAR_CACHE.y);
    assert_non_null(strstr(reported(report_caches), "18,7: Cache: "));
}

static void a_pirate_tells_how_many_kinds_of_tower_have_hurt_him(void **state)
{
    (void)state;
    drill_begin();
    Pirate *pirate = drill_dummy(PIRATE_DECKHAND, 15, UPPER);
    assert_null(strstr(reported(report_his_tile), "harried"));
    pirate->harried = 1 << TOWER_BELL;
    assert_non_null(strstr(reported(report_his_tile), ", harried by 1 kind"));
    pirate->harried |= 1 << TOWER_CANNON;
    assert_non_null(strstr(reported(report_his_tile), ", harried by 2 kinds"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_status_is_named_in_the_list_and_on_the_tile),
        cmocka_unit_test(a_cache_is_listed_though_a_pirate_stands_on_it),
        cmocka_unit_test(a_pirate_tells_how_many_kinds_of_tower_have_hurt_him),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
