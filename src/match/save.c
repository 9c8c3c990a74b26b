#include "match/save.h"

#include <string.h>

#include "format/snapshot.h"
#include "format/stored.h"

/* The count, if there is no such note. */
static int32_t notes_find(const Notes *notes, const char *name)
{
    int32_t i = 0;
    while (i < notes->count && strcmp(notes->items[i].name, name) != 0)
        i++;
    return i;
}

void notes_set(Notes *notes, const char *name, int32_t value)
{
    int32_t i = notes_find(notes, name);
    if (i == NOTES_MAX || !text_escape(notes->items[i].name, sizeof notes->items[i].name, name))
        return;
    notes->items[i].value = value;
    notes->count = int_max(notes->count, i + 1);
}

int32_t notes_get(const Notes *notes, const char *name, int32_t least, int32_t most,
                  int32_t fallback)
{
    int32_t i = notes_find(notes, name);
    if (i == notes->count || notes->items[i].value < least || notes->items[i].value > most)
        return fallback;
    return notes->items[i].value;
}

static json_t *notes_encode(const Notes *notes)
{
    json_t *object = json_object();
    for (int32_t i = 0; i < notes->count; i++)
        json_object_set_new(object, notes->items[i].name, json_integer(notes->items[i].value));
    return object;
}

static void notes_decode(Node object, Notes *notes)
{
    const char *name;
    json_t *value;
    if (node_object(object))
        json_object_foreach(object.value, name, value)
            notes_set(notes, name, node_int(node_member(&object, name), INT32_MIN, INT32_MAX, 0));
}

static json_t *about_encode(const Game *game)
{
    const char *name = map_name(&game_island(game)->map);
    if (game_is_over(game))
        return json_sprintf("%s, %s", name, game->stage == STAGE_WON ? "won" : "lost");
    if (game->kind == GAME_SKIRMISH)
        return json_sprintf("%s, wave %d", name, game->battle.wave + 1);
    if (battle_is_over(&game->battle))
        return json_sprintf("%s, island %d, cleared", name, game->visit_count);
    return json_sprintf("%s, island %d, wave %d", name, game->visit_count, game->battle.wave + 1);
}

bool save_write(const char *path, const Game *game, const Recorder *recorder, const Notes *notes,
                Error *error)
{
    json_t *root = stored_new("save");
    json_object_set_new(root, "about", about_encode(game));
    json_object_set_new(root, "game", snapshot_encode(game));
    json_object_set_new(root, "notes", notes_encode(notes));
    recorder_add_to(root, recorder, game);
    /* A game is never lost for its recording's sake. The loss is told when it is resumed. */
    if (json_dumpb(root, NULL, 0, JSON_COMPACT) >= STORED_BYTES_MAX)
        json_object_del(root, "recording");
    return stored_write(path, root, error);
}

bool save_read(const char *path, Game *game, Recorder *recorder, Notes *notes, Error *error)
{
    *game = (Game){0};
    *recorder = (Recorder){0};
    *notes = (Notes){0};
    Document document;
    if (!stored_open(&document, path, "save", NULL, error))
        return false;
    Node root = document_root(&document);
    snapshot_decode_for_play(node_member(&root, "game"), game);
    notes_decode(node_member(&root, "notes"), notes);
    if (!document.failed)
        recorder_resume(recorder, root, game);
    if (document_close(&document))
        return true;
    game_free(game);
    *notes = (Notes){0};
    return false;
}

bool save_peek(const char *path, Error *about)
{
    Document document;
    if (!stored_open(&document, path, "save", NULL, about))
        return false;
    Node root = document_root(&document);
    const char *words = node_string(node_member(&root, "about"), "a saved game");
    if (!document.failed)
        error_set(about, "%s", words);
    return document_close(&document);
}
