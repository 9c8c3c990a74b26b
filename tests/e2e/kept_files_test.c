/*
 * Files that earlier releases wrote still open, whole. What is expected of each is what its own
 * release said of it, so nothing here depends on today's balance, wording or hashes.
 */
#include "support/test.h"

#include <stdio.h>

#include "battle/query.h"
#include "format/config.h"
#include "format/scores.h"
#include "recording/playback.h"
#include "recording/review.h"
#include "rules/tuning.h"
#include "support/matches.h"
#include "support/pty.h"
#include "support/recordings.h"
#include "voyage/game_records.h"

#define FOLDER "tests/saves/format-1/"
#define MID_WAVE_OF_1_1 "tests/saves/format-2/mid-wave.json"
#define PLAY_TO_THE_END                                                                            \
    "yes 'wait\nlaunch\nleave\npick 1\nsail 1' | head -n 300 | skerry --plain --continue"
#define KEPT "\"$SOURCE\"/" FOLDER

static const char *const games[] = {
    "started",       "sizing",    "split",  "ford",    "docks",  "wide-lanes",
    "dropped-chest", "dug-cache", "undo",   "burning", "panic",  "cleared",
    "draft",         "chart",     "relics", "infamy",  "screen",
};

/* These have no list of facts beside them, and are checked against their own JSON. */
static const char *const other_saves[] = {
    "format-1/voyage",    "format-1/skirmish", "format-1/captain", "format-2/mid-wave",
    "format-2/continued", "format-2/captain",  "format-2/draft",   "format-2/chart",
    "format-3/spadework", "format-3/mid-wave", "format-3/port",    "format-3/event",
    "format-3/sailed-on",
};

static Path other_path(int32_t index)
{
    Path path;
    snprintf(path.text, sizeof path.text, "tests/saves/%s.json", other_saves[index]);
    return path;
}

static Path kept_path(const char *name, const char *ending)
{
    Path path;
    snprintf(path.text, sizeof path.text, FOLDER "games/%s.%s", name, ending);
    return path;
}

static Text contents_of(Path path)
{
    Text text;
    assert_true(file_read(path.text, MEGABYTE, &text, NULL));
    return text;
}

static void write_setup(const char *whose, const Setup *setup, Text *out)
{
    text_addf(out, "%s %s, %d chests, kit", whose, level_id(setup->level), setup->chests);
    for (int32_t i = 0; i < setup->kit_count; i++)
        text_addf(out, " %s", tower_id(setup->kit[i]));
    text_add(out, "\n");
}

static void write_voyage(const Game *game, Text *out)
{
    text_addf(out, "%s, seed %s, par %d\n", game_kind_id(game->kind), game->seed.text,
              game->par.chests);
    write_setup("ship", &game->setup, out);
    for (int32_t i = 0; i < game->battle.relics.count; i++)
        text_addf(out, "ship relic %s\n", relic_id(game->battle.relics.items[i].relic));
    write_setup("battle", &game->battle.setup, out);
    for (int32_t i = 0; i < game->chart.count; i++) {
        const Island *island = &game->chart.islands[i];
        text_addf(out, "island %d: %s, row %d, captain %s, prize %s %s\n", i,
                  map_name(&island->map), island->depth, pirate_id(island->captain),
                  prize_info[island->prize].id, relic_id(island->relic));
    }
    for (int32_t i = 0; i < game->visit_count; i++) {
        const Visit *visit = &game->visits[i];
        text_addf(out, "visit %d: island %d, %d turns, %d kills, %d chests, score %d, took %s %s\n",
                  i, visit->island, visit->turns, visit->kills, visit->chests, visit->score,
                  tower_id(visit->taken.tower), relic_id(visit->taken.relic));
    }
    for (int32_t i = 0; i < game->offer_count; i++)
        text_addf(out, "offer %d: %s %s\n", i, tower_id(game->offers[i].tower),
                  relic_id(game->offers[i].relic));
}

static void write_route(const Route *route, int32_t number, Text *out)
{
    text_addf(out, "route %d%s:", number, route->fords ? ", by a ford" : "");
    for (int32_t i = 0; i < route->length; i++)
        text_addf(out, " %d,%d", route->tiles[i].x, route->tiles[i].y);
    text_add(out, "\n");
}

/* Routes are numbered as crews first take them, so the order of the battle's own list is free. */
static void write_waves(const Battle *battle, Text *out)
{
    for (int32_t i = 0; i < battle->waves.count; i++) {
        const Wave *wave = &battle->waves.items[i];
        text_addf(out, "wave %d: %s tide, strength %d\n", i,
                  wave->tide == TIDE_LOW ? "low" : "high", wave->strength);
    }
    int32_t numbers[ROUTES_MAX] = {0}, taken = 0;
    for (int32_t i = 0; i < battle->crews.count; i++) {
        const Crew *crew = &battle->crews.items[i];
        if (crew->route != NONE && numbers[crew->route] == 0) {
            write_route(&battle->routes->routes[crew->route], taken, out);
            numbers[crew->route] = ++taken;
        }
        text_addf(out, "crew %d: wave %d, %d %s from %d,%d by route %d\n", i, crew->wave,
                  crew->count, pirate_id(crew->kind), crew->from.x, crew->from.y,
                  crew->route == NONE ? NONE : numbers[crew->route] - 1);
    }
}

static void write_pieces(const Battle *battle, Text *out)
{
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        text_addf(out, "tower %d: %s at %d,%d, grade %d, aim %s, paid %d, %d kills\n", i,
                  tower_id(tower->kind), tower->at.x, tower->at.y, tower->grade, aim_id(tower->aim),
                  tower->paid, tower->kills);
    }
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        const Pirate *pirate = &battle->pirates.items[i];
        text_addf(out, "pirate %d: %s of crew %d at %d,%d, health %d, %d chests, ", i,
                  pirate_id(pirate->kind), pirate->crew, pirate->fine.x, pirate->fine.y,
                  pirate->health, pirate->chests);
        text_addf(out, "burn %d, slow %d, panic %d, stun %d\n", pirate->statuses[STATUS_BURN],
                  pirate->statuses[STATUS_SLOW], pirate->statuses[STATUS_PANIC],
                  pirate->statuses[STATUS_STUN]);
    }
    for (int32_t i = 0; i < battle->shells.count; i++) {
        const Shell *shell = &battle->shells.items[i];
        text_addf(out, "shell %d: to %d,%d in %d\n", i, shell->to.x, shell->to.y, shell->left);
    }
    for (int32_t i = 0; i < battle->patches.count; i++) {
        const Patch *patch = &battle->patches.items[i];
        text_addf(out, "%s at %d,%d for %d\n", patch->kind == PATCH_TAR ? "tar" : "fire",
                  patch->at.x, patch->at.y, patch->left);
    }
    for (int32_t i = 0; i < battle->dropped.count; i++)
        text_addf(out, "chest at %d,%d\n", battle->dropped.items[i].x, battle->dropped.items[i].y);
}

static int32_t count_lines(const char *text)
{
    int32_t count = 0;
    for (; (text = strchr(text, '\n')); text++)
        count++;
    return count;
}

/* The lines may come in any order, since today's tables may list relics in another. */
static void assert_has_facts(const Game *game, const char *name)
{
    const Battle *battle = &game->battle;
    Text found = {0}, expected = contents_of(kept_path(name, "facts"));
    text_add(&found, "\n");
    write_voyage(game, &found);
    text_addf(&found, "hoard %d, %d undos, %d scars\n", battle->hoard, battle->undos.count,
              battle->scars.count);
    write_waves(battle, &found);
    write_pieces(battle, &found);
    int32_t count = count_lines(expected.bytes);
    for (char *line = strtok(expected.bytes, "\n"); line; line = strtok(NULL, "\n")) {
        Text whole = {0};
        /* Format 1 listed the relics twice: for the ship, and for its battle. */
        bool repeat = strncmp(line, "battle relic", strlen("battle relic")) == 0;
        text_addf(&whole, repeat ? "\nship%s\n" : "\n%s\n", repeat ? strchr(line, ' ') : line);
        count -= repeat;
        if (!strstr(found.bytes, whole.bytes))
            fail_msg("%s has lost the fact: %s\nIt has:%s", name, line, found.bytes);
        text_free(&whole);
    }
    assert_int_equal(count_lines(found.bytes + 1), count);
    text_free(&found);
    text_free(&expected);
}

/* The words are those of 1.0.0, and the figures are today's. */
static void assert_is_as_reported(const Game *game, const char *name)
{
    const Battle *battle = &game->battle;
    Text report = contents_of(kept_path(name, "txt")), words = {0};
    if (!battle_is_over(battle))
        text_addf(&words, "Wave %d/%d, Gold %d, Chests %d, Turn %d.", battle->wave + 1,
                  battle->waves.count, battle->gold, battle->chests, battle->turn);
    else if (game->stage == STAGE_BATTLE)
        text_addf(&words, "Chests %d, Score %d.", game_chests(game), game_score(game));
    else
        text_add(&words, game->stage == STAGE_DRAFT ? "Take one with" : "Set your course with");
    assert_contains(report.bytes, words.bytes);
    text_free(&report);
    text_free(&words);
}

static void each_save_opens_whole_and_is_saved_again_whole(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        Path path = kept_path(games[i], "json");
        for (int32_t pass = 0; pass < 2; pass++) {
            Recorded loaded = recorded_load(path.text);
            assert_has_facts(&loaded.game, games[i]);
            if (loaded.game.stage != STAGE_SIZING)
                assert_is_as_reported(&loaded.game, games[i]);
            path = state_path("again.json");
            assert_true(save_write(path.text, &loaded.game, &loaded.recorder, &loaded.notes, NULL));
            recorded_free(&loaded);
        }
    }
}

/* Format 1 had other forms for relics, grades and routes, which the lists of facts cover. */
static void every_stored_fact_is_saved_again_unchanged(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(other_saves); i++) {
        Recorded loaded = recorded_load(other_path(i).text);
        recorded_write_save(&loaded, "again.json");
        recorded_free(&loaded);
        assert_string_equal(
            run_ok(
                "jq -sc 'map(.game | .battle.relics |= (. // [] | sort_by(.id))) as [$old, $new] |"
                " [$old | del(.format, .island_count, .visit_count, .offer_count) | paths(scalars) "
                "| . as $path |"
                "  select($old.format or all(.[]; . != \"relics\" and . != \"grade\" and . != "
                "\"route\")) |"
                "  select(($old | getpath($path)) != ($new | getpath($path)))]'"
                " \"$SOURCE\"/%s again.json",
                other_path(i).text),
            "[]\n");
    }
}

static Recorded load_format_3(const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "tests/saves/format-3/%s.json", name);
    return recorded_load(path.text);
}

static void spadework_and_a_dare_of_format_3_stand_and_can_be_undone(void **state)
{
    (void)state;
    Recorded loaded = load_format_3("spadework");
    const Battle *battle = &loaded.game.battle;
    uint32_t kinds = 0;
    for (int32_t i = 0; i < battle->scars.count; i++) {
        const Scar *scar = &battle->scars.items[i];
        kinds |= 1U << scar->kind;
        if (scar_is_spadework(scar))
            assert_int_not_equal(map_tile(&battle->map, scar->at),
                                 map_tile(battle_first_map(battle), scar->at));
    }
    assert_int_equal(kinds >> SCAR_BENT,
                     1 | 1 << (SCAR_MOUNDED - SCAR_BENT) | 1 << (SCAR_FELLED - SCAR_BENT));
    assert_true(dare_is_taken(battle) && game_has_draft(&loaded.game) && loaded.game.drafts_due);
    while (battle->undos.count > 0)
        recorded_order(&loaded, "undo", 0);
    assert_true(dares_taken(battle) == 0 && spades_spent(battle) == 0);
    recorded_free(&loaded);
}

static void a_wave_of_format_3_goes_on_from_where_it_stood(void **state)
{
    (void)state;
    Recorded loaded = load_format_3("mid-wave");
    const Battle *battle = &loaded.game.battle;
    assert_int_equal(battle->charges.items[0].kind, POWDER_KEG);
    assert_int_equal(battle->breached.items[0].kind, TOWER_BARRICADE);
    assert_int_not_equal(boss_warning(battle_boss(battle)), PLOY_NONE);
    recorded_free(&loaded);
}

static void a_voyage_of_format_3_that_sailed_on_replaces_its_score(void **state)
{
    (void)state;
    run_ok("cd \"$SOURCE\"/tests/saves/format-3 && cp scores.json ~/" STATE_FOLDER
           " && cp sailed-on.json ~/" STATE_FOLDER "voyage.json");
    assert_contains(run_ok("skerry --scores"), "\n    Dredger: ");
    assert_contains(run_ok(PLAY_TO_THE_END), "Won, and sailed on.");
    assert_string_equal(run_ok("jq -c '[.games, .voyages[].won]' " STATE_FOLDER "scores.json"),
                        "[1,true]\n");
}

static void assert_a_bot_plays_on(Path path)
{
    Recorded loaded = recorded_load(path.text);
    Game *game = &loaded.game;
    int32_t turns = game_turns(game);
    while (game->battle.phase == PHASE_WAVE)
        game_turn(game, NULL);
    int32_t island = game->visit_count;
    Pilot pilot = pilot_board(game, (Strategy){.kind = BOT_GREEDY});
    while (!game_is_over(game) && game->visit_count <= island + 1)
        assert_true(pilot_step(&pilot, game));
    assert_true(game_turns(game) > turns);
    pilot_free(&pilot);
    recorded_free(&loaded);
}

/* The first visit only saves the game again. In the second, one of each five orders is in turn. */
static void assert_a_player_ends(Path path)
{
    state_reset(NULL);
    run_ok("cp \"$SOURCE\"/%s old.json && cp old.json " STATE_FOLDER "$(jq -r .game.kind old.json)"
           ".json && skerry --plain --continue && " PLAY_TO_THE_END,
           path.text);
    Scores scores;
    assert_true(scores_read(&scores, NULL));
    assert_int_equal(scores.best[GAME_VOYAGE].count + scores.best[GAME_SKIRMISH].count, 1);
}

static void each_save_plays_to_its_end(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(games) + COUNT_OF(other_saves); i++) {
        Path path =
            i < COUNT_OF(games) ? kept_path(games[i], "json") : other_path(i - COUNT_OF(games));
        assert_a_bot_plays_on(path);
        assert_a_player_ends(path);
    }
}

static void an_old_battle_gets_an_islands_stores_once_but_its_recording_does_not(void **state)
{
    (void)state;
    for (int32_t i = 0; i <= COUNT_OF(games); i++) {
        Path path = i < COUNT_OF(games) ? kept_path(games[i], "json") : (Path){MID_WAVE_OF_1_1};
        for (int32_t pass = 0; pass < 2; pass++) {
            Recorded loaded = recorded_load(path.text);
            const Battle *battle = &loaded.game.battle;
            assert_int_equal(battle->stores.powder, battle_is_over(battle) ? 0 : POWDER_PER_ISLAND);
            assert_int_equal(battle->stores.spades, battle_is_over(battle) ? 0 : SPADES_PER_ISLAND);
            assert_int_equal(loaded.game.setup.ship, SHIP_SLOOP);
            recorded_write_save(&loaded, "again.json");
            path = scratch_path("again.json");
            recorded_free(&loaded);
        }
    }
    Playback playback;
    assert_true(playback_open(&playback, MID_WAVE_OF_1_1, NULL));
    while (playback_step(&playback, NULL, NULL) < PLAYED_END)
        assert_int_equal(playback.game.battle.stores.powder, 0);
    playback_close(&playback);
}

/* Some JSON tools write every number with a point. */
static void a_save_whose_numbers_have_points_opens_whole(void **state)
{
    (void)state;
    run_ok("sed -E 's/(\":-?[0-9]+)([,}])/\\1.0\\2/g' " KEPT "games/docks.json >" STATE_FOLDER
           "points.json && grep -q '\"route\":1.0' " STATE_FOLDER "points.json");
    Recorded loaded = recorded_load(state_path("points.json").text);
    assert_has_facts(&loaded.game, "docks");
    recorded_free(&loaded);
}

static void orders_that_were_pending_can_be_undone(void **state)
{
    (void)state;
    Recorded loaded = recorded_load(kept_path("undo", "json").text);
    GameOrder undo = game_order_of((Order){.verb = VERB_UNDO});
    while (loaded.game.battle.undos.count > 0)
        assert_true(game_order(&loaded.game, &undo, NULL, NULL));
    const char *gold = run_ok("jq -j '.game.battle.undos[0].gold' " KEPT "games/undo.json");
    assert_int_equal(loaded.game.battle.gold, strtol(gold, NULL, 10));
    recorded_free(&loaded);
}

/* What a file's orders come to in a review, whether or not today's rules could play them. */
static Text review_of(const char *path)
{
    Document document;
    Recording recording;
    OrderList list;
    Text review = {0};
    assert_true(document_open(&document, path, MEGABYTE, NULL));
    recording_decode(&recording, document_root(&document));
    assert_true(document_close(&document));
    assert_true(
        order_list_unpack(&list, part_orders(json_array_get(recording.parts, 0)), path, NULL));
    review_write(&list, &review);
    order_list_free(&list);
    recording_free(&recording);
    return review;
}

/* jq lists the file's orders, each at its turn on its island, and all must be there in order. */
static void assert_reviews_each_order(const Text *review, const char *path)
{
    const char *rest = review->bytes;
    const char *line = run_ok("jq -r 'foreach .replay.orders[] as $o ({next: 0}; .landed = .next |"
                              "    if $o.order[:4] == \"sail\" then .next = $o.turn else . end;"
                              "    \" \\($o.turn - .landed)  \\($o.order)\")' \"$SOURCE\"/%s",
                              path);
    for (size_t length; *line; line += length + 1) {
        length = strcspn(line, "\n");
        const char *found = memmem(rest, strlen(rest), line, length);
        if (found)
            rest = found + length;
        else
            fail_msg("%s: the review lacks%.*s", path, (int)length, line);
    }
}

/* The figures are those of ended/verified.txt. */
static const struct {
    const char *stem;
    int32_t orders, turns, score;
    const char *last_island, *result;
} replays[] = {
    {"skirmish-755217ba", 17, 2248, 50, "Ginger Skerries", "the last chest left with a keg."},
    {"skirmish-ad55d629", 26, 2623, 288, "Copper Halo", "Held Copper Halo with 10 chests."},
    {"voyage-23bd1f52", 81, 6717, 791, "3: Turtle Saltings", "Lost on Turtle Saltings in wave 8"},
    {"voyage-4c1291f1", 217, 15244, 1951, "Island 6: ", "Sailed home with 10 chests."},
    {"voyage-8bc79796", 41, 2349, 376, "2: Gannet Marsh", "with 3 waves launched"},
};

static Path replay_path(int32_t index)
{
    Path path;
    snprintf(path.text, sizeof path.text, FOLDER "ended/replays/2027-01-04-%s.json",
             replays[index].stem);
    return path;
}

static void each_replay_has_a_review_of_all_that_it_holds(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(replays); i++) {
        Text review = review_of(replay_path(i).text);
        assert_reviews_each_order(&review, replay_path(i).text);
        assert_contains(review.bytes, replays[i].last_island);
        assert_contains(review.bytes, replays[i].result);
        text_free(&review);
    }
    run_ok("cp " KEPT "ended/replays/*4c1291f1.json renamed && cp " KEPT
           "ended/scores.json " STATE_FOLDER);
    Text review = review_of(scratch_path("renamed").text);
    assert_contains(review.bytes, "won, with 10 chests left and a score of 1951");
    text_free(&review);
}

static int32_t count_orders_played(Playback *playback)
{
    int32_t orders = 0;
    for (Played played; (played = playback_step(playback, NULL, NULL)) != PLAYED_END;) {
        assert_int_not_equal(played, PLAYED_FAULT);
        orders += played == PLAYED_ORDER;
    }
    return orders;
}

/* Whether one plays depends on today's rules. tests/unit/review_test.c makes each case happen. */
static void no_replay_is_shown_as_another_game(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(replays); i++) {
        Playback playback;
        assert_true(playback_open(&playback, replay_path(i).text, NULL));
        if (playback_has_game(&playback)) {
            assert_int_equal(count_orders_played(&playback), replays[i].orders);
            assert_int_equal(game_turns(&playback.game), replays[i].turns);
            assert_int_equal(game_score(&playback.game), replays[i].score);
        } else {
            assert_contains(playback.review.bytes, replays[i].result);
        }
        playback_close(&playback);
    }
}

/* Away from its log, a replay can never be shown to reproduce. */
static void a_review_is_shown_on_the_screen_or_printed(void **state)
{
    (void)state;
    run_ok("cp " KEPT "ended/replays/*ad55d629.json alone");
    assert_contains(run_ok("skerry --replay alone"), "launch (wave 8)\n");
    Pty *pty = pty_start("skerry --replay alone");
    pty_expect(pty, "Copper Halo");
    pty_press(pty, "\033[6~\033[6~\033[6~");
    pty_expect(pty, "The orders end at turn 2623");
    pty_finish(pty, "q");
    run_ok("cp " KEPT "replay.json . && skerry --replay replay.json");
}

static void a_saves_orders_stay_in_its_recording_to_the_end(void **state)
{
    (void)state;
    Path kept = kept_path("relics", "json");
    Recorded loaded = recorded_load(kept.text);
    assert_null(recording_notice(&loaded.recorder.recording));
    recorded_write_save(&loaded, "again.json");
    recorded_free(&loaded);
    loaded = recorded_load(scratch_path("again.json").text);
    recorded_play(&loaded, INT32_MAX);
    recorded_write_replay(&loaded, "ended.json");
    Text review = review_of(scratch_path("ended.json").text);
    assert_reviews_each_order(&review, kept.text);
    assert_contains(review.bytes, "Island 5: Beacon Teeth");
    text_free(&review);
    Playback playback;
    assert_true(playback_open(&playback, scratch_path("ended.json").text, NULL));
    assert_true(count_orders_played(&playback) > 0);
    assert_int_equal(game_hash(&playback.game), game_hash(&loaded.game));
    playback_close(&playback);
    recorded_free(&loaded);
}

static void a_game_left_on_the_screen_resumes_there_with_its_settings(void **state)
{
    (void)state;
    run_ok("cp " KEPT "games/screen.json " STATE_FOLDER "skirmish.json &&"
           "mkdir -p .config/skerry && cp " KEPT "config.json .config/skerry");
    Pty *pty = pty_start("skerry --continue");
    pty_expect(pty, "Turn 62");
    pty_finish(pty, "\003");
    assert_string_equal(
        run_ok("rm -r .config && jq -c '.notes | [.x, .y, .slot, .speed]' " STATE_FOLDER
               "skirmish.json"),
        "[23,11,1,2]\n");
}

static void the_settings_mean_what_they_did(void **state)
{
    (void)state;
    Text text = contents_of((Path){FOLDER "config.json"});
    Config config;
    assert_true(config_parse(&config, "config.json", text.bytes, text.length, NULL));
    assert_string_equal(config.theme, "colorblind");
    assert_true(config.mouse && !config.low_bandwidth);
    assert_int_equal(config.keys.count, 3);
    assert_string_equal(config.editor_keys.items[0].key, "S");
    text_free(&text);
}

/* A draft's name depends on its file's path, so today's editor makes the name. */
static void a_draft_is_recovered(void **state)
{
    (void)state;
    run_ok("cp " KEPT "editor/isle.txt .");
    Pty *pty = pty_start("skerry --edit isle.txt");
    pty_expect(pty, "isle.txt");
    pty_finish(pty, "k8\r\003");
    run_ok("cp " KEPT "editor/isle-draft.txt " STATE_FOLDER "drafts/isle.txt-*.txt");
    pty = pty_start("skerry --edit isle.txt");
    pty_expect(pty, "isle.txt");
    pty_finish(pty, "sq");
    run_ok("skerry --dump --map " KEPT "editor/isle-draft.txt >drawn &&"
           "skerry --dump --map isle-2.txt | cmp - drawn");
}

static void assert_score(const Score *score, int32_t points, int32_t islands, const char *level)
{
    assert_int_equal(score->points, points);
    assert_int_equal(score->islands, islands);
    assert_string_equal(level_id(score->level), level);
    run_ok("test -f " KEPT "ended/replays/%s.json", score->stem);
}

static void the_scores_keep_their_games_and_their_infamy(void **state)
{
    (void)state;
    Scores scores;
    run_ok("cp " KEPT "ended/scores.json " STATE_FOLDER);
    assert_true(scores_read(&scores, NULL));
    assert_int_equal(scores.games, 4);
    assert_int_equal(level_infamy(scores.level), 1);
    assert_score(&scores.best[GAME_VOYAGE].items[0], 1951, 6, "normal");
    assert_score(&scores.best[GAME_VOYAGE].items[1], 791, 2, "strong-backs");
    assert_score(&scores.best[GAME_SKIRMISH].items[0], 288, 1, "normal");
    assert_score(&scores.best[GAME_SKIRMISH].items[1], 50, 0, "normal");
    assert_contains(run_ok("skerry --scores"), "1951");
    run_ok("cp " KEPT "scores.json " STATE_FOLDER);
    assert_true(scores_read(&scores, NULL));
    assert_int_equal(scores.best[GAME_VOYAGE].count, 2);
    run_ok("cp " KEPT "../format-2/scores.json " STATE_FOLDER);
    assert_true(scores_read(&scores, NULL));
    assert_int_equal(scores.best[GAME_VOYAGE].items[0].points, 284);
    assert_int_equal(scores.best[GAME_VOYAGE].items[0].build.kit_count, 0);
}

/* The figures are those that --verify and --plain gave when the files were written. */
static void recordings_of_format_2_play_whatever_the_rules(void **state)
{
    (void)state;
    static const struct {
        const char *path;
        int32_t orders, wave, turn, chests, relics;
    } files[] = {
        {"tests/saves/format-2/replay.json", 8, 5, 1715, 0, 0},
        {"tests/saves/format-2/mid-wave.json", 6, 2, 208, 10, 0},
        {"tests/saves/format-2/continued.json", 1, 4, 555, 10, 5},
    };
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        Playback playback;
        const Battle *battle = &playback.game.battle;
        assert_true(playback_open(&playback, files[i].path, NULL));
        assert_true(count_orders_played(&playback) >= files[i].orders);
        assert_int_equal(battle->wave + 1, files[i].wave);
        assert_int_equal(battle->turn, files[i].turn);
        assert_int_equal(battle->chests, files[i].chests);
        assert_int_equal(battle->relics.count, files[i].relics);
        playback_close(&playback);
    }
}

static void the_recording_in_a_save_ends_at_its_game(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(other_saves); i++) {
        if (strncmp(other_saves[i], "format-1", strlen("format-1")) == 0)
            continue;
        Playback playback;
        Recorded loaded = recorded_load(other_path(i).text);
        assert_true(playback_open(&playback, other_path(i).text, NULL));
        assert_true(count_orders_played(&playback) > 0);
        playback.game.battle.stores = loaded.game.battle.stores;
        assert_int_equal(game_hash(&playback.game), game_hash(&loaded.game));
        playback_close(&playback);
        recorded_free(&loaded);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(each_save_opens_whole_and_is_saved_again_whole),
        STATE_TEST(every_stored_fact_is_saved_again_unchanged),
        STATE_TEST(spadework_and_a_dare_of_format_3_stand_and_can_be_undone),
        STATE_TEST(a_wave_of_format_3_goes_on_from_where_it_stood),
        STATE_TEST(a_voyage_of_format_3_that_sailed_on_replaces_its_score),
        STATE_TEST(the_recording_in_a_save_ends_at_its_game),
        STATE_TEST(each_save_plays_to_its_end),
        STATE_TEST(an_old_battle_gets_an_islands_stores_once_but_its_recording_does_not),
        STATE_TEST(a_save_whose_numbers_have_points_opens_whole),
        STATE_TEST(orders_that_were_pending_can_be_undone),
        STATE_TEST(each_replay_has_a_review_of_all_that_it_holds),
        STATE_TEST(no_replay_is_shown_as_another_game),
        STATE_TEST(a_review_is_shown_on_the_screen_or_printed),
        STATE_TEST(a_saves_orders_stay_in_its_recording_to_the_end),
        STATE_TEST(a_game_left_on_the_screen_resumes_there_with_its_settings),
        STATE_TEST(the_settings_mean_what_they_did),
        STATE_TEST(recordings_of_format_2_play_whatever_the_rules),
        STATE_TEST(a_draft_is_recovered),
        STATE_TEST(the_scores_keep_their_games_and_their_infamy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
