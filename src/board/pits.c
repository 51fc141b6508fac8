#include "board/pits.h"

PitBoard pits_start(Sowing sowing, int per_hole)
{
    PitBoard board = {.sowing = (uint8_t)sowing};
    for (int hole = 0; hole < PITS_HOLES; hole++)
        board.seeds[hole] = pits_is_store(hole) ? 0 : (uint8_t)per_hole;
    return board;
}

int pits_side(const PitBoard *board, int seat)
{
    int seeds = 0;
    for (int column = 0; column < PITS_COLUMNS; column++)
        seeds += board->seeds[pits_hole(seat, column)];
    return seeds;
}

Status pits_status(const PitBoard *board)
{
    if (pits_side(board, board->seat) > 0)
        return (Status){PHASE_TURN, board->seat};
    int lead = pits_lead(board, 0);
    return (Status){lead == 0 ? PHASE_DRAW : PHASE_WON, lead < 0};
}

void pits_moves(const PitBoard *board, MoveList *moves)
{
    moves->count = 0;
    for (int column = 0; column < PITS_COLUMNS; column++) {
        if (board->seeds[pits_hole(board->seat, column)] > 0)
            moves->at[moves->count++] = (Move)column;
    }
}

static void bank(PitBoard *board, int seat, int hole)
{
    board->seeds[pits_store(seat)] += board->seeds[hole];
    board->seeds[hole] = 0;
}

static void bank_shot(PitBoard *board, int seat, int hole)
{
    bank(board, seat, hole);
    bank(board, seat, pits_facing(hole));
}

static void bank_side(PitBoard *board, int seat)
{
    for (int column = 0; column < PITS_COLUMNS; column++)
        bank(board, seat, pits_hole(seat, column));
}

/* Sows one handful from `hole`, and returns where its last seed fell. */
static int sow(PitBoard *board, int hole, PitStep lift, Trace *trace)
{
    int seat = board->seat;
    int hand = board->seeds[hole];
    board->seeds[hole] = 0;
    trace_add(trace, (int)lift, seat, hole, hand);
    while (hand > 0) {
        hole = (hole + 1) % PITS_HOLES;
        if (hole == pits_store(!seat) || pits_is_burnt(board, hole))
            continue;
        board->seeds[hole]++;
        trace_add(trace, PITS_DROP, seat, hole, --hand);
    }
    return hole;
}

static bool may_shoot(const PitBoard *board, int hole, bool passed_store)
{
    if (pits_owner(hole) != board->seat)
        return false;
    if (board->sowing == SOWING_QUICK)
        return true;
    return board->seeds[pits_facing(hole)] > 0 && (passed_store || board->sowing != SOWING_LAP);
}

void pits_apply(PitBoard *board, Move move, Trace *trace)
{
    int seat = board->seat;
    int store = pits_store(seat);
    int banked_before = board->seeds[store];

    int last = sow(board, pits_hole(seat, move), PITS_LIFT, trace);
    while (last != store && board->seeds[last] > 1)
        last = sow(board, last, PITS_RELAY, trace);

    if (last == store) {
        if (pits_side(board, seat) > 0)
            trace_add(trace, PITS_AGAIN, seat, store, 0);
    } else {
        if (may_shoot(board, last, board->seeds[store] > banked_before)) {
            trace_add(trace, PITS_SHOOT, seat, last, 1 + board->seeds[pits_facing(last)]);
            bank_shot(board, seat, last);
        } else {
            trace_add(trace, PITS_STOP, seat, last, 0);
        }
        board->seat = !seat;
    }
    pits_settle(board, trace);
}

void pits_settle(PitBoard *board, Trace *trace)
{
    int seat = board->seat;
    if (pits_side(board, seat) > 0)
        return;
    int left = pits_side(board, !seat);
    if (left > 0 && board->sowing != SOWING_QUICK) {
        trace_add(trace, PITS_PASS, seat, pits_store(seat), 0);
        board->seat = !seat;
        return;
    }
    if (left > 0) {
        trace_add(trace, PITS_SWEEP, !seat, pits_store(!seat), left);
        bank_side(board, !seat);
    }
    board->seat = 0;
}

void pits_replay(PitBoard *board, Step step)
{
    switch ((PitStep)step.kind) {
    case PITS_LIFT:
    case PITS_RELAY:
        board->seeds[step.place] = 0;
        break;
    case PITS_DROP:
        board->seeds[step.place]++;
        break;
    case PITS_SHOOT:
        bank_shot(board, step.seat, step.place);
        break;
    case PITS_SWEEP:
        bank_side(board, step.seat);
        break;
    case PITS_AGAIN:
    case PITS_STOP:
    case PITS_PASS:
        break;
    }
}

bool pits_refill(PitBoard *board, int per_hole, int starter)
{
    if (min(board->seeds[pits_store(0)], board->seeds[pits_store(1)]) < per_hole)
        return false;
    board->burnt = 0;
    board->seat = (uint8_t)starter;
    for (int seat = 0; seat < SEATS; seat++) {
        int store = pits_store(seat);
        for (int hole = store - 1; hole >= store - PITS_COLUMNS; hole--) {
            if (board->seeds[store] >= per_hole) {
                board->seeds[store] -= (uint8_t)per_hole;
                board->seeds[hole] = (uint8_t)per_hole;
            } else {
                board->burnt |= (uint16_t)(1U << hole);
            }
        }
    }
    return true;
}
