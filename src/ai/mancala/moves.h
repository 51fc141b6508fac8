/* Plays all of a position's moves, and sorts out those that need no search. The mover's aim is to
 * keep the other player from banking `quota` more seeds. */
#ifndef PAPAN_AI_MANCALA_MOVES_H
#define PAPAN_AI_MANCALA_MOVES_H

#include "ring.h"

enum { RESULTS = 8 };

/* Indexed by the hole played; the sets have a bit for each. */
typedef struct {
    unsigned winning;     /* the aim is reached, whatever follows */
    unsigned open;        /* legal, and neither won nor lost at a glance */
    unsigned again;       /* open, and the mover keeps the turn */
    Holes after[RESULTS]; /* if open: the holes, as whoever moves next sees them */
} MoveResults;

typedef void MovePlayer(const Ring *ring, Holes holes, int quota, MoveResults *results);

/* Works on any processor, under any rules. */
MovePlayer mancala_play_singly;

/* The fastest player that this processor has for such a board. They all give the same results. */
MovePlayer *mancala_fastest_player(const PitBoard *board);

#endif
