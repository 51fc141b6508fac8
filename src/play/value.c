#include "play/value.h"

enum { RANK_WON = 1000 }; /* more than any game is long */

Solution value_solve(const Rules *rules, Solve solve, const State *state, Workspace *workspace,
                     Budget *budget)
{
    static const ValueKind AT_END[] = {
        [PHASE_WON] = VALUE_LOSS, [PHASE_DRAW] = VALUE_DRAW, [PHASE_SOLVED] = VALUE_SHORTEST};
    Phase phase = rules->status(state).phase;
    if (phase == PHASE_TURN)
        return solve ? solve(state, workspace, budget, NULL) : (Solution){0};
    if (rules->margin)
        return (Solution){.value = {VALUE_MARGIN, rules->margin(state)}};
    return (Solution){.value = {AT_END[phase], 0}};
}

Value value_of_move(const Rules *rules, const State *before, const State *after, Value value)
{
    /* A finished state's value is for seat 0 if it is a margin, and otherwise for the loser. */
    Status status = rules->status(after);
    int seat = status.phase != PHASE_WON    ? status.seat
               : value.kind == VALUE_MARGIN ? 0
                                            : !status.seat;
    bool same = seat == rules->status(before).seat;
    switch (value.kind) {
    case VALUE_WIN:
    case VALUE_LOSS:
        return (Value){(value.kind == VALUE_WIN) == same ? VALUE_WIN : VALUE_LOSS,
                       value.amount + 1};
    case VALUE_MARGIN:
        return (Value){VALUE_MARGIN, same ? value.amount : -value.amount};
    case VALUE_SHORTEST:
    case VALUE_STAGED:
        return (Value){value.kind, value.amount + 1};
    case VALUE_DRAW:
    case VALUE_UNKNOWN:
        break;
    }
    return value;
}

Value value_try(const Game *game, const State *state, Move move, Workspace *workspace,
                Budget *budget)
{
    State after = rules_after(game->rules, state, move);
    Solution solution = value_solve(game->rules, game->strategy->solve, &after, workspace, budget);
    return value_of_move(game->rules, state, &after, solution.value);
}

int value_rank(Value value)
{
    switch (value.kind) {
    case VALUE_WIN:
        return RANK_WON - value.amount;
    case VALUE_LOSS:
        return value.amount - RANK_WON;
    case VALUE_SHORTEST:
    case VALUE_STAGED:
        return -value.amount;
    case VALUE_MARGIN:
    case VALUE_DRAW:
    case VALUE_UNKNOWN:
        break;
    }
    return value.amount;
}

int value_outcome(Value value)
{
    return value.kind == VALUE_SHORTEST || value.kind == VALUE_STAGED
               ? 0
               : clamp(value_rank(value), -1, 1);
}
