#include "ai/line_games.h"
#include "line_game.h"

/* A child sees its own win, and misses this many threats in a hundred. */
enum { EASY_MISSES = 35 };

Move line_first_onto(const LineBoard *board, uint64_t cells, const MoveList *order)
{
    for (int i = 0; i < order->count; i++) {
        int cell = lines_target(board, order->at[i]);
        if (cell >= 0 && bits_has(cells, cell))
            return order->at[i];
    }
    return MOVE_NONE;
}

/* Any move onto a line where the mover already has a stone, or else `otherwise`. */
static Move build_blindly(const LineBoard *board, Random *random, Move otherwise)
{
    const Layout *layout = lines_layout(board->layout);
    uint64_t cells = 0;
    for (int i = 0; i < layout->line_count; i++) {
        if (layout->lines[i] & board->stones[board->seat])
            cells |= layout->lines[i];
    }
    cells &= lines_playable(board);
    return cells ? lines_move_to(board, random_member(random, cells)) : otherwise;
}

Move line_reflex(const State *state, Level level, Random *random)
{
    LineBoard board = lines_of(state);
    MoveList moves;
    lines_moves(&board, &moves);
    Move win = line_first_onto(&board, lines_threats(&board, board.seat), &moves);
    if (win != MOVE_NONE)
        return win;
    Move block = line_first_onto(&board, lines_threats(&board, !board.seat), &moves);
    if (block != MOVE_NONE && level == LEVEL_EASY && random_below(random, 100) < EASY_MISSES)
        return build_blindly(&board, random, block);
    return block;
}

State line_canonical(const State *state)
{
    LineBoard board = lines_of(state);
    LineBoard least = lines_turn(&board, lines_least_symmetry(&board));
    return lines_state(&least);
}

Solution line_solve(const State *state, Precision precision, Workspace *workspace, Budget *budget)
{
    LineBoard board = lines_of(state);
    if (lines_layout(board.layout)->gravity)
        return drop_solve(&board, precision, workspace, budget);
    return threat_solve(&board, precision, workspace, budget);
}
