#include "ai/budget.h"

Budget budget_for(Millis time, const atomic_bool *cancel)
{
    return (Budget){
        .deadline = time == NEVER ? NEVER : clock_now() + time,
        .node_limit = UINT64_MAX,
        .cancel = cancel,
    };
}

Budget budget_of_nodes(uint64_t nodes, const atomic_bool *cancel)
{
    return (Budget){.deadline = NEVER, .node_limit = nodes, .cancel = cancel};
}

bool budget_check(Budget *budget)
{
    if (budget->nodes >= budget->node_limit || (budget->cancel && atomic_load(budget->cancel)) ||
        (budget->deadline != NEVER && clock_now() >= budget->deadline))
        budget->spent = true;
    return budget->spent;
}
