/* The attacker's last few moves, against a defender that only blocks. Nearly all positions searched
 * are this close to the limit, so they are judged without sorting, hashing or zones. */
#ifndef PAPAN_AI_LINES_THREAT_HORIZON_H
#define PAPAN_AI_LINES_THREAT_HORIZON_H

#include "threat_goals.h"

/* In both, no goal needs just one cell, and no two goals that need two share a cell. */

/* The first moves that win in three. */
uint64_t horizon_wins_in_three(const Goals *goals);

/* The first moves that win in four. */
uint64_t horizon_wins_in_four(const Goals *goals);

#endif
