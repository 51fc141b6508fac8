/* The one question that the solver asks: can the attacker win within so many of its own moves? */
#ifndef PAPAN_AI_THREAT_SEARCH_H
#define PAPAN_AI_THREAT_SEARCH_H

#include "ai/budget.h"
#include "proof.h"

typedef struct {
    ProofTable *table;
    Budget *budget;
    uint64_t pause_at; /* a node count at which to give up for now */
    int breadth;       /* of the question in hand */
    bool stopped;      /* paused or out of budget: the proof returned means nothing */
} ThreatSearch;

/* `limits.moves` is at least 1, and may be UNLIMITED. */
Proof threat_search(ThreatSearch *search, const LineBoard *board, int attacker, Limits limits);

/* solve.c: follows the mover's beams for about `nodes` nodes. If the result is won, it is a proof,
 * with its zones; otherwise it says nothing. */
Proof threat_find_win(const LineBoard *board, uint64_t nodes, Workspace *workspace, Budget *budget);

#endif
