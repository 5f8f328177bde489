/* Threads that share out numbered jobs. They start at the first need and then stay. */
#ifndef SOLVE_CORE_THREAD_POOL_H
#define SOLVE_CORE_THREAD_POOL_H

#include <stddef.h>

enum { MAX_THREADS = 256 };

/* A NULL pool is valid everywhere, and runs the jobs on the caller's thread. */
struct thread_pool;

/* `worker` is below thread_pool_size(), and no two jobs with the same one run at once. */
typedef void thread_job(void *context, size_t job, int worker);

/* NULL for one thread, or when memory runs out. */
struct thread_pool *thread_pool_new(int threads);

void thread_pool_free(struct thread_pool *pool);

int thread_pool_size(const struct thread_pool *pool);

/* Runs jobs 0 to `jobs` - 1, started in that order, and waits for all. The caller is worker 0; if
 * threads cannot be had, it does more itself. A job must not run the same pool. */
void thread_pool_run(struct thread_pool *pool, size_t jobs, thread_job *job, void *context);

#endif
