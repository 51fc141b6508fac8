/* Proved values, carried from one state to the next and compared. */
#ifndef PAPAN_PLAY_VALUE_H
#define PAPAN_PLAY_VALUE_H

#include "games/game.h"

/* Any state's value by `solve`, which may be NULL. A finished state's is `loss 0`, `draw`,
 * `shortest 0` or seat 0's margin. */
Solution value_solve(const Rules *rules, Solve solve, const State *state, Workspace *workspace,
                     Budget *budget);

/* What a move is worth to its mover, given the value of the state that it leads to. */
Value value_of_move(const Rules *rules, const State *before, const State *after, Value value);

/* Solves the state after a legal move, and gives the move's worth. */
Value value_try(const Game *game, const State *state, Move move, Workspace *workspace,
                Budget *budget);

/* Higher is better for the mover. The value must be known. */
int value_rank(Value value);

/* 1 for a win, -1 for a loss; 0 for a draw, and in a puzzle. */
int value_outcome(Value value);

static inline bool value_known(Value value)
{
    return value.kind != VALUE_UNKNOWN;
}

static inline bool value_equal(Value a, Value b)
{
    return a.kind == b.kind && a.amount == b.amount;
}

#endif
