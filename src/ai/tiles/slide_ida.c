#include "ai/slide.h"
#include "slide_plain.h"

Solution slide_ida(const TileBoard *board, Workspace *workspace, Budget *budget,
                   const Watcher *watcher)
{
    (void)workspace;
    Tally tally = tally_begin(budget, watcher);
    Pass pass = {.start = packed_from(board), .tally = &tally};
    pass.limit = plain_estimate(pass.start);
    Outcome outcome;
    while ((outcome = plain_pass(&pass, UINT64_MAX)) == OUTCOME_EXHAUSTED)
        pass.limit += 2;
    Solution solution = {0};
    if (outcome == OUTCOME_FOUND)
        solution = route_solution(&pass.route, *board);
    tally_end(&tally, board, &solution);
    return solution;
}
