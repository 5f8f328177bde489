#include "solve/core/thread_pool.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

/* Fixed, so that neither a libc's small default nor a huge `ulimit -s` decides it. */
enum { STACK_BYTES = 2 << 20 };

struct job_batch {
    thread_job *job;
    void *context;
    size_t jobs;
    atomic_size_t next;
};

struct thread_pool {
    int size;
    int started; /* helper threads */
    pthread_t threads[MAX_THREADS];

    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t work, idle;
    struct job_batch *batch; /* NULL once its jobs are all taken */
    unsigned long batches;
    int numbered, busy;
    bool closing;
};

static void work_on(struct job_batch *batch, int worker)
{
    for (size_t job; (job = atomic_fetch_add(&batch->next, 1)) < batch->jobs;)
        batch->job(batch->context, job, worker);
}

static void *run_worker(void *argument)
{
    struct thread_pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    const int worker = ++pool->numbered;
    for (unsigned long done = 0; !pool->closing;) {
        struct job_batch *batch = pool->batch;
        if (!batch || done == pool->batches) {
            pthread_cond_wait(&pool->work, &pool->lock);
            continue;
        }
        done = pool->batches;
        pool->busy++;
        pthread_mutex_unlock(&pool->lock);
        work_on(batch, worker);
        pthread_mutex_lock(&pool->lock);
        if (--pool->busy == 0)
            pthread_cond_signal(&pool->idle);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void start_workers(struct thread_pool *pool, size_t jobs)
{
    const int wanted = (jobs < (size_t)pool->size ? (int)jobs : pool->size) - 1;
    pthread_attr_t attributes;
    if (pool->started >= wanted || pthread_attr_init(&attributes) != 0)
        return;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (pool->started < wanted &&
           pthread_create(&pool->threads[pool->started], &attributes, run_worker, pool) == 0)
        pool->started++;
    pthread_attr_destroy(&attributes);
}

struct thread_pool *thread_pool_new(int threads)
{
    struct thread_pool *pool = threads > 1 ? malloc(sizeof *pool) : NULL;
    if (pool)
        *pool = (struct thread_pool){.size = threads < MAX_THREADS ? threads : MAX_THREADS,
                                     .lock = PTHREAD_MUTEX_INITIALIZER,
                                     .work = PTHREAD_COND_INITIALIZER,
                                     .idle = PTHREAD_COND_INITIALIZER};
    return pool;
}

void thread_pool_free(struct thread_pool *pool)
{
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->work);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->started; i++)
        pthread_join(pool->threads[i], NULL);
    free(pool);
}

int thread_pool_size(const struct thread_pool *pool)
{
    return pool ? pool->size : 1;
}

void thread_pool_run(struct thread_pool *pool, size_t jobs, thread_job *job, void *context)
{
    struct job_batch batch = {.job = job, .context = context, .jobs = jobs};
    if (!pool || jobs < 2) {
        work_on(&batch, 0);
        return;
    }
    start_workers(pool, jobs);

    pthread_mutex_lock(&pool->lock);
    pool->batch = &batch;
    pool->batches++;
    pthread_cond_broadcast(&pool->work);
    pthread_mutex_unlock(&pool->lock);

    work_on(&batch, 0);

    pthread_mutex_lock(&pool->lock);
    pool->batch = NULL;
    while (pool->busy > 0)
        pthread_cond_wait(&pool->idle, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}
