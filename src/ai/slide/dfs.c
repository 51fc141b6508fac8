/* Depth-first search with iterative deepening. */
#include <stdlib.h>

#include "ai/slide.h"
#include "base/memory.h"
#include "stages.h"

/* The biggest stage has 25 x 24 x 23 boards, so the marks never fill up. */
enum { MARK_BITS = 14, MARKS = 1 << MARK_BITS };

typedef struct {
    Compact board; /* all zero in an unused mark */
    int depth;     /* the least at which the board has been reached */
    int limit;     /* that of the last pass to go on from it */
} DepthMark;

typedef struct {
    const BlindTask *task;
    Monitor *monitor;
    Route *route;
    DepthMark *marks; /* NULL unless the task is a stage */
    int limit;
} Dfs;

/* When most tiles look alike, very many paths lead to each board. Only a shortest one is worth
 * following, and only once in a pass. */
static bool worth_following(Dfs *dfs, Compact board, int depth)
{
    size_t slot = (size_t)(compact_hash(board) >> (64 - MARK_BITS));
    while (dfs->marks[slot].board.low && !compact_equal(dfs->marks[slot].board, board))
        slot = (slot + 1) % MARKS;
    DepthMark *mark = &dfs->marks[slot];
    if (mark->board.low &&
        (mark->depth < depth || (mark->depth == depth && mark->limit == dfs->limit)))
        return false;
    *mark = (DepthMark){board, depth, dfs->limit};
    return true;
}

static void describe(const Dfs *dfs, int depth)
{
    SearchSnapshot *snapshot = &dfs->monitor->snapshot;
    snapshot->depth = depth;
    snapshot->limit = dfs->limit;
    snapshot->frontier = (uint64_t)depth + 1;
    monitor_note_memory(dfs->monitor,
                        path_bytes(depth) + (dfs->marks ? MARKS * sizeof(DepthMark) : 0));
}

/* Looks at one board, before any move is tried from it. */
static inline SearchEnd look_at(Dfs *dfs, Compact board, int depth)
{
    bool is_done = task_done(dfs->task, board);
    if (depth == dfs->limit && !is_done)
        return SEARCH_EXHAUSTED;
    if (monitor_count(dfs->monitor, depth)) {
        describe(dfs, depth);
        task_show(dfs->task, dfs->monitor, board);
    }
    if (dfs->monitor->budget->spent)
        return SEARCH_STOPPED;
    return is_done ? SEARCH_FOUND : SEARCH_EXHAUSTED;
}

/* Tries every move but the one back to `came_from`, each of which leads to a board at `depth`. */
static SearchEnd descend(Dfs *dfs, Compact board, int blank, int came_from, int depth)
{
    uint64_t cells = dfs->task->grid.around[blank] & ~bit(came_from);
    while (cells) {
        int cell = bits_take(&cells);
        Compact next = compact_slide(&dfs->task->grid, board, blank, cell);
        if (dfs->marks && !worth_following(dfs, next, depth))
            continue;
        SearchEnd result = look_at(dfs, next, depth);
        if (result == SEARCH_EXHAUSTED && depth < dfs->limit)
            result = descend(dfs, next, cell, blank, depth + 1);
        if (result != SEARCH_EXHAUSTED) {
            dfs->route->cells[depth - 1] = (uint8_t)cell;
            return result;
        }
    }
    return SEARCH_EXHAUSTED;
}

static SearchEnd deepen(const BlindTask *task, Monitor *monitor, Route *route)
{
    Dfs dfs = {task, monitor, route, task->staged ? allocate(MARKS, sizeof(DepthMark)) : NULL, 0};
    SearchEnd result = SEARCH_EXHAUSTED;
    for (; result == SEARCH_EXHAUSTED && dfs.limit <= task->reach; dfs.limit++) {
        route->length = dfs.limit;
        result = look_at(&dfs, task->start, 0);
        if (result == SEARCH_EXHAUSTED && dfs.limit > 0)
            result = descend(&dfs, task->start, task->blank, task->blank, 1);
        describe(&dfs, dfs.limit);
    }
    free(dfs.marks);
    return result;
}

Solution slide_dfs(const TileBoard *board, Budget *budget, const Watcher *watcher)
{
    static const StagePlan PLANS[TILES_SIDE_MAX + 1] = {
        [3] = {SLIDE_LONGEST_3X3, {0}},
        [4] = {SLIDE_DFS_REACH,
               {TILE_RUN(1, 2), TILE_RUN(3, 4), TILE(5) | TILE(9) | TILE(13), TILE_RUN(6, 8),
                TILE_RUN(10, 12) | TILE_RUN(14, 15)}},
        [5] = {SLIDE_DFS_REACH_5X5,
               {TILE_RUN(1, 2), TILE(3), TILE_RUN(4, 5), TILE(6) | TILE(11), TILE(16) | TILE(21),
                TILE_RUN(7, 8), TILE_RUN(9, 10), TILE(12) | TILE(17) | TILE(22), TILE_RUN(13, 15),
                TILE_RUN(18, 20) | TILE_RUN(23, 24)}},
    };
    return stages_solve(deepen, &PLANS[tiles_side(board)], board, budget, watcher);
}
