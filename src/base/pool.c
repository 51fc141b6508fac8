#include "base/pool.h"

#include <assert.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/thread.h"

struct Pool {
    PoolPlan plan;
    pthread_t *threads;
    /* The rest is under the lock. Task N is at N % window, and finished <= taken <= added. */
    pthread_mutex_t lock;
    pthread_cond_t has_work, has_room;
    int threads_begun;
    char *tasks;
    bool *worked;
    uint64_t added, taken, finished;
    bool closing;
};

static size_t place_of(const Pool *pool, uint64_t number)
{
    return (size_t)(number % (uint64_t)pool->plan.window);
}

static void *task_at(const Pool *pool, size_t place)
{
    return pool->tasks + place * pool->plan.task_size;
}

static void finish_ready(Pool *pool)
{
    for (size_t place; pool->worked[place = place_of(pool, pool->finished)]; pool->finished++) {
        pool->plan.finish(pool->plan.context, task_at(pool, place));
        pool->worked[place] = false;
    }
    pthread_cond_signal(&pool->has_room);
}

/* Finishing may print, and a closed pipe must end the program as it would on the main thread. */
static void take_broken_pipes(void)
{
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_UNBLOCK, &broken_pipe, NULL);
}

static void *take_tasks(void *context)
{
    Pool *pool = context;
    take_broken_pipes();
    pthread_mutex_lock(&pool->lock);
    int thread = pool->threads_begun++;
    while (pool->taken < pool->added || !pool->closing) {
        if (pool->taken == pool->added) {
            pthread_cond_wait(&pool->has_work, &pool->lock);
            continue;
        }
        size_t place = place_of(pool, pool->taken++);
        pthread_mutex_unlock(&pool->lock);
        pool->plan.work(pool->plan.context, thread, task_at(pool, place));
        pthread_mutex_lock(&pool->lock);
        pool->worked[place] = true;
        finish_ready(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

Pool *pool_open(const PoolPlan *plan)
{
    assert(plan->threads > 0 && plan->window > 0);
    Pool *pool = allocate(1, sizeof *pool);
    pool->plan = *plan;
    pool->tasks = allocate((size_t)plan->window, plan->task_size);
    pool->worked = allocate((size_t)plan->window, sizeof(bool));
    pool->threads = allocate((size_t)plan->threads, sizeof(pthread_t));
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    pthread_cond_init(&pool->has_room, NULL);
    for (int i = 0; i < plan->threads; i++)
        pool->threads[i] = thread_start(take_tasks, pool);
    return pool;
}

void pool_await_room(Pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    while (pool->added - pool->finished == (uint64_t)pool->plan.window)
        pthread_cond_wait(&pool->has_room, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

void pool_add(Pool *pool, const void *task)
{
    pool_await_room(pool); /* which lasts, since only this thread adds */
    pthread_mutex_lock(&pool->lock);
    memcpy(task_at(pool, place_of(pool, pool->added++)), task, pool->plan.task_size);
    pthread_cond_signal(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
}

void pool_close(Pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->plan.threads; i++)
        pthread_join(pool->threads[i], NULL);
    pthread_cond_destroy(&pool->has_room);
    pthread_cond_destroy(&pool->has_work);
    pthread_mutex_destroy(&pool->lock);
    free(pool->threads);
    free(pool->worked);
    free(pool->tasks);
    free(pool);
}
