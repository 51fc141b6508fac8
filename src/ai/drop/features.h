/* Things to count on the board. The network is shown them, and a weighted sum of the counts, which
 * is much quicker, orders the solver's moves. */
#ifndef PAPAN_AI_DROP_FEATURES_H
#define PAPAN_AI_DROP_FEATURES_H

#include "lanes.h"

/* Counted for each side. A side's "own" rows are those that it gets if the board fills by following
 * up: the odd ones for the first player. A line is open while the other side has no stone in it. A
 * "pair cell" is an empty cell of an open line, not upright, that has two stones. */
typedef enum {
    UPRIGHT_ONES, /* open lines with at least so many stones */
    UPRIGHT_TWOS,
    OWN_ROW_ONES,
    OWN_ROW_TWOS,
    OTHER_ROW_ONES,
    OTHER_ROW_TWOS,
    SLANTED_ONES,
    SLANTED_TWOS,
    OWN_ROW_LINES, /* open lines, with stones or without */
    SLANTED_LINES,
    PAIR_CELLS_OWN,
    PAIR_CELLS_OTHER,
    PAIR_CELLS_PLAYABLE,
    PAIR_CELLS_NEXT, /* just above a playable cell */
    PAIR_CELLS_STACKED,
    PAIR_CELLS_BY_THREAT, /* just above or below one of the side's own */
    PAIR_CELLS_UNDERCUT,  /* somewhere below a threat of the other side's */
    FORK_CELLS,           /* pair cells in two directions */
    FORK_CELLS_PLAYABLE,
    THREATS,
    THREATS_OWN, /* on its own rows, with no threat of the other side's below */
    THREATS_OTHER,
    THREATS_NEXT,
    THREATS_STACKED,
    CELLS_ABOVE_THREATS,
    FOLLOW_UP_LINES, /* that it would complete if it got all of its own rows */
    CELLS_ABOVE_FOLLOW_UP,
    SIDE_FEATURES
} DropFeature;

/* Who wins a full board turns on three numbers: the first player's odd threats and the second's
 * (0, 1 or more), and whether the second has an even one. Each case has a weight of its own. */
enum { THREAT_CASES = 3 * 3 * 2 };

/* The mover's counts, the other side's, and then a 1 for the case of threats. */
enum { DROP_FEATURES = 2 * SIDE_FEATURES + THREAT_CASES };

/* A position whose two lanes are the two sides: the mover, and then the other. */
typedef struct {
    Lanes stones, threats;
    Lanes empty; /* the same in both lanes */
    int seat;    /* the mover's */
} DropSides;

/* The starts of the open lines in one direction, and of those with at least one and two stones. */
typedef struct {
    Lanes open, ones, twos;
} OpenStarts;

typedef struct {
    Lanes reach, own_rows;
    OpenStarts up, across, left, right;
    Lanes forks;
    Lanes follow_up_tops; /* the highest cell of each of the FOLLOW_UP_LINES, or its start */
    int threat_case;
    int counts[DROP_FEATURES];
} DropFeatures;

/* For each seat as the mover. */
typedef struct {
    int of[SEATS][DROP_FEATURES];
} DropWeights;

/* The board has gravity. The threats are left to drop_play_forced_moves(). */
DropSides drop_sides_of(const LineBoard *board);

/* The outcome for whoever is then the mover, if those moves end the game. */
Outcome drop_play_forced_moves(DropSides *sides);

/* Once the forced moves are played, and have not ended the game. */
void drop_find_features(const DropSides *sides, DropFeatures *features);

/* The log odds for the mover, in the network's units. */
int drop_weigh(DropSides sides, const DropWeights *weights);

/* The same, by the weights that `make fit-drop` has printed. */
int drop_position_weigh(const DropPosition *position);

#endif
