/* A position's children, one to a lane: how moves are played on them, which of their cells still
 * matter, and what bounds their scores without a search. */
#ifndef PAPAN_AI_DROP_CHILDREN_H
#define PAPAN_AI_DROP_CHILDREN_H

#include "lanes.h"

typedef struct {
    Lanes stones, threats;
} DropSide;

typedef struct {
    DropSide mover, waiter;
    Lanes empty;
    Lanes moves;   /* those that do not let the waiter win at once */
    Truths turned; /* the mover is not the parent's */
} Children;

LANEWISE DropSide choose_side(Truths truths, DropSide yes, DropSide no)
{
    return (DropSide){choose(truths, yes.stones, no.stones),
                      choose(truths, yes.threats, no.threats)};
}

/* A playable threat must be blocked, two cannot be, and a move beneath one uncovers it. */
LANEWISE Lanes safe_moves(Lanes empty, Lanes threats)
{
    Lanes moves = playable(empty), urgent = moves & threats;
    return choose(any(urgent), sole(urgent), moves) & ~(threats >> UP);
}

/* Plays a move in each lane that has one. */
LANEWISE void play(Children *c, Lanes move)
{
    Truths moved = any(move);
    c->empty &= ~move;
    Lanes stones = c->mover.stones | move;
    DropSide played = {stones, threats_of(stones, c->empty)};
    DropSide next = {c->waiter.stones, c->waiter.threats & c->empty};
    c->mover = choose_side(moved, next, c->mover);
    c->waiter = choose_side(moved, played, c->waiter);
    c->moves = choose(moved, safe_moves(c->empty, played.threats), c->moves);
    c->turned ^= moved;
}

/* ---- Live cells: those that can still decide the game. Keys and moves ignore the rest. ---- */

/* The empty cells that play can still reach. It never gets past a cell where both sides would
 * win, nor past two threats of one side, one on the other. */
LANEWISE Lanes reachable(Lanes empty, Lanes mover_threats, Lanes waiter_threats)
{
    Lanes a = mover_threats, b = waiter_threats;
    return empty & ~above((a & b) | (a & a << UP) | (b & b << UP));
}

/* A side's threats, and the cells of the other lines that it could still complete. A line through
 * its own threat adds nothing to the threat, and no pile can be built up into the other's. */
LANEWISE Lanes live_cells(DropSide side, DropSide other, Lanes reach)
{
    Lanes open = side.stones | (reach & ~side.threats);
    Lanes capped = other.threats >> UP | other.threats >> 2 * UP | other.threats >> 3 * UP;
    return (side.threats & reach) | cells_of(lines_within(open, UP) & ~capped, UP) |
           cells_of(lines_within(open, ACROSS), ACROSS) |
           cells_of(lines_within(open, UP_LEFT), UP_LEFT) |
           cells_of(lines_within(open, UP_RIGHT), UP_RIGHT);
}

/* A side's live stones and threats. Both sides' keys hold the playable cells, where no threat is
 * left once the forced moves are played: they mark where the stones end and the threats begin. */
LANEWISE Lanes key_of(DropSide side, Lanes live, Lanes empty)
{
    return (live & (side.stones | side.threats)) | playable(empty);
}

/* A move in a column without live cells only passes the turn, so one such move stands for all. */
LANEWISE Lanes distinct_moves(const Children *c, Lanes live)
{
    Lanes idle = c->moves & ~live & ~below(live);
    return (c->moves & ~idle) | lowest(idle);
}

/* ---- Bounds ---- */

/* The starts of the lines within `cells` that are not directly over one within `sooner`. */
LANEWISE Lanes lines_in_time(Lanes cells, Lanes sooner, int step)
{
    return lines_within(cells, step) & ~above(lines_within(sooner, step));
}

/* The least that the waiter scores by owning the cells `claimed`, with `threats` among them; -1 if
 * they hold no line. The mover can put the end off only by leaving the cell beneath each threat,
 * and beneath some cell of the lowest line elsewhere; all above those stays empty too. */
LANEWISE Numbers claimed_score(Lanes stones, Lanes claimed, Lanes threats)
{
    Lanes elsewhere = stones | (claimed & ~threats & ~below(threats));
    Lanes slants = lines_within(elsewhere, UP_LEFT) | lines_within(elsewhere, UP_RIGHT);
    Lanes top = lowest(lines_within(elsewhere, ACROSS) | slants << 3 * UP);
    Lanes ends = threats | top;
    return 2 * count(ends) + count(above(threats)) + count(above(top)) - 1;
}

/* An upper bound on the mover's score, from a waiter who answers each move on top of it and so
 * claims every even row (Allis's claimeven). Playable cells on claimed rows are conceded, and
 * answer each other. With an odd number of cells left that takes a threat on an odd row, in
 * whose column the waiter claims the odd rows instead. */
LANEWISE Numbers follow_up_bound(const Children *c, Numbers left)
{
    Truths odd = -(left & 1);
    Lanes odd_threats = c->waiter.threats & ODD_ROWS & ~above(c->mover.threats & EVEN_ROWS);
    Lanes anchor = lowest(odd_threats) & (Lanes)odd;
    Lanes claimed = c->empty & ~playable(c->empty) & (EVEN_ROWS ^ (anchor | below(anchor)));
    Lanes in_play = c->empty & ~above(c->waiter.threats & claimed);
    claimed &= in_play;

    Lanes movers = c->mover.stones | (in_play & ~claimed), waiters = c->waiter.stones | claimed;
    Lanes dangers = lines_within(movers, UP) | lines_in_time(movers, waiters, ACROSS) |
                    lines_in_time(movers, waiters, UP_LEFT) |
                    lines_in_time(movers, waiters, UP_RIGHT);
    Truths fails = any(dangers) | (odd & ~any(anchor));

    Numbers score = claimed_score(c->waiter.stones, claimed, c->waiter.threats & claimed);
    Numbers on_own_turn = score + (~(score ^ left) & 1);
    return choose_number(fails, left, -on_own_turn & (score > 0));
}

typedef struct {
    Numbers lower, upper;
} Range;

/* A mover without a safe move loses in 2. Any other wins in 3 at best and loses in 4 at worst. */
LANEWISE Range plain_range(const Children *c)
{
    Numbers left = count(c->empty);
    Numbers loss_in_2 = (1 - left) & (left > 1);
    Truths goes_on = any(c->moves);
    return (Range){choose_number(goes_on, (3 - left) & (left > 3), loss_in_2),
                   choose_number(goes_on, (left - 2) & (left > 2), loss_in_2)};
}

/* A side without live cells cannot win at all, and a waiter may do well by following up. */
LANEWISE Range close_range(const Children *c, Lanes mover_live, Lanes waiter_live)
{
    Range range = plain_range(c);
    Numbers upper = least(range.upper & any(mover_live), follow_up_bound(c, count(c->empty)));
    return (Range){range.lower & (any(waiter_live) | ~any(c->moves)),
                   choose_number(any(c->moves), upper, range.upper)};
}

#endif
