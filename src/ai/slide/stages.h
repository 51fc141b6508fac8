/* What the two blind searches share: try the whole board, and if its goal is out of reach, bring
 * the tiles home a few at a time. */
#ifndef PAPAN_AI_SLIDE_STAGES_H
#define PAPAN_AI_SLIDE_STAGES_H

#include "packed.h"

enum { STAGES_MAX = 10 };

/* One search. Tiles that do not matter yet all bear the same number, so boards that differ only in
 * them are the same board. */
typedef struct {
    TileGrid grid; /* tiles placed by earlier stages stay put, so their cells touch no other */
    Compact start;
    int blank; /* its cell at the start */
    Compact goal;
    uint64_t goal_cells; /* those that must match `goal` */
    Compact goal_mask;   /* every bit of those cells */
    int reach;           /* the longest route to look for */
    bool staged;
    uint32_t boards; /* no more than so many are different; UINT32_MAX if there may be */
} BlindTask;

/* Finds a shortest route. */
typedef SearchEnd BlindSearch(const BlindTask *task, Monitor *monitor, Route *route);

/* How one search goes about one size of board. */
typedef struct {
    int reach;                   /* of the search for the whole goal */
    uint32_t stages[STAGES_MAX]; /* a bit for each tile to place; the highest is in the last */
} StagePlan;

static inline bool task_done(const BlindTask *task, Compact board)
{
    return ((board.low ^ task->goal.low) & task->goal_mask.low) == 0 &&
           ((board.high ^ task->goal.high) & task->goal_mask.high) == 0;
}

/* Shows one of the task's boards to the watcher, as a whole and solvable one. */
void task_show(const BlindTask *task, Monitor *monitor, Compact board);

/* bfs.c: breadth first from both ends. */
SearchEnd bfs_search(const BlindTask *task, Monitor *monitor, Route *route);

Solution stages_solve(BlindSearch *search, const StagePlan *plan, const TileBoard *board,
                      Budget *budget, const Watcher *watcher);

#endif
