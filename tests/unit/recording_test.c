/* Recordings: what they show, seeking in them, their damage and limits, and later releases. */
#include "support/test.h"

#include <zlib.h>

#include "base/rng.h"
#include "battle/query.h"
#include "recording/event_records.h"
#include "recording/packed.h"
#include "recording/playback.h"
#include "recording/verdict.h"
#include "rules/tuning.h"
#include "support/games.h"
#include "support/recordings.h"
#include "support/run.h"
#include "support/wanderer.h"
#include "voyage/game_records.h"

#define WAVE ".clips[1].data"
#define PIRATE ".timelines.pirates.lives[0]"

enum { LAUNCHES = WAVE_COUNT + 2 };

static Playback open_playback(const char *name)
{
    Playback playback;
    Error error;
    if (!playback_open(&playback, scratch_path(name).text, &error))
        fail_msg("%s", error.text);
    return playback;
}

static Played play_out(Playback *playback, Events *events, Error *error)
{
    Played played;
    while ((played = playback_step(playback, events, error)) < PLAYED_END)
        continue;
    return played;
}

/* Leaves the file `good`, of a skirmish's first two waves. */
static void record_two_waves(void)
{
    Recorded recorded = recorded_begin(games_skirmish(1, LEVEL_NORMAL));
    recorded_play(&recorded, 2);
    recorded_write_replay(&recorded, "good");
    recorded_free(&recorded);
}

static void assert_pirate_is_shown(const Pirate *shown, const Pirate *real)
{
    assert_int_equal(shown->kind, real->kind);
    assert_int_equal(shown->health, real->health);
    assert_int_equal(shown->chests, real->chests);
    assert_int_equal(shown->state, real->state);
    assert_int_equal(shown->elite, real->elite);
    assert_int_equal(boss_warning(shown), boss_warning(real));
    assert_int_equal(shown->statuses[STATUS_BURN] > 0, real->statuses[STATUS_BURN] > 0);
    assert_int_equal(shown->statuses[STATUS_SLOW] > 0, real->statuses[STATUS_SLOW] > 0);
    assert_true(point_equal(pirate_tile(shown), pirate_tile(real)));
    assert_true(int_abs(shown->fine.x - real->fine.x) < FINE / 6);
    assert_true(int_abs(shown->fine.y - real->fine.y) < FINE / 3);
    assert_int_equal(shown->grit >= GRIT_MAX, real->grit >= GRIT_MAX);
}

static void assert_game_is_shown(const Game *shown, const Game *real)
{
    const Battle *one = &shown->battle, *other = &real->battle;
    assert_int_equal(shown->stage, real->stage);
    assert_int_equal(game_turns(shown), game_turns(real));
    assert_int_equal(game_score(shown), game_score(real));
    assert_int_equal(one->gold, other->gold);
    assert_int_equal(shown->offer_count, real->offer_count);
    assert_memory_equal(shown->offers, real->offers, (size_t)real->offer_count * sizeof(Offer));
    assert_memory_equal(&one->setup, &other->setup, sizeof(Setup));
    assert_memory_equal(&one->stores, &other->stores, sizeof(Stores));
    assert_int_equal(one->relics.count, other->relics.count);
    assert_int_equal(one->crews.count, other->crews.count);
    assert_int_equal(one->charges.count, other->charges.count);
    assert_int_equal(one->breached.count, other->breached.count);
    assert_int_equal(one->hoard, other->hoard);
    assert_int_equal(one->shells.count, other->shells.count);
    assert_true(map_equal(&one->map, &other->map));
    assert_memory_equal(one->spots, other->spots, map_area(&one->map) * sizeof *one->spots);
    assert_int_equal(one->towers.count, other->towers.count);
    for (int32_t i = 0; i < one->towers.count; i++)
        assert_memory_equal(&one->towers.items[i], &other->towers.items[i], sizeof(Tower));
    assert_int_equal(one->pirates.count, other->pirates.count);
    for (int32_t i = 0; i < one->pirates.count; i++)
        assert_pirate_is_shown(&one->pirates.items[i], &other->pirates.items[i]);
}

static void assert_each_step_is_shown(const char *name, Game real, const Game *end)
{
    Playback playback = open_playback(name);
    Events shown = {0}, happened = {0};
    for (Played played; (played = playback_step(&playback, &shown, NULL)) != PLAYED_END;) {
        assert_int_not_equal(played, PLAYED_FAULT);
        if (played == PLAYED_ORDER)
            assert_true(game_order(&real, playback.order, &happened, NULL));
        else
            game_turn(&real, &happened);
        game_finish_work(&real);
        assert_game_is_shown(&playback.game, &real);
        assert_int_equal(shown.count, happened.count);
    }
    for (int32_t i = 0; i < shown.count; i++)
        assert_memory_equal(&shown.items[i], &happened.items[i], offsetof(Event, crew));
    assert_int_equal(game_hash(&playback.game), game_hash(end));
    events_free(&shown);
    events_free(&happened);
    playback_close(&playback);
    game_free(&real);
}

static void assert_is_verified(const char *name)
{
    Text report = {0};
    Error error;
    if (verdict_on_file(scratch_path(name).text, &report, &error) != VERDICT_VERIFIED)
        fail_msg("%s", error.text);
    text_free(&report);
}

static void a_voyage_is_shown_as_it_was_played_and_sailed_on(void **state)
{
    (void)state;
    int32_t seed;
    Recorded recorded = recorded_victory(&seed);
    recorded_write_replay(&recorded, "voyage");
    /* On easy the planner dares most waves, so this is about as large as a voyage gets. */
    run_ok("test $(wc -c <voyage) -lt %d", RECORDING_BYTES_MAX / 2);
    recorded_order(&recorded, "onward", 0);
    recorded_play(&recorded, 1);
    assert_int_equal(recorded.game.visit_count, VOYAGE_LENGTH + 1);
    recorded_write_replay(&recorded, "voyage");
    assert_each_step_is_shown("voyage", games_voyage(seed, LEVEL_EASY), &recorded.game);
    assert_is_verified("voyage");
    recorded_free(&recorded);
}

/* Selling and undoing take records out of the middle of a list, and an offer changes the setup. */
static void random_orders_are_shown_and_verified(void **state)
{
    (void)state;
    enum { SEEDS_MOST = 20 };
    Wanderer wanderer = {.rng = rng_stream(1, "orders")};
    for (int32_t seed = 1; !wanderer_has_tried_all(&wanderer); seed++) {
        assert_true(seed <= SEEDS_MOST);
        Recorded recorded = recorded_begin(games_voyage(seed, LEVEL_EASY));
        Game *game = &recorded.game;
        for (GameOrder order; !game_is_over(game) && game->visit_count <= 2;) {
            game_finish_work(game);
            if (wanderer_move(&wanderer, game, &order))
                assert_true(recorder_order(&recorded.recorder, game, &order, NULL, NULL));
            else
                recorder_turn(&recorded.recorder, game, NULL);
        }
        game_finish_work(game);
        recorded_write_replay(&recorded, "random");
        assert_each_step_is_shown("random", games_voyage(seed, LEVEL_EASY), game);
        assert_is_verified("random");
        recorded_free(&recorded);
    }
}

static void seeking_either_way_finds_each_launch(void **state)
{
    (void)state;
    Recorded recorded = recorded_begin(games_voyage(1, LEVEL_EASY));
    recorded_play(&recorded, LAUNCHES);
    recorded_write_replay(&recorded, "voyage");
    Playback playback = open_playback("voyage");
    uint64_t hashes[LAUNCHES] = {0}, before = 0;
    int32_t launches = 0;
    for (Played played; (played = playback_step(&playback, NULL, NULL)) < PLAYED_END;) {
        if (played == PLAYED_ORDER && strcmp(game_order_text(playback.order).text, "launch") == 0)
            hashes[launches++] = before;
        before = playback.game.battle.phase == PHASE_BUILD ? game_hash(&playback.game) : 0;
    }
    assert_int_equal(launches, LAUNCHES);
    for (int32_t i = LAUNCHES - 1; i >= 0; i--) {
        assert_true(playback_last_wave(&playback, NULL));
        assert_int_equal(game_hash(&playback.game), hashes[i]);
    }
    assert_true(playback_last_wave(&playback, NULL));
    assert_int_equal(playback.game.battle.towers.count, 0);
    for (int32_t i = 0; i <= LAUNCHES + 1; i++) {
        assert_true(playback_next_wave(&playback, NULL));
        assert_int_equal(game_hash(&playback.game),
                         i < LAUNCHES ? hashes[i] : game_hash(&recorded.game));
    }
    playback_close(&playback);
    recorded_free(&recorded);
}

static void the_proof_of_par_plays_to_the_par(void **state)
{
    (void)state;
    Game game = games_skirmish(4, LEVEL_NORMAL);
    game_finish_work(&game);
    Playback playback;
    playback_open_par(&playback, &game);
    assert_int_equal(play_out(&playback, NULL, NULL), PLAYED_END);
    assert_int_equal(playback.game.stage, STAGE_WON);
    assert_int_equal(game_chests(&playback.game), game.par.chests);
    assert_true(playback_last_wave(&playback, NULL));
    assert_int_equal(playback.game.battle.wave, WAVE_COUNT - 1);
    playback_close(&playback);
    playback_open_par(&playback, &game);
    assert_true(playback_next_wave(&playback, NULL));
    assert_true(playback.game.battle.towers.count > 0);
    playback_close(&playback);
    game_free(&game);
}

static void what_other_rules_made_is_shown_as_it_happened(void **state)
{
    (void)state;
    record_two_waves();
    recording_edit("good", "other", WAVE, PIRATE ".as += {kind: \"parrot\", health: 77777}");
    run_ok("sed -i 's/\"rules\":\"/&other/' other");
    Playback playback = open_playback("other");
    while (playback.game.battle.pirates.count == 0)
        assert_true(playback_step(&playback, NULL, NULL) < PLAYED_END);
    assert_string_equal(pirate_id(playback.game.battle.pirates.items[0].kind), "parrot");
    assert_int_equal(playback.game.battle.pirates.items[0].health, 77777);
    assert_int_equal(play_out(&playback, NULL, NULL), PLAYED_END);
    playback_close(&playback);
}

/* Loading sorts relics by today's table, so one of these two orders is not today's. */
static void changes_go_by_the_stored_order_of_a_list(void **state)
{
    (void)state;
    record_two_waves();
    for (int32_t first = 0; first < 2; first++) {
        Text filter = {0};
        text_addf(&filter,
                  ".game.battle.relics = [{id: \"%s\", copies: 1}, {id: \"%s\", copies: 1}] |"
                  ".timelines.relics.lives = [{changes: {counter: [5]}}, {}]",
                  relic_id(first), relic_id(!first));
        recording_edit("good", "other", WAVE, filter.bytes);
        text_free(&filter);
        Playback playback = open_playback("other");
        assert_true(playback_next_wave(&playback, NULL));
        assert_int_equal(playback_step(&playback, NULL, NULL), PLAYED_ORDER);
        assert_int_equal(playback.game.battle.relics.items[first].counter, 5);
        assert_int_equal(playback.game.battle.relics.items[!first].counter, 0);
        playback_close(&playback);
    }
}

static void what_a_later_release_adds_is_passed_over(void **state)
{
    (void)state;
    record_two_waves();
    recording_edit("good", "later", WAVE,
                   ".weather = 1 | .timelines.gulls = {lives: [{came: 1}]} |" PIRATE
                   ".as.rum = 1 |" PIRATE ".changes.rum = [1] |"
                   ".steps[3].events += [{kind: \"mutiny\", pirate: \"cook\"}]");
    int32_t counts[2];
    for (int32_t i = 0; i < 2; i++) {
        Playback playback = open_playback(i ? "later" : "good");
        Events events = {0};
        assert_int_equal(play_out(&playback, &events, NULL), PLAYED_END);
        counts[i] = events.count;
        events_free(&events);
        playback_close(&playback);
    }
    assert_int_equal(counts[0], counts[1]);
}

static void every_kind_of_event_has_an_id_of_its_own(void **state)
{
    (void)state;
    const Field *kind = &event_fields.items[0];
    for (int32_t value = kind->least, found; value <= kind->most; value++) {
        assert_non_null(kind->id_of(value));
        assert_true(id_find(kind->id_of, kind->least, value, kind->id_of(value), &found));
        assert_int_equal(found, value);
    }
}

/* The damage is in the first wave. What is shown stays sound, and the second wave still plays. */
static void assert_fault_is_named(const char *cause)
{
    Playback playback = open_playback("bad");
    Error error;
    assert_int_equal(play_out(&playback, NULL, &error), PLAYED_FAULT);
    assert_contains(error.text, "bad: clip 2");
    assert_contains(error.text, cause);
    assert_int_equal(playback_step(&playback, NULL, NULL), PLAYED_FAULT);
    assert_int_equal(playback.game.battle.wave, 0);
    assert_true(playback_next_wave(&playback, NULL));
    assert_int_equal(play_out(&playback, NULL, NULL), PLAYED_END);
    playback_close(&playback);
}

static void damage_is_named_and_the_rest_still_plays(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {PIRATE ".as.kind = \"cook\"", "lives[0].as.kind: 'cook' is not known to this Skerry"},
        {PIRATE ".as.crew = 900", "has no crew"},
        {PIRATE ".as.fine_x = 99999", "off the map"},
        {PIRATE ".changes.health = [-999999]", "changes.health: -"},
        {PIRATE ".changes.health = [[0]]", "0 is not from 1"},
        {PIRATE ".changes.fine_x = \"east\"", "expected a list"},
        {".timelines.battle.lives += [{came: 1, as: {}}]", "more at once than the limit of 1"},
        {".timelines.battle.lives[0].changes.phase[0].phase = \"won\"", "after its battle"},
        {".steps[0].order = \"plunder\"", "steps[0].order: "},
        {".steps[1].events = [{kind: \"shot\", tower: \"musket\", x: 500}]", "off the map"},
        {".steps[1].events = [{kind: \"theft\"}]", "it has no pirate"},
        {".steps[1].events = [{kind: \"grenade\", pirate: \"rat\"}]", "it has no tower"},
        {".steps[1].events = [{kind: \"splash\", amount: 9999}]", "it reaches too far"},
        {".steps = []", "it has no steps"},
        {".game.battle.wave = 99", "there is no wave 100"},
    };
    record_two_waves();
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        recording_edit("good", "bad", WAVE, cases[i][0]);
        assert_fault_is_named(cases[i][1]);
    }
    run_ok("jq '.recording.parts[0]" WAVE " |= .[:400] + \"A\" + .[400:]' good >bad");
    assert_fault_is_named("its compressed data is damaged");
}

static void a_file_with_nothing_to_show_is_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"del(.recording)", "recording: missing"},
        {".recording.parts = 1", "recording.parts: expected a list"},
        {".recording.parts = [1]", "the recording is empty"},
        {".recording.parts[0].base = 1", "its compressed data is damaged"},
    };
    record_two_waves();
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Playback playback;
        Error error;
        run_ok("jq '%s' good >bad", cases[i][0]);
        assert_false(playback_open(&playback, scratch_path("bad").text, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

/* Packs a list of spaces with zlib and base64(1), and so without recording/packed.c. */
static bool unpacks(size_t size, Error *error)
{
    char *text = memset(mem_zeroed(size, 1), ' ', size);
    text[0] = '[';
    text[size - 1] = ']';
    static uint8_t compressed[64 * KILOBYTE];
    uLongf length = sizeof compressed;
    assert_int_equal(compress(compressed, &length, (Bytef *)text, size), Z_OK);
    free(text);
    scratch_write("compressed", compressed, length);
    json_t *packed = json_string(run_ok("base64 <compressed | tr -d '\\n'"));
    Document document;
    bool opened = packed_open(&document, packed, "data", error) && document_close(&document);
    json_decref(packed);
    return opened;
}

static void the_limit_on_unpacking_is_exact(void **state)
{
    (void)state;
    Error error;
    assert_true(unpacks(UNPACKED_BYTES_MAX, &error));
    assert_false(unpacks(UNPACKED_BYTES_MAX + 1, &error));
    assert_string_equal(error.text, "data: it unpacks to more than the limit of 8 MB");
}

static void what_is_packed_is_plain_base64_of_zlib(void **state)
{
    (void)state;
    for (int32_t digits = 1, number = 1; digits <= 3; digits++, number *= 10) {
        json_t *packed = packed_encode(json_pack("[i]", number));
        Run decoded = run("printf %%s %s | base64 -d", json_string_value(packed));
        char text[16] = "";
        uLongf length = sizeof text;
        assert_int_equal(
            uncompress((Bytef *)text, &length, (const Bytef *)decoded.out, decoded.out_length),
            Z_OK);
        assert_int_equal(strtol(text + 1, NULL, 10), number);
        assert_int_equal(json_string_length(packed), (decoded.out_length + 2) / 3 * 4);
        json_decref(packed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_voyage_is_shown_as_it_was_played_and_sailed_on),
        cmocka_unit_test(random_orders_are_shown_and_verified),
        cmocka_unit_test(seeking_either_way_finds_each_launch),
        cmocka_unit_test(the_proof_of_par_plays_to_the_par),
        cmocka_unit_test(what_other_rules_made_is_shown_as_it_happened),
        cmocka_unit_test(changes_go_by_the_stored_order_of_a_list),
        cmocka_unit_test(what_a_later_release_adds_is_passed_over),
        cmocka_unit_test(every_kind_of_event_has_an_id_of_its_own),
        cmocka_unit_test(damage_is_named_and_the_rest_still_plays),
        cmocka_unit_test(a_file_with_nothing_to_show_is_refused),
        cmocka_unit_test(the_limit_on_unpacking_is_exact),
        cmocka_unit_test(what_is_packed_is_plain_base64_of_zlib),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
