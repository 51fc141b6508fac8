/* What an exact solver proves. */
#ifndef PAPAN_AI_SOLUTION_H
#define PAPAN_AI_SOLUTION_H

#include "board/state.h"

enum { SOLUTION_MAX = 400 };

typedef enum {
    VALUE_UNKNOWN,  /* the budget ran out */
    VALUE_WIN,      /* in `amount` moves of both sides: the winner hurries, the loser delays */
    VALUE_LOSS,     /* likewise */
    VALUE_DRAW,     /* `amount` is 0 */
    VALUE_MARGIN,   /* the mover ends `amount` ahead, or behind if it is negative */
    VALUE_SHORTEST, /* solved in `amount` moves, and no fewer will do */
    VALUE_STAGED,   /* solved in `amount` moves, part by part */
} ValueKind;

/* Always from the side to move. */
typedef struct {
    ValueKind kind;
    int amount;
} Value;

/* All zero is "unknown". */
typedef struct {
    Value value;
    int length;
    Move moves[SOLUTION_MAX]; /* one move that achieves the value, or a puzzle's whole solution */
} Solution;

static inline Solution solution_of(ValueKind kind, int amount, Move move)
{
    return (Solution){.value = {kind, amount}, .length = 1, .moves = {move}};
}

#endif
