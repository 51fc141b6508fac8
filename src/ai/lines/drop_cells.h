/* Sets of cells on an 8x8 board, a row to a byte, and what four in a row makes of them.
 *
 * Nothing here branches or loops, so that a compiler can do it for eight boards at once. */
#ifndef PAPAN_AI_LINES_DROP_CELLS_H
#define PAPAN_AI_LINES_DROP_CELLS_H

#include "base/basics.h"
#include "base/bits.h"

/* Inlined code takes on its caller's instruction set. */
#define INLINE static inline __attribute__((always_inline))

typedef uint64_t Cells;

enum { COLUMNS = 8 };

/* The step from one cell of a line to the next. */
typedef enum { ACROSS = 1, UP_LEFT = 7, UP = 8, UP_RIGHT = 9 } Direction;

#define LEFT_COLUMN UINT64_C(0x0101010101010101)
#define EVEN_ROWS UINT64_C(0xFF00FF00FF00FF00) /* counting from 1, as players do */
#define ODD_ROWS (~EVEN_ROWS)

/* A line is known by its start, its lowest cell. These starts leave room before the edge. */
INLINE Cells room_for(Direction step)
{
    return LEFT_COLUMN * (step == UP ? 0xFF : step == UP_LEFT ? 0xF8 : 0x1F);
}

/* The starts of the lines that lie wholly within `cells`. */
INLINE Cells lines_within(Cells cells, Direction step)
{
    Cells pairs = cells & cells >> step;
    return pairs & pairs >> 2 * step & room_for(step);
}

/* The cells of the lines with these starts. */
INLINE Cells cells_of(Cells starts, Direction step)
{
    Cells pairs = starts | starts << step;
    return pairs | pairs << 2 * step;
}

INLINE Cells threats_along(Cells stones, Direction step)
{
    Cells a = stones, b = a >> step, c = b >> step, d = c >> step;
    Cells front = a & b & room_for(step), back = c & d & room_for(step);
    return (b & back) | (a & back) << step | (front & d) << 2 * step | (front & c) << 3 * step;
}

/* The empty cells that would complete a line of `stones`. */
INLINE Cells threats_of(Cells stones, Cells empty)
{
    Cells on_top = stones << UP & stones << 2 * UP & stones << 3 * UP;
    return empty & (on_top | threats_along(stones, ACROSS) | threats_along(stones, UP_LEFT) |
                    threats_along(stones, UP_RIGHT));
}

/* The cells higher in the same column than any of `cells`. */
INLINE Cells above(Cells cells)
{
    cells |= cells << UP;
    cells |= cells << 2 * UP;
    cells |= cells << 4 * UP;
    return cells << UP;
}

INLINE Cells playable(Cells empty)
{
    return empty & ~(empty << UP);
}

INLINE Cells lowest(Cells cells)
{
    return cells & -cells;
}

/* The moves after which the owner of `threats` cannot win at once. */
INLINE Cells safe_moves(Cells empty, Cells threats)
{
    Cells moves = playable(empty), urgent = moves & threats;
    Cells blocks = bits_several(urgent) ? 0 : urgent;
    return (urgent ? blocks : moves) & ~(threats >> UP);
}

#endif
