/* Three solvers for the sliding puzzle, and its shuffle. docs/solver-puzzle.md explains them.
 *
 * The board must be solvable, and may be the goal. Moves are tile numbers. `watcher` may be
 * NULL. A solver that runs out of budget returns the unknown Solution. */
#ifndef PAPAN_AI_SLIDE_H
#define PAPAN_AI_SLIDE_H

#include "ai/budget.h"
#include "ai/solution.h"
#include "ai/watcher.h"
#include "ai/workspace.h"
#include "base/random.h"
#include "board/tiles.h"

/* The longest solutions that the two blind searches find whole. Past that they go in stages. */
enum { SLIDE_BFS_REACH = 36, SLIDE_DFS_REACH = 20 };

/* Breadth first, from both ends. Leaves the workspace alone. */
Solution slide_bfs(const TileBoard *board, Workspace *workspace, Budget *budget,
                   const Watcher *watcher);

/* Depth first, deepening by one move at a time. Leaves the workspace alone. */
Solution slide_dfs(const TileBoard *board, Workspace *workspace, Budget *budget,
                   const Watcher *watcher);

/* IDA* with the workspace's pattern tables: the shortest solution of any board. The tables are
 * loaded or built on a thread that may outlast the call, so the workspace's progress context must
 * live until the workspace is cleared. */
Solution slide_ida(const TileBoard *board, Workspace *workspace, Budget *budget,
                   const Watcher *watcher);

/* A solvable board, never the goal, whose shortest solution has 10 to 15 moves (easy), 22 to 30
 * (medium) or at least 60 (master). A hard board is any, all being equally likely. */
TileBoard slide_shuffle(Level level, Random *random);

#endif
