/* How much searching is allowed, and how much has been done. */
#ifndef PAPAN_AI_BUDGET_H
#define PAPAN_AI_BUDGET_H

#include <stdatomic.h>

#include "base/basics.h"
#include "base/clock.h"

typedef struct {
    Millis deadline;           /* on clock_now(), or NEVER */
    uint64_t node_limit;       /* or UINT64_MAX */
    const atomic_bool *cancel; /* raised by another thread; may be NULL */
    uint64_t nodes;
    bool spent; /* stays set: whatever a search computed after this is not to be trusted */
} Budget;

/* Ends `time` from now, which may be NEVER, or when `cancel` is raised. */
Budget budget_for(Millis time, const atomic_bool *cancel);

/* Ends after about so many nodes instead, so it gives the same answer on every machine. */
Budget budget_of_nodes(uint64_t nodes, const atomic_bool *cancel);

/* Looks at the clock, the node limit and the cancel flag. True once the budget is spent. */
bool budget_check(Budget *budget);

/* Counts a node, and checks now and then. True once the budget is spent. */
static inline bool budget_spend(Budget *budget)
{
    return ++budget->nodes % 1024 == 0 ? budget_check(budget) : budget->spent;
}

#endif
