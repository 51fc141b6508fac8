/* Works on tasks on several threads, and finishes them in the order in which they were added. So
 * the number of threads changes no result. */
#ifndef PAPAN_BASE_POOL_H
#define PAPAN_BASE_POOL_H

#include <stddef.h>

typedef struct Pool Pool;

typedef struct {
    size_t task_size;
    int threads;
    int window;    /* how many tasks may be added and not yet finished */
    void *context; /* for the two functions */
    /* `thread` counts from 0, so that each can have tools of its own. */
    void (*work)(void *context, int thread, void *task);
    /* For one task at a time, as soon as it and all those before it have been worked on. */
    void (*finish)(void *context, void *task);
} PoolPlan;

Pool *pool_open(const PoolPlan *plan);
/* Waits until a task could be added. With a window of 1, all the others are then finished. */
void pool_await_room(Pool *pool);
/* The same, and then takes a copy of the task. */
void pool_add(Pool *pool, const void *task);
/* Waits until every task is finished. */
void pool_close(Pool *pool);
#endif
