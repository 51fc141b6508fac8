/* Minimax with alpha-beta, iterative deepening and a transposition table, for any game. The levels
 * play by it, and it estimates what the exact solvers cannot prove. */
#ifndef PAPAN_AI_MINIMAX_H
#define PAPAN_AI_MINIMAX_H

#include "ai/budget.h"
#include "base/random.h"
#include "board/rules.h"

enum {
    SCORE_CLEAR = 1000,  /* about this much is a clear lead */
    SCORE_POINT = 50,    /* in a game that is won on points, what one is worth */
    SCORE_WON = 1000000, /* estimates stay below half of this */
    DEPTH_MAX = 64,
};

/* What a game tells the search beyond its rules. */
typedef struct {
    /* How good an unfinished state looks for the side to move. */
    int (*evaluate)(const State *state);

    /* Optional: the legal moves worth a look, likeliest first; at least one. */
    void (*candidates)(const State *state, MoveList *moves);

    /* Optional: a stronger search of the game's own, which `master` uses in the place of minimax.
     * It goes on until the budget ends. */
    Move (*guess)(const State *state, Random *random, Budget *budget);

    /* Optional, where estimates are good enough to judge moves by: a move is searched one move less
     * deeply for each time that it looks so much worse than the best. */
    int reduction_step;

    /* Optional: the nodes that a study may search for each millisecond, if not the usual number. */
    int pace;
} Heuristic;

typedef struct {
    int depth;
    int noise;      /* each move is favoured by a random amount up to this */
    uint64_t nodes; /* no deeper pass is finished after this many */
    int overlooked; /* how often in a hundred `beginner` does not see the best moves */
} Skill;

typedef struct {
    Move move;
    int score; /* for the side to move */
} Ranked;

/* The legal moves, best first, as of the deepest search that the budget allowed. */
typedef struct {
    int count;
    Ranked at[MOVES_MAX];
    int depth; /* of that search, in moves */
} Ranking;

/* The final lead that a score expects, in a game that is won on points. */
int minimax_points(int score);

/* Best first. Stable, so that equal moves keep their order on every C library. */
void ranking_sort(Ranking *ranking);

/* Sorts the ranking, and lists its moves. */
void ranking_list(Ranking *ranking, MoveList *moves);

/* The same `random` gives the same move on every machine, unless `budget` cuts the search short.
 * The state must not be finished. */
Move minimax_choose(const Rules *rules, const Heuristic *heuristic, const State *state, Skill skill,
                    Random *random, Budget *budget);

/* Scores every move, which is slower than finding the best. */
Ranking minimax_rank(const Rules *rules, const Heuristic *heuristic, const State *state, int depth,
                     Budget *budget);

#endif
