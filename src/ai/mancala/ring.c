#include "ring.h"

static HoleSet as_seen_by(HoleSet holes, int seat)
{
    if (seat == 0)
        return holes;
    return (HoleSet)(holes << SIDE_LANES | holes >> SIDE_LANES);
}

/* Turning a smaller board moves its gaps, which are then no different from burnt holes. */
static PitBoard layout_for(const PitBoard *board, int seat)
{
    return (PitBoard){.burnt = as_seen_by(board->absent | board->burnt, seat),
                      .ngacang = as_seen_by(board->ngacang, seat),
                      .sowing = board->sowing};
}

static void list_holes(Ring *ring)
{
    ring->hole_at = ring->place_of = ~(Holes){0};
    for (int hole = 0; hole < PITS_HOLES; hole++) {
        ring->in_play[hole] = pits_is_store(hole) || pits_is_ngacang(&ring->layout, hole) ? 0 : -1;
        if (!bits_has(pits_skipped(&ring->layout, 0), hole)) {
            ring->place_of[hole] = (int8_t)ring->length;
            ring->hole_at[ring->length++] = (int8_t)hole;
        }
    }
}

static void measure_to_stores(Ring *ring)
{
    int8_t handful = 0;
    for (int hole = FAR_STORE; hole >= 0; hole--) {
        ring->to_store[hole] = NEVER_REACHED;
        if (pits_is_store(hole))
            handful = 0;
        else if (!pits_is_burnt(&ring->layout, hole))
            ring->to_store[hole] = ++handful;
    }
}

static void measure_ahead(Ring *ring, int from)
{
    ring->ahead[from] = (Holes){0} + NEVER_REACHED;
    for (int drops = 0; drops < ring->length; drops++) {
        int place = (ring->place_of[from] + 1 + drops) % ring->length;
        ring->ahead[from][ring->hole_at[place]] = (int8_t)drops;
    }
}

void mancala_ring_init(Ring *ring, const PitBoard *board, int seat)
{
    *ring = (Ring){.layout = layout_for(board, seat)};
    PitBoard first = layout_for(board, 0);
    ring->mark[0] = memcmp(&ring->layout, &first, sizeof first) != 0 ? INT8_MIN : 0;
    list_holes(ring);
    measure_to_stores(ring);
    for (int place = 0; place < ring->length; place++)
        measure_ahead(ring, ring->hole_at[place]);
}

Holes mancala_holes_of(const PitBoard *board)
{
    Holes holes = {0};
    for (int hole = 0; hole < PITS_HOLES; hole++)
        holes[hole] = (int8_t)pits_loose(board, board_hole(hole, board->seat));
    return holes_without_stores(holes);
}
