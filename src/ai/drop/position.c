#include "position.h"

/* Both scales count a quicker win higher, so they differ by a constant on each side of a draw. */
static int scale_gap(int left)
{
    return VALUE_LIMIT - (left + 1);
}

static int to_value(int score, int left)
{
    if (score == 0)
        return 0;
    return score > 0 ? score + scale_gap(left) : score - scale_gap(left);
}

/* A win too far off to fit on the board can only be a bound: it says no more than "wins". */
static int to_score(int value, int left)
{
    if (value == 0)
        return 0;
    return value > 0 ? max(1, value - scale_gap(left)) : min(-1, value + scale_gap(left));
}

Value drop_value_of(DropBounds bounds, int left)
{
    return value_between(SCALE_MOVES, to_value(bounds.lower, left), to_value(bounds.upper, left));
}

DropBounds drop_bounds_of(Value value, int left)
{
    return (DropBounds){to_score(value.low, left), to_score(value.high, left)};
}

DropPosition drop_position_of(const LineBoard *board)
{
    const Layout *layout = lines_layout(board->layout);
    Cells threats = lines_threats(board, !board->seat), moves = lines_playable(board);
    Cells urgent = moves & threats;
    if (urgent)
        moves = bits_several(urgent) ? 0 : urgent;

    int lift = drop_lift(layout);
    return (DropPosition){.mover = board->stones[board->seat] << lift,
                          .waiter = board->stones[!board->seat] << lift,
                          .empty = (layout->cells & ~lines_taken(board)) << lift,
                          .waiter_threats = threats << lift,
                          .moves = (moves & ~(threats >> UP)) << lift,
                          .left = bits_count(layout->cells & ~lines_taken(board))};
}

Cells drop_mirror(Cells cells, int width)
{
    /* Exchange neighbours, then pairs, then halves. */
    cells = (cells & LEFT_COLUMN * 0x55) << 1 | (cells >> 1 & LEFT_COLUMN * 0x55);
    cells = (cells & LEFT_COLUMN * 0x33) << 2 | (cells >> 2 & LEFT_COLUMN * 0x33);
    cells = (cells & LEFT_COLUMN * 0x0F) << 4 | (cells >> 4 & LEFT_COLUMN * 0x0F);
    return cells >> (COLUMNS - width);
}

bool drop_position_symmetric(const DropPosition *position, int width)
{
    return drop_mirror(position->empty, width) == position->empty &&
           drop_mirror(position->mover, width) == position->mover;
}
