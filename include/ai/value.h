/* What is proved about a position: a pair of bounds on its score for the side to move.
 *
 * A higher score is better, and the true one lies in low .. high. Where the two meet, the value is
 * exact. Where they do not, it may still prove much: "wins, length not yet known" is every score
 * above 0. All zero is "unknown". */
#ifndef PAPAN_AI_VALUE_H
#define PAPAN_AI_VALUE_H

#include "base/basics.h"

enum { VALUE_LIMIT = 1000 }; /* no score lies further from 0, and no proved line is as long */

/* But a solitaire can be solved by a very long way. Minus this, as `low`, means none known. */
enum { LENGTH_LIMIT = 1000000000 };

/* What a score counts. */
typedef enum {
    SCALE_UNKNOWN,
    SCALE_MOVES,  /* a win in N moves of both sides is VALUE_LIMIT - N; a loss, minus that */
    SCALE_MARGIN, /* the mover's final points minus the other's */
    SCALE_LENGTH, /* a solitaire that takes N moves to solve is -N */
} ValueScale;

typedef struct {
    ValueScale scale;
    int low, high;
} Value;

/* In order, from the mover's worst to its best. */
typedef enum { OUTCOME_UNKNOWN, OUTCOME_LOSS, OUTCOME_DRAW, OUTCOME_WIN } Outcome;

/* What one score from alpha-beta says of the true one. A search that was cut off gives a bound. */
typedef enum { SCORE_EXACT, SCORE_AT_MOST, SCORE_AT_LEAST } ScoreKind;

#define VALUE_UNKNOWN ((Value){SCALE_UNKNOWN, 0, 0})

/* The winner hurries and the loser delays. */
Value value_win(int moves);
Value value_loss(int moves);
Value value_draw(void);
Value value_margin(int points);
Value value_shortest(int moves);

/* A solitaire that has been solved in that many moves, though fewer may do. */
Value value_staged(int moves);

/* Only who wins. */
Value value_of_outcome(ValueScale scale, Outcome outcome);

Value value_between(ValueScale scale, int low, int high);

/* What two proofs about one position say together. */
Value value_combine(Value a, Value b);

/* The same value, as the other side sees it. */
Value value_negate(Value value);

/* The same result, one move further off. */
Value value_delay(Value value);

bool value_exact(Value value);

/* Exact, or at least sure of who wins: enough to show as proved. */
bool value_decided(Value value);

bool value_equal(Value a, Value b);

/* Unknown unless the bounds settle it, and always in a solitaire. */
Outcome value_outcome(Value value);

/* Whether a way to solve a solitaire is known, though it may not be the shortest. */
bool value_has_length(Value value);

/* The length of an exact win or loss, or of the best solution known. */
int value_moves(Value value);

#endif
