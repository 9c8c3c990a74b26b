#include "match/aside.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "format/stored.h"
#include "match/save.h"

#define FOLDER "aside/"

typedef LIST_OF(int32_t) Numbers;

bool aside_path(Path *path, int32_t number, Error *error)
{
    char name[32];
    snprintf(name, sizeof name, FOLDER "%d.json", number);
    return path_in_state(path, name, error);
}

static int highest_first(const void *a, const void *b)
{
    return *(const int32_t *)b - *(const int32_t *)a;
}

static Numbers numbers_in_use(void)
{
    Numbers numbers = {0};
    Path folder;
    DIR *listing = path_in_state(&folder, FOLDER, NULL) ? opendir(folder.text) : NULL;
    if (!listing)
        return numbers;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        char *end;
        long number = strtol(entry->d_name, &end, 10);
        if (number > 0 && number < INT32_MAX / 2 && strcmp(end, ".json") == 0)
            LIST_ADD(numbers, (int32_t)number);
    }
    closedir(listing);
    if (numbers.count > 0)
        qsort(numbers.items, (size_t)numbers.count, sizeof *numbers.items, highest_first);
    return numbers;
}

bool aside_reserve(int32_t *number, Error *error)
{
    Numbers used = numbers_in_use();
    int32_t next = used.count > 0 ? used.items[0] + 1 : 1;
    free(used.items);
    for (Path path; aside_path(&path, next, error) && file_make_folders(path.text, error); next++) {
        int file = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0) {
            close(file);
            *number = next;
            return true;
        }
        if (errno != EEXIST)
            return FAIL(error, "cannot write %s: %s", path.text, strerror(errno));
    }
    return false;
}

bool aside_copy(const char *save, int32_t *number, Error *error)
{
    Text bytes;
    Path path = {""};
    int32_t reserved;
    bool copied = file_read(save, STORED_BYTES_MAX, &bytes, error) &&
                  aside_reserve(&reserved, error) && aside_path(&path, reserved, error) &&
                  file_write(path.text, bytes.bytes, bytes.length, error);
    text_free(&bytes);
    if (copied)
        *number = reserved;
    else if (*path.text)
        unlink(path.text);
    return copied;
}

AsideGames aside_list(int32_t most)
{
    AsideGames games = {0};
    Numbers numbers = numbers_in_use();
    for (int32_t i = 0; i < numbers.count && games.count < most; i++) {
        AsideGame game = {.number = numbers.items[i]};
        Path path;
        Error about;
        struct stat status;
        if (!aside_path(&path, game.number, NULL) || stat(path.text, &status) != 0 ||
            !save_peek(path.text, &about))
            continue;
        strftime(game.date, sizeof game.date, "%Y-%m-%d", localtime(&status.st_mtime));
        text_add(&game.about, about.text);
        LIST_ADD(games, game);
    }
    free(numbers.items);
    return games;
}

void aside_list_free(AsideGames *games)
{
    for (int32_t i = 0; i < games->count; i++)
        text_free(&games->items[i].about);
    free(games->items);
    *games = (AsideGames){0};
}
