/* The commands that answer a position with a line. Their output is never translated. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/progress.h"
#include "computer/thinker.h"
#include "notation/notation.h"
#include "notation/position.h"

#include "base/memory.h"
#include "base/pool.h"
#include "base/thread.h"
#include "request.h"

static Phrase computers_move(const Request *request, Workspace *workspace, const State *state)
{
    const Setup *setup = &request->setup;
    const Rules *rules = setup->game->rules;
    Thinker thinker = {setup->game, workspace, .time = setup->time, .seed = setup->seed};
    if (rules_finished(rules, state))
        return phrase("-");
    const Seat *mover = &request->mover;
    Move move = mover->kind == SEAT_ADAPTIVE ? thinker_move_at_grade(&thinker, state, mover->grade)
                                             : thinker_move(&thinker, state, mover->level);
    return dialect_write_move(request->dialect, rules, state, move);
}

/* One position, and then what there is to print for it. */
typedef struct {
    bool is_sound;
    State state;
    Status status;
    char *answer; /* only where it is worked out on another thread */
} Query;

static void answer(FILE *out, const Request *request, Workspace *workspace, const Query *query)
{
    const State *state = &query->state;
    const Rules *rules = request->setup.game->rules;
    if (!query->is_sound)
        fputs("error\n", out);
    else if (request->command == COMMAND_SHOW)
        fprintf(out, "%s\t%s\n", dialect_write_state(request->dialect, rules, state).text,
                notation_status(query->status).text);
    else if (request->command == COMMAND_MOVE)
        fprintf(out, "%s\n", computers_move(request, workspace, state).text);
    else if (request->command == COMMAND_SOLVE)
        solve_print(out, request, workspace, state);
    else if (request->command == COMMAND_CHANCES)
        chances_print(out, request, workspace, state);
    else
        fprintf(out, "%" PRIu64 "\n", rules_perft(rules, state, request->depth));
}

static ExitStatus answer_one(const Request *request, Workspace *workspace)
{
    Position position;
    Phrase why;
    bool read = position_read(&request->setup, request->dialect,
                              request->position ? request->position : "-", &position, &why);
    if (!read || *position.note.text)
        complain(read ? position.note.text : why.text);
    if (read)
        answer(stdout, request, workspace,
               &(Query){true, position.state, .status = position.status});
    return read ? EXIT_WELL : EXIT_BAD_INPUT;
}

/* ---- A stream of positions ---- */

typedef struct {
    const Request *request;
    Workspace *workspaces; /* one for each thread */
} Answerers;

static void work_out(void *context, int thread, void *task)
{
    const Answerers *answerers = context;
    Query *query = task;
    size_t size = 0;
    FILE *out = memory_open(&query->answer, &size);
    if (!ferror(stdout)) /* or else nobody would see it */
        answer(out, answerers->request, &answerers->workspaces[thread], query);
    memory_close(out);
}

static void print_answer(void *context, void *task)
{
    (void)context;
    Query *query = task;
    fputs(query->answer, stdout);
    fflush(stdout);
    free(query->answer);
}

/* Without a `pool`, each is answered at once. */
static ExitStatus read_queries(const Request *request, Workspace *workspace, Pool *pool)
{
    ExitStatus status = EXIT_WELL;
    Positions *positions = positions_open(&request->setup, request->dialect, stdin);
    Position position = {.note = {""}};
    Phrase why;
    for (PositionResult result;
         fflush(stdout) == 0 && !ferror(stdout) &&
         (result = positions_next(positions, &position, &why)) != POSITION_END;) {
        Query query = {result == POSITION_READ, position.state, .status = position.status};
        const char *remark = query.is_sound ? position.note.text : why.text;
        if (*remark)
            complain(phrase(tr("line %d: %s"), positions_line(positions), remark).text);
        if (pool)
            pool_add(pool, &query);
        else
            answer(stdout, request, workspace, &query);
        if (!query.is_sound)
            status = EXIT_BAD_INPUT;
    }
    positions_close(positions);
    if (!ferror(stdin))
        return status;
    complain(tr("standard input cannot be read"));
    return EXIT_BAD_INPUT;
}

/* Each thread has a copy of `model`, which has no tables yet. Only the first reports progress. */
static ExitStatus answer_on_threads(const Request *request, const Workspace *model)
{
    enum { BACKLOG = 4096 }; /* the most positions that may wait behind one that is slow */
    int threads = threads_affordable(request->threads);
    Answerers answerers = {request, allocate((size_t)threads, sizeof(Workspace))};
    for (int i = 0; i < threads; i++)
        answerers.workspaces[i] = i == 0 ? *model : workspace_like(model);
    Pool *pool = pool_open(&(PoolPlan){.task_size = sizeof(Query),
                                       .threads = threads,
                                       .window = BACKLOG,
                                       .context = &answerers,
                                       .work = work_out,
                                       .finish = print_answer});
    ExitStatus status = read_queries(request, NULL, pool);
    pool_close(pool);
    for (int i = 0; i < threads; i++)
        workspace_clear(&answerers.workspaces[i]);
    free(answerers.workspaces);
    return status;
}

static void show_progress(void *context, int percent)
{
    (void)context;
    progress_show(tr("Building tables"), percent);
}

ExitStatus answers_run(const Request *request, const Folders *folders)
{
    Workspace workspace = {
        .cache_folder = folders_cache(folders),
        .table_size = request->tables,
        .estimate = request->estimate,
        .patient = request->command == COMMAND_SOLVE && request->time == NEVER,
        .no_book = request->no_book,
    };
    workspace.progress = workspace.patient ? show_progress : NULL;
    bool streaming = !request->position && request->command != COMMAND_PERFT;
    if (streaming && request->threads > 1)
        return answer_on_threads(request, &workspace);
    ExitStatus status =
        streaming ? read_queries(request, &workspace, NULL) : answer_one(request, &workspace);
    workspace_clear(&workspace);
    return status;
}
