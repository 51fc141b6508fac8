/* A position as the drop solver holds it, and how it is scored.
 *
 * Every board is 8x8 here, a row to a byte. A smaller one sits in the top left corner, and the
 * cells round it count as filled by nobody. So the rules need not know the size, even an odd one:
 * the top row is always even here, and "the first player" is whoever moves while an even number of
 * cells is empty. */
#ifndef PAPAN_AI_DROP_POSITION_H
#define PAPAN_AI_DROP_POSITION_H

#include "ai/value.h"
#include "board/lines.h"

typedef uint64_t Cells;

enum { COLUMNS = 8, ROWS = 8 };

/* The step from one cell of a line to the next. */
enum { ACROSS = 1, UP_LEFT = 7, UP = 8, UP_RIGHT = 9 };

/* The mover cannot win at once. A threat is an empty cell that would complete a line. */
typedef struct {
    Cells mover, waiter, empty;
    Cells waiter_threats;
    Cells moves; /* those worth trying; none of them lets the waiter win at once */
    int left;    /* the number of empty cells */
} DropPosition;

/* What still matters of a position, for each side. Positions with one key have one score. */
typedef struct {
    Cells mover, waiter;
} DropKey;

/* A score is the mover's. A win scores one more than the cells it leaves empty, a loss the
 * negative of that, and a draw 0: so a score means the same at every depth. */
enum { SCORE_MAX = COLUMNS * ROWS };

typedef struct {
    int lower, upper;
} DropBounds;

/* The same bounds in the terms of ai/value.h, and back, for a position with `left` empty cells. */
Value drop_value_of(DropBounds bounds, int left);
DropBounds drop_bounds_of(Value value, int left);

/* The shift that takes a LineBoard's cells to their places here. */
static inline int drop_lift(const Layout *layout)
{
    return (ROWS - layout->height) * UP;
}

/* The board is a gravity layout and not finished, and its mover cannot win at once. */
DropPosition drop_position_of(const LineBoard *board);

/* The left columns of a board `width` columns wide, with the middle one if there is one. */
static inline Cells drop_left_half(int width)
{
    return LEFT_COLUMN * (bit((width + 1) / 2) - 1);
}

/* Left for right, on a board `width` columns wide. */
Cells drop_mirror(Cells cells, int width);

/* True if the position is its own mirror image, on a board `width` columns wide. */
bool drop_position_symmetric(const DropPosition *position, int width);

#endif
