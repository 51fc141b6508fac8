/* The board as `master`'s estimates see it: for each player, the lines that the other has not
 * blocked, sorted by how many cells they need. A move costs a few operations on sets of lines. */
#ifndef PAPAN_AI_THREAT_OPEN_LINES_H
#define PAPAN_AI_THREAT_OPEN_LINES_H

#include "../network.h"
#include "goals.h"

enum { LINE_SET_WORDS = 2, LINE_SET_MAX = 64 * LINE_SET_WORDS };

/* A bit for each of a layout's lines. */
typedef uint64_t LineSet __attribute__((vector_size(LINE_SET_WORDS * sizeof(uint64_t))));

typedef struct {
    LineSet through[LINES_CELLS];
    LineSet by_length[NEED_MAX + 1];
    const Layout *layout;
    uint8_t axes[LINE_SET_MAX]; /* an Axis for each line */
} LineIndex;

typedef enum { MOVER, WAITER } Side;

typedef struct {
    LineSet needing[SEATS][NEED_MAX + 2]; /* by Side; the last is always empty */
    uint64_t stones[SEATS];               /* by Side */
    const LineIndex *index;
} OpenLines;

/* One side's forcing moves. */
typedef struct {
    uint64_t wins;    /* finish a line */
    uint64_t threats; /* leave a line one cell short */
    uint64_t forks;   /* make two different threats */
} Tactics;

/* The board is one of `five` or `edge`. */
OpenLines open_lines_of(const LineBoard *board);

/* The mover puts a stone on `cell` or, with MOVE_NONE, passes. */
void open_lines_play(OpenLines *after, const OpenLines *lines, Move cell);

Tactics open_lines_tactics(const OpenLines *lines, Side side);

/* The empty cells of a side's lines that need so many. */
uint64_t open_lines_cells(const OpenLines *lines, Side side, int need);

/* The moves that would leave the waiter no fork. */
uint64_t open_lines_fork_stoppers(const OpenLines *lines);

/* The moves worth a look: the forced one, those that meet a fork, or else all. */
uint64_t open_lines_sensible_moves(const OpenLines *lines, Tactics own, Tactics other);

/* How much a stone on each cell would build and spoil. */
void open_lines_weigh(const OpenLines *lines, int weights[LINES_CELLS]);

/* What the network is shown, where neither side has a threat and the mover has no fork. */
void open_lines_show(const OpenLines *lines, NetworkInputs *inputs);

static inline uint64_t open_lines_empty(const OpenLines *lines)
{
    return ~(lines->stones[MOVER] | lines->stones[WAITER]);
}

/* Removes a line from the set, and gives its number. False if there is none. */
static inline bool line_set_take(LineSet *set, int *line)
{
    for (int word = 0; word < LINE_SET_WORDS; word++) {
        uint64_t members = (*set)[word];
        if (members) {
            *line = 64 * word + bits_take(&members);
            (*set)[word] = members;
            return true;
        }
    }
    return false;
}

#endif
