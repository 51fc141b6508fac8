#include "moves.h"

/* Sows a move with all its relays, and returns where the last seed fell. */
static int sow(const Ring *ring, Holes *holes, int hole)
{
    bool relays = pits_rules(&ring->layout)->relays;
    do {
        int hand = (uint8_t)(*holes)[hole];
        Holes ahead = ring->ahead[hole];
        Holes sown = *holes & (ahead != (int8_t)(ring->length - 1));
        /* A comparison gives -1 where it holds, so subtracting it drops a seed there. */
        for (; hand > ring->length; hand -= ring->length)
            sown -= ahead != NEVER_REACHED;
        *holes = sown - (ahead < (int8_t)hand);
        int place = ring->place_of[hole] + hand;
        hole = (uint8_t)ring->hole_at[place < ring->length ? place : place - ring->length];
    } while (relays && (*holes & ring->in_play)[hole] > 1);
    return hole;
}

static HoleSet capture_of(const Ring *ring, Holes holes, int last)
{
    const SowingRules *rules = pits_rules(&ring->layout);
    if ((holes & ring->in_play)[last] != 1 || (rules->needs_lap && holes[OWN_STORE] == 0))
        return 0;
    PitBoard board = ring->layout;
    memcpy(board.seeds, &holes, sizeof holes);
    return rules->capture(&board, 0, last);
}

/* Seeds that the mover can bank for certain. Each hole that ends exactly in the store gives one and
 * another move, if they are played from the store backwards. One more follows if a hole goes past
 * the store, or if those moves have put a seed in the hole beside it. */
static int sure_seeds(Holes holes, Holes to_store)
{
    int exact = holes_sum(-(holes == to_store), 0);
    Holes further = (holes >= to_store) & (holes > 1);
    return ((SideWords)further)[0] ? exact + 1 : exact;
}

static void play(const Ring *ring, Holes holes, int move, int quota, MoveResults *results)
{
    int last = sow(ring, &holes, move);
    for (uint64_t captured = capture_of(ring, holes, last); captured;)
        holes[bits_take(&captured)] = 0;
    holes &= ring->in_play; /* seeds in a store or an ngacang hole are banked */

    bool earned = last == OWN_STORE;
    int due_side = earned ? 0 : 1;
    bool passes = ((SideWords)holes)[due_side] == 0;
    bool again = earned != passes; /* a pass hands the turn to whoever was not due to move */
    Holes after = again ? holes : holes_turned(holes);
    Holes to_store = again ? ring->to_store : holes_turned(ring->to_store);
    int left = holes_total(holes);
    RoundLength length = pits_rules(&ring->layout)->length;
    bool over = length == UNTIL_EITHER_EMPTY ? ((SideWords)after)[1] == 0
                                             : length == UNTIL_MOVER_EMPTY && passes;
    int sure = over ? left : sure_seeds(after, to_store);

    if ((again ? left - sure : left) < quota) {
        results->winning |= 1U << move;
    } else if (again || sure < quota) {
        results->open |= 1U << move;
        results->again |= again ? 1U << move : 0;
        results->after[move] = after;
    }
}

void mancala_play_singly(const Ring *ring, Holes holes, int quota, MoveResults *results)
{
    results->winning = results->open = results->again = 0;
    for (int move = 0; move < PITS_COLUMNS; move++) {
        if (holes[move] > 0)
            play(ring, holes, move, quota, results);
    }
}
