/* Saves, replays and scores: whatever loads must play, and a save must load again once written. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/plain/state.h"
#include "format/scores.h"
#include "format/stored.h"
#include "recording/packed.h"
#include "recording/playback.h"
#include "recording/rules_mark.h"
#include "recording/verdict.h"
#include "support/matches.h"
#include "support/recordings.h"
#include "support/run.h"
#include "support/wanderer.h"
#include "view/battlefield.h"
#include "voyage/game_records.h"

/* Sizing an island takes far longer than all the rest, so few files are given what needs it. */
enum { STEPS_MAX = 200, FAULTS_MAX = 2, STEPS_PER_PICTURE = 8, SIZING_ODDS = 32 };

enum { FIRST_TURNS = 12, WANDERINGS = 6 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t count, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t count, size_t room);

/* A value's place in an object, or with no key in an array. */
typedef struct {
    json_t *parent, *value;
    const char *key;
    size_t index;
} Place;

typedef LIST_OF(Place) Places;

static Places places_in(json_t *root)
{
    Places places = {0};
    LIST_ADD(places, ((Place){.value = root}));
    for (int32_t i = 0; i < places.count; i++) {
        Place child = {.parent = places.items[i].value};
        json_array_foreach(child.parent, child.index, child.value)
            LIST_ADD(places, child);
        json_object_foreach(child.parent, child.key, child.value)
            LIST_ADD(places, child);
    }
    return places;
}

/* A file leaves out the numbers that are zero, and has few of the ids, so these are put in. */
static void add_fact(const Place *place, Rng *rng)
{
    const Fields *tables[BATTLE_LISTS + 6] = {&game_fields,  &island_fields, &visit_fields,
                                              &offer_fields, &setup_fields,  &battle_fields};
    for (int32_t i = 0; i < BATTLE_LISTS; i++)
        tables[COUNT_OF(tables) - 1 - i] = &battle_lists[i].fields;
    for (int32_t tries = 0; tries < 2 * COUNT_OF(tables); tries++) {
        const Fields *fields = tables[rng_below(rng, COUNT_OF(tables))];
        const Field *field = &fields->items[rng_below(rng, fields->count)];
        if (!json_object_get(place->parent, fields->items[0].name) || field->is_set)
            continue;
        int32_t most = field->id_of ? field->least : field->most;
        while (field->id_of && most < field->most && field->id_of(most + 1))
            most++;
        int32_t value = rng_percent(rng, 30) ? most : rng_between(rng, field->least, most / 2 + 1);
        value = int_min(value, most);
        json_object_set_new(place->parent, field->name,
                            field->id_of ? json_string(field->id_of(value)) : json_integer(value));
        return;
    }
}

/* A number is moved a little or a lot; anything else is swapped for another of the same key. */
static json_t *vary(const Place *place, const Places *places, Rng *rng)
{
    if (json_is_integer(place->value)) {
        int32_t reach = 1 << rng_below(rng, rng_percent(rng, 50) ? 4 : 30);
        return json_integer(json_integer_value(place->value) % INT32_MAX +
                            rng_between(rng, -reach, reach));
    }
    for (int32_t i = 0, first = rng_below(rng, places->count); i < places->count; i++) {
        const Place *other = &places->items[(first + i) % places->count];
        if (other->key && strcmp(other->key, place->key) == 0)
            return json_deep_copy(other->value);
    }
    return json_null();
}

static void change(json_t *root, Rng *rng)
{
    Places places = places_in(root);
    const Place *place = &places.items[rng_below(rng, places.count)];
    bool drop = rng_percent(rng, place->key ? 10 : 50);
    if (place->key && rng_percent(rng, 40))
        add_fact(place, rng);
    else if (place->key)
        json_object_set_new(place->parent, place->key,
                            drop ? json_null() : vary(place, &places, rng));
    else if (drop)
        json_array_remove(place->parent, place->index);
    else
        json_array_insert_new(place->parent, place->index, json_deep_copy(place->value));
    free(places.items);
}

static bool is_packed(const Place *place)
{
    return place->key && json_is_string(place->value) &&
           (strcmp(place->key, "data") == 0 || strcmp(place->key, "base") == 0 ||
            strcmp(place->key, "end") == 0);
}

/* A change to packed bytes only breaks their checksum, so this unpacks a value to change it. */
static bool change_within(json_t *root, Rng *rng)
{
    Places places = places_in(root);
    const Place *chosen = NULL;
    for (int32_t i = 0, count = 0; i < places.count; i++)
        if (is_packed(&places.items[i]) && rng_below(rng, ++count) == 0)
            chosen = &places.items[i];
    Document inner;
    bool opened = chosen && packed_open(&inner, chosen->value, "", NULL);
    if (opened) {
        change(inner.root, rng);
        json_object_set_new(chosen->parent, chosen->key, packed_encode(inner.root));
    }
    free(places.items);
    return opened;
}

/* The replay of a few turns from a save, since the first inputs are mostly of format 1. */
static json_t *record_from(json_t *save)
{
    Recorded recorded;
    Path path = scratch_path("first.json");
    if (json_dump_file(save, path.text, JSON_COMPACT) != 0 ||
        !save_read(path.text, &recorded.game, &recorded.recorder, &recorded.notes, NULL))
        return save;
    recorder_begin(&recorded.recorder, &recorded.game);
    for (int32_t i = 0; i < FIRST_TURNS; i++)
        recorder_turn(&recorded.recorder, &recorded.game, NULL);
    json_t *replay = stored_new("replay");
    recorder_add_to(replay, &recorded.recorder, &recorded.game);
    recorded_free(&recorded);
    json_decref(save);
    return replay;
}

/* Changed bytes seldom get past the JSON parser, so most changes are made to values. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t count, size_t room, unsigned seed)
{
    Rng rng = {seed};
    json_t *root = rng_percent(&rng, 85) ? json_loadb((char *)bytes, count, 0, NULL) : NULL;
    if (!root)
        return LLVMFuzzerMutate(bytes, count, room);
    if (rng_percent(&rng, 25))
        root = record_from(root);
    else if (json_object_get(root, "game") && rng_percent(&rng, 50))
        json_object_del(root, "recording"); /* which takes far longer to try than its game */
    for (int32_t changes = rng_between(&rng, 1, 3); changes > 0; changes--)
        if (rng_percent(&rng, 60) || !change_within(root, &rng))
            change(root, &rng);
    size_t length = json_dumpb(root, (char *)bytes, room, JSON_COMPACT);
    json_decref(root);
    return length < room ? length : room;
}

/* Inputs that were recorded under other rules would not be verified. */
static void renew_mark(Text *file)
{
    static const char key[] = "\"rules\":\"";
    char *found = strstr(file->bytes, key);
    if (found && strlen(found) > strlen(key) + strlen(RULES_MARK))
        memcpy(found + strlen(key), RULES_MARK, sizeof RULES_MARK - 1);
}

static void try_as_save(const char *path)
{
    Recorded recorded;
    if (!save_read(path, &recorded.game, &recorded.recorder, &recorded.notes, NULL))
        return;
    recorder_turn(&recorded.recorder, &recorded.game, NULL);
    json_decref(state_encode(&recorded.game, NULL));
    wanderer_play(&(Wanderer){.rng = {game_hash(&recorded.game)}}, &recorded.game, WANDERINGS);
    sample_exercise(&recorded.game);
    recorded_write_save(&recorded, "again.json");
    recorded_free(&recorded);
    Error error;
    if (!save_read(scratch_path("again.json").text, &recorded.game, &recorded.recorder,
                   &recorded.notes, &error)) {
        puts(error.text);
        abort();
    }
    recorded_free(&recorded);
}

static void show(const Game *game, Events *events)
{
    Text text = {0};
    Sparks sparks = {0};
    for (int32_t i = 0; i < events->count; i++) {
        event_describe(&events->items[i], &text);
        sparks_add(&sparks, &game->battle, &events->items[i]);
    }
    events->count = 0;
    battlefield_print(&game->battle, &text);
    game_describe(game, &text);
    text_free(&text);
}

static void try_as_replay(const char *path)
{
    Playback playback;
    Events events = {0};
    if (playback_open(&playback, path, NULL) && playback_has_game(&playback)) {
        for (int32_t i = 0, faults = 0; i < STEPS_MAX && faults < FAULTS_MAX; i++) {
            Played played = playback_step(&playback, &events, NULL);
            if (played >= PLAYED_END || i % STEPS_PER_PICTURE == 0)
                show(&playback.game, &events);
            if (played == PLAYED_END)
                break;
            if (played == PLAYED_FAULT) {
                faults++;
                playback_next_wave(&playback, NULL);
            }
        }
        playback_last_wave(&playback, NULL);
    }
    playback_close(&playback);
    events_free(&events);
}

static void try_as_scores(void)
{
    Scores scores;
    Text table = {0};
    if (scores_read(&scores, NULL))
        scores_tabulate_builds(&scores, GAME_VOYAGE, &table);
    text_free(&table);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    static bool started;
    if (!started)
        started = state_reset(NULL) == 0;
    Text file = {0};
    memcpy(text_extend(&file, count), bytes, count);
    renew_mark(&file);
    scratch_write(STATE_FOLDER "scores.json", file.bytes, count);
    Path path = state_path("scores.json");
    bool with_sizing = count % SIZING_ODDS == 0;
    try_as_save(path.text);
    if (with_sizing || strstr(file.bytes, "\"recording\""))
        try_as_replay(path.text);
    if (with_sizing)
        verdict_on_file(path.text, &file, NULL);
    text_free(&file);
    try_as_scores();
    return 0;
}
