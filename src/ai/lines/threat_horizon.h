/* The attacker's last few moves, against a defender that only blocks. Nearly all positions searched
 * are this close to the limit, so they are judged without sorting, hashing or zones. */
#ifndef PAPAN_AI_LINES_THREAT_HORIZON_H
#define PAPAN_AI_LINES_THREAT_HORIZON_H

#include "threat_goals.h"

enum { HORIZON = 4 };

/* Cells that include every first move that wins within `moves`, which is 3 or 4, and hardly any
 * others. The goals hold no win in one or two. */
uint64_t horizon_wins(const Goals *goals, int moves);

#endif
