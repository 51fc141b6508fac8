/* What a move comes to, and what the player to move can do in this turn, as far as a person counts
 * it out at the board. */
#include <assert.h>

#include "congklak.h"

SowingSummary summarise_trace(const Trace *trace, int seat)
{
    SowingSummary summary = {.passer = -1};
    for (int i = 0; i < trace->count; i++) {
        Step step = trace->steps[i];
        if (step.seat != seat && step.kind != PITS_PASS && step.kind != PITS_SWEEP)
            continue;
        switch ((PitStep)step.kind) {
        case PITS_DROP:
            summary.landing = step.place;
            summary.paused = step.amount > 0;
            if (pits_is_store(step.place))
                summary.banked++;
            break;
        case PITS_RELAY:
            summary.relays++;
            summary.paused = true;
            break;
        case PITS_SHOOT:
            summary.shot = step.amount;
            summary.banked += step.amount;
            break;
        case PITS_CARRY:
            summary.carried = step.amount;
            summary.banked += step.amount;
            break;
        case PITS_AGAIN:
            summary.again = true;
            break;
        case PITS_PASS:
            summary.passer = step.seat;
            break;
        case PITS_SWEEP:
            summary.swept[step.seat] = step.amount;
            break;
        default:
            break;
        }
    }
    return summary;
}

Sown congklak_sow(const PitBoard *board, Move move)
{
    assert(!pits_both_choose(board));
    Sown sown = {.after = *board};
    Trace trace; /* no initialiser, which would clear all its steps */
    trace.count = 0;
    pits_apply(&sown.after, move, &trace);
    sown.summary = summarise_trace(&trace, board->seat);
    bool goes_on = pits_status(&sown.after).phase == PHASE_TURN;
    sown.keeps_turn = goes_on && sown.after.seat == board->seat;
    sown.passes_turn = goes_on && !sown.keeps_turn;
    return sown;
}

SowingSummary summarise_move(const PitBoard *board, Move move)
{
    return congklak_sow(board, move).summary;
}

int handful_landing(const PitBoard *board, int hole)
{
    HoleSet skipped = pits_skipped(board, pits_owner(hole));
    for (int seeds = board->seeds[hole]; seeds > 0; seeds--)
        hole = pits_next(hole, skipped);
    return hole;
}

/* How many sowings in a row a person is expected to follow. */
enum { SHOT_MOVES_MAX = 2, CHAIN_MOVES_MAX = 3 };

/* `first`, which is legal, or with MOVE_NONE all the moves. */
static MoveList moves_from(const PitBoard *board, Move first)
{
    MoveList moves = {1, {first}};
    if (first == MOVE_NONE)
        pits_moves(board, &moves);
    return moves;
}

static void find_shot(const PitBoard *board, Move first, MoveList line, Opportunity *best)
{
    MoveList moves = moves_from(board, first);
    line.count++;
    for (int i = 0; i < moves.count; i++) {
        Sown sown = congklak_sow(board, moves.at[i]);
        int shot = sown.summary.shot;
        line.at[line.count - 1] = moves.at[i];
        if (sown_earns_move(&sown) && line.count < SHOT_MOVES_MAX)
            find_shot(&sown.after, MOVE_NONE, line, best);
        if (shot > best->seeds || (shot == best->seeds && line.count < best->moves.count))
            *best = (Opportunity){shot, sown.summary.landing, line, false};
    }
}

Opportunity biggest_shot(const PitBoard *board, Move first)
{
    Opportunity best = {.seeds = 0};
    find_shot(board, first, (MoveList){.count = 0}, &best);
    return best;
}

Opportunity biggest_capture(const PitBoard *board, Move first)
{
    MoveList moves = moves_from(board, first);
    Opportunity best = biggest_shot(board, first);
    for (int i = 0; i < moves.count; i++) {
        SowingSummary summary = summarise_move(board, moves.at[i]);
        if (summary.carried > best.seeds)
            best = (Opportunity){summary.carried, summary.landing, {1, {moves.at[i]}}, true};
    }
    return best;
}

static MoveList extend_chain(const PitBoard *board, Move first, MoveList chain)
{
    MoveList moves = moves_from(board, first);
    MoveList longest = chain;
    for (int i = 0; i < moves.count && longest.count < CHAIN_MOVES_MAX; i++) {
        Sown sown = congklak_sow(board, moves.at[i]);
        if (!sown_earns_move(&sown))
            continue;
        MoveList longer = chain;
        longer.at[longer.count++] = moves.at[i];
        longer = extend_chain(&sown.after, MOVE_NONE, longer);
        if (longer.count > longest.count)
            longest = longer;
    }
    return longest;
}

MoveList chain_of_extra_moves(const PitBoard *board, Move first)
{
    return extend_chain(board, first, (MoveList){.count = 0});
}

Opportunity biggest_heap(const PitBoard *board, Move first)
{
    MoveList moves = moves_from(board, first);
    Opportunity best = {.seeds = 0};
    for (int i = 0; i < moves.count && pits_rules(board)->relays; i++) {
        int hole = handful_landing(board, pits_hole(board->seat, moves.at[i]));
        if (pits_owner(hole) != board->seat && board->seeds[hole] > best.seeds)
            best = (Opportunity){board->seeds[hole], hole, {1, {moves.at[i]}}, false};
    }
    return best;
}

int best_haul(const PitBoard *board)
{
    MoveList moves = moves_from(board, MOVE_NONE);
    int best = 0;
    for (int i = 0; i < moves.count; i++)
        best = max(best, summarise_move(board, moves.at[i]).banked);
    return best;
}

Opportunity shot_stopped(const PitBoard *board, const PitBoard *after)
{
    PitBoard passed = *board;
    passed.seat = after->seat;
    Opportunity shot = biggest_shot(&passed, MOVE_NONE);
    bool stopped = shot.seeds >= SHOT_MIN && 2 * biggest_shot(after, MOVE_NONE).seeds < shot.seeds;
    return stopped ? shot : (Opportunity){.seeds = 0};
}
