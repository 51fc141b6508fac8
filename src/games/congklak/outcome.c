#include "congklak.h"

Outcome outcome_of_trace(const Trace *trace)
{
    Outcome outcome = {.lifted = trace->steps[0].amount, .passer = -1};
    for (int i = 0; i < trace->count; i++) {
        Step step = trace->steps[i];
        switch ((PitStep)step.kind) {
        case PITS_DROP:
            outcome.landing = step.place;
            outcome.banked += pits_is_store(step.place);
            break;
        case PITS_RELAY:
            outcome.relays++;
            break;
        case PITS_SHOOT:
            outcome.shot = step.amount;
            outcome.banked += step.amount;
            break;
        case PITS_AGAIN:
            outcome.again = true;
            break;
        case PITS_PASS:
            outcome.passer = step.seat;
            break;
        case PITS_SWEEP:
            outcome.sweep = step;
            break;
        case PITS_LIFT:
        case PITS_STOP:
            break;
        }
    }
    return outcome;
}

Outcome outcome_of_move(const PitBoard *board, Move move)
{
    PitBoard after = *board;
    Trace trace = {0};
    pits_apply(&after, move, &trace);
    return outcome_of_trace(&trace);
}
