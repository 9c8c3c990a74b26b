#include "editor/draft.h"

#include <inttypes.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "format/map_text.h"

/* A draft's first line. It goes above the map, where any text is allowed. */
#define BASE_LINE "A draft of the file with the fingerprint "

enum { DRAFTS_MAX = 99, NAME_BYTES = 64, DRAFT_BYTES_MAX = 4 * MEGABYTE };

/* A draft is named for its file's whole path, however that was spelled. */
static bool name_draft(Path *draft, const char *file, int32_t number, Error *error)
{
    Path folder, copy;
    snprintf(folder.text, sizeof folder.text, "%s", file);
    copy = folder;
    const char *name = basename(copy.text);
    char *whole = realpath(dirname(folder.text), NULL);
    uint64_t hash = hash_text(hash_text(HASH_START, whole ? whole : file), name);
    free(whole);
    char label[128], suffix[16] = "";
    if (number > 1)
        snprintf(suffix, sizeof suffix, "-%d", number);
    snprintf(label, sizeof label, "drafts/%.*s-%016" PRIx64 "%s.txt", NAME_BYTES, name, hash,
             suffix);
    return path_in_state(draft, label, error);
}

void draft_close(Draft *draft)
{
    lock_remove(&draft->lock, draft->path.text);
    draft->written = 0;
}

/* Where locks do not work, another editor may have taken the draft over. */
static bool is_own(const Draft *draft)
{
    return draft->written && file_fingerprint(draft->path.text) == draft->written;
}

void draft_drop(Draft *draft)
{
    if (is_own(draft))
        remove(draft->path.text);
    draft_close(draft);
}

static bool take_free_name(Draft *draft, const char *file, Error *error)
{
    draft_close(draft);
    for (int32_t number = 1; number <= DRAFTS_MAX; number++) {
        if (!name_draft(&draft->path, file, number, error))
            return false;
        if (!file_exists(draft->path.text) &&
            lock_take(&draft->lock, draft->path.text, LOCK_OR_FAIL, NULL))
            return file_make_folders(draft->path.text, error);
    }
    return FAIL(error, "%s has %d drafts already", file_label(file), DRAFTS_MAX);
}

bool draft_keep(Draft *draft, const char *file, const Map *map, Fingerprint base, Error *error)
{
    Text bytes = {0};
    text_addf(&bytes, BASE_LINE "%016" PRIx64 "\n", base);
    map_text_write(map, &bytes);
    bool kept = (is_own(draft) || take_free_name(draft, file, error)) &&
                file_write(draft->path.text, bytes.bytes, bytes.length, error);
    if (kept)
        draft->written = fingerprint_of(&bytes);
    text_free(&bytes);
    return kept;
}

/* Returns how many drafts no editor holds, and takes the lock of the newest. */
static int32_t take_newest(Draft *draft, const char *file)
{
    int32_t count = 0;
    Draft each = {0};
    for (int32_t number = 1; number <= DRAFTS_MAX && name_draft(&each.path, file, number, NULL);
         number++) {
        if (!file_exists(each.path.text) ||
            !lock_take(&each.lock, each.path.text, LOCK_OR_FAIL, NULL))
            continue;
        if (count++ == 0 || file_written_at(each.path.text) > file_written_at(draft->path.text)) {
            draft_close(draft);
            *draft = each;
            each.lock = (Lock){0};
        }
        draft_close(&each);
    }
    return count;
}

bool draft_recover(Draft *draft, const char *file, Recovered *found, Error *error)
{
    *error = (Error){""};
    *found = (Recovered){.others = take_newest(draft, file) - 1};
    Text bytes = {0};
    if (found->others < 0 || !file_read(draft->path.text, DRAFT_BYTES_MAX, &bytes, error))
        return false;
    if (strncmp(bytes.bytes, BASE_LINE, strlen(BASE_LINE)) == 0)
        found->base = strtoull(bytes.bytes + strlen(BASE_LINE), NULL, 16);
    bool read = map_text_parse(&found->map, bytes.bytes, error);
    if (read)
        draft->written = fingerprint_of(&bytes);
    else
        file_rename_kept(&draft->path, NULL, NULL);
    text_free(&bytes);
    return read || FAIL(error, "%s: %s", draft->path.text, error->text);
}
