#include "format/scores.h"

#include <stddef.h>
#include <string.h>

#include "base/mem.h"
#include "format/display.h"
#include "format/lock.h"
#include "format/stored.h"

enum { SEED_COLUMNS = 16 };

static const char file_name[] = "scores.json";
static const char *const list_names[GAME_KINDS] = {"skirmishes", "voyages"};

static const Field score_items[] = {
    FIELD_ID(Score, "level", level, 0, OPEN_END, level_id),
    FIELD_NUMBER(Score, "points", points, 0, INT32_MAX),
    FIELD_NUMBER(Score, "islands", islands, 0, INT32_MAX),
    FIELD_NUMBER(Score, "chests", chests, 0, INT32_MAX),
};
static const Fields score_fields = {score_items, COUNT_OF(score_items)};

static const Field progress_items[] = {
    FIELD_NUMBER(Scores, "games", games, 0, INT32_MAX - 1),
    FIELD_ID(Scores, "level", level, 0, OPEN_END, level_id),
};
static const Fields progress_fields = {progress_items, COUNT_OF(progress_items)};

static json_t *score_encode(const Score *score)
{
    json_t *object = json_pack("{sb ss ss ss}", "won", score->won, "seed", score->seed.text, "date",
                               score->date, "stem", score->stem);
    score_build_encode(object, &score->build);
    return fields_encode(object, &score_fields, score);
}

static void score_decode(Node node, Score *score)
{
    fields_decode(node, &score_fields, score);
    score->won = node_bool(node_member(&node, "won"), false);
    text_decode(node_member(&node, "seed"), score->seed.text, sizeof score->seed.text);
    text_decode(node_member(&node, "date"), score->date, sizeof score->date);
    text_decode(node_member(&node, "stem"), score->stem, sizeof score->stem);
    score->build = score_build_decode(node);
}

static bool scores_write(const char *path, const Scores *scores, Error *error)
{
    json_t *root = fields_encode(stored_new("scores"), &progress_fields, scores);
    for (int32_t kind = 0; kind < GAME_KINDS; kind++) {
        json_t *list = json_array();
        for (int32_t i = 0; i < scores->best[kind].count; i++)
            json_array_append_new(list, score_encode(&scores->best[kind].items[i]));
        json_object_set_new(root, list_names[kind], list);
    }
    return stored_write(path, root, error);
}

static void scores_decode(Node root, Scores *scores)
{
    fields_decode(root, &progress_fields, scores);
    scores->level = int_max(scores->level, LEVEL_NORMAL);
    for (int32_t kind = 0; kind < GAME_KINDS; kind++) {
        Node list = node_member(&root, list_names[kind]);
        ScoreList *best = &scores->best[kind];
        best->count = node_count(list, SCORES_KEPT);
        for (int32_t i = 0; i < best->count; i++)
            score_decode(node_item(&list, i), &best->items[i]);
    }
}

bool scores_read(Scores *scores, Error *error)
{
    *scores = (Scores){.level = LEVEL_NORMAL};
    Path path;
    if (!path_in_state(&path, file_name, NULL) || !file_exists(path.text))
        return true;
    Document document;
    if (!stored_open(&document, path.text, "scores", NULL, error))
        return false;
    scores_decode(document_root(&document), scores);
    if (document_close(&document))
        return true;
    *scores = (Scores){.level = LEVEL_NORMAL};
    return false;
}

/* The place from 1 of a game that is in the list, or else 0. */
static int32_t rank_of(const ScoreList *best, const Score *score)
{
    for (int32_t i = 0; i < best->count; i++)
        if (strcmp(best->items[i].stem, score->stem) == 0)
            return i + 1;
    return 0;
}

/* A stem ends in a hash, which a voyage keeps from its victory on. */
static void remove_victory(ScoreList *best, const Score *score)
{
    const char *hash = strrchr(score->stem, '-');
    for (int32_t i = 0; hash && i < best->count; i++) {
        const char *other = strrchr(best->items[i].stem, '-');
        if (other && strcmp(other, hash) == 0) {
            best->count--;
            memmove(&best->items[i], &best->items[i + 1],
                    (size_t)(best->count - i) * sizeof *score);
            return;
        }
    }
}

/* Of equal scores, the earlier stays ahead. */
static void insert(ScoreList *best, const Score *score)
{
    int32_t place = best->count;
    for (; place > 0 && best->items[place - 1].points < score->points; place--)
        if (place < SCORES_KEPT)
            best->items[place] = best->items[place - 1];
    if (place < SCORES_KEPT)
        best->items[place] = *score;
    best->count = int_min(best->count + 1, SCORES_KEPT);
}

static void enter(Scores *scores, GameKind kind, const Score *score, int32_t *rank,
                  int32_t *unlocked)
{
    ScoreList *best = &scores->best[kind];
    if (score->sailed_on) {
        remove_victory(best, score);
        insert(best, score);
    } else if (rank_of(best, score) == 0) {
        insert(best, score);
        scores->games = int_min(scores->games + 1, INT32_MAX - 1);
    }
    *rank = rank_of(best, score);
    *unlocked = NONE;
    int32_t next = score->level + 1;
    if (kind == GAME_VOYAGE && score->won && next > scores->level && next < level_count())
        scores->level = *unlocked = next;
}

bool scores_set_aside_if_bad(Path *kept, Error *error)
{
    Path path;
    Lock lock = {0};
    Scores scores;
    bool sound = path_in_state(&path, file_name, error) &&
                 lock_take(&lock, path.text, LOCK_OR_WAIT, error) &&
                 (scores_read(&scores, NULL) || file_rename_kept(&path, kept, error));
    lock_release(&lock);
    return sound;
}

bool scores_add(GameKind kind, const Score *score, int32_t *rank, int32_t *unlocked, Error *error)
{
    Path path;
    Lock lock = {0};
    Scores scores;
    bool added = path_in_state(&path, file_name, error) &&
                 lock_take(&lock, path.text, LOCK_OR_WAIT, error) && scores_read(&scores, error);
    if (added) {
        enter(&scores, kind, score, rank, unlocked);
        added = scores_write(path.text, &scores, error);
    }
    lock_release(&lock);
    return added;
}

static const char headings[] = " #   Score  Result  Level      Islands  Chests  Date        Seed\n";

static void write_row(const Score *score, int32_t rank, Text *out)
{
    text_addf(out, "%2d  %6d  %-6s  ", rank, score->points, score->won ? "won" : "lost");
    text_addf(out, "%-9s", level_rank(score->level));
    text_addf(out, "  %7d  %6d  %s  ", score->islands, score->chests, score->date);
    display_cut(out, *score->seed.text ? score->seed.text : "-", SEED_COLUMNS);
    text_add(out, display_columns(score->seed.text) > SEED_COLUMNS ? "...\n" : "\n");
}

void scores_tabulate(const Scores *scores, GameKind kind, int32_t most, Text *out)
{
    text_add(out, headings);
    for (int32_t i = 0; i < int_min(most, scores->best[kind].count); i++)
        write_row(&scores->best[kind].items[i], i + 1, out);
}

void scores_tabulate_builds(const Scores *scores, GameKind kind, Text *out)
{
    text_add(out, headings);
    for (int32_t i = 0; i < scores->best[kind].count; i++) {
        write_row(&scores->best[kind].items[i], i + 1, out);
        score_build_write(&scores->best[kind].items[i].build, out);
    }
}
