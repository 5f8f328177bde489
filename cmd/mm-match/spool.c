#include "spool.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/report.h"
#include "sys/child.h"

enum { FULL_BYTES = 65536 };

struct spool_chunk {
    struct spool_chunk *next;
    int fd;
    size_t length;
    char bytes[];
};

/* Returns 0, or the error. */
static int write_chunk(const struct spool_chunk *chunk)
{
    for (size_t written = 0; written < chunk->length;) {
        const ssize_t count = write(chunk->fd, chunk->bytes + written, chunk->length - written);
        if (count >= 0)
            written += (size_t)count;
        else if (errno == EAGAIN)
            wait_until_ready(chunk->fd, POLLOUT);
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

static void remove_first(struct spool *spool, int error)
{
    struct spool_chunk *chunk = spool->first;
    const bool was_full = spool->waiting >= FULL_BYTES;
    const bool failed = error != 0 && chunk->fd == STDOUT_FILENO;
    spool->first = chunk->next;
    spool->waiting -= chunk->length;
    if (failed)
        spool->error = error;
    if (failed || (was_full && spool->waiting < FULL_BYTES))
        spool->woken = spool->woken || write(spool->wake_writer, "", 1) == 1;
    free(chunk);
    pthread_cond_broadcast(&spool->changed);
}

static void *write_chunks(void *argument)
{
    struct spool *spool = argument;
    pthread_mutex_lock(&spool->lock);
    while (spool->error == 0 && (spool->first || !spool->closing)) {
        const struct spool_chunk *chunk = spool->first;
        if (!chunk) {
            pthread_cond_wait(&spool->changed, &spool->lock);
            continue;
        }
        pthread_mutex_unlock(&spool->lock);
        const int error = write_chunk(chunk);
        pthread_mutex_lock(&spool->lock);
        remove_first(spool, error);
    }
    pthread_mutex_unlock(&spool->lock);
    return NULL;
}

void spool_open(struct spool *spool)
{
    *spool = (struct spool){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

    /* Handlers must run in the thread that starts the players. The writer takes only SIGTTOU,
     * which stops a background job that writes to its terminal. */
    sigset_t blocked, before;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    const int error = pipe_open(&spool->wake_reader, &spool->wake_writer)
                          ? pthread_create(&spool->thread, NULL, write_chunks, spool)
                          : errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (error != 0)
        fail("cannot start the match: %s", strerror(error));

    /* macOS sends SIGPIPE to the process, not to the thread that wrote. */
    signal(SIGPIPE, SIG_IGN);
}

void spool_add(struct spool *spool, int fd, struct text text)
{
    struct spool_chunk *chunk = malloc(sizeof *chunk + text.length);
    if (!chunk)
        fail_memory();
    *chunk = (struct spool_chunk){.fd = fd, .length = text.length};
    memcpy(chunk->bytes, text.bytes, text.length);

    pthread_mutex_lock(&spool->lock);
    *(spool->first ? &spool->last->next : &spool->first) = chunk;
    spool->last = chunk;
    spool->waiting += text.length;
    pthread_mutex_unlock(&spool->lock);
    pthread_cond_broadcast(&spool->changed);
}

bool spool_is_full(struct spool *spool)
{
    pthread_mutex_lock(&spool->lock);
    const bool full = spool->waiting >= FULL_BYTES;
    pthread_mutex_unlock(&spool->lock);
    return full;
}

void spool_watch(const struct spool *spool, struct poll_set *set)
{
    poll_set_add(set, spool->wake_reader, POLLIN);
}

void spool_check(struct spool *spool)
{
    char byte;
    pthread_mutex_lock(&spool->lock);
    spool->woken = spool->woken && read(spool->wake_reader, &byte, 1) != 1;
    const int error = spool->error;
    pthread_mutex_unlock(&spool->lock);
    if (error == 0)
        return;
    pthread_join(spool->thread, NULL);
    children_end();
    if (error == EPIPE)
        exit_by_sigpipe();
    fail("cannot write the output: %s", strerror(error));
}

void spool_flush(struct spool *spool)
{
    pthread_mutex_lock(&spool->lock);
    while (spool->first && spool->error == 0)
        pthread_cond_wait(&spool->changed, &spool->lock);
    pthread_mutex_unlock(&spool->lock);
    spool_check(spool);
}

void spool_close(struct spool *spool)
{
    spool_flush(spool);
    pthread_mutex_lock(&spool->lock);
    spool->closing = true;
    pthread_mutex_unlock(&spool->lock);
    pthread_cond_broadcast(&spool->changed);
    pthread_join(spool->thread, NULL);
}
