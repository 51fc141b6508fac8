#include "board/rules.h"

bool rules_allow(const Rules *rules, const State *state, Move move)
{
    MoveList moves;
    rules->moves(state, &moves);
    return memchr(moves.at, move, (size_t)moves.count) != NULL;
}

State rules_after(const Rules *rules, const State *state, Move move)
{
    State after = *state;
    rules->apply(&after, move, NULL);
    return after;
}

bool rules_finished(const Rules *rules, const State *state)
{
    return rules->status(state).phase != PHASE_TURN;
}

uint64_t rules_perft(const Rules *rules, const State *state, int depth)
{
    if (depth == 0)
        return 1;
    MoveList moves;
    rules->moves(state, &moves);
    if (depth == 1)
        return (uint64_t)moves.count;
    uint64_t count = 0;
    for (int i = 0; i < moves.count; i++) {
        State after = rules_after(rules, state, moves.at[i]);
        count += rules_perft(rules, &after, depth - 1);
    }
    return count;
}
