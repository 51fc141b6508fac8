/* What can be said, with little or no search, against a defender that only blocks. */
#ifndef PAPAN_AI_THREAT_BLOCKER_H
#define PAPAN_AI_THREAT_BLOCKER_H

#include "goals.h"

/* ---- pairing.c: defences that stop a set of goals for ever, with the attacker to move ---- */

/* Twins are two cells that lie in exactly the same goals. Answering one with the other stops all
 * those goals and costs nothing. Drops them, and returns the cells used. */
uint64_t pairing_drop_twins(GoalList *goals);

/* Looks for separate pairs of cells such that every goal contains a pair. Returns their cells, or 0
 * if it finds none in a few tries. */
uint64_t pairing_find(const GoalList *goals);

/* The index of the first of `blocks` after which such pairs are found, or `count`. `zone` gets
 * their cells and the block's. No goal is a threat. */
int pairing_find_block(const GoalList *goals, const Move *blocks, int count, uint64_t *zone);

/* ---- horizon.c: the attacker's last few moves ---- */

/* Nearly all positions searched are this close to the limit, so they are judged without sorting,
 * hashing or zones. */
enum { HORIZON = 4 };

/* Takes a move out of `*untried` and returns it as a set, or 0 at the end. Called again and again,
 * it gives every first move that wins within `moves`, which is 3 or 4, and hardly any others. The
 * goals hold no win in one or two. */
uint64_t horizon_next_win(const GoalList *goals, int moves, uint64_t *untried);

#endif
