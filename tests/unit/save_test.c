/* A save holds the whole game, and whatever loads can be played. */
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "battle/query.h"
#include "cli/plain/state.h"
#include "format/map_text.h"
#include "format/snapshot.h"
#include "format/stored.h"
#include "recording/playback.h"
#include "support/games.h"
#include "support/matches.h"
#include "support/recordings.h"
#include "support/run.h"
#include "support/wanderer.h"
#include "voyage/game_records.h"

#define KEPT "tests/saves/format-3/"
#define SAVE STATE_FOLDER "skirmish.json"

static void reload(Match *match)
{
    GameKind kind = (GameKind)match->game.kind;
    Error error;
    bool saved = match_save(match, &error);
    match_close(match);
    if (!saved || !match_resume(match, kind, &error))
        fail_msg("%s", error.text);
}

static void move_both(Game *unbroken, Match *broken, Wanderer *wanderer)
{
    GameOrder order;
    game_finish_work(unbroken);
    if (wanderer_move(wanderer, unbroken, &order)) {
        assert_true(game_order(unbroken, &order, NULL, NULL));
        assert_true(match_order(broken, &order, NULL));
    } else {
        game_turn(unbroken, NULL);
        match_step(broken);
    }
}

static void assert_replay_ends_as(const char *path, const Game *game)
{
    Playback playback;
    Error error = {""};
    assert_true(playback_open(&playback, path, &error));
    assert_int_equal(game_turns(&playback.game), 0);
    while (playback_step(&playback, NULL, &error) < PLAYED_END)
        continue;
    assert_string_equal(error.text, "");
    assert_int_equal(game_hash(&playback.game), game_hash(game));
    playback_close(&playback);
}

/* The game is also taken through its snapshot alone, which is quick enough to do far more often. */
static void reload_at_random(Match *broken, Rng *rng)
{
    const Game *game = &broken->game;
    int32_t odds = game->stage != STAGE_BATTLE ? 1 : game->battle.phase == PHASE_WAVE ? 150 : 10;
    if (rng_below(rng, odds) > 0)
        return;
    if (rng_percent(rng, 25)) {
        reload(broken);
        return;
    }
    Document document = {.root = snapshot_encode(game), .name = "snapshot"};
    game_free(&broken->game);
    snapshot_decode(document_root(&document), &broken->game);
    assert_true(document_close(&document));
}

static void check_broken_play(Wanderer *wanderer, Game unbroken)
{
    Game twin = {0};
    game_copy(&twin, &unbroken);
    Match broken;
    match_start(&broken, &twin);
    while (!game_is_over(&unbroken)) {
        reload_at_random(&broken, &wanderer->rng);
        move_both(&unbroken, &broken, wanderer);
        assert_int_equal(battle_hash(&broken.game.battle), battle_hash(&unbroken.battle));
    }
    assert_int_equal(game_hash(&broken.game), game_hash(&unbroken));
    assert_true(match_save(&broken, NULL));
    assert_replay_ends_as(broken.ending.replay.text, &unbroken);
    match_close(&broken);
    game_free(&unbroken);
}

static void loading_at_random_steps_ends_as_unbroken_play_does(void **state)
{
    (void)state;
    enum { SEEDS_LEAST = 2, SEEDS_MOST = 20 };
    Wanderer wanderer = {.rng = rng_stream(1, "reloads")};
    for (int32_t seed = 1; seed <= SEEDS_LEAST || !wanderer_has_tried_all(&wanderer); seed++) {
        assert_true(seed <= SEEDS_MOST);
        check_broken_play(&wanderer, games_voyage(seed, LEVEL_EASY));
    }
    for (int32_t ship = 0; ship < ship_count(); ship++) {
        Game skirmish = games_skirmish(ship + 1, LEVEL_NORMAL), game;
        assert_true(game_start_skirmish(&game, &game_island(&skirmish)->map,
                                        ship % 2 ? level_count() - 1 : LEVEL_EASY, ship, NULL));
        game_free(&skirmish);
        check_broken_play(&wanderer, game);
    }
}

/* Leaves a saved skirmish in its second wave. */
static Match save_in_mid_wave(void)
{
    Match match;
    Pilot pilot = sample_match(&match, GAME_SKIRMISH, 1, BOT_GREEDY);
    while (match.game.battle.wave < 1 || match.game.battle.pirates.count < 3)
        sample_play(&match, &pilot, 1);
    pilot_free(&pilot);
    assert_true(match_save(&match, NULL));
    return match;
}

static void the_picture_and_the_notes_come_back(void **state)
{
    (void)state;
    Match match = save_in_mid_wave();
    Text before = {0}, after = {0};
    map_text_write(&match.game.battle.map, &before);
    notes_set(&match.notes, "cursor", 7);
    notes_set(&match.notes, "cursor", -9);
    reload(&match);
    map_text_write(&match.game.battle.map, &after);
    assert_string_equal(after.bytes, before.bytes);
    assert_int_equal(notes_get(&match.notes, "cursor", -9, 9, 0), -9);
    assert_int_equal(notes_get(&match.notes, "cursor", 0, 9, 4), 4);
    assert_int_equal(notes_get(&match.notes, "absent", 0, 9, 5), 5);
    text_free(&before);
    text_free(&after);
    match_close(&match);
}

static bool resumes_after(const char *edit, Error *error)
{
    run_ok("cat good | %s >edited && cp edited " SAVE, edit);
    Match match;
    bool loaded = match_resume(&match, GAME_SKIRMISH, error);
    match_close(&match);
    run_ok("cmp edited " SAVE);
    return loaded;
}

static void keep_a_good_save(void)
{
    Match match = save_in_mid_wave();
    match_close(&match);
    run_ok("cp " SAVE " good");
}

static void a_damaged_or_newer_save_is_named_and_untouched(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"head -c 2000", "skirmish.json:1:2000: "},
        {"head -c 0", "not a Skerry save"},
        {"sed 's/\"format\":3/\"format\":4/'", "newer Skerry, in format 4"},
        {"sed 's/\"kind\":\"skirmish\"/\"kind\":\"regatta\"/'", "game.kind: 'regatta' is not"},
        {"sed 's/\"par_chests\":[0-9]*/\"par_chests\":99/'", "game.par_chests: 99 is not from"},
        {"sed 's/\"game\":/\"gone\":/'", "game: missing"},
        {"sed 's/size: 40x21/size: 513x21/'", "chart[0].map: larger than the limit of 512x512"},
        {"sed 's/[$][$]/##/'", "hoard"},
    };
    keep_a_good_save();
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(resumes_after(cases[i][0], &error));
        assert_contains(error.text, "/skirmish.json:");
        assert_contains(error.text, cases[i][1]);
    }
}

static void a_save_outlives_added_keys_and_its_recording(void **state)
{
    (void)state;
    keep_a_good_save();
    assert_true(resumes_after("sed 's/\"gold\":/\"mutiny\":[1],&/'", NULL));
    assert_true(resumes_after("sed 's/\"format\":3/&.0/'", NULL));
    assert_true(resumes_after("sed 's/\"rules\":\"/&old/'", NULL));
    assert_true(resumes_after("sed 's/\"data\":\"/&pad/'", NULL));
    assert_true(resumes_after("jq '.recording.parts = [1]'", NULL));
    assert_true(resumes_after("sed 's/,/,\\r\\n/; 1s/^/\\xef\\xbb\\xbf/'", NULL));
}

/* Resumes the save `edited`, plays a wave, and opens the recording. */
static Playback play_on_from_edited(const char *notice)
{
    Recorded recorded = recorded_load(scratch_path("edited").text);
    const char *told = recording_notice(&recorded.recorder.recording);
    assert_true(notice ? told && strstr(told, notice) : !told);
    recorded_play(&recorded, 1);
    recorded_write_save(&recorded, "again");
    Playback playback;
    assert_true(playback_open(&playback, scratch_path("again").text, NULL));
    recorded_free(&recorded);
    return playback;
}

static void a_recording_goes_on_across_a_change_of_rules(void **state)
{
    (void)state;
    keep_a_good_save();
    run_ok("sed 's/\"rules\":\"/&old/' good | jq '.recording.parts[0].later = 7' >edited");
    Playback playback = play_on_from_edited(NULL);
    for (int32_t turn = 0; playback.game.battle.wave < 3;) {
        Played played = playback_step(&playback, NULL, NULL);
        assert_true(played < PLAYED_END);
        turn += played == PLAYED_TURN;
        assert_int_equal(game_turns(&playback.game), turn);
    }
    playback_close(&playback);
    assert_string_equal(run_ok("jq -s '(.[0].recording.parts[0] | del(.end)) == "
                               ".[1].recording.parts[0]' edited again"),
                        "true\n");
}

static void a_recording_that_was_lost_starts_again_and_says_so(void **state)
{
    (void)state;
    keep_a_good_save();
    run_ok("jq '.recording = 7' good >edited");
    const char *told = run_ok("cp edited " SAVE " && echo status | skerry --plain --continue");
    assert_non_null(told = strstr(told, "The recording starts late"));
    assert_null(strstr(told + 1, "The recording starts late"));
    Playback playback = play_on_from_edited("starts late");
    assert_int_equal(playback.game.battle.wave, 1);
    assert_contains(playback.review.bytes, "starts late");
    playback_close(&playback);
}

static void a_recording_stops_at_its_limit_and_says_so(void **state)
{
    (void)state;
    keep_a_good_save();
    run_ok("jq '.recording.parts[0].padding = \"x\" * (%d - (.recording | tojson | length))'"
           " good >edited",
           RECORDING_BYTES_MAX);
    Playback playback = play_on_from_edited(NULL);
    assert_contains(playback.review.bytes, "at its limit of 4 MB");
    assert_int_equal(game_turns(&playback.game), 0);
    while (playback_step(&playback, NULL, NULL) < PLAYED_END)
        continue;
    assert_int_equal(playback.game.battle.wave, 3);
    playback_close(&playback);
    run_ok("mv again edited");
    playback = play_on_from_edited("at its limit");
    playback_close(&playback);
}

static void a_game_too_large_to_keep_its_recording_is_still_saved(void **state)
{
    (void)state;
    keep_a_good_save();
    run_ok("jq -c '.recording.parts[0].padding = \"x\" * %d' good >edited", RECORDING_BYTES_MAX);
    Recorded recorded = recorded_load(scratch_path("edited").text);
    Battle *battle = &recorded.game.battle;
    Pirate pirate = battle->pirates.items[0];
    for (int32_t i = 0; i < STATUS_COUNT; i++)
        pirate.statuses[i] = TIMER_MAX;
    pirate.chests = 0;
    while (battle->pirates.count < PIRATES_MAX)
        LIST_ADD(battle->pirates, pirate);
    recorded_write_save(&recorded, "again");
    recorded_free(&recorded);
    recorded = recorded_load(scratch_path("again").text);
    assert_int_equal(recorded.game.battle.pirates.count, PIRATES_MAX);
    assert_contains(recording_notice(&recorded.recorder.recording), "starts late");
    recorded_free(&recorded);
}

static void the_size_limit_is_exact(void **state)
{
    (void)state;
    keep_a_good_save();
    for (int32_t extra = 0; extra <= 1; extra++) {
        char edit[100];
        Error error = {""};
        snprintf(edit, sizeof edit, "{ cat; yes ''; } | head -c %d", STORED_BYTES_MAX + extra);
        assert_int_equal(resumes_after(edit, &error), !extra);
        assert_contains(error.text, extra ? "larger than the limit of 8 MB" : "");
    }
}

/* Whatever loads is played at random, shown to a bot, and must then load again. */
static bool loads_and_plays(json_t *snapshot)
{
    enum { MOVES = 8 };
    Game game = {0};
    Document document = {.root = snapshot, .name = "odd"};
    snapshot_decode(document_root(&document), &game);
    bool loaded = document_close(&document);
    if (loaded) {
        json_decref(state_encode(&game, NULL));
        wanderer_play(&(Wanderer){.rng = {game_hash(&game)}}, &game, MOVES);
        Error error;
        document = (Document){.root = snapshot_encode(&game), .name = "played", .error = &error};
        game_free(&game);
        snapshot_decode(document_root(&document), &game);
        if (!document_close(&document))
            fail_msg("%s", error.text);
    }
    game_free(&game);
    return loaded;
}

static int32_t greatest(const Field *field)
{
    int32_t most = field->id_of ? field->least : field->most;
    while (most < field->most && field->id_of(most + 1))
        most++;
    return most;
}

/* Sets each fact of a record in turn to the ends of its range. Returns how many games loaded. */
static int32_t try_extremes(Game *game, const Fields *fields, void *record)
{
    int32_t loaded = 0;
    for (int32_t i = 0; i < 2 * fields->count; i++) {
        const Field *field = &fields->items[i / 2];
        int32_t before = field_get(field, record);
        int32_t most = field->is_set ? (2 << field->most) - 1 : greatest(field);
        if (field->set || before == (i % 2 ? most : field->least))
            continue;
        field_set(field, record, i % 2 ? most : field->least);
        json_t *snapshot = snapshot_encode(game);
        field_set(field, record, before);
        loaded += loads_and_plays(snapshot);
    }
    return loaded;
}

static void try_extremes_of_battle(Game *game)
{
    Battle *battle = &game->battle;
    assert_true(try_extremes(game, &battle_fields, battle) > 0);
    assert_true(try_extremes(game, &setup_fields, &battle->setup) > 0);
    for (const RecordList *list = battle_lists; list < battle_lists + BATTLE_LISTS; list++) {
        int32_t count = records_count(battle, list);
        if (count > 0)
            try_extremes(game, &list->fields, records_at(battle, list, count - 1));
        if (list->offset == offsetof(Battle, pirates) && battle_boss(battle))
            try_extremes(game, &list->fields,
                         &battle->pirates.items[battle_boss(battle) - battle->pirates.items]);
    }
}

static void try_extremes_of_voyage(Game *game)
{
    assert_true(try_extremes(game, &game_fields, game) > 0);
    assert_true(try_extremes(game, &offer_fields, &game->offers[0]) > 0);
    assert_true(try_extremes(game, &setup_fields, &game->setup) > 0);
    assert_true(try_extremes(game, &visit_fields, &game->visits[0]) > 0);
    assert_true(try_extremes(game, &island_fields, &game->chart.islands[1]) > 0);
}

static void a_fact_at_the_end_of_its_range_is_refused_or_plays(void **state)
{
    (void)state;
    static const char *const paths[] = {KEPT "spadework.json", KEPT "mid-wave.json",
                                        KEPT "port.json", KEPT "event.json"};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        Recorded loaded = recorded_load(paths[i]);
        if (game_is_at_sea(&loaded.game))
            try_extremes_of_voyage(&loaded.game);
        else
            try_extremes_of_battle(&loaded.game);
        recorded_free(&loaded);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(loading_at_random_steps_ends_as_unbroken_play_does),
        STATE_TEST(the_picture_and_the_notes_come_back),
        STATE_TEST(a_damaged_or_newer_save_is_named_and_untouched),
        STATE_TEST(a_save_outlives_added_keys_and_its_recording),
        STATE_TEST(a_recording_goes_on_across_a_change_of_rules),
        STATE_TEST(a_recording_that_was_lost_starts_again_and_says_so),
        STATE_TEST(a_recording_stops_at_its_limit_and_says_so),
        STATE_TEST(a_game_too_large_to_keep_its_recording_is_still_saved),
        STATE_TEST(the_size_limit_is_exact),
        STATE_TEST(a_fact_at_the_end_of_its_range_is_refused_or_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
