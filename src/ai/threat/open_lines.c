#include "open_lines.h"

#include <pthread.h>

static LineIndex five, edge;

static void build_index(LineIndex *index, LayoutId layout)
{
    index->layout = lines_layout(layout);
    assert(index->layout->line_count <= LINE_SET_MAX && index->layout->cells == ALL_CELLS);
    for (int line = 0; line < index->layout->line_count; line++) {
        index->axes[line] = (uint8_t)axis_of(index->layout->lines[line]);
        index->by_length[bits_count(index->layout->lines[line])][line / 64] |= bit(line % 64);
        for (uint64_t cells = index->layout->lines[line]; cells;) {
            int cell = bits_take(&cells);
            index->through[cell][line / 64] |= bit(line % 64);
        }
    }
}

static void build_indexes(void)
{
    build_index(&five, LAYOUT_FIVE);
    build_index(&edge, LAYOUT_EDGE);
}

/* The lines that the other side has not blocked move down a need for each stone of `side`'s. */
static void sort_by_need(OpenLines *lines, Side side)
{
    const LineIndex *index = lines->index;
    LineSet *needing = lines->needing[side];
    LineSet blocked = {0};
    for (uint64_t stones = lines->stones[!side]; stones;)
        blocked |= index->through[bits_take(&stones)];
    for (int need = 0; need <= NEED_MAX; need++)
        needing[need] = index->by_length[need] & ~blocked;
    for (uint64_t stones = lines->stones[side]; stones;) {
        LineSet touched = index->through[bits_take(&stones)];
        for (int need = 0; need <= NEED_MAX; need++)
            needing[need] = (needing[need] & ~touched) | (needing[need + 1] & touched);
    }
}

OpenLines open_lines_of(const LineBoard *board)
{
    static pthread_once_t built = PTHREAD_ONCE_INIT;
    pthread_once(&built, build_indexes);
    assert(board->layout == LAYOUT_FIVE || board->layout == LAYOUT_EDGE);
    OpenLines lines = {
        .stones = {[MOVER] = board->stones[board->seat], [WAITER] = board->stones[!board->seat]},
        .index = board->layout == LAYOUT_FIVE ? &five : &edge,
    };
    sort_by_need(&lines, MOVER);
    sort_by_need(&lines, WAITER);
    return lines;
}

void open_lines_play(OpenLines *after, const OpenLines *lines, Move cell)
{
    assert(after != lines);
    LineSet touched = {0};
    after->index = lines->index;
    after->stones[MOVER] = lines->stones[WAITER];
    after->stones[WAITER] = lines->stones[MOVER];
    if (cell != MOVE_NONE) {
        assert(bits_has(open_lines_empty(lines), cell));
        touched = lines->index->through[cell];
        after->stones[WAITER] |= bit(cell);
    }
    const LineSet *own = lines->needing[MOVER];
    for (int need = 0; need <= NEED_MAX; need++) {
        after->needing[MOVER][need] = lines->needing[WAITER][need] & ~touched;
        after->needing[WAITER][need] = (own[need] & ~touched) | (own[need + 1] & touched);
    }
    after->needing[MOVER][NEED_MAX + 1] = after->needing[WAITER][NEED_MAX + 1] = (LineSet){0};
}

static uint64_t empty_cells_of(const OpenLines *lines, LineSet set)
{
    uint64_t cells = 0;
    for (int line; line_set_take(&set, &line);)
        cells |= lines->index->layout->lines[line];
    return cells & open_lines_empty(lines);
}

uint64_t open_lines_cells(const OpenLines *lines, Side side, int need)
{
    return empty_cells_of(lines, lines->needing[side][need]);
}

/* `twos` need two cells each. Lines that overlap may need the same two, which is no fork. */
static uint64_t forks_of(const OpenLines *lines, LineSet twos)
{
    uint64_t seen[LINE_SET_MAX];
    int count = 0;
    uint64_t forks = 0;
    for (int line; line_set_take(&twos, &line);) {
        uint64_t needed = lines->index->layout->lines[line] & open_lines_empty(lines);
        for (int i = 0; i < count; i++)
            forks |= only_if(seen[i] != needed, seen[i] & needed);
        seen[count++] = needed;
    }
    return forks;
}

Tactics open_lines_tactics(const OpenLines *lines, Side side)
{
    return (Tactics){
        .wins = open_lines_cells(lines, side, 1),
        .threats = open_lines_cells(lines, side, 2),
        .forks = forks_of(lines, lines->needing[side][2]),
    };
}

uint64_t open_lines_fork_stoppers(const OpenLines *lines)
{
    LineSet twos = lines->needing[WAITER][2];
    uint64_t stoppers = 0;
    for (uint64_t cells = empty_cells_of(lines, twos); cells;) {
        int cell = bits_take(&cells);
        if (!forks_of(lines, twos & ~lines->index->through[cell]))
            stoppers |= bit(cell);
    }
    return stoppers;
}

uint64_t open_lines_sensible_moves(const OpenLines *lines, Tactics own, Tactics other)
{
    if (own.wins || other.wins)
        return lowest_cell(own.wins ? own.wins : other.wins);
    if (own.forks)
        return lowest_cell(own.forks);
    if (other.forks)
        return open_lines_fork_stoppers(lines) | own.threats;
    return open_lines_empty(lines);
}

void open_lines_weigh(const OpenLines *lines, int weights[LINES_CELLS])
{
    enum { WEIGHED_NEED = 5 };
    static const int WORTH[SEATS][WEIGHED_NEED + 1] = {
        [MOVER] = {0, 0, 18, 18, 6, 1},
        [WAITER] = {0, 0, 16, 13, 5, 1},
    };
    memset(weights, 0, LINES_CELLS * sizeof *weights);
    for (Side side = MOVER; side <= WAITER; side++) {
        for (int need = 2; need <= WEIGHED_NEED; need++) {
            LineSet set = lines->needing[side][need];
            for (int line; line_set_take(&set, &line);) {
                uint64_t cells = lines->index->layout->lines[line] & open_lines_empty(lines);
                while (cells)
                    weights[bits_take(&cells)] += WORTH[side][need];
            }
        }
    }
}
