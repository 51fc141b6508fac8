#include <stdatomic.h>
#include <stdbool.h>
#include <time.h>

#include "base/basics.h"
#include "base/pool.h"
#include "support/unit.h"

enum { TASKS = 200, THREADS = 4 };

typedef struct {
    int number, square;
} Task;

typedef struct {
    int squares[TASKS];
    int finished;
    atomic_int users[THREADS]; /* of each thread's number, just now */
    atomic_bool shared_a_number;
} Log;

/* Some take longer, so that later ones overtake them. */
static void square(void *context, int thread, void *given)
{
    Log *log = context;
    Task *task = given;
    if (log->users[thread]++ > 0)
        log->shared_a_number = true;
    nanosleep(&(struct timespec){.tv_nsec = task->number % 7 == 0 ? 500000 : 0}, NULL);
    task->square = task->number * task->number;
    log->users[thread]--;
}

static void note(void *context, void *task)
{
    Log *log = context;
    log->squares[log->finished++] = ((const Task *)task)->square;
}

TEST(tasks_are_finished_in_order_whatever_the_window)
{
    static const int WINDOWS[] = {1, 3, 64};
    for (int i = 0; i < COUNT(WINDOWS); i++) {
        Log log = {.finished = 0};
        Pool *pool = pool_open(&(PoolPlan){sizeof(Task), THREADS, WINDOWS[i], &log, square, note});
        for (int number = 0; number < TASKS; number++) {
            pool_await_room(pool);
            if (WINDOWS[i] == 1)
                assert_int_equal(log.finished, number);
            pool_add(pool, &(Task){.number = number});
        }
        pool_close(pool);
        assert_int_equal(log.finished, TASKS);
        assert_false(log.shared_a_number);
        for (int number = 0; number < TASKS; number++)
            assert_int_equal(log.squares[number], number * number);
    }
}
