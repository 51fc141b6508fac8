#include "goals.h"

/* Ends the list after the `count` goals that need at most `most`. */
static void close_list(GoalList *goals, int most, int count)
{
    for (int need = most + 1; need < COUNT(goals->within); need++)
        goals->within[need] = (uint8_t)count;
    goals->within[0] = 0;
}

void goals_of(GoalList *goals, const LineBoard *board, int seat)
{
    const Layout *layout = lines_layout(board->layout);
    int count = 0;
    for (int need = 1; need <= NEED_MAX; need++) {
        for (int i = 0; i < layout->line_count; i++) {
            uint64_t goal = layout->lines[i] & ~board->stones[seat];
            if (!(goal & board->stones[!seat]) && bits_count(goal) == need &&
                !contains_any(goal, goals->at, count))
                goals->at[count++] = goal;
        }
        goals->within[need] = (uint8_t)count;
    }
    close_list(goals, NEED_MAX, count);
}

void goals_advance(GoalList *after, const GoalList *goals, int cell, int most)
{
    assert(after != goals && !bits_has(goals_cells(goals, 1, 1), cell));

    /* A goal through the cell moves down a size. It is also listed in `shrunk`, so that its old
     * self, and any other goal that contains it, is dropped from the sizes above. */
    uint64_t shrunk[LINES_PER_CELL + 1];
    int shrunk_count = 0;
    int count = 0;
    most = min(most, NEED_MAX);
    for (int need = 1; need <= most; need++) {
        for (int i = goals->within[need - 1]; i < goals->within[need]; i++) {
            uint64_t goal = goals->at[i];
            append_if(!contains_any(goal, shrunk, shrunk_count), goal, after->at, &count);
        }
        int first = shrunk_count;
        for (int i = goals->within[need]; i < goals->within[need + 1]; i++) {
            uint64_t goal = goals->at[i];
            append_if(bits_has(goal, cell), goal & ~bit(cell), shrunk, &shrunk_count);
        }
        for (int i = first; i < shrunk_count; i++)
            after->at[count++] = shrunk[i];
        after->within[need] = (uint8_t)count;
    }
    close_list(after, most, count);
}

void goals_block(GoalList *after, const GoalList *goals, uint64_t cells, int most)
{
    int count = 0;
    most = min(most, NEED_MAX);
    for (int need = 1, i = 0; need <= most; need++) {
        for (int end = goals->within[need]; i < end; i++) {
            uint64_t goal = goals->at[i];
            append_if(!(goal & cells), goal, after->at, &count);
        }
        after->within[need] = (uint8_t)count;
    }
    close_list(after, most, count);
}

uint64_t goals_avoiding(const GoalList *goals, int cell)
{
    uint64_t cells = 0;
    for (int i = 0; i < goals_count(goals); i++)
        cells |= only_if(!bits_has(goals->at[i], cell), goals->at[i]);
    return cells;
}

uint64_t goals_threatening(const GoalList *goals)
{
    uint64_t twos = goals_cells(goals, 2, 2);
    uint64_t cells = twos;
    for (int i = goals->within[2]; i < goals->within[3]; i++) {
        uint64_t goal = goals->at[i];
        if (goal & twos)
            cells |= goal;
        for (int j = goals->within[2]; j < i; j++) {
            uint64_t shared = goal & goals->at[j];
            cells |= only_if(bits_several(shared), shared);
        }
    }
    return cells;
}

uint64_t goals_free_threat(const GoalList *goals)
{
    uint64_t shared = goals_crossings(goals, 2, NEED_MAX);
    for (int i = goals->within[1]; i < goals->within[2]; i++) {
        uint64_t lonely = lowest_cell(goals->at[i] & ~shared);
        if (lonely)
            return goals->at[i] & ~lonely;
    }
    return 0;
}

int goals_potential(const GoalList *goals)
{
    int potential = 0;
    for (int need = 1; need <= NEED_MAX; need++)
        potential += (goals->within[need] - goals->within[need - 1]) * (POTENTIAL_ONE >> need);
    return potential;
}

void goals_weigh(const GoalList *goals, const int worth[NEED_MAX + 1], int weights[LINES_CELLS])
{
    for (int need = 1, i = 0; i < goals_count(goals); need++) {
        for (; i < goals->within[need]; i++) {
            for (uint64_t cells = goals->at[i]; cells;)
                weights[bits_take(&cells)] += worth[need];
        }
    }
}

void goals_weigh_crossings(const GoalList *goals, int weights[LINES_CELLS])
{
    static const int WORTH[NEED_MAX + 1] = {0, 0, 22, 17, 12, 8, 6, 4, 3};
    /* Each cell scales a goal's worth: by LONELY / UNIT if nothing crosses there, rising towards
     * CROWDED / UNIT, and half way when the goals that cross are worth HALF_CROWDED. */
    enum { UNIT = 16, LONELY = 9, CROWDED = 23, HALF_CROWDED = 24 };

    Axis axes[LINES_MAX];
    int along[AXES][LINES_CELLS] = {{0}};
    for (int need = 2, i = 0; i < goals_count(goals); need++) {
        for (; i < goals->within[need]; i++) {
            axes[i] = axis_of(goals->at[i]);
            for (uint64_t cells = goals->at[i]; cells;)
                along[axes[i]][bits_take(&cells)] += WORTH[need];
        }
    }
    int total[LINES_CELLS];
    for (int cell = 0; cell < LINES_CELLS; cell++)
        total[cell] =
            along[ACROSS][cell] + along[UPWARDS][cell] + along[RISING][cell] + along[FALLING][cell];

    for (int need = 2, i = 0; i < goals_count(goals); need++) {
        for (; i < goals->within[need]; i++) {
            int worth = WORTH[need] * UNIT * UNIT;
            for (uint64_t cells = goals->at[i]; cells;) {
                int cell = bits_take(&cells);
                int crossing = total[cell] - along[axes[i]][cell];
                int scale = CROWDED - (CROWDED - LONELY) * HALF_CROWDED / (crossing + HALF_CROWDED);
                worth = worth * scale / UNIT;
            }
            for (uint64_t cells = goals->at[i]; cells;)
                weights[bits_take(&cells)] += worth;
        }
    }
}

uint64_t goals_hash(const GoalList *goals, uint64_t salt)
{
    uint64_t offset = (salt + 1) * UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = 0;
    for (int i = 0; i < goals_count(goals); i++)
        hash += bits_mix(goals->at[i] + offset);
    return hash;
}
