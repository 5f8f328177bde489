/* The match's stdout and stderr. A thread writes them in order, so that a slow reader never keeps
 * the referee from a player whose time is running. */
#ifndef MM_MATCH_SPOOL_H
#define MM_MATCH_SPOOL_H

#include <pthread.h>

#include "sys/poll_set.h"
#include "text/text.h"

struct spool {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct spool_chunk *first, *last;
    size_t waiting; /* bytes */
    bool closing;
    bool woken;                   /* the pipe below holds a byte */
    int error;                    /* of the first write to stdout that failed */
    int wake_reader, wake_writer; /* a pipe that ends the referee's wait */
};

/* Failure is fatal in all of these. */
void spool_open(struct spool *spool);

/* Copies the text, and never waits. */
void spool_add(struct spool *spool, int fd, struct text text);

/* No game should begin while this holds. That bounds the memory. */
bool spool_is_full(struct spool *spool);

/* Ends the wait when the spool is no longer full, or when a write has failed. */
void spool_watch(const struct spool *spool, struct poll_set *set);

/* Call after each wait. Ends the program and its players if a write to stdout has failed. */
void spool_check(struct spool *spool);

/* These wait until everything is written. */
void spool_flush(struct spool *spool);
void spool_close(struct spool *spool);

#endif
