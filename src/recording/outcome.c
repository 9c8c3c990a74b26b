#include "recording/outcome.h"

#include <inttypes.h>
#include <stdio.h>

#include "format/game_log.h"
#include "format/stored.h"

enum { LOG_BYTES_MAX = MEGABYTE, LOG_LINE_BYTES = 1024 };

static bool is_named_for(const char *stem, size_t length, uint64_t hash)
{
    char ending[16];
    size_t count = (size_t)snprintf(ending, sizeof ending, "-%08" PRIx32, (uint32_t)hash);
    return length >= count && memcmp(stem + length - count, ending, count) == 0;
}

static void find_score(Outcome *outcome, const Path *folder, GameKind kind, uint64_t hash)
{
    Path path;
    Document document;
    if (!path_join(&path, folder->text, (int)strlen(folder->text), "scores.json") ||
        !stored_open(&document, path.text, "scores", NULL, NULL))
        return;
    Node root = document_root(&document);
    Node scores = node_member(&root, kind == GAME_VOYAGE ? "voyages" : "skirmishes");
    for (int32_t i = 0, count = node_count(scores, INT32_MAX); i < count; i++) {
        Node score = node_item(&scores, i);
        const char *stem = node_string(node_member(&score, "stem"), "");
        if (!is_named_for(stem, strlen(stem), hash))
            continue;
        outcome->scored = true;
        outcome->won = node_bool(node_member(&score, "won"), false);
        outcome->points = node_int(node_member(&score, "points"), 0, INT32_MAX, 0);
        outcome->chests = node_int(node_member(&score, "chests"), 0, INT32_MAX, 0);
    }
    document_close(&document);
}

/* It cuts `whole` up, and frees it. */
static Text story_of(Text whole)
{
    Text story = {0};
    for (char *rest = whole.bytes, *line;
         (line = strsep(&rest, "\n")) && strcmp(line, "skerry map 1") != 0;) {
        char shown[LOG_LINE_BYTES];
        text_escape(shown, sizeof shown, line);
        text_addf(&story, "%s\n", shown);
    }
    text_free(&whole);
    return story;
}

static void find_log(Outcome *outcome, const Path *folder, const char *name, uint64_t hash)
{
    Path path;
    Text whole;
    size_t length = strcspn(name, ".");
    snprintf(path.text, sizeof path.text, "%slogs/%.*s.txt", folder->text, (int)length, name);
    if (is_named_for(name, length, hash) && file_read(path.text, LOG_BYTES_MAX, &whole, NULL))
        outcome->log = story_of(whole);
}

Outcome outcome_find(const char *path, GameKind kind, uint64_t hash)
{
    Outcome outcome = {0};
    Path folders[2];
    int length = path_folder_length(path);
    int32_t count = path_join(&folders[0], path, length, "../");
    count += path_in_state(&folders[count], "", NULL);
    for (int32_t i = 0; i < count; i++) {
        if (!outcome.scored)
            find_score(&outcome, &folders[i], kind, hash);
        if (outcome.log.length == 0)
            find_log(&outcome, &folders[i], path + length, hash);
    }
    return outcome;
}

/* A log's first line has its date. */
static const char *after_first_line(const Text *log)
{
    return text_string(log) + strcspn(text_string(log), "\n");
}

bool outcome_is_of(const Outcome *outcome, const Game *game)
{
    Text whole = {0};
    game_log_write(game, "", &whole);
    Text story = story_of(whole);
    bool same = strcmp(after_first_line(&outcome->log), after_first_line(&story)) == 0;
    text_free(&story);
    return same;
}
