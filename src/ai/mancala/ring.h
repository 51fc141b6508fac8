/* The board as the solver holds it: one 16-byte vector, turned so that the mover is seat 0. */
#ifndef PAPAN_AI_MANCALA_RING_H
#define PAPAN_AI_MANCALA_RING_H

#include "board/pits.h"

enum { OWN_STORE = 7, SIDE_LANES = 8, FAR_STORE = 15, NEVER_REACHED = INT8_MAX };

/* A lane a hole. No count exceeds 126, so signed lanes do, and they compare in one instruction. */
typedef int8_t Holes __attribute__((vector_size(PITS_HOLES)));

/* The same bytes as two words: the mover's side, then the other. */
typedef uint64_t SideWords __attribute__((vector_size(PITS_HOLES)));

/* The holes that one seat sows into. */
typedef struct {
    Holes hole_at;           /* the ring's holes in sowing order, then -1 */
    Holes place_of;          /* the inverse: each hole's place in the ring, or -1 */
    Holes to_store;          /* the handful that ends in the owner's store, or NEVER_REACHED */
    Holes ahead[PITS_HOLES]; /* [a][b]: the seeds dropped from a before b, or NEVER_REACHED */
    Holes in_play;           /* -1 for each small hole that is not ngacang */
    Holes mark;              /* a top bit, for seat 1 on a board whose sides differ */
    int length;
    PitBoard layout; /* the board with no seeds, turned like the rest */
} Ring;

void mancala_ring_init(Ring *ring, const PitBoard *board, int seat);

/* The small holes as the mover sees them. The stores' lanes are zero. */
Holes mancala_holes_of(const PitBoard *board);

/* The board's number for a hole that `seat` sees as `hole`. */
static inline int board_hole(int hole, int seat)
{
    return (hole + seat * SIDE_LANES) % PITS_HOLES;
}

/* Zero, but for the lanes of the two stores. */
static inline Holes stores_only(int8_t own, int8_t far)
{
    return (Holes){0, 0, 0, 0, 0, 0, 0, own, 0, 0, 0, 0, 0, 0, 0, far};
}

static inline Holes holes_without_stores(Holes holes)
{
    return holes & ~stores_only(-1, -1);
}

/* The board from the other seat. */
static inline Holes holes_turned(Holes holes)
{
    SideWords sides = (SideWords)holes;
    return (Holes)(SideWords){sides[1], sides[0]};
}

/* The sum of one side's lanes, which must be below 256. Side 0 is the mover's. */
static inline int holes_sum(Holes holes, int side)
{
    return pits_row_sum(((SideWords)holes)[side]);
}

static inline int holes_total(Holes holes)
{
    return holes_sum(holes + holes_turned(holes), 0);
}

static inline bool holes_equal(Holes a, Holes b)
{
    SideWords difference = (SideWords)(a ^ b);
    return (difference[0] | difference[1]) == 0;
}

/* 24 bits: the top of the product, which every lane affects. */
static inline uint32_t holes_hash(Holes holes)
{
    SideWords sides = (SideWords)holes;
    uint64_t mixed = sides[0] * UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 32 ^ sides[1]) * UINT64_C(0xBF58476D1CE4E5B9);
    return (uint32_t)(mixed >> 40);
}

#endif
