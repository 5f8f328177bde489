/* Threads that share out numbered jobs. They start at the first need and then stay. */
#ifndef SOLVE_POOL_H
#define SOLVE_POOL_H

#include <stddef.h>

enum { MAX_THREADS = 256 };

/* A NULL pool is valid everywhere, and runs the jobs on the caller's thread. */
struct pool;

/* `worker` is below pool_size(), and no two jobs with the same one run at once. */
typedef void pool_job(void *context, size_t job, int worker);

/* NULL for one thread, or when memory runs out. */
struct pool *pool_new(int threads);

void pool_free(struct pool *pool);

int pool_size(const struct pool *pool);

/* Runs jobs 0 to `jobs` - 1, started in that order, and waits for all. The caller is worker 0; if
 * threads cannot be had, it does more itself. A job must not run the same pool. */
void pool_run(struct pool *pool, size_t jobs, pool_job *job, void *context);

#endif
