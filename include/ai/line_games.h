/* How the computer solves and estimates the line games. */
#ifndef PAPAN_AI_LINE_GAMES_H
#define PAPAN_AI_LINE_GAMES_H

#include "ai/minimax.h"
#include "ai/solution.h"
#include "ai/workspace.h"
#include "board/lines.h"

/* ---- Exact solvers, for a board that is not finished ----
 *
 * If the budget ends first, the value holds the bounds that were proved, such as a win by a run of
 * threats that may not be the quickest. */

/* With gravity: docs/solver-drop.md. */
Solution drop_solve(const LineBoard *board, Precision precision, Workspace *workspace,
                    Budget *budget);

/* Without: docs/solver-threat.md. */
Solution threat_solve(const LineBoard *board, Precision precision, Workspace *workspace,
                      Budget *budget);

/* ---- Estimates ---- */

/* A plain count of open lines, for every layout. The levels' ratings and the dealt challenges
 * depend on its exact scores. */
extern const Heuristic LINE_HEURISTIC;

/* By the networks of docs/network.md: for every layout with gravity, and for `five` and `edge`. */
extern const Heuristic DROP_HEURISTIC, THREAT_HEURISTIC;

#endif
