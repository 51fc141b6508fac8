#include "host/watched_search.h"

enum { FREE_STRIDE = 1 << 15, WAKE_INTERVAL = 40 };

static uint64_t look(void *context, const SearchSnapshot *snapshot)
{
    WatchedSearch *search = context;
    Engine *engine = search->engine;
    pthread_mutex_lock(&engine->lock);
    Millis now = clock_now();
    search->shared.snapshot = *snapshot;
    if (snapshot->seen > 1)
        search->shared.time += now - search->resumed;
    if (!search->free_running || now - search->woken >= WAKE_INTERVAL) {
        search->woken = now;
        engine_wake(engine);
    }
    search->shared.waiting = true;
    while (search->allowed == 0 && !search->free_running && !atomic_load(&engine->cancel))
        pthread_cond_wait(&engine->changed, &engine->lock);
    uint64_t boards = search->allowed > 0 ? search->allowed : FREE_STRIDE;
    search->allowed = 0;
    search->shared.waiting = false;
    search->resumed = clock_now();
    pthread_mutex_unlock(&engine->lock);
    return boards;
}

static void run_search(Engine *engine, void *context)
{
    WatchedSearch *search = context;
    Budget budget = budget_of_nodes(search->choice.node_limit, &engine->cancel);
    Workspace *workspace = &engine->workspace;
    bool was_patient = workspace->patient;
    int usual_estimate = workspace->estimate;
    workspace->patient = true;
    workspace->estimate = search->choice.estimate;
    Solution solution = search->choice.algorithm->search(&search->state, workspace, &budget,
                                                         &(Watcher){look, search});
    workspace->patient = was_patient;
    workspace->estimate = usual_estimate;

    pthread_mutex_lock(&engine->lock);
    search->shared.solution = solution;
    search->shared.finished = true;
    pthread_mutex_unlock(&engine->lock);
}

void watched_search_open(WatchedSearch *search, Engine *engine, SearchChoice choice,
                         const State *state)
{
    SearchProgress start = {
        .snapshot = {.board = *state, .depth_back = -1, .limit = -1, .estimate = -1}};
    *search = (WatchedSearch){
        engine, choice, *state, .progress = start, .shared = start, .resumed = clock_now()};
    engine_start(engine, run_search, search);
}

void watched_search_close(WatchedSearch *search)
{
    engine_stop(search->engine, search);
}

static void allow(WatchedSearch *search, uint64_t boards, bool running)
{
    pthread_mutex_lock(&search->engine->lock);
    search->allowed = boards > 0 ? search->allowed + boards : 0;
    search->free_running = running;
    pthread_cond_broadcast(&search->engine->changed);
    pthread_mutex_unlock(&search->engine->lock);
}

void watched_search_step(WatchedSearch *search, uint64_t boards)
{
    allow(search, boards, false);
}

void watched_search_run(WatchedSearch *search, bool running)
{
    allow(search, 0, running);
}

void watched_search_update(WatchedSearch *search)
{
    pthread_mutex_lock(&search->engine->lock);
    search->progress = search->shared;
    pthread_mutex_unlock(&search->engine->lock);
    engine_collect(search->engine, search, search->progress.finished);
}
