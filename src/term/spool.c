#include "term/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include "base/mem.h"

struct Spool {
    FILE *file;
    int outlet; /* the end to read from */
    pthread_t reader;
    pthread_mutex_t lock; /* held to read from the outlet, or to touch the bytes */
    Text bytes;
};

/* False once the other end has been closed. */
static bool empty_pipe(Spool *spool)
{
    char bytes[16384];
    ssize_t count;
    while ((count = read(spool->outlet, bytes, sizeof bytes)) > 0)
        text_add_bytes(&spool->bytes, bytes, (size_t)count);
    return count != 0;
}

/* A large frame is more than a pipe holds, so a thread reads it while curses is still writing. */
static void *keep_pipe_empty(void *context)
{
    Spool *spool = context;
    for (bool open = true; open;) {
        poll(&(struct pollfd){spool->outlet, POLLIN, 0}, 1, -1);
        pthread_mutex_lock(&spool->lock);
        open = empty_pipe(spool);
        pthread_mutex_unlock(&spool->lock);
    }
    return NULL;
}

/* It blocks all signals, so that they still interrupt the calls of the main thread. */
static bool start_reader(Spool *spool)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = pthread_create(&spool->reader, NULL, keep_pipe_empty, spool);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = failure;
    return !failure;
}

static void free_spool(Spool *spool)
{
    close(spool->outlet);
    pthread_mutex_destroy(&spool->lock);
    text_free(&spool->bytes);
    free(spool);
}

Spool *spool_open(void)
{
    int ends[2];
    if (pipe(ends) != 0)
        return NULL;
    Spool *spool = mem_zeroed(1, sizeof *spool);
    spool->outlet = ends[0];
    fcntl(spool->outlet, F_SETFL, O_NONBLOCK);
    pthread_mutex_init(&spool->lock, NULL);
    spool->file = fdopen(ends[1], "w");
    if (spool->file && start_reader(spool))
        return spool;
    if (spool->file)
        fclose(spool->file);
    else
        close(ends[1]);
    free_spool(spool);
    return NULL;
}

void spool_close(Spool *spool)
{
    fclose(spool->file);
    pthread_join(spool->reader, NULL);
    free_spool(spool);
}

FILE *spool_file(const Spool *spool)
{
    return spool->file;
}

void spool_take(Spool *spool, Text *out)
{
    pthread_mutex_lock(&spool->lock);
    empty_pipe(spool);
    if (out)
        text_add_bytes(out, text_string(&spool->bytes), spool->bytes.length);
    text_truncate(&spool->bytes, 0);
    pthread_mutex_unlock(&spool->lock);
}
