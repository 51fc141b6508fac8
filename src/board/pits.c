#include "board/pits.h"

#include <assert.h>

/* A hand banks a seed on each lap, so the two hands of a race begin at most two laps more than
 * there are seeds. Each drop may start a relay, and a few more steps begin and end the move. */
enum { LAPS_MAX = PITS_SEEDS_MAX + SEATS, DROPS_MAX = LAPS_MAX * (PITS_HOLES - 1), OTHERS_MAX = 8 };
_Static_assert(2 * DROPS_MAX + OTHERS_MAX <= TRACE_MAX, "a trace must hold the longest move");

PitBoard pits_start(Sowing sowing, int columns, int per_hole)
{
    assert(columns >= PITS_COLUMNS_MIN && columns <= PITS_COLUMNS);
    PitBoard board = {.sowing = (uint8_t)sowing};
    for (int seat = 0; seat < SEATS; seat++) {
        for (int column = 0; column < PITS_COLUMNS; column++) {
            if (column < columns)
                board.seeds[pits_hole(seat, column)] = (uint8_t)per_hole;
            else
                board.absent |= (HoleSet)bit(pits_hole(seat, column));
        }
    }
    return board;
}

static int seeds_in(const PitBoard *board, uint64_t holes)
{
    int seeds = 0;
    while (holes)
        seeds += board->seeds[bits_take(&holes)];
    return seeds;
}

int pits_banked(const PitBoard *board, int seat)
{
    int seeds = board->seeds[pits_store(seat)];
    return board->ngacang ? seeds + seeds_in(board, board->ngacang & pits_row(seat)) : seeds;
}

int pits_side(const PitBoard *board, int seat)
{
    uint64_t with_store = 0;
    memcpy(&with_store, &board->seeds[pits_store(seat) - PITS_COLUMNS], sizeof with_store);
    return pits_row_sum(with_store) - pits_banked(board, seat);
}

int pits_seeds(const PitBoard *board)
{
    int seeds = board->hands[0].seeds + board->hands[1].seeds;
    for (int hole = 0; hole < PITS_HOLES; hole++)
        seeds += board->seeds[hole];
    return seeds;
}

Status pits_status(const PitBoard *board)
{
    if (pits_side(board, board->seat) > 0)
        return (Status){PHASE_TURN, board->seat};
    int lead = pits_lead(board, 0);
    if (lead == 0)
        return (Status){PHASE_DRAW, 0};
    return (Status){PHASE_WON, lead > 0 ? 0 : 1};
}

void pits_moves(const PitBoard *board, MoveList *moves)
{
    const PitBoard copy = *board; /* which writing the moves cannot change, so it is read once */
    int count = 0;
    for (int column = 0; column < PITS_COLUMNS; column++) {
        if (pits_loose(&copy, pits_hole(copy.seat, column)) > 0)
            moves->at[count++] = (Move)column;
    }
    moves->count = count;
}

static void bank(PitBoard *board, int seat, uint64_t holes)
{
    while (holes) {
        int hole = bits_take(&holes);
        board->seeds[pits_store(seat)] += board->seeds[hole];
        board->seeds[hole] = 0;
    }
}

static bool round_is_over(const PitBoard *board)
{
    RoundLength length = pits_rules(board)->length;
    if (pits_side(board, board->seat) > 0)
        return length == UNTIL_EITHER_EMPTY && pits_side(board, !board->seat) == 0;
    return length != UNTIL_BOTH_EMPTY || pits_side(board, !board->seat) == 0;
}

static void sweep(PitBoard *board, int seat, Trace *trace)
{
    int left = seeds_in(board, pits_row(seat));
    if (left > 0)
        trace_add(trace, PITS_SWEEP, seat, pits_store(seat), left);
    bank(board, seat, pits_row(seat));
}

void pits_settle(PitBoard *board, Trace *trace)
{
    int seat = board->seat;
    if (round_is_over(board)) {
        sweep(board, 0, trace);
        sweep(board, 1, trace);
        board->seat = 0;
    } else if (pits_side(board, seat) == 0) {
        trace_add(trace, PITS_PASS, seat, pits_store(seat), 0);
        board->seat = !seat;
    }
}

/* Takes up the seeds under the hand. `kind` is PITS_LIFT or PITS_RELAY. */
static inline void lift(PitBoard *board, int seat, Hand *hand, PitStep kind, Trace *trace)
{
    hand->task = HAND_SOWING;
    hand->seeds = board->seeds[hand->place];
    board->seeds[hand->place] = 0;
    trace_add(trace, (int)kind, seat, hand->place, hand->seeds);
}

/* Moves on to the next hole that is not one of `skipped`, and drops a seed. */
static inline void drop(PitBoard *board, int seat, Hand *hand, HoleSet skipped, Trace *trace)
{
    hand->place = (uint8_t)pits_next(hand->place, skipped);
    board->seeds[hand->place]++;
    hand->seeds--;
    if (hand->place == pits_store(seat))
        hand->lapped = pits_rules(board)->needs_lap;
    trace_add(trace, PITS_DROP, seat, hand->place, hand->seeds);
}

/* What a hand captures, whose last seed has fallen in a small hole and starts no relay. A move
 * that was chosen in the race captures only from its own side. */
static inline HoleSet capture_of(const PitBoard *board, int seat, Hand hand, bool raced)
{
    const SowingRules *rules = pits_rules(board);
    if (pits_loose(board, hand.place) != 1 || (rules->needs_lap && !hand.lapped) ||
        (raced && pits_owner(hand.place) != seat))
        return 0;
    return rules->capture(board, seat, hand.place);
}

/* The hand's last seed fell in the small `hole`, and it captures those holes, if any. */
static inline void go_out(PitBoard *board, int seat, int hole, HoleSet captured, Trace *trace)
{
    if (captured)
        trace_add(trace, pits_owner(hole) == seat ? PITS_SHOOT : PITS_CARRY, seat, hole,
                  seeds_in(board, captured));
    else
        trace_add(trace, PITS_STOP, seat, hole, board->seeds[hole]);
    bank(board, seat, captured);
}

/* Plays the mover's handful out to the end of the move, with no other hand on the board. */
static void sow_alone(PitBoard *board, Hand hand, bool raced, Trace *trace)
{
    int seat = board->seat;
    int store = pits_store(seat);
    HoleSet skipped = pits_skipped(board, seat);
    bool relays = pits_rules(board)->relays;
    while (hand.seeds > 0) {
        drop(board, seat, &hand, skipped, trace);
        if (hand.seeds == 0 && relays && hand.place != store && pits_loose(board, hand.place) > 1)
            lift(board, seat, &hand, PITS_RELAY, trace);
    }

    if (hand.place != store) {
        go_out(board, seat, hand.place, capture_of(board, seat, hand, raced), trace);
        board->seat = !seat;
    } else if (trace && pits_side(board, seat) > 0) {
        trace_add(trace, PITS_AGAIN, seat, store, 0);
    }
    pits_settle(board, trace);
}

/* The race: both players sow their first turn at once, a seed each on every beat, until one is out.
 * A move is one player's choice, and the beats that follow until someone must choose again. */

void pits_begin_race(PitBoard *board)
{
    assert(pits_side(board, 0) > 0 && pits_side(board, 1) > 0 && !(board->burnt | board->ngacang));
    board->seat = 0;
    for (int seat = 0; seat < SEATS; seat++)
        board->hands[seat] = (Hand){.task = HAND_CHOOSING};
}

static bool has_run_out(Hand hand)
{
    return hand.task == HAND_SOWING && hand.seeds == 0;
}

static void judge_stores(PitBoard *board)
{
    for (int seat = 0; seat < SEATS; seat++) {
        Hand *hand = &board->hands[seat];
        if (has_run_out(*hand) && hand->place == pits_store(seat))
            *hand = (Hand){.task = HAND_CHOOSING};
    }
}

/* If both last seeds fell in one hole, only its owner relays. */
static void judge_relays(PitBoard *board, Trace *trace)
{
    Hand *hands = board->hands;
    bool shared =
        has_run_out(hands[0]) && has_run_out(hands[1]) && hands[0].place == hands[1].place;
    for (int seat = 0; seat < SEATS; seat++) {
        int hole = hands[seat].place;
        if (has_run_out(hands[seat]) && board->seeds[hole] > 1 &&
            (!shared || pits_owner(hole) == seat))
            lift(board, seat, &hands[seat], PITS_RELAY, trace);
    }
}

/* A hand that is still empty is out. Both shots are judged before either is taken. */
static void judge_shots(PitBoard *board, Trace *trace)
{
    Hand *hands = board->hands;
    HoleSet shots[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        shots[seat] = has_run_out(hands[seat]) ? capture_of(board, seat, hands[seat], true) : 0;
    bool duel = shots[0] && shots[1] && hands[0].place == pits_facing(hands[1].place);

    for (int seat = 0; seat < SEATS; seat++) {
        int hole = hands[seat].place;
        if (!has_run_out(hands[seat]))
            continue;
        go_out(board, seat, hole, duel ? (HoleSet)bit(hole) : shots[seat], trace);
        hands[seat] = (Hand){0};
    }
}

/* Last, since a relay or a shot may have taken the seeds that a player would choose from. */
static void judge_choosers(PitBoard *board, Trace *trace)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (board->hands[seat].task != HAND_CHOOSING)
            continue;
        bool has_seeds = pits_side(board, seat) > 0;
        trace_add(trace, has_seeds ? PITS_AGAIN : PITS_STOP, seat, pits_store(seat), 0);
        if (!has_seeds)
            board->hands[seat] = (Hand){0};
    }
}

static void play_beat(PitBoard *board, Trace *trace)
{
    for (int seat = 0; seat < SEATS; seat++)
        drop(board, seat, &board->hands[seat], pits_skipped(board, seat), trace);
    judge_stores(board);
    judge_relays(board, trace);
    judge_shots(board, trace);
    judge_choosers(board, trace);
}

/* Both went out on the same beat. If neither has seeds, the round is over. */
static void break_tie(PitBoard *board, Trace *trace)
{
    bool first_can_move = pits_side(board, 0) > 0;
    bool second_can_move = pits_side(board, 1) > 0;
    board->seat = second_can_move ? 1 : 0;
    if (first_can_move && second_can_move) {
        trace_add(trace, PITS_TIE, 0, pits_store(0), 0);
        pits_begin_race(board);
    }
}

/* The race is over, and `seat` finishes the turn alone. */
static void finish_alone(PitBoard *board, int seat, Trace *trace)
{
    Hand hand = board->hands[seat];
    board->hands[seat] = (Hand){0};
    board->seat = (uint8_t)seat;
    if (hand.task == HAND_SOWING)
        sow_alone(board, hand, true, trace);
}

static void apply_in_race(PitBoard *board, Move move, Trace *trace)
{
    Hand *hands = board->hands;
    hands[board->seat] =
        (Hand){.task = HAND_CHOSEN, .place = (uint8_t)pits_hole(board->seat, move)};
    if (hands[1].task == HAND_CHOOSING) {
        trace_add(trace, PITS_SEAL, 0, pits_store(0), 0);
        board->seat = 1;
        return;
    }

    for (int seat = 0; seat < SEATS; seat++) {
        if (hands[seat].task == HAND_CHOSEN)
            lift(board, seat, &hands[seat], PITS_LIFT, trace);
    }
    while (hands[0].task == HAND_SOWING && hands[1].task == HAND_SOWING)
        play_beat(board, trace);

    if (hands[0].task == HAND_IDLE && hands[1].task == HAND_IDLE)
        break_tie(board, trace);
    else if (hands[0].task == HAND_IDLE)
        finish_alone(board, 1, trace);
    else if (hands[1].task == HAND_IDLE)
        finish_alone(board, 0, trace);
    else
        board->seat = hands[0].task == HAND_CHOOSING ? 0 : 1;
}

void pits_apply(PitBoard *board, Move move, Trace *trace)
{
    assert(move < PITS_COLUMNS && pits_loose(board, pits_hole(board->seat, move)) > 0);
    if (pits_in_race(board)) {
        apply_in_race(board, move, trace);
        return;
    }
    Hand hand = {.place = (uint8_t)pits_hole(board->seat, move)};
    lift(board, board->seat, &hand, PITS_LIFT, trace);
    sow_alone(board, hand, false, trace);
}

HoleSet pits_captured(const PitBoard *board, Step step)
{
    /* In the race, two hands that shoot at each other bank one seed each. */
    if (step.amount == 1)
        return (HoleSet)bit(step.place);
    return pits_rules(board)->capture(board, step.seat, step.place);
}

/* Sets a hole up for the next round. */
static void refill_hole(PitBoard *board, Step step)
{
    HoleSet hole = (HoleSet)bit(step.place);
    board->burnt = (HoleSet)((board->burnt & ~hole) | (step.kind == PITS_BURN ? hole : 0));
    board->ngacang = (HoleSet)((board->ngacang & ~hole) | (step.kind == PITS_NGACANG ? hole : 0));
    board->seeds[pits_store(step.seat)] -= step.amount;
    board->seeds[step.place] = step.amount;
}

void pits_replay(PitBoard *board, Step step)
{
    Hand *hand = &board->hands[step.seat];
    switch ((PitStep)step.kind) {
    case PITS_LIFT:
    case PITS_RELAY:
        board->seeds[step.place] = 0;
        hand->place = step.place;
        hand->seeds = step.amount;
        break;
    case PITS_DROP:
        board->seeds[step.place]++;
        hand->place = step.place;
        hand->seeds = step.amount;
        break;
    case PITS_SHOOT:
    case PITS_CARRY:
        bank(board, step.seat, pits_captured(board, step));
        break;
    case PITS_SWEEP:
        bank(board, step.seat, pits_row(step.seat));
        break;
    case PITS_SHARE:
        board->seeds[pits_store(0)] = board->seeds[pits_store(1)] = step.amount;
        break;
    case PITS_FILL:
    case PITS_NGACANG:
    case PITS_BURN:
        refill_hole(board, step);
        break;
    case PITS_AGAIN:
    case PITS_STOP:
    case PITS_PASS:
    case PITS_SEAL:
    case PITS_TIE:
        break;
    }
}
