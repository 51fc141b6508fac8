#include "board/lines.h"

LineBoard lines_start(LayoutId id)
{
    return (LineBoard){.layout = id, .phase = PHASE_TURN};
}

Status lines_status(const LineBoard *board)
{
    return (Status){board->phase, board->seat};
}

uint64_t lines_playable(const LineBoard *board)
{
    const Layout *layout = lines_layout(board->layout);
    uint64_t empty = layout->cells & ~lines_taken(board);
    return layout->gravity ? empty & (lines_taken(board) << LINES_STRIDE | BOTTOM_ROW) : empty;
}

void lines_moves(const LineBoard *board, MoveList *moves)
{
    moves->count = 0;
    if (board->phase != PHASE_TURN)
        return;
    const Layout *layout = lines_layout(board->layout);
    uint64_t open = layout->cells & ~lines_taken(board);
    if (layout->gravity)
        open >>= lines_cell(0, layout->height - 1);
    while (open)
        moves->at[moves->count++] = (Move)bits_take(&open);
}

int lines_target(const LineBoard *board, Move move)
{
    bool gravity = lines_layout(board->layout)->gravity;
    if (move >= (gravity ? LINES_STRIDE : LINES_CELLS))
        return -1;
    uint64_t target = lines_playable(board) & (gravity ? LEFT_COLUMN << move : bit(move));
    return target ? bits_first(target) : -1;
}

Move lines_move_to(const LineBoard *board, int cell)
{
    return (Move)(lines_layout(board->layout)->gravity ? cell % LINES_STRIDE : cell);
}

static bool is_drawn(const LineBoard *board, const Layout *layout)
{
    if (!layout->early_draw)
        return lines_taken(board) == layout->cells;
    for (int i = 0; i < layout->line_count; i++) {
        if (!(layout->lines[i] & board->stones[0]) || !(layout->lines[i] & board->stones[1]))
            return false;
    }
    return true;
}

static void set_status(LineBoard *board, Phase phase, int seat)
{
    board->phase = (uint16_t)phase;
    board->seat = (uint16_t)seat;
}

void lines_apply(LineBoard *board, Move move, Trace *trace)
{
    const Layout *layout = lines_layout(board->layout);
    assert(board->phase == PHASE_TURN);
    int seat = board->seat;
    int cell = layout->gravity ? bits_first((LEFT_COLUMN << move) & ~lines_taken(board)) : move;
    board->stones[seat] |= bit(cell);
    trace_add(trace, LINES_PLACE, seat, cell, 1);

    for (int i = 0; i < layout->through[cell].count; i++) {
        if (!(layout->lines[layout->through[cell].at[i]] & ~board->stones[seat])) {
            set_status(board, PHASE_WON, seat);
            return;
        }
    }
    if (is_drawn(board, layout))
        set_status(board, PHASE_DRAW, 0);
    else
        set_status(board, PHASE_TURN, !seat);
}

void lines_settle(LineBoard *board)
{
    if (lines_filled(board, 0))
        set_status(board, PHASE_WON, 0);
    else if (lines_filled(board, 1))
        set_status(board, PHASE_WON, 1);
    else if (is_drawn(board, lines_layout(board->layout)))
        set_status(board, PHASE_DRAW, 0);
    else
        set_status(board, PHASE_TURN, bits_count(lines_taken(board)) % SEATS);
}

uint64_t lines_filled(const LineBoard *board, int seat)
{
    const Layout *layout = lines_layout(board->layout);
    uint64_t filled = 0;
    for (int i = 0; i < layout->line_count; i++) {
        if (!(layout->lines[i] & ~board->stones[seat]))
            filled |= layout->lines[i];
    }
    return filled;
}

uint64_t lines_threats(const LineBoard *board, int seat)
{
    const Layout *layout = lines_layout(board->layout);
    uint64_t threats = 0;
    for (int i = 0; i < layout->line_count; i++) {
        uint64_t missing = layout->lines[i] & ~board->stones[seat];
        if (!bits_several(missing))
            threats |= missing;
    }
    return threats & ~lines_taken(board);
}

/* A symmetry is any mix of these. Gravity allows only the first. */
enum { MIRROR_COLUMNS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4 };

int lines_symmetries(const Layout *layout)
{
    return layout->gravity ? 2 : 8;
}

int lines_turn_cell(const Layout *layout, int cell, int symmetry)
{
    assert(symmetry >= 0 && symmetry < lines_symmetries(layout));
    int column = cell % LINES_STRIDE;
    int row = cell / LINES_STRIDE;
    if (symmetry & MIRROR_COLUMNS)
        column = layout->width - 1 - column;
    if (symmetry & MIRROR_ROWS)
        row = layout->height - 1 - row;
    return symmetry & TRANSPOSE ? column * LINES_STRIDE + row : lines_cell(column, row);
}

LineBoard lines_turn(const LineBoard *board, int symmetry)
{
    const Layout *layout = lines_layout(board->layout);
    LineBoard turned = *board;
    for (int seat = 0; seat < SEATS; seat++) {
        turned.stones[seat] = 0;
        for (uint64_t stones = board->stones[seat]; stones;)
            turned.stones[seat] |= bit(lines_turn_cell(layout, bits_take(&stones), symmetry));
    }
    return turned;
}

static bool precedes(const LineBoard *a, const LineBoard *b)
{
    int seat = a->stones[0] != b->stones[0] ? 0 : 1;
    return a->stones[seat] < b->stones[seat];
}

int lines_least_symmetry(const LineBoard *board)
{
    int best = 0;
    LineBoard least = *board;
    for (int symmetry = 1; symmetry < lines_symmetries(lines_layout(board->layout)); symmetry++) {
        LineBoard turned = lines_turn(board, symmetry);
        if (precedes(&turned, &least)) {
            least = turned;
            best = symmetry;
        }
    }
    return best;
}
