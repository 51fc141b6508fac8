/* One player's prospects. A goal is the set of cells that the player still needs for some line.
 * The search sees nothing else of the board, so stones that no longer matter are forgotten. */
#ifndef PAPAN_AI_THREAT_GOALS_H
#define PAPAN_AI_THREAT_GOALS_H

#include <assert.h>

#include "base/basics.h"
#include "board/lines.h"

enum { NEED_MAX = LINES_STRIDE, POTENTIAL_ONE = 1 << NEED_MAX };

#define ALL_CELLS UINT64_MAX

/* Smallest first. No goal contains another, since the larger could never be the first to finish. */
typedef struct {
    uint8_t within[NEED_MAX + 2]; /* how many goals need at most so many cells */
    uint64_t at[LINES_MAX + 1];   /* one spare, for append_if() */
} GoalList;

/* The lowest of some cells, as a set. */
static inline uint64_t lowest_cell(uint64_t cells)
{
    return cells & (~cells + 1);
}

/* Goals are kept or dropped in no order that a processor could predict, so these two do without a
 * branch. The list needs one spare place. */
static inline void append_if(bool wanted, uint64_t cells, uint64_t *list, int *count)
{
    list[*count] = cells;
    *count += wanted;
}

static inline uint64_t only_if(bool wanted, uint64_t cells)
{
    return cells & -(uint64_t)wanted;
}

/* Whether all of any one of `others` lies within `cells`. */
static inline bool contains_any(uint64_t cells, const uint64_t *others, int count)
{
    bool found = false;
    for (int i = 0; i < count; i++)
        found |= !(others[i] & ~cells);
    return found;
}

/* Of equals, the highest cell. A weight and its cell are compared as one number, with no branch. */
static inline int heaviest_cell(uint64_t cells, const int weights[LINES_CELLS])
{
    assert(cells);
    int best = 0;
    while (cells) {
        int cell = bits_take(&cells);
        best = max(best, weights[cell] * LINES_CELLS + cell);
    }
    return best % LINES_CELLS;
}

typedef enum { ACROSS, UPWARDS, RISING, FALLING, AXES } Axis;

/* The way that a goal or a line runs. */
static inline Axis axis_of(uint64_t goal)
{
    assert(bits_several(goal));
    int first = bits_take(&goal);
    int second = bits_first(goal);
    if (first / LINES_STRIDE == second / LINES_STRIDE)
        return ACROSS;
    if (first % LINES_STRIDE == second % LINES_STRIDE)
        return UPWARDS;
    return first % LINES_STRIDE < second % LINES_STRIDE ? RISING : FALLING;
}

static inline int goals_count(const GoalList *goals)
{
    return goals->within[NEED_MAX];
}

/* The cells of the goals that need from `least` to `most` cells. */
static inline uint64_t goals_cells(const GoalList *goals, int least, int most)
{
    uint64_t cells = 0;
    for (int i = goals->within[least - 1]; i < goals->within[most]; i++)
        cells |= goals->at[i];
    return cells;
}

/* The cells that lie in two or more of the goals that need from `least` to `most` cells. */
static inline uint64_t goals_crossings(const GoalList *goals, int least, int most)
{
    uint64_t once = 0;
    uint64_t twice = 0;
    for (int i = goals->within[least - 1]; i < goals->within[most]; i++) {
        twice |= once & goals->at[i];
        once |= goals->at[i];
    }
    return twice;
}

/* The cells with which a stone on `cell` would threaten to win. */
static inline uint64_t goals_partners(const GoalList *goals, int cell)
{
    uint64_t cells = 0;
    for (int i = goals->within[1]; i < goals->within[2]; i++)
        cells |= only_if(bits_has(goals->at[i], cell), goals->at[i]);
    return cells & ~bit(cell);
}

void goals_of(GoalList *goals, const LineBoard *board, int seat);

/* The owner takes `cell`, which must not finish a goal. Drops goals left needing over `most`. */
void goals_advance(GoalList *after, const GoalList *goals, int cell, int most);

/* Drops the goals that touch `cells` or need over `most`. `after` may be `goals`. */
void goals_block(GoalList *after, const GoalList *goals, uint64_t cells, int most);

/* The cells of the goals that do not pass through `cell`. */
uint64_t goals_avoiding(const GoalList *goals, int cell);

/* The moves that threaten to win at once, or to fork. */
uint64_t goals_threatening(const GoalList *goals);

/* A move, as a set, that forces a block on a cell that lies in no other goal; or 0. */
uint64_t goals_free_threat(const GoalList *goals);

/* How many goals would be finished if each cell went by the toss of a coin, times POTENTIAL_ONE. */
int goals_potential(const GoalList *goals);

/* Adds to each cell the worth of the goals through it, given by their need. */
void goals_weigh(const GoalList *goals, const int worth[NEED_MAX + 1], int weights[LINES_CELLS]);

/* Weighs the cells for a defender that must stop every goal. A goal counts for more where goals of
 * other directions cross it, since it then has fewer cells to spare for a pair of its own. */
void goals_weigh_crossings(const GoalList *goals, int weights[LINES_CELLS]);

/* The same for the same goals in any order. Each salt gives a hash of its own. */
uint64_t goals_hash(const GoalList *goals, uint64_t salt);

#endif
